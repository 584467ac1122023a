//! What each key of a level takes: its limits, and the words for a value that is wrong.

use std::ops::RangeInclusive;

use crate::limits::*;
use crate::words::{excerpt, not_known, with_commas};

pub(crate) const SCENERIES: [&str; 4] = ["meadow", "quarry", "marsh", "orchard"];

/// A warning, if no front end draws a country called `key`.
pub(crate) fn unknown_scenery(key: &str) -> Option<String> {
    (!SCENERIES.contains(&key)).then(|| not_known("scenery", key, SCENERIES.into_iter()))
}

/// A key and the tables that it lies in. An item of a list is named by its index.
pub(super) type Path<'a> = &'a [&'a str];

pub(super) enum Takes {
    Number(RangeInclusive<u32>),
    Shape(&'static str),
}

pub(super) struct Key {
    /// Its path, with `*` for any name and `#` for any item of a list.
    pattern: &'static str,
    takes: Takes,
    pub example: &'static str,
}

const fn number(pattern: &'static str, range: RangeInclusive<u32>, example: &'static str) -> Key {
    Key { pattern, takes: Takes::Number(range), example }
}

const fn shape(pattern: &'static str, shape: &'static str, example: &'static str) -> Key {
    Key { pattern, takes: Takes::Shape(shape), example }
}

const TEXT: &str = "text in straight quotes";
const NAMES: &str = "a list of names in straight quotes";
const ANTS: &str = r#"["harvester", "thrower"]"#;
const START: &str = r#"["thrower b2", "bee d1"]"#;

const KEYS: &[Key] = &[
    shape("name", TEXT, r#""Tough bees""#),
    shape("formerly", NAMES, r#"["Easy bees"]"#),
    shape("formerly.#", NAMES, r#"["Easy bees"]"#),
    shape("description", TEXT, r#""Every bee takes two hits.""#),
    shape("scenery", TEXT, r#""marsh""#),
    number("size", SIZE, "5"),
    shape("map", r#"rows of ground between lines of three quotes, """"#, r#""""...""""#),
    number("food", FOOD, "1000"),
    number("bees", BEES, "1000"),
    shape("wave", "two numbers from 1 to 1,000", "[1, 5]"),
    number("wave.0", WAVE, "[1, 5]"),
    number("wave.1", WAVE, "[1, 5]"),
    number("calm", CALM, "3"),
    number("timer", TIMER, "10"),
    number("queens_needed", 1..=MAX_SIZE as u32, "3"),
    shape("dead_queens", "a list of rows", "[1, 4]"),
    number("dead_queens.#", 1..=MAX_SIZE as u32, "[1, 4]"),
    number("dusk", DUSK, "15"),
    shape("gifts", "a table of gifts, each with its power", "{ compost = 1 }"),
    number("gifts.*", POWER, "1"),
    shape("traits", "a table of ants, each with its traits", "{ wood = { piercing = 1 } }"),
    shape("traits.*", "a table of traits, each with its power", "{ piercing = 1 }"),
    number("traits.*.*", POWER, "1"),
    shape("powers", NAMES, r#"["gust", "hold"]"#),
    shape("powers.#", NAMES, r#"["gust", "hold"]"#),
    shape("goal", "a table", "{ win_by = 10 }"),
    shape("goal.keep", "an ant's place in quotes", r#""b2""#),
    shape("goal.kill", "a bee in straight quotes", r#""robber""#),
    number("goal.by", DUSK, "8"),
    shape("goal.spare", "an ant in straight quotes", r#""harvester""#),
    number("goal.win_by", DUSK, "10"),
    shape("goal.hold", "a column's letter in quotes", r#""b""#),
    shape("dismiss", "true or false", "true"),
    shape("ants", "a list of ants in straight quotes", ANTS),
    shape("ants.#", "a list of ants in straight quotes", ANTS),
    shape("start", "a list of insects with their places", START),
    shape("start.#", "a list of insects with their places", START),
    shape("swarm", "a table of bees", "{ bee = 9, killer = 1 }"),
    number("swarm.*", WEIGHT, "9"),
    shape("waves", "a list of waves", "[{ turn = 2, bees = { bee = 3 } }]"),
    shape(
        "waves.#",
        "a list of waves, each with a turn and bees",
        "[{ turn = 2, bees = { bee = 3 } }]",
    ),
    number("waves.#.turn", TURN, "2"),
    shape("waves.#.from", "a hive's place in quotes", r#""g2""#),
    shape("waves.#.bees", "a table of bees", "{ bee = 3 }"),
    number("waves.#.bees.*", COUNT, "3"),
    number("waves.#.armor", ARMOR, "5"),
    shape("waves.#.exit", "an exit's place in quotes", r#""g1""#),
    shape("stats", "a table of species", "{ bee = { armor = 3 } }"),
    shape("stats.*", "a table of numbers", "{ armor = 3 }"),
    number("stats.*.cost", COST, "3"),
    number("stats.*.armor", ARMOR, "3"),
    number("stats.*.damage", DAMAGE, "3"),
    number("stats.*.income", INCOME, "2"),
    number("stats.*.reach", REACH, "2"),
    number("stats.*.recharge", RECHARGE, "2"),
    shape("tips", "a table of moments", r#"{ start = "Good luck!" }"#),
    shape("tips.*", TEXT, r#""Good luck!""#),
];

fn matches(pattern: &str, path: Path) -> bool {
    let fits = |(part, name): (&str, &&str)| match part {
        "*" => true,
        "#" => name.parse::<usize>().is_ok(),
        _ => part == *name,
    };
    pattern.split('.').count() == path.len() && pattern.split('.').zip(path).all(fits)
}

impl Key {
    pub fn at(path: Path) -> Option<&'static Self> {
        // Most keys are ruled out by their two ends, and every number of a level asks.
        let (first, last) = path.first().zip(path.last())?;
        let has_ends =
            |it: &str| it.starts_with(first) && (it.ends_with(last) || it.ends_with(['*', '#']));
        let mut likely = KEYS.iter().filter(|key| has_ends(key.pattern));
        likely.find(|key| matches(key.pattern, path))
    }

    /// The names of the keys in the table at `path`.
    pub fn names_in<'a>(path: Path<'a>) -> impl Iterator<Item = &'static str> + Clone + 'a {
        KEYS.iter().filter_map(move |key| match key.pattern.rsplit_once('.') {
            Some((table, name)) => matches(table, path).then_some(name),
            None => path.is_empty().then_some(key.pattern),
        })
    }

    pub fn takes_a_table(&self) -> bool {
        self.example.starts_with('{') || self.pattern == "waves.#"
    }

    pub fn allows(&self, number: u32) -> bool {
        matches!(&self.takes, Takes::Number(range) if range.contains(&number))
    }

    /// Says that the key at `path` cannot be `found`, with an example unless its range is enough.
    pub fn refuse(&self, path: Path, found: &str) -> String {
        let parts =
            self.pattern.split('.').zip(path).filter(|(part, _)| !matches!(*part, "#" | "0" | "1"));
        let names: Vec<_> = parts.map(|(_, name)| excerpt(name)).collect();
        let example = format!(", as in {} = {}", names[names.len() - 1], self.example);
        let takes = match &self.takes {
            Takes::Shape(shape) => format!("{shape}{example}"),
            Takes::Number(range) => {
                let [least, most] =
                    [range.start(), range.end()].map(|&end| with_commas(end.into()));
                let is_number = found.parse::<f64>().is_ok();
                let spelling =
                    if is_number { String::new() } else { format!(", in digits alone{example}") };
                format!("a whole number from {least} to {most}{spelling}")
            }
        };
        format!("{} must be {takes}, not {}", names.join("."), excerpt(found))
    }
}
