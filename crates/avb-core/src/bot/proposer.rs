//! The turns that a search chooses among.

use super::{Greedy, Seat};
use crate::order::sort_by;
use crate::{Board, Command, Dice, Place, SpeciesId};

/// The effort that may go into finding candidates, for each rollout that will judge them.
const EFFORT_PER_ROLLOUT: u64 = 400;
const ROLLOUTS_PER_CANDIDATE: u32 = 60;
const FEWEST_CANDIDATES: u32 = 4;
const MOVES_TRIED: usize = 2;
const FUNNELS_TRIED: usize = 2;
const BEES_WATCHED: usize = 12;
/// So many powers are tried, once a bee has come to this column.
const POWERS_TRIED: usize = 2;
const POWERS_TRIED_FROM: usize = 2;

/// How a turn is made to differ from the greedy bot's own.
#[derive(Clone, Copy, Debug)]
enum Idea {
    Plain,
    /// Buying this card first, whatever it seems to be worth.
    Card(SpeciesId),
    /// Beginning with this command.
    First(Command),
    /// Keeping the power for later.
    Restraint,
    /// Buying nothing.
    Saving,
    /// Doing without the last purchase.
    Thrift,
    /// Other tastes, this far from the tuned ones.
    Variation(f32),
}

/// Gathers distinct turns, one attempt at a time. The first is the greedy bot's own.
#[derive(Clone, Debug)]
pub(super) struct Proposer {
    plans: Vec<Vec<Command>>,
    wanted: usize,
    attempts: usize,
    /// Those still to try, the next one last.
    ideas: Vec<Idea>,
    effort_left: u64,
}

impl Proposer {
    /// For a race of `budget` rollouts.
    pub fn new(budget: u32) -> Self {
        let wanted = (budget / ROLLOUTS_PER_CANDIDATE).max(FEWEST_CANDIDATES) as usize;
        let effort_left = u64::from(budget) * EFFORT_PER_ROLLOUT;
        Self { plans: Vec::new(), wanted, attempts: 0, ideas: Vec::new(), effort_left }
    }

    /// Makes one attempt, and gives the turns once there are enough.
    pub fn tick(
        &mut self,
        board: &Board,
        greedy: &mut Greedy,
        dice: &mut Dice,
    ) -> Option<Vec<Vec<Command>>> {
        let effort = greedy.effort;
        let variation = Idea::Variation(0.5 + self.attempts as f32 / self.wanted as f32);
        let idea = if self.attempts == 0 {
            self.ideas = ideas(board, greedy, dice);
            Idea::Plain
        } else if self.plans.len() * 3 <= self.wanted * 2 {
            self.ideas.pop().unwrap_or(variation)
        } else {
            variation
        };
        let plan = tidied(play(idea, board, greedy, dice), board);
        if !self.plans.contains(&plan) {
            self.plans.push(plan);
        }
        self.attempts += 1;
        self.effort_left = self.effort_left.saturating_sub(greedy.effort - effort);
        let has_tried_enough = self.attempts == 4 * self.wanted || self.effort_left == 0;
        (self.plans.len() == self.wanted || has_tried_enough)
            .then(|| std::mem::take(&mut self.plans))
    }
}

