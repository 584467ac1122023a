//! The commands of a game, and a cursor that can stand between any two of them.
//!
//! Going back replays from the nearest checkpoint. There are only a few of those, so memory grows
//! with the commands and not with turns times bees.

use std::collections::BTreeSet;

use super::{Mark, Marks};
use crate::colony::Rulings;
use crate::input::typed;
use crate::{Colony, Command, Event, Level, Place, Refusal, SpeciesId};

const MAX_CHECKPOINTS: usize = 8;
const FIRST_STRIDE: usize = 64;

/// One typed command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Place(SpeciesId, Box<[Place]>),
    /// Any command but a placement.
    Other(Command),
}

impl From<Command> for Step {
    fn from(command: Command) -> Self {
        match command {
            Command::Place(species, place) => Self::Place(species, [place].into()),
            _ => Self::Other(command),
        }
    }
}

impl Step {
    pub const END: Self = Self::Other(Command::End);

    pub fn typed(&self, level: &Level) -> String {
        match self {
            Self::Place(species, places) => {
                let key = level[*species].key().to_owned();
                places.iter().fold(key, |line, place| format!("{line} {place}"))
            }
            Self::Other(command) => typed(*command, level),
        }
    }

    /// All of it, or none.
    fn run(&self, colony: &mut Colony, mut events: Option<&mut Vec<Event>>) -> Result<(), Refusal> {
        let mut apply = |colony: &mut Colony, command| match &mut events {
            Some(events) => colony.apply_into(command, events),
            None => colony.apply_silently(command),
        };
        match self {
            Self::Place(species, places) => {
                colony.board().check_placing(*species, places)?;
                // One ant's hook may take the place or the food that the next one needs.
                let before = (places.len() > 1).then(|| colony.clone());
                let placed = places
                    .iter()
                    .try_for_each(|&place| apply(colony, Command::Place(*species, place)));
                if let (Err(_), Some(before)) = (placed, before) {
                    *colony = before;
                }
                placed
            }
            Self::Other(command) => apply(colony, *command),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct History {
    colony: Colony,
    /// Those before `position` have been played. The rest can be redone.
    steps: Vec<Step>,
    position: usize,
    /// The steps that are undone and redone together with the one before.
    joined: BTreeSet<usize>,
    /// The steps that were undone, and then replaced by others.
    pub undone: Marks,
    /// The check value after each ended turn that has been reached.
    checks: Vec<u64>,
    /// The colony at positions 0, `stride`, 2 × `stride` and so on.
    checkpoints: Vec<Colony>,
    stride: usize,
}

impl History {
    pub fn new(start: Colony) -> Self {
        let (steps, checks, checkpoints) = (Vec::new(), Vec::new(), vec![start.clone()]);
        let joined = BTreeSet::new();
        Self {
            colony: start,
            steps,
            position: 0,
            joined,
            undone: Marks::default(),
            checks,
            checkpoints,
            stride: FIRST_STRIDE,
        }
    }

    /// Goes back to the start, to play the same steps under other rulings.
    pub fn start_again_under(&mut self, rulings: Rulings) {
        let (steps, undone) = (std::mem::take(&mut self.steps), std::mem::take(&mut self.undone));
        *self = Self { steps, undone, ..Self::new(self.start().clone().under(rulings)) };
    }

    pub fn colony(&self) -> &Colony {
        &self.colony
    }

    pub fn start(&self) -> &Colony {
        &self.checkpoints[0]
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn joined(&self) -> &BTreeSet<usize> {
        &self.joined
    }

    /// Joins each of these steps to the one before it, if there are both.
    pub fn join(&mut self, steps: impl IntoIterator<Item = usize>) {
        let possible = 1..self.steps.len();
        self.joined.extend(steps.into_iter().filter(|step| possible.contains(step)));
    }

    /// Where one undo leads.
    pub fn undo_position(&self) -> Option<usize> {
        (0..self.position).rfind(|step| !self.joined.contains(step))
    }

    /// The check values of the turns ended before the cursor.
    pub fn checks(&self) -> &[u64] {
        &self.checks[..self.turns_ended()]
    }

    fn turns_ended(&self) -> usize {
        (self.colony.board().turn() - self.start().board().turn()) as usize
    }

    /// Plays a new step, which replaces all that could be redone.
    pub fn record(&mut self, step: Step) -> Result<Vec<Event>, Refusal> {
        let (mut events, turns) = (Vec::new(), self.turns_ended());
        step.run(&mut self.colony, Some(&mut events))?;
        self.checks.truncate(turns);
        self.mark_the_future_undone();
        self.set_future([step]);
        self.advance();
        Ok(events)
    }

    fn mark_the_future_undone(&mut self) {
        if self.position < self.steps.len() {
            let marks = self.steps.iter().scan(Mark::default(), |mark, step| {
                *mark = mark.then(step.typed(self.colony.board().level()));
                Some(*mark)
            });
            self.undone = self.undone.iter().chain(marks.skip(self.position)).collect();
        }
    }

    /// Plays new steps, all of them or none, as one undo.
    pub fn record_joined(&mut self, steps: Vec<Step>) -> Result<Vec<Event>, Refusal> {
        let mut trial = self.colony.clone();
        steps.iter().try_for_each(|step| step.run(&mut trial, None))?;
        let (first, mut events) = (self.position, Vec::new());
        for step in steps {
            events.append(&mut self.record(step)?);
        }
        self.join(first + 1..self.position);
        Ok(events)
    }

    /// Plays the next step, and those joined to it.
    pub fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        let (from, mut events) = (self.position, self.forward()?);
        while self.joined.contains(&self.position) {
            // Only an edited save has a step that is refused.
            self.play_next(Some(&mut events)).inspect_err(|_| self.seek(from))?;
        }
        Ok(events)
    }

    /// Replaces what can be redone. The steps are checked when they are played.
    pub fn set_future(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.steps.truncate(self.position);
        self.steps.extend(steps);
        self.joined.split_off(&self.position);
        self.checkpoints.truncate(self.position / self.stride + 1);
    }

    pub fn forward(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.play_next(Some(&mut events))?;
        Ok(events)
    }

    pub fn play_next(&mut self, events: Option<&mut Vec<Event>>) -> Result<(), Refusal> {
        let step = self.steps.get(self.position).ok_or(Refusal::NothingToRedo)?;
        step.run(&mut self.colony, events)?;
        self.advance();
        Ok(())
    }

    fn advance(&mut self) {
        self.position += 1;
        if self.checks.len() < self.turns_ended() {
            self.checks.push(self.colony.check_value());
        }
        if self.position == self.checkpoints.len() * self.stride {
            if self.checkpoints.len() == MAX_CHECKPOINTS {
                self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
                self.stride *= 2;
            }
            self.checkpoints.push(self.colony.clone());
        }
    }

    /// Moves the cursor to `position`, or as near as the steps allow.
    pub fn seek(&mut self, position: usize) {
        let nearest = (position / self.stride).min(self.checkpoints.len() - 1);
        if !(nearest * self.stride..=position).contains(&self.position) {
            self.colony.clone_from(&self.checkpoints[nearest]);
            self.position = nearest * self.stride;
        }
        while self.position < position && self.play_next(None).is_ok() {}
    }
}
