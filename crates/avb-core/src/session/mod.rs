//! A game with its history: undo, redo, saves and replays.

mod countdown;
mod history;
mod load;
mod marks;
mod replay;
mod save;
mod summary;
mod texts;
mod tips;

use std::time::Duration;

pub use countdown::Countdown;
use history::{History, Step};
pub use load::Loading;
pub(crate) use marks::{Mark, Marks};
pub use replay::Replay;
pub use save::SaveError;
pub(crate) use summary::MAX_LEVEL_BYTES;
pub use summary::SaveSummary;
pub(crate) use texts::Texts;
pub use tips::Tips;

use crate::{Board, Colony, Command, Event, Level, Place, Refusal, SpeciesId};

/// A [`Colony`] that remembers its commands, and so can undo, redo, save and replay them.
///
/// ```
/// use avb_core::{Command, Level, Roster, Session};
///
/// let mut session = Session::new(&Level::classic(), 7);
/// session.apply(Command::End)?;
///
/// let mut loaded = Session::from_json(&session.to_json(), &Roster::new())?;
/// loaded.undo()?;
/// assert_eq!(loaded.board().turn(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    history: History,
    seed: u64,
    assisted: bool,
    pub(crate) retry: bool,
    /// Tells it from the player's other games with the same dice. The store numbers them.
    pub(crate) attempt: u32,
    /// Whether it only tries out a draft, so that no front end keeps it.
    pub(crate) is_trial: bool,
    timer: Option<Duration>,
    /// A turn, and what its clock last read.
    clock: Option<(u32, Duration)>,
    /// Where the level was read from, for the command that plays the game again.
    pub(crate) level_file: Option<String>,
    diverged_at: Option<u32>,
}

