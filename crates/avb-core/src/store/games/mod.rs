//! Games and expeditions, each in one file of its own wherever its copies have been.
//!
//! A game is known by its dice, which are its level and seed, and by which attempt at them it is. One
//! copy is an earlier stage of another if all of its moves, undone ones too, are among the other's.

mod autosave;
mod branch;
mod course;
mod expeditions;
mod filing;
mod listing;
mod merging;
mod order;
mod pruning;
mod slot;
mod stage;
mod stamp;

pub(crate) use autosave::Person;
#[cfg(feature = "store")]
pub(super) use autosave::save_text;
pub(crate) use branch::Branch;
pub(crate) use course::Decision;
pub use listing::SavedGame;
pub(crate) use listing::{Content, Filed};
pub(super) use merging::Merged;
pub(super) use order::FOLDERS;
pub(super) use pruning::Pruned;
pub use slot::Slot;
pub(super) use stage::can_be_filed;
