//! The choice of a run: one that was left, a new one, or the week's.

use super::{Camp, Way, trail};
use crate::Command;
use crate::campaign::{Expedition, Offer, PickError, Week};
use crate::front::Profile;
use crate::store::Slot;
use crate::text::{counted, with_commas};

const MOST_UNFINISHED: usize = 3;

impl Camp {
    /// Where `Expedition` in a menu leads: the runs to continue, each open rank from the highest
    /// down, the week's expedition, the story of the last run, and a way to abandon one.
    pub fn lobby(profile: &mut Profile) -> Self {
        let (records, week) = (profile.store.records(), Week::of((profile.today)()));
        let left = profile.store.unfinished_expeditions(&profile.roster).take(MOST_UNFINISHED);
        let mut entries: Vec<_> = left.map(|(slot, run)| reopen("Continue", slot, run)).collect();
        let abandon = Offer::new("Abandon", "Abandon an expedition", "End one that you left.");
        let abandon = (!entries.is_empty()).then_some((abandon, Way::Doubt));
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
        entries.extend(abandon);

        let next = records.rank_open() + 1;
        let remark = (next <= Expedition::TOP_RANK)
            .then(|| format!("Complete rank {} without help to open rank {next}.", next - 1));
        Self::without_a_run(entries, Vec::from_iter(remark))
    }

    /// The runs that can be abandoned. The way back comes first, so that a second Enter is harmless.
    pub(super) fn doubt(profile: &mut Profile) -> Self {
        let back = Offer::new("Go back", "Abandon nothing", "Your expeditions wait for you.");
        let left = profile.store.unfinished_expeditions(&profile.roster).take(MOST_UNFINISHED);
        let doomed = left.map(|(slot, run)| {
            let offer = summary("Abandon", format!("Abandon {}", name(&run)), &run);
            (offer, Way::Abandon(slot, Box::new(run)))
        });
        Self::without_a_run([(back, Way::Lobby)].into_iter().chain(doomed).collect(), Vec::new())
    }

    pub(super) fn is_in_doubt(&self) -> bool {
        matches!(self.ways.last(), Some(Way::Abandon(..)))
    }

    /// Ends `run` as a player could, by doing nothing. Deleting it would give the week's expedition a
    /// second first try.
    pub(super) fn abandon(
        mut run: Expedition,
        slot: Slot,
        profile: &mut Profile,
    ) -> Result<Self, PickError> {
        while !run.is_over() {
            if run.apply(Command::End).is_err() {
                run.pick(0)?;
            }
        }
        let mut camp = Self::of(run, slot, false);
        camp.save(profile);
        Ok(camp)
    }

    fn without_a_run(entries: Vec<(Offer, Way)>, remarks: Vec<String>) -> Self {
        let (offers, ways) = entries.into_iter().unzip();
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
    (summary(kind, title, &run), Way::Open(slot, Box::new(run)))
}

fn name(run: &Expedition) -> String {
    run.week().map_or(format!("the run at rank {}", run.rank()), |week| week.to_string())
}

fn summary(kind: &'static str, title: String, run: &Expedition) -> Offer {
    let queens = counted(run.queens().iter().filter(|&&alive| alive).count() as u64, "queen");
    let line = match run.is_over() {
        true => "Its story, and each battle to replay or review.".to_owned(),
        false => format!("{}, with {queens}.", trail::standing(run)),
    };
    let mut offer = Offer::new(kind, title, line);
    offer.detail = format!("{} points.", with_commas(run.score().into()));
    offer
}
