//! What a typed line asks of the program around the game: a file, or a pause.

use std::path::PathBuf;

use avb_core::Session;
use avb_core::campaign::Expedition;
use avb_core::chat::{Chat, Context, Reply, Request};
use avb_core::front::{Action, Game, Profile, Refused, Update};
use avb_core::store::{self, StoreError};
use avb_core::text::printable;

use crate::reader::Line;

/// Why a request was not met. Nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Unmet {
    #[error(transparent)]
    Game(#[from] Refused),
    #[error("could not save {0}")]
    Save(#[from] StoreError),
    #[error("there is nothing to save yet")]
    NoGame,
    #[error("this game has no timer to pause")]
    NoTimer,
    #[error("that command does not work here")]
    Unsupported,
}

/// What is left to do about a line, once its request has been met.
pub enum Next {
    Say(String),
    Nothing,
    HideTheBoard,
    Quit,
}

pub fn answer(chat: &mut Chat, line: Line) -> Next {
    let met = match line.map(|line| chat.reply(&line)) {
        Err(unread) => Ok(Next::Say(chat.refuse(unread))),
        Ok(Reply::Done(text) | Reply::Refused(text)) => Ok(Next::Say(text)),
        Ok(Reply::Nothing) => Ok(Next::Nothing),
        Ok(Reply::Request(request)) => meet(request, chat),
    };
    met.unwrap_or_else(|why| Next::Say(chat.refuse(why)))
}

fn meet(request: Request, chat: &mut Chat) -> Result<Next, Unmet> {
    match (request, &mut chat.context) {
        (Request::Quit, _) => Ok(Next::Quit),
        (Request::Save(file), _) => {
            save(&file, chat.run(), chat.session()).map(|saved| Next::Say(chat.grant(saved)))
        }
        (Request::Pause, Context::Game(game)) => {
            pause(game, &mut chat.profile).map(|_| Next::HideTheBoard)
        }
        _ => Err(Unmet::Unsupported),
    }
}

/// Writes the run, or else the game, and says so.
pub fn save(file: &str, run: Option<&Expedition>, game: Option<&Session>) -> Result<String, Unmet> {
    match run {
        Some(run) => store::write_expedition(expand_home(file), run)?,
        None => store::write_save(expand_home(file), game.ok_or(Unmet::NoGame)?)?,
    }
    Ok(format!("Saved to {}.", printable(file)))
}

pub fn pause(game: &mut Game, profile: &mut Profile) -> Result<Update, Unmet> {
    game.countdown().ok_or(Unmet::NoTimer)?;
    Ok(game.act(Action::Pause, profile)?)
}

/// No shell reads the game's prompt, but people type `~/` there all the same.
fn expand_home(file: &str) -> PathBuf {
    let home = file.strip_prefix("~/").zip(std::env::home_dir());
    home.map_or_else(|| file.into(), |(rest, home)| home.join(rest))
}
