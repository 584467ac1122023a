//! What every front end needs, so that each only turns input into actions, and draws.
//!
//! Nothing here starts a thread or reads a clock: time, the date and new seeds are passed in. Only
//! [`options`] needs an operating system.

pub mod almanac;
mod arrival;
mod briefing;
mod camp;
mod difficulty;
pub mod editor;
mod ending;
mod forecast;
mod game;
pub mod invaders;
mod link;
#[cfg(feature = "options")]
pub mod options;
pub mod outlook;
pub mod pages;
mod profile;
mod records_page;
mod report;
mod resize;
pub mod scene;
mod setup;
mod showing;
mod statistics;
mod title;
mod update;
mod viewer;

pub use crate::palette;
pub use arrival::{Arrival, Share};
pub use briefing::{Briefing, Start};
pub use camp::{Camp, Stop};
pub use difficulty::{Difficulty, Fare};
pub use ending::{Choice, Ending, Finale};
pub use forecast::{Danger, Forecast};
pub use game::{Action, Game, Helper, Pilot, Question, Refused};
pub use link::{Link, LinkError};
pub use profile::Profile;
pub use records_page::RecordsPage;
pub use report::{News, Tone, report};
pub use setup::{Field, Setup};
pub use showing::Showing;
pub use statistics::Statistics;
pub use title::title;
pub use update::Update;
pub use viewer::{Seek, Viewer};
