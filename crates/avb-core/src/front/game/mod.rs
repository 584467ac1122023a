//! The game being played: a session with its autosave, tips, clock and helper.

mod action;
mod battle;
mod clock;
mod ending;
mod helper;
mod holding;
mod pause;
mod play;
mod playable;
mod saving;
mod shortcuts;
mod speech;
mod statistics;

use std::time::Duration;

pub use action::{Action, Question, Refused};
use clock::Clock;
use ending::is_recorded;
pub use ending::{Choice, Ending};
pub use helper::{Helper, Pilot};
pub use holding::{Held, Prospect};
pub use pause::PauseChoice;
use playable::Playable;
pub use statistics::Statistics;

use super::{Keeping, News, Profile};
use crate::store::Slot;
use crate::{Board, Command, Countdown, Level, Place, Session, Species, Tips};
pub use saving::Saving;
use shortcuts::Shortcuts;

/// The longest that a turn is shown for while the game runs on by itself.
const HURRIED: Duration = Duration::from_millis(450);

/// The game being played. It changes only by an [action](Self::act) or by
/// [time passing](Self::advance), and saves itself after each change.
#[derive(Debug)]
pub struct Game {
    played: Playable,
    /// Where the game is saved, or for a battle its run.
    slot: Slot,
    unsaved: bool,
    /// For a script, the game as the store has it, and keeps it.
    original: Option<Box<Session>>,
    tips: Tips,
    tip: Option<String>,
    report: Vec<News>,
    shortcuts: Shortcuts,
    playing_out: bool,
    /// The turns of a wait that are still to be ended.
    turns_to_wait: u32,
    clock: Option<Clock>,
    /// Whether the level's first tip is being read, so that the clock waits.
    reading: bool,
    paused: bool,
    helper: Helper,
    /// Whether help must be confirmed, because stars are at stake and the player has not said yes.
    asks: bool,
    question: Option<Question>,
}

impl Game {
    /// A game that has no save yet.
    pub fn new(session: Session) -> Self {
        Self::of(Playable::Game(Box::new(session)))
    }

    fn of(played: Playable) -> Self {
        let (session, mut tips) = (played.session(), Tips::default());
        let tip = tips.due(session.board()).map(str::to_owned);
        Self {
            slot: Slot::default(),
            unsaved: false,
            original: None,
            reading: tip.is_some()
                && session.board().turn() == 1
                && !session.can_undo()
                && session.time_left().is_none(),
            tip,
            tips,
            report: Vec::new(),
            shortcuts: Shortcuts::default(),
            playing_out: false,
            turns_to_wait: 0,
            clock: Clock::of(session),
            paused: false,
            helper: Helper::Idle,
            asks: has_stars_at_stake(session),
            question: None,
            played,
        }
    }

    /// A game that was loaded. A timed one waits until the player is ready.
    pub(super) fn resumed(slot: Slot, session: Session) -> Self {
        let is_begun =
            session.can_undo() || session.board().turn() > 1 || session.time_left().is_some();
        let waits = session.timer().is_some() && is_begun;
        let mut game = Self { slot, paused: waits, ..Self::new(session) };
        game.recall_last_turn();
        game
    }

    /// A game taken up from a replay or a review, which showed its board with no clock running. It is
    /// saved at once, as a game of its own unless it was taken up at its very end.
    pub fn studied(mut session: Session, profile: &mut Profile) -> Self {
        if session.level().timer().is_some() {
            session.mark_assisted();
        }
        session.set_time_left(None);
        let slot =
            if session.can_redo() { Slot::default() } else { Slot::of_copy(session.attempt) };
        let mut game = Self::resumed(slot, session);
        game.save(profile);
        game
    }

    /// A game that only tries out a draft. It is never saved, and sets no record.
    pub fn trial(level: &Level, profile: &Profile) -> Self {
        let mut session = Session::new(level, (profile.new_seed)());
        session.is_trial = true;
        Self::new(session)
    }

    /// A game that the bot called `name` plays from the start.
    pub fn watched(name: &'static str, mut session: Session) -> Self {
        session.mark_assisted();
        let helper = Helper::Playing(Pilot::new(name, session.board()));
        Self { helper, reading: false, ..Self::new(session) }
    }

    /// This game, for typed commands: it gives help without asking first, and its clock runs at once.
    #[must_use]
    pub fn without_questions(self) -> Self {
        Self { asks: false, reading: false, ..self }
    }

    /// This game, for a script. Its moves are not saved, and it does not wait for a player, but help
    /// marks the save that it came from.
    #[must_use]
    pub fn for_a_script(self) -> Self {
        Self { original: Some(Box::new(self.session().clone())), paused: false, ..self }
    }

    /// Changes the time for a turn. More than the level allows is help, and is saved as such.
    pub fn set_timer(&mut self, timer: Option<Duration>, profile: &mut Profile) {
        if let Playable::Game(session) = &mut self.played
            && timer != session.timer()
        {
            session.set_timer(timer);
            session.set_time_left(None);
        }
        self.clock = Clock::of(self.session());
        self.save(profile);
    }

    /// Stops the clock for good, for a front end that keeps no time. A timed level is then assisted.
    pub fn waive_timer(&mut self, profile: &mut Profile) {
        (self.clock, self.paused) = (None, false);
        if self.session().level().timer().is_some() {
            self.mark_assisted(profile);
        }
    }

