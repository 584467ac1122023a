//! The results as CSV.

use std::collections::BTreeMap;
use std::fs::File;

use super::{Results, Row};
use crate::arena::standing::Means;
use crate::statistics::Interval;

impl Results {
    /// A row for each game.
    pub fn write_games(&self, to: File) -> csv::Result<()> {
        let mut csv = writer(to);
        let head = ["bot", "seed", "outcome", "queens", "turns", "reason", "level", "entrant"];
        csv.write_record(head.into_iter().chain(self.most.battles.map(|_| "battles")))?;
        for entrant in &self.standings {
            for (&fixture, score) in
                BTreeMap::from_iter(entrant.scores.iter().chain(&entrant.uncounted))
            {
                let cells = [
                    as_text(&entrant.bot),
                    self.schedule.seed(fixture).to_string(),
                    score.word().to_owned(),
                    score.queens.to_string(),
                    score.turns.to_string(),
                    score.forfeit.map(|cause| cause.to_string()).unwrap_or_default(),
                    as_text(&self.schedule.challenges[fixture.challenge].name),
                    as_text(&entrant.name),
                ];
                csv.write_record(cells.into_iter().chain(score.battles.map(|it| it.to_string())))?;
            }
        }
        Ok(csv.flush()?)
    }

    /// A row for each entrant, from the best to the worst.
    pub fn write_summary(&self, to: File) -> csv::Result<()> {
        let mut csv = writer(to);
        for (index, row) in self.rows.iter().enumerate() {
            let (head, cells): (Vec<_>, Vec<_>) = self.summary(row).into_iter().unzip();
            if index == 0 {
                csv.write_record(head)?;
            }
            csv.write_record(cells)?;
        }
        Ok(csv.flush()?)
    }

    /// Each cell, after its heading.
    fn summary(&self, Row { entrant, rank, means, lead }: &Row) -> Vec<(String, String)> {
        let entrant = &self.standings[*entrant];
        let verdict = lead.as_ref().map(|lead| serde_json::json!(lead.verdict()));
        let counts = [
            ("rank", rank.to_string()),
            ("entrant", as_text(&entrant.name)),
            ("bot", as_text(&entrant.bot)),
            ("games", means.games.to_string()),
            ("won", entrant.count(|score| score.is_won()).to_string()),
            ("forfeits", entrant.forfeited().to_string()),
        ];
        let mut cells = Vec::from(counts.map(|(head, cell)| (head.to_owned(), cell)));
        cells.extend(ends("wins", Some(means.wins)));
        cells.extend(ends("queens", Some(means.queens)));
        cells.extend(means.battles.into_iter().flat_map(|it| ends("battles", Some(it))));
        cells.extend(ends("lead", lead.as_ref().map(Means::points)));
        let verdict = verdict.as_ref().and_then(|it| it.as_str()).unwrap_or_default();
        cells.push(("verdict".to_owned(), verdict.to_owned()));
        if let levels @ [_, _, ..] = &self.schedule.challenges[..] {
            for (index, level) in levels.iter().enumerate() {
                cells.push((format!("queens in {}", level.name), figure(entrant.points_in(index))));
            }
        }
        cells
    }
}

fn writer(to: File) -> csv::Writer<File> {
    csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(to)
}

fn ends(name: &str, interval: Option<Interval>) -> [(String, String); 3] {
    let known = interval.filter(|interval| interval.mean.is_finite());
    [
        (name.to_owned(), figure(known.map(|it| it.mean))),
        (format!("{name}_low"), figure(known.map(|it| it.low))),
        (format!("{name}_high"), figure(known.map(|it| it.high))),
    ]
}

fn figure(value: Option<f64>) -> String {
    value.map(|value| format!("{value:.4}")).unwrap_or_default()
}

/// A spreadsheet would take a cell that starts so for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_read = name.trim_start().starts_with(|c: char| "=+-@".contains(c) || c.is_ascii_digit());
    if is_read { format!("'{name}") } else { name.to_owned() }
}
