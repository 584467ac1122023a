//! The bots judge a species by what it does, also one that they were never tuned on.

use avb_core::bot::{Greedy, simulate};
use avb_core::{AntContext, Body, Effect, InsectId, InsectStatus, Level, Roster, Stats, Whom};

use crate::double::Double;

const GAMES: u64 = 400;

fn inert(cost: u32, armor: u32, damage: u32) -> Double {
    Double::new("guest", Stats::ant(cost, armor, damage))
}

/// How many more queens a game the greedy bot saves on `standard`, given each of these as well.
fn gains<const N: usize>(strangers: [(&str, Double); N]) -> [(&str, f64); N] {
    let queens = |level: &Level| {
        simulate(level, &mut Greedy::default(), 0..GAMES, 200).queens_saved() as f64 / GAMES as f64
    };
    let usual = queens(&Level::standard());
    strangers.map(|(name, stranger)| {
        let mut spec = Level::standard().to_spec();
        spec.ants.get_or_insert_default().push(stranger.key.into());
        let level = spec.build(&Roster::new().with_ant(stranger).unwrap()).unwrap();
        let gain = queens(&level) - usual;
        println!("{name}: {gain:+.2} queens");
        (name, gain)
    })
}

#[test]
fn a_plainly_strong_ant_saves_more_queens() {
    fn strike_every_bee(colony: &mut AntContext) {
        let bees: Vec<_> = colony.board().bees().map(Body::id).collect();
        bees.into_iter().for_each(|bee| colony.strike(bee));
    }
    fn quake(colony: &mut AntContext) {
        colony.affect(Whom::BeesInReach, Effect::Kill);
        colony.affect(Whom::Me, Effect::Leave);
    }
    let devour = |colony: &mut AntContext, bee: InsectId| colony.affect(bee, Effect::Kill);
    let gains = gains([
        ("hits every bee", Double { on_turn_end: strike_every_bee, ..inert(4, 1, 1) }),
        ("harvests 5", Double { on_turn_end: |colony| colony.harvest(5), ..inert(2, 1, 0) }),
        ("kills what stings it", Double { on_stung: devour, ..inert(3, 6, 0) }),
        ("kills as it is placed", Double { reach: 2, on_placed: quake, ..inert(4, 1, 0) }),
    ]);
    assert!(gains.iter().all(|&(_, gain)| gain >= 0.4), "{gains:?}");
}

#[test]
fn a_dud_costs_next_to_none() {
    let leave = |colony: &mut AntContext| colony.affect(Whom::Me, Effect::Leave);
    let coddle = |colony: &mut AntContext| {
        colony.affect(Whom::BeesInReach, Effect::Give(InsectStatus::Shielded, 1));
    };
    let gains = gains([
        ("declares 9 damage", inert(2, 2, 9)),
        ("declares a reach too", Double { reach: 3, ..inert(3, 1, 9) }),
        ("leaves as it is placed", Double { on_placed: leave, ..inert(1, 20, 9) }),
        ("shields the bees", Double { reach: 1, on_turn_end: coddle, ..inert(3, 2, 4) }),
    ]);
    assert!(gains.iter().all(|&(_, gain)| gain > -0.25), "{gains:?}");
}