impl Session {
    /// A new game of `level`, with the level's timer if it has one.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self {
            history: History::new(Colony::new(level, seed)),
            seed,
            assisted: false,
            retry: false,
            attempt: 0,
            is_trial: false,
            timer: level.timer(),
            clock: None,
            level_file: None,
            diverged_at: None,
        }
    }

    /// A game that goes on from `board` with the dice of `seed`. Unless that is how its level opens,
    /// it earns no stars and sets no record.
    pub fn from_board(board: &Board, seed: u64) -> Self {
        Self { history: History::new(board.fork(seed)), ..Self::new(board.level(), seed) }
    }

    /// A new game with this one's level and timer. With this one's seed, it is a retry.
    pub fn restarted(&self, seed: u64) -> Self {
        let mut session = Self::new(self.level(), seed);
        session.set_timer(self.timer);
        session.level_file.clone_from(&self.level_file);
        session.is_trial = self.is_trial;
        session.retry = seed == self.seed && (self.retry || self.has_shown_dice());
        session
    }

    /// All that the player can see.
    pub fn board(&self) -> &Board {
        self.colony().board()
    }

    /// The game itself, dice included.
    pub fn colony(&self) -> &Colony {
        self.history.colony()
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        self.board().level()
    }

    /// The seed of the game's dice.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Carries out `command`, and returns what happened, in order.
    ///
    /// # Errors
    /// The reason why the command is not legal. Nothing has changed.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.history.record(command.into())
    }

    /// Places an ant in each of `places`, all of them or none. One undo takes them all back.
    ///
    /// # Errors
    /// The reason why one of them cannot be placed. Nothing has changed.
    pub fn place_all(
        &mut self,
        species: SpeciesId,
        places: &[Place],
    ) -> Result<Vec<Event>, Refusal> {
        match places {
            [] => self.board().check_placing(species, places).map(|()| Vec::new()),
            _ => self.history.record(Step::Place(species, places.into())),
        }
    }

    /// Carries out `commands` in order, all of them or none. One undo takes them all back.
    ///
    /// # Errors
    /// The reason why one of them is not legal. Nothing has changed.
    pub fn apply_all(&mut self, commands: &[Command]) -> Result<Vec<Event>, Refusal> {
        self.history.record_joined(commands.iter().map(|&command| command.into()).collect())
    }

    /// Ends turns until a wave lands, an ant or a queen is hurt, a card becomes affordable, a living
    /// queen is [threatened](Board::threat), or ten have passed. It is recorded as that many
    /// [`Command::End`]s, and returns the events of them all.
    ///
    /// # Errors
    /// The game is over.
    pub fn wait(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        for _ in 0..self.colony().turns_to_wait() {
            events.append(&mut self.apply(Command::End)?);
        }
        Ok(events)
    }

    /// Takes back the last command. Taking back an ended turn marks the game as assisted.
    ///
    /// # Errors
    /// There is nothing to take back.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let turn = self.board().turn();
        self.history.seek(self.history.undo_position().ok_or(Refusal::NothingToUndo)?);
        self.assisted |= self.board().turn() < turn;
        Ok(())
    }

    /// Plays again the last command that was taken back, and returns what happened.
    ///
    /// # Errors
    /// Nothing has been taken back since the last new command.
    pub fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        self.history.redo()
    }

    /// Whether there is a command to take back.
    pub fn can_undo(&self) -> bool {
        self.history.position() > 0
    }

    /// Whether [`undo`](Self::undo) would take back an ended turn, and so mark the game as assisted.
    #[doc(hidden)]
    pub fn undo_reopens_a_turn(&self) -> bool {
        let (history, now) = (&self.history, self.history.position());
        history.undo_position().is_some_and(|back| history.steps()[back..now].contains(&Step::END))
    }

    /// Whether there is a command to play again.
    pub fn can_redo(&self) -> bool {
        self.history.position() < self.history.steps().len()
    }

    /// Whether the player has had help: a hint, an ended turn undone, or more time than the level
    /// allows. An assisted game sets no record.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Marks the game as assisted. Call it when the player is shown a hint, or a bot plays.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Whether its commands lead here from the level's opening position. A game that started
    /// anywhere else, or that has ever [diverged](Self::diverged_at), earns no stars or records.
    pub fn is_from_opening(&self) -> bool {
        *self.history.start() == Colony::new(self.level(), self.seed)
    }

    /// Whether a win would set a record: the game is unassisted, and from the opening.
    pub fn can_set_records(&self) -> bool {
        !self.assisted && self.is_from_opening()
    }

    /// Whether the player had already met these dice in an earlier game of the level.
    pub fn is_retry(&self) -> bool {
        self.retry
    }

    /// Whether the player has learnt anything from it that would help in a retry.
    pub(crate) fn has_shown_dice(&self) -> bool {
        self.assisted || self.board().turn() > 1
    }

    /// The time allowed for a turn. The clock itself is the front end's: see [`Countdown`].
    pub fn timer(&self) -> Option<Duration> {
        self.timer
    }

    /// What is left of this turn's time, if its clock has run.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        let (_, left) = self.clock.filter(|&(turn, _)| turn == self.board().turn())?;
        Some(left.min(self.timer?))
    }

    pub(crate) fn set_time_left(&mut self, left: Option<Duration>) {
        self.clock = left.map(|left| (self.board().turn(), left));
    }

    /// Changes the time allowed for a turn, within [`Countdown::LIMITS`]. More than the level
    /// allows marks the game as assisted.
    pub fn set_timer(&mut self, timer: Option<Duration>) {
        let (least, most) = Countdown::LIMITS.into_inner();
        self.timer = timer.map(|timer| timer.clamp(least, most));
        let eased = |allowed| self.timer.is_none_or(|timer| timer > allowed);
        self.assisted |= self.level().timer().is_some_and(eased);
    }

    /// If this game was loaded from a save whose commands no longer give its check values, the
    /// first turn that differs. The game then goes on from the save's final state, with no undo
    /// past it.
    pub fn diverged_at(&self) -> Option<u32> {
        self.diverged_at
    }

    /// What to tell the player if the game has [diverged](Self::diverged_at).
    pub fn divergence_notice(&self) -> Option<String> {
        Some(format!(
            "turn {} of this save differs from what was recorded, so the game opens from its final \
             state, without the turns before",
            self.diverged_at?
        ))
    }
}
