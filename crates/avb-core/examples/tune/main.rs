//! Tunes the `greedy` bot: finds better weights for one of its tables, or shows what some would cost.
//!
//! ```sh
//! cargo run --release --example tune -- maps                  # takes some minutes
//! cargo run --release --example tune -- maps --try price=0    # is that weight needed?
//! ```
//!
//! It prints the weights, to be copied into that table's column of `src/bot/greedy/weights.rs`. Do
//! so only if the gain is more than its margin, and then take the figures of `docs/figures.md` again.

mod evolution;
mod jury;
mod levels;

use avb_core::bot::Weights;
use avb_core::{Level, Roster, campaign};
use clap::{CommandFactory, Parser, ValueEnum, error::ErrorKind};

use jury::Jury;

/// The last comparison has seeds of its own, which neither the search nor a published figure uses.
const FIRST_UNSEEN_SEED: u64 = 1 << 42;

/// Finds better weights for the greedy bot.
#[derive(Parser)]
struct Options {
    /// The table to tune.
    table: Table,
    /// Tunes nothing, and judges the table with this weight changed.
    #[arg(long = "try", value_name = "NAME=VALUE", value_parser = change)]
    changes: Vec<(String, f32)>,
    /// The rounds of the search.
    #[arg(long, default_value_t = 60)]
    rounds: u32,
    /// The games that judge each set of weights in a round. The last comparison has 20 times as many.
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    /// For a meadow with one kind of fighter.
    OneFighter,
    /// For a meadow with several.
    SeveralFighters,
    /// For any level with a map, scripted waves, or ants that act at a distance.
    Maps,
}

impl Table {
    /// Those that it is tuned on. One that is listed more often counts for more.
    fn levels(self) -> Vec<Level> {
        let roster = Roster::new();
        match self {
            Self::OneFighter => {
                let tough = Level::from_toml("[stats.bee]\narmor = 3", &roster).unwrap();
                let one_trick = roster.level("one-trick").unwrap();
                [vec![Level::classic(); 4], vec![tough; 8], vec![one_trick; 2]].concat()
            }
            Self::SeveralFighters => {
                let hard = vec![Level::hard(), Level::hard().with_size(7).unwrap()];
                let first = campaign::levels().into_iter().filter(|level| level.ants().len() > 2);
                [vec![Level::standard(); 4], hard, first.collect()].concat()
            }
            Self::Maps => levels::random(0..150),
        }
    }
}

fn change(text: &str) -> Result<(String, f32), String> {
    let (name, value) = text.split_once('=').ok_or("it needs an equals sign, as in price=0")?;
    let value = value.parse().ok().filter(|value: &f32| value.is_finite() && *value >= 0.0);
    Ok((name.into(), value.ok_or("a weight is a number from 0 up")?))
}

fn changed(mut weights: Weights, changes: &[(String, f32)]) -> Result<Weights, String> {
    for (name, value) in changes {
        let found = weights.each_mut().find(|(own, _)| own == name);
        *found.ok_or(format!("weights.rs has no weight called '{name}'"))?.1 = *value;
    }
    Ok(weights)
}

fn main() {
    let Options { table, changes, rounds, games } = Options::parse();
    let levels = table.levels();
    let present = Weights::for_level(&levels[0]);
    let (jury, games) = (&mut Jury::new(levels), u64::from(games));
    let other = if changes.is_empty() {
        let mut found = evolution::search(present, jury, rounds, games);
        found.each_mut().for_each(|(name, weight)| println!("{name}: {weight:.3}"));
        found
    } else {
        changed(present, &changes)
            .unwrap_or_else(|cause| Options::command().error(ErrorKind::InvalidValue, cause).exit())
    };
    let gain = jury.compare(other, present, FIRST_UNSEEN_SEED, 20 * games);
    println!("The gain is {:+.3} ± {:.3} points a game, of 3.", gain.mean, gain.margin);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_tells_a_bad_weight_from_a_good_one_and_mends_it() {
        let level = Level::classic();
        let (tuned, jury) = (Weights::for_level(&level), &mut Jury::new(vec![level]));
        let spoilt = changed(tuned, &[("income".into(), 2.0)]).unwrap();
        assert_eq!(jury.compare(tuned, tuned, 0, 50).mean, 0.0);
        let loss = jury.compare(spoilt, tuned, 0, 200);
        assert!(loss.mean < -loss.margin, "{loss:?}");
        let mended = evolution::search(spoilt, jury, 8, 10);
        let gain = jury.compare(mended, spoilt, 0, 200);
        assert!(gain.mean > gain.margin, "{gain:?}");
    }
}
