//! How the game stands: in short as a turn opens, and in full on request.

use super::circumstances::{circumstances, passing};
use super::danger::queens_in_danger;
use super::places::{located, places, some};
use super::setting::ground;
use crate::order::sort_by_key;
use crate::text::narration::sentence;
use crate::text::story::MOST_NAMED;
use crate::text::{Crowd, crowds, narrate, next_wave, noun, waking, waves};
use crate::words::{counted, list, percent, with_commas};
use crate::{Board, Body, Event, Level, Side, Species, Target, Threat};

/// As a turn opens, more groups of bees or notes than this would be too long to hear out.
const MOST_IN_SHORT: usize = 8;
const MOST_IN_FULL: usize = 100;

/// What a player must hear before each turn, a line for each topic.
pub fn turn(board: &Board) -> Vec<String> {
    let crowds = crowds(board);
    let mut lines = vec![standing(board), bees(board, &crowds, MOST_IN_SHORT)];
    let danger = may_reach_a_queen(board, &crowds).then(|| board.threat());
    lines.extend(notes(board, crowds, MOST_IN_SHORT));
    lines.extend(danger.and_then(|threat| queens_in_danger(board, &threat)));
    lines.extend(hive(board));
    lines.extend(passing(board));
    let waiting =
        board.level().ants().iter().filter_map(|ant| match board.recharge_left(ant.id()) {
            0 => None,
            turns => Some(format!("{} in {}", ant.key(), counted(turns.into(), "turn"))),
        });
    let waiting = list(waiting, "and");
    lines.extend((!waiting.is_empty()).then(|| format!("Ready again: {waiting}.")));
    lines
}

/// The threat of a horde goes by its aims alone, and its crowds give those much sooner than its bees.
fn may_reach_a_queen(board: &Board, crowds: &[Crowd]) -> bool {
    let is_horde = board.bees().nth(Threat::MOST_BEES_TRIED).is_some();
    let mut aims = crowds.iter().flat_map(|(bee, _)| board.aims(bee));
    !is_horde || aims.any(|aim| matches!(aim, Target::Queen(_)))
}

/// What a command did. Unlike a sighted player, one who listens needs the place of every loss.
pub fn story(events: &[Event], level: &Level) -> String {
    let lost = events.iter().filter_map(|event| match event {
        Event::Died { insect } if level[insect.species()].side() == Side::Ant => {
            Some(insect.place())
        }
        _ => None,
    });
    let (mut told, lost) = (narrate(events, level), Vec::from_iter(lost));
    told.extend(
        (lost.len() > MOST_NAMED).then(|| format!("Your losses were at {}.", places(lost))),
    );
    told.join(" ")
}

/// All that a sighted player sees.
pub fn board(board: &Board) -> Vec<String> {
    let crowds = crowds(board);
    let mut lines = vec![standing(board), bees(board, &crowds, MOST_IN_FULL)];
    lines.extend(notes(board, crowds, MOST_IN_FULL));
    lines.push(ants(board));
    lines.extend(notes(board, board.ants().map(|ant| (ant, 1)).collect(), MOST_IN_FULL));
    lines.extend(hive(board));
    lines.extend(circumstances(board));
    lines.extend(later_waves(board).map(|bees| format!("After that come {bees}.")));
    lines.extend(swarm(board));
    lines.push(cards(board));
    lines.extend(ground(board));
    lines
}

/// As in "You have 3 food, and gather 2 a turn."
pub fn food(board: &Board) -> String {
    let food = with_commas(board.food().into());
    match board.level().income(board.ants()) {
        0 => format!("You have {food} food, and gather none."),
        rate => format!("You have {food} food, and gather {} a turn.", with_commas(rate.into())),
    }
}

/// What each card costs, and when it is ready.
pub fn cards(board: &Board) -> String {
    let card = |ant: &Species| {
        let price = format!("{} for {}", ant.key(), ant.stats().cost());
        match board.recharge_left(ant.id()) {
            0 => price,
            turns => format!("{price} in {}", counted(turns.into(), "turn")),
        }
    };
    format!("You can buy {}.", list(board.level().ants().iter().map(card), "and"))
}

/// What there is to say of `insect` beyond its armor: its statuses, its store, what it will do
/// next, and where it aims if it has only one way to go.
pub fn conditions(board: &Board, insect: &Body) -> Vec<String> {
    let species = &board.level()[insect.species()];
    let statuses = insect
        .statuses()
        .map(|(status, turns)| format!("{} for {}", status.name(), counted(turns.into(), "turn")));
    let mut facts = Vec::from_iter(statuses);
    facts.extend((insect.stored() > 0).then(|| format!("holds {} food", insect.stored())));
    facts.extend(board.is_sheltered(insect).then(|| "cannot be hurt".to_owned()));
    facts.extend(board.is_marked(insect).then(|| "marked by the goal".to_owned()));
    facts.extend(species.note(insect, board).map(str::to_owned));
    if species.side() == Side::Bee
        && let [target] = Vec::from_iter(board.aims(insect).take(2))[..]
    {
        facts.push(format!("aims at {}", target_name(target)));
    }
    facts
}

