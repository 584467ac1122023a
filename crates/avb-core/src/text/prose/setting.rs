//! What stays the same all through a game: the ground and the species.

use super::places::places;
use crate::text::{noun, sentence};
use crate::words::counted;
use crate::{Area, Board, Footing, Ground, Place, Side, Species};

/// What each kind of ground does, after its name.
pub(super) const GROUNDS: [(Ground, &str); 3] = [
    (Ground::Rock, "stops ants and bees alike"),
    (Ground::Water, "lets bees cross, and few ants can stand in it"),
    (Ground::Flowers, "give an ant that gathers 1 more food"),
];

/// What holds on every board, and so is told once.
pub const BEARINGS: &str = "Each row has a queen, past column a. Most bees fly one column a turn, \
                            to their own row or one next to it.";

/// The board's size, its hives and its ground, a line for each.
pub fn ground(board: &Board) -> Vec<String> {
    let last = Place::new(0, board.cols() - 1).letter();
    let hives = if board.hives().len() == 1 { "The hive is" } else { "The hives are" };
    let mut lines = vec![
        format!("The board has columns a to {last} and rows 1 to {}.", board.rows()),
        format!(
            "{hives} at {}. Bees come out at {}, where no ant may stand.",
            places(board.hives().iter().copied()),
            places(board.exits())
        ),
    ];
    for (ground, effect) in GROUNDS {
        let is_of_it =
            |&place: &Place| board.ground(place) == ground && board.barred_for(place) == 0;
        let at = places(board.places().filter(is_of_it));
        lines.extend(
            (!at.is_empty()).then(|| sentence(format!("{} at {at} {effect}", ground.name()))),
        );
    }
    lines
}

/// A species in a line: the word to type, its numbers and its habit.
pub fn species(species: &Species) -> String {
    let stats = species.stats();
    let mut facts =
        Vec::from_iter((species.side() == Side::Ant).then(|| format!("costs {}", stats.cost())));
    facts.push(format!("armor {}", stats.armor()));
    facts.extend((stats.damage() > 0).then(|| format!("damage {}", stats.damage())));
    facts.extend((species.income() > 0).then(|| format!("gathers {}", species.income())));
    facts.extend(match (species.reach() as u64, species.area()) {
        (0, _) => None,
        (reach, Area::Row) => Some(format!("reaches {} along its row", counted(reach, "place"))),
        (reach, Area::Around) => Some(format!("reaches {} around it", counted(reach, "place"))),
    });
    let stride = counted(species.stride() as u64, "place");
    facts.extend((species.stride() > 0).then(|| format!("moves {stride}")));
    let recharge = counted(species.recharge().into(), "turn");
    facts.extend((species.recharge() > 0).then(|| format!("recharges in {recharge}")));
    let mut name = noun(species);
    if species.side() == Side::Ant && !name.starts_with(species.key()) {
        name += &format!(", typed {}", species.key());
    }
    let boss = if species.is_boss() { " If it reaches the nest, every queen dies." } else { "" };
    let numbers = sentence(format!("{name}: {}", facts.join(", ")));
    format!("{numbers} {}{boss}", species.description()).trim_end().to_owned()
}

/// The same, with where it is on `board` and where it may be placed.
pub fn species_in_full(board: &Board, of: &Species) -> Vec<String> {
    let own = board.ants().chain(board.bees()).filter(|insect| insect.species() == of.id());
    let mut lines = vec![species(of)];
    lines.push(match places(own.map(|insect| insect.place())) {
        at if at.is_empty() => "None is on the board.".to_owned(),
        at => format!("On the board at {at}."),
    });
    if of.footing() != Footing::Land && board.level().ants().contains(of) {
        let at = places(board.places().filter(|&place| board.takes(of, place)));
        lines.extend((!at.is_empty()).then(|| format!("It may be placed at {at}.")));
    }
    lines
}
