//! A draft as text: as it is stored, and as a level file, laid out as a person would write it.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::Draft;
use super::draft::Spare;
use crate::LevelSpec;
use crate::order::sort_by_key;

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
/// The order of the tables, which come last, since a heading takes in every line after it.
const TABLES: [&str; 4] = ["swarm", "gifts", "stats", "tips"];

#[derive(Serialize, Deserialize)]
struct DraftJson {
    level: LevelSpec,
    spare: Spare,
}

impl Draft {
    pub(super) fn to_json(&self) -> String {
        let stored = DraftJson { level: self.clone().into(), spare: self.spare.clone() };
        serde_json::to_string(&stored).expect("a draft is text and whole numbers")
    }

    /// A draft of `workbench.json` has only the keys of its level.
    pub(super) fn from_json(json: &str) -> Option<Self> {
        match serde_json::from_str(json) {
            Ok(DraftJson { level, spare }) => Some(Self { spare, ..Self::of_spec(level)? }),
            Err(_) => Self::of_spec(serde_json::from_str(json).ok()?),
        }
    }

    /// The name of its file, which follows from its own.
    pub(crate) fn file_name(&self) -> String {
        file_name(&self.spec.name)
    }

    /// The text of its file.
    pub fn to_toml(&self) -> String {
        let table = Table::try_from(LevelSpec::from(self.clone()));
        let mut keys = Vec::from_iter(table.expect("a level is text and whole numbers"));
        keys.retain(|(key, value)| {
            value.as_str() != Some("") && (key != "stats" || !self.spec.stats.is_empty())
        });
        sort_by_key(&mut keys, |(key, value)| {
            let among = |names: &[&str]| names.iter().position(|name| name == key);
            (value.is_table(), among(&TABLES), among(&FIRST).unwrap_or(FIRST.len()))
        });
        keys.iter().map(|(key, value)| entry(key, value)).collect()
    }
}

/// The name of the file of a level that is called `name`.
pub(super) fn file_name(name: &str) -> String {
    /// Leaves room for `.toml` within any file system's limit.
    const LONGEST: usize = 60;
    let stem = String::from_iter(crate::level::slug(name).chars().take(LONGEST));
    format!("{}.toml", if stem.is_empty() { "level" } else { &stem })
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
    let keys = ["turn", "from", "bees", "armor", "exit"];
    let pairs = Vec::from_iter(keys.into_iter().filter_map(pair));
    format!("  {{ {} }},\n", pairs.join(", "))
}
