//! The moves of a save or a run, read without its insects and without playing them.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::order::Folders;
use crate::Session;
use crate::campaign::{Expedition, Phase};
use crate::level::slug;
use crate::session::{MAX_LEVEL_BYTES, Mark, Marks, Texts};
use crate::words::without_bom;

/// Which game a copy is of, and all that has been done in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Course {
    /// What the names of its files begin with, such as `hard_7`.
    pub stem: String,
    /// A hash of all else that decides its dice.
    pub setting: u32,
    pub attempt: u32,
    /// Undone ones too.
    pub moves: Marks,
    pub reach: Reach,
    pub has_ended: bool,
    pub is_retry: bool,
}

/// How much of its dice a game has shown: the battle, from 1, and the turns ended in that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Reach(usize, usize);

impl Course {
    pub fn has_the_dice_of(&self, other: &Self) -> bool {
        (&self.stem, self.setting) == (&other.stem, other.setting)
    }

    pub fn is_the_game_of(&self, other: &Self) -> bool {
        // Released saves number no attempts, but a retry that goes on is not the try that has ended.
        let follows = |retry: &Self, first: &Self| {
            (retry.is_retry && !retry.has_ended) && (first.has_ended && !first.is_retry)
        };
        self.has_the_dice_of(other)
            && self.attempt == other.attempt
            && !(follows(self, other) || follows(other, self))
    }

    /// Whether `other` is this very stage, or an earlier one.
    pub fn includes(&self, other: &Self) -> bool {
        self.is_the_game_of(other) && self.moves.includes(&other.moves)
    }

    pub fn is_past(&self, other: &Self) -> bool {
        self.includes(other) && self.moves.len() > other.moves.len()
    }
}

/// One decision of the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Decision<T = String> {
    /// A command, as it is typed, in this turn.
    Command(usize, T),
    Route,
    Reward,
    Abandon,
}

/// A move, with its mark and with how much the dice have shown once it is made.
pub(super) struct Marked<'a> {
    pub mark: Mark,
    pub made: Decision<&'a str>,
    pub reach: Reach,
}

impl Marked<'_> {
    /// The battle that it is part of, from 1.
    pub fn battle(&self) -> usize {
        self.reach.0
    }

    /// How much the dice had shown when it was chosen.
    pub fn reach_before(&self) -> Reach {
        match self.made {
            Decision::Command(turn, _) => Reach(self.battle(), turn - 1),
            Decision::Route | Decision::Reward | Decision::Abandon => self.reach,
        }
    }
}

/// The parts of a file that say which game it is, and what was done in it.
pub(super) enum Transcript<'a> {
    Game(Save<'a>),
    Run(RunFile<'a>),
}

#[derive(Deserialize)]
pub(super) struct Save<'a> {
    #[serde(borrow)]
    level: &'a RawValue,
    seed: String,
    assisted: bool,
    #[serde(borrow)]
    start: Option<&'a RawValue>,
    commands: Texts,
    redo: Texts,
    #[serde(default)]
    undone: Marks,
    state: SkimmedState,
}

#[derive(Deserialize)]
struct SkimmedState {
    outcome: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub(super) struct RunFile<'a> {
    run: SkimmedRun,
    #[serde(borrow)]
    battles: Vec<Save<'a>>,
}

#[derive(Deserialize)]
struct SkimmedRun {
    seed: String,
    rank: u8,
    week: Option<String>,
    colony: Option<String>,
    retry: bool,
    phase: Phase,
    legs: Vec<SkimmedLeg>,
}

#[derive(Deserialize)]
struct SkimmedLeg {
    site: usize,
    took: Vec<Value>,
    gave_up: Vec<String>,
    #[serde(default)]
    bought: Vec<Value>,
}

impl<'a> Transcript<'a> {
    /// `None` unless `text` is a save or a run in a format that this release knows.
    pub fn read(text: &'a str) -> Option<Self> {
        if Session::check_header(text).is_ok() {
            return serde_json::from_str(without_bom(text)).ok().map(Self::Game);
        }
        serde_json::from_str(Expedition::checked_json(text).ok()?).ok().map(Self::Run)
    }

