//! The game as numbers, for those who train agents.
//!
//! The shapes depend on the level alone, so they are fixed for all its games.
//!
//! ```
//! use avb_core::{Colony, Level, agent};
//!
//! let level = Level::classic();
//! let mut colony = Colony::new(&level, 7);
//! let [planes, rows, cols] = agent::shape(&level);
//! assert_eq!(agent::observe(colony.board()).len(), planes * rows * cols);
//!
//! let action = agent::mask(colony.board()).iter().rposition(|&legal| legal).unwrap();
//! colony.apply(agent::command(&level, action).unwrap())?;
//! # Ok::<(), avb_core::Refusal>(())
//! ```

use crate::{Board, Command, Level, Place};

/// The planes that every level has, before those of its species.
const COMMON_PLANES: usize = 9;

/// The planes, rows and columns of an [observation](observe).
pub fn shape(level: &Level) -> [usize; 3] {
    [COMMON_PLANES + 2 * level.species().len(), level.size(), level.size()]
}

/// What a player sees, plane by plane and then row by row. Nothing is scaled.
///
/// | plane | in each place |
/// |---|---|
/// | 0, 1 | 1 for the hive; 1 for an exit |
/// | 2 | 1 if that row's queen lives |
/// | 3 | its [threat](Board::threat) |
/// | 4, 5, 6 | the food, the bees in the hive and the turn, alike everywhere |
/// | 7, 8 | the two words of its ant's memory |
/// | 9 + 2*s*, 10 + 2*s* | how many insects of [species](Level::species) *s* it holds; their armor |
pub fn observe(board: &Board) -> Vec<f32> {
    let [planes, size, _] = shape(board.level());
    let at = |plane: usize, place: Place| (plane * size + place.row()) * size + place.col();
    let (mut observation, threat) = (vec![0.0; planes * size * size], board.threat());
    for place in board.places() {
        let memory = board.ant_at(place).map(|ant| ant.memory()).unwrap_or_default();
        let common: [f32; COMMON_PLANES] = [
            (place == board.hive()).into(),
            board.is_exit(place).into(),
            board.is_queen_alive(place.row()).into(),
            threat.place(place) as f32,
            board.food() as f32,
            board.bees_in_hive() as f32,
            board.turn() as f32,
            memory[0] as f32,
            memory[1] as f32,
        ];
        for (plane, value) in common.into_iter().enumerate() {
            observation[at(plane, place)] = value;
        }
    }
    for insect in board.ants().chain(board.bees()) {
        let plane = COMMON_PLANES + 2 * insect.species().index();
        observation[at(plane, insect.place())] += 1.0;
        observation[at(plane + 1, insect.place())] += insect.armor() as f32;
    }
    observation
}

/// How many actions there are. Action 0 ends the turn, and action
/// 1 + (*a* × size + *row*) × size + *col* places [ant](Level::ants) *a*.
pub fn action_count(level: &Level) -> usize {
    1 + level.ants().len() * level.size() * level.size()
}

/// The command that `action` stands for, if there is such an action.
pub fn command(level: &Level, action: usize) -> Option<Command> {
    let (Some(index), size) = (action.checked_sub(1), level.size()) else {
        return Some(Command::End);
    };
    let ant = level.ants().get(index / size / size)?;
    Some(Command::Place(ant.id(), Place::new(index / size % size, index % size)))
}

/// The action that stands for `command`, unless that is off the board or places no ant.
pub fn action(level: &Level, command: Command) -> Option<usize> {
    let (Command::Place(ant, place), size) = (command, level.size()) else { return Some(0) };
    let exists = ant.index() < level.ants().len() && place.row().max(place.col()) < size;
    exists.then(|| 1 + (ant.index() * size + place.row()) * size + place.col())
}

/// For each action, whether it is legal on `board`.
pub fn mask(board: &Board) -> Vec<bool> {
    let commands = (0..).map_while(|action| command(board.level(), action));
    commands.map(|command| board.check(command).is_ok()).collect()
}
