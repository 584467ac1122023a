//! Saying where things are, in as few words as will do.

use std::collections::BTreeMap;

use crate::order::sort_by_key;
use crate::text::{Crowd, some_of};
use crate::words::{counted, list};
use crate::{Board, Place, Species};

/// As in "a1 to a4, c2 and d2". A run goes down a column, or else along a row.
pub(super) fn places(places: impl IntoIterator<Item = Place>) -> String {
    in_runs(Vec::from_iter(places))
}

fn in_runs(mut left: Vec<Place>) -> String {
    sort_by_key(&mut left, |place| (place.col(), place.row()));
    left.dedup();
    let mut named = Vec::new();
    while let Some(&first) = left.first() {
        let run = |down: usize, along: usize| {
            let line = (0..).map(|n| Place::new(first.row() + n * down, first.col() + n * along));
            Vec::from_iter(line.take_while(|place| left.contains(place)))
        };
        let run = std::cmp::max_by_key(run(0, 1), run(1, 0), Vec::len);
        if let [_, _, .., last] = run[..] {
            named.push(format!("{first} to {last}"));
            left.retain(|place| !run.contains(place));
        } else {
            named.push(left.remove(0).to_string());
        }
    }
    list(named, "and")
}

/// As in "two bees" or "a wasp".
pub(super) fn some(species: &Species, count: usize) -> String {
    const WORDS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let figures = some_of(species, count as u64);
    match WORDS.get(count.wrapping_sub(2)) {
        Some(word) => format!("{word}{}", &figures[1..]),
        None => figures,
    }
}

/// As in "two bees at d1 and a wasp at d3", the nearest to the queens first. Past `most` groups,
/// the rest are counted.
pub(super) fn located(board: &Board, crowds: &[Crowd], most: usize) -> String {
    let mut groups = BTreeMap::<_, usize>::new();
    for &(insect, count) in crowds {
        let key = (insect.place().col(), insect.place().row(), insect.species().index());
        *groups.entry(key).or_default() += count as usize;
    }
    let named = groups.iter().take(most).map(|(&(col, row, species), &count)| {
        let who = some(&board.level().species()[species], count);
        format!("{who} at {}", Place::new(row, col))
    });
    let rest: usize = groups.values().skip(most).sum();
    let rest = (rest > 0).then(|| format!("{} further off", counted(rest as u64, "other")));
    list(named.chain(rest), "and")
}

#[test]
fn places_are_told_in_runs() {
    let told = |names: &str| places(names.split(' ').map(|name| name.parse().unwrap()));
    assert_eq!(told("b2"), "b2");
    assert_eq!(told("a2 a1 a1"), "a1 and a2");
    assert_eq!(told("a1 a2 a3 c5 d5 e5 f5 d1"), "a1 to a3, c5 to f5 and d1");
}
