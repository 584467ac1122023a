//! A draft as a level file, laid out as a person would write it.

use toml::{Table, Value};

use super::Draft;
use crate::LevelSpec;

/// The keys that come first, in this order. Any other follows them.
const FIRST: [&str; 10] = [
    "name",
    "description",
    "scenery",
    "size",
    "food",
    "queens_needed",
    "dismiss",
    "ants",
    "map",
    "start",
];
/// Each of these has a heading, and a line for each of its keys.
const TABLES: [&str; 4] = ["swarm", "gifts", "stats", "tips"];

impl Draft {
    /// The text of its file.
    pub fn to_toml(&self) -> String {
        let table = Table::try_from(LevelSpec::from(self.clone()));
        let mut keys = Vec::from_iter(table.expect("a level is text and whole numbers"));
        keys.retain(|(key, value)| {
            value.as_str() != Some("") && (key != "stats" || !self.spec.stats.is_empty())
        });
        keys.sort_by_key(|(key, _)| {
            let among = |names: &[&str]| names.iter().position(|name| name == key);
            (among(&TABLES), among(&FIRST).unwrap_or(FIRST.len()))
        });
        keys.iter().map(|(key, value)| entry(key, value)).collect()
    }
}

fn entry(key: &str, value: &Value) -> String {
    match (key, value) {
        ("map", Value::String(rows)) => format!("map = \"\"\"\n{rows}\"\"\"\n"),
        ("waves", Value::Array(waves)) => {
            format!("waves = [\n{}]\n", waves.iter().map(wave).collect::<String>())
        }
        (_, Value::Table(table)) => {
            let lines = table.iter().map(|(key, value)| format!("{key} = {value}\n"));
            format!("\n[{key}]\n{}", lines.collect::<String>())
        }
        _ => format!("{key} = {value}\n"),
    }
}

fn wave(wave: &Value) -> String {
    let pair = |key| Some(format!("{key} = {}", wave.get(key)?));
    let pairs = Vec::from_iter(["turn", "from", "bees"].into_iter().filter_map(pair));
    format!("  {{ {} }},\n", pairs.join(", "))
}
