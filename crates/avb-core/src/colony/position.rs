//! A board as plain data, with species named by key, and the way back to a valid one.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::level::Novelty;
use crate::order::{gather, sort_by, sort_by_key};
use crate::words::excerpt;
use crate::{
    Board, Body, Colony, Footing, Ground, InsectId, InsectStatus, Level, Memory, Outcome, Place,
    Side, Species, Wave, is_default,
};

/// A board as plain data that is not checked, to build by hand or to read from the protocol's
/// `state`. [`to_board`](Self::to_board) checks it.
///
/// ```
/// use avb_core::{Command, Level, Outcome, Position, Session};
///
/// let level = Level::classic();
/// let mut position = Position::empty(&level);
/// position.bees_in_hive = 0;
/// position.add(level.find("bee").unwrap(), "b1".parse()?).armor = 1;
/// for place in ["a1", "a2"] {
///     position.add(level.find("thrower").unwrap(), place.parse()?);
/// }
///
/// let mut session = Session::from_board(&position.to_board(&level)?, 7);
/// session.apply(Command::End)?;
/// assert_eq!(session.board().outcome(), Some(Outcome::Won));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Position {
    /// The turn being played, from 1.
    pub turn: u32,
    /// The number of rows.
    pub size: usize,
    /// The food in store.
    pub food: u32,
    /// The first hive.
    pub hive: Place,
    /// The bees still to be launched. With scripted waves, those of this turn and later.
    pub bees_in_hive: u32,
    /// For each row, whether its queen lives.
    pub queens: Vec<bool>,
    /// The ants.
    pub ants: Vec<Piece>,
    /// The bees, by rising id.
    pub bees: Vec<Piece>,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
    /// For each card that is not ready, the turns until it is.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub recharge: BTreeMap<Cow<'static, str>, u32>,
    /// The places that are [barred](Board::bars), each with the turns that it has left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bars: Vec<(Place, u8)>,
    /// The [wind](Board::wind) of this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wind: i8,
    /// Whether a queen's power has been played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub power_used: bool,
    /// Whether the goal has been missed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal_missed: bool,
    // A save adds these two, which a player does not see.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_id: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Rolled>,
}

/// How many words each stream has drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rolled {
    hive: u64,
    flight: u64,
}

/// One insect of a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Piece {
    /// Its number, from 1.
    pub id: u32,
    /// Its species' key.
    pub species: Cow<'static, str>,
    /// Its row, from 0.
    pub row: usize,
    /// Its column, from 0.
    pub col: usize,
    /// The armor it has left.
    pub armor: u32,
    /// Its [full armor](Body::full_armor), if its wave gave it another than its species'.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub full_armor: Option<u32>,
    /// What its species has had it remember.
    #[serde(default, skip_serializing_if = "is_default")]
    pub memory: Memory,
    /// The turns left of each status that it is under.
    #[serde(default, skip_serializing_if = "is_default")]
    pub statuses: BTreeMap<InsectStatus, u8>,
    /// The food in its own store.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stored: u32,
    /// Whether the player has moved it in this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moved: bool,
}

/// What is impossible about a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(String);

fn require(holds: bool, fault: &str) -> Result<(), PositionError> {
    if holds { Ok(()) } else { Err(PositionError(fault.to_owned())) }
}

impl Board {
    /// This board as plain data, to change or to send.
    pub fn to_position(&self) -> Position {
        let piece = |body: &Body| Piece::of(body, &self.level[body.species]);
        let mut ants: Vec<_> = self.ants().map(piece).collect();
        sort_by_key(&mut ants, |ant| ant.id);
        let cards =
            self.level.ants().iter().map(|ant| (ant.key().into(), self.recharge_left(ant.id())));
        Position {
            turn: self.turn(),
            size: self.rows(),
            food: self.food(),
            hive: self.hive(),
            bees_in_hive: self.bees_in_hive(),
            queens: (0..self.rows()).map(|row| self.is_queen_alive(row)).collect(),
            ants,
            bees: self.bees().map(piece).collect(),
            outcome: self.outcome(),
            recharge: gather(cards.filter(|&(_, turns)| turns > 0)),
            bars: self.bars().map(|(place, turns)| (place, turns as u8)).collect(),
            wind: self.wind(),
            power_used: self.is_power_used(),
            goal_missed: self.counters.is_goal_missed,
            next_id: None,
            dice: None,
        }
    }
}

