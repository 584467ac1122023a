//! The levels of one pack.

use super::packs::{PackEntry, Standing};
use crate::campaign::{Pack, Record};
use crate::front::{Go, Profile, SavedEntry};
use crate::text::counted;
use crate::{Level, Species};

/// One level of a pack.
#[derive(Clone, Debug)]
pub struct LevelEntry {
    /// With the hand that it suggests.
    pub level: Level,
    /// With its number, as in `1. Morning Dew`.
    pub name: String,
    /// How far the player has come with it.
    pub standing: Standing,
    /// The ant that a win gives.
    pub reward: Option<Species>,
    /// The game that was left in it.
    pub begun: Option<SavedEntry>,
    /// A sentence on its record, its prize or what opens it.
    pub remark: String,
}

/// A pack's levels, of which the player looks at one.
#[derive(Debug)]
pub struct LevelsPage {
    /// The pack as a whole.
    pub whole: PackEntry,
    /// In the pack's order. There is at least one.
    pub entries: Vec<LevelEntry>,
    shown: usize,
}

impl LevelsPage {
    /// It opens on the latest level.
    pub fn new(pack: Pack, profile: &mut Profile) -> Self {
        let begun = profile.games_begun(&pack).into_iter().enumerate();
        let whole = PackEntry { progress: profile.records().progress(&pack), pack };
        let entries = begun.map(|(index, begun)| LevelEntry::of(&whole, index, begun)).collect();
        Self { shown: whole.latest(), whole, entries }
    }

    /// Reads the games and the records afresh. A win that has opened a level moves on to it.
    pub fn refresh(&mut self, profile: &mut Profile) {
        let old = std::mem::replace(self, Self::new(self.whole.pack.clone(), profile));
        if self.whole.latest() == old.whole.latest() {
            self.shown = old.shown;
        }
    }

    /// The index of the level that the player is looking at.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// Looks at the level at `index`, or else at the last.
    pub fn show(&mut self, index: usize) {
        self.shown = index.min(self.entries.len() - 1);
    }

    /// To the level that is shown, unless it is locked.
    pub fn play(&self, profile: &mut Profile) -> Go {
        match self.entries[self.shown].standing {
            Standing::Locked => Go::Stay,
            _ => Go::Push(profile.open_level(&self.whole.pack, self.shown)),
        }
    }
}

impl LevelEntry {
    fn of(whole: &PackEntry, index: usize, begun: Option<SavedEntry>) -> Self {
        let listed = &whole.pack.levels()[index];
        let (level, reward, standing) =
            (listed.level(), listed.reward().cloned(), whole.standing(index));
        let begun = begun.filter(|_| standing != Standing::Locked);
        let remark = match (&begun, standing, &reward) {
            (Some(game), ..) => format!("You will go on from {}.", game.status),
            (_, Standing::Locked, _) => format!("Win level {index} to open it."),
            (_, Standing::Won(record), _) => best(record, &level),
            (_, Standing::WonWithHelp, _) => "Won with help. Win alone to earn stars.".into(),
            (_, Standing::Open, Some(ant)) => format!("Win it for a new card: {}.", ant.name()),
            (_, Standing::Open, None) => "Save every queen for three stars.".into(),
        };
        let name = format!("{}. {}", index + 1, level.name());
        Self { level, name, standing, reward, begun, remark }
    }
}

/// The best win of `level`, as a sentence.
pub(super) fn best(record: Record, level: &Level) -> String {
    let turns = counted(record.turns().into(), "turn");
    format!("Best: {} of {} queens, in {turns}.", record.queens(), level.queens())
}
