//! The review of a game: stepping through its turns, and what it all comes to.

use super::sequel::{Sequel, TakeUp};
use crate::bot::{Estimate, Luck, Review, Thinking, TurnReview};
use crate::front::{Go, Profile, Question};
use crate::order::gather;
use crate::text::percent;
use crate::words::list;
use crate::{Board, Colony, Command, Level, Outcome, Replay, Session};

/// A game that a bot wins less often than this from its start was all but lost before it began.
const HOPELESS: f64 = 0.15;

/// A way to move through a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    /// To the turn at this index, or to the last if there are fewer.
    To(usize),
    /// To the turn before.
    Back,
    /// To the turn after.
    Forward,
    /// To the costliest turn, or from one to the next costliest.
    NextMistake,
    /// The other way round.
    PreviousMistake,
    /// Shows the bot's placements, or else the player's.
    ShowAdvice(bool),
}

/// What a review comes to.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// So many turns have been gone over, of so many.
    Working(usize, usize),
    /// These turns cost most, the worst first, each with its index and its number.
    Costly(Vec<(usize, u32)>),
    /// No play would have been likely to win, which these sentences explain.
    Hopeless(String),
    /// There is no mistake to show, which this sentence says.
    Blameless(&'static str),
}

/// The level's own hand, where the player chose another.
#[derive(Debug)]
struct UsualHand {
    level: Level,
    thinking: Box<Thinking>,
    estimate: Option<Estimate>,
}

/// A review as it is being made and read. It opens on the first turn, and goes to the costliest once
/// that is known, unless the player has chosen one.
#[derive(Debug)]
pub struct ReviewPage {
    review: Review,
    /// At the start of the chosen turn.
    replay: Replay,
    first_turn: u32,
    chosen: Option<usize>,
    shows_advice: bool,
    /// Whether the game was played from its opening, and not won.
    may_be_hopeless: bool,
    usual_hand: Option<UsualHand>,
    sequel: Sequel,
}

impl ReviewPage {
    /// Gets ready to review `session`.
    pub fn new(session: &Session, profile: &mut Profile) -> Self {
        let usual = profile.pack_of(session.level()).map(|(pack, at)| pack.levels()[at].level());
        let usual_hand = usual.filter(|it| hand(it) != hand(session.level())).map(|level| {
            let thinking = Box::new(Thinking::new(Colony::new(&level, 0).board()));
            UsualHand { level, thinking, estimate: None }
        });
        let (replay, is_won) =
            (Replay::new(session), session.board().outcome() == Some(Outcome::Won));
        Self {
            review: Review::new(session),
            first_turn: replay.board().turn(),
            replay,
            chosen: None,
            shows_advice: true,
            may_be_hopeless: !is_won && session.is_from_opening(),
            usual_hand,
            sequel: Sequel::of(session),
        }
    }

    /// Works for a few milliseconds, and says whether any work is left.
    pub fn advance(&mut self) -> bool {
        if self.is_done() {
            return false;
        }
        if !self.review.step()
            && self.hopeless_start().is_some()
            && let Some(usual) = &mut self.usual_hand
        {
            usual.estimate = usual.thinking.advance().map(|hint| hint.estimate());
        }
        if self.is_done() && self.chosen.is_none() {
            self.browse(Browse::NextMistake);
        }
        !self.is_done()
    }

    /// Whether there is no work left.
    pub fn is_done(&self) -> bool {
        let awaits_hand = self.usual_hand.as_ref().is_some_and(|it| it.estimate.is_none());
        self.review.turns().len() == self.review.turn_count()
            && !(awaits_hand && self.hopeless_start().is_some())
    }

    /// Every turn that has been gone over.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The board at the start of the chosen turn.
    pub fn board(&self) -> &Board {
        self.replay.board()
    }

    /// Which of the turns is chosen.
    pub fn index(&self) -> usize {
        self.chosen.unwrap_or(0)
    }

