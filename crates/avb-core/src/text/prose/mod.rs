//! The board in sentences, for a player who listens. They hold no grid and no sign but `%`.

mod circumstances;
mod danger;
mod places;
mod query;
mod setting;
mod survey;

pub use circumstances::{circumstances, goal, lasting, powers};
pub use danger::threat;
pub use query::Query;
pub use setting::{BEARINGS, ground, species, species_in_full};
pub use survey::{ants, board, cards, conditions, food, later_waves, story, turn};