/// The scripted bees that follow the announced wave, as in "three bees and a wasp".
pub fn later_waves(board: &Board) -> Option<String> {
    let later = &board.waves_to_come()[board.next_waves().len()..];
    let counts = board.level().bee_species().iter().filter_map(|species| {
        let own = later.iter().flat_map(|wave| wave.bees()).filter(|(id, _)| *id == species.id());
        let count: u32 = own.map(|(_, count)| count).sum();
        (count > 0).then(|| some(species, count as usize))
    });
    Some(list(counts, "and")).filter(|bees| !bees.is_empty())
}

pub(super) fn target_name(target: Target) -> String {
    match target {
        Target::Place(place) => place.to_string(),
        Target::Queen(row) => format!("the queen of row {}", row + 1),
    }
}

fn standing(board: &Board) -> String {
    let rows = (0..board.rows()).filter(|&row| board.is_queen_alive(row)).map(|row| row + 1);
    let queens = match board.queens_alive() {
        0 => "No queen lives".to_owned(),
        1 => format!("Only the queen of row {} lives", list(rows, "and")),
        all if all == board.rows() => format!("All {all} queens live"),
        _ => format!("The queens of rows {} live", list(rows, "and")),
    };
    let needed = match board.level().queens_needed() {
        1 => String::new(),
        needed => format!(", and you need {needed}"),
    };
    format!("Turn {}. {} {queens}{needed}.", board.turn(), food(board))
}

fn bees(board: &Board, crowds: &[Crowd], most: usize) -> String {
    match located(board, crowds, most) {
        none if none.is_empty() => "No bee is out.".to_owned(),
        bees => sentence(bees),
    }
}

/// Where your ants stand.
pub fn ants(board: &Board) -> String {
    let groups = board.level().species().iter().filter_map(|species| {
        let own = board.ants().filter(|ant| ant.species() == species.id()).map(Body::place);
        let count = own.clone().count();
        (count > 0).then(|| format!("{} at {}", some(species, count), places(own)))
    });
    match Vec::from_iter(groups).join("; ") {
        none if none.is_empty() => "You have no ant.".to_owned(),
        ants => format!("You have {ants}."),
    }
}

/// A sentence for each insect that is wounded or has conditions, bosses first.
fn notes(board: &Board, mut crowds: Vec<Crowd>, most: usize) -> Option<String> {
    let level = board.level();
    sort_by_key(&mut crowds, |(insect, _)| {
        (!level[insect.species()].is_boss(), insect.place().col())
    });
    let mut notes: Vec<(&Body, String, usize)> = Vec::new();
    let mut is_cut = false;
    for (insect, count) in crowds {
        let mut facts = conditions(board, insect);
        if insect.armor() < insect.full_armor() {
            facts.insert(0, format!("{} armor left", insect.armor()));
        } else if insect.armor() != level[insect.species()].stats().armor() {
            facts.insert(0, format!("{} armor", insect.armor()));
        }
        let (facts, kind) = (facts.join(", "), |it: &Body| (it.species(), it.place()));
        match notes.iter().position(|(it, told, _)| kind(it) == kind(insect) && *told == facts) {
            Some(alike) => notes[alike].2 += count as usize,
            None if facts.is_empty() => {}
            None if notes.len() == most => is_cut = true,
            None => notes.push((insect, facts, count as usize)),
        }
    }
    let told = notes.into_iter().map(|(insect, facts, count)| {
        let species = &level[insect.species()];
        let who =
            if count == 1 { noun(species) } else { format!("each of {}", some(species, count)) };
        sentence(format!("{who} at {}: {facts}", insect.place()))
    });
    let told = Vec::from_iter(told.chain(is_cut.then(|| "Look at a place for more.".to_owned())));
    (!told.is_empty()).then(|| told.join(" "))
}

/// Where the announced wave may land, unless that is every exit or the wave names its own.
fn landing(board: &Board) -> String {
    let waves = board.next_waves();
    let exits = places(waves.iter().flat_map(|wave| board.exits_for(wave)));
    let is_told = waves.iter().any(|wave| wave.exit().is_some()) || exits == places(board.exits());
    if is_told { String::new() } else { format!(", landing at {exits}") }
}

fn hive(board: &Board) -> Option<String> {
    let left = counted(board.bees_in_hive().into(), "bee");
    Some(match (next_wave(board), waking(board.level(), board.turn())) {
        _ if board.outcome().is_some() => return None,
        _ if board.bees_in_hive() == 0 => "No more bees will come.".to_owned(),
        (Some(wave), _) => format!("Next wave: {wave}{}. The hive holds {left}.", landing(board)),
        (None, Some(wakes)) => format!("The hive holds {left}, and {wakes}."),
        (None, None) => format!("The hive holds {left}."),
    })
}

/// The odds of a swarm that the dice decide.
fn swarm(board: &Board) -> Option<String> {
    let level = board.level();
    let shares = level.swarm().map(|(bee, share)| format!("{} {}", noun(bee), percent(share)));
    let told = format!("The swarm is {}: {}.", waves(level), list(shares, "and"));
    level.waves().is_none().then_some(told)
}
