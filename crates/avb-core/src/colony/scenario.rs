//! Tests that read as rules: set out a position, choose the dice, and compare what happens.
//!
//! ```
//! use avb_core::Level;
//! use avb_core::scenario::{AHEAD, Scenario, UP};
//!
//! let mut scene = Scenario::new(&Level::classic(), "thrower b3, bee c3, bee c3");
//! assert_eq!(
//!     scene.end_with(&[AHEAD, UP]),
//!     ["2 stung 1 for 1", "1 struck 2 for 2", "2 died", "3 moved to b2"]
//! );
//! assert_eq!(scene.armors(), [1, 2]);
//! ```
//!
//! It is made for tests, so whatever is wrong with a scenario panics, and says what.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use crate::dice::Script;
use crate::input::Input;
use crate::{Colony, Command, Dice, Event, Level, Place, Position, Refusal, Species};

/// A chosen roll: this value from 0, out of so many. A bee rolls once for each go in which it has any
/// way to fly, and its ways count from the top.
pub type Roll = (u32, u32);

/// The regular bee flies up.
pub const UP: Roll = (0, 3);
/// It flies straight.
pub const AHEAD: Roll = (1, 3);
/// It flies down.
pub const DOWN: Roll = (2, 3);
/// The upper of two ways, as in the top or bottom row, or of two exits.
pub const UPPER: Roll = (0, 2);
/// The lower of two.
pub const LOWER: Roll = (1, 2);
/// The way of a bee that has only one.
pub const ONLY: Roll = (0, 1);

/// A [`Colony`] whose dice can be chosen, and whose events are told in a few words each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario(Colony);

impl Scenario {
    /// The ground and the food of `level`, with only these `insects` on it, as in `thrower b3, bee c3`.
    /// They are numbered from 1. The hive is empty, so a turn that leaves no bee wins. Without a map it
    /// hangs in the middle row.
    #[track_caller]
    pub fn new(level: &Level, insects: &str) -> Self {
        let mut board = super::Board::new(level, level.rows() / 2);
        board.counters.bees_in_hive = 0;
        for insect in insects.split(',').map(str::trim).filter(|insect| !insect.is_empty()) {
            let (key, place) = insect.split_once(' ').expect("an insect needs a key and a place");
            let (species, place) = (find(level, key), at(place));
            assert!(board.contains(place), "{place} is off the board");
            let body = board.hatch(species, place);
            match species.side() {
                crate::Side::Bee => board.add_bee(body),
                crate::Side::Ant if board.ant_at(place).is_none() => board.add_ant(body, species),
                crate::Side::Ant => panic!("{place} cannot hold two ants"),
            }
        }
        Self(board.fork(0))
    }

    /// Changes anything else, such as the food, an insect's armor or the bees in the hive.
    #[track_caller]
    pub fn edit(&mut self, change: impl FnOnce(&mut Position)) {
        let mut position = self.board.to_position();
        change(&mut position);
        self.board = sound(position.to_board(&self.level));
    }

    /// Ends the turn. The bees' flight and all hooks must make exactly these `rolls`.
    #[track_caller]
    pub fn end_with(&mut self, rolls: &[Roll]) -> Vec<String> {
        self.with_rolls(|colony| &mut colony.flight_dice, rolls, Self::end)
    }

    /// The same, and the hive must make exactly these rolls: by dice, first the wave's size, and then
    /// each bee's exit and species, wherever there is a choice.
    #[track_caller]
    pub fn end_with_wave(&mut self, flight: &[Roll], hive: &[Roll]) -> Vec<String> {
        self.with_rolls(|colony| &mut colony.hive_dice, hive, |scene| scene.end_with(flight))
    }

    #[track_caller]
    fn with_rolls(
        &mut self,
        dice: fn(&mut Colony) -> &mut Dice,
        rolls: &[Roll],
        play: impl FnOnce(&mut Self) -> Vec<String>,
    ) -> Vec<String> {
        dice(self).script = Some(Box::new(Script { rolls: rolls.to_vec(), made: 0 }));
        let told = play(self);
        let Script { rolls: asked, made } = *dice(self).script.take().unwrap_or_default();
        assert_eq!(&asked[..made], rolls, "the rolls that were made, and those that were chosen");
        let is_possible = |(value, bound): &Roll| value < bound;
        assert!(rolls.iter().all(is_possible), "a roll's value must be less than its bound");
        told
    }

    /// Ends a turn in which the dice decide nothing that the test looks at.
    #[track_caller]
    pub fn end(&mut self) -> Vec<String> {
        sound(self.tell(Command::End))
    }

    /// Buys an ant.
    ///
    /// # Errors
    /// The reason why that is not legal.
    #[track_caller]
    pub fn place(&mut self, key: &str, place: &str) -> Result<Vec<String>, Refusal> {
        self.tell(Command::Place(find(&self.level, key).id(), at(place)))
    }

