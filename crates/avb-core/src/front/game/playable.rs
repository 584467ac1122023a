//! What a player's moves are made in.

use crate::campaign::Expedition;
use crate::{Command, Event, Place, Refusal, Session, SpeciesId};

type Moved = Result<Vec<Event>, Refusal>;

/// A game by itself, or a run that has begun a battle. Each keeps its own rules.
#[derive(Debug)]
pub(super) enum Playable {
    Game(Box<Session>),
    Battle(Box<Expedition>),
}

impl Playable {
    pub fn session(&self) -> &Session {
        match self {
            Self::Game(session) => session,
            Self::Battle(run) => run.battles().last().expect("the run has begun a battle"),
        }
    }

    pub fn apply(&mut self, command: Command) -> Moved {
        match self {
            Self::Game(session) => session.apply(command),
            Self::Battle(run) => run.apply(command),
        }
    }

    pub fn place_all(&mut self, ant: SpeciesId, places: &[Place]) -> Moved {
        match self {
            Self::Game(session) => session.place_all(ant, places),
            Self::Battle(run) => run.place_all(ant, places),
        }
    }

    pub fn apply_all(&mut self, commands: &[Command]) -> Moved {
        match self {
            Self::Game(session) => session.apply_all(commands),
            Self::Battle(run) => run.apply_all(commands),
        }
    }

    pub fn wait(&mut self) -> Moved {
        match self {
            Self::Game(session) => session.wait(),
            Self::Battle(run) => run.wait(),
        }
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        match self {
            Self::Game(session) => session.undo(),
            Self::Battle(run) => run.undo(),
        }
    }

    pub fn redo(&mut self) -> Moved {
        match self {
            Self::Game(session) => session.redo(),
            Self::Battle(run) => run.redo(),
        }
    }

    pub fn mark_assisted(&mut self) {
        match self {
            Self::Game(session) => session.mark_assisted(),
            Self::Battle(run) => run.mark_assisted(),
        }
    }
}
