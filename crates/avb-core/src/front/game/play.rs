//! What actions and time do to a game.

use std::time::Duration;

use super::{Action, Clock, Game, Helper, Pilot, Question, Refused, Shortcuts};
use crate::bot::{Hint, Thinking};
use crate::front::{Profile, Update, report};
use crate::{Command, Event, Refusal, Replay, Session};

/// So many turns before dusk, a tip says what it will do.
const WARNING_OF_DUSK: u32 = 5;

impl Game {
    /// Carries out `action`, unless it must first put a [question](Self::question).
    ///
    /// # Errors
    /// The reason why it cannot be done. The board is as it was.
    pub fn act(&mut self, action: Action, profile: &mut Profile) -> Result<Update, Refused> {
        let ends_the_turn = matches!(action, Action::EndTurn | Action::Wait | Action::WaitAndWatch);
        if ends_the_turn && self.clock.as_mut().is_some_and(Clock::forgives) {
            return Err(Refused::TimeWasUp);
        }
        let question = self.question.take();
        self.paused = action == Action::Pause;
        if !matches!(action, Action::Pause | Action::Resume) {
            (self.reading, self.playing_out, self.turns_to_wait) = (false, false, 0);
        }
        if self.asks && self.would_forfeit_stars(&action) {
            self.question = Some(Question { action, cost: self.cost_of_help() });
            return Ok(Update::Nothing);
        }
        let update = match action {
            Action::Place(ant, places) => self.play(profile, |it| it.place_all(ant, &places))?,
            Action::EndTurn => self.play(profile, |it| it.apply(Command::End))?,
            Action::Do(command) => self.play(profile, |it| it.apply(command))?,
            Action::Wait => self.play(profile, Session::wait)?,
            Action::WaitAndWatch => {
                self.turns_to_wait = self.session().colony().turns_to_wait();
                self.run_on(profile)?
            }
            Action::Rebuild => self.rebuild(profile)?,
            Action::PlayOut => self.play_out()?,
            Action::Redo => self.play(profile, Session::redo)?,
            Action::Undo => self.undo(profile)?,
            Action::AcceptHint => self.accept_hint(profile)?,
            Action::Hint => return self.ask_for_hint(),
            Action::LetBotPlay(name) => return self.let_bot_play(name, profile),
            Action::StopHelp => Update::Nothing,
            Action::Confirm => return self.confirm(question, profile),
            Action::Pause => {
                self.save_clock_if(|clock| !clock.is_saved(), profile);
                return Ok(Update::Nothing);
            }
            Action::Resume | Action::Decline => return Ok(Update::Nothing),
        };
        // The player's own move ends a hint, and takes over from a bot.
        self.helper = Helper::Idle;
        Ok(update)
    }

