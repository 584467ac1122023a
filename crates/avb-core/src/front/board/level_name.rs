//! What a level is called on screen.

use crate::Level;

/// The level's name, unless it only passes as `classic`, as a level file with no name does.
pub fn title(level: &Level) -> &str {
    let passes_as_classic =
        level.name() == "classic" && level.description() != Level::classic().description();
    if passes_as_classic { "Custom level" } else { level.name() }
}
