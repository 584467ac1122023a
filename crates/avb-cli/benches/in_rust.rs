//! The work that `python.py` times, done by the core alone. It prints a sum, to show that it was the same.
//!
//! `in_rust LEVEL steps GAMES FILE` plays the actions in a file, and `in_rust LEVEL rollouts COUNT TIMES`
//! lets `random` play on from the opening.

use std::error::Error;
use std::hint::black_box;

use avb_core::agent::{self, Environment};
use avb_core::bot::{Bot, Random, Seat};
use avb_core::{Colony, Command, Dice, Level, Roster};

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(std::env::args().skip(1));
    let [level, work, count, last] = &words[..] else { return Err("python.py runs this".into()) };
    let (level, count) = (Roster::new().level(level)?, count.parse()?);
    let sum = match work.as_str() {
        "steps" => steps(&level, count, &std::fs::read(last)?),
        _ => (0..last.parse()?).map(|seed| rollouts(&level, count, seed)).sum(),
    };
    println!("{sum}");
    Ok(())
}

/// Gives how many episodes ended. Each action is two bytes.
fn steps(level: &Level, games: u64, actions: &[u8]) -> u64 {
    let mut games = Vec::from_iter((0..games).map(|seed| {
        let mut game = Environment::new(level, 1_000);
        game.reset(seed);
        (game, Dice::new(seed), false)
    }));
    let (mut observations, mut masks): (Vec<_>, Vec<_>) = games
        .iter()
        .map(|(game, ..)| (agent::observe(game.board()), agent::mask(game.board())))
        .unzip();
    let mut episodes = 0;
    for (index, &action) in (0..games.len()).cycle().zip(actions.as_chunks().0) {
        let (game, seeds, has_ended) = &mut games[index];
        if std::mem::take(has_ended) {
            game.reset(seeds.next_seed());
        } else {
            let step = game.step(u16::from_ne_bytes(action).into()).expect("it was not masked");
            *has_ended = step.terminated || step.truncated;
            episodes += u64::from(*has_ended);
        }
        agent::observe_into(game.board(), black_box(&mut observations[index]));
        agent::mask_into(game.board(), black_box(&mut masks[index]));
    }
    episodes
}

/// Gives how many turns were played.
fn rollouts(level: &Level, count: u64, seed: u64) -> u64 {
    let (opening, mut seeds) = (Colony::new(level, 0), Dice::new(seed));
    let mut colony = opening.clone();
    let rollout = |_| {
        let seed = seeds.next_seed();
        let mut dice = Dice::new(seed);
        opening.board().fork_into(&mut colony, seed);
        while colony.board().outcome().is_none() && colony.board().turn() <= 1_000 {
            Random.play(&mut Seat::new(&mut colony, &mut dice));
            colony.apply_silently(Command::End).ok();
        }
        u64::from(colony.board().turn() - 1)
    };
    (0..count).map(rollout).sum()
}
