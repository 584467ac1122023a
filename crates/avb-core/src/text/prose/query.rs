//! What a player may ask about the board, beside the commands that play.

use super::places::{located, places};
use super::setting::{GROUNDS, species_in_full};
use super::survey::{conditions, target_name};
use crate::text::{InputError, noun, sentence};
use crate::words::{counted, excerpt, list, percent, without_bom};
use crate::{Board, Body, Ground, Place, Side, SpeciesId};

/// A place with more bees than this has the rest counted.
const MOST_NAMED: usize = 5;

/// A line that [`Input`](crate::text::Input) does not take. Try that first, so that an outsider's
/// ant keeps its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// `board`
    Board,
    /// `cards`
    Cards,
    /// `accept`: makes the moves of the last hint.
    Accept,
    /// `look b3`
    Place(Place),
    /// `look 3`
    Row(usize),
    /// `look b`
    Column(usize),
    /// `look wasp`
    Species(SpeciesId),
}

impl Query {
    /// `None` if the line is none of these.
    ///
    /// # Errors
    /// It looks at something that `board` lacks.
    pub fn parse(line: &str, board: &Board) -> Result<Option<Self>, InputError> {
        let line = without_bom(line).to_lowercase();
        Ok(Some(match Vec::from_iter(line.split_whitespace())[..] {
            ["board"] | ["look"] => Self::Board,
            ["cards"] => Self::Cards,
            ["accept"] => Self::Accept,
            ["look", "at" | "row" | "column", what, ..] | ["look", what, ..] => {
                Self::look(what, board).ok_or_else(|| nothing_there(what, board))?
            }
            _ => return Ok(None),
        }))
    }

    fn look(what: &str, board: &Board) -> Option<Self> {
        let mut species = board.level().species().iter();
        let is_column = |&col: &usize| what.chars().eq([Place::new(0, col).letter()]);
        if let Ok(place) = what.parse() {
            board.contains(place).then_some(Self::Place(place))
        } else if let Ok(row) = what.parse::<usize>() {
            (1..=board.rows()).contains(&row).then(|| Self::Row(row - 1))
        } else if let Some(col) = (0..board.cols()).find(is_column) {
            Some(Self::Column(col))
        } else {
            let begun = species.find(|it| it.key().starts_with(what) || noun(it).starts_with(what));
            board.level().find(what).or(begun).map(|species| Self::Species(species.id()))
        }
    }

    /// The answer in sentences, a line for each topic. [`Accept`](Self::Accept) has none.
    pub fn answer(self, board: &Board) -> Vec<String> {
        match self {
            Self::Board => super::board(board),
            Self::Cards => {
                let ants = board.level().ants().iter().map(super::species);
                ants.chain([format!("{} {}", super::cards(board), super::food(board))]).collect()
            }
            Self::Accept => Vec::new(),
            Self::Place(place) => look(board, place),
            Self::Row(row) => {
                let state = if board.is_queen_alive(row) { "lives" } else { "is dead" };
                let queen = format!("The queen of row {} {state}.", row + 1);
                let power = board.powers().find(|it| it.0 == row);
                let power =
                    power.map(|(_, it)| format!(" She has {}: {}", it.name(), it.description()));
                [vec![queen + &power.unwrap_or_default()], line(board, |place| place.row() == row)]
                    .concat()
            }
            Self::Column(col) => line(board, |place| place.col() == col),
            Self::Species(id) => species_in_full(board, &board.level()[id]),
        }
    }
}

fn nothing_there(what: &str, board: &Board) -> InputError {
    let last = Place::new(board.rows() - 1, board.cols() - 1);
    InputError::new(&format!(
        "there is no '{}' to look at: name a place from a1 to {last}, a row, a column or an insect",
        excerpt(what)
    ))
}

fn look(board: &Board, place: Place) -> Vec<String> {
    let ground = board.ground(place);
    let what = match GROUNDS.iter().find(|(kind, _)| *kind == ground) {
        _ if ground == Ground::Hive => format!("{place} is a hive"),
        _ if let turns @ 1.. = board.barred_for(place) => {
            format!("{place} is barred by a leaf for {}", counted(turns.into(), "turn"))
        }
        _ if board.is_exit(place) => format!("{place} is an exit of the hive, closed to ants"),
        Some((_, effect)) => format!("{place} is {}, which {effect}", ground.name()),
        None if board.is_free(place) => format!("{place} is free"),
        None => format!("{place} is taken"),
    };
    let mut lines = vec![what + "."];
    let bees = board.bees().filter(|bee| bee.place() == place).take(MOST_NAMED);
    lines.extend(board.ant_at(place).into_iter().chain(bees).map(|it| insect(board, it)));
    let more = u64::from(board.count_bees_at(place)).saturating_sub(MOST_NAMED as u64);
    lines.extend((more > 0).then(|| format!("And {}.", counted(more, "more bee"))));
    let chance = board.threat().place(place);
    lines.extend(
        (chance > 0.0).then(|| format!("A bee aims here with chance {}.", percent(chance))),
    );
    lines
}

fn insect(board: &Board, insect: &Body) -> String {
    let species = &board.level()[insect.species()];
    let (armor, full) = (insect.armor(), insect.full_armor());
    let mut facts = vec![format!("armor {armor} of {full}")];
    facts.extend(conditions(board, insect));
    if species.side() == Side::Ant {
        facts.extend(board.guard_of(insect).map(|guard| format!("guarded from {}", guard.place())));
        let moves = places(board.moves_from(insect.place()));
        facts.extend((!moves.is_empty()).then(|| format!("can move to {moves}")));
    } else if board.aims(insect).nth(1).is_some() {
        facts.push(format!("may aim at {}", list(board.aims(insect).map(target_name), "or")));
    }
    sentence(format!("{}: {}", noun(species), facts.join(", ")))
}

/// What a row or a column holds.
fn line(board: &Board, is_in: impl Fn(Place) -> bool) -> Vec<String> {
    let insects = board.ants().chain(board.bees()).filter(|insect| is_in(insect.place()));
    let insects = Vec::from_iter(insects.map(|insect| (insect, 1)));
    let insects = Some(located(board, &insects, usize::MAX)).filter(|told| !told.is_empty());
    let mut told = vec![insects.map_or_else(|| "No insect is there.".to_owned(), sentence)];
    let mut tell = |name: &str, is: &dyn Fn(Place) -> bool| {
        let at = places(board.places().filter(|&place| is_in(place) && is(place)));
        told.extend((!at.is_empty()).then(|| sentence(format!("{name} at {at}"))));
    };
    for &ground in Ground::ALL.iter().filter(|&&ground| ground != Ground::Plain) {
        tell(ground.name(), &|place| board.ground(place) == ground && board.barred_for(place) == 0);
    }
    tell("leaf", &|place| board.barred_for(place) > 0);
    tell("exit", &|place| board.is_exit(place));
    tell("room for an ant", &|place| board.is_free(place));
    vec![told.join(" ")]
}