    /// What the names of its files begin with, and a hash of all else that decides its dice.
    pub fn dice(&self) -> Option<(String, u32)> {
        let (stem, setting) = match self {
            Self::Game(save) => {
                let (level, start) = (tidy(save.level)?, save.start.and_then(tidy));
                let name = String::from_iter(slug(level["name"].as_str()?).chars().take(32));
                let seed: u64 = save.seed.parse().ok()?;
                (format!("{name}_{seed}"), format!("{level}{}", start.unwrap_or_default()))
            }
            Self::Run(RunFile { run, .. }) => {
                let seed: u64 = run.seed.parse().ok()?;
                let setting = [&run.week, &run.colony].into_iter().flatten().cloned().collect();
                (format!("{seed}_{}", run.rank), setting)
            }
        };
        Some((stem, u32::from_be_bytes(Mark::default().then(setting).bytes())))
    }

    pub fn folders(&self) -> Folders {
        if matches!(self, Self::Run(_)) { Folders::RUNS } else { Folders::GAMES }
    }

    pub fn has_ended(&self) -> bool {
        match self {
            Self::Game(save) => save.state.outcome.is_some(),
            Self::Run(file) => file.run.phase.is_over(),
        }
    }

    /// Whether a run is assisted, and whether it is a retry, by what lies within it.
    pub fn inner_marks(&self) -> (bool, bool) {
        let Self::Run(RunFile { run, battles }) = self else { return (false, false) };
        (battles.iter().any(|battle| battle.assisted), run.retry)
    }

    /// How many of the commands of its last battle stand, and have not been undone.
    pub fn commands_standing(&self) -> usize {
        match self {
            Self::Game(save) => save.commands.len(),
            Self::Run(file) => file.battles.last().map_or(0, |save| save.commands.len()),
        }
    }

    /// Gives `each` move in order. Returns the marks of the moves that were undone and played over.
    pub fn walk<'b>(&'b self, mut each: impl FnMut(Marked<'b>)) -> Vec<Mark> {
        let (run, battles) = match self {
            Self::Game(save) => {
                save.walk(1, each);
                return save.undone.iter().collect();
            }
            Self::Run(RunFile { run, battles }) => (run, battles),
        };
        let (mut mark, mut reach, mut undone) = (Mark::default(), Reach::default(), Vec::new());
        for ((leg, save), battle) in run.legs.iter().zip(battles).zip(1..) {
            // A battle's own marks start afresh, so each is tied to the route that led to it.
            let route = mark.then(format!("route {}", leg.site));
            (mark, reach) = (route, Reach(battle, 0));
            each(Marked { mark, made: Decision::Route, reach });
            undone.extend(save.undone.iter().map(|own| route.then(own.bytes())));
            save.walk(battle, |step| {
                (mark, reach) = (route.then(step.mark.bytes()), step.reach);
                each(Marked { mark, ..step });
            });
            let fought = mark;
            let took = leg.took.iter().map(Value::to_string).collect();
            let bought = Vec::from_iter(leg.bought.iter().map(|ware| format!("buy {ware}")));
            // Marks are stored, so a leg with no market must leave them as they were.
            let bought = Some(&bought).filter(|bought| !bought.is_empty());
            for picks in [&took, &leg.gave_up].into_iter().chain(bought) {
                let last = picks.iter().fold(fought, |before, pick: &String| {
                    each(Marked { mark: before.then(pick), made: Decision::Reward, reach });
                    before.then(pick)
                });
                mark = mark.then(last.bytes());
            }
        }
        if run.phase == Phase::Abandoned {
            each(Marked { mark: mark.then("abandon"), made: Decision::Abandon, reach });
        }
        undone
    }
}

impl Save<'_> {
    fn walk<'b>(&'b self, battle: usize, mut each: impl FnMut(Marked<'b>)) {
        let (mut mark, mut ended) = (Mark::default(), 0);
        for typed in self.commands.iter().chain(self.redo.iter()) {
            let made = Decision::Command(ended + 1, typed);
            (mark, ended) = (mark.then(typed), ended + usize::from(typed == "end"));
            each(Marked { mark, made, reach: Reach(battle, ended) });
        }
    }
}

/// The same JSON whatever its spaces and the order of its keys, unless it would fill the memory.
fn tidy(json: &RawValue) -> Option<Value> {
    serde_json::from_str(Some(json.get()).filter(|json| json.len() <= MAX_LEVEL_BYTES)?).ok()
}
