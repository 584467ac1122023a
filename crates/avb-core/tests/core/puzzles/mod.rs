//! Every puzzle can be solved whatever the dice do, and not by chance or by habit.

mod solver;

use avb_core::bot::{Habit, simulate};
use avb_core::campaign::{Pack, PackLevel};
use avb_core::{Board, Colony, Command, Level, Outcome};
use solver::{Solver, openings};

use crate::support::level;

fn puzzles() -> Vec<Level> {
    Pack::puzzles().levels().iter().map(PackLevel::level).collect()
}

#[test]
fn each_has_a_sure_solution_that_three_openings_in_four_throw_away() {
    assert!(puzzles().len() >= 12);
    for puzzle in puzzles() {
        let (all, mut solver) = (openings(Colony::new(&puzzle, 0).board()), Solver::default());
        let good = all.iter().filter(|(_, colony)| solver.can_end_turn(colony.board()));
        let good: Vec<_> = good.map(|(commands, _)| commands).collect();
        assert!((1..=all.len() / 4).contains(&good.len()), "{}: {good:?}", puzzle.name());
        assert_eq!(puzzle.queens_needed(), puzzle.rows(), "a solution earns three stars");
    }
}

#[test]
fn the_one_habit_bot_wins_only_by_luck() {
    for puzzle in puzzles() {
        assert!(simulate(&puzzle, &mut Habit, 0..100, 30).won() <= 20, "{}", puzzle.name());
    }
}

#[test]
fn the_solver_does_not_count_on_luck() {
    // The bee has three ways, and each thrower covers one.
    let can_win = |food| {
        let keys = "ants = ['thrower']\nstart = ['bee b2']\nwaves = []\nqueens_needed = 3";
        let fork = level(&format!("{keys}\nmap = \"...\\n..@\\n...\"\nfood = {food}"));
        Solver::default().can_win(Colony::new(&fork, 0).board())
    };
    assert_eq!([can_win(4), can_win(6)], [false, true]);
}

#[test]
fn a_level_with_an_empty_hive_is_described_by_the_bees_that_are_out() {
    assert_eq!(avb_core::text::waves(&puzzles()[0]), "2 bees out already");
}
