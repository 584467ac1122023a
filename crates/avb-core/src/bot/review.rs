//! A game gone over turn by turn, to tell bad luck from bad play.

use super::rollout::{Estimate, Rollouts};
use super::{Bot, Search};
use crate::text::{percent, placing};
use crate::{Board, Command, Dice, Event, Level, Replay, Session};

/// Rollouts for the whole game, of which each turn gets its share, within the limits.
const GAME_ROLLOUTS: u32 = 39_000;
const TURN_ROLLOUTS: (u32, u32) = (150, 2_100);
/// A change counts if it is this many standard errors, and also large enough to care about: this
/// much of the chance of winning, or this share of the queens.
const STANDARD_ERRORS: f64 = 3.0;
const NOTABLE_CHANCE: f64 = 0.1;
const NOTABLE_QUEENS: f64 = 0.1;
const MOST_MARKED: usize = 3;

/// The review of a game. It is made a turn at a time, so that a front end can show progress.
///
/// ```
/// # let mut session = avb_core::Session::new(&avb_core::Level::classic(), 7);
/// # session.apply(avb_core::Command::End)?;
/// let mut review = avb_core::bot::Review::new(&session);
/// while review.advance() {}
/// assert_eq!(review.turns().len(), 1);
/// # Ok::<(), avb_core::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    replay: Replay,
    turn_count: usize,
    turns: Vec<TurnReview>,
    /// The bot's turn at the replay's cursor, once that has been worked out.
    advice: Option<(Vec<Command>, Estimate)>,
    rollouts: Rollouts,
}

/// One ended turn of a [`Review`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurnReview {
    /// Its number.
    pub turn: u32,
    /// What the player placed.
    pub played: Vec<Command>,
    /// What the bot would have placed.
    pub advised: Vec<Command>,
    /// The prospects before the placements: those of the bot's.
    pub before: Estimate,
    /// The prospects after the player's placements.
    pub after_placing: Estimate,
    /// The prospects after the bees' dice, which are the next turn's `before`.
    pub after_dice: Estimate,
    /// Whether the placements cost more than the estimates' noise.
    pub mistake: bool,
    /// What the dice did, if it is more than the estimates' noise.
    pub luck: Option<Luck>,
}

/// Which way the dice went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Luck {
    /// For the player.
    Good,
    /// Against the player.
    Bad,
}

impl Review {
    /// What a front end should say beside a review.
    pub const CAVEAT: &str = "These are estimates of a bot's play from each position, not \
                              certainties. Nothing within their noise is marked.";

    /// Gets ready to review the turns of `session` that have ended.
    pub fn new(session: &Session) -> Self {
        let replay = Replay::new(session);
        let turn_count = (replay.last_turn() - replay.board().turn()) as usize;
        Self { replay, turn_count, turns: Vec::new(), advice: None, rollouts: Rollouts::default() }
    }

    /// Reviews one more turn, which takes about a tenth of a second. Says whether any are left.
    pub fn advance(&mut self) -> bool {
        if self.turns.len() < self.turn_count {
            let turn = self.review_turn();
            self.turns.push(turn);
        }
        self.turns.len() < self.turn_count
    }

    /// How many turns the finished review has.
    pub fn turn_count(&self) -> usize {
        self.turn_count
    }

    /// The turns reviewed so far.
    pub fn turns(&self) -> &[TurnReview] {
        &self.turns
    }

    /// Up to three mistakes, the costliest first.
    pub fn costliest(&self) -> Vec<&TurnReview> {
        let cost = |turn: &TurnReview| turn.before.score() - turn.after_placing.score();
        let mut mistakes: Vec<_> = self.turns.iter().filter(|turn| turn.mistake).collect();
        mistakes.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        mistakes.truncate(MOST_MARKED);
        mistakes
    }

    /// The game at the start of `turn`, to show or to take up again from there.
    pub fn resume(&self, turn: u32) -> Session {
        let mut replay = self.replay.clone();
        replay.seek_turn(turn);
        replay.resume()
    }

