//! What every front end needs, so that each only turns input into actions, and draws.
//!
//! Nothing here starts a thread or reads a clock: time, the date and new seeds are passed in. Only
//! [`options`] needs an operating system.

pub mod almanac;
mod briefing;
mod camp;
mod celebration;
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
mod route;
mod saved_entry;
mod saves_page;
pub mod scene;
mod setup;
mod share;
mod showing;
mod statistics;
mod title;
mod update;
mod viewer;

pub use crate::palette;
pub use briefing::Briefing;
pub use camp::{Camp, Stop};
pub use celebration::{Celebration, Finale, Moment};
pub use difficulty::{Difficulty, Fare};
pub use ending::{Choice, Ending};
pub use forecast::{Danger, Forecast};
pub use game::{Action, Game, Helper, Pilot, Question, Refused, Saving};
pub use link::{Link, LinkError};
pub use profile::{Arrival, File, Keeping, Latest, Opening, Profile, Purpose};
pub use records_page::RecordsPage;
pub use report::{News, Tone, report};
pub use route::{Go, Route};
pub use saved_entry::{Fate, SavedEntry, Way};
pub use saves_page::{SavesAction, SavesPage, Shelf};
pub use setup::{Field, Setup};
pub use share::Share;
pub use showing::Showing;
pub use statistics::Statistics;
pub use title::title;
pub use update::Update;
pub use viewer::{Seek, Viewer};
