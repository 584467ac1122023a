//! A saved game or run, as a list shows it.

use crate::campaign::{Expedition, Phase};
use crate::front::pages::camp;
use crate::front::{File, Go, Profile, title};
use crate::store::{Branch, Content, Decision, Filed};
use crate::words::{counted, date_and_time, with_commas};
use crate::{Level, Outcome, SaveSummary};

/// How a saved game or run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each says it")]
pub enum Fate {
    Unfinished,
    Won,
    Lost,
    Abandoned,
}

/// What can be done with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Go on with it.
    Continue,
    /// See where a game turned.
    Review,
    /// Watch a game.
    Replay,
    /// Play a game's level and seed from the start.
    StartAgain,
    /// Read the story of a run that has ended, or see the ending of a game.
    LookBack,
}

impl Way {
    /// A word or two, for a button.
    pub fn label(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Review => "Review",
            Self::Replay => "Replay",
            Self::StartAgain => "Start again",
            Self::LookBack => "Look back",
        }
    }
}

/// One row of a list of saved games.
#[derive(Clone, Debug)]
pub struct SavedEntry {
    /// Its level's name, or which expedition it is.
    pub name: String,
    /// How it stands.
    pub fate: Fate,
    /// That in a few words, as in `turn 4`.
    pub status: String,
    /// And more fully, as in `4 of 5 queens alive after 3 turns`.
    pub standing: String,
    /// Its seed, whether it is assisted, and when it was last played.
    pub identity: String,
    /// Which branch it is and where it parted, if another copy has gone another way.
    pub branch: Option<String>,
    /// The length of its file, as in `3 kB`.
    pub size: String,
    filed: Filed,
}

impl SavedEntry {
    pub(in crate::front) fn of(filed: Filed, profile: &Profile) -> Self {
        let (name, (fate, status, standing), seed, is_assisted) = match &filed.content {
            Content::Game(game) => {
                (title(game.level()).to_owned(), of_game(game), game.seed(), game.is_assisted())
            }
            Content::Run(run) => (name_of(run), of_run(run), run.seed(), run.is_assisted()),
        };
        let played = filed.played_at.and_then(|time| date_and_time(time.as_secs()));
        let played = played.map(|date| format!(", played {date}"));
        let restarted = if filed.is_restarted { ", started again since" } else { "" };
        let is_run = matches!(filed.content, Content::Run(_));
        let assisted = if is_assisted { ", assisted" } else { "" };
        let identity = format!("Seed {seed}{assisted}{}{restarted}", played.unwrap_or_default());
        let branch = profile.store.branch_of(&filed.slot).map(|it| branch(it, is_run));
        let size = format!("{} kB", with_commas(filed.bytes.div_ceil(1_000) as u64));
        Self { name, fate, status, standing, identity, branch, size, filed }
    }

    /// What to ask before a game is deleted.
    pub const DELETION: &str = "Delete this game for good?";

    /// Its name and its status, as in `The Flood, turn 4`.
    pub fn caption(&self) -> String {
        format!("{}, {}", self.name, self.status)
    }

    /// The lines that go under its caption, so that no two entries read alike.
    pub fn details(&self) -> Vec<&str> {
        [&self.standing, &self.identity].into_iter().chain(&self.branch).map(|it| &**it).collect()
    }

    /// What tells it from every other entry, for as long as it is listed.
    pub fn id(&self) -> &str {
        self.filed.slot.name().unwrap_or_default()
    }

    /// A game's level. A run has none.
    pub fn level(&self) -> Option<&Level> {
        if let Content::Game(game) = &self.filed.content { Some(game.level()) } else { None }
    }

