//! The turns that a search chooses among.

use super::greedy::Taste;
use super::{Greedy, Seat};
use crate::{Board, Command, Dice, Place, SpeciesId};

/// How a turn is made to differ from the greedy bot's own.
#[derive(Clone, Copy, Debug)]
enum Idea {
    Plain,
    /// Buying this card first, whatever it seems to be worth.
    Card(SpeciesId),
    /// Dismissing this ant first.
    Dismissal(Place),
    /// Buying nothing.
    Saving,
    /// Other tastes, this far from the tuned ones.
    Variation(f32),
}

/// Gathers distinct turns, one attempt at a time. The first is the greedy bot's own.
#[derive(Clone, Debug)]
pub(super) struct Proposer {
    pub plans: Vec<Vec<Command>>,
    wanted: usize,
    attempts: usize,
    /// Those still to try, the next one last.
    ideas: Vec<Idea>,
    effort_left: u64,
}

impl Proposer {
    pub fn new(wanted: usize, effort: u64) -> Self {
        Self { plans: Vec::new(), wanted, attempts: 0, ideas: Vec::new(), effort_left: effort }
    }

    pub fn is_done(&self) -> bool {
        let has_tried_enough = self.attempts == 4 * self.wanted || self.effort_left == 0;
        self.plans.len() == self.wanted || has_tried_enough && !self.plans.is_empty()
    }

    /// Makes one attempt, and leaves `greedy` with the tuned taste.
    pub fn propose(&mut self, board: &Board, greedy: &mut Greedy, dice: &mut Dice) {
        let effort = greedy.effort();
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
        self.effort_left = self.effort_left.saturating_sub(greedy.effort() - effort);
    }
}

/// In a random order, since a small search has no room for all.
fn ideas(board: &Board, greedy: &mut Greedy, dice: &mut Dice) -> Vec<Idea> {
    let cards = board.level().ants().iter().filter(|ant| board.can_buy(ant));
    let mut ideas: Vec<_> = cards.map(|ant| Idea::Card(ant.id())).chain([Idea::Saving]).collect();
    if board.level().allows_dismissing() {
        // One that is in a better ant's way is dismissed for that card anyway.
        let pays = board.ants().map(|ant| (greedy.pay(board, ant.place()), ant.place()));
        ideas.extend(pays.max().filter(|&(food, _)| food > 0).map(|(_, at)| Idea::Dismissal(at)));
    }
    for last in 1..ideas.len() {
        ideas.swap(last, dice.below(last as u32 + 1) as usize);
    }
    ideas
}

fn play(idea: Idea, board: &Board, greedy: &mut Greedy, dice: &mut Dice) -> Vec<Command> {
    let (mut plan, mut first_card) = (Vec::new(), None);
    let seat = &mut Seat { colony: &mut board.fork(0), dice, log: Some(&mut plan) };
    match idea {
        Idea::Plain => {}
        Idea::Card(card) => first_card = Some(card),
        Idea::Dismissal(place) => drop(seat.dismiss(place)),
        Idea::Saving => return Vec::new(),
        Idea::Variation(spread) => greedy.taste = greedy.varied(board, spread, seat.dice()),
    }
    greedy.play_opening_with(first_card, seat);
    greedy.taste = Taste::default();
    plan
}

/// The commands in a standard order, so that like turns compare equal, unless their order matters.
pub(super) fn tidied(plan: Vec<Command>, board: &Board) -> Vec<Command> {
    let result = |plan: &[Command]| {
        let mut colony = board.fork(0);
        let is_legal = plan.iter().all(|&command| colony.apply_silently(command).is_ok());
        let insects = colony.board().ants().chain(colony.board().bees());
        let insects: Vec<_> = insects.map(|it| (it.species(), it.place(), it.armor())).collect();
        (is_legal, colony.board().food(), insects)
    };
    let mut sorted = plan.clone();
    sorted.sort_unstable();
    if result(&sorted) == result(&plan) { sorted } else { plan }
}
