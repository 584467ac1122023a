//! What the grid has no room for, in lines under it: the cards, the waves to come, and the insects
//! of note.

use std::collections::BTreeMap;

use crate::chat::Ink::{Faint, Plain, Warm};
use crate::chat::Pen;
use crate::text::{Crowd, counted, next_wave, prose};
use crate::{Board, Body, Species};

const MOST_WOUNDED: usize = 6;
const MOST_NOTES: usize = 8;

/// How much of a long list is told.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Short,
    Full,
}

/// What each ant costs, dimmed if it cannot be bought now.
pub(super) fn prices(pen: Pen, board: &Board) -> String {
    let price = |ant: &Species| {
        let wait = match board.recharge_left(ant.id()) {
            0 => String::new(),
            turns => format!(" (ready in {})", counted(turns.into(), "turn")),
        };
        let price = format!("{} {}{wait}", ant.key(), ant.stats().cost());
        pen.paint(if board.can_buy(ant) { Plain } else { Faint }, price)
    };
    let prices: Vec<_> = board.level().ants().iter().map(price).collect();
    pen.wrapped(&format!("Costs: {}", prices.join(", ")), "")
}

/// Lines that each end in a line feed, after a blank one. Often there are none.
pub(super) fn news(pen: Pen, board: &Board, crowds: &[Crowd], detail: Detail) -> String {
    let lines = wounded(board, crowds, detail)
        .into_iter()
        .chain(notes(board, crowds))
        .chain(waves(pen, board))
        .chain(prose::circumstances(board));
    let lines: String = lines.map(|line| pen.wrapped(&line, "") + "\n").collect();
    if lines.is_empty() { lines } else { format!("\n{lines}") }
}

/// Bees that are alike are named once, so that even a horde's list has an end.
fn wounded(board: &Board, crowds: &[Crowd], detail: Detail) -> Option<String> {
    let (level, mut alike) = (board.level(), BTreeMap::<_, u32>::new());
    for (bee, count) in crowds.iter().filter(|(bee, _)| bee.armor() < bee.full_armor()) {
        *alike.entry((bee.place(), level[bee.species()].key(), bee.armor())).or_default() += count;
    }
    let most = if detail == Detail::Full { usize::MAX } else { MOST_WOUNDED };
    let listed = alike.iter().take(most).map(|((place, key, armor), count)| match count {
        1 => format!("{key} {place} {armor}"),
        _ => format!("{key} {place} {armor} ({count} of them)"),
    });
    let listed = Vec::from_iter(listed).join(", ");
    let more = match alike.values().skip(most).sum::<u32>() {
        0 => String::new(),
        more => format!(", and {more} more: type board for all"),
    };
    (!listed.is_empty()).then(|| format!("Wounded, with armor left: {listed}{more}"))
}

/// A line for each insect with a status, a store, a habit to announce or only one way to go.
fn notes(board: &Board, crowds: &[Crowd]) -> Vec<String> {
    let level = board.level();
    let is_boss = |bee: &&Body| level[bee.species()].is_boss();
    let bees = crowds.iter().map(|&(bee, _)| bee);
    let bees = bees.clone().filter(is_boss).chain(bees.filter(|bee| !is_boss(bee)));
    let mut lines = Vec::new();
    for insect in bees.chain(board.ants()).filter(|_| board.outcome().is_none()) {
        let (key, facts) = (level[insect.species()].key(), prose::conditions(board, insect));
        let line = format!("{} {key}: {}", insect.place(), facts.join(", "));
        if facts.is_empty() || lines.contains(&line) {
            continue;
        } else if lines.len() == MOST_NOTES {
            lines.push("There is more to note: type threat for where the bees aim.".into());
            break;
        }
        lines.push(line);
    }
    lines
}

fn waves(pen: Pen, board: &Board) -> Vec<String> {
    let Some(next) = next_wave(board).filter(|_| board.outcome().is_none()) else {
        return Vec::new();
    };
    let mut lines = vec![pen.paint(Warm, "Next wave:") + &format!(" {next}")];
    lines.extend(prose::later_waves(board).map(|bees| format!("After that: {bees}")));
    lines
}
