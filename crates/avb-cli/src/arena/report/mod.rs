//! The arena's results, for a person, a program and a spreadsheet.

mod json;
mod sheets;
mod text;

use super::Schedule;
use super::schedule::Most;
use super::standing::{Means, Standing};

pub struct Results {
    pub schedule: Schedule,
    /// In the order named.
    standings: Vec<Standing>,
    /// From the best to the worst.
    rows: Vec<Row>,
    most: Most,
}

/// An entrant's place in the ranking.
struct Row {
    entrant: usize,
    /// From 1. Entrants with the same results share one.
    rank: usize,
    means: Means,
    /// Over the entrant of the next row.
    lead: Option<Means>,
}

impl Results {
    pub fn new(schedule: Schedule, mut standings: Vec<Standing>) -> Self {
        Standing::even_out(&mut standings);
        let most = schedule.most();
        let mut rows = Vec::from_iter(standings.iter().enumerate().map(|(entrant, standing)| {
            let (means, games) = (standing.means(most), standing.games() as f64);
            let merit = match standing.games() {
                0 => [-1.0; 3],
                _ => [
                    means.points().mean,
                    means.wins.mean,
                    1.0 - standing.forfeited() as f64 / games,
                ],
            };
            (merit, Row { entrant, rank: 1, means, lead: None })
        }));
        rows.sort_by(|(a, _), (b, _)| b.partial_cmp(a).expect("a merit is made of numbers"));
        for index in 1..rows.len() {
            let [(better, above), (merit, row)] =
                rows.get_disjoint_mut([index - 1, index]).expect("they are neighbours");
            row.rank = if merit == better { above.rank } else { index + 1 };
            above.lead = Some(standings[above.entrant].lead_over(&standings[row.entrant], most));
        }
        Self { schedule, standings, rows: rows.into_iter().map(|(_, row)| row).collect(), most }
    }

    /// How many games were played, and how many were to be.
    pub fn progress(&self) -> (u64, u64) {
        let played = self.standings.iter().map(|it| it.games() + it.uncounted.len() as u64).sum();
        (played, self.schedule.total() * self.standings.len() as u64)
    }

    /// How many games all the entrants have played. Only those count.
    pub fn shared_games(&self) -> u64 {
        self.standings.first().map_or(0, Standing::games)
    }

    pub fn is_cut_short(&self) -> bool {
        let (played, all) = self.progress();
        played < all
    }

    /// What the entrants are ranked by.
    fn points(&self) -> &'static str {
        if self.most.battles.is_some() { "battles" } else { "queens" }
    }
}
