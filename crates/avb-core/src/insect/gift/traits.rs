//! The traits, each of which changes a rule of one card. They use the public effects alone.

use super::{
    Gift, Hook, affect_ants_around, affect_bees, affect_bees_around, give, is_stung, signed, stays,
};
use crate::InsectStatus::{Shielded, Slowed, Strengthened};
use crate::{AntContext, Body, Bonus, Effect, Species, StatsSpec, Whom};

/// How many places behind its victim a piercing blow goes.
const PIERCING_REACH: usize = 2;
/// A forager stays at home while a bee is this near.
const FORAGING_ROOM: usize = 2;
/// The word of a veteran's memory that counts its kills. No built-in ant uses it.
const KILLS: usize = 1;

pub(super) const TRAITS: &[Gift] = &[
    Gift::new(
        "piercing",
        "Piercing",
        "Each of its blows also hits every bee up to 2 places behind that one for {n}.",
        &[Hook::Blow(pierce)],
    )
    .only_for(strikes),
    Gift::new(
        "splashing",
        "Splashing",
        "Each of its blows also hits the other bees in that place for {n}.",
        &[Hook::Blow(|colony, n, hit| {
            affect_bees(colony, Effect::Hit(n), |bee| {
                bee.place() == hit.place() && bee.id() != hit.id()
            });
        })],
    )
    .only_for(strikes),
    Gift::new(
        "sticky",
        "Sticky",
        "A bee that it hurts is slowed for {n turn}.",
        &[Hook::Blow(|colony, n, bee| colony.affect(bee.id(), give(Slowed, n)))],
    )
    .only_for(strikes),
    Gift::new(
        "shoving",
        "Shoving",
        "A bee that it hurts is flung back {n place}.",
        &[Hook::Blow(|colony, n, bee| {
            colony
                .affect(bee.id(), Effect::Push { rows: 0, cols: n.try_into().unwrap_or(i8::MAX) });
        })],
    )
    .only_for(strikes),
    Gift::new(
        "deadly",
        "Deadly",
        "A bee that it leaves with {n} armor or less dies.",
        &[Hook::Blow(|colony, n, bee| {
            if bee.armor() <= n {
                colony.affect(bee.id(), Effect::Kill);
            }
        })],
    )
    .only_for(strikes),
    Gift::new(
        "veteran",
        "Veteran",
        "Each bee that it kills adds 1 to its blows, up to {n}.",
        &[
            Hook::Kill(|colony, n| {
                let kills = &mut colony.memory_mut()[KILLS];
                *kills = kills.saturating_add(1).min(n);
            }),
            Hook::Bonus(|ant, _, n| Bonus::deals(signed(ant.memory()[KILLS].min(n)))),
        ],
    )
    .only_for(|ant| strikes(ant) && lives_to_strike_again(ant)),
    Gift::new(
        "scavenging",
        "Scavenging",
        "Each bee that it kills brings {n} food.",
        &[Hook::Kill(|colony, n| colony.harvest(n))],
    )
    .only_for(strikes),
    Gift::new(
        "relentless",
        "Relentless",
        "After a kill it heals {n}, and takes no more damage in that turn.",
        &[Hook::Kill(|colony, n| {
            colony.affect(Whom::Me, Effect::Heal(n));
            colony.affect(Whom::Me, Effect::Give(Shielded, 0));
        })],
    )
    .only_for(|ant| strikes(ant) && is_stung(ant) && lives_to_strike_again(ant)),
    Gift::new(
        "spitting",
        "Spitting",
        "Every turn it hits a bee just ahead, straight or diagonally, for {n}.",
        &[Hook::TurnEnd(spit)],
    )
    .arming()
    .only_for(stays),
    Gift::new(
        "thorny",
        "Thorny",
        "It hits each bee that stings it for {n}, besides any answer of its own.",
        &[Hook::Stung(|colony, n, bee| colony.affect(bee, Effect::Hit(n)))],
    )
    .arming()
    .only_for(is_stung),
    Gift::new(
        "bursting",
        "Bursting",
        "When it dies, it hits the bees around it for {n}.",
        &[Hook::AntDeath(|colony, n| affect_bees_around(colony, Effect::Hit(n)))],
    )
    .arming()
    .only_for(is_stung),
    Gift::new(
        "pouncing",
        "Pouncing",
        "As it is placed, it hits the bees around it for {n}.",
        &[Hook::Placed(|colony, n| affect_bees_around(colony, Effect::Hit(n)))],
    )
    .arming(),
    Gift::new(
        "rallying",
        "Rallying",
        "When it is stung, the ants around it deal double damage for {n turn}.",
        &[Hook::Stung(|colony, n, _| affect_ants_around(colony, give(Strengthened, n)))],
    )
    .only_for(is_stung),
    Gift::new(
        "sweet",
        "Sweet",
        "The bees within {n place} take the way that leads towards it.",
        &[Hook::Steer(|ant, bee, aim, board| aim.towards(ant.place(), bee, board))],
    )
    .only_for(|ant| stays(ant) && strikes(ant)),
    Gift::new(
        "nimble",
        "Nimble",
        "It can be moved in each turn, {n place} more than before.",
        &[Hook::Stride],
    )
    .only_for(|ant| stays(ant) && (strikes(ant) || ant.reach() > 0)),
    Gift::new(
        "floating",
        "Floating",
        "It can stand on water, and gathers {n} more food there.",
        &[Hook::Wading],
    )
    .only_for(|ant| stays(ant) && !ant.footing().floats()),
    Gift::new(
        "foraging",
        "Foraging",
        "It gathers {n} more food in each turn that ends with no bee within 2 places.",
        &[Hook::TurnEnd(|colony, n| {
            let here = colony.me().place();
            if colony.board().bees().all(|bee| bee.place().distance(here) > FORAGING_ROOM) {
                colony.harvest(n);
            }
        })],
    )
    // A cheaper ant would pay for itself at once, and fill the board.
    .only_for(|ant| stays(ant) && ant.stats().cost() > 2),
    Gift::new(
        "teeming",
        "Teeming",
        "Its card needs no recharge, and costs {n} less.",
        &[Hook::Numbers(|ant, n| StatsSpec {
            cost: Some(ant.stats().cost().saturating_sub(n)),
            recharge: Some(0),
            ..StatsSpec::default()
        })],
    )
    .only_for(|ant| ant.recharge() > 0),
    Gift::new(
        "giant",
        "Giant",
        "It has double armor and damage, and costs {n} more.",
        &[Hook::Numbers(|ant, n| StatsSpec {
            cost: Some(ant.stats().cost() + n),
            armor: Some(2 * ant.stats().armor()),
            damage: Some(2 * ant.stats().damage()),
            ..StatsSpec::default()
        })],
    )
    .only_for(|ant| ant.stats().damage() > 0),
];

/// Whether it deals blows, of its own or by another trait.
fn strikes(ant: &Species) -> bool {
    ant.stats().damage() > 0 || ant.traits().iter().any(|gift| gift.arms(ant))
}

fn lives_to_strike_again(ant: &Species) -> bool {
    stays(ant) && (!ant.blocks() || ant.stats().armor() > 1)
}

fn pierce(colony: &mut AntContext, damage: u32, hit: Body) {
    let behind = hit.place().col() + 1..=hit.place().col() + PIERCING_REACH;
    affect_bees(colony, Effect::Hit(damage), |bee| {
        bee.place().row() == hit.place().row() && behind.contains(&bee.place().col())
    });
}

/// At the weakest, which it is the likeliest to kill.
fn spit(colony: &mut AntContext, damage: u32) {
    let here = colony.me().place();
    let is_ahead = |bee: &&Body| bee.place().col() > here.col() && bee.place().distance(here) == 1;
    let weakest = colony.board().bees().filter(is_ahead).min_by_key(|bee| bee.armor());
    if let Some(bee) = weakest.map(Body::id) {
        colony.affect(bee, Effect::Hit(damage));
    }
}
