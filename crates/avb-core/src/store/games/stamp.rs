//! The keys that the store reads and writes at the top of a save or a run, whatever else it holds.

use std::fmt;
use std::time::Duration;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use crate::campaign::Daily;
use crate::store::Cause;
use crate::store::document::damaged;
use crate::words::without_bom;

/// What is known of a game beside its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Stamp {
    pub assisted: bool,
    pub retry: bool,
    /// Tells it from the player's other games with the same dice.
    pub attempt: u32,
    /// The folder of the player's own pack that its level is from.
    pub pack: Option<String>,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: Option<u64>,
    /// Whether it came by an import, and has not been played here since.
    pub imported: bool,
    /// Whether the player has left it to start the same game again.
    pub restarted: bool,
}

impl Stamp {
    /// That of a save or a run. Any other text has an empty one.
    pub fn of(text: &str) -> Self {
        serde_json::from_str(without_bom(text)).unwrap_or_default()
    }

    /// Takes the date of its file, if the game has none and was written here.
    pub fn or_dated(self, modified: Option<Duration>) -> Self {
        let modified = modified.filter(|_| !self.imported).map(millis);
        Self { played_at: self.played_at.or(modified), ..self }
    }

    /// The day on which it was last played.
    pub fn day(&self) -> Option<Daily> {
        Daily::at(Duration::from_millis(self.played_at?))
    }

    /// Takes over what must outlast an `earlier` stage of the same game.
    pub fn inherit(&mut self, earlier: &Self) {
        self.assisted |= earlier.assisted;
        self.retry |= earlier.retry;
    }

    /// `text` with this stamp in place of its own.
    pub fn onto(&self, text: &str) -> Result<String, Cause> {
        let own = to_raw_value(self).map_err(damaged)?;
        let Keys(mut added) = serde_json::from_str(own.get()).map_err(damaged)?;
        let Keys(mut keys) = serde_json::from_str(without_bom(text)).map_err(damaged)?;
        keys.retain(|(key, _)| added.iter().all(|(own, _)| own != key));
        // Every save has `assisted`. The others are left out when they say nothing.
        added.retain(|(key, value)| {
            key == "assisted" || !matches!(value.get(), "false" | "null" | "0")
        });
        keys.append(&mut added);
        Ok(serde_json::to_string(&Keys(keys)).map_err(damaged)? + "\n")
    }
}

pub(super) fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

/// The keys of a JSON object in their order, each with its value unread.
struct Keys<'a>(Vec<(String, &'a RawValue)>);

impl Serialize for Keys<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de> Deserialize<'de> for Keys<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Keys<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut keys: A) -> Result<Self, A::Error> {
        while let Some(entry) = keys.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
