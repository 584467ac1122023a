//! Bees taken together, so that a horde is told in one pass over it.

use crate::{Board, Body};

/// A bee, and how many it stands for, which differ from it only in their ids.
pub(crate) type Crowd<'a> = (&'a Body, u32);

/// Every bee in one crowd, in the order of their first bees. A bee is compared only with the last
/// crowd of its place and species, so two crowds may be alike.
pub(crate) fn crowds(board: &Board) -> Vec<Crowd<'_>> {
    let (cols, species) = (board.cols(), board.level().species().len());
    let mut latest = vec![usize::MAX; board.rows() * cols * species];
    let mut crowds = Vec::<Crowd>::new();
    for bee in board.bees() {
        let place = bee.place.row() * cols + bee.place.col();
        let latest = &mut latest[place * species + bee.species.index()];
        match crowds.get_mut(*latest) {
            Some((first, count)) if **first == (Body { id: first.id, ..*bee }) => *count += 1,
            _ => {
                *latest = crowds.len();
                crowds.push((bee, 1));
            }
        }
    }
    crowds
}
