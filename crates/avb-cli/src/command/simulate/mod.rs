//! `avb simulate`: a bot plays many games of a level, or many expeditions.

mod expeditions;
mod level;

use avb_core::Roster;
use avb_core::bot::{self, Bot};
use avb_core::text::with_commas;

use crate::args::Simulate;
use crate::error::Result;
use crate::line::style::{STRONG, paint};
use crate::statistics::Interval;

/// How some games ended, as `--json` writes it.
#[derive(Default, serde::Serialize)]
struct Counts {
    games: u64,
    won: u64,
    queens_lost: u64,
    starved: u64,
    unfinished: u64,
    perfect: u64,
    queens_saved: u64,
    turns: u64,
    seconds: f64,
}

pub fn run(args: &Simulate, roster: &Roster) -> Result {
    let play = if args.expedition { expeditions::run } else { level::run };
    super::threads(args.threads)?.install(|| play(args, roster))
}

fn new_bot(args: &Simulate) -> Box<dyn Bot + Send> {
    bot::named(&args.bot).expect("the argument parser knows the names")
}

/// Each row's count, with its share of `total`. `heading` stands over the counts.
fn table<N: AsRef<str>>(
    heading: &str,
    rows: impl IntoIterator<Item = (N, u64)>,
    total: u64,
) -> String {
    let rows = rows.into_iter().map(|(name, count)| {
        let Interval { mean, low, high } = Interval::of_share(count, total);
        let [share, low, high] = [mean, low, high].map(|share| share * 100.0);
        let (name, count) = (name.as_ref(), with_commas(count));
        let width = 26_usize.saturating_sub(name.len());
        format!("{name} {count:>width$} {share:>6.1}%   {low:.1}% to {high:.1}%\n")
    });
    let heading = paint(STRONG, format!("{heading:>27}   share   95% interval"));
    format!("\n{heading}\n{}", String::from_iter(rows))
}
