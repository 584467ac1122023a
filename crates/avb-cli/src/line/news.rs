//! What the grid has no room for, in lines under it: the cards, the waves to come, and the insects
//! of note.

use avb_core::text::{counted, next_wave, prose};
use avb_core::{Board, Body, Species};

use super::style::{FAINT, PLAIN, WARM, paint, wrapped};

const MOST_WOUNDED: usize = 6;
const MOST_NOTES: usize = 8;

/// What each ant costs, dimmed if it cannot be bought now.
pub fn prices(board: &Board) -> String {
    let price = |ant: &Species| {
        let wait = match board.recharge_left(ant.id()) {
            0 => String::new(),
            turns => format!(" (ready in {})", counted(turns.into(), "turn")),
        };
        let price = format!("{} {}{wait}", ant.key(), ant.stats().cost());
        paint(if board.can_buy(ant) { PLAIN } else { FAINT }, price)
    };
    let prices: Vec<_> = board.level().ants().iter().map(price).collect();
    wrapped(&format!("Costs: {}", prices.join(", ")), "")
}

/// Lines that each end in a line feed, after a blank one. Often there are none.
pub fn news(board: &Board) -> String {
    let lines = wounded(board).into_iter().chain(notes(board)).chain(waves(board));
    let lines: String = lines.map(|line| wrapped(&line, "") + "\n").collect();
    if lines.is_empty() { lines } else { format!("\n{lines}") }
}

fn wounded(board: &Board) -> Option<String> {
    let level = board.level();
    let wounded = board.bees().filter(|bee| bee.armor() < level[bee.species()].stats().armor());
    let named =
        |bee: &Body| format!("{} {} {}", level[bee.species()].key(), bee.place(), bee.armor());
    let listed: Vec<_> = wounded.clone().take(MOST_WOUNDED).map(named).collect();
    let more = match wounded.count() - listed.len() {
        0 => String::new(),
        more => format!(", and {more} more"),
    };
    (!listed.is_empty()).then(|| format!("Wounded, with armor left: {}{more}", listed.join(", ")))
}

/// A line for each insect with a status, a store, a habit to announce or only one way to go.
fn notes(board: &Board) -> Vec<String> {
    let level = board.level();
    let is_boss = |bee: &&Body| level[bee.species()].is_boss();
    let bees = board.bees().filter(is_boss).chain(board.bees().filter(|bee| !is_boss(bee)));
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

fn waves(board: &Board) -> Vec<String> {
    let Some(next) = next_wave(board).filter(|_| board.outcome().is_none()) else {
        return Vec::new();
    };
    let mut lines = vec![paint(WARM, "Next wave:") + &format!(" {next}")];
    lines.extend(prose::later_waves(board).map(|bees| format!("After that: {bees}")));
    lines
}
