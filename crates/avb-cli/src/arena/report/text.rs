//! The results for a person: one table, and then what went wrong.

use avb_core::front::pages::remarks::stray_advice;
use avb_core::text::{counted, with_commas};
use textwrap::core::display_width;

use super::{Results, Row};
use crate::arena::program::Forfeit;
use crate::arena::schedule::Fixture;
use crate::arena::standing::{Means, Standing, Verdict};
use crate::line::style::{BAD, GOOD, STRONG, WARM, paint};
use crate::statistics::Interval;

/// A wider name has a line to itself.
const WIDEST_NAME: usize = 28;
const LATE_ADVICE: &str =
    "Each answer must be flushed, and the first includes the program's start.";

impl Results {
    pub fn text(&self) -> String {
        let widths = self.standings.iter().map(|entrant| name_width(&entrant.name));
        let width = widths.filter(|&it| it <= WIDEST_NAME).fold("entrant".len(), usize::max);
        let head = ["won", "95% interval", self.points(), "95% interval", "forfeits"];
        let head = format!("rank  {:width$}{}  lead over the next", "entrant", columns(head));
        let mut lines = vec![paint(STRONG, head)];
        lines.extend(self.rows.iter().map(|row| self.line(row, width)));
        lines.push(match self.most.battles {
            Some(_) => "\nBattles are those won in an expedition.".to_owned(),
            None => "\nQueens are those saved a game, where a game not won counts 0.".to_owned(),
        });
        lines.extend(self.rows.iter().flat_map(|row| self.mishaps(&self.standings[row.entrant])));
        lines.join("\n")
    }

    fn line(&self, Row { entrant, rank, means, lead }: &Row, width: usize) -> String {
        let entrant = &self.standings[*entrant];
        let padding = match width.checked_sub(name_width(&entrant.name)) {
            Some(short) => " ".repeat(short),
            None => format!("\n      {:width$}", ""),
        };
        let (wins, points) = (means.wins, means.points());
        let [won, low, high] =
            [wins.mean, wins.low, wins.high].map(|it| format!("{:.1}%", 100.0 * it));
        // One game shows nothing of how the points vary.
        let after =
            |games: u64, cell: String| if means.games < games { "-".to_owned() } else { cell };
        let cells = [
            after(1, won),
            after(1, format!("{low} to {high}")),
            after(1, format!("{:.2}", points.mean)),
            after(2, format!("{:.2} to {:.2}", points.low, points.high)),
            with_commas(entrant.forfeited()),
        ];
        let columns = columns(cells.each_ref().map(String::as_str));
        let lead = lead.as_ref().map(|lead| format!("  {}", told(lead))).unwrap_or_default();
        format!("{rank:>4}  {}{padding}{columns}{lead}", entrant.name)
    }

    fn mishaps(&self, entrant: &Standing) -> Vec<String> {
        let mut lines = Vec::new();
        for (&cause, first) in &entrant.forfeits {
            let games = counted(entrant.count(|score| score.forfeit == Some(cause)), "game");
            let news = paint(BAD, format!("{} forfeited {games}:", entrant.name));
            lines.push(format!("\n{news} {cause}, first {}.", self.whereabouts(first.fixture)));
            lines.extend(first.last_refused.iter().map(|refused| format!("  {}", refused.told())));
            lines.extend((cause == Forfeit::Late).then(|| format!("  {LATE_ADVICE}")));
            lines.extend(first.forfeited.evidence());
        }
        if let Some((fixture, line)) = &entrant.afterthought {
            let news = paint(WARM, format!("{} had to be started again:", entrant.name));
            let first = self.whereabouts(*fixture);
            lines.push(format!(
                "\n{news} its answer to a game's end was no command, first {first}."
            ));
            lines.push(format!("  {}", stray_advice(line)));
        }
        lines
    }

    fn whereabouts(&self, fixture: Fixture) -> String {
        let seed = self.schedule.seed(fixture);
        match &self.schedule.challenges[..] {
            [_] => format!("with seed {seed}"),
            levels => format!("on {} with seed {seed}", levels[fixture.challenge].name),
        }
    }
}

fn columns([won, wins, mean, means, forfeits]: [&str; 5]) -> String {
    format!("{won:>8}  {wins:<15}{mean:>8}  {means:<14}{forfeits:>8}")
}

fn name_width(name: &str) -> usize {
    display_width(&crate::ascii::text(name))
}

fn told(lead: &Means) -> String {
    let Interval { mean, low, high } = lead.points();
    let figures = format!("{mean:+.2} ({low:+.2} to {high:+.2})");
    match lead.verdict() {
        Verdict::Better => format!("{figures} {}", paint(GOOD, "better")),
        Verdict::Worse => format!("{figures} worse"),
        Verdict::TooClose => format!("{figures} too close to tell"),
        Verdict::TooFewGames => "too few games".to_owned(),
    }
}
