//! Where a chat stands, and how it passes from choices to battles and back.

use super::typed::{self, Answer, Obeyed};
use crate::Session;
use crate::campaign::Expedition;
use crate::front::pages::lobby::Lobby;
use crate::front::{Camp, Game, Profile};

/// What the next line is typed at.
#[derive(Debug)]
pub enum Context {
    /// A game, or a battle of a run.
    Game(Box<Game>),
    /// A run, between its battles or at its end.
    Camp(Box<Camp>),
    /// The choice of a run.
    Lobby(Lobby),
}

impl From<Game> for Context {
    fn from(game: Game) -> Self {
        Self::Game(Box::new(game.without_questions()))
    }
}

impl From<Camp> for Context {
    fn from(camp: Camp) -> Self {
        camp.battle().map_or_else(|| Self::Camp(Box::new(camp)), Self::from)
    }
}

impl Context {
    /// The game or the battle that is being played.
    pub fn game(&self) -> Option<&Game> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    pub(super) fn run(&self) -> Option<&Expedition> {
        match self {
            Self::Game(game) => game.expedition(),
            Self::Camp(camp) => Some(camp.run()),
            Self::Lobby(_) => None,
        }
    }

    pub(super) fn session(&self) -> Option<&Session> {
        self.game().map(Game::session).or_else(|| self.run()?.battles().last())
    }

    pub(super) fn obey(&mut self, line: &str, is_in_words: bool, profile: &mut Profile) -> Obeyed {
        let answer = match self {
            Self::Game(game) => return typed::in_game(line, is_in_words, game, profile),
            Self::Camp(camp) if is_in_words => {
                let wares = camp.wares();
                match typed::at_choices(line, wares.len(), Some(camp.run()))? {
                    Some(Answer::Pick(at)) if let Some(why) = wares[at].refusal() => {
                        return Err(why.into());
                    }
                    Some(Answer::Pick(at)) => wares[at].pick().map(Answer::Pick),
                    other => other,
                }
            }
            // A program is given only the choices that it can take.
            Self::Camp(camp) => typed::at_choices(line, camp.offers().len(), Some(camp.run()))?,
            Self::Lobby(lobby) => typed::at_choices(line, lobby.entries.len(), None)?,
        };
        let next = match (&mut *self, &answer) {
            (Self::Camp(camp), &Some(Answer::Pick(at))) => camp.pick(at, profile)?.map(Self::from),
            (Self::Lobby(lobby), &Some(Answer::Pick(at))) => {
                lobby.pick(at, profile)?.map(Self::from)
            }
            _ => None,
        };
        if let Some(next) = next {
            *self = next;
        }
        Ok(answer)
    }

    /// Goes back to the camp if a battle has ended, and says whether it has.
    pub(super) fn leave_battle(&mut self, profile: &mut Profile) -> bool {
        let Self::Game(game) = self else { return false };
        if !game.is_over() || game.expedition().is_none() {
            return false;
        }
        game.retry_save(profile);
        game.camp().map(|camp| *self = camp.into()).is_some()
    }
}
