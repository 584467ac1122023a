//! Finds the bees around a place, in time that does not depend on how many are elsewhere.
//!
//! The index is built at the first area attack of a turn, so turns without one pay nothing for it.

use std::ops::Range;

use crate::{Board, Place};

const END: u32 = u32::MAX;

/// One bee in a cell's list. It goes stale when the bee leaves or dies, and is then unlinked.
#[derive(Clone, Copy, Debug)]
struct Link {
    bee: u32,
    next: u32,
}

#[derive(Debug, Default)]
pub(super) struct Nearby {
    built: bool,
    /// The first link of each cell.
    heads: Vec<u32>,
    links: Vec<Link>,
    /// A stack of results, because one attack can set off another.
    found: Vec<u32>,
}

impl Nearby {
    #[inline]
    pub fn is_built(&self) -> bool {
        self.built
    }

    #[inline]
    pub fn forget(&mut self) {
        self.built = false;
    }

    #[inline]
    pub fn moved(&mut self, bee: usize, cell: usize) {
        if self.built {
            self.link(bee, cell);
        }
    }

    #[inline(never)]
    fn link(&mut self, bee: usize, cell: usize) {
        let next = std::mem::replace(&mut self.heads[cell], self.links.len() as u32);
        self.links.push(Link { bee: bee as u32, next });
    }

    fn build(&mut self, board: &Board) {
        self.heads.clear();
        self.heads.resize(board.rows() * board.cols(), END);
        self.links.clear();
        // Most bees are linked now and at most once more, when they move.
        self.links.reserve(2 * board.bees.capacity());
        self.found.reserve(board.bees.capacity());
        self.links.extend(board.bees.iter().zip(0..).map(|(body, bee)| {
            let head = &mut self.heads[board.grid.cell_of(body.place)];
            Link { bee, next: std::mem::replace(head, bee) }
        }));
        self.built = true;
    }

    /// Lists the living bees within `reach` of `centre`, oldest first, as slots for `found`.
    pub fn find(&mut self, board: &Board, centre: Place, reach: usize) -> Range<usize> {
        if !self.built {
            self.build(board);
        }
        let start = self.found.len();
        for place in board.grid.square(centre, reach) {
            if board.count_bees_at(place) > 0 {
                self.gather(board, place);
            }
        }
        // Each list runs mostly from youngest to oldest; sorting does not allocate.
        self.found[start..].sort_unstable();
        // A bee that has come back to a place is linked there twice.
        let mut kept = start;
        for slot in start..self.found.len() {
            if kept == start || self.found[slot] != self.found[kept - 1] {
                self.found[kept] = self.found[slot];
                kept += 1;
            }
        }
        self.found.truncate(kept);
        start..self.found.len()
    }

    fn gather(&mut self, board: &Board, place: Place) {
        let cell = board.grid.cell_of(place);
        let (mut previous, mut at) = (END, self.heads[cell]);
        while let Some(&Link { bee, next }) = self.links.get(at as usize) {
            let body = &board.bees[bee as usize];
            if body.is_alive() && body.place == place {
                self.found.push(bee);
                previous = at;
            } else if previous == END {
                self.heads[cell] = next;
            } else {
                self.links[previous as usize].next = next;
            }
            at = next;
        }
    }

    pub fn found(&self, slot: usize) -> usize {
        self.found[slot] as usize
    }

    pub fn release(&mut self, slots: Range<usize>) {
        self.found.truncate(slots.start);
    }
}
