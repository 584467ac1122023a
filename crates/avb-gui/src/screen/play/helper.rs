//! The bot's part in a game: a hint, or playing while the player watches.

use std::collections::VecDeque;

use avb_core::bot::{self, Hint};
use avb_core::{Board, Command, Dice};

use crate::job::Job;

/// The pause before each of a bot's commands, so that it can be followed.
const PAUSE: f32 = 0.15;
/// More placements than this in a turn are made several at a time.
const MOST_BATCHES: usize = 5;
/// A wall of harvesters can hold for ever, so a bot hands the game back after this many turns.
const MOST_TURNS: u32 = 1000;

/// Whatever it holds is about the board as it stands, and goes when that changes.
#[derive(Default)]
pub enum Helper {
    #[default]
    Idle,
    Thinking(Job<Hint>),
    Hinting(Hint),
    Playing(Pilot),
}

impl Helper {
    pub fn think_about(board: &Board) -> Self {
        let board = board.clone();
        Self::Thinking(Job::new(move || Hint::new(&board)))
    }

    /// The placements that are being suggested.
    pub fn suggestions(&self) -> &[Command] {
        if let Self::Hinting(hint) = self { hint.placements() } else { &[] }
    }

    /// Drops what it has worked out, because someone else has changed the board.
    pub fn forget(&mut self) {
        match self {
            Self::Playing(pilot) => (pilot.planning, pilot.plan) = (None, VecDeque::new()),
            _ => *self = Self::Idle,
        }
    }
}

/// A bot that plays turn after turn.
pub struct Pilot {
    name: &'static str,
    last_turn: u32,
    planning: Option<Job<Vec<Command>>>,
    plan: VecDeque<Vec<Command>>,
    waited: f32,
}

impl Pilot {
    /// `name` is one of [`bot::NAMES`].
    pub fn new(name: &'static str, board: &Board) -> Self {
        let last_turn = board.turn().saturating_add(MOST_TURNS);
        Self { name, last_turn, planning: None, plan: VecDeque::new(), waited: 0.0 }
    }

    pub fn strongest(board: &Board) -> Self {
        Self::new(bot::NAMES[bot::NAMES.len() - 1], board)
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn is_done(&self, board: &Board) -> bool {
        board.outcome().is_some() || board.turn() >= self.last_turn
    }

    /// Its next commands, once it has some and has `waited` long enough with the board at rest.
    pub fn next(&mut self, board: &Board, waited: f32) -> Option<Vec<Command>> {
        if self.plan.is_empty() {
            let name = self.name;
            let job = self.planning.get_or_insert_with(|| {
                let (board, mut dice) = (board.clone(), Dice::new(board.turn().into()));
                Job::new(move || {
                    bot::named(name).map_or_else(Vec::new, |mut bot| bot.plan(&board, &mut dice))
                })
            });
            let placements = job.poll()?;
            let batches = placements.chunks(placements.len().div_ceil(MOST_BATCHES).max(1));
            self.plan = batches.map(<[_]>::to_vec).chain([vec![Command::End]]).collect();
            self.planning = None;
        }
        self.waited += waited;
        self.plan.pop_front_if(|_| self.waited >= PAUSE).inspect(|_| self.waited = 0.0)
    }
}
