//! The typed grammar, which people, scripts and saves share.

use crate::insect::COMMAND_WORDS;
use crate::words::{excerpt, list, nearest, without_bom};
use crate::{Command, Level, ParsePlaceError, Place, Refusal, Roster, Side, Species, SpeciesId};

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
    /// `wait`: ends turns until there is something to decide.
    Wait,
    /// `move b3 b4`
    Move(Place, Place),
    /// `power 2 d3`, or `power 2 b3 c1`. The row counts from 0 here, as in [`Command::Power`].
    Power(usize, Place, Option<Place>),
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
            ("wait", "") => Self::Wait,
            ("wait", _) if !names_an_ant(&word, level) => Self::Wait,
            ("move", _) if level.stride() > 0 || !names_an_ant(&word, level) => {
                return moving(rest).map(Some);
            }
            ("power", _) if level.power(0).is_some() || !names_an_ant(&word, level) => {
                return power(rest, level).map(Some);
            }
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

    /// The command that it stands for, if it is exactly one.
    pub fn command(&self) -> Option<Command> {
        Some(match *self {
            Self::Place(ant, ref places) if places.len() == 1 => Command::Place(ant, places[0]),
            Self::Dismiss(place) => Command::Dismiss(place),
            Self::Move(from, to) => Command::Move(from, to),
            Self::Power(row, place, to) => Command::Power { row, place, to },
            Self::End => Command::End,
            _ => return None,
        })
    }
}

/// `command` as it is typed: `thrower b3`, `dismiss b3`, `move b3 b4`, `power 2 d3` or `end`.
///
/// # Panics
/// The command came from a level with more species.
pub fn typed(command: Command, level: &Level) -> String {
    match command {
        Command::Place(species, place) => format!("{} {place}", level[species].key()),
        Command::Dismiss(place) => format!("dismiss {place}"),
        Command::Move(from, to) => format!("move {from} {to}"),
        Command::Power { row, place, to } => {
            let to = to.map(|to| format!(" {to}")).unwrap_or_default();
            format!("power {} {place}{to}", row.saturating_add(1))
        }
        Command::End => "end".to_owned(),
    }
}

/// The words of the commands that `level` has, beyond those that no species may be called.
fn later_words(level: &Level) -> impl Iterator<Item = &'static str> + Clone {
    let has = [true, level.allows_dismissing(), level.stride() > 0, level.power(0).is_some()];
    ["wait", "dismiss", "move", "power"].into_iter().zip(has).filter(|it| it.1).map(|it| it.0)
}

/// The ways in which a word can name an ant, the surest first.
const NAMINGS: [fn(&str, &Species) -> bool; 3] = [
    |word, ant| ant.key() == word,
    |word, ant| word.chars().eq([ant.letter().to_ascii_lowercase()]),
    |word, ant| ant.key().starts_with(word),
];

fn could_name(word: &str, ant: &Species) -> bool {
    NAMINGS.iter().any(|names| names(word, ant))
}

/// An outsider's ant keeps its name on a level that has no use for a command with that word.
fn names_an_ant(word: &str, level: &Level) -> bool {
    level.ants().iter().any(|ant| could_name(word, ant))
}

/// An outsider's ant may have `d`. The dairy ant and the driver ant may not.
fn means_dismiss(word: &str, level: &Level) -> bool {
    let mut own = level.ants().iter().filter(|ant| ant.is_own);
    match (word, level.allows_dismissing()) {
        ("dismiss", true) => true,
        ("dismiss", false) | ("d", true) => !own.any(|ant| could_name(word, ant)),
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

/// The same, without a "to" between them.
fn journey(places: &str) -> impl Iterator<Item = &str> {
    names(places).filter(|name| !name.eq_ignore_ascii_case("to"))
}

/// What to type, if `word` is the name of one of the level's powers.
fn how_to_play(word: &str, level: &Level) -> Option<String> {
    let powers = (0..level.rows()).map_while(|row| Some((row + 1, level.power(row)?)));
    let (row, power) =
        powers.into_iter().find(|(_, power)| power.key().eq_ignore_ascii_case(word))?;
    let places = if power.takes_two_places() { "b3 c1" } else { "b3" };
    Some(format!("play {} by its queen's row, as in 'power {row} {places}'", power.key()))
}

fn moving(rest: &str) -> Result<Input, InputError> {
    match Vec::from_iter(journey(rest))[..] {
        [from, to] => Ok(Input::Move(from.parse()?, to.parse()?)),
        _ => Err(InputError::new("move takes an ant's place and a free one, as in 'move b3 b4'")),
    }
}

fn power(rest: &str, level: &Level) -> Result<Input, InputError> {
    if let Some(advice) = names(rest).next().and_then(|word| how_to_play(word, level)) {
        return Err(InputError(advice));
    }
    let mut names = journey(rest);
    let row = names.next().and_then(|row| row.parse::<usize>().ok()?.checked_sub(1));
    match (row, &Vec::from_iter(names)[..]) {
        (Some(row), [place]) => Ok(Input::Power(row, place.parse()?, None)),
        (Some(row), [place, to]) => Ok(Input::Power(row, place.parse()?, Some(to.parse()?))),
        _ => Err(InputError::new("power takes a queen's row and a place, as in 'power 2 d3'")),
    }
}

pub(crate) fn first_word(line: &str) -> (String, &str) {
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

/// The ant that `word` is the key of, the board's letter for, or the start of the key of: the first
/// of those that tells one ant from all the others.
fn ant_named<'a>(word: &str, level: &'a Level) -> Result<&'a Species, String> {
    let mut doubt = None;
    for names in NAMINGS {
        match &level.ants().iter().filter(|ant| names(word, ant)).collect::<Vec<_>>()[..] {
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
    if let Some(advice) = how_to_play(word, level) {
        advice
    } else if word == "d" {
        Refusal::NoDismissing.to_string()
    } else if word.parse::<Place>().is_ok() {
        format!("name the ant before its place, as in '{} {shown}'", level.ants()[0].key())
    } else if let Some(meant) = nearest(word, keys.chain(COMMAND_WORDS).chain(later_words(level))) {
        format!("'{shown}' is not a command or an ant: did you mean '{meant}'?")
    } else {
        format!("'{shown}' is not a command or an ant: try {}, 'end' or 'help'", example(level))
    }
}
