//! A game in progress, and what each typed command does to it. Every mode of play goes through
//! here, and only shows the replies in its own way.

use std::path::PathBuf;

use avb_core::bot::Hint;
use avb_core::options::{GameOptions, rematch};
use avb_core::store::{self, Slot, Store, StoreError};
use avb_core::text::{Input, InputError, printable};
use avb_core::{Command, Event, Refusal, Roster, Session, Threat};

use crate::reader::{BadLine, Line};

#[derive(Debug)]
pub struct Game {
    session: Session,
    slot: Slot,
    store: Store,
    notices: Vec<String>,
    /// A disk that stays full is mentioned once, not after every command.
    autosave_failing: bool,
}

/// What a command that was carried out gives.
#[derive(Debug)]
pub enum Reply {
    Played(Vec<Event>),
    Undone,
    Hint(Hint),
    Threat(Threat),
    /// With the file's name, safe to show.
    Saved(String),
    Pause,
    Help,
    Quit,
}

/// Why a command was not carried out. Nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Refused {
    #[error(transparent)]
    Line(#[from] BadLine),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error("could not save {0}")]
    Save(#[from] StoreError),
    #[error("this game has no timer to pause")]
    NoTimer,
    #[error("that command does not work here")]
    Unsupported,
}

impl Game {
    pub fn new(session: Session, slot: Slot, store: Store) -> Self {
        let notices = session.divergence_notice().into_iter().collect();
        Self { session, slot, store, notices, autosave_failing: false }
    }

    /// The game that `options` ask for.
    pub fn start(
        options: &GameOptions,
        roster: &Roster,
        mut store: Store,
    ) -> crate::error::Result<Self> {
        let started = options.start(roster, &mut store);
        let (slot, session) = started.inspect_err(|_| crate::error::warn(store.take_notices()))?;
        Ok(Self::new(session, slot, store))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// For a mode with no clock, in which a timed level is easier than it should be.
    pub fn waive_timer(&mut self) {
        if self.session.level().timer().is_some() {
            self.session.mark_assisted();
        }
    }

    pub fn store(&mut self) -> &mut Store {
        &mut self.store
    }

    /// What went wrong with files since this was last asked, without stopping the game.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices.drain(..).chain(self.store.take_notices()).collect()
    }

    /// The command that plays this game again from the start.
    pub fn rematch(&self, roster: &Roster) -> Option<String> {
        rematch(&self.session, roster).map(|options| format!("avb {options}"))
    }

    /// Carries out a typed line. A blank line or a comment gives `None`.
    pub fn obey(&mut self, line: Line) -> Result<Option<Reply>, Refused> {
        Input::parse(&line?, self.session.level())?.map(|input| self.execute(input)).transpose()
    }

    pub fn execute(&mut self, input: Input) -> Result<Reply, Refused> {
        let session = &mut self.session;
        let reply = match input {
            Input::Place(species, places) => Reply::Played(session.place_all(species, &places)?),
            Input::End => Reply::Played(session.apply(Command::End)?),
            Input::Redo => Reply::Played(session.redo()?),
            Input::Undo => session.undo().map(|()| Reply::Undone)?,
            Input::Hint => {
                session.board().check(Command::End)?;
                session.mark_assisted();
                Reply::Hint(Hint::new(session.board()))
            }
            Input::Threat => Reply::Threat(session.board().threat()),
            Input::Save(file) => {
                store::write_save(expand_home(&file), session)?;
                Reply::Saved(printable(&file))
            }
            Input::Pause => Reply::Pause,
            Input::Help => Reply::Help,
            Input::Quit => Reply::Quit,
            _ => return Err(Refused::Unsupported),
        };
        // Leaving tries once more if the last autosave failed.
        let retry = self.autosave_failing && matches!(reply, Reply::Quit);
        if retry || matches!(reply, Reply::Played(_) | Reply::Undone | Reply::Hint(_)) {
            self.autosave_failing &= !retry;
            self.autosave();
        }
        Ok(reply)
    }

    /// Whether the game is on disk as it stands, for `--continue`.
    pub fn is_autosaved(&self) -> bool {
        self.slot.path().is_some() && !self.autosave_failing
    }

    /// Whether the last autosave failed, so that leaving now may lose moves.
    pub fn is_autosave_failing(&self) -> bool {
        self.autosave_failing
    }

    fn autosave(&mut self) {
        let failure = self.store.autosave(&mut self.slot, &self.session).err();
        if let Some(error) = failure.as_ref().filter(|_| !self.autosave_failing) {
            self.notices.push(format!("the autosave failed, but the game goes on: {error}"));
        }
        self.autosave_failing = failure.is_some();
    }
}

/// No shell reads the game's prompt, but people type `~/` there all the same.
fn expand_home(file: &str) -> PathBuf {
    let home = file.strip_prefix("~/").zip(std::env::home_dir());
    home.map_or_else(|| file.into(), |(rest, home)| home.join(rest))
}
