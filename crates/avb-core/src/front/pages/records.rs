//! The page of records, ready to be shown.

use crate::Species;
use crate::campaign::{ColonyKind, RunRecord, Week};
use crate::front::Profile;
use crate::text::{counted, with_commas};

/// The best expeditions, the daily hive's streak, and the insects that have been met.
#[derive(Clone, Debug)]
pub struct RecordsPage {
    /// Labels with their values, such as `Daily streak` and `3 days (best 5)`.
    pub facts: Vec<(&'static str, String)>,
    /// Up to ten runs, the best first.
    pub runs: Vec<RunEntry>,
    /// Every species, ants first, with whether it has been met. Show the others as a shadow or `?`.
    pub insects: Vec<(Species, bool)>,
}

/// An expedition on record.
#[derive(Clone, Debug)]
pub struct RunEntry {
    /// With commas.
    pub score: String,
    /// Its number of handicaps.
    pub rank: u8,
    /// The key of its colony.
    pub colony: String,
    /// How it ended.
    pub result: String,
    /// The day on which it did.
    pub date: String,
    /// What gives the same run again.
    pub seed: u64,
}

impl RecordsPage {
    /// What to say in place of no runs.
    pub const NO_RUNS: &str =
        "Win a battle of an expedition without help, and see the run to its end.";

    /// The records as they now are stored.
    pub fn of(profile: &mut Profile) -> Self {
        let (records, today) = (profile.store.records(), (profile.today)());
        let (met, species) = (records.insects_met(), profile.roster.species().iter());
        let insects: Vec<_> = species.map(|it| (it.clone(), met.contains(it.key()))).collect();
        let (streak, longest) = (records.daily_streak(today), records.longest_daily_streak());
        let week = records.week_score(Week::of(today)).filter(|&score| score > 0);
        let open = ColonyKind::ALL.iter().filter(|&&colony| records.is_colony_open(colony));
        let ranks = Vec::from_iter(open.map(|&it| format!("{it} {}", records.rank_open_to(it))));
        let facts = vec![
            ("Ranks open", ranks.join(", ")),
            ("This week", week.map_or("no score yet".into(), |it| counted(it.into(), "point"))),
            ("Daily streak", format!("{} (best {longest})", counted(streak.into(), "day"))),
            (
                "Insects met",
                format!("{} of {}", insects.iter().filter(|it| it.1).count(), insects.len()),
            ),
        ];
        Self { facts, runs: records.best_expeditions().iter().map(run).collect(), insects }
    }
}

fn run(run: &RunRecord) -> RunEntry {
    let battle = run.battles_won.saturating_add(1);
    let result = match run.complete {
        true => format!("Complete, {}", counted(run.queens as u64, "queen")),
        false if run.abandoned => format!("Abandoned, battle {battle}"),
        false => format!("Lost in battle {battle}"),
    };
    let date = crate::text::excerpt(&run.date);
    let colony = crate::text::excerpt(run.colony.as_deref().unwrap_or(ColonyKind::default().key()));
    RunEntry {
        colony,
        score: with_commas(run.score.into()),
        rank: run.rank,
        result,
        date,
        seed: run.seed,
    }
}
