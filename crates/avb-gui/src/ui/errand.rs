//! What a screen asks of the desktop or the browser, and what comes back in a later frame.

pub use avb_core::front::File;
use avb_core::front::Share;

use super::{Id, Ui};

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    /// To a share sheet or the clipboard.
    Share(Share),
    /// The player chooses where, and is asked before anything is overwritten.
    Save(File),
    Open,
    Copy(String),
    Paste,
    /// The game has no use for the Tab that was just pressed, so a browser may move on.
    LetTabGo,
    /// The game that the address names has been left.
    ForgetLink,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "a desktop and a browser each give only some")]
pub enum Answer {
    /// Chosen, or dropped on the window. If the screen does not take it, it is opened as a game.
    Opened(File),
    /// The name of the file that has been written.
    Saved(String),
    /// The browser has not promised to keep what is stored.
    AtRisk,
    Pasted(String),
    /// Through the element that a browser has for a widget.
    Used(Id, Use),
    /// An address to follow.
    Link(String),
    /// A sentence of good news.
    Done(String),
    /// A notice.
    Failed(String),
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a browser has them"))]
pub enum Use {
    Press,
    Focus,
    /// All that a field holds.
    Type(String),
}

impl Answer {
    pub(super) fn is_for(&self, widget: Id) -> bool {
        matches!(self, Self::Used(id, _) if *id == widget)
    }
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
