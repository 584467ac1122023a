//! The gifts that add a hook to every ant. They use the public effects alone.

use super::{Gift, Hook, affect_ants_around, affect_bees_around, ants_around, give, is_stung};
use crate::InsectStatus::{Shielded, Slowed, Strengthened};
use crate::{AntContext, Area, Body, Effect, Ground, Place, Whom};

/// How far an ant throws a stone.
const SLING_REACH: usize = 2;

/// Their hooks run in this order.
pub(super) const GIFTS: &[Gift] = &[
    Gift::new(
        "spark",
        "Last spark",
        "A dismissed ant hits the bees around it for {n}, and a fire ant bursts too.",
        &[Hook::LastAct, Hook::Dismissed(|colony, n| affect_bees_around(colony, Effect::Hit(n)))],
    )
    .arming(),
    Gift::new(
        "salvage",
        "Marching orders",
        "A dismissed ant gives back its cost less {n}, so a line can move.",
        &[Hook::Dismissed(|colony, n| {
            colony.harvest(colony.species().stats().cost().saturating_sub(n))
        })],
    ),
    Gift::new(
        "compost",
        "Compost",
        "An ant that dies leaves {n} food.",
        &[Hook::AntDeath(|colony, n| colony.harvest(n))],
    ),
    Gift::new(
        "shroud",
        "Silk shroud",
        "An ant that dies slows the bees around it for {n turn}.",
        &[Hook::AntDeath(|colony, n| affect_bees_around(colony, give(Slowed, n)))],
    ),
    Gift::new(
        "alarm",
        "Alarm scent",
        "When an ant dies, the ants around it deal double damage for {n turn}.",
        &[Hook::AntDeath(|colony, n| affect_ants_around(colony, give(Strengthened, n)))],
    ),
    Gift::new(
        "wax",
        "Fresh wax",
        "A new ant takes no damage for {n turn}.",
        &[Hook::Placed(|colony, n| colony.affect(Whom::Me, give(Shielded, n)))],
    ),
    Gift::new(
        "ambush",
        "Ambush",
        "A new ant deals double damage for {n turn}.",
        &[Hook::Placed(|colony, n| {
            let board = colony.board();
            let is_armed = board.level().gifts().iter().any(|gift| gift.arms(colony.species()));
            if colony.species().stats().damage() > 0 || (is_armed && !board.has_first_rulings()) {
                colony.affect(Whom::Me, give(Strengthened, n));
            }
        })],
    ),
    Gift::new(
        "nettles",
        "Nettles",
        "An ant with no damage of its own hits back for {n} when stung.",
        &[Hook::Stung(|colony, n, bee| {
            if colony.species().stats().damage() == 0 {
                colony.affect(bee, Effect::Hit(n));
            }
        })],
    )
    .arming()
    .only_for(|ant| is_stung(ant) && ant.stats().damage() == 0),
    Gift::new(
        "springs",
        "Spring heels",
        "An ant that lives through a sting flings that bee back {n place}.",
        &[Hook::Stung(|colony, n, bee| {
            if colony.me().is_alive() {
                colony.affect(bee, Effect::Push { rows: 0, cols: n.try_into().unwrap_or(i8::MAX) });
            }
        })],
    ),
    Gift::new(
        "scouts",
        "Lone scouts",
        "An ant with no ant around it hits back for {n} more when stung.",
        &[Hook::Stung(|colony, n, bee| {
            if ants_around(colony.board(), colony.me().place()).next().is_none() {
                colony.affect(bee, Effect::Hit(n));
            }
        })],
    )
    .arming(),
    Gift::new(
        "phalanx",
        "Phalanx",
        "An ant with an ant beside it, in the next row, heals {n} every turn.",
        &[Hook::TurnEnd(|colony, n| {
            let here = colony.me().place();
            if ants_around(colony.board(), here).any(|ant| ant.place().col() == here.col()) {
                colony.affect(Whom::Me, Effect::Heal(n));
            }
        })],
    ),
    Gift::new(
        "sentries",
        "Royal guard",
        "An ant in column a hits the bees around it for {n} every turn.",
        &[Hook::TurnEnd(|colony, n| {
            if colony.me().place().col() == 0 {
                affect_bees_around(colony, Effect::Hit(n));
            }
        })],
    )
    .arming(),
    Gift::new(
        "slings",
        "Slingstones",
        "An ant just behind a rock hits a bee within 2 places for {n} every turn.",
        &[Hook::TurnEnd(sling)],
    )
    .arming(),
    Gift::new(
        "mist",
        "Acid mist",
        "A wood ant's spray also hits every bee within its reach for {n}.",
        &[Hook::TurnEnd(|colony, n| {
            if colony.species().area() == Area::Row {
                colony.affect(Whom::BeesInReach, Effect::Hit(n));
            }
        })],
    )
    .arming()
    .only_for(|ant| ant.area() == Area::Row),
    Gift::new(
        "lilies",
        "Lily pads",
        "Ants can stand on water, and each gathers {n} more food there.",
        &[Hook::Wading],
    ),
];

fn sling(colony: &mut AntContext, damage: u32) {
    let (board, here) = (colony.board(), colony.me().place());
    let ahead = Place::new(here.row(), here.col() + 1);
    if board.contains(ahead) && board.ground(ahead) == Ground::Rock {
        let near = board.bees().filter(|bee| bee.place().distance(here) <= SLING_REACH);
        if let Some(bee) = near.min_by_key(|bee| bee.place().col()).map(Body::id) {
            colony.affect(bee, Effect::Hit(damage));
        }
    }
}
