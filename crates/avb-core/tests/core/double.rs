//! One stand-in for an outsider's species. The unit tests of all three crates use this file too.

#![allow(dead_code, reason = "each crate's tests use a part of it")]

use avb_core::{
    Aim, Ant, AntContext, Bee, BeeContext, Board, Body, Heeds, Insect, InsectId, Place, Stats,
};

/// An ant or a bee that does nothing but what a test fills in.
#[derive(Clone, Copy)]
pub struct Double {
    pub key: &'static str,
    pub stats: Stats,
    pub reach: usize,
    pub on_placed: fn(&mut AntContext),
    pub on_stung: fn(&mut AntContext, InsectId),
    pub on_turn_end: fn(&mut AntContext),
    pub on_ant_death: fn(&mut AntContext),
    pub aim: fn(&Body, &Board) -> Aim,
    pub heeds: Heeds,
    pub after_flight: fn(&mut BeeContext),
    pub on_bee_death: fn(&mut BeeContext),
}

/// A bee with a bug.
pub const FAULTY: Double = Double {
    after_flight: |_| panic!("wings fell off"),
    ..Double::new("faulty", Stats::bee(1, 1))
};

/// A bee that stings the ant ahead of it as it dies.
pub const SPITEFUL: Double = Double {
    on_bee_death: |colony| {
        let place = colony.me().place();
        colony.sting(Place::new(place.row(), place.col().saturating_sub(1)));
    },
    ..Double::new("spiteful", Stats::bee(1, 1))
};

impl Double {
    pub const fn new(key: &'static str, stats: Stats) -> Self {
        Self {
            key,
            stats,
            reach: 0,
            on_placed: |_| {},
            on_stung: |_, _| {},
            on_turn_end: |_| {},
            on_ant_death: |_| {},
            aim: |_, _| Aim::FORWARD,
            heeds: Heeds::Anything,
            after_flight: |_| {},
            on_bee_death: |_| {},
        }
    }
}

impl Insect for Double {
    fn key(&self) -> &'static str {
        self.key
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}

impl Ant for Double {
    fn reach(&self) -> usize {
        self.reach
    }

    fn on_placed(&self, colony: &mut AntContext) {
        (self.on_placed)(colony);
    }

    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        (self.on_stung)(colony, bee);
    }

    fn on_turn_end(&self, colony: &mut AntContext) {
        (self.on_turn_end)(colony);
    }

    fn on_death(&self, colony: &mut AntContext) {
        (self.on_ant_death)(colony);
    }
}

impl Bee for Double {
    fn reach(&self) -> usize {
        self.reach
    }

    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        (self.aim)(bee, board)
    }

    fn heeds(&self) -> Heeds {
        self.heeds
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        (self.after_flight)(colony);
    }

    fn on_death(&self, colony: &mut BeeContext) {
        (self.on_bee_death)(colony);
    }
}
