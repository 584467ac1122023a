//! What the rest of the game will ask of the colony's economy.

use super::Weights;
use super::duel::{Duel, Fighter};
use super::swarm::Swarm;
use crate::bot::study::{Aid, AntProfile, Study};
use crate::{Board, Body, Place, Species};

/// Beyond this many turns, the future is all the same.
const HORIZON: u32 = 30;
/// The turns that a bee is counted on to stay.
const FLIGHT: f32 = 2.0;
/// In comparing cards, none is counted on for more blows than this.
const USUAL_BLOWS: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// One bee, averaged over those that are still to come.
    pub usual_bee: Swarm,
    /// The food that it takes to remove one point of the bees' armor.
    pub food_per_armor: f32,
    pub turns_left: f32,
    /// The turns that the foremost bee still has to fly.
    room: f32,
    /// The food that it takes to stop a usual turn's bees.
    upkeep: f32,
    /// The income at which more of it is worth half as much.
    enough: f32,
}

/// The bees of one kind that are expected at one exit.
pub(super) struct Launch<'a> {
    pub bee: &'a Species,
    pub armor: Option<u32>,
    pub exit: Place,
    /// How many count as the next wave.
    pub next: f32,
    /// How many will come in all.
    pub later: f32,
}

impl Outlook {
    pub fn of(board: &Board, study: &Study, weights: &Weights) -> Self {
        let level = board.level();
        // A trace of each species stands in once the hives are empty.
        let each = level.bee_species().iter().map(|it| Swarm::newcomer(it, None, study));
        let mut later = each.fold(Swarm::default(), |sum, it| sum + it * 1e-4);
        Self::each_launch(board, weights, |launch| {
            later += Swarm::newcomer(launch.bee, launch.armor, study) * launch.later;
        });
        let usual_bee = later * (1.0 / later.count);

        let (turns, bees_a_turn) = match level.waves().and_then(<[_]>::last) {
            Some(last) => {
                let turns = (last.turn() + 1).saturating_sub(board.turn()).min(HORIZON) as f32;
                let out = board.bees().count() as f32;
                let is_boss = |bee: &Body| level[bee.species()].is_boss();
                let has_boss = later.bosses > 0.5 || board.bees().any(is_boss);
                (
                    turns + FLIGHT + f32::from(has_boss) * weights.siege,
                    (later.count + out).max(1.0) / (turns + FLIGHT),
                )
            }
            None => (
                calm_left(board) + board.bees_in_hive() as f32 / mean_wave(board),
                mean_wave(board),
            ),
        };
        let in_flight = board.bees().next().map_or(0.0, |_| FLIGHT);
        let foremost = board.bees().map(|bee| bee.place().col()).min();
        let cards = study.cards().iter();
        let best_buy = cards.map(|ant| armor_removed(ant, &usual_bee, weights) / ant.cost as f32);
        let food_per_armor = 1.0 / best_buy.fold(1e-3, f32::max);
        let upkeep = bees_a_turn * usual_bee.armor * food_per_armor;
        Self {
            usual_bee,
            food_per_armor,
            turns_left: (turns + in_flight).min(HORIZON as f32),
            room: foremost.unwrap_or(board.cols()).min(6) as f32,
            upkeep,
            enough: weights.enough * upkeep + weights.stake * study.dearest_fighter + weights.keep,
        }
    }

    /// Tells `take` of all that the hives will launch within the horizon.
    pub fn each_launch(board: &Board, w: &Weights, mut take: impl FnMut(Launch)) {
        let level = board.level();
        let imminence = |wait: f32| 1.0 / (1.0 + w.calm * wait * wait);
        if level.waves().is_none() {
            let (wave, in_hive) = (mean_wave(board), board.bees_in_hive() as f32);
            let next = wave.min(in_hive) * imminence(calm_left(board));
            let later = in_hive.min(wave * HORIZON as f32);
            for (bee, share) in level.swarm() {
                let share = share as f32 / board.exits().count() as f32;
                let (next, later) = (next * share, later * share);
                board.exits().for_each(|exit| take(Launch { bee, armor: None, exit, next, later }));
            }
        }
        let waves = board.waves_to_come().iter();
        for wave in waves.take_while(|wave| wave.turn() < board.turn() + HORIZON) {
            let next = imminence((wave.turn() - board.turn()) as f32);
            let exits = board.exits_for(wave);
            for &(bee, count) in wave.bees() {
                let later = count as f32 / exits.clone().count() as f32;
                let (bee, armor, next) = (&level[bee], wave.armor(), later * next);
                exits.clone().for_each(|exit| take(Launch { bee, armor, exit, next, later }));
            }
        }
    }

    /// The food that `ant` brings in a turn from `place`.
    #[inline]
    pub fn income(&self, ant: &AntProfile, place: Place, board: &Board, w: &Weights) -> f32 {
        let savings = ant.savings.map_or(0.0, |savings| {
            let turns = savings.turns as f32;
            let has_time = (self.turns_left / turns - 1.0).clamp(0.0, 1.0);
            (savings.food - ant.cost) as f32 / turns * has_time * w.saving
        });
        board.income_at(&board.level()[ant.id], place) as f32 + ant.forage + savings
    }

    /// The worth, in food, of one more food a turn to a colony with this `income`.
    pub fn hunger(&self, food: f32, income: f32, weights: &Weights) -> f32 {
        let stored = weights.larder * food / (self.turns_left + 1.0);
        let fed = (income + stored) / self.enough;
        let leisure = 1.0 + weights.leisure * self.room * self.room;
        weights.income * leisure / (1.0 + fed * fed * (1.0 + weights.glut * fed * fed))
    }

    /// The worth that one food must buy, or else be saved.
    pub fn price_of_food(&self, food: f32, income: f32, weights: &Weights) -> f32 {
        let wealth = (food + income) / self.upkeep;
        weights.price / (1.0 + weights.plenty * wealth * wealth)
    }
}

fn armor_removed(ant: &AntProfile, bee: &Swarm, weights: &Weights) -> f32 {
    let duel = Duel::new(Fighter::fresh(ant, Aid::default()), bee, weights);
    let fire = ant.fire.as_ref();
    let fire = fire.map_or(0.0, |it| bee.wound(it.harm, 0.0) * it.capacity.min(2.0) * USUAL_BLOWS);
    duel.endurance.min(USUAL_BLOWS) * duel.answer + fire
}

fn mean_wave(board: &Board) -> f32 {
    let (least, most) = board.level().wave().into_inner();
    (least + most) as f32 / 2.0
}

fn calm_left(board: &Board) -> f32 {
    (board.level().calm() + 1).saturating_sub(board.turn()) as f32
}
