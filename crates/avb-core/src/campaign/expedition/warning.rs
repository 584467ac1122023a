//! What a site has that would beat this hand.

use crate::{Board, Ground, Level, Species};

/// A blow below this is small.
const GOOD_BLOW: u32 = 3;
/// So many places of water leave a hand that cannot stand there short of room.
const MUCH_WATER: usize = 6;

/// A bee, what a hand needs against it, and what to say if it lacks that.
type Weakness = (&'static str, fn(&Species, &Species) -> bool, &'static str);

/// The gravest first.
const WEAKNESSES: &[Weakness] = &[
    ("killer", |bee, ant| 3 * blow(ant) >= bee.stats().armor(), "Killers outlast all your blows"),
    ("nurse", |_, ant| blow(ant) >= GOOD_BLOW, "Nurses heal what your small blows take"),
    ("carpenter", |_, ant| blow(ant) >= GOOD_BLOW, "Carpenters' shells blunt your small blows"),
    (
        "wasp",
        |bee, ant| {
            (ant.blocks() && ant.stats().armor() > bee.stats().damage()) || ant.key() == "fire"
        },
        "A wasp kills any of your ants with one sting",
    ),
    (
        "cuckoo",
        |_, ant| blow(ant) > 0 && ant.reach() > 0,
        "Cuckoos double the bees, and your ants must wait to be stung",
    ),
    (
        "digger",
        |_, ant| blow(ant) > 0 && (ant.reach() > 0 || !ant.blocks()),
        "Diggers tunnel under a line, and your ants must wait to be stung",
    ),
];

/// A sentence on the gravest weakness of the hand that `board` opens with, if it has one.
pub(super) fn of(board: &Board) -> Option<String> {
    let level = board.level();
    let bee = WEAKNESSES
        .iter()
        .find(|weakness| is_unanswered(weakness, level))
        .map(|weakness| weakness.2);
    let water = board.places().filter(|&place| board.ground(place) == Ground::Water).count();
    let is_flooded = water >= MUCH_WATER && !level.ants().iter().any(|it| it.footing().floats());
    let flood = is_flooded.then_some("There is much water, and none of your ants can stand on it");
    bee.or(flood).map(|warning| format!("{warning}."))
}

fn is_unanswered(&(key, answers, _): &Weakness, level: &Level) -> bool {
    let bee = level.bee_species().iter().find(|bee| bee.key() == key && !bee.is_unforeseen());
    bee.is_some_and(|bee| !level.ants().iter().any(|ant| answers(bee, ant)))
}

/// What one of its blows takes. An ant that adds to its neighbours' makes good blows of theirs.
fn blow(ant: &Species) -> u32 {
    let damage = ant.stats().damage();
    if ant.aura().deals > 0 { GOOD_BLOW } else { damage }
}
