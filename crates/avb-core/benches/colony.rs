//! The speed of Ants versus Bees: `cargo bench -p avb-core --bench colony`.

mod timing;

use std::hint::black_box;

use avb_core::bot::{Baseline, Bot, Greedy, Hint, Seat, simulate};
use avb_core::{Colony, Command, Dice, Level, Place, Roster, agent};
use timing::report;

fn level(toml: &str) -> Level {
    Level::from_toml(toml, &Roster::new()).unwrap()
}

/// A game of `level` after some turns of greedy play.
fn after(level: &Level, turns: u32) -> Colony {
    let mut colony = Colony::new(level, 1);
    for _ in 0..turns {
        Greedy::default().play(&mut Seat::new(&mut colony, &mut Dice::new(1)));
        colony.apply_silently(Command::End).unwrap();
    }
    colony
}

fn games() {
    let bots: [(_, _, &mut dyn Bot); 2] = [
        ("baseline on classic", Level::classic(), &mut Baseline::default()),
        ("greedy on standard", Level::standard(), &mut Greedy::default()),
    ];
    for (name, level, bot) in bots {
        report(&format!("1,000 games of {name}"), || simulate(&level, bot, 0..1_000, 1_000));
    }
}

fn copies() {
    let (source, mut copy) = (after(&Level::standard(), 6), after(&Level::standard(), 1));
    report("clone_from", || copy.clone_from(black_box(&source)));
}

fn masks() {
    let colony = after(&Level::standard(), 6);
    let mut mask = agent::mask(colony.board());
    report("mask_into", || agent::mask_into(colony.board(), &mut mask));
}

/// Rebuilds three walls of skunks each turn, so that every sting poisons a crowd.
struct SkunkWalls;

impl Bot for SkunkWalls {
    fn play(&mut self, seat: &mut Seat) {
        let skunk = seat.board().level().ants()[0].id();
        for (row, col) in (0..26).flat_map(|row| [22, 14, 6].map(|col| (row, col))) {
            seat.place(skunk, Place::new(row, col)).ok();
        }
    }
}

/// Ten times the bees, in larger waves or in more of them, on the largest board.
fn crowds() {
    for (wave, waves) in [(100, 40), (1_000, 40), (100, 400)] {
        let level = level(&format!(
            "size = 26\nfood = 1000000\nants = ['skunk']\nswarm = {{ bee = 3, killer = 1 }}\n\
             wave = [{wave}, {wave}]\nbees = {}",
            wave * waves
        ));
        let name = format!("{waves} waves of {wave}");
        report(&name, || simulate(&level, &mut SkunkWalls, 0..3, 1_000));
    }
}

fn hints() {
    let largest = Level::hard().with_size(26).unwrap().with_bees(1_000_000).unwrap();
    let swamped = level("size = 26\nfood = 1000000\nbees = 1000000\nwave = [1000, 1000]");
    for (name, colony) in [
        ("standard", after(&Level::standard(), 3)),
        ("the old tree", after(&Roster::new().level("the-old-tree").unwrap(), 3)),
        ("26 by 26", after(&largest, 8)),
        ("26 by 26 with 20,000 bees", after(&swamped, 20)),
    ] {
        report(&format!("a hint on {name}"), || Hint::new(colony.board()));
    }
}

fn main() {
    games();
    copies();
    masks();
    crowds();
    hints();
}