    /// That turn, once it has been gone over.
    pub fn turn(&self) -> Option<&TurnReview> {
        self.review.turns().get(self.index())
    }

    /// Whether the [`placements`](Self::placements) are the bot's, and not the player's.
    pub fn shows_advice(&self) -> bool {
        self.shows_advice
    }

    /// The moves to lay over the board.
    pub fn placements(&self) -> &[Command] {
        self.turn().map_or(&[], |turn| if self.shows_advice { &turn.advised } else { &turn.played })
    }

    /// Moves to another turn, or to the other side of this one.
    pub fn browse(&mut self, to: Browse) {
        let index = match to {
            Browse::To(index) => index,
            Browse::Back => self.index().saturating_sub(1),
            Browse::Forward => self.index() + 1,
            Browse::ShowAdvice(shows) => return self.shows_advice = shows,
            Browse::NextMistake | Browse::PreviousMistake => {
                let mut costliest = Vec::from_iter(self.costliest().into_iter().map(|it| it.0));
                if to == Browse::PreviousMistake {
                    costliest.reverse();
                }
                let later = costliest.iter().skip_while(|&&it| Some(it) != self.chosen).nth(1);
                let Some(&index) = later.or(costliest.first()) else { return };
                index
            }
        };
        let index = index.min(self.review.turn_count().saturating_sub(1));
        if self.chosen.replace(index) != Some(index) {
            self.replay.seek_turn(self.first_turn + index as u32);
        }
    }

    /// Plays on from the start of the chosen turn, in a save of its own.
    pub fn play_from_here(&mut self, said: TakeUp, profile: &mut Profile) -> Go {
        self.chosen = Some(self.index());
        self.sequel.take(said, &self.replay, profile)
    }

    /// The question that the player must be shown.
    pub fn question(&self) -> Option<&Question> {
        self.sequel.question.as_ref()
    }

    /// What it comes to so far.
    pub fn finding(&self) -> Finding {
        let (turns, costliest) = (self.review.turns(), self.costliest());
        match self.hopeless_start() {
            _ if !self.is_done() => Finding::Working(turns.len(), self.review.turn_count()),
            _ if turns.is_empty() => {
                Finding::Blameless("No turn has ended yet, so there is nothing to review.")
            }
            Some(start) => Finding::Hopeless(self.why_hopeless(start)),
            None if !costliest.is_empty() => Finding::Costly(costliest),
            None if turns.iter().any(|turn| turn.luck == Some(Luck::Bad)) => {
                Finding::Blameless("No choice stands out as costly, but you had bad luck.")
            }
            None => Finding::Blameless("No one choice stands out as costly."),
        }
    }

    fn costliest(&self) -> Vec<(usize, u32)> {
        let placed = |turn: &TurnReview| ((turn.turn - self.first_turn) as usize, turn.turn);
        self.review.costliest().into_iter().map(placed).collect()
    }

    fn hopeless_start(&self) -> Option<Estimate> {
        let start = self.review.turns().first()?.before;
        (self.may_be_hopeless && start.chance() < HOPELESS).then_some(start)
    }

    fn why_hopeless(&self, start: Estimate) -> String {
        let odds = percent(start.chance());
        let usual =
            self.usual_hand.as_ref().and_then(|it| Some((&it.level, it.estimate?.chance())));
        match usual.filter(|&(_, chance)| chance >= HOPELESS) {
            Some((level, chance)) => format!(
                "This hand hardly ever wins: a bot's chance with it is {odds}. With {}, it is {}.",
                list(level.ants().iter().map(|ant| ant.name().to_lowercase()), "and"),
                percent(chance)
            ),
            None => format!(
                "Even a bot hardly ever wins this game: its chance from the start is {odds}. \
                 So it cannot tell which of your choices mattered."
            ),
        }
    }
}

fn hand(level: &Level) -> std::collections::BTreeSet<&str> {
    gather(level.ants().iter().map(|ant| ant.key()))
}
