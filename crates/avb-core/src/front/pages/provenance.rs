//! What a result is worth to someone else: how it ended, the help that it had, and its numbers.

use serde_json::Value;

use crate::campaign::{Daily, Pack};
use crate::text::{ending, excerpt};
use crate::{Level, Roster, Session};

/// The keys of a level that change nothing in a game.
const COSMETIC: [&str; 5] = ["name", "formerly", "description", "tips", "scenery"];

/// A line each on the outcome of `session`, its help, and its level.
pub fn provenance(session: &Session, roster: &Roster) -> [String; 3] {
    let outcome = ending(session.board()).unwrap_or_else(|| "The game is unfinished.".to_owned());
    let marks = [
        (session.is_assisted(), "assisted, by a hint, a bot, an undone turn or more time"),
        (session.is_retry(), "a retry, with dice that were known"),
        (!session.is_from_opening(), "not played from the level's opening"),
    ];
    let help = Vec::from_iter(marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1));
    let help = if help.is_empty() { "none".to_owned() } else { help.join("; ") };
    let (name, seed) = (session.level().name(), session.seed());
    [
        format!("Outcome: {outcome}"),
        format!("Help: {help}."),
        format!("Level: {name}, seed {seed}, {}.", numbers(session, roster)),
    ]
}

fn numbers(session: &Session, roster: &Roster) -> String {
    let level = session.level();
    let is_known = Daily::of(session).is_some()
        || Pack::built_in().iter().any(|pack| pack.position(level).is_some());
    let changes = match roster.level(level.name()) {
        _ if is_known => Vec::new(),
        Ok(usual) => changes(level, &usual),
        Err(_) => return "which is not a built-in one".to_owned(),
    };
    match &changes[..] {
        [] => "with its usual numbers".to_owned(),
        changes => format!("changed: {}", changes.join(", ")),
    }
}

/// Such as `food 500 (usually 8)`.
fn changes(level: &Level, usual: &Level) -> Vec<String> {
    let [ours, theirs] = [level, usual].map(|it| serde_json::to_value(it).unwrap_or_default());
    differences("", &ours, &theirs)
}

fn differences(path: &str, ours: &Value, usual: &Value) -> Vec<String> {
    let shown = |value: &Value| match value {
        Value::Null => Some("none".to_owned()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    };
    match (ours, usual) {
        _ if ours == usual || COSMETIC.contains(&path) => Vec::new(),
        (Value::Object(one), Value::Object(other)) => {
            let within = |key: &String| {
                let inner = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
                differences(&inner, &ours[key], &usual[key])
            };
            one.keys()
                .chain(other.keys().filter(|key| !one.contains_key(*key)))
                .flat_map(within)
                .collect()
        }
        _ => vec![match shown(ours).zip(shown(usual)) {
            Some((ours, usual)) => format!("{} {ours} (usually {usual})", excerpt(path)),
            None => excerpt(path),
        }],
    }
}
