//! What every front end needs, so that each only lays pages out, and turns input into their actions.
//!
//! ```text
//! pages/    each page as a typed model: what it shows, and the actions that it offers
//! game/     the game being played, with its clock, its helper, its autosave and its ending
//! board/    what is shown of a board: events as scenes, the odds, a place's description
//! editor/   a level that is being made
//! profile/  the player's store: opening, resuming and filing games, and files that come and go
//! launch/   what names a game from outside: options, links, and lines to share
//! route     how a page asks for the next one
//! ```
//!
//! Nothing here starts a thread or reads a clock: time, the date and new seeds are passed in. Only
//! [`options`] needs an operating system.

mod board;
mod difficulty;
pub mod editor;
mod game;
mod launch;
pub mod pages;
mod profile;
mod route;

pub use crate::palette;
pub use board::{
    Condition, Danger, Description, Entry, Forecast, Foresight, News, Preview, Subject, Tone,
    Update, outlook, report, scene, title,
};
pub use difficulty::{Difficulty, Fare};
pub use game::{
    Action, Choice, Ending, Game, Held, Helper, PauseChoice, Pilot, Prospect, Question, Refused,
    Saving, Statistics,
};
#[cfg(feature = "options")]
pub use launch::options;
pub use launch::{Link, LinkError, Share};
pub use pages::briefing::Briefing;
pub use pages::camp::Camp;
pub use pages::celebration::{Celebration, Finale, Highlight};
pub use pages::replay::{Seek, Viewer};
pub use pages::saves::{Fate, SavedEntry, SavesAction, SavesPage, Shelf, Way};
pub use pages::sequel::TakeUp;
pub use pages::showing::Showing;
pub use pages::{almanac, invaders};
pub use profile::{Arrival, File, Keeping, Latest, Loader, Profile};
pub use route::{Go, Route};
