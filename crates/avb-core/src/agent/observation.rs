//! A board as planes of numbers.

use crate::level::Novelty;
use crate::{Board, GoalStanding, Ground, InsectStatus, Level, Place};

/// The planes that every level has, before those of its species.
const COMMON_PLANES: usize = 9;
const GROUNDS: [Ground; 3] = [Ground::Rock, Ground::Water, Ground::Flowers];
const STATUSES: [InsectStatus; 3] =
    [InsectStatus::Slowed, InsectStatus::Shielded, InsectStatus::Strengthened];
/// Those, the stores, and the turns until the next wave.
const EXTRA_PLANES: usize = GROUNDS.len() + STATUSES.len() + 2;

const TWIST_PLANES: usize = 4;

fn has_twist_planes(level: &Level) -> bool {
    level.stride() > 0 || level.power(0).is_some() || level.goal().is_some()
}

/// The planes, rows and columns of an [observation](observe).
pub fn shape(level: &Level) -> [usize; 3] {
    let species = level.species().len();
    let extra = if level.novelty() == Novelty::Later { EXTRA_PLANES + species } else { 0 };
    let twists = if has_twist_planes(level) { TWIST_PLANES } else { 0 };
    [COMMON_PLANES + 2 * species + extra + twists, level.rows(), level.cols()]
}

/// What a player sees, plane by plane and then row by row. Nothing is scaled.
///
/// | plane | in each place |
/// |---|---|
/// | 0, 1 | 1 for a hive; 1 for an exit |
/// | 2 | 1 if that row's queen lives |
/// | 3 | its [threat](Board::threat) |
/// | 4, 5, 6 | the food, the bees in the hive and the turn, alike everywhere |
/// | 7, 8 | the two words of its ant's memory |
/// | 9 + 2*s*, 10 + 2*s* | how many insects of [species](Level::species) *s* it holds; their armor |
///
/// A level that uses a key or a built-in species that the first release did not have has more, from
/// *x*. So has one with a species of your own that declares a recharge, a footing or offspring.
///
/// | plane | in each place |
/// |---|---|
/// | *x* to *x* + 2 | 1 for rock; for water; for flowers |
/// | *x* + 3 to *x* + 5 | how many of its insects are slowed; shielded; strengthened |
/// | *x* + 6 | the food that its insects have stored |
/// | *x* + 7 | the turns that end until the announced wave is out, alike everywhere; 0 with none |
/// | *x* + 8 + *s* | for an ant, the turns until its card is ready, alike everywhere; for a bee, how many of the announced wave land here, on average |
///
/// A level with powers, a goal or an ant that can be moved has four more at the end: 1 for an ant that
/// has moved; 1 in each row whose power can be played; how many insects the goal marks; and 1
/// everywhere while the goal is open.
pub fn observe(board: &Board) -> Vec<f32> {
    let mut observation = vec![0.0; shape(board.level()).iter().product()];
    observe_into(board, &mut observation);
    observation
}

/// Like [`observe`], but overwrites the caller's buffer.
///
/// # Panics
/// The buffer's length is not the product of [`shape`].
pub fn observe_into(board: &Board, observation: &mut [f32]) {
    let [planes, rows, cols] = shape(board.level());
    assert_eq!(observation.len(), planes * rows * cols, "an observation has the level's shape");
    observation.fill(0.0);
    let mut add = |plane: usize, place: Place, value: f32| {
        observation[(plane * rows + place.row()) * cols + place.col()] += value;
    };
    let threat = board.threat();
    for place in board.places() {
        let memory = board.ant_at(place).map(|ant| ant.memory()).unwrap_or_default();
        let common: [f32; COMMON_PLANES] = [
            (board.ground(place) == Ground::Hive).into(),
            board.is_exit(place).into(),
            board.is_queen_alive(place.row()).into(),
            threat.place(place) as f32,
            board.food() as f32,
            board.bees_in_hive() as f32,
            board.turn() as f32,
            memory[0] as f32,
            memory[1] as f32,
        ];
        common.into_iter().enumerate().for_each(|(plane, value)| add(plane, place, value));
    }
    for insect in board.ants().chain(board.bees()) {
        let plane = COMMON_PLANES + 2 * insect.species().index();
        add(plane, insect.place(), 1.0);
        add(plane + 1, insect.place(), insect.armor() as f32);
    }
    if board.level().novelty() == Novelty::Later {
        let first = COMMON_PLANES + 2 * board.level().species().len();
        observe_extras(board, |plane, place, value| add(first + plane, place, value));
    }
    if has_twist_planes(board.level()) {
        observe_twists(board, |plane, place, value| {
            add(planes - TWIST_PLANES + plane, place, value)
        });
    }
}

fn observe_twists(board: &Board, mut add: impl FnMut(usize, Place, f32)) {
    for insect in board.ants().chain(board.bees()) {
        add(0, insect.place(), insect.has_moved().into());
        add(2, insect.place(), board.is_marked(insect).into());
    }
    for (row, _) in board.powers() {
        (0..board.cols()).for_each(|col| add(1, Place::new(row, col), 1.0));
    }
    if board.goal_standing() == Some(GoalStanding::Open) {
        board.places().for_each(|place| add(3, place, 1.0));
    }
}

fn observe_extras(board: &Board, mut add: impl FnMut(usize, Place, f32)) {
    let (stores, waves) = (GROUNDS.len() + STATUSES.len(), board.next_waves());
    let wait = waves.first().map_or(0, |wave| wave.turn() + 1 - board.turn());
    for place in board.places() {
        for (plane, ground) in GROUNDS.into_iter().enumerate() {
            add(plane, place, (board.ground(place) == ground).into());
        }
        add(stores + 1, place, wait as f32);
        for ant in board.level().ants() {
            add(EXTRA_PLANES + ant.id().index(), place, board.recharge_left(ant.id()) as f32);
        }
    }
    for insect in board.ants().chain(board.bees()) {
        for (plane, status) in (GROUNDS.len()..).zip(STATUSES) {
            add(plane, insect.place(), insect.is(status).into());
        }
        add(stores, insect.place(), insect.stored() as f32);
    }
    for wave in waves {
        let exits = board.exits_for(wave);
        let share = 1.0 / exits.clone().count() as f32;
        for (exit, &(bee, count)) in
            exits.flat_map(|exit| wave.bees().iter().map(move |bees| (exit, bees)))
        {
            add(EXTRA_PLANES + bee.index(), exit, count as f32 * share);
        }
    }
}