/// In a random order, since a small search has no room for all. Those about powers are tried first.
fn ideas(board: &Board, greedy: &mut Greedy, dice: &mut Dice) -> Vec<Idea> {
    let cards = board.level().ants().iter().filter(|ant| board.can_buy(ant));
    let mut ideas: Vec<_> =
        cards.map(|ant| Idea::Card(ant.id())).chain([Idea::Saving, Idea::Thrift]).collect();
    if board.level().allows_dismissing() {
        // One that is in a better ant's way is dismissed for that card anyway.
        let gains = board.ants().map(|ant| (gain(board, ant.place()), ant.place()));
        let best = gains.max().filter(|&(gain, _)| gain > 0);
        ideas.extend(best.map(|(_, at)| Idea::First(Command::Dismiss(at))));
    }
    let study = greedy.study(board);
    for ant in study.cards().iter().filter(|ant| ant.detours.is_some()) {
        ideas.extend(narrowest(board, ant.id).map(Idea::First));
    }
    let moves = Vec::from_iter(board.moves());
    for _ in 0..moves.len().min(MOVES_TRIED) {
        ideas.push(Idea::First(moves[dice.below(moves.len() as u32) as usize]));
    }
    for last in 1..ideas.len() {
        ideas.swap(last, dice.below(last as u32 + 1) as usize);
    }
    let is_near = board.bees().any(|bee| bee.place().col() <= POWERS_TRIED_FROM);
    if is_near && board.powers().next().is_some() {
        let rescues = greedy.rescues(board).into_iter().take(POWERS_TRIED);
        ideas.extend(rescues.rev().map(|(_, play)| Idea::First(play)).chain([Idea::Restraint]));
    }
    ideas
}

/// The purchases of `card` that leave the foremost bees the fewest ways, if any leave them fewer. The
/// greedy bot sees too little of what a funnel is good for to find these.
fn narrowest(board: &Board, card: SpeciesId) -> impl Iterator<Item = Command> {
    let ways = |board: &Board| -> usize {
        board.bees().take(BEES_WATCHED).map(|bee| board.aims(bee).count()).sum()
    };
    let (mut scratch, before) = (board.fork(0), ways(board));
    let mut tried = Vec::from_iter(board.places().filter_map(|place| {
        let purchase = Command::Place(card, place);
        board.check(purchase).ok()?;
        board.fork_into(&mut scratch, 0);
        scratch.apply_silently(purchase).ok()?;
        Some((ways(scratch.board()), purchase)).filter(|it| it.0 < before)
    }));
    sort_by(&mut tried, Ord::cmp);
    tried.into_iter().take(FUNNELS_TRIED).map(|(_, purchase)| purchase)
}

/// The food that dismissing the ant in `place` brings, and the armor that it costs the bees.
fn gain(board: &Board, place: Place) -> i64 {
    let balance = |board: &Board| {
        i64::from(board.food()) - board.bees().map(|bee| i64::from(bee.armor())).sum::<i64>()
    };
    let mut colony = board.fork(0);
    colony.apply_silently(Command::Dismiss(place)).ok();
    balance(colony.board()) - balance(board)
}

fn play(idea: Idea, board: &Board, greedy: &mut Greedy, dice: &mut Dice) -> Vec<Command> {
    let (mut plan, mut first_card, taste) = (Vec::new(), None, greedy.taste);
    let seat = &mut Seat { colony: &mut board.fork(0), dice, log: Some(&mut plan) };
    match idea {
        Idea::Plain | Idea::Thrift => {}
        Idea::Card(card) => first_card = Some(card),
        Idea::First(command) => _ = seat.follow(command),
        Idea::Restraint => greedy.taste.keeps_power = true,
        Idea::Saving => return Vec::new(),
        Idea::Variation(spread) => greedy.taste = greedy.varied(board, spread, seat.dice()),
    }
    greedy.play_opening_with(first_card, seat);
    greedy.taste = taste;
    if let Idea::Thrift = idea
        && let Some(Command::Place(_, place)) = plan.pop()
    {
        plan.pop_if(|before| *before == Command::Dismiss(place));
    }
    plan
}

/// The commands in a standard order, so that like turns compare equal, unless their order matters.
pub(super) fn tidied(plan: Vec<Command>, board: &Board) -> Vec<Command> {
    let result = |plan: &[Command]| {
        let mut colony = board.fork(0);
        let is_legal = plan.iter().all(|&command| colony.apply_silently(command).is_ok());
        let insects = colony.board().ants().chain(colony.board().bees());
        let insects =
            Vec::from_iter(insects.map(|it| (it.species, it.place, it.armor, it.statuses)));
        (is_legal, colony.board().food(), insects)
    };
    let mut sorted = plan.clone();
    sort_by(&mut sorted, Ord::cmp);
    if result(&sorted) == result(&plan) { sorted } else { plan }
}