    /// Carries out a typed command, such as `move b3 b4` or `power 2 d3`.
    ///
    /// # Errors
    /// The reason why it is not legal.
    #[track_caller]
    pub fn play(&mut self, line: &str) -> Result<Vec<String>, Refusal> {
        let input = sound(Input::parse(line, &self.level));
        self.tell(input.and_then(|input| input.command()).expect("the line must be a single move"))
    }

    /// Carries out any command.
    ///
    /// # Errors
    /// The reason why it is not legal.
    pub fn tell(&mut self, command: Command) -> Result<Vec<String>, Refusal> {
        Ok(self.apply(command)?.into_iter().map(told).collect())
    }

    /// The armor of the ants in reading order, and then of the bees from the oldest.
    pub fn armors(&self) -> Vec<u32> {
        self.board.ants().chain(self.board.bees()).map(|insect| insect.armor()).collect()
    }
}

impl From<Colony> for Scenario {
    fn from(colony: Colony) -> Self {
        Self(colony)
    }
}

impl Deref for Scenario {
    type Target = Colony;

    fn deref(&self) -> &Colony {
        &self.0
    }
}

impl DerefMut for Scenario {
    fn deref_mut(&mut self) -> &mut Colony {
        &mut self.0
    }
}

/// The place with this name, such as `b3`.
#[track_caller]
pub fn at(name: &str) -> Place {
    sound(name.trim().parse())
}

/// A panic in a closure would name this file, and not the test's line.
#[track_caller]
fn sound<T>(result: Result<T, impl Display>) -> T {
    match result {
        Ok(value) => value,
        Err(fault) => panic!("{fault}"),
    }
}

#[track_caller]
fn find<'a>(level: &'a Level, key: &str) -> &'a Species {
    sound(level.find(key).ok_or_else(|| format!("the level has no species '{key}'")))
}

fn told(event: Event) -> String {
    match event {
        Event::Placed { ant } => format!("{} placed at {}", ant.id, ant.place),
        Event::Launched { bee, .. } => format!("{} launched to {}", bee.id, bee.place),
        Event::Moved { bee, .. } => format!("{} moved to {}", bee.id, bee.place),
        Event::Stung { bee, ant, damage, .. } => {
            format!("{} stung {} for {damage}", bee.id, ant.id)
        }
        Event::Struck { ant, bee, damage, .. } => {
            format!("{} struck {} for {damage}", ant.id, bee.id)
        }
        Event::Died { insect } => format!("{} died", insect.id),
        Event::ReachedQueen { bee, row, killed } => {
            format!("{} {} queen {}", bee.id, if killed { "killed" } else { "passed" }, row + 1)
        }
        Event::Harvested { ant, food } => format!("{} harvested {food}", ant.id),
        Event::Hurt { by, insect, damage, .. } => {
            format!("{} hurt {} for {damage}", by.id, insect.id)
        }
        Event::Healed { by, insect, armor } => format!("{} healed {} by {armor}", by.id, insect.id),
        Event::Pushed { by, bee, .. } => format!("{} pushed {} to {}", by.id, bee.id, bee.place),
        Event::StatusGiven { by, insect, status, turns } => {
            format!("{} {} {} for {turns}", by.id, status.name(), insect.id)
        }
        Event::StatusEnded { insect, status } => {
            format!("{} no longer {}", insect.id, status.name())
        }
        Event::Waited { bee } => format!("{} waited", bee.id),
        Event::Guarded { guard, ant, .. } => format!("{} guarded {}", guard.id, ant.id),
        Event::Stole { insect, food, .. } => format!("{} stole {food}", insect.id),
        Event::Stored { insect, food, .. } => format!("{} stored {food}", insect.id),
        Event::Released { insect, food, .. } => format!("{} released {food}", insect.id),
        Event::Spawned { by, bee } => format!("{} spawned {} at {}", by.id, bee.id, bee.place),
        Event::Left { insect, .. } => format!("{} left", insect.id),
        Event::Dismissed { ant } => format!("{} dismissed", ant.id),
        Event::Replaced { by, ant } => format!("{} replaced {}", by.id, ant.id),
        Event::Stormed { bee, queens } => format!("{} stormed {queens} more", bee.id),
        Event::Walked { ant, .. } => format!("{} walked to {}", ant.id, ant.place),
        Event::Barred { by, place, turns } => format!("{} barred {place} for {turns}", by.id),
        Event::Unbarred { place } => format!("{place} opened"),
        Event::Doomed { by, queens } => format!("{} doomed {queens} queens", by.id),
        Event::Marched { ant, .. } => format!("{} marched to {}", ant.id, ant.place),
        Event::PowerPlayed { power, place, .. } => format!("{} played on {place}", power.key()),
        Event::WindRose { by, rows } => format!("{} raised a wind of {rows}", by.id),
        Event::GoalMissed {} => "goal missed".into(),
        Event::GoalMet {} => "goal met".into(),
        Event::Summarised { events, .. } => format!("{events} more"),
        Event::Ended { outcome } => format!("{outcome:?}"),
    }
}
