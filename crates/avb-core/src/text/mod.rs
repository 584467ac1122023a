//! The game in words: what people type, and what they are told.

mod hive;
mod input;
mod narration;
mod rules;
mod words;

#[doc(hidden)]
pub use hive::{waking, waves};
pub(crate) use input::is_command_word;
pub use input::{Input, InputError, typed};
pub(crate) use narration::placing;
pub use narration::{ending, narrate};
pub use rules::HOW_TO_PLAY;
pub use words::printable;
pub(crate) use words::{article, excerpt, not_known, without_bom};
#[doc(hidden)]
pub use words::{counted, percent, with_commas};
