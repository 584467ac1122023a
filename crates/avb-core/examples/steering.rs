//! Measures what steering and the queens' powers are worth to the `search` bot.
//!
//! `cargo run --release --example steering -- --help` lists the options.

use std::error::Error;
use std::ops::Range;

use avb_core::bot::{Bot, Search, Seat, simulate};
use avb_core::{Board, Colony, Command, Dice, Level, LevelSpec, Outcome, Power, Roster};
use clap::Parser;

const ANTS: [&str; 4] = ["citronella", "dairy", "leafcutter", "driver"];
const MAX_TURNS: u32 = 60;

/// Plays levels with and without each ant that steers or moves, and with and without powers.
#[derive(Parser)]
struct Options {
    /// The names of built-in levels.
    #[arg(required = true)]
    levels: Vec<String>,
    /// Measures the powers, and not the ants.
    #[arg(long)]
    powers: bool,
    /// The games on each level, each way.
    #[arg(long, default_value_t = 20)]
    games: u32,
    /// The first seed.
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// The rollouts of `search` in a turn.
    #[arg(long, default_value_t = 200)]
    rollouts: u32,
}

type Checked<T> = Result<T, Box<dyn Error>>;

fn main() -> Checked<()> {
    let Options { levels, powers, games, seed, rollouts } = Options::parse();
    let seeds = u64::from(seed)..u64::from(seed) + u64::from(games);
    let levels = levels.iter().map(|name| Roster::new().level(name));
    let (levels, bot) =
        (levels.collect::<Result<Vec<_>, _>>()?, &mut Search::with_rollouts(rollouts));
    if powers { weigh_powers(&levels, bot, seeds) } else { weigh_ants(&levels, bot, seeds) }
}

fn edited(level: &Level, edit: impl FnOnce(&mut LevelSpec)) -> Checked<Level> {
    let mut spec = level.to_spec();
    edit(&mut spec);
    Ok(spec.build(&Roster::new())?)
}

/// Prints how many more queens a game the bot saves with each ant for sale than without it.
fn weigh_ants(levels: &[Level], bot: &mut Search, seeds: Range<u64>) -> Checked<()> {
    println!("| level | queens | {} |\n|---|---|---|---|---|---|", ANTS.join(" | "));
    for level in levels {
        let mut queens = |level: &Level| {
            let tally = simulate(level, bot, seeds.clone(), MAX_TURNS);
            tally.queens_saved() as f64 / tally.games() as f64
        };
        let (usual, mut row) = (queens(level), String::new());
        for key in ANTS {
            let gain = if level.ants().iter().any(|ant| ant.key() == key) {
                // A hand cannot be empty, but a card can be out of reach.
                let dear =
                    |it: &mut LevelSpec| it.stats.entry(key.into()).or_default().cost = Some(1_000);
                usual - queens(&edited(level, dear)?)
            } else {
                queens(&edited(level, |it| it.ants.get_or_insert_default().push(key.into()))?)
                    - usual
            };
            row += &format!(" {gain:+.1} |");
        }
        println!("| {} | {usual:.1} |{row}", level.slug());
    }
    Ok(())
}

/// Plays without powers until a bee is in column b, and from there with and without them on the same dice.
fn weigh_powers(levels: &[Level], bot: &mut Search, seeds: Range<u64>) -> Checked<()> {
    let (mut pairs, mut idle_wins) = (Vec::new(), [0; 2]);
    for level in levels {
        let powers = Power::ALL.iter().take(level.rows()).map(|power| power.key().into());
        let level = &edited(level, |spec| spec.powers = powers.collect())?;
        for seed in seeds.clone() {
            let is_close = |board: &Board| board.bees().any(|bee| bee.place().col() <= 1);
            let opening = Colony::new(level, seed);
            let close = play(with_power(opening.board(), false)?, seed, bot, is_close);
            if close.outcome().is_none() && is_close(&close) {
                let [with, without] = [with_power(&close, true)?, close];
                pairs.push([with, without].map(|it| is_won(&play(it, !seed, bot, |_| false))));
            }
            // With no food to buy an ant, the bot has nothing but its power.
            for (wins, has_power) in idle_wins.iter_mut().zip([true, false]) {
                let board = with_power(Colony::new(&priceless(level)?, seed).board(), has_power)?;
                *wins += u32::from(is_won(&play(board, seed, bot, |_| false)));
            }
        }
    }
    let count =
        |outcomes: &[[bool; 2]]| pairs.iter().filter(|it| outcomes.contains(it)).count() as f64;
    let (gained, lost, both) =
        (count(&[[true, false]]), count(&[[false, true]]), count(&[[true; 2]]));
    let games = pairs.len() as f64;
    let margin = 1.96 * (gained + lost - (gained - lost).powi(2) / games).sqrt();
    let [with, without, margin] = [both + gained, both + lost, margin].map(|it| 100.0 * it / games);
    println!(
        "A bee reached column b in {games} games. With powers {with:.0}% were won, and without {without:.0}%."
    );
    println!("The gain is {:+.1} ± {margin:.1} points.", with - without);
    println!(
        "Buying nothing won {} games with powers, and {} without.",
        idle_wins[0], idle_wins[1]
    );
    Ok(())
}

fn priceless(level: &Level) -> Checked<Level> {
    edited(level, |spec| spec.stats.values_mut().for_each(|it| it.cost = it.cost.and(Some(1_000))))
}

fn with_power(board: &Board, is_left: bool) -> Checked<Board> {
    let mut position = board.to_position();
    position.power_used = !is_left;
    Ok(position.to_board(board.level())?)
}

fn play(
    board: Board,
    seed: u64,
    bot: &mut Search,
    is_far_enough: impl Fn(&Board) -> bool,
) -> Board {
    let mut colony = board.fork(seed);
    let is_going = |board: &Board| board.outcome().is_none() && board.turn() <= MAX_TURNS;
    while is_going(colony.board()) && !is_far_enough(colony.board()) {
        // With new dice in each turn, two games think alike for as long as their boards are alike.
        let mut dice = Dice::new(seed ^ u64::from(colony.board().turn()) << 32);
        bot.play(&mut Seat::new(&mut colony, &mut dice));
        colony.apply_silently(Command::End).ok();
    }
    colony.board().clone()
}

fn is_won(board: &Board) -> bool {
    board.outcome() == Some(Outcome::Won)
}
