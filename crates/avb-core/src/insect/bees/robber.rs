use super::has_food;
use crate::{Aim, Bee, BeeContext, Board, Body, Effect, Heeds, Insect, Stats, Whom};

const THEFT: Effect = Effect::Steal(3);

/// Steers towards the nearest ant that gathers or stores food, and steals when it is beside one.
/// The loot comes back if it is killed.
pub(super) struct RobberBee;

impl Insect for RobberBee {
    fn key(&self) -> &'static str {
        "robber"
    }

    fn name(&self) -> &'static str {
        "Robber bee"
    }

    fn description(&self) -> &'static str {
        "Goes for your gatherers, and steals food beside them."
    }

    fn stats(&self) -> Stats {
        Stats::bee(4, 1)
    }
}

impl Bee for RobberBee {
    fn heeds(&self) -> Heeds {
        Heeds::Ants
    }

    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        let here = bee.place();
        let ahead =
            board.ants().filter(|ant| ant.place().col() < here.col() && has_food(ant, board));
        match ahead.map(Body::place).min_by_key(|place| place.distance(here)) {
            Some(prey) => Aim::new(1, &[prey.row().cmp(&here.row()) as i32]),
            None => Aim::FORWARD,
        }
    }

    fn reach(&self) -> usize {
        1
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        let board = colony.board();
        if board.ants_in_reach(colony.me()).any(|ant| has_food(ant, board)) {
            colony.affect(Whom::Me, THEFT);
        }
    }
}