impl Position {
    /// A game whose turn and ids start no higher than this cannot run out of them within a save.
    pub(crate) const LATEST_START: u32 = u32::MAX / 2;

    /// Turn 1 of `level` with no insect on the board. Without a map, the hive is in the middle row.
    pub fn empty(level: &Level) -> Self {
        Board::new(level, level.rows() / 2).to_position()
    }

    /// Adds a new insect with full armor, and returns it to be changed.
    pub fn add(&mut self, species: &Species, place: Place) -> &mut Piece {
        let body = Body::new(InsectId(self.unused_id()), species, place);
        let side = if species.side() == Side::Ant { &mut self.ants } else { &mut self.bees };
        side.push_mut(Piece::of(&body, species))
    }

    fn unused_id(&self) -> u32 {
        let ids = self.ants.iter().chain(&self.bees).map(|piece| piece.id);
        ids.max().unwrap_or(0).saturating_add(1)
    }

    /// The board that it describes, in a game of `level`.
    ///
    /// # Errors
    /// No game of `level` could have such a board.
    pub fn to_board(&self, level: &Level) -> Result<Board, PositionError> {
        let next_id = self.next_id.unwrap_or_else(|| self.unused_id());
        let has_room = self.next_id.is_some() || self.turn.max(next_id) <= Self::LATEST_START;
        require(has_room, "no game lasts for so many turns or insects")?;
        self.check_numbers(level, next_id)?;
        let mut board = Board::new(level, self.hive.row().min(level.rows() - 1));
        require(board.hive() == self.hive, "the hive is out of place")?;
        for ant in &self.ants {
            let ant = ant.body(Side::Ant, &board)?;
            let species = &level[ant.species];
            let floats =
                species.footing().floats() || matches!(species.footing(), Footing::Upgrade(_));
            let is_afloat =
                floats && board.ground(ant.place) == Ground::Water && !board.is_exit(ant.place);
            let stands = board.is_free(ant.place) || is_afloat && board.ant_at(ant.place).is_none();
            require(stands, &format!("{} cannot hold that ant", ant.place))?;
            board.add_ant(ant, species);
        }
        for bee in &self.bees {
            let bee = bee.body(Side::Bee, &board)?;
            let bars = |ant: &Body| {
                level[ant.species].blocks() && !level[ant.species].footing().is_among_bees()
            };
            let is_open = board.map().is_open(bee.place) && bee.place != board.hive();
            if !is_open || board.ant_at(bee.place).is_some_and(bars) {
                return Err(PositionError(format!("{} cannot hold a bee", bee.place)));
            }
            board.add_bee(bee);
        }
        for &(place, turns) in &self.bars {
            require(board.bar(place, turns), &format!("{place} cannot be barred"))?;
        }
        for (key, &turns) in &self.recharge {
            let card = level
                .ants()
                .iter()
                .find(|ant| ant.key() == key && (1..=ant.recharge()).contains(&turns));
            let wrong = || {
                PositionError(format!("'{}' is no card that recharges for so long", excerpt(key)))
            };
            board.recharging[card.ok_or_else(wrong)?.id().index()] = turns;
        }
        let counters = &mut board.counters;
        counters.has_statuses =
            self.ants.iter().chain(&self.bees).any(|piece| !piece.statuses.is_empty());
        counters.has_moves = self.ants.iter().any(|ant| ant.moved);
        (counters.is_power_used, counters.is_goal_missed) = (self.power_used, self.goal_missed);
        counters.wind = self.wind;
        (counters.turn, counters.food, counters.next_id) = (self.turn, self.food, next_id);
        (counters.bees_in_hive, counters.outcome) = (self.bees_in_hive, self.outcome);
        counters.queens = self.queens.iter().rev().fold(0, |bits, &alive| bits << 1 | alive as u32);
        // Within a turn the last bee or the last ant may be gone, and the game ends only with the turn.
        let is_pending = self.outcome.is_none() && board.verdict() != Some(Outcome::QueensLost);
        require(
            board.verdict() == self.outcome || is_pending,
            "the outcome does not follow from the board",
        )?;
        Ok(board)
    }

