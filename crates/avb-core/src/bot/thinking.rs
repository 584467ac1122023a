//! A bot's work in steps of a few milliseconds, for a front end that must draw between them.

use super::reason::reason;
use super::rollout::{Rollouts, Sampling};
use super::search::{Contest, USUAL_ROLLOUTS};
use super::{Estimate, Hint};
use crate::{Board, Command, Dice};

/// Someone is waiting for a hint, so it searches less than the bot does.
const HINT_ROLLOUTS: u32 = 800;
const ESTIMATE_ROLLOUTS: u32 = 250;

/// A [`Hint`] in the making. It needs no thread and no clock.
///
/// ```
/// use avb_core::bot::{Hint, Thinking};
/// # let colony = avb_core::Colony::new(&avb_core::Level::classic(), 7);
///
/// let mut thinking = Thinking::new(colony.board());
/// let hint = loop {
///     match thinking.advance() {
///         Some(hint) => break hint,
///         None => { /* Draw a frame. */ }
///     }
/// };
/// assert_eq!(hint, Hint::new(colony.board()));
/// ```
#[derive(Clone, Debug)]
pub struct Thinking {
    advising: Advising,
    rollouts: Rollouts,
}

impl Thinking {
    /// Gets ready to think about a copy of `board`.
    pub fn new(board: &Board) -> Self {
        let advising = Advising::new(board, HINT_ROLLOUTS, ESTIMATE_ROLLOUTS);
        Self { advising, rollouts: Rollouts::default() }
    }

    /// Thinks for a few milliseconds. Gives the hint once it is ready, and from then on.
    pub fn advance(&mut self) -> Option<Hint> {
        self.rollouts.step(|rollouts| self.advising.tick(rollouts))
    }
}

/// A search, and then an estimate of the turn that it chose.
#[derive(Clone, Debug)]
pub(super) struct Advising {
    board: Board,
    samples: u32,
    task: Task,
}

#[derive(Clone, Debug)]
enum Task {
    Searching(Box<Contest>),
    Sampling(Sampling),
    Done(Hint),
}

impl Advising {
    pub fn new(board: &Board, search_rollouts: u32, samples: u32) -> Self {
        let task = if board.outcome().is_some() {
            let (estimate, reason) = (Estimate::certain(board), "The game is over.".to_owned());
            Task::Done(Hint { placements: Vec::new(), estimate, reason })
        } else {
            let dice = &mut Dice::new(board.turn().into());
            Task::Searching(Box::new(Contest::new(search_rollouts, dice)))
        };
        Self { board: board.clone(), samples, task }
    }

    pub fn tick(&mut self, rollouts: &mut Rollouts) -> Option<Hint> {
        self.task = match &mut self.task {
            Task::Searching(contest) => {
                let plan = contest.tick(&self.board, rollouts)?;
                Task::Sampling(Sampling::new(plan, &self.board, self.samples, rollouts))
            }
            Task::Sampling(sampling) => {
                let estimate = sampling.tick(&self.board, rollouts)?;
                let study = rollouts.policy.study(&self.board);
                let reason = reason(&sampling.plan, &[], &self.board, &study);
                Task::Done(Hint { placements: sampling.plan.clone(), estimate, reason })
            }
            Task::Done(hint) => return Some(hint.clone()),
        };
        None
    }
}

/// A built-in bot's [plan](super::Bot::plan) in the making.
#[derive(Clone, Debug)]
pub struct Planning(Work);

#[derive(Clone, Debug)]
enum Work {
    Searching(Box<(Board, Contest, Rollouts)>),
    Done(Vec<Command>),
}

impl Planning {
    /// The turn of the bot with one of the [`NAMES`](super::NAMES), whose dice have this `seed`.
    pub fn new(name: &str, board: &Board, seed: u64) -> Option<Self> {
        let dice = &mut Dice::new(seed);
        // Every other bot is done within a step.
        Some(Self(if name == "search" && board.outcome().is_none() {
            let contest = Contest::new(USUAL_ROLLOUTS, dice);
            Work::Searching(Box::new((board.clone(), contest, Rollouts::default())))
        } else {
            Work::Done(super::named(name)?.plan(board, dice))
        }))
    }

    /// Thinks for a few milliseconds. Gives the plan once it is ready, and from then on.
    pub fn advance(&mut self) -> Option<Vec<Command>> {
        match &mut self.0 {
            Work::Searching(search) => {
                let (board, contest, rollouts) = &mut **search;
                let plan = rollouts.step(|rollouts| contest.tick(board, rollouts))?;
                self.0 = Work::Done(plan.clone());
                Some(plan)
            }
            Work::Done(plan) => Some(plan.clone()),
        }
    }
}
