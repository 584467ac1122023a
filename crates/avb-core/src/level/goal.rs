//! What a level asks for beside the win.

use serde::{Deserialize, Serialize};

use super::Rules;
use super::fault::{Checked, Fault, in_range};
use crate::words::{excerpt, list};
use crate::{InsectId, Place, Side, Species, SpeciesId};

/// Something to achieve beside the win. Missing it never loses the game. See
/// [`Board::goal_standing`](crate::Board::goal_standing).
///
/// ```
/// use avb_core::{Colony, Command, Goal, GoalStanding, Level, Roster};
///
/// let level = Level::from_toml("goal = { hold = 'b' }", &Roster::new())?;
/// assert_eq!(level.goal(), Some(Goal::Hold(1)));
///
/// let mut colony = Colony::new(&level, 7);
/// assert_eq!(colony.board().goal_standing(), Some(GoalStanding::Open));
/// while colony.apply(Command::End).is_ok() {}
/// assert_eq!(colony.board().goal_standing(), Some(GoalStanding::Missed));
/// # Ok::<(), avb_core::LevelError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// An ant that the level starts with stays on the board.
    #[non_exhaustive]
    Keep {
        /// Which.
        ant: InsectId,
        /// Its species.
        species: SpeciesId,
        /// Where it starts.
        place: Place,
    },
    /// Every bee of a species is killed, and none gets away.
    #[non_exhaustive]
    Kill {
        /// Which.
        species: SpeciesId,
        /// The turn from whose end on none may be on the board, if there is one.
        by: Option<u32>,
    },
    /// No ant of this species dies.
    Spare(SpeciesId),
    /// The game is won as this turn ends, or sooner.
    WinBy(u32),
    /// No bee gets as far as this column, counted from 0.
    Hold(usize),
}

/// The `goal` of a [`LevelSpec`](crate::LevelSpec). It has one of these keys, and `by` may go with `kill`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GoalSpec {
    /// The place of an ant of the start, as in `b2`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<String>,
    /// The key of a bee.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kill: Option<String>,
    /// The turn by which those bees must be dead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<u32>,
    /// The key of an ant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spare: Option<String>,
    /// The last turn in which a win counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_by: Option<u32>,
    /// The letter of a column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<String>,
}

impl GoalSpec {
    pub(super) fn check(&self, rules: &Rules) -> Checked<Goal> {
        let turn = |key, turn| in_range(&["goal", key], turn);
        Ok(match (&self.keep, &self.kill, &self.spare, self.win_by, &self.hold, self.by) {
            (Some(place), None, None, None, None, None) => kept(place, rules)?,
            (None, Some(key), None, None, None, by) => Goal::Kill {
                species: species("kill", key, Side::Bee, rules)?,
                by: by.map(|by| turn("by", by)).transpose()?,
            },
            (None, None, Some(key), None, None, None) => {
                Goal::Spare(species("spare", key, Side::Ant, rules)?)
            }
            (None, None, None, Some(last), None, None) => Goal::WinBy(turn("win_by", last)?),
            (None, None, None, None, Some(letter), None) => Goal::Hold(column(letter)?),
            _ => {
                let keys = "one of keep, kill, spare, win_by and hold, and by goes only with kill";
                return Err(Fault::at(&["goal"], format!("goal takes {keys}")));
            }
        })
    }
}

fn fault(key: &str, cause: String) -> Fault {
    Fault::at(&["goal", key], format!("goal.{key} {cause}"))
}

fn kept(name: &str, rules: &Rules) -> Checked<Goal> {
    let mut starters = rules.start.iter().zip(1..);
    let found = starters.find(|&(&(species, place, _), _)| {
        name.trim().parse() == Ok(place) && species.index() < rules.cast.ants
    });
    let wrong = || format!("must be the place of an ant of start, not '{}'", excerpt(name));
    let (&(species, place, _), id) = found.ok_or_else(|| fault("keep", wrong()))?;
    Ok(Goal::Keep { ant: InsectId(id), species, place })
}

fn species(name: &str, key: &str, side: Side, rules: &Rules) -> Checked<SpeciesId> {
    let cast = rules.cast.species.iter().filter(|species| species.side() == side);
    let found = cast.clone().find(|species| species.key() == key).map(Species::id);
    found.ok_or_else(|| {
        let keys = list(cast.map(Species::key), "or");
        fault(name, format!("must be one of the level's {side}s ({keys}), not '{}'", excerpt(key)))
    })
}

fn column(letter: &str) -> Checked<usize> {
    let place = format!("{}1", letter.trim()).parse::<Place>().ok().filter(|it| it.row() == 0);
    let wrong = || format!("must be a column's letter, as in \"b\", not '{}'", excerpt(letter));
    place.map(Place::col).ok_or_else(|| fault("hold", wrong()))
}

impl Goal {
    /// Refuses one that is lost before the first move.
    pub(super) fn check(self, rules: &Rules) -> Checked {
        let waves = rules.swarm.waves_from(0).iter();
        match self {
            Self::Hold(col) => {
                let bees = rules.start.iter().filter(|it| it.0.index() >= rules.cast.ants);
                let starts = bees.map(|it| it.1).chain(rules.map.hives.iter().copied());
                let foremost = starts.map(Place::col).fold(rules.map.cols - 1, usize::min);
                let cause = "must be a column nearer to the queens than every hive and bee".into();
                if col < foremost { Ok(()) } else { Err(fault("hold", cause)) }
            }
            Self::WinBy(turn) => in_time("win_by", turn, rules.swarm.soonest_end()),
            Self::Kill { species, by: Some(turn) } => {
                let theirs = waves.filter(|wave| wave.bees().iter().any(|it| it.0 == species));
                let is_all = rules.swarm.weights.len() == 1 && species.index() == rules.cast.ants;
                let by_dice = rules.swarm.soonest_end().filter(|_| is_all);
                in_time("by", turn, theirs.map(|wave| wave.turn()).max().or(by_dice))
            }
            Self::Keep { .. } | Self::Kill { .. } | Self::Spare(_) => Ok(()),
        }
    }

    pub(super) fn to_spec(self, rules: &Rules) -> GoalSpec {
        let key = |id: SpeciesId| Some(rules.cast.species[id.index()].key().to_owned());
        let none = GoalSpec::default();
        match self {
            Self::Keep { place, .. } => GoalSpec { keep: Some(place.to_string()), ..none },
            Self::Kill { species, by } => GoalSpec { kill: key(species), by, ..none },
            Self::Spare(species) => GoalSpec { spare: key(species), ..none },
            Self::WinBy(turn) => GoalSpec { win_by: Some(turn), ..none },
            Self::Hold(col) => GoalSpec { hold: Some(Place::new(0, col).letter().into()), ..none },
        }
    }
}

fn in_time(key: &str, turn: u32, last_wave: Option<u32>) -> Checked {
    match last_wave.filter(|&last| turn < last) {
        Some(last) => Err(fault(key, format!("is {turn}, but bees still land in turn {last}"))),
        None => Ok(()),
    }
}
