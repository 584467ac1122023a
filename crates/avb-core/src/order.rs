//! Sorting that is compiled once.
//!
//! The standard library compiles its large, fast sort anew for each key, and for each iterator that is
//! collected into an ordered map. Those copies came to an eighth of this crate's build.

use std::cmp::Ordering;

/// A stable sort, for where speed matters little.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps(items.len(), &|a, b| compare(&items[a], &items[b]));
    swaps.into_iter().enumerate().for_each(|(at, from)| items.swap(at, from));
}

/// The same by a key, which is made once for each item.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys = Vec::from_iter(items.iter().map(key));
    let swaps = swaps(items.len(), &|a, b| keys[a].cmp(&keys[b]));
    swaps.into_iter().enumerate().for_each(|(at, from)| items.swap(at, from));
}

/// For each slot in turn, the slot to swap it with.
fn swaps(slots: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..slots);
    sources.sort_by(|&a, &b| compare(a, b));
    for slot in 0..slots {
        // An item that has been swapped out of an earlier slot went where that slot's came from.
        while sources[slot] < slot {
            sources[slot] = sources[sources[slot]];
        }
    }
    sources
}

/// `collect` for an ordered map or set, item by item.
pub(crate) fn gather<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut all = C::default();
    all.extend(items);
    all
}

#[test]
fn it_sorts_as_the_standard_library_does() {
    let mut dice = crate::Dice::new(7);
    for length in 0..60 {
        let mut ours = Vec::from_iter((0..length).map(|number| (dice.below(9), number)));
        let mut theirs = ours.clone();
        sort_by_key(&mut ours, |&(key, _)| key);
        theirs.sort_by_key(|&(key, _)| key);
        assert_eq!(ours, theirs);
    }
}
