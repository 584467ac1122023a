//! What a player did in a battle, counted from its replay.

use std::collections::BTreeMap;

use crate::order::gather;
use crate::{Event, Replay, Session, Wave};

/// Counts of one battle, as far as it has come.
#[derive(Clone, Debug, Default)]
pub struct BattleCounts {
    /// For each card of the hand, the ants that were bought.
    pub placed: BTreeMap<&'static str, u32>,
    /// The turns with no command but `end`.
    pub empty_turns: u32,
    /// The least food with which a turn was ended, from that of the last wave on.
    pub spare_food: u32,
}

impl BattleCounts {
    /// Replays `battle`.
    pub fn of(battle: &Session) -> Self {
        let level = battle.level();
        let last_wave = level.waves().unwrap_or_default().iter().map(Wave::turn).max();
        let placed = gather(level.ants().iter().map(|ant| (ant.key(), 0)));
        let (mut counts, mut replay) = (Self { placed, ..Self::default() }, Replay::new(battle));
        let (mut least_food, mut has_played) = (u32::MAX, false);
        loop {
            let (turn, food) = (replay.board().turn(), replay.board().food());
            let Some(events) = replay.forward() else { break };
            for event in events {
                if let Event::Placed { ant } = event {
                    *counts.placed.entry(level[ant.species()].key()).or_default() += 1;
                }
            }
            let has_ended = replay.board().turn() > turn;
            if has_ended && Some(turn) >= last_wave {
                least_food = least_food.min(food);
                counts.spare_food = least_food;
            }
            counts.empty_turns += u32::from(has_ended && !has_played);
            has_played = !has_ended;
        }
        counts
    }
}
