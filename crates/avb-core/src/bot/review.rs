//! A game gone over turn by turn, to tell bad luck from bad play.

use super::proposer::tidied;
use super::reason::reason;
use super::rollout::{Rollouts, Sampling};
use super::thinking::Advising;
use super::{Estimate, Hint};
use crate::order::sort_by;
use crate::text::{Tense, deeds, percent};
use crate::{Board, Command, Event, Level, Replay, Session};

/// Rollouts for the whole game, of which each turn gets its share, within the limits.
const GAME_ROLLOUTS: u32 = 39_000;
const TURN_ROLLOUTS: (u32, u32) = (150, 2_100);
/// A change counts if it is this many standard errors, and also large enough to care about: this
/// much of the chance of winning, or this share of the queens.
const STANDARD_ERRORS: f64 = 3.0;
const NOTABLE_CHANCE: f64 = 0.1;
const NOTABLE_QUEENS: f64 = 0.1;
const MOST_MARKED: usize = 3;
const PARTIAL_CAVEAT: &str = "A bot could not play this game to its end. A partial estimate is \
                              only its chance of lasting as far as it looked, not of winning.";

/// The review of a game. It is made a turn at a time, or in smaller steps, so that a front end can
/// show progress.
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
    /// The rollouts for each of a turn's three parts: the search, and both estimates.
    share: u32,
    task: Task,
    /// The turn that waits for the next one's advice, which is its `after_dice`.
    open: Option<TurnReview>,
    rollouts: Rollouts,
}

#[derive(Clone, Debug)]
enum Task {
    /// The bot's turn, at the replay's cursor.
    Advising(Advising),
    /// The player's turn on this board, where the bot would have followed this hint.
    Judging(Board, Hint, Sampling),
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
    /// The main reason for what it would have done otherwise than the player, in one sentence.
    /// Empty if it would have done the same.
    pub reason: String,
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
        let (least, most) = TURN_ROLLOUTS;
        let share = (GAME_ROLLOUTS / turn_count.max(1) as u32).clamp(least, most) / 3;
        let task = Task::Advising(Advising::new(replay.board(), share, share));
        let (turns, rollouts) = (Vec::new(), Rollouts::default());
        Self { replay, turn_count, turns, share, task, open: None, rollouts }
    }

    /// Reviews one more turn, which takes about a tenth of a second. Says whether any are left.
    pub fn advance(&mut self) -> bool {
        let reviewed = self.turns.len();
        while self.step() && self.turns.len() == reviewed {}
        self.turns.len() < self.turn_count
    }

    /// Works for a few milliseconds, which may not finish a turn. Says whether any work is left.
    pub fn step(&mut self) -> bool {
        if self.turns.len() < self.turn_count {
            self.work();
        }
        self.turns.len() < self.turn_count
    }

    /// Whether any estimate so far is [partial](Estimate::is_partial).
    pub fn is_partial(&self) -> bool {
        let estimates = |turn: &TurnReview| [turn.before, turn.after_placing, turn.after_dice];
        self.turns.iter().flat_map(estimates).any(|estimate| estimate.is_partial())
    }

    /// What a front end should say beside this review: the [`CAVEAT`](Self::CAVEAT), or what a
    /// partial estimate means if it has any.
    pub fn caveat(&self) -> &'static str {
        if self.is_partial() { PARTIAL_CAVEAT } else { Self::CAVEAT }
    }

    /// How many turns the finished review has.
    pub fn turn_count(&self) -> usize {
        self.turn_count
    }

    /// The turns reviewed so far.
    pub fn turns(&self) -> &[TurnReview] {
        &self.turns
    }

    /// The queens that a bot would save from the start of each reviewed turn, and then from the end
    /// of the last: the game's score as a line to chart. A loss counts 0.
    #[doc(hidden)]
    pub fn queens(&self) -> Vec<f64> {
        let last = self.turns.last().map(|turn| turn.after_dice);
        self.turns.iter().map(|turn| turn.before).chain(last).map(|it| it.queens()).collect()
    }

    /// Up to three mistakes, the costliest first.
    pub fn costliest(&self) -> Vec<&TurnReview> {
        let cost = |turn: &TurnReview| turn.before.score() - turn.after_placing.score();
        let mut mistakes: Vec<_> = self.turns.iter().filter(|turn| turn.mistake).collect();
        sort_by(&mut mistakes, |a, b| cost(b).total_cmp(&cost(a)));
        mistakes.truncate(MOST_MARKED);
        mistakes
    }

    /// The game at the start of `turn`, to show or to take up again from there.
    pub fn resume(&self, turn: u32) -> Session {
        let mut replay = self.replay.clone();
        replay.seek_turn(turn);
        replay.resume()
    }

    fn work(&mut self) {
        match &mut self.task {
            Task::Advising(advising) => {
                if let Some(hint) = self.rollouts.step(|rollouts| advising.tick(rollouts)) {
                    self.close_turn(hint.estimate);
                    self.read_turn(hint);
                }
            }
            Task::Judging(board, hint, sampling) => {
                if let Some(after) = self.rollouts.step(|rollouts| sampling.tick(board, rollouts)) {
                    let turn = TurnReview::new(board, hint, sampling.plan.clone(), after);
                    let study = self.rollouts.policy.study(board);
                    let reason = reason(&turn.advised, &turn.played, board, &study);
                    self.open_turn(TurnReview { reason, ..turn });
                }
            }
        }
    }

    /// Moves the replay past the turn for which the bot gave `hint`.
    fn read_turn(&mut self, hint: Hint) {
        let (board, mut played) = (self.replay.board().clone(), Vec::new());
        while let Some(events) = self.replay.forward()
            && self.replay.board().turn() == board.turn()
        {
            played.extend(events.iter().filter_map(|event| match event {
                Event::Placed { ant } => Some(Command::Place(ant.species(), ant.place())),
                Event::Dismissed { ant } => Some(Command::Dismiss(ant.place())),
                Event::Marched { ant, from } => Some(Command::Move(*from, ant.place())),
                &Event::PowerPlayed { row, place, to, .. } => {
                    Some(Command::Power { row, place, to })
                }
                _ => None,
            }));
        }
        let played = tidied(played, &board);
        if played == hint.placements {
            self.open_turn(TurnReview::new(&board, &hint, played, hint.estimate));
        } else {
            let sampling = Sampling::new(played, &board, self.share, &self.rollouts);
            self.task = Task::Judging(board, hint, sampling);
        }
    }

    fn open_turn(&mut self, turn: TurnReview) {
        self.open = Some(turn);
        self.task = Task::Advising(Advising::new(self.replay.board(), self.share, self.share));
    }

    fn close_turn(&mut self, after_dice: Estimate) {
        let Some(turn) = self.open.take() else { return };
        let fell = |from, to| has_fallen(from, to, self.replay.board().level().queens());
        let bad = fell(turn.after_placing, after_dice).then_some(Luck::Bad);
        let good = fell(after_dice, turn.after_placing).then_some(Luck::Good);
        self.turns.push(TurnReview { after_dice, luck: bad.or(good), ..turn });
    }
}

