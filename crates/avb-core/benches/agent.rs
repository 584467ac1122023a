//! What an agent's step costs on each campaign level, against `standard`:
//! `cargo bench -p avb-core --bench agent`.

use std::hint::black_box;
use std::time::Instant;

use avb_core::campaign::Pack;
use avb_core::{Dice, Level, agent};

const STEPS: u32 = 3_000;
/// Short rounds, taken in turn, so that a machine whose speed drifts slows both alike.
const ROUNDS: u64 = 7;

/// The nanoseconds of a step with an observation and a mask, by an agent that acts at random.
fn step_time(level: &Level, seed: u64) -> f64 {
    let (mut environment, mut dice) = (agent::Environment::new(level, 200), Dice::new(seed));
    let (mut observation, mut mask) =
        (agent::observe(environment.board()), agent::mask(environment.board()));
    let start = Instant::now();
    for _ in 0..STEPS {
        agent::observe_into(environment.board(), black_box(&mut observation));
        agent::mask_into(environment.board(), &mut mask);
        let mut legal = (0..mask.len()).filter(|&action| mask[action]);
        let drawn = dice.below(legal.clone().count() as u32) as usize;
        let step = environment.step(legal.nth(drawn).unwrap_or(0)).expect("it is not masked");
        if step.terminated || step.truncated {
            environment.reset(dice.next_seed());
        }
    }
    start.elapsed().as_nanos() as f64 / f64::from(STEPS)
}

fn main() {
    let standard = Level::standard();
    let packs = Pack::built_in();
    let mut rows = Vec::new();
    for level in packs.iter().flat_map(|pack| pack.levels()).map(|it| it.level()) {
        let round = |seed| {
            let own = step_time(&level, seed);
            (own / step_time(&standard, seed), own)
        };
        let mut rounds = Vec::from_iter((0..ROUNDS).map(round));
        rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
        rows.push((rounds[rounds.len() / 2], level.slug()));
    }
    rows.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
    for ((ratio, nanoseconds), name) in rows {
        println!("{name}: {nanoseconds:.0} ns a step, {ratio:.1} times standard's");
    }
}
