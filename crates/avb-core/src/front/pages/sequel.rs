//! Playing on from a point of a replay or a review.

use crate::front::game::has_stars_at_stake;
use crate::front::{Game, Go, Profile, Question, Route};
use crate::{Replay, Session};

/// What the player says to `Play from here`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeUp {
    /// Asks for it, which may raise a question.
    Ask,
    /// Answers that with yes.
    Confirm,
    /// Answers it with no.
    Decline,
}

/// The way from a game that is being studied to one that is played.
#[derive(Debug)]
pub(super) struct Sequel {
    has_stars_at_stake: bool,
    pub question: Option<Question>,
}

impl Sequel {
    pub fn of(session: &Session) -> Self {
        Self { has_stars_at_stake: has_stars_at_stake(session), question: None }
    }

    /// `replay` is at the point to go on from.
    pub fn take(&mut self, said: TakeUp, replay: &Replay, profile: &mut Profile) -> Go {
        let was_asked = self.question.take().is_some();
        if said == TakeUp::Decline || replay.board().outcome().is_some() {
            return Go::Stay;
        }
        let session = replay.resume();
        let is_help = session.is_assisted() || session.level().timer().is_some();
        if self.has_stars_at_stake && is_help && !(was_asked && said == TakeUp::Confirm) {
            self.question = Some(Question::GOING_BACK);
            return Go::Stay;
        }
        Go::Start(Route::play(Game::studied(session, profile)))
    }
}
