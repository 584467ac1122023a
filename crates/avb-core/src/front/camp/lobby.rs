//! The choice of a run: one that was left, a new one, or the week's.

use super::{Camp, Way, trail};
use crate::campaign::{Expedition, Offer, Week};
use crate::front::Profile;
use crate::store::Slot;
use crate::text::{counted, with_commas};

const MOST_UNFINISHED: usize = 3;

impl Camp {
    /// Where `Expedition` in a menu leads: the runs to continue, each open rank from the highest
    /// down, the week's expedition, and the story of the last run.
    pub fn lobby(profile: &mut Profile) -> Self {
        let (records, week) = (profile.store.records(), Week::of((profile.today)()));
        let left = profile.store.unfinished_expeditions(&profile.roster).take(MOST_UNFINISHED);
        let mut entries: Vec<_> = left.map(|(slot, run)| reopen("Continue", slot, run)).collect();
        entries
            .extend((0..=records.rank_open()).rev().map(|rank| (new_run(rank), Way::Begin(rank))));

        let mut weekly =
            Offer::new("This week", format!("Expedition of {week}"), "The same for everyone.");
        if let Some(score) = records.week_score(week).filter(|&score| score > 0) {
            weekly.detail = format!("Your best is {} points.", with_commas(score.into()));
        }
        entries.push((weekly, Way::Weekly(week)));
        let last = profile.store.finished_expeditions(&profile.roster).next();
        entries.extend(last.map(|(slot, run)| reopen("Look back", slot, run)));

        let next = records.rank_open() + 1;
        let remark = (next <= Expedition::TOP_RANK)
            .then(|| format!("Complete rank {} without help to open rank {next}.", next - 1));
        let ((offers, ways), remarks) = (entries.into_iter().unzip(), Vec::from_iter(remark));
        Self { run: None, slot: Slot::default(), unsaved: false, offers, ways, remarks }
    }

    /// The latest unfinished run for which `is_wanted` holds.
    pub fn unfinished(
        profile: &mut Profile,
        is_wanted: impl Fn(&Expedition) -> bool,
    ) -> Option<Self> {
        let mut left = profile.store.unfinished_expeditions(&profile.roster);
        left.find(|(_, run)| is_wanted(run)).map(|(slot, run)| Self::of(run, slot, false))
    }

    /// The run of `seed` and `rank` that was left unfinished, or else a new one.
    pub fn seeded(seed: u64, rank: u8, profile: &mut Profile) -> Self {
        Self::unfinished(profile, |run| (run.seed(), run.rank()) == (seed, rank))
            .unwrap_or_else(|| Self::new(Expedition::new(seed, rank, &profile.roster), profile))
    }

    /// The run of `week` that was left unfinished, or else a new one.
    pub fn weekly(week: Week, profile: &mut Profile) -> Self {
        Self::unfinished(profile, |run| run.week() == Some(week)).unwrap_or_else(|| {
            Self::new(profile.store.records().new_weekly_expedition(week), profile)
        })
    }
}

fn new_run(rank: u8) -> Offer {
    let line = Expedition::handicap(rank).unwrap_or("A new expedition, with no handicap.".into());
    let mut offer = Offer::new("New", format!("Set out at rank {rank}"), line);
    if rank > 1 {
        offer.detail = "The handicaps of the lower ranks hold too.".to_owned();
    }
    offer
}

fn reopen(kind: &'static str, slot: Slot, run: Expedition) -> (Offer, Way) {
    let title = match run.week() {
        _ if run.is_over() => "The last expedition".to_owned(),
        Some(week) => format!("Go on with {week}"),
        None => format!("Go on at rank {}", run.rank()),
    };
    let queens = counted(run.queens().iter().filter(|&&alive| alive).count() as u64, "queen");
    let line = match run.is_over() {
        true => "Its story, and each battle to replay or review.".to_owned(),
        false => format!("{}, with {queens}.", trail::standing(&run)),
    };
    let mut offer = Offer::new(kind, title, line);
    offer.detail = format!("{} points.", with_commas(run.score().into()));
    (offer, Way::Open(slot, Box::new(run)))
}
