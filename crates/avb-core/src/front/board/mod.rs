//! What is shown of a board, in a game, a replay or a review.

mod forecast;
mod level_name;
pub mod outlook;
mod report;
pub mod scene;
mod update;

pub use forecast::{Danger, Forecast};
pub use level_name::title;
pub use report::{News, Tone, report};
pub use update::Update;
