//! What each typed line does, in a game and between battles.

use std::error::Error;

use super::Request;
use crate::Threat;
use crate::bot::Hint;
use crate::campaign::{Expedition, PickError};
use crate::front::{Action, Game, Profile, Refused, Update};
use crate::input::first_word;
use crate::text::prose::Query;
use crate::text::{Input, without_bom};

/// What a line that was not refused has led to, before it is put into words or JSON.
#[derive(Debug)]
pub enum Answer {
    /// An action was carried out.
    Update(Update),
    /// The bot's advice.
    Hint(Hint),
    /// Where the bees may strike.
    Threat(Box<Threat>),
    /// A question about the board.
    Query(Query),
    /// The choice at this index, between battles.
    Pick(usize),
    /// The commands are wanted.
    Help,
    /// The rest is the caller's to do.
    Request(Request),
}

/// The answer to a line, of which a blank line or a comment has none, or else why it is refused.
pub(super) type Obeyed = Result<Option<Answer>, Box<dyn Error>>;

/// Carries out a typed command.
///
/// # Errors
/// The game refuses it.
pub fn obey(input: Input, game: &mut Game, profile: &mut Profile) -> Result<Answer, Refused> {
    let action = match input {
        Input::Place(species, places) => Action::Place(species, places),
        Input::Dismiss(_) | Input::Move(..) | Input::Power(..) => {
            Action::Do(input.command().expect("each is one command"))
        }
        Input::Wait => Action::Wait,
        Input::End => Action::EndTurn,
        Input::Undo => Action::Undo,
        Input::Redo => Action::Redo,
        Input::Hint => return game.hint_now(profile).map(Answer::Hint),
        Input::Threat => return Ok(Answer::Threat(Box::new(game.board().threat()))),
        Input::Help => return Ok(Answer::Help),
        Input::Save(file) => return Ok(Answer::Request(Request::Save(file))),
        Input::Pause => return Ok(Answer::Request(Request::Pause)),
        Input::Quit => return Ok(Answer::Request(Request::Quit)),
    };
    game.act(action, profile).map(Answer::Update)
}

/// A command is tried before a query, so that an outsider's ant keeps its name.
pub(super) fn in_game(
    line: &str,
    takes_queries: bool,
    game: &mut Game,
    profile: &mut Profile,
) -> Obeyed {
    let no_command = match Input::parse(line, game.board().level()) {
        Ok(input) => return Ok(input.map(|input| obey(input, game, profile)).transpose()?),
        Err(error) => error,
    };
    if game.expedition().is_some() && first_word(without_bom(line).trim()).0 == "pick" {
        return Err(PickError::InBattle.into());
    }
    let query = if takes_queries { Query::parse(line, game.board())? } else { None };
    Ok(Some(match query.ok_or(no_command)? {
        Query::Accept => Answer::Update(game.act(Action::AcceptHint, profile)?),
        query => Answer::Query(query),
    }))
}

/// Reads a line that was typed at `count` choices, in `run` or in the lobby.
pub(super) fn at_choices(line: &str, count: usize, run: Option<&Expedition>) -> Obeyed {
    let (word, rest) = first_word(without_bom(line).trim());
    let number = match (word.as_str(), run) {
        _ if word.is_empty() || word.starts_with('#') => return Ok(None),
        ("quit" | "q" | "exit", _) => return Ok(Some(Answer::Request(Request::Quit))),
        ("help" | "?", _) => return Ok(Some(Answer::Help)),
        ("save", Some(_)) if !rest.is_empty() => {
            return Ok(Some(Answer::Request(Request::Save(rest.to_owned()))));
        }
        (_, Some(run)) if run.is_over() => return Err(PickError::Over.into()),
        ("pick", _) => rest,
        _ if rest.is_empty() && word.parse::<i64>().is_ok() => &word,
        _ => {
            let advice = format!("type pick and a number from 1 to {count}, help or quit");
            return Err(format!("no battle is being fought: {advice}").into());
        }
    };
    let number = number.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
    Ok(Some(Answer::Pick(number.ok_or(PickError::NoSuchOffer(count))? - 1)))
}