    /// What it offers, the likeliest first.
    pub fn ways(&self) -> &'static [Way] {
        match (&self.filed.content, self.fate) {
            (Content::Run(_), Fate::Unfinished) => &[Way::Continue],
            (Content::Run(_), _) => &[Way::LookBack],
            (Content::Game(_), Fate::Unfinished) => {
                &[Way::Continue, Way::Replay, Way::Review, Way::StartAgain]
            }
            (Content::Game(_), _) => &[Way::Review, Way::Replay, Way::StartAgain],
        }
    }

    /// Whether it may be deleted. A run is abandoned instead, and so stays in the records.
    pub fn can_be_deleted(&self) -> bool {
        self.level().is_some()
    }

    /// Where `way` leads, as it now is stored. If it leads nowhere, the player has been told why.
    pub fn take(&self, way: Way, profile: &mut Profile) -> Go {
        let route = match self.filed.clone().into_game() {
            _ if !self.ways().contains(&way) => None,
            Some(game) => profile.open_game(&game, way),
            None => {
                profile.store.filed_as(self.id(), &profile.roster).and_then(|it| profile.open(it))
            }
        };
        route.map_or(Go::Stay, Go::Push)
    }

    /// Its file, to take elsewhere, or else a notice.
    pub fn file(&self, profile: &mut Profile) -> Option<File> {
        let file = profile.store.file_of(&self.filed.slot);
        let (name, text) = file.map_err(|error| profile.notify(error.to_string())).ok()?;
        Some(File { name, text })
    }

    /// Deletes a game for good, or gives a notice.
    pub fn delete(&self, profile: &mut Profile) {
        if let Err(error) = profile.store.discard(&self.filed.slot) {
            profile.notify(format!("the game was not deleted: {error}"));
        }
    }
}

fn of_game(game: &SaveSummary) -> (Fate, String, String) {
    let (alive, queens) = (game.queens_alive(), game.level().queens());
    let (fate, status) = match game.outcome() {
        None => (Fate::Unfinished, format!("turn {}", game.turn())),
        Some(Outcome::Won) => (Fate::Won, "won".to_owned()),
        Some(Outcome::QueensLost | Outcome::Starved) => (Fate::Lost, "lost".to_owned()),
    };
    let (queens, turns) =
        (counted(queens as u64, "queen"), counted((game.turn() - 1).into(), "turn"));
    (fate, status, format!("{alive} of {queens} alive after {turns}"))
}

fn of_run(run: &Expedition) -> (Fate, String, String) {
    let (fate, status) = match run.phase() {
        Phase::Won => (Fate::Won, "complete".to_owned()),
        Phase::Lost => (Fate::Lost, "lost".to_owned()),
        Phase::Abandoned => (Fate::Abandoned, "abandoned".to_owned()),
        Phase::Route | Phase::Battle | Phase::Reward | Phase::GiveUp => {
            (Fate::Unfinished, format!("battle {} of {}", run.battles_won() + 1, run.length()))
        }
    };
    (fate, status, format!("{}, {}", camp::standing(run), counted(run.score().into(), "point")))
}

fn name_of(run: &Expedition) -> String {
    match run.week() {
        Some(week) => format!("Expedition, {}", week.name()),
        None => format!("{}'s expedition at rank {}", run.colony().name(), run.rank()),
    }
}

/// As in `Branch 1 of 2, from turn 3: thrower b2`.
fn branch(Branch { number, of, parted }: Branch, is_run: bool) -> String {
    // By itself, `end` would read as the end of the game.
    let told = |typed: String| if typed == "end" { "end turn".to_owned() } else { typed };
    let parted = match parted {
        Some((battle, Decision::Command(turn, typed))) if is_run => {
            format!("from turn {turn} of battle {battle}: {}", told(typed))
        }
        Some((_, Decision::Command(turn, typed))) => format!("from turn {turn}: {}", told(typed)),
        Some((battle, Decision::Route)) => format!("from the choice of battle {battle}"),
        Some((battle, Decision::Reward)) => format!("from the reward of battle {battle}"),
        Some((_, Decision::Abandon)) => "the one that was abandoned".to_owned(),
        None => "with other moves undone".to_owned(),
    };
    format!("Branch {number} of {of}, {parted}")
}
