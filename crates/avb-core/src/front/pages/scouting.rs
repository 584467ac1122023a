//! What is known of a level's swarm before it is played.

use std::collections::BTreeMap;

use crate::text::{counted, percent, some_of, waves};
use crate::words::list;
use crate::{Board, Level, Species, Wave};

/// The bees that the end of one turn launches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// How many.
    pub bees: u32,
    /// Whether one is a boss.
    pub has_boss: bool,
}

/// Each turn that launches bees. There is none if the waves are left to the dice.
pub fn timetable(level: &Level) -> BTreeMap<u32, Launch> {
    let mut turns = BTreeMap::<u32, Launch>::new();
    for wave in level.waves().unwrap_or_default() {
        let launch = turns.entry(wave.turn()).or_default();
        launch.bees += wave.count();
        launch.has_boss |= wave.bees().iter().any(|&(bee, _)| level[bee].is_boss());
    }
    turns
}

/// A sentence for each wave, as in `Turn 3: 2 bees and a wasp from g2.`
pub fn waves_told(board: &Board) -> Vec<String> {
    let level = board.level();
    let told = |wave: &Wave| {
        let bees = wave.bees().iter().map(|&(bee, count)| some_of(&level[bee], count.into()));
        let hive = wave.hive().filter(|_| board.hives().len() > 1);
        let exit = wave.exit().map(|exit| format!(" at {exit}"));
        let from = exit.or(hive.map(|hive| format!(" from {hive}"))).unwrap_or_default();
        format!("Turn {}: {}{from}.", wave.turn(), list(bees, "and"))
    };
    level.waves().unwrap_or_default().iter().map(told).collect()
}

/// The bees of a game's first `board` and of its scripted waves, each with how many there are.
pub fn census(board: &Board) -> Vec<(&Species, u32)> {
    crate::campaign::swarm(board)
}

/// Each bee with how many there are, as in `×4`, or with its share if that is left to the dice.
pub fn swarm(board: &Board) -> Vec<(&Species, String)> {
    match board.level().waves() {
        Some(_) => census(board).into_iter().map(|(bee, n)| (bee, format!("×{n}"))).collect(),
        None => board.level().swarm().map(|(bee, share)| (bee, percent(share))).collect(),
    }
}

/// As in `24 bees · keep 3 queens`.
pub fn stakes(board: &Board) -> String {
    let level = board.level();
    let all = u64::from(level.bees()) + board.bees().count() as u64;
    let total = level.waves().map_or_else(|| waves(level), |_| counted(all, "bee"));
    match level.queens_needed() {
        1 => total,
        queens => format!("{total} · keep {queens} queens"),
    }
}
