//! What a screen asks of the desktop or the browser, and what comes back in a later frame.

pub use avb_core::front::File;
use avb_core::front::Share;

use super::Ui;

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    /// To a share sheet or the clipboard.
    Share(Share),
    /// The player chooses where, and is asked before anything is overwritten.
    Save(File),
    Open,
    /// Brings up a phone's keyboard, to change the text of the field with this label.
    Type {
        label: String,
        text: String,
    },
    /// The game that the address names has been left.
    ForgetLink,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Chosen, or dropped on the window. If the screen does not take it, it is opened as a game.
    Opened(File),
    /// The name of the file that has been written.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    Saved(String),
    /// From a phone's keyboard.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Typed { label: String, text: String },
    /// The browser has not promised to keep what is stored.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    AtRisk,
    /// An address to follow.
    Link(String),
    /// A sentence of good news.
    Done(String),
    /// A notice.
    Failed(String),
}

impl Ui<'_> {
    pub fn ask(&mut self, errand: Errand) {
        self.requests.errands.push(errand);
    }

    /// Takes this run's answer, if it is `wanted`.
    pub fn answer(&mut self, wanted: impl FnOnce(&Answer) -> bool) -> Option<Answer> {
        self.requests.answer.take_if(|answer| wanted(answer))
    }
}
