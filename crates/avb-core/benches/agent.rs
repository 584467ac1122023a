//! What an agent's step costs on each campaign level, against `standard`, and what the threat map does:
//! `cargo bench -p avb-core --bench agent`.

mod timing;

use std::hint::black_box;
use std::time::Instant;

use avb_core::bot::{Bot, Greedy, Seat};
use avb_core::campaign::Pack;
use avb_core::{Board, Colony, Command, Dice, Level, agent};
use timing::percentiles;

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

/// The time of the threat map of `board`, in trial turns of it.
fn threat_cost(board: &Board) -> f64 {
    const TRIALS: u32 = 40;
    let (mut scratch, start) = (board.fork(0), Instant::now());
    for seed in 0..TRIALS {
        board.fork_into(&mut scratch, seed.into());
        black_box(scratch.apply(Command::End).ok());
    }
    let (trial, start) = (start.elapsed() / TRIALS, Instant::now());
    black_box(board.threat());
    start.elapsed().div_duration_f64(trial)
}

/// Over the positions with a bee in which the greedy bot ends its turns of the campaign.
fn print_threat_costs() {
    let mut costs = Vec::new();
    for level in Pack::campaign().levels().iter().map(|it| it.level()) {
        let (mut bot, mut dice) = (Greedy::default(), Dice::new(0));
        for mut colony in (0..10).map(|seed| Colony::new(&level, seed)) {
            while colony.board().outcome().is_none() && colony.board().turn() < 60 {
                bot.play(&mut Seat::new(&mut colony, &mut dice));
                costs.extend(colony.board().bees().next().map(|_| threat_cost(colony.board())));
                colony.apply_silently(Command::End).expect("the game goes on");
            }
        }
    }
    let [median, high] = percentiles(costs.iter().copied(), [50, 90]);
    let dear =
        100.0 * costs.iter().filter(|&&cost| cost > 300.0).count() as f64 / costs.len() as f64;
    println!(
        "A threat map takes as long as {median:.1} trial turns, and nine in ten under {high:.0}."
    );
    println!("{dear:.1}% of {} take as long as 300 or more.", costs.len());
}

fn main() {
    print_threat_costs();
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
