//! An outsider's species, with the habits that the built-in ones lack.

use avb_core::{
    Aim, Ant, AntContext, Area, Bee, BeeContext, Board, Body, Bonus, Effect, Footing, Insect,
    InsectId, InsectStatus, Place, Roster, Stats, Whom,
};

/// Declares a species whose `Insect` is its key, its numbers and any further items.
macro_rules! species {
    ($name:ident, $key:literal, $stats:expr $(, $item:item)*) => {
        pub struct $name;
        impl Insect for $name {
            fn key(&self) -> &'static str { $key }
            fn stats(&self) -> Stats { $stats }
            $($item)*
        }
    };
}

species!(Major, "major", Stats::ant(3, 6, 4));
impl Ant for Major {
    fn footing(&self) -> Footing {
        Footing::Upgrade("thrower")
    }
}

species!(
    Lure,
    "lure",
    Stats::ant(2, 2, 0),
    fn area(&self) -> Area {
        Area::Row
    }
);
impl Ant for Lure {
    fn reach(&self) -> usize {
        5
    }

    fn on_turn_end(&self, colony: &mut AntContext) {
        colony.affect(Whom::BeesInReach, Effect::Push { rows: 0, cols: -2 });
    }
}

species!(Priest, "priest", Stats::ant(2, 1, 0));
impl Ant for Priest {
    fn reach(&self) -> usize {
        1
    }

    fn on_placed(&self, colony: &mut AntContext) {
        colony.affect(Whom::AntsInReach, Effect::Give(InsectStatus::Shielded, 1));
    }

    fn on_dismissed(&self, colony: &mut AntContext) {
        colony.affect(Whom::AntsInReach, Effect::Give(InsectStatus::Strengthened, 1));
    }
}

species!(
    Shelter,
    "shelter",
    Stats::ant(2, 3, 0),
    fn aura(&self) -> Bonus {
        Bonus::takes(-1)
    }
);
impl Ant for Shelter {
    fn reach(&self) -> usize {
        1
    }
}

species!(Bouncer, "bouncer", Stats::ant(2, 3, 0));
impl Ant for Bouncer {
    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        colony.affect(bee, Effect::Leave);
    }
}

// With `Echo`, each blow calls for two more.
species!(Goad, "goad", Stats::ant(2, 1_000, 1));
impl Ant for Goad {
    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        colony.affect(Whom::Me, Effect::Heal(9));
        colony.strike(bee);
    }
}

species!(Echo, "echo", Stats::bee(1_000, 1));
impl Bee for Echo {
    fn aim(&self, _bee: &Body, _board: &Board) -> Aim {
        Aim::new(1, &[0])
    }

    fn on_struck(&self, colony: &mut BeeContext, ant: InsectId) {
        colony.affect(Whom::Me, Effect::Heal(9));
        let place = colony.board().insect(ant).map(Body::place);
        for place in [place, place].into_iter().flatten() {
            colony.sting(place);
        }
    }
}

species!(Drone, "drone", Stats::bee(9, 1));
impl Bee for Drone {
    fn aim(&self, _bee: &Body, _board: &Board) -> Aim {
        Aim::new(1, &[0])
    }
}

// Leaps a column if its own row is blocked, so its aim depends on the bees before it.
species!(Jumper, "jumper", Stats::bee(2, 1));
impl Bee for Jumper {
    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        let ahead = Place::new(bee.place().row(), bee.place().col().wrapping_sub(1));
        Aim::new(if board.is_blocked(ahead) { 2 } else { 1 }, &[0])
    }
}

species!(Crab, "crab", Stats::bee(2, 1));
impl Bee for Crab {
    fn aim(&self, bee: &Body, _board: &Board) -> Aim {
        if bee.place().row() > 0 { Aim::sideways(&[-1]) } else { Aim::new(1, &[0]) }
    }
}

// Stings the place below it after each go.
species!(Kicker, "kicker", Stats::bee(2, 1));
impl Bee for Kicker {
    fn aim(&self, _bee: &Body, _board: &Board) -> Aim {
        Aim::new(1, &[0])
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        let here = colony.me().place();
        colony.sting(Place::new(here.row() + 1, here.col()));
    }
}

species!(
    Amoeba,
    "amoeba",
    Stats::bee(1, 1),
    fn offspring(&self) -> &'static [&'static str] {
        &["amoeba"]
    }
);
impl Bee for Amoeba {
    fn on_launched(&self, colony: &mut BeeContext) {
        for _ in 0..2 {
            colony.affect(Whom::Me, Effect::Spawn("amoeba"));
        }
    }
}

species!(Idler, "idler", Stats::bee(2, 1));
impl Bee for Idler {
    fn aim(&self, _bee: &Body, _board: &Board) -> Aim {
        Aim::HOVER
    }
}

species!(Boss, "boss", Stats::bee(2, 1));
impl Bee for Boss {}

// The key of a species that came after the first release.
species!(Wood, "wood", Stats::ant(1, 99, 0));
impl Ant for Wood {}

pub fn roster() -> Result<Roster, avb_core::RosterError> {
    let ants = Roster::new().with_ant(Major)?.with_ant(Lure)?.with_ant(Priest)?;
    let ants = ants.with_ant(Shelter)?.with_ant(Bouncer)?.with_ant(Goad)?.with_ant(Wood)?;
    let bees = ants.with_bee(Drone)?.with_bee(Jumper)?.with_bee(Crab)?.with_bee(Kicker)?;
    bees.with_bee(Echo)?.with_bee(Amoeba)?.with_bee(Idler)?.with_bee(Boss)
}
