//! What a level's hive has in store, in a few words.

use super::{noun, some_of};
use crate::words::{counted, list};
use crate::{Board, Colony, Goal, Level, Place};

/// As in "24 bees in waves of 2 to 3", "4 bees out already", or both.
pub fn waves(level: &Level) -> String {
    let out = Colony::new(level, 0).board().bees().count();
    let (bees, wave) = (counted(level.bees().into(), "bee"), level.wave());
    let more = if out > 0 { format!(", and {out} out already") } else { String::new() };
    match (wave.start(), wave.end()) {
        _ if level.bees() == 0 => format!("{} out already", counted(out as u64, "bee")),
        (least, most) if least == most => format!("{bees} in waves of {most}{more}"),
        (least, most) => format!("{bees} in waves of {least} to {most}{more}"),
    }
}

/// As in "wakes in turn 4", or `None` once the end of `turn` can launch bees.
pub fn waking(level: &Level, turn: u32) -> Option<String> {
    (turn <= level.calm()).then(|| format!("wakes in turn {}", level.calm() + 1))
}

/// As in "3 bees from g2; a wasp with 5 armor landing at g1, this turn", or `None` if no wave is
/// announced.
pub fn next_wave(board: &Board) -> Option<String> {
    let waves = board.next_waves();
    let when = match waves.first()?.turn() - board.turn() {
        0 => "this turn".to_owned(),
        1 => "next turn".to_owned(),
        turns => format!("in {turns} turns"),
    };
    let groups = waves.iter().map(|wave| {
        let bees =
            wave.bees().iter().map(|&(bee, count)| some_of(&board.level()[bee], count.into()));
        let armor = wave.armor().map(|armor| format!(" with {armor} armor"));
        let origin = match (wave.exit(), wave.hive()) {
            (Some(exit), _) => format!(" landing at {exit}"),
            (None, Some(hive)) if board.hives().len() > 1 => format!(" from {hive}"),
            (None, _) => String::new(),
        };
        list(bees, "and") + &armor.unwrap_or_default() + &origin
    });
    Some(format!("{}, {when}", groups.collect::<Vec<_>>().join("; ")))
}

/// As in "towards row 1".
pub(super) fn wind_way(rows: i8) -> &'static str {
    if rows < 0 { "towards row 1" } else { "away from row 1" }
}

/// As in "A wind blows every bee a row towards row 1 this turn.", or `None` in a calm.
pub fn wind(board: &Board) -> Option<String> {
    let (rows, far) = (board.wind(), counted(board.wind().unsigned_abs().into(), "row"));
    (rows != 0).then(|| format!("A wind blows every bee {far} {} this turn.", wind_way(rows)))
}

/// The [goal](Level::goal) of `level`, as in "Lose no harvester."
pub fn goal(level: &Level) -> Option<String> {
    Some(match level.goal()? {
        Goal::Keep { species, place, .. } => {
            format!("Keep the {} of {place} alive.", noun(&level[species]))
        }
        Goal::Kill { species, by: None } => format!("Let no {} get away.", noun(&level[species])),
        Goal::Kill { species, by: Some(turn) } => {
            format!("Kill every {} by turn {turn}.", noun(&level[species]))
        }
        Goal::Spare(species) => format!("Lose no {}.", noun(&level[species])),
        Goal::WinBy(turn) => format!("Win by turn {turn}."),
        Goal::Hold(col) => format!("Keep every bee out of column {}.", Place::new(0, col).letter()),
    })
}

/// A sentence for each gift and trait of `level`, and one for its dusk.
pub fn twists(level: &Level) -> Vec<String> {
    let gifts = level.gifts().iter().map(|gift| format!("{}: {}", gift.name(), gift.description()));
    let dusk = level.dusk().map(|turn| {
        format!("Dusk falls in turn {turn}: then every bee flies straight to the queen of its row.")
    });
    let traits = level.species().iter().flat_map(|ant| {
        let card = ant.name().to_lowercase();
        ant.traits().iter().map(move |it| format!("{} {card}: {}", it.name(), it.description()))
    });
    gifts.chain(traits).chain(dusk).collect()
}
