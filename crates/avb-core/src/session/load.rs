//! From a save back to a game, by playing its commands again.

use std::time::Duration;

use serde::de::IgnoredAny;

use super::save::{SaveFile, damaged, hex, parse};
use super::texts::Texts;
use super::{Countdown, History, SaveError, SaveSummary, Session, Step};
use crate::colony::Rulings;
use crate::input::Input;
use crate::words::{excerpt, with_commas, without_bom};
use crate::{Colony, Level, Position, Roster};

/// How many insects' moves one [`Loading::advance`] plays: a few milliseconds' worth.
const WORK_PER_ADVANCE: usize = 20_000;

/// A save that has been read, and whose commands are being played again. That can take a minute on
/// the largest levels, so it goes in steps. Drop it to stop.
///
/// ```
/// use avb_core::{Level, Loading, Roster, Session};
///
/// let save = Session::new(&Level::classic(), 7).to_json();
/// let mut loading = Loading::new(&save, &Roster::new())?;
/// while !loading.advance() {
///     println!("{:.0}%", 100.0 * loading.progress());
/// }
/// assert_eq!(loading.finish().seed(), 7);
/// # Ok::<(), avb_core::SaveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Loading {
    /// Its history holds the commands, played as far as the load has come.
    session: Session,
    redo: Vec<Step>,
    joined: Vec<u32>,
    checks: Texts,
    /// Where the commands should lead.
    last: Colony,
    /// Whether to start again under the first rulings if the present ones lead elsewhere.
    may_fall_back: bool,
}

impl Session {
    /// Loads a save. The game goes on exactly as if it had never stopped, undo included, unless
    /// [`diverged_at`](Self::diverged_at) says otherwise. [`Loading`] does the same in steps.
    ///
    /// # Errors
    /// The text is not a whole and possible save, or needs a species that `roster` lacks.
    pub fn from_json(text: &str, roster: &Roster) -> Result<Self, SaveError> {
        Loading::new(text, roster).map(Loading::finish)
    }
}

impl Loading {
    /// Reads and checks a save. Nothing can fail after this.
    ///
    /// # Errors
    /// The text is not a whole and possible save, or needs a species that `roster` lacks.
    pub fn new(text: &str, roster: &Roster) -> Result<Self, SaveError> {
        let summary = SaveSummary::from_json(text, roster)?;
        let (level, seed) = (summary.level(), summary.seed());
        let file: SaveFile<IgnoredAny> = parse(without_bom(text))?;
        if file.commands.len() + file.redo.len() > Session::MAX_COMMANDS {
            let most = with_commas(Session::MAX_COMMANDS as u64);
            return Err(damaged(format!("it has more than {most} commands")));
        }
        let timer = file.timer_ms.map(Duration::from_millis);
        if timer.is_some_and(|timer| !Countdown::LIMITS.contains(&timer)) {
            return Err(damaged("the timer is outside 0.1 to 3,600 seconds"));
        }
        let restore = |state: &Position| state.restore(level, seed).map_err(impossible);
        let last = restore(&file.state)?;
        // A fuzzer could never guess the value, and so would try no other state.
        if hex(&last.check_value()) != file.state_check && !cfg!(fuzzing) {
            let turn = last.board().turn();
            return Err(damaged(format!(
                "its state at turn {turn} does not match its check value"
            )));
        }
        let start = file.start.as_ref().map_or_else(|| Ok(Colony::new(level, seed)), restore)?;
        // An older game that never met a fault goes on under the corrected rules.
        let (rulings, may_fall_back) = (file.rulings.unwrap_or_default(), file.rulings.is_none());
        let mut history = History::new(start.under(rulings));
        history.set_future(read_steps(&file.commands, level)?);
        history.undone = file.undone;
        let session = Session {
            history,
            seed,
            assisted: summary.is_assisted(),
            retry: file.retry,
            attempt: file.attempt,
            is_trial: false,
            timer,
            clock: file.time_left_ms.map(|left| (last.board().turn(), Duration::from_millis(left))),
            level_file: file.level_file,
            diverged_at: None,
        };
        let redo = read_steps(&file.redo, level)?;
        let loading =
            Self { session, redo, joined: file.joined, checks: file.checks, last, may_fall_back };
        loading.with_room_to_go_on(&summary)
    }

    /// Refuses a game that would run out of ids or turns, and then write a save that cannot load.
    fn with_room_to_go_on(mut self, summary: &SaveSummary) -> Result<Self, SaveError> {
        // A game that diverges starts again from its final state.
        if summary.starts_late || (summary.ends_late && self.play_out().is_some()) {
            return Err(impossible("no game lasts for so many turns or insects"));
        }
        Ok(self)
    }

    /// Plays a few more commands, and says whether the load is done.
    pub fn advance(&mut self) -> bool {
        let mut work = 0;
        while !self.is_done() && work < WORK_PER_ADVANCE {
            let board = self.session.board();
            work += 1 + board.ants().count() + board.bees().count();
            let turn = board.turn();
            if !self.play_as_recorded() {
                self.session.diverged_at = Some(turn);
            }
        }
        if self.is_done() {
            let turn = self.session.board().turn();
            self.session.diverged_at =
                self.session.diverged_at.or((!self.has_arrived()).then_some(turn));
            if self.session.diverged_at.is_some() && std::mem::take(&mut self.may_fall_back) {
                self.session.history.start_again_under(Rulings::First);
                self.session.diverged_at = None;
                return false;
            }
        }
        self.is_done()
    }

    /// The share of the commands that have been played, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let history = &self.session.history;
        if self.is_done() { 1.0 } else { history.position() as f32 / history.steps().len() as f32 }
    }

    /// Does whatever is left, and gives the game.
    pub fn finish(mut self) -> Session {
        let commands = self.session.history.steps().len();
        if self.play_out().is_some() {
            self.session.history = History::new(self.last);
        }
        let history = &mut self.session.history;
        let dropped = commands - history.position();
        history.set_future(self.redo);
        history.join(self.joined.iter().filter_map(|&step| (step as usize).checked_sub(dropped)));
        self.session
    }

    fn is_done(&self) -> bool {
        self.session.diverged_at.is_some() || !self.session.can_redo()
    }

    fn play_as_recorded(&mut self) -> bool {
        let history = &mut self.session.history;
        let turns = history.checks().len();
        history.play_next(None).is_ok()
            && history
                .checks()
                .get(turns)
                .is_none_or(|check| self.checks.get(turns) == Some(&hex(check)))
    }

    /// Plays the rest, and names the first turn that goes otherwise than was recorded.
    fn play_out(&mut self) -> Option<u32> {
        while !self.advance() {}
        self.session.diverged_at
    }

    fn has_arrived(&self) -> bool {
        // As a save holds them: it keeps only the low 64 bits of the dice's positions.
        let (ours, theirs) = (self.session.colony(), &self.last);
        self.session.history.checks().len() == self.checks.len()
            && ours.board() == theirs.board()
            && ours.check_value() == theirs.check_value()
    }
}

fn impossible(cause: impl std::fmt::Display) -> SaveError {
    damaged(format!("its state is impossible: {cause}"))
}

fn read_steps(lines: &Texts, level: &Level) -> Result<Vec<Step>, SaveError> {
    let step = |line| match Input::parse(line, level).ok()?? {
        Input::Place(species, places) => Some(Step::Place(species, places.into())),
        other => other.command().map(Step::from),
    };
    let unknown = |line| damaged(format!("'{}' is not a command of its level", excerpt(line)));
    let steps = lines.iter().map(|line| step(line).ok_or_else(|| unknown(line)));
    steps.collect()
}
