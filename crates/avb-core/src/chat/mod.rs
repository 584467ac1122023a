//! A game or an expedition, played by typed lines: for a chat room, a terminal or a bot's pipe.
//!
//! ```
//! use avb_core::chat::{Chat, Reply, Request, Voice};
//! use avb_core::{Level, Session};
//!
//! let mut chat = Chat::of_game(Session::new(&Level::classic(), 7), Voice::Grid);
//! assert!(chat.opening().contains("Turn 1"));
//!
//! let Reply::Done(text) = chat.reply("thrower b3") else { panic!() };
//! assert!(text.starts_with("You placed a thrower at b3."));
//! assert_eq!(chat.reply("t b3"), Reply::Refused("Refused: b3 already holds a thrower".into()));
//!
//! // Nothing is written: that is left to you.
//! assert_eq!(chat.reply("save a.json"), Reply::Request(Request::Save("a.json".into())));
//! ```

mod context;
#[doc(hidden)]
pub mod json;
mod pen;
mod telling;
mod typed;
#[doc(hidden)]
pub mod words;

use std::fmt::Display;

#[doc(hidden)]
pub use context::Context;
#[doc(hidden)]
pub use pen::{Ink, Pen};
use telling::Shown;
#[doc(hidden)]
pub use typed::{Answer, obey};
use words::Words;

use crate::Session;
use crate::campaign::Expedition;
use crate::front::{Camp, Game, Profile};

/// Takes typed lines, and gives a reply to each. It touches no file and reads no clock: on a timed
/// level, send `end` when the time is up.
///
/// A `hint`, or an `undo` of an ended turn, marks the game or the run as assisted.
#[derive(Debug)]
pub struct Chat {
    #[doc(hidden)]
    pub context: Context,
    #[doc(hidden)]
    pub profile: Profile,
    words: Words,
    shown: Shown,
    /// What the opening has yet to say about the save. A front end has its own notices.
    notice: Option<String>,
}

/// How a [`Chat`] replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Voice {
    /// In words, with a grid after each move, as `avb --plain` does. It needs a fixed-width font.
    Grid,
    /// In sentences alone, as `avb --prose` does.
    Prose,
    /// In one line of JSON, as `avb --json` does. It takes no questions, such as `look`.
    Json,
}

/// What a typed line leads to. Its text is to show, and a release may reword all but the JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The line was carried out, or answered.
    Done(String),
    /// It was not, and nothing has changed.
    Refused(String),
    /// It asks for something that only the caller can do. Answer with [`Chat::grant`] or
    /// [`Chat::refuse`].
    Request(Request),
    /// It was blank, or a comment.
    Nothing,
}

/// What a player asks of the program around the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// `save FILE`, with the name just as it was typed. What to save is the [run](Chat::run), or
    /// else the [session](Chat::session).
    Save(String),
    /// `pause`
    Pause,
    /// `quit`
    Quit,
}

impl Chat {
    /// Goes on with a game, from where it stands.
    pub fn of_game(session: Session, voice: Voice) -> Self {
        let notice = session.divergence_notice();
        let game = Game::new(session).into();
        Self { notice, ..Self::hosted(game, voice, Pen::PLAIN, Profile::forgetful()) }
    }

    /// Goes on with an expedition, through its choices and its battles.
    pub fn of_run(run: Expedition, voice: Voice) -> Self {
        let notice = run.battle().and_then(Session::divergence_notice);
        let mut profile = Profile::forgetful();
        let camp = Camp::new(run, &mut profile).into();
        Self { notice, ..Self::hosted(camp, voice, Pen::PLAIN, profile) }
    }

    /// One that saves itself in `profile`, and writes with a front end's `pen`.
    #[doc(hidden)]
    pub fn hosted(context: Context, voice: Voice, pen: Pen, profile: Profile) -> Self {
        Self {
            context,
            profile,
            words: Words { voice, pen },
            shown: Shown::default(),
            notice: None,
        }
    }

    /// What to say first, or to someone who joins: the level and the board, or the choices. In words,
    /// the first one also tells of a save that has [diverged](Session::diverged_at).
    pub fn opening(&mut self) -> String {
        match self.words.voice {
            Voice::Json => json::opening(&self.context),
            Voice::Grid | Voice::Prose => {
                let notice = self.notice.take().map(|notice| format!("Warning: {notice}.\n"));
                notice.unwrap_or_default() + &self.opening_in_words()
            }
        }
    }

    /// Carries out one line. `help` lists what can be typed.
    pub fn reply(&mut self, line: &str) -> Reply {
        let is_in_words = self.words.voice != Voice::Json;
        match self.context.obey(line, is_in_words, &mut self.profile) {
            Ok(Some(answer)) => self.tell(answer),
            Ok(None) => Reply::Nothing,
            Err(why) => Reply::Refused(self.refuse(why)),
        }
    }

    /// The reply to a [`Request`] that you have met. In words it is `what`.
    pub fn grant(&self, what: impl Display) -> String {
        match self.words.voice {
            Voice::Json => json::granted(&self.context),
            Voice::Grid | Voice::Prose => what.to_string(),
        }
    }

    /// The reply to a [`Request`] that you will not meet, or to a line that you could not read.
    pub fn refuse(&self, why: impl Display) -> String {
        match self.words.voice {
            Voice::Json => json::refused(why, &self.context),
            Voice::Grid | Voice::Prose => {
                format!("{} {why}", self.words.pen.paint(Ink::Bad, "Refused:"))
            }
        }
    }

    /// The board of the [session](Self::session) as text: sentences in prose, and otherwise the grid.
    pub fn board(&self) -> Option<String> {
        Some(self.words.whole_board(self.session()?.board()))
    }

    /// The game, or the latest battle of the run. There is none before a run's first battle.
    pub fn session(&self) -> Option<&Session> {
        self.context.session()
    }

    /// The expedition, if it is one that is being played.
    pub fn run(&self) -> Option<&Expedition> {
        self.context.run()
    }

    /// Whether the game, or the whole run, has ended.
    pub fn is_over(&self) -> bool {
        match self.run() {
            Some(run) => run.is_over(),
            None => self.context.game().is_some_and(Game::is_over),
        }
    }
}
