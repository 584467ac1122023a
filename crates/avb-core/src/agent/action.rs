//! Commands as numbers.

use crate::{Board, Command, Level, Place, SpeciesId};

/// A run of action numbers, one for each place in reading order.
#[derive(Clone, Copy)]
enum Layer {
    Card(SpeciesId),
    Dismissal,
    /// A move from the place, by so many rows and columns.
    Move([isize; 2]),
    /// The power of this row's queen, with its second place if it takes two.
    Power(usize, Option<Place>),
}

/// How many layers there are before the dismissals, the moves and the powers.
fn starts(level: &Level) -> [usize; 3] {
    let cards = level.ants().len();
    let moves = cards + usize::from(level.allows_dismissing());
    let square = if level.stride() > 0 { (2 * level.stride() + 1).pow(2) } else { 0 };
    [cards, moves, moves + square]
}

/// How many layers the power of each row takes.
fn power_layers(level: &Level) -> impl Iterator<Item = usize> {
    let powers = (0..level.rows()).map_while(|row| level.power(row));
    powers.map(|power| if power.takes_two_places() { level.rows() * level.cols() } else { 1 })
}

fn layer_at(level: &Level, index: usize) -> Option<Layer> {
    let [dismissals, moves, powers] = starts(level);
    if index < dismissals {
        return Some(Layer::Card(level.ants()[index].id()));
    } else if index < moves {
        return Some(Layer::Dismissal);
    } else if index < powers {
        let (side, stride) = (2 * level.stride() + 1, level.stride() as isize);
        let offsets = [(index - moves) / side, (index - moves) % side];
        return Some(Layer::Move(offsets.map(|offset| offset as isize - stride)));
    }
    let mut rest = index - powers;
    for (row, layers) in power_layers(level).enumerate() {
        if rest < layers {
            let to = Place::new(rest / level.cols(), rest % level.cols());
            return Some(Layer::Power(row, (layers > 1).then_some(to)));
        }
        rest -= layers;
    }
    None
}

/// How many actions there are. Action 0 ends the turn, and action 1 + (*a* × rows + *row*) × cols +
/// *col* does *a* at that place. The first *a* place the level's [ants](Level::ants). The others come
/// only on a level that has a use for them, in this order:
///
/// | how many *a* | do |
/// |---|---|
/// | 1 | dismiss the ant |
/// | (2 × [stride](Level::stride) + 1)² | move the ant to each place of the square around it, in reading order |
/// | 1 for each queen | play her power; or rows × cols for one that takes a second place, in reading order |
pub fn action_count(level: &Level) -> usize {
    1 + (starts(level)[2] + power_layers(level).sum::<usize>()) * level.rows() * level.cols()
}

/// The command that `action` stands for, if there is such an action.
pub fn command(level: &Level, action: usize) -> Option<Command> {
    let (Some(index), rows, cols) = (action.checked_sub(1), level.rows(), level.cols()) else {
        return Some(Command::End);
    };
    let place = Place::new(index / cols % rows, index % cols);
    Some(match layer_at(level, index / cols / rows)? {
        Layer::Card(ant) => Command::Place(ant, place),
        Layer::Dismissal => Command::Dismiss(place),
        // Past the top or the left edge this wraps, to a place that is off every board.
        Layer::Move([down, right]) => {
            let row = place.row().wrapping_add_signed(down);
            Command::Move(place, Place::new(row, place.col().wrapping_add_signed(right)))
        }
        Layer::Power(row, to) => Command::Power { row, place, to },
    })
}

/// The action that stands for `command`, unless that is off the board or not for this level.
pub fn action(level: &Level, command: Command) -> Option<usize> {
    let [dismissals, moves, powers] = starts(level);
    let map = &level.rules().map;
    let index = |place: Place| map.contains(place).then(|| place.row() * map.cols + place.col());
    let (layer, place) = match command {
        Command::End => return Some(0),
        Command::Place(ant, place) => (Some(ant.index()).filter(|&it| it < dismissals)?, place),
        Command::Dismiss(place) => (level.allows_dismissing().then_some(dismissals)?, place),
        Command::Move(from, to) => {
            let stride = level.stride();
            index(to).filter(|_| stride > 0 && from.distance(to) <= stride)?;
            let (down, right) = (stride + to.row() - from.row(), stride + to.col() - from.col());
            (moves + down * (2 * stride + 1) + right, from)
        }
        Command::Power { row, place, to } => {
            level.power(row).filter(|power| power.takes_two_places() == to.is_some())?;
            let earlier: usize = power_layers(level).take(row).sum();
            (powers + earlier + to.map_or(Some(0), index)?, place)
        }
    };
    Some(1 + layer * level.rows() * level.cols() + index(place)?)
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
    let others = board.other_commands().filter_map(|command| action(level, command));
    others.for_each(|action| mask[action] = true);
}
