//! What a level's hive has in store, in a few words.

use super::counted;
use crate::Level;

/// As in "24 bees in waves of 2 to 3".
pub fn waves(level: &Level) -> String {
    let (bees, wave) = (counted(level.bees().into(), "bee"), level.wave());
    match (wave.start(), wave.end()) {
        (least, most) if least == most => format!("{bees} in waves of {most}"),
        (least, most) => format!("{bees} in waves of {least} to {most}"),
    }
}

/// As in "wakes in turn 4", or `None` once the end of `turn` can launch bees.
pub fn waking(level: &Level, turn: u32) -> Option<String> {
    (turn <= level.calm()).then(|| format!("wakes in turn {}", level.calm() + 1))
}
