//! Players that are programs, and what they make possible: simulations, hints and reviews.

mod adapting;
mod baseline;
mod estimate;
mod greedy;
mod habit;
mod hint;
mod idle;
mod merit;
mod proposer;
mod race;
mod random;
mod reason;
mod review;
mod rollout;
mod search;
mod simulate;
mod study;
mod thinking;

pub use baseline::Baseline;
pub use estimate::Estimate;
pub use greedy::{Greedy, Weights};
pub use habit::Habit;
pub use hint::Hint;
pub use idle::Idle;
pub use random::Random;
pub use review::{Luck, Review, TurnReview};
pub use search::Search;
pub use simulate::{Tally, simulate};
#[doc(hidden)]
pub use thinking::Planning;
pub use thinking::Thinking;

use crate::{Board, Colony, Command, Dice, Place, Refusal, SpeciesId};

/// A player that is a program.
///
/// ```
/// use avb_core::Level;
/// use avb_core::bot::{Bot, Seat, simulate};
///
/// /// Buys the level's first ant for every place that it can.
/// struct Hoarder;
///
/// impl Bot for Hoarder {
///     fn play(&mut self, seat: &mut Seat) {
///         let ant = seat.board().level().ants()[0].id();
///         for place in seat.board().places() {
///             seat.place(ant, place).ok();
///         }
///     }
/// }
///
/// assert_eq!(simulate(&Level::classic(), &mut Hoarder, 0..10, 100).games(), 10);
/// ```
pub trait Bot {
    /// Places this turn's ants. The turn ends when it returns.
    fn play(&mut self, seat: &mut Seat);

    /// The commands that it would make on `board`, in order. This is how a bot
    /// plays a turn of a [`Session`](crate::Session):
    ///
    /// ```
    /// use avb_core::bot::{Bot, Greedy};
    /// use avb_core::{Command, Dice, Level, Session};
    ///
    /// let mut session = Session::new(&Level::classic(), 7);
    /// session.mark_assisted();
    /// for placement in Greedy::default().plan(session.board(), &mut Dice::new(1)) {
    ///     session.apply(placement)?;
    /// }
    /// session.apply(Command::End)?;
    /// # Ok::<(), avb_core::Refusal>(())
    /// ```
    fn plan(&mut self, board: &Board, dice: &mut Dice) -> Vec<Command> {
        let mut placements = Vec::new();
        if board.outcome().is_none() {
            self.play(&mut Seat { colony: &mut board.fork(0), dice, log: Some(&mut placements) });
        }
        placements
    }
}

/// A bot's place at the table. It shows what a player sees and takes placements, and has no way to
/// the game's dice:
///
/// ```compile_fail
/// fn peek(seat: &mut avb_core::bot::Seat) -> avb_core::Colony {
///     seat.colony.clone()
/// }
/// ```
#[derive(Debug)]
pub struct Seat<'a> {
    colony: &'a mut Colony,
    dice: &'a mut Dice,
    log: Option<&'a mut Vec<Command>>,
}

impl<'a> Seat<'a> {
    /// A seat at `colony` for one turn's placements, with `dice` for the bot's own use.
    #[inline]
    pub fn new(colony: &'a mut Colony, dice: &'a mut Dice) -> Self {
        Self { colony, dice, log: None }
    }

    /// The board, with the ants placed so far. [`Board::fork`] tries things out.
    #[inline]
    pub fn board(&self) -> &Board {
        self.colony.board()
    }

    /// The bot's own dice.
    #[inline]
    pub fn dice(&mut self) -> &mut Dice {
        self.dice
    }

    /// Places an ant.
    ///
    /// # Errors
    /// The reason why it cannot be placed. Nothing has changed.
    #[inline(always)]
    pub fn place(&mut self, species: SpeciesId, place: Place) -> Result<(), Refusal> {
        self.apply(Command::Place(species, place))
    }

    /// Dismisses the ant in `place`.
    ///
    /// # Errors
    /// The level does not allow that, or no ant is there. Nothing has changed.
    pub fn dismiss(&mut self, place: Place) -> Result<(), Refusal> {
        self.apply(Command::Dismiss(place))
    }

    /// Moves the ant in `from`.
    ///
    /// ```
    /// use avb_core::{Colony, Dice, Level, Roster, bot::Seat};
    ///
    /// let level = Level::from_toml("powers = ['carry']\nstart = ['driver b2']", &Roster::new())?;
    /// let (mut colony, mut dice) = (Colony::new(&level, 7), Dice::new(1));
    /// let mut seat = Seat::new(&mut colony, &mut dice);
    /// seat.move_ant("b2".parse()?, "b3".parse()?)?;
    /// seat.play_power(0, "b3".parse()?, Some("a5".parse()?))?;
    /// assert!(seat.board().ant_at("a5".parse()?).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The reason why it cannot go there. Nothing has changed.
    pub fn move_ant(&mut self, from: Place, to: Place) -> Result<(), Refusal> {
        self.apply(Command::Move(from, to))
    }

    /// Plays the power of the queen of `row`. See [`Command::Power`].
    ///
    /// # Errors
    /// The reason why it cannot be played so. Nothing has changed.
    pub fn play_power(
        &mut self,
        row: usize,
        place: Place,
        to: Option<Place>,
    ) -> Result<(), Refusal> {
        self.apply(Command::Power { row, place, to })
    }

    #[inline(always)]
    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.colony.apply_silently(command)?;
        if let Some(log) = &mut self.log {
            log.push(command);
        }
        Ok(())
    }

    /// Carries out `command` if it is legal and does not end the turn, and says whether it was.
    fn follow(&mut self, command: Command) -> bool {
        command != Command::End && self.apply(command).is_ok()
    }

    fn follow_all(&mut self, plan: &[Command]) {
        for &command in plan {
            self.follow(command);
        }
    }
}

/// The names of the built-in bots, from the weakest to the strongest.
pub const NAMES: &[&str] = &["idle", "random", "baseline", "habit", "greedy", "search"];

/// The built-in bot called `name`.
pub fn named(name: &str) -> Option<Box<dyn Bot + Send>> {
    Some(match name {
        "idle" => Box::new(Idle),
        "random" => Box::new(Random),
        "baseline" => Box::<Baseline>::default(),
        "habit" => Box::new(Habit),
        "greedy" => Box::<Greedy>::default(),
        "search" => Box::<Search>::default(),
        _ => return None,
    })
}
