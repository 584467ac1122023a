//! The gifts that add a hook to every bee. They use the public effects alone.

use super::{Gift, Hook, give, next_bee};
use crate::InsectStatus::Slowed;
use crate::{BeeContext, Effect, Ground, Whom};

pub(super) const GIFTS: &[Gift] = &[
    Gift::new(
        "pollen",
        "Pollen baskets",
        "Each bee with 3 armor or more carries {n} food, which is yours if it dies.",
        &[Hook::Launched(|colony, n| {
            if colony.me().armor() >= 3 {
                colony.affect(Whom::Me, Effect::Store(n));
            }
        })],
    ),
    Gift::new(
        "undertow",
        "Undertow",
        "A bee that ends its go on water loses {n} armor. Hold it there.",
        &[Hook::Flown(|colony, n| {
            if is_over(colony, Ground::Water) {
                colony.affect(Whom::Me, Effect::Hit(n));
            }
        })],
    ),
    Gift::new(
        "honeydew",
        "Honeydew",
        "A bee that ends its go on flowers is slowed for {n turn}.",
        &[Hook::Flown(|colony, n| {
            if is_over(colony, Ground::Flowers) {
                colony.affect(Whom::Me, give(Slowed, n));
            }
        })],
    ),
    Gift::new(
        "venom",
        "Numbing venom",
        "A bee that is hit from 2 places away or more is slowed for {n turn}.",
        &[Hook::Struck(|colony, n, ant| {
            let here = colony.me().place();
            let ant =
                colony.ant(ant).filter(|ant| ant.is_alive() || !colony.board().has_first_rulings());
            if ant.is_some_and(|ant| ant.place().distance(here) > 1) {
                colony.affect(Whom::Me, give(Slowed, n));
            }
        })],
    )
    .only_for(|ant| ant.reach() > 1 && ant.stats().damage() > 0),
    Gift::new(
        "puffballs",
        "Puffballs",
        "A bee that dies bursts, and hits the other bees in its place for {n}.",
        &[Hook::BeeDeath(|colony, n| {
            let (here, mut last) = (colony.me().place(), None);
            while let Some(bee) = next_bee(colony.board(), last, |bee| bee.place() == here) {
                colony.affect(bee, Effect::Hit(n));
                last = Some(bee);
            }
        })],
    ),
];

fn is_over(colony: &BeeContext, ground: Ground) -> bool {
    colony.board().ground(colony.me().place()) == ground
}
