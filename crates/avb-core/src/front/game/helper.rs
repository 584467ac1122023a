//! The bot's part in a game: a hint, or playing while the player watches.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use super::Refused;
use crate::bot::{self, Hint, Planning, Thinking};
use crate::text::excerpt;
use crate::{Board, Command};

/// The pause before each of a bot's moves, so that it can be followed.
const PAUSE: Duration = Duration::from_millis(150);
/// More placements than this in a turn are made several at a time.
const MOST_BATCHES: usize = 5;
/// A wall of harvesters can hold for ever, so a bot hands the game back after this many turns.
const MOST_TURNS: u32 = 1000;

/// What the bot is doing. Whatever it holds is about the board as it stands.
#[derive(Debug, Default)]
pub enum Helper {
    /// Nothing.
    #[default]
    Idle,
    /// Working out a hint, a step at a time.
    Thinking(Box<Thinking>),
    /// Showing a hint.
    Hinting(Hint),
    /// Playing turn after turn.
    Playing(Pilot),
}

impl Helper {
    /// The placements that are being suggested.
    pub fn suggestions(&self) -> &[Command] {
        if let Self::Hinting(hint) = self { hint.placements() } else { &[] }
    }

    /// Whether it has thinking to do, of which each [`Game::advance`](super::Game::advance) does a
    /// step.
    pub fn is_thinking(&self) -> bool {
        match self {
            Self::Thinking(_) => true,
            Self::Playing(pilot) => pilot.plan.is_empty(),
            Self::Idle | Self::Hinting(_) => false,
        }
    }

    /// Drops what it has worked out, because the board has changed under it.
    pub(super) fn forget(&mut self) {
        match self {
            Self::Playing(pilot) => (pilot.planning, pilot.plan) = (None, VecDeque::new()),
            _ => *self = Self::Idle,
        }
    }

    /// Takes a step of thought. The bot tries out games that were never played, so a panic in one
    /// of them ends the thought, and not the player's game.
    pub(super) fn think(&mut self, board: &Board) -> Result<(), Refused> {
        let step = AssertUnwindSafe(|| match self {
            Self::Thinking(thinking) => {
                if let Some(hint) = thinking.advance() {
                    *self = Self::Hinting(hint);
                }
            }
            Self::Playing(pilot) => pilot.think(board),
            Self::Idle | Self::Hinting(_) => {}
        });
        catch_unwind(step).map_err(|panic| {
            *self = Self::Idle;
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(panic.downcast_ref::<&str>().copied());
            Refused::Panicked(excerpt(message.unwrap_or("no message")))
        })
    }
}

/// A bot that plays turn after turn.
#[derive(Debug)]
pub struct Pilot {
    name: &'static str,
    last_turn: u32,
    planning: Option<Box<Planning>>,
    /// The moves that are left of this turn, of which the last ends it.
    plan: VecDeque<Vec<Command>>,
    rested: Duration,
}

impl Pilot {
    /// The name of the best bot, whose turn a hint is.
    pub const STRONGEST: &str = bot::NAMES[bot::NAMES.len() - 1];

    pub(super) fn new(name: &'static str, board: &Board) -> Self {
        let last_turn = board.turn().saturating_add(MOST_TURNS);
        Self { name, last_turn, planning: None, plan: VecDeque::new(), rested: Duration::ZERO }
    }

    /// One of [`bot::NAMES`].
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub(super) fn is_done(&self, board: &Board) -> bool {
        board.outcome().is_some() || board.turn() >= self.last_turn
    }

    fn think(&mut self, board: &Board) {
        if self.planning.is_none() {
            self.planning = Planning::new(self.name, board, board.turn().into()).map(Box::new);
        }
        let planned = self.planning.as_mut().map_or(Some(Vec::new()), |it| it.advance());
        let Some(placements) = planned else { return };
        let batches = placements.chunks(placements.len().div_ceil(MOST_BATCHES).max(1));
        self.plan = batches.map(<[_]>::to_vec).chain([vec![Command::End]]).collect();
        self.planning = None;
    }

    /// Its next move, once it has one and has rested long enough.
    pub(super) fn next_move(&mut self, rested: Duration) -> Option<Vec<Command>> {
        self.rested += rested;
        let next = self.plan.pop_front_if(|_| self.rested >= PAUSE)?;
        self.rested = Duration::ZERO;
        Some(next)
    }
}
