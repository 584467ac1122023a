//! What the rest of the game will ask of the colony's economy.

use super::Weights;
use super::field::{Swarm, stings_endured};
use crate::Board;

/// Beyond this many turns, the future is all the same.
const HORIZON: f32 = 30.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// One bee, averaged over the species that hatch.
    pub usual_bee: Swarm,
    /// Every ant's damage is a multiple of this, so armor may as well be rounded up to one.
    pub damage_unit: u32,
    /// The bees expected in the next wave.
    pub next_wave: f32,
    /// The bees expected within the horizon.
    pub later_bees: f32,
    /// The food that it takes to remove one point of the bees' armor.
    pub food_per_armor: f32,
    pub cheapest: u32,
    turns_left: f32,
    /// The turns that the foremost bee still has to fly.
    room: f32,
    /// The food that it takes to stop a usual wave.
    upkeep: f32,
    /// The income at which more of it is worth half as much.
    enough: f32,
}

impl Outlook {
    pub fn of(board: &Board, weights: &Weights) -> Self {
        let level = board.level();
        let damage_unit = level.ants().iter().map(|ant| ant.stats().damage()).fold(0, gcd).max(1);
        let usual_bee = level.swarm().fold(Swarm::default(), |sum, (bee, share)| {
            sum + Swarm::one(
                bee.stats().armor().next_multiple_of(damage_unit),
                bee.stats().damage(),
            ) * share as f32
        });
        let wave = (level.wave().start() + level.wave().end()) as f32 / 2.0;
        let in_hive = board.bees_in_hive() as f32;
        let calm_left = (level.calm() + 1).saturating_sub(board.turn()) as f32;
        let armor_per_food = level.ants().iter().map(|ant| {
            let stats = ant.stats();
            let stings = stings_endured(ant, stats.armor(), usual_bee.damage).min(4.0);
            let answer = (stats.damage() as f32).min(usual_bee.armor) + weights.delay;
            stings * answer / stats.cost() as f32
        });
        let food_per_armor = 1.0 / armor_per_food.fold(f32::MIN_POSITIVE, f32::max);
        let in_flight = board.bees().next().map_or(0.0, |_| 2.0);
        let upkeep = wave * usual_bee.armor * food_per_armor;
        let costs = level.ants().iter().map(|ant| ant.stats().cost());
        Self {
            usual_bee,
            damage_unit,
            room: board.bees().map(|bee| bee.place().col()).min().unwrap_or(board.size()).min(6)
                as f32,
            next_wave: wave.min(in_hive) / (1.0 + calm_left * calm_left),
            later_bees: in_hive.min(wave * HORIZON),
            food_per_armor,
            cheapest: costs.clone().min().unwrap_or(0),
            turns_left: (calm_left + in_hive / wave + in_flight).min(HORIZON),
            upkeep,
            enough: weights.enough * upkeep
                + weights.stake * costs.max().unwrap_or(0) as f32
                + weights.keep,
        }
    }

    /// The worth, in food, of one more food a turn.
    pub fn hunger(&self, board: &Board, weights: &Weights) -> f32 {
        let stored = weights.larder * board.food() as f32 / (self.turns_left + 1.0);
        let fed = (board.income() as f32 + stored) / self.enough;
        let time = self.turns_left / (self.turns_left + weights.payback);
        let leisure = 1.0 + weights.leisure * self.room * self.room;
        weights.income * time * leisure / (1.0 + fed * fed * (1.0 + weights.glut * fed * fed))
    }

    /// The worth that one food must buy, or else be saved.
    pub fn price_of_food(&self, board: &Board, weights: &Weights) -> f32 {
        let wealth = (board.food() as f32 + board.income() as f32) / self.upkeep;
        weights.price / (1.0 + weights.plenty * wealth * wealth)
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
