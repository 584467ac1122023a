//! The threat map in sentences, the worst news first.

use super::places::places;
use crate::order::sort_by_key;
use crate::text::noun;
use crate::words::{list, percent};
use crate::{Board, Place, Threat};

/// Which queens, ants and free places a bee may aim at next turn, a line for each.
pub fn threat(board: &Board, threat: &Threat) -> Vec<String> {
    let mut aimed: Vec<_> = board.places().filter(|&place| threat.place(place) > 0.0).collect();
    // The bits of a chance are in the order of its size.
    sort_by_key(&mut aimed, |&place| std::cmp::Reverse(threat.place(place).to_bits()));
    let chance = |place: Place| percent(threat.place(place));
    let ants = aimed.iter().filter_map(|&place| {
        let ant = &board.level()[board.ant_at(place)?.species()];
        Some(format!("{} at {place}, {}", noun(ant), chance(place)))
    });
    let ants = Vec::from_iter(ants).join("; ");
    aimed.retain(|&place| board.ant_at(place).is_none());
    let open = aimed.chunk_by(|&a, &b| chance(a) == chance(b));
    let open = open.map(|alike| format!("{} at {}", chance(alike[0]), places(alike.to_vec())));
    let open = Vec::from_iter(open).join("; ");

    let mut lines = Vec::from_iter(queens_in_danger(board, threat));
    lines.extend((!ants.is_empty()).then(|| format!("Ants that a bee may aim at: {ants}.")));
    lines.extend((!open.is_empty()).then(|| format!("Places that a bee may enter: {open}.")));
    if lines.is_empty() {
        lines.push("No bee aims at a place or a living queen.".to_owned());
    }
    lines
}

pub(super) fn queens_in_danger(board: &Board, threat: &Threat) -> Option<String> {
    let rows =
        (0..board.rows()).filter(|&row| board.is_queen_alive(row) && threat.queen(row) > 0.0);
    let rows = rows.map(|row| format!("row {} at {}", row + 1, percent(threat.queen(row))));
    let rows = list(rows, "and");
    (!rows.is_empty()).then(|| format!("Queens in danger: {rows}."))
}
