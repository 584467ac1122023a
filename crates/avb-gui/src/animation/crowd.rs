//! Where each insect rests. A crowd shows one bee of each species, with its count.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use avb_core::{Board, Body, InsectId, Place};

use super::actor::Spot;
use crate::grid::Cell;
use crate::paint::{Vec2, vec2};

/// Up to so many bees in a place are each seen, with their own armor.
const FEW: usize = 2;
/// A place shows no more species than this.
const MOST_SPECIES: usize = 4;
/// So many of one species fly and sting in sight. The rest show only in the numbers.
const MOST_STIRRING: usize = 3;
/// A boss is larger than its place, unless it must share it.
const BOSS: f32 = 1.1;
const ESCORT: [Vec2; MOST_SPECIES - 1] = [vec2(0.31, 0.26), vec2(0.31, -0.26), vec2(-0.1, -0.3)];

/// Where an insect rests when it has a place to itself.
pub fn alone(place: Place) -> Spot {
    Spot { centre: place.centre(), size: 0.84, tucked: false }
}

/// The bees of each place, in the groups that one bee stands for, each with its spot.
fn groups(board: &Board) -> Vec<(Spot, Vec<&Body>)> {
    let is_boss = |bee: &Body| board.level()[bee.species()].is_boss();
    let mut places = BTreeMap::<Place, Vec<&Body>>::new();
    board.bees().for_each(|bee| places.entry(bee.place()).or_default().push(bee));
    let mut groups = Vec::new();
    for (place, mut bees) in places {
        // The toughest is in front, so that its armor is what it takes to kill them all.
        bees.sort_by_cached_key(|bee| (!is_boss(bee), bee.species(), Reverse(bee.armor())));
        let alike = |one: &&Body, next: &&Body| bees.len() > FEW && one.species() == next.species();
        let shown = bees.chunk_by(alike).count().min(MOST_SPECIES);
        for (index, group) in bees.chunk_by(alike).enumerate() {
            let (mut offset, mut size) = match (is_boss(bees[0]), index) {
                (true, 0) if shown == 1 => (Vec2::ZERO, BOSS),
                (true, 0) => (vec2(-0.15, 0.1), 0.75),
                // Its escort keeps behind it, clear of its face and its armor.
                (true, 1..MOST_SPECIES) => (ESCORT[index - 1], 0.42),
                _ => formation(index, shown),
            };
            if board.ant_at(place).is_some() {
                // They hover over the shoulder of an ant that has let them in.
                (offset, size) = (offset * 0.4 + vec2(0.24, -0.2), size * 0.65);
            }
            groups.push((
                Spot { centre: place.centre() + offset, size, tucked: false },
                group.to_vec(),
            ));
        }
    }
    groups
}

/// The spot of every insect on `board`.
pub fn spots(board: &Board) -> HashMap<InsectId, Spot> {
    let mut spots: HashMap<_, _> = board.ants().map(|ant| (ant.id(), alone(ant.place()))).collect();
    for (spot, bees) in groups(board) {
        for (index, bee) in bees.iter().enumerate() {
            let size = if index < MOST_STIRRING { spot.size } else { 0.0 };
            spots.insert(bee.id(), Spot { size, tucked: index > 0, ..spot });
        }
    }
    spots
}

/// The bees of one species in one place, which the toughest of them stands for.
#[derive(Debug)]
pub struct Crowd {
    pub spot: Spot,
    pub count: usize,
    /// The armor of the next toughest and of the weakest, each with its full armor.
    pub armors: Vec<(u32, u32)>,
}

pub fn crowds(board: &Board) -> Vec<Crowd> {
    let crowd = |(spot, bees): (Spot, Vec<&Body>)| {
        let (next, rest) = bees[1..].split_first().filter(|_| spot.size > 0.0)?;
        let shown = [next].into_iter().chain(rest.last());
        let armors = shown.map(|bee| (bee.armor(), bee.full_armor())).collect();
        Some(Crowd { spot, count: bees.len(), armors })
    };
    groups(board).into_iter().filter_map(crowd).collect()
}

/// The offset and size of the bee at `index`, when `shown` of them can be seen.
fn formation(index: usize, shown: usize) -> (Vec2, f32) {
    match (shown, index) {
        _ if index >= shown => (Vec2::ZERO, 0.0),
        (1, _) => (Vec2::ZERO, 0.8),
        (2, _) => (vec2(0.42, 0.3) * (index as f32 - 0.5), 0.58),
        (3, 2) => (vec2(0.0, 0.22), 0.48),
        _ => ((vec2((index % 2) as f32, (index / 2) as f32) - 0.5) * 0.44, 0.48),
    }
}
