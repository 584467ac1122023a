//! The choice of a run: one that was left, a new one, or the week's.

use super::{Camp, Way, trail};
use crate::campaign::{Expedition, Offer, Week};
use crate::front::Profile;
use crate::front::SavedEntry;
use crate::store::{Content, Filed, Slot};
use crate::text::{counted, with_commas};

/// A run in the store, with the words that tell it from the others.
struct Left {
    slot: Slot,
    run: Box<Expedition>,
    identity: String,
}

impl Camp {
    /// Where `Expedition` in a menu leads: the runs to continue, each open rank from the highest
    /// down, the week's expedition, the story of the last run, and a way to abandon one.
    pub fn lobby(profile: &mut Profile) -> Self {
        let (records, week) = (profile.store.records(), Week::of((profile.today)()));
        let (ended, left) = runs(profile);
        let mut entries: Vec<_> = left.into_iter().map(|it| reopen("Continue", it)).collect();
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
        entries.extend(ended.map(|last| reopen("Look back", last)));
        entries.extend(abandon);

        let next = records.rank_open() + 1;
        let remark = (next <= Expedition::TOP_RANK)
            .then(|| format!("Complete rank {} without help to open rank {next}.", next - 1));
        Self::without_a_run(entries, Vec::from_iter(remark))
    }

    /// The runs that can be abandoned. The way back comes first, so that a second Enter is harmless.
    pub(super) fn doubt(profile: &mut Profile) -> Self {
        let back = Offer::new("Go back", "Abandon nothing", "Your expeditions wait for you.");
        let doomed = runs(profile).1.into_iter().map(|left| {
            let offer = summary("Abandon", format!("Abandon {}", name(&left.run)), &left);
            (offer, Way::Abandon(left.slot, left.run))
        });
        Self::without_a_run([(back, Way::Lobby)].into_iter().chain(doomed).collect(), Vec::new())
    }

    pub(super) fn is_in_doubt(&self) -> bool {
        matches!(self.ways.last(), Some(Way::Abandon(..)))
    }

    /// Ends `run` where it stands. Deleting it would give the week's expedition a second first try.
    pub(super) fn abandon(mut run: Expedition, slot: Slot, profile: &mut Profile) -> Self {
        run.abandon();
        Self::saved(run, slot, false, profile)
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
        profile.left_run(is_wanted).map(|(slot, run)| Self::of(run, slot, false))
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

/// The last run that ended, and all that are unfinished, the latest first.
fn runs(profile: &mut Profile) -> (Option<Left>, Vec<Left>) {
    let (store, roster) = (&mut profile.store, &profile.roster);
    let ended = store.filed_runs(true, roster).next();
    let unfinished = Vec::from_iter(store.filed_runs(false, roster));
    let left = |filed: Filed| {
        let SavedEntry { identity, branch, .. } = SavedEntry::of(filed.clone(), profile);
        let Content::Run(run) = filed.content else { return None };
        let identity = branch.map_or(format!("{identity}."), |it| format!("{identity}. {it}."));
        Some(Left { slot: filed.slot, run, identity })
    };
    (ended.and_then(left), unfinished.into_iter().filter_map(left).collect())
}

fn reopen(kind: &'static str, left: Left) -> (Offer, Way) {
    let title = match left.run.week() {
        _ if left.run.is_over() => "The last expedition".to_owned(),
        Some(week) => format!("Go on with {week}"),
        None => format!("Go on at rank {}", left.run.rank()),
    };
    (summary(kind, title, &left), Way::Open(left.slot, left.run))
}

fn name(run: &Expedition) -> String {
    run.week().map_or(format!("the run at rank {}", run.rank()), |week| week.to_string())
}

fn summary(kind: &'static str, title: String, Left { run, identity, .. }: &Left) -> Offer {
    let queens = counted(run.queens().iter().filter(|&&alive| alive).count() as u64, "queen");
    let line = match run.is_over() {
        true => "Its story, and each battle to replay or review.".to_owned(),
        false => format!("{}, with {queens}.", trail::standing(run)),
    };
    let mut offer = Offer::new(kind, title, line);
    offer.detail = format!("{} points. {identity}", with_commas(run.score().into()));
    offer
}
