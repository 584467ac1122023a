//! Choosing among things with dice.

use crate::Dice;

/// An index into a list of `count`.
pub(super) fn index(count: usize, dice: &mut Dice) -> usize {
    dice.below(count as u32) as usize
}

/// Up to `count` of `items`, in a random order.
pub(super) fn some<T>(items: impl IntoIterator<Item = T>, count: usize, dice: &mut Dice) -> Vec<T> {
    let mut left: Vec<_> = items.into_iter().collect();
    (0..count.min(left.len())).map(|_| left.swap_remove(index(left.len(), dice))).collect()
}

/// One of `items`, if there is any.
pub(super) fn one<T>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> Option<T> {
    some(items, 1, dice).pop()
}
