//! How a card changes the bees' routes, found by buying it in each place of the empty board.

use super::{Fork, Route, cell_at};
use crate::{Board, Body, Command, InsectId, Place, Position, Species};

/// No trial looks further from the ant than this, which keeps a large board quick.
const FURTHEST: usize = 4;

#[derive(Debug)]
pub(in crate::bot) struct Detours {
    /// For each cell, what changes when the card is bought there.
    pub from: Vec<Vec<Detour>>,
    /// Whether it shuts ways, and so may leave a bee none. If not, it only chooses among them.
    pub bars: bool,
}

/// The ways that are left to the bees of one route in one cell.
#[derive(Clone, Copy, Debug)]
pub(in crate::bot) struct Detour {
    pub cell: usize,
    pub route: usize,
    pub fork: Fork,
}

impl Detours {
    pub(super) fn measure(card: &Species, routes: &[Route], board: &Board) -> Option<Self> {
        let level = board.level();
        let mut position = Position::empty(level);
        position.food = card.stats().cost();
        let empty = &position.to_board(level).ok()?;
        let (mut colony, mut detours) = (empty.fork(0), Self { from: Vec::new(), bars: false });
        for place in empty.places() {
            empty.fork_into(&mut colony, 0);
            let is_placed = colony.apply_silently(Command::Place(card.id(), place)).is_ok();
            let after = colony.board();
            detours.from.push(if is_placed {
                changes(place, routes, empty, after)
            } else {
                vec![]
            });
            detours.bars |= after.bars().next().is_some();
            if is_placed && !detours.bars && after.steerers().next().is_none() {
                return None;
            }
        }
        detours.from.iter().any(|changes| !changes.is_empty()).then_some(detours)
    }

    /// What becomes of `fork` under `detour`.
    #[inline]
    pub fn bend(&self, fork: Fork, detour: &Detour) -> Fork {
        fork.shared_with(detour.fork).unwrap_or(if self.bars { detour.fork } else { fork })
    }
}

/// Where routes differ between two boards, near `place`. A bee that only takes notice of the new ant,
/// as a robber does of a harvester, is not steered by it.
fn changes(place: Place, routes: &[Route], before: &Board, after: &Board) -> Vec<Detour> {
    let near = before.places().filter(|from| from.distance(place) <= FURTHEST);
    let pairs = near.flat_map(|from| routes.iter().enumerate().map(move |route| (from, route)));
    let changed = pairs.filter_map(|(from, (route, Route { species, .. }))| {
        let bee = &before.level()[*species];
        let [old, fork] = [before, after].map(|it| Fork::of(Route::ways(bee, from, it), it));
        let is_bent = || {
            let fresh = Body::new(InsectId(0), bee, from);
            after.bars().next().is_some() || after.is_steered(&fresh)
        };
        (fork != old && is_bent()).then(|| Detour { cell: cell_at(from, before), route, fork })
    });
    changed.collect()
}