    fn review_turn(&mut self) -> TurnReview {
        let (advised, before) = self.advice.take().unwrap_or_else(|| self.advise());
        let (board, mut played) = (self.replay.board().clone(), Vec::new());
        while let Some(events) = self.replay.forward()
            && self.replay.board().turn() == board.turn()
        {
            played.extend(events.iter().filter_map(|event| match event {
                Event::Placed { ant } => Some(Command::Place(ant.species(), ant.place())),
                _ => None,
            }));
        }
        played.sort_unstable();
        let after_placing = if played == advised { before } else { self.estimate(&board, &played) };
        let advice = self.advise();
        let after_dice = self.advice.insert(advice).1;
        let fell = |from, to| has_fallen(from, to, board.size());
        let luck =
            [(after_placing, after_dice, Luck::Bad), (after_dice, after_placing, Luck::Good)];
        let luck = luck.into_iter().find(|&(from, to, _)| fell(from, to)).map(|(.., luck)| luck);
        let (turn, mistake) = (board.turn(), fell(before, after_placing));
        TurnReview { turn, played, advised, before, after_placing, after_dice, mistake, luck }
    }

    /// A third of a turn's rollouts: one for the search, and one for each estimate.
    fn share(&self) -> u32 {
        (GAME_ROLLOUTS / self.turn_count as u32).clamp(TURN_ROLLOUTS.0, TURN_ROLLOUTS.1) / 3
    }

    fn advise(&mut self) -> (Vec<Command>, Estimate) {
        let board = self.replay.board().clone();
        if board.outcome().is_some() {
            return (Vec::new(), Estimate::certain(&board));
        }
        let mut dice = Dice::new(board.turn().into());
        let advised = Search::with_rollouts(self.share()).plan(&board, &mut dice);
        let estimate = self.estimate(&board, &advised);
        (advised, estimate)
    }

    /// Both estimates of a turn roll the same dice, and not those that the search chose on.
    fn estimate(&mut self, board: &Board, placements: &[Command]) -> Estimate {
        let count = self.share();
        self.rollouts.estimate(board, placements, u64::from(board.turn()) << 32, count)
    }
}

fn has_fallen(from: Estimate, to: Estimate, size: usize) -> bool {
    let notable = [NOTABLE_CHANCE, NOTABLE_QUEENS * size as f64];
    from.means().into_iter().zip(to.means()).zip(notable).any(|((from, to), notable)| {
        let noise = STANDARD_ERRORS * (from.variance() + to.variance()).sqrt();
        from.value() - to.value() > noise.max(notable)
    })
}

impl TurnReview {
    /// A few sentences on the turn: what was placed, what that cost, and what the dice did.
    pub fn comment(&self, level: &Level) -> Vec<String> {
        let change = |from: Estimate, to: Estimate| {
            let queens = format!("from {:.1} to {:.1}", from.queens(), to.queens());
            if (from.chance() - to.chance()).abs() < NOTABLE_CHANCE {
                return format!("the queens that a bot would save went {queens}");
            }
            let [from, to] = [from, to].map(|estimate| percent(estimate.chance()));
            format!("the chance of winning went from {from} to {to}, and the queens saved {queens}")
        };
        let mut told = vec![format!("You placed {}.", placing(&self.played, level))];
        let advised = placing(&self.advised, level);
        told.push(match (self.played == self.advised, self.mistake) {
            (true, _) => "The bot would have done the same.".to_owned(),
            (false, true) => format!("The bot would have placed {advised}."),
            (false, false) => format!("The bot would have placed {advised}, to no clear gain."),
        });
        if self.mistake {
            told.push(format!("A costly choice: {}.", change(self.before, self.after_placing)));
        }
        told.extend(self.luck.map(|luck| {
            let kind = if luck == Luck::Good { "Good" } else { "Bad" };
            format!("{kind} luck: {}.", change(self.after_placing, self.after_dice))
        }));
        told
    }
}
