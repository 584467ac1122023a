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

/// All of `items`, in a random order.
pub(super) fn shuffled<T>(items: impl IntoIterator<Item = T>, dice: &mut Dice) -> Vec<T> {
    some(items, usize::MAX, dice)
}

/// One of `items`, each as likely as its weight.
pub(super) fn weighted<T>(items: impl Iterator<Item = (T, u32)>, dice: &mut Dice) -> Option<T> {
    let items = Vec::from_iter(items);
    let total = Some(items.iter().map(|it| it.1).sum()).filter(|&total| total > 0)?;
    let (drawn, mut passed) = (dice.below(total), 0);
    items.into_iter().find_map(|(item, weight)| {
        passed += weight;
        (drawn < passed).then_some(item)
    })
}
