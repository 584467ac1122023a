//! The one way that the game screen changes a game: each command is shown, told and saved.

use std::time::Duration;

use avb_core::store::Slot;
use avb_core::text::narrate;
use avb_core::{Board, Command, Countdown, Event, Refusal, Session, Tips};

use crate::board::BoardView;
use crate::home::Home;

pub struct Play {
    session: Session,
    slot: Slot,
    pub view: BoardView,
    pub countdown: Option<Countdown>,
    tips: Tips,
    tip: Option<String>,
    /// What happened when the last turn ended.
    story: Vec<String>,
    unsaved: bool,
}

impl Play {
    pub fn new(slot: Slot, session: Session) -> Self {
        let mut tips = Tips::default();
        Self {
            view: BoardView::new(session.board()),
            countdown: session.timer().map(Countdown::new),
            tip: tips.due(session.board()).map(str::to_owned),
            tips,
            story: Vec::new(),
            unsaved: false,
            slot,
            session,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn board(&self) -> &Board {
        self.session.board()
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub fn tip(&self) -> Option<&str> {
        self.tip.as_deref()
    }

    pub fn story(&self) -> &[String] {
        &self.story
    }

    /// Whether the last attempt to save failed.
    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    /// The longest that a turn's animation may take, so that it leaves time to play.
    pub fn time_to_show(&self) -> Option<Duration> {
        self.session.timer().map(|timer| timer / 2)
    }

    /// Carries out `commands`, up to the first that is refused, and shows them as one.
    pub fn apply(&mut self, commands: &[Command], home: &mut Home) -> Result<(), Refusal> {
        let (before, mut events) = (self.board().clone(), Vec::new());
        let result = commands
            .iter()
            .try_for_each(|&command| self.session.apply(command).map(|more| events.extend(more)));
        if *self.board() != before {
            self.show(&before, &events, home);
        }
        result
    }

    pub fn undo(&mut self, home: &mut Home) -> Result<(), Refusal> {
        let turn = self.board().turn();
        self.session.undo()?;
        self.view = BoardView::new(self.board());
        self.note(turn, Vec::new(), home);
        Ok(())
    }

    pub fn redo(&mut self, home: &mut Home) -> Result<(), Refusal> {
        let before = self.board().clone();
        self.session.redo().map(|events| self.show(&before, &events, home))
    }

    pub fn mark_assisted(&mut self, home: &mut Home) {
        if !self.session.is_assisted() {
            self.session.mark_assisted();
            self.save(home);
        }
    }

    pub fn save(&mut self, home: &mut Home) {
        let result = home.store.autosave(&mut self.slot, &self.session);
        // Once is enough: the screen keeps a sign up for as long as it goes on failing.
        if let (Err(error), false) = (&result, self.unsaved) {
            home.notify(format!("The game was not saved, but you can play on. {error}"));
        }
        self.unsaved = result.is_err();
    }

    fn show(&mut self, before: &Board, events: &[Event], home: &mut Home) {
        self.view = BoardView::playing(before, events, self.board());
        self.note(before.turn(), narrate(events, self.session.level()), home);
    }

    fn note(&mut self, previous_turn: u32, story: Vec<String>, home: &mut Home) {
        if self.board().turn() != previous_turn {
            (self.story, self.tip) = (story, None);
            self.countdown.iter_mut().for_each(Countdown::restart);
        }
        if let Some(tip) = self.tips.due(self.session.board()) {
            self.tip = Some(tip.to_owned());
        }
        self.save(home);
    }
}
