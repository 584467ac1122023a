//! Tries the queens' powers in the engine, to see what each saves.

use super::Greedy;
use crate::{Board, Body, Command, Place};

const SEEDS: u64 = 3;
const TURNS: u32 = 2;
/// What a point of armor counts as, in queens.
const ARMOR: f32 = 0.02;
/// No more plays of one power are tried than this.
const MOST_TRIED: usize = 8;

impl Greedy {
    /// The plays of a power that do some good around the foremost bees, the best first. Each comes after
    /// the queens that it saves in the next few turns, if nothing else is done.
    pub(in crate::bot) fn rescues(&mut self, board: &Board) -> Vec<(f32, Command)> {
        let without = self.try_out(board, None);
        let plays = candidates(board).into_iter();
        let mut tried =
            Vec::from_iter(plays.map(|play| (self.try_out(board, Some(play)) - without, play)));
        tried.retain(|&(saved, _)| saved > 0.0);
        tried.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        tried
    }

    fn try_out(&mut self, board: &Board, play: Option<Command>) -> f32 {
        let scratch = self.scratch.get_or_insert_with(|| board.fork(0));
        let armor =
            |insects: &mut dyn Iterator<Item = &Body>| insects.map(Body::armor).sum::<u32>() as f32;
        let scores = (0..SEEDS).map(|seed| {
            board.fork_into(scratch, seed);
            for command in play.into_iter().chain((0..TURNS).map(|_| Command::End)) {
                scratch.apply_silently(command).ok();
            }
            let end = scratch.board();
            end.queens_alive() as f32 + ARMOR * (armor(&mut end.ants()) - armor(&mut end.bees()))
        });
        let score = scores.sum::<f32>() / SEEDS as f32;
        let insects = board.ants().count() + board.bees().count();
        self.effort += SEEDS * u64::from(TURNS) * (4 + insects as u64);
        score
    }
}

/// The legal plays that end in or just ahead of the place of one of the foremost bees.
fn candidates(board: &Board) -> Vec<Command> {
    let front = board.bees().map(|bee| bee.place().col()).min().unwrap_or(0);
    let is_foremost = |place: Place| place.col() <= front + 1 && board.count_bees_at(place) > 0;
    let is_at_the_front = |place: Place| {
        let rows = place.row().saturating_sub(1)..=place.row() + 1;
        is_foremost(place)
            || rows.into_iter().any(|row| is_foremost(Place::new(row, place.col() + 1)))
    };
    let mut all = Vec::new();
    for (row, power) in board.powers() {
        if board.powers().take_while(|other| other.0 < row).any(|other| other.1 == power) {
            continue;
        }
        let mut plays = Vec::from_iter(board.plays_of(row, power).filter_map(|play| {
            let Command::Power { place, to, .. } = play else { return None };
            let touched = board.touched_by(power, place).map(Body::armor).sum::<u32>();
            let end = to.unwrap_or(place);
            is_at_the_front(end).then_some((end.col().max(front), u32::MAX - touched, play))
        }));
        plays.sort_unstable();
        all.extend(plays.into_iter().take(MOST_TRIED).map(|(.., play)| play));
    }
    all
}
