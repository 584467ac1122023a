//! The game in words: what people type, and what they are told.

mod crowds;
mod hive;
mod narration;
#[doc(hidden)]
pub mod prose;
mod rules;
mod story;

pub use crate::input::{Input, InputError, typed};
pub use crate::words::printable;
#[doc(hidden)]
pub use crate::words::{counted, percent, with_commas};
pub(crate) use crate::words::{excerpt, not_known, without_bom};
pub(crate) use crowds::{Crowd, crowds};
pub use hive::goal;
#[doc(hidden)]
pub use hive::{next_wave, twists, waking, waves, wind};
pub(crate) use narration::{Tense, deeds, sentence};
pub use narration::{ending, narrate};
#[doc(hidden)]
pub use rules::FURTHER_RULES;
pub use rules::HOW_TO_PLAY;
pub(crate) use story::noun;
#[doc(hidden)]
pub use story::some_of;
