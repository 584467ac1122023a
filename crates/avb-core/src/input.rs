//! The typed grammar, which people, scripts and saves share.

use crate::insect::COMMAND_WORDS;
use crate::words::{excerpt, list, nearest, without_bom};
use crate::{Command, Level, ParsePlaceError, Place, Roster, Side, Species, SpeciesId};

/// One typed line.
///
/// ```
/// use avb_core::{Level, Place, text::Input};
///
/// let level = Level::classic();
/// let thrower = level.find("thrower").unwrap().id();
/// let places = vec![Place::new(2, 1), Place::new(3, 1)];
/// assert_eq!(Input::parse("T b3,B4", &level), Ok(Some(Input::Place(thrower, places))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// `thrower b3 b4`: an ant in each place, all of them or none.
    Place(SpeciesId, Vec<Place>),
    /// `end`, `e`
    End,
    /// `undo`, `u`
    Undo,
    /// `redo`
    Redo,
    /// `hint`
    Hint,
    /// `threat`
    Threat,
    /// `save FILE`
    Save(String),
    /// `pause`: stops or starts the timer.
    Pause,
    /// `help`, `?`
    Help,
    /// `quit`, `q`
    Quit,
    /// `dismiss b2`
    Dismiss(Place),
}

/// Why a line is not a command, with what to type instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(String);

impl InputError {
    pub(crate) fn new(cause: &str) -> Self {
        Self(cause.to_owned())
    }
}

impl From<ParsePlaceError> for InputError {
    fn from(error: ParsePlaceError) -> Self {
        Self(error.to_string())
    }
}

impl Input {
    /// Reads one line. A blank line or a comment gives `None`.
    ///
    /// # Errors
    /// The line is not a command, or names an ant that `level` does not have.
    pub fn parse(line: &str, level: &Level) -> Result<Option<Self>, InputError> {
        let line = without_bom(line).trim();
        if line.is_empty() || line.starts_with('#') {
            return Ok(None);
        }
        let (word, rest) = first_word(line);
        let alone = match (word.as_str(), rest) {
            ("end", _) | ("e", "") => Self::End,
            ("undo", _) | ("u", "") => Self::Undo,
            ("redo", _) => Self::Redo,
            ("hint", _) => Self::Hint,
            ("threat", _) => Self::Threat,
            ("pause", _) => Self::Pause,
            ("help" | "?", _) => return Ok(Some(Self::Help)),
            ("quit" | "exit", _) | ("q", "") => Self::Quit,
            ("save", _) => return save(rest).map(Some),
            ("place", "") => return Err(InputError(format!("place what? Try {}", example(level)))),
            ("place", _) => return placement(rest, level).map(Some),
            _ if means_dismiss(&word, level) => return dismissal(rest).map(Some),
            _ => return placement(line, level).map(Some),
        };
        if rest.is_empty() || (alone == Self::End && rest.eq_ignore_ascii_case("turn")) {
            Ok(Some(alone))
        } else {
            Err(InputError(format!("'{word}' takes nothing after it, not '{}'", excerpt(rest))))
        }
    }
}

/// `command` as it is typed: `thrower b3`, `dismiss b3` or `end`.
///
/// # Panics
/// The command came from a level with more species.
pub fn typed(command: Command, level: &Level) -> String {
    match command {
        Command::Place(species, place) => format!("{} {place}", level[species].key()),
        Command::Dismiss(place) => format!("dismiss {place}"),
        Command::End => "end".to_owned(),
    }
}

/// An ant's name comes first, as it did before there was dismissing.
fn means_dismiss(word: &str, level: &Level) -> bool {
    let could_be_ant = |ant: &Species| {
        ant.key().starts_with(word) || word.chars().eq([ant.letter().to_ascii_lowercase()])
    };
    match (word, level.allows_dismissing()) {
        ("dismiss", true) => true,
        ("dismiss", false) | ("d", true) => !level.ants().iter().any(could_be_ant),
        _ => false,
    }
}

fn names(places: &str) -> impl Iterator<Item = &str> {
    places.split(|c: char| c == ',' || c.is_whitespace()).filter(|name| !name.is_empty())
}

fn dismissal(rest: &str) -> Result<Input, InputError> {
    match Vec::from_iter(names(rest))[..] {
        [place] => Ok(Input::Dismiss(place.parse()?)),
        _ => Err(InputError::new("dismiss takes one place, as in 'dismiss b2'")),
    }
}

fn first_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim_start())
}

fn example(level: &Level) -> String {
    format!("'{} a1'", level.ants()[0].key())
}

fn save(rest: &str) -> Result<Input, InputError> {
    let unquoted = |quote| rest.strip_prefix(quote)?.strip_suffix(quote);
    match unquoted('"').or_else(|| unquoted('\'')).unwrap_or(rest) {
        "" => Err(InputError("save needs a file's name, as in 'save game.json'".into())),
        file => Ok(Input::Save(file.to_owned())),
    }
}

fn placement(line: &str, level: &Level) -> Result<Input, InputError> {
    let (word, rest) = first_word(line);
    let ant = ant_named(&word, level).map_err(InputError)?;
    let places = names(rest).map(str::parse).collect::<Result<Vec<_>, _>>()?;
    if places.is_empty() {
        let key = ant.key();
        return Err(InputError(format!("where? Name a place, as in '{key} b3', or type 'help'")));
    }
    Ok(Input::Place(ant.id(), places))
}

/// The ant that `word` is the key of, the start of the key of, or the board's letter for: the first
/// of those that tells one ant from all the others.
fn ant_named<'a>(word: &str, level: &'a Level) -> Result<&'a Species, String> {
    let tests: [&dyn Fn(&Species) -> bool; 3] =
        [&|ant| ant.key() == word, &|ant| ant.key().starts_with(word), &|ant| {
            word.chars().eq([ant.letter().to_ascii_lowercase()])
        }];
    let mut doubt = None;
    for test in tests {
        match &level.ants().iter().filter(|ant| test(ant)).collect::<Vec<_>>()[..] {
            [] => {}
            [ant] => return Ok(ant),
            ants => _ = doubt.get_or_insert_with(|| list(ants.iter().map(|ant| ant.key()), "or")),
        }
    }
    Err(match doubt {
        Some(keys) => format!("'{word}' could be {keys}: type more of the name"),
        None => no_such_ant(word, level),
    })
}

fn no_such_ant(word: &str, level: &Level) -> String {
    let keys = level.ants().iter().map(Species::key);
    let ants = list(keys.clone(), "or");
    let roster = Roster::new();
    if let Some(species) = level.find(word).or(roster.find(word)) {
        return match species.side() {
            Side::Ant if level.find(word).is_some() => {
                format!("this level does not sell the {word} ant: place {ants}")
            }
            Side::Ant => format!("this level has no {word} ant: place {ants}"),
            Side::Bee => format!("only the hive sends bees: place {ants}"),
        };
    }
    let shown = excerpt(word);
    if word.parse::<Place>().is_ok() {
        format!("name the ant before its place, as in '{} {shown}'", level.ants()[0].key())
    } else if let Some(meant) = nearest(
        word,
        keys.chain(COMMAND_WORDS).chain(level.allows_dismissing().then_some("dismiss")),
    ) {
        format!("'{shown}' is not a command or an ant: did you mean '{meant}'?")
    } else {
        format!("'{shown}' is not a command or an ant: try {}, 'end' or 'help'", example(level))
    }
}
