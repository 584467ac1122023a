//! The tables: a row for each level, and what they come to.

use std::collections::BTreeMap;

use avb_core::campaign::Pack;

use crate::trial::Trial;

pub const HEADING: &str = "\
| level | idle | habit | farmer | greedy | expert | three stars | turns | queens | if it rests | unspent \
| queens lost without | food for each ant |
|---|---|---|---|---|---|---|---|---|---|---|---|---|";

pub fn row(trial: &Trial) -> String {
    let games = &trial.expert;
    let [won, perfect] = [games.won, games.perfect].map(|count| games.mean(count));
    let wins = [trial.idle, trial.habit, trial.farmer, trial.greedy, won, perfect].map(percent);
    let means = [games.turns, games.queens, games.queens_if_resting].map(|sum| games.mean(sum));
    let worths = trial.worths.iter().map(|(ant, queens)| format!("{ant} {}", tenths(*queens)));
    let spent = games.spent.iter().map(|(ant, &food)| format!("{ant} {:.0}", games.mean(food)));
    format!(
        "| {} {} | {} | {} | {} | {} | {} |",
        trial.index + 1,
        trial.name,
        wins.join(" | "),
        means.map(tenths).join(" | "),
        percent(games.unspent()),
        list(worths),
        list(spent),
    )
}

pub fn summary(pack: &Pack, trials: &[Trial]) -> String {
    if trials.is_empty() {
        return String::new();
    }
    let sorted = |figure: fn(&Trial) -> f64| {
        let mut figures: Vec<_> = trials.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures
    };
    let (habit, last) = (sorted(|trial| trial.habit), trials.len() - 1);
    let unspent = sorted(|trial| trial.expert.unspent());
    let levels_where = |holds: fn(&Trial) -> bool| {
        format!("{} of {}", trials.iter().filter(|trial| holds(trial)).count(), trials.len())
    };
    let chapters = pack.chapters().iter().map(|chapter| {
        let own = trials.iter().filter(|trial| chapter.levels().contains(&trial.index));
        percent(mean(&own.map(|trial| trial.greedy).collect::<Vec<_>>()))
    });
    let rows = [
        ("`habit` wins, overall", percent(mean(&habit))),
        ("`habit` wins, on its best level", percent(habit[last])),
        ("the farmer wins, overall", percent(mean(&sorted(|trial| trial.farmer)))),
        ("`idle` wins, on its best level", percent(sorted(|trial| trial.idle)[last])),
        ("`greedy` wins, chapter by chapter", list(chapters)),
        ("`greedy` wins, on its worst level", percent(sorted(|trial| trial.greedy)[0])),
        (
            "the expert wins, on its worst level",
            percent(sorted(|trial| trial.expert.mean(trial.expert.won))[0]),
        ),
        ("levels on which it earns three stars", levels_where(|trial| trial.expert.perfect > 0)),
        (
            "levels on which it does worse if it rests",
            levels_where(|trial| trial.expert.queens_if_resting < trial.expert.queens),
        ),
        (
            "food that it never spends, in the median level",
            percent(unspent[last / 2].midpoint(unspent[last.div_ceil(2)])),
        ),
        ("each fighter's share of its food for fighters", fighters(trials)),
    ];
    let rows = rows.map(|(what, figure)| format!("| {what} | {figure} |\n"));
    format!("\n| after the lessons | |\n|---|---|\n{}", rows.concat())
}

fn fighters(trials: &[Trial]) -> String {
    let mut spent = BTreeMap::<_, u32>::new();
    for (ant, food) in trials.iter().flat_map(|trial| &trial.expert.spent) {
        if trials.iter().any(|trial| trial.expert.fighters.contains(ant)) {
            *spent.entry(ant).or_default() += food;
        }
    }
    let total = f64::from(spent.values().sum::<u32>());
    let mut spent = Vec::from_iter(spent);
    spent.sort_by_key(|&(_, food)| std::cmp::Reverse(food));
    list(spent.iter().map(|&(ant, food)| format!("{ant} {}", percent(f64::from(food) / total))))
}

fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn percent(share: f64) -> String {
    if share.is_nan() { "–".into() } else { format!("{:.0}%", 100.0 * share) }
}

fn tenths(figure: f64) -> String {
    if figure.is_nan() { "–".into() } else { format!("{figure:.1}") }
}
