//! What is shown of a board, in a game, a replay or a review.

mod condition;
mod description;
mod forecast;
mod level_name;
pub mod outlook;
mod preview;
mod report;
pub mod scene;
mod update;

pub use condition::Condition;
pub use description::{Description, Entry, Subject};
pub use forecast::{Danger, Forecast};
pub use level_name::title;
pub use preview::{Foresight, Preview};
pub use report::{News, Tone, report};
pub use update::Update;
