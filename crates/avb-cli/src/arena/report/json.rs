//! The results as one JSON object.

use serde_json::{Map, Value, json};

use super::Results;
use crate::arena::standing::{Means, Standing};

/// With more entrants, only neighbours in the ranking are compared.
const MOST_FOR_ALL_PAIRS: usize = 10;

impl Results {
    pub fn json(&self) -> Value {
        let ranking = Vec::from_iter(self.rows.iter().map(|row| row.entrant));
        let pairs: Vec<_> = match ranking.len() {
            count @ ..=MOST_FOR_ALL_PAIRS => {
                (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b))).collect()
            }
            _ => ranking.windows(2).map(|pair| (pair[0], pair[1])).collect(),
        };
        let pairs = pairs.into_iter().map(|(a, b)| {
            let lead = self.standings[a].lead_over(&self.standings[b], self.most);
            with_means(json!({"bots": [a, b], "verdict": lead.verdict()}), &lead)
        });
        json!({
            "bots": Value::from_iter(self.standings.iter().map(|standing| self.bot(standing))),
            "ranking": ranking,
            "pairs": Value::from_iter(pairs),
            "levels": Value::from_iter(self.schedule.challenges.iter().map(|it| &*it.name)),
            "seed": self.schedule.first_seed.to_string(),
            "interrupted": self.is_cut_short(),
        })
    }

    fn bot(&self, bot: &Standing) -> Value {
        let ended = |word| bot.count(|score| score.word() == word);
        let reasons = bot.forfeits.keys().map(|&cause| {
            (cause.to_string(), bot.count(|score| score.forfeit == Some(cause)).into())
        });
        let by_level = (0..self.schedule.challenges.len()).map(|level| bot.points_in(level));
        let counts = json!({
            "name": bot.name, "bot": bot.bot, "won": ended("won"),
            "queens_lost": ended("queens_lost"), "starved": ended("starved"),
            "unfinished": ended("unfinished"), "forfeits": ended("forfeit"),
            "perfect": bot.count(|score| score.is_perfect),
            "queens_saved": bot.sum(|score| score.queens), "turns": bot.sum(|score| score.turns),
            "seconds": bot.time.as_secs_f64(), "reasons": Map::from_iter(reasons),
            "by_level": Value::from_iter(by_level),
        });
        with_means(counts, &bot.means(self.most))
    }
}

fn with_means(mut object: Value, means: &Means) -> Value {
    object["games"] = means.games.into();
    (object["wins"], object["queens"]) = (json!(means.wins), json!(means.queens));
    if let Some(battles) = means.battles {
        object["battles"] = json!(battles);
    }
    object
}