    fn check_numbers(&self, level: &Level, next_id: u32) -> Result<(), PositionError> {
        require(self.size == level.rows(), "the board's size is not the level's")?;
        require(self.queens.len() == level.rows(), "there is not one queen for each row")?;
        require(self.turn > 0 && next_id > 0, "turns and ids start at 1")?;
        let launched = if level.novelty() == Novelty::Later { 0 } else { self.bees.len() as u64 };
        let bees = u64::from(self.bees_in_hive) + launched;
        require(bees <= level.bees().into(), "there are more bees than the level has")?;
        let scripted: u32 = level.rules().swarm.waves_from(self.turn).iter().map(Wave::count).sum();
        let agrees = level.waves().is_none() || scripted == self.bees_in_hive;
        require(agrees, &format!("the waves still to come have {scripted} bees"))?;
        require(self.bees.is_sorted_by_key(|bee| bee.id), "the bees are not oldest first")?;
        let mut ids: Vec<_> = self.ants.iter().chain(&self.bees).map(|piece| piece.id).collect();
        sort_by(&mut ids, Ord::cmp);
        require(ids.is_sorted_by(|a, b| a < b), "two insects share an id")?;
        require(ids.iter().all(|id| (1..next_id).contains(id)), "an id was never handed out")
    }

    /// The whole of a game, dice included, for a save.
    pub(crate) fn of(colony: &Colony) -> Self {
        let dice =
            Rolled { hive: colony.hive_dice.position(), flight: colony.flight_dice.position() };
        let next_id = Some(colony.board.counters.next_id);
        Self { next_id, dice: Some(dice), ..colony.board.to_position() }
    }

    /// The game that [`of`](Self::of) was given.
    pub(crate) fn restore(&self, level: &Level, seed: u64) -> Result<Colony, PositionError> {
        require(self.next_id.is_some(), "next_id is missing")?;
        let dice = self.dice.ok_or_else(|| PositionError("the dice are missing".into()))?;
        let mut colony = Colony::around(self.to_board(level)?, seed);
        colony.hive_dice.set_position(dice.hive);
        colony.flight_dice.set_position(dice.flight);
        Ok(colony)
    }
}

impl Piece {
    fn of(body: &Body, species: &Species) -> Self {
        Self {
            id: body.id.0,
            species: species.key().into(),
            row: body.place.row(),
            col: body.place.col(),
            armor: body.armor(),
            full_armor: Some(body.full_armor()).filter(|&full| full != species.stats().armor()),
            memory: body.memory,
            statuses: gather(body.statuses().map(|(status, turns)| (status, turns as u8))),
            stored: body.stored,
            moved: body.has_moved,
        }
    }

    fn body(&self, side: Side, board: &Board) -> Result<Body, PositionError> {
        let species = board.level.find(&self.species).filter(|species| species.side() == side);
        let unknown =
            || PositionError(format!("'{}' is no {side} of this level", excerpt(&self.species)));
        let species = species.ok_or_else(unknown)?;
        let (id, place) = (InsectId(self.id), Place::new(self.row, self.col));
        if !board.contains(place) {
            return Err(PositionError(format!("{side} {id} is off the board")));
        }
        let most = self.full_armor.unwrap_or(species.stats().armor());
        let gives_it = |wave: &Wave| {
            wave.armor() == Some(most) && wave.bees().iter().any(|&(bee, _)| bee == species.id())
        };
        let waves = board.level.waves().unwrap_or_default();
        if most != species.stats().armor() && !waves.iter().any(gives_it) {
            return Err(PositionError(format!("no wave gives {side} {id} a full armor of {most}")));
        }
        if !(1..=most).contains(&self.armor) {
            return Err(PositionError(format!(
                "{side} {id} has armor {}, outside 1 to {most}",
                self.armor
            )));
        }
        let has_moved = self.moved && side == Side::Ant;
        let mut body = Body { full_armor: most as u16, has_moved, ..Body::new(id, species, place) };
        (body.armor, body.memory, body.stored) = (self.armor as u16, self.memory, self.stored);
        self.statuses.iter().for_each(|(&status, &turns)| body.statuses[status as usize] = turns);
        Ok(body)
    }
}
