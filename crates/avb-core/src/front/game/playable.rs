//! What a player's moves are made in.

use crate::campaign::Expedition;
use crate::{Refusal, Session};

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

    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Session) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        match self {
            Self::Game(session) => change(session),
            Self::Battle(run) => run.in_battle(change),
        }
    }

    pub fn mark_assisted(&mut self) {
        match self {
            Self::Game(session) => session.mark_assisted(),
            Self::Battle(run) => run.mark_assisted(),
        }
    }
}
