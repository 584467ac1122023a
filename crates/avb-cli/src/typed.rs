//! What each typed command does to a game. Every mode of play shows the replies in its own way.

use std::path::PathBuf;

use avb_core::Threat;
use avb_core::bot::Hint;
use avb_core::campaign::PickError;
use avb_core::front::{self, Action, Game, Profile, Update};
use avb_core::store::{self, StoreError};
use avb_core::text::{Input, InputError, printable};

use crate::reader::{BadLine, Line};

/// What a command that was carried out gives.
#[derive(Debug)]
pub enum Reply {
    Update(Update),
    Hint(Hint),
    Threat(Box<Threat>),
    /// With the file's name, safe to show.
    Saved(String),
    Help,
    Quit,
}

/// Why a command was not carried out. Nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Refused {
    #[error(transparent)]
    Line(#[from] BadLine),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Game(#[from] front::Refused),
    #[error("could not save {0}")]
    Save(#[from] StoreError),
    #[error("this game has no timer to pause")]
    NoTimer,
    #[error("that command does not work here")]
    Unsupported,
    #[error(transparent)]
    Pick(#[from] PickError),
    #[error("no battle is being fought: type pick and a number from 1 to {0}, help or quit")]
    BetweenBattles(usize),
}

/// Carries out a typed line. A blank line or a comment gives `None`.
pub fn obey(line: Line, game: &mut Game, profile: &mut Profile) -> Result<Option<Reply>, Refused> {
    let line = line?;
    let picks =
        line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("pick"));
    let input = match Input::parse(&line, game.board().level()) {
        Err(_) if picks && game.expedition().is_some() => return Err(PickError::InBattle.into()),
        input => input?,
    };
    input.map(|input| execute(input, game, profile)).transpose()
}

pub fn execute(input: Input, game: &mut Game, profile: &mut Profile) -> Result<Reply, Refused> {
    let action = match input {
        Input::Place(species, places) => Action::Place(species, places),
        Input::Dismiss(place) => Action::Dismiss(place),
        Input::End => Action::EndTurn,
        Input::Undo => Action::Undo,
        Input::Redo => Action::Redo,
        Input::Pause => game.countdown().map(|_| Action::Pause).ok_or(Refused::NoTimer)?,
        Input::Hint => return Ok(Reply::Hint(game.hint_now(profile)?)),
        Input::Threat => return Ok(Reply::Threat(Box::new(game.board().threat()))),
        Input::Save(file) => {
            match game.expedition() {
                Some(run) => store::write_expedition(expand_home(&file), run)?,
                None => store::write_save(expand_home(&file), game.session())?,
            }
            return Ok(Reply::Saved(printable(&file)));
        }
        Input::Help => return Ok(Reply::Help),
        Input::Quit => return Ok(Reply::Quit),
        _ => return Err(Refused::Unsupported),
    };
    Ok(Reply::Update(game.act(action, profile)?))
}

/// No shell reads the game's prompt, but people type `~/` there all the same.
pub fn expand_home(file: &str) -> PathBuf {
    let home = file.strip_prefix("~/").zip(std::env::home_dir());
    home.map_or_else(|| file.into(), |(rest, home)| home.join(rest))
}