    /// The same level and seed from the start, in a save of its own. This game stays among the saved
    /// ones, but no menu leads back to it.
    #[must_use]
    pub fn start_again(&self, profile: &mut Profile) -> Self {
        if !self.is_over() {
            // If this fails, the game is only offered once more.
            profile.store.mark_restarted(&self.slot).ok();
        }
        Self::new(self.session().restarted(self.session().seed()))
    }

    /// The game with its history.
    pub fn session(&self) -> &Session {
        self.played.session()
    }

    /// All that the player can see.
    pub fn board(&self) -> &Board {
        self.session().board()
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.board().outcome().is_some()
    }

    /// What to say and offer, or `None` while it goes on. It reads the records: ask once.
    pub fn ending(&self, profile: &mut Profile) -> Option<Ending> {
        let ending = Ending::of(self.session(), profile)?;
        Some(if let Some(run) = self.expedition() { ending.of_battle(run) } else { ending })
    }

    /// The level's tip for this turn.
    pub fn tip(&self) -> Option<&str> {
        self.tip.as_deref()
    }

    /// What matters of the last turn that ended, the worst first.
    pub fn report(&self) -> &[News] {
        &self.report
    }

    /// The placements that [`Action::Rebuild`] would make.
    pub fn rebuilding(&self) -> &[Command] {
        self.shortcuts.rebuilding(self.board())
    }

    /// Those of `places`, in order, that take an `ant` each, as far as the food and the card go.
    pub fn affordable(&self, ant: &Species, places: &[Place]) -> Vec<Place> {
        let mut chosen = Vec::new();
        for &place in places {
            chosen.push(place);
            if self.board().check_placing(ant.id(), &chosen).is_err() {
                chosen.pop();
            }
        }
        chosen
    }

    /// Whether to offer [`Action::PlayOut`]: with no more moves the game wins itself and keeps its
    /// queens, in hundreds of trials, and takes more than a turn to. In turn 1 it would be in the way.
    pub fn can_play_out(&self) -> bool {
        let board = self.board();
        board.turn() > 1 && !self.playing_out && self.shortcuts.turns_to_win(board) > Some(1)
    }

    /// Whether each [`advance`](Self::advance) at rest ends a turn.
    pub fn is_playing_out(&self) -> bool {
        self.playing_out
    }

    /// Whether a wait has more turns to end, one at each [`advance`](Self::advance) at rest.
    pub fn is_waiting(&self) -> bool {
        self.turns_to_wait > 0
    }

    /// Whether either of those is so.
    pub fn runs_on(&self) -> bool {
        self.playing_out || self.is_waiting()
    }

    /// What the bot is doing.
    pub fn helper(&self) -> &Helper {
        &self.helper
    }

    /// The question that the player must be shown.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// The time left in this turn, if the game is timed and goes on.
    pub fn countdown(&self) -> Option<Countdown> {
        self.clock.filter(|_| !self.is_over()).map(|clock| clock.countdown)
    }

    /// Whether the clock waits for the first move, so that the level's first tip can be read.
    pub fn is_clock_waiting(&self) -> bool {
        self.reading && self.clock.is_some()
    }

    /// The longest that a turn's animation may take, so that it leaves time to play.
    pub fn time_to_show(&self) -> Option<Duration> {
        let limits = self.session().timer().map(|timer| timer / 2).into_iter();
        limits.chain(self.runs_on().then_some(HURRIED)).min()
    }

    /// Whether time stands still. A front end hides the board of a timed game while it does.
    pub fn is_paused(&self) -> bool {
        self.paused && !self.is_over()
    }

    /// What the player would lose by leaving now, if anything.
    pub fn saving(&self, profile: &Profile) -> Saving {
        match profile.keeping {
            _ if self.session().is_trial => Saving::Trial,
            Keeping::Fleeting => Saving::Fleeting,
            _ if self.unsaved => Saving::Failed,
            _ if self.is_saved() => Saving::Saved,
            _ => Saving::NothingNew,
        }
    }

    /// Whether the last autosave failed, so that leaving now would lose moves.
    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    /// Whether the store has it as it stands.
    pub fn is_saved(&self) -> bool {
        self.slot.is_saved() && !self.unsaved && self.original.is_none()
    }

    /// Saves the time that is left. If the last autosave failed it tries once more, and says so if
    /// that fails too. Call it when the player leaves.
    pub fn retry_save(&mut self, profile: &mut Profile) {
        if std::mem::take(&mut self.unsaved) || self.clock.is_some_and(|it| !it.is_saved()) {
            self.save(profile);
        }
    }

    fn mark_assisted(&mut self, profile: &mut Profile) {
        if !self.session().is_assisted() {
            self.played.mark_assisted();
            self.save(profile);
        }
    }

    fn save(&mut self, profile: &mut Profile) {
        let saved = match (&mut self.played, &mut self.original) {
            (Playable::Battle(run), _) => battle::save(run, &mut self.slot, profile),
            (Playable::Game(session), original) => {
                session.set_time_left(self.clock.as_mut().and_then(Clock::reading_to_save));
                let kept = match original {
                    _ if session.is_trial => return,
                    None => session,
                    Some(original) if session.is_assisted() && !original.is_assisted() => {
                        original.mark_assisted();
                        original
                    }
                    Some(_) => return,
                };
                profile.keep_game(&mut self.slot, kept)
            }
        };
        self.unsaved = profile.tell_of_failure(saved, self.unsaved);
    }
}

/// Whether help would cost `session` stars or a record.
pub(super) fn has_stars_at_stake(session: &Session) -> bool {
    is_recorded(session) && session.can_set_records()
}