    /// Lets `elapsed` pass on the clock, and the bot take one step of thought. A bot that is playing
    /// moves only while the board is `at_rest`, with nothing being animated.
    ///
    /// # Errors
    /// The bot had to stop.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        at_rest: bool,
        profile: &mut Profile,
    ) -> Result<Update, Refused> {
        if self.paused || self.is_over() {
            return Ok(Update::Nothing);
        }
        if self.runs_on() && at_rest {
            return self.run_on(profile);
        }
        let on_the_clock = if self.reading || self.is_waiting() { Duration::ZERO } else { elapsed };
        if self.clock.as_mut().is_some_and(|clock| clock.countdown.advance(on_the_clock)) {
            self.helper.forget();
            return self.play(profile, |it| it.apply(Command::End));
        }
        self.save_clock_if(Clock::is_due_a_save, profile);
        if self.helper.is_thinking() {
            return self.think(profile);
        }
        let Helper::Playing(pilot) = &mut self.helper else { return Ok(Update::Nothing) };
        let rested = elapsed * profile.settings.animation_speed / 100;
        match at_rest.then(|| pilot.next_move(rested)).flatten() {
            Some(commands) => self
                .play(profile, |it| it.apply_all(&commands))
                .inspect_err(|_| self.helper.forget()),
            None => Ok(Update::Nothing),
        }
    }

    /// Asks for a hint and waits for it, without a question. For typed commands.
    ///
    /// # Errors
    /// The game is over, or the bot had to stop.
    pub fn hint_now(&mut self, profile: &mut Profile) -> Result<Hint, Refused> {
        self.ask_for_hint()?;
        self.wait_for_hint(profile)
    }

    fn run_on(&mut self, profile: &mut Profile) -> Result<Update, Refused> {
        self.turns_to_wait = self.turns_to_wait.saturating_sub(1);
        self.play(profile, |it| it.apply(Command::End))
    }

    fn save_clock_if(&mut self, is_due: fn(&Clock) -> bool, profile: &mut Profile) {
        if self.clock.as_ref().is_some_and(is_due) {
            self.save(profile);
        }
    }

    fn would_forfeit_stars(&self, action: &Action) -> bool {
        let helps = match action {
            Action::Hint | Action::LetBotPlay(_) => !self.is_over(),
            Action::Undo if self.expedition().is_some() && self.is_over() => false,
            Action::Undo => self.session().undo_reopens_a_turn(),
            _ => false,
        };
        helps && !self.session().is_assisted()
    }

    fn confirm(
        &mut self,
        question: Option<Question>,
        profile: &mut Profile,
    ) -> Result<Update, Refused> {
        let Some(Question { action, .. }) = question else { return Ok(Update::Nothing) };
        self.asks = false;
        self.act(action, profile)
    }

    fn ask_for_hint(&mut self) -> Result<Update, Refused> {
        self.board().check(Command::End)?;
        if matches!(self.helper, Helper::Idle | Helper::Playing(_)) {
            self.helper = Helper::Thinking(Box::new(Thinking::new(self.board())));
        }
        Ok(Update::Nothing)
    }

    fn think(&mut self, profile: &mut Profile) -> Result<Update, Refused> {
        self.helper.think(self.played.session().board())?;
        if !matches!(self.helper, Helper::Hinting(_)) {
            return Ok(Update::Nothing);
        }
        self.mark_assisted(profile);
        Ok(Update::Hinted)
    }

    fn wait_for_hint(&mut self, profile: &mut Profile) -> Result<Hint, Refused> {
        loop {
            match &self.helper {
                Helper::Thinking(_) => self.think(profile)?,
                Helper::Hinting(hint) => return Ok(hint.clone()),
                Helper::Idle | Helper::Playing(_) => return Err(Refused::NoHint),
            };
        }
    }

    /// A key that was typed ahead meets the hint that it was meant for.
    fn accept_hint(&mut self, profile: &mut Profile) -> Result<Update, Refused> {
        match self.wait_for_hint(profile)?.placements() {
            [] => Ok(Update::Nothing),
            placements => self.play(profile, |it| it.apply_all(placements)),
        }
    }

    fn rebuild(&mut self, profile: &mut Profile) -> Result<Update, Refused> {
        match &self.rebuilding().to_vec()[..] {
            [] => Err(Refused::NothingToRebuild),
            placements => self.play(profile, |it| it.apply_all(placements)),
        }
    }

    fn play_out(&mut self) -> Result<Update, Refused> {
        self.board().check(Command::End)?;
        self.shortcuts.turns_to_win(self.board()).ok_or(Refused::StillInDanger)?;
        self.playing_out = true;
        Ok(Update::Nothing)
    }

    fn let_bot_play(
        &mut self,
        name: &'static str,
        profile: &mut Profile,
    ) -> Result<Update, Refused> {
        self.board().check(Command::End)?;
        self.mark_assisted(profile);
        self.helper = Helper::Playing(Pilot::new(name, self.board()));
        Ok(Update::Nothing)
    }

    fn play(
        &mut self,
        profile: &mut Profile,
        commands: impl FnOnce(&mut Session) -> Result<Vec<Event>, Refusal>,
    ) -> Result<Update, Refused> {
        let before = Box::new(self.board().clone());
        let events = self.played.change(commands)?;
        if self.board().turn() != before.turn() {
            self.open_turn();
            self.take_stock(&events);
        }
        self.settle(profile);
        Ok(Update::Played { before, events })
    }

    fn undo(&mut self, profile: &mut Profile) -> Result<Update, Refused> {
        let turn = self.board().turn();
        self.played.change(Session::undo)?;
        if self.board().turn() != turn {
            self.open_turn();
            self.recall_last_turn();
        }
        self.settle(profile);
        Ok(Update::Jumped)
    }

    fn open_turn(&mut self) {
        (self.tip, self.question) = (None, None);
        self.clock.iter_mut().for_each(Clock::restart);
    }

    fn take_stock(&mut self, events: &[Event]) {
        self.report = report(events, self.board().level());
        self.shortcuts = Shortcuts::after(events, self.board());
    }

    /// Plays the last turn again for its report and its losses, as after a load or an undo.
    pub(super) fn recall_last_turn(&mut self) {
        let mut events = Vec::new();
        Replay::at_end(self.session()).recall(1, |turn, played, after| {
            if after.turn() > turn {
                events = played;
            }
        });
        self.take_stock(&events);
    }

    /// What follows every change to the board.
    fn settle(&mut self, profile: &mut Profile) {
        let board = self.played.session().board();
        self.shortcuts.forget();
        self.playing_out = self.playing_out && self.shortcuts.turns_to_win(board).is_some();
        if let Some(tip) = self.tips.due(board) {
            self.tip = Some(tip.to_owned());
        } else if let Some(dusk) = board.level().dusk()
            && dusk.checked_sub(board.turn()) == Some(WARNING_OF_DUSK)
        {
            self.tip = Some(format!(
                "Kill them soon: at dusk, in turn {dusk}, bees fly over ants and rock to the nest."
            ));
        }
        if matches!(&self.helper, Helper::Playing(pilot) if pilot.is_done(board)) {
            self.helper = Helper::Idle;
        }
        self.save(profile);
    }
}
