//! The arena's results, for a person, a program and a spreadsheet.

use std::io::Write;

use avb_core::text::{counted, printable, with_commas};
use serde_json::{Value, json};

use super::Standing;
use crate::line::style::{BAD, GOOD, STRONG, paint};
use crate::statistics::Interval;

/// With fewer games, two bots may tie or differ in every one by chance, and the interval is too narrow.
const FEWEST_TO_JUDGE: u64 = 20;

pub struct Results {
    pub standings: Vec<Standing>,
    pub first_seed: u64,
    /// How many there are to save.
    pub queens: usize,
}

impl Results {
    pub fn text(&self) -> String {
        let head = |first: &str| {
            let head = format!(
                "{first:5}{:>7}  {:<20}{:>6}  95% interval",
                "won", "95% interval", "queens"
            );
            paint(STRONG, head)
        };
        let mut lines =
            Vec::from_iter(self.numbered().map(|(n, bot)| format!("{n}: {}", bot.name)));
        lines.push(format!("\n{}    {}", head("bot"), paint(STRONG, "forfeits")));
        for (number, bot) in self.numbered() {
            let numbers =
                columns(bot.games(), bot.wins(), bot.queens(self.queens), |value, digits| {
                    format!("{value:.digits$}")
                });
            let forfeits = with_commas(bot.count(|score| score.forfeit.is_some()));
            lines.push(format!("{number:<5}{numbers}{forfeits:>8}"));
        }
        lines.extend((self.standings.len() > 1).then(|| format!("\n{}", head("lead"))));
        for ((a, first), (b, second)) in self.pairs() {
            let (wins, queens) = first.lead_over(second, self.queens);
            let verdict = match (queens.low > 0.0, queens.high < 0.0) {
                _ if first.games() < FEWEST_TO_JUDGE => "too few games".to_owned(),
                (true, _) => paint(GOOD, format!("{a} is better")),
                (_, true) => paint(GOOD, format!("{b} is better")),
                _ => "too close to tell".to_owned(),
            };
            let numbers =
                columns(first.games(), wins, queens, |value, digits| format!("{value:+.digits$}"));
            lines.push(format!("{:<5}{numbers}{verdict}", format!("{a}-{b}")));
        }
        lines.push("\nQueens are those saved a game, where a game not won counts 0.".to_owned());
        lines.extend(self.numbered().flat_map(|(number, bot)| self.forfeits(number, bot)));
        lines.join("\n")
    }

    pub fn json(&self) -> Value {
        let bots = self.standings.iter().map(|bot| {
            let ended = |word| bot.count(|score| score.word() == word);
            let reasons = bot.forfeits.keys().map(|&cause| {
                (cause.to_string(), bot.count(|score| score.forfeit == Some(cause)).into())
            });
            json!({
                "name": bot.name, "games": bot.games(), "won": ended("won"),
                "queens_lost": ended("queens_lost"), "starved": ended("starved"),
                "unfinished": ended("unfinished"), "forfeits": ended("forfeit"),
                "perfect": bot.count(|score| score.queens as usize == self.queens),
                "queens_saved": bot.scores.iter().map(|score| u64::from(score.queens)).sum::<u64>(),
                "turns": bot.scores.iter().map(|score| u64::from(score.turns)).sum::<u64>(),
                "seconds": bot.time.as_secs_f64(), "reasons": serde_json::Map::from_iter(reasons),
                "wins": bot.wins(), "queens": bot.queens(self.queens),
            })
        });
        let pairs = self.pairs().map(|((a, first), (b, second))| {
            let (wins, queens) = first.lead_over(second, self.queens);
            json!({"bots": [a - 1, b - 1], "wins": wins, "queens": queens})
        });
        let (bots, pairs) = (Value::from_iter(bots), Value::from_iter(pairs));
        json!({"bots": bots, "pairs": pairs, "seed": self.first_seed.to_string()})
    }

    pub fn write_csv(&self, to: impl Write) -> csv::Result<()> {
        let mut csv =
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(to);
        csv.write_record(["bot", "seed", "outcome", "queens", "turns", "reason"])?;
        for bot in &self.standings {
            let name = as_text(&bot.name);
            for (game, score) in (0..).zip(&bot.scores) {
                let reason = score.forfeit.map(|cause| cause.to_string()).unwrap_or_default();
                csv.serialize((
                    &name,
                    self.seed(game),
                    score.word(),
                    score.queens,
                    score.turns,
                    reason,
                ))?;
            }
        }
        Ok(csv.flush()?)
    }

    /// Each bot, after its number from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Standing)> {
        (1..).zip(&self.standings)
    }

    fn pairs(&self) -> impl Iterator<Item = ((usize, &Standing), (usize, &Standing))> {
        self.numbered()
            .flat_map(|first| self.numbered().skip(first.0).map(move |second| (first, second)))
    }

    fn seed(&self, game: u64) -> u64 {
        self.first_seed.wrapping_add(game)
    }

    fn forfeits(&self, number: usize, bot: &Standing) -> Vec<String> {
        let mut lines = Vec::new();
        for (&cause, (game, said)) in &bot.forfeits {
            let games = counted(bot.count(|score| score.forfeit == Some(cause)), "game");
            let news = paint(BAD, format!("Bot {number} forfeited {games}:"));
            lines.push(format!("\n{news} {cause}, first with seed {}.", self.seed(*game)));
            lines.extend(said.lines().map(|line| format!("  {}", printable(line))));
        }
        lines
    }
}

fn columns(
    games: u64,
    wins: Interval,
    queens: Interval,
    figure: fn(f64, usize) -> String,
) -> String {
    let [won, low, high] = [wins.mean, wins.low, wins.high].map(|it| figure(100.0 * it, 1) + "%");
    let [saved, least, most] = [queens.mean, queens.low, queens.high].map(|it| figure(it, 2));
    // One game shows nothing of how the queens vary.
    let spread = if games > 1 { format!("{least} to {most}") } else { "-".to_owned() };
    format!("{won:>7}  {:<20}{saved:>6}  {spread:<16}", format!("{low} to {high}"))
}

/// A spreadsheet would take a cell that starts so for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_read = name.trim_start().starts_with(|c: char| "=+-@".contains(c) || c.is_ascii_digit());
    if is_read { format!("'{name}") } else { name.to_owned() }
}
