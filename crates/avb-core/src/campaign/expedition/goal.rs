//! Draws a battle's goal.

use super::draw;
use super::site::HARVESTER;
use super::swarm::REGULAR_BEE;
use crate::{Dice, GoalSpec, LevelSpec, Place};

/// The turns that a goal allows after the last of its bees has landed: a boss, another bee, or any.
const TURNS_FOR_A_BOSS: u32 = 6;
const TURNS_FOR_A_KIND: u32 = 2;
const TURNS_FOR_A_WIN: u32 = 3;
/// The bees are to be kept out of this column.
const LINE: &str = "c";

/// One that suits the waves of `level`. `foremost` is the place of its ant that is nearest the hives.
pub(super) fn draw(
    level: &LevelSpec,
    boss: Option<&str>,
    foremost: Option<Place>,
    dice: &mut Dice,
) -> Option<GoalSpec> {
    let (waves, none) = (level.waves.as_deref()?, GoalSpec::default);
    let last_with = |key: &str| waves.iter().rfind(|wave| wave.bees.contains_key(key));
    let kinds = waves.iter().flat_map(|wave| wave.bees.keys()).filter(|&key| key != REGULAR_BEE);
    let (marked, turns) = match boss {
        Some(boss) => (Some(boss), TURNS_FOR_A_BOSS),
        None => (draw::one(kinds, dice).map(String::as_str), TURNS_FOR_A_KIND),
    };
    let kill = marked.and_then(|key| {
        Some(GoalSpec { kill: Some(key.into()), by: Some(last_with(key)?.turn + turns), ..none() })
    });
    // An ant at the nest is kept at no risk.
    let keep = foremost.filter(|place| place.col() > 1);
    let goals = [
        kill,
        keep.map(|place| GoalSpec { keep: Some(place.to_string()), ..none() }),
        Some(GoalSpec { spare: Some(HARVESTER.into()), ..none() }).filter(|_| keep.is_none()),
        waves.last().map(|wave| GoalSpec { win_by: Some(wave.turn + TURNS_FOR_A_WIN), ..none() }),
        Some(GoalSpec { hold: Some(LINE.into()), ..none() }),
    ];
    draw::one(goals.into_iter().flatten(), dice)
}
