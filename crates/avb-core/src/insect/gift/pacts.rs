//! The gifts that a whole plan is built on: pacts, and the colonies' rules. They use the public
//! effects alone.

use super::{Gift, Hook, affect_bees_around, ants_around, signed};
use crate::{AntContext, Bonus, Effect, Ground, Place, StatsSpec, Whom};

/// So many bees in one place are a crowd.
const CROWD: usize = 3;

pub(super) const PACTS: &[Gift] = &[
    Gift::new(
        "mayflies",
        "Mayflies' pact",
        "Ants cost {n} less, but have only 1 armor.",
        &[Hook::Numbers(|ant, n| StatsSpec {
            cost: Some(ant.stats().cost().saturating_sub(n)),
            armor: Some(1),
            ..StatsSpec::default()
        })],
    ),
    Gift::new(
        "titans",
        "Titans' pact",
        "Ants have {n} more armor and deal 1 more with each blow, but cost 1 more.",
        &[
            Hook::Numbers(|ant, n| StatsSpec {
                cost: Some(ant.stats().cost() + 1),
                armor: Some(ant.stats().armor() + n),
                ..StatsSpec::default()
            }),
            Hook::Bonus(|_, _, _| Bonus::deals(1)),
        ],
    ),
    Gift::new(
        "raiders",
        "Raiders' pact",
        "Each bee that an ant kills brings {n} food, but ants cost 1 more.",
        &[
            Hook::Kill(|colony, n| colony.harvest(n)),
            Hook::Numbers(|ant, _| StatsSpec {
                cost: Some(ant.stats().cost() + 1),
                ..StatsSpec::default()
            }),
        ],
    ),
    Gift::new(
        "fury",
        "Pact of fury",
        "Ants deal {n} more with each blow, but an ant dies of its first kill.",
        &[
            Hook::Bonus(|_, _, n| Bonus::deals(signed(n))),
            Hook::Kill(|colony, _| colony.affect(Whom::Me, Effect::Kill)),
        ],
    ),
    Gift::new(
        "hermits",
        "Hermits' pact",
        "An ant with no ant around it deals {n} more with each blow, but any other takes 1 more.",
        &[Hook::Bonus(|ant, board, n| match ants_around(board, ant.place()).next() {
            None => Bonus::deals(signed(n)),
            Some(_) => Bonus::takes(1),
        })],
    ),
    Gift::new(
        "feast",
        "Pact of plenty",
        "Gatherers bring {n} more food, but every ant takes 1 more from each sting.",
        &[
            Hook::Numbers(|ant, n| StatsSpec {
                income: (ant.income() > 0).then(|| ant.income().saturating_add(n)),
                ..StatsSpec::default()
            }),
            Hook::Bonus(|_, _, _| Bonus::takes(1)),
        ],
    )
    .only_for(|ant| ant.income() > 0),
];

pub(super) const RULES: &[Gift] = &[
    Gift::new(
        "bulwark",
        "Behind the line",
        "An ant with an ant just ahead of it deals {n} more with each blow.",
        &[Hook::Bonus(|ant, board, n| {
            let ahead = Place::new(ant.place().row(), ant.place().col() + 1);
            Bonus::deals(board.ant_at(ahead).map_or(0, |_| signed(n)))
        })],
    ),
    Gift::new(
        "flotilla",
        "Living raft",
        "An ant on water deals {n} more with each blow. A dismissed ant gives back its cost less 1.",
        &[
            Hook::Bonus(|ant, board, n| match board.ground(ant.place()) {
                Ground::Water => Bonus::deals(signed(n)),
                _ => Bonus::NONE,
            }),
            Hook::Dismissed(pick_up),
        ],
    ),
    Gift::new(
        "embers",
        "Embers",
        "An ant that dies hits the bees around it for {n}, and leaves 1 food.",
        &[Hook::AntDeath(|colony, n| {
            affect_bees_around(colony, Effect::Hit(n));
            colony.harvest(1);
        })],
    )
    .arming(),
    Gift::new(
        "crush",
        "The crush",
        "A bee that ends its go in a crowd of 3 or more loses {n} armor.",
        &[Hook::Flown(|colony, n| {
            let here = colony.me().place();
            if colony.board().bees().filter(|bee| bee.place() == here).count() >= CROWD {
                colony.affect(Whom::Me, Effect::Hit(n));
            }
        })],
    ),
];

fn pick_up(colony: &mut AntContext, _power: u32) {
    // Two refunds for one ant would make food out of nothing.
    if colony.board().level().gifts().iter().all(|gift| gift.key() != "salvage") {
        colony.harvest(colony.species().stats().cost() - 1);
    }
}