fn has_fallen(from: Estimate, to: Estimate, queens: usize) -> bool {
    let notable = [NOTABLE_CHANCE, NOTABLE_QUEENS * queens as f64];
    from.means().into_iter().zip(to.means()).zip(notable).any(|((from, to), notable)| {
        let noise = STANDARD_ERRORS * (from.variance() + to.variance()).sqrt();
        from.value() - to.value() > noise.max(notable)
    })
}

impl TurnReview {
    /// A turn whose dice are still to be judged.
    fn new(board: &Board, hint: &Hint, played: Vec<Command>, after_placing: Estimate) -> Self {
        Self {
            turn: board.turn(),
            played,
            advised: hint.placements.clone(),
            reason: String::new(),
            before: hint.estimate,
            after_placing,
            after_dice: after_placing,
            mistake: has_fallen(hint.estimate, after_placing, board.level().queens()),
            luck: None,
        }
    }

    /// A few sentences on the turn: what was placed, what that cost, and what the dice did.
    pub fn comment(&self, level: &Level) -> Vec<String> {
        let placed = format!("You {}.", deeds(&self.played, level, Tense::DONE));
        let advice = self.advice(&deeds(&self.advised, level, Tense::DONE));
        [placed].into_iter().chain(advice).chain(self.changes()).collect()
    }

    /// The [`comment`](Self::comment) without its lists of places, for a screen that shows them.
    #[doc(hidden)]
    pub fn verdict(&self) -> Vec<String> {
        self.advice("played otherwise").into_iter().chain(self.changes()).collect()
    }

    fn advice(&self, instead: &str) -> Vec<String> {
        match (self.played == self.advised, self.mistake) {
            (true, _) => vec!["The bot would have done the same.".to_owned()],
            (false, true) => vec![format!("The bot would have {instead}."), self.reason.clone()],
            (false, false) => vec![format!("The bot would have {instead}, to no clear gain.")],
        }
    }

    fn changes(&self) -> Vec<String> {
        let change = |from: Estimate, to: Estimate| {
            let queens = format!("from {:.1} to {:.1}", from.queens(), to.queens());
            if (from.chance() - to.chance()).abs() < NOTABLE_CHANCE {
                return format!("the queens that a bot would save went {queens}");
            }
            let aim = if from.is_partial() || to.is_partial() { "lasting" } else { "winning" };
            let [from, to] = [from, to].map(|estimate| percent(estimate.chance()));
            format!("the chance of {aim} went from {from} to {to}, and the queens saved {queens}")
        };
        let mut told = Vec::new();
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
