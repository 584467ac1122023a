//! Commands as numbers.

use crate::{Board, Command, Level, Place};

/// How many actions there are. Action 0 ends the turn, and action
/// 1 + (*a* × rows + *row*) × cols + *col* places [ant](Level::ants) *a*. On a level that allows
/// dismissing, one more *a* after the ants stands for that.
pub fn action_count(level: &Level) -> usize {
    1 + (level.ants().len() + usize::from(level.allows_dismissing())) * level.rows() * level.cols()
}

/// The command that `action` stands for, if there is such an action.
pub fn command(level: &Level, action: usize) -> Option<Command> {
    let (Some(index), rows, cols) = (action.checked_sub(1), level.rows(), level.cols()) else {
        return Some(Command::End);
    };
    let place = Place::new(index / cols % rows, index % cols);
    match level.ants().get(index / cols / rows) {
        Some(ant) => Some(Command::Place(ant.id(), place)),
        None => (action < action_count(level)).then_some(Command::Dismiss(place)),
    }
}

/// The action that stands for `command`, unless that is off the board or not for this level.
pub fn action(level: &Level, command: Command) -> Option<usize> {
    let cards = level.ants().len();
    let (layer, place) = match command {
        Command::End => return Some(0),
        Command::Place(ant, place) => (Some(ant.index()).filter(|&index| index < cards)?, place),
        Command::Dismiss(place) => (level.allows_dismissing().then_some(cards)?, place),
    };
    let on_board = place.row() < level.rows() && place.col() < level.cols();
    on_board.then(|| 1 + (layer * level.rows() + place.row()) * level.cols() + place.col())
}

/// For each action, whether it is legal on `board`.
pub fn mask(board: &Board) -> Vec<bool> {
    let mut mask = vec![false; action_count(board.level())];
    mask_into(board, &mut mask);
    mask
}

/// Like [`mask`], but overwrites the caller's buffer.
///
/// # Panics
/// The buffer's length is not [`action_count`].
pub fn mask_into(board: &Board, mask: &mut [bool]) {
    let (level, cols, places) = (board.level(), board.cols(), board.rows() * board.cols());
    assert_eq!(mask.len(), action_count(level), "a mask has an entry for each action");
    mask.fill(false);
    if board.outcome().is_some() {
        return;
    }
    mask[0] = true;
    // Most ants go in the same places, so those are found once.
    let mut free = None;
    for ant in level.ants().iter().filter(|ant| board.can_buy(ant)) {
        let (first, is_usual) = (1 + ant.id().index() * places, ant.takes_any_free_place());
        if let Some(free) = free.filter(|_| is_usual) {
            mask.copy_within(free..free + places, first);
            continue;
        }
        for (row, line) in mask[first..][..places].chunks_exact_mut(cols).enumerate() {
            for (col, legal) in line.iter_mut().enumerate() {
                *legal = board.takes(ant, Place::new(row, col));
            }
        }
        free = free.or(is_usual.then_some(first));
    }
    let dismissals = board.dismissable().filter_map(|place| action(level, Command::Dismiss(place)));
    dismissals.for_each(|action| mask[action] = true);
}
