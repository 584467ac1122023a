//! The heuristic's tastes. The `tune` example finds the numbers.

use crate::bot::study::Study;
use crate::{Dice, Level};

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $one:literal $several:literal $maps:literal,)*) => {
        /// The numbers by which [`Greedy`](super::Greedy) values ants, for a program that tunes
        /// them, as the `tune` example does. Their names and values may change in any release.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Weights {
            $($(#[$doc])* pub(super) $name: f32,)*
        }

        impl Weights {
            const ONE_FIGHTER: Self = Self { $($name: $one,)* };
            const SEVERAL_FIGHTERS: Self = Self { $($name: $several,)* };
            const MAPS: Self = Self { $($name: $maps,)* };

            /// Each weight, with its name. None should be negative.
            pub fn each_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut f32)> {
                [$((stringify!($name), &mut self.$name),)*].into_iter()
            }
        }
    };
}

// The numbers are for a meadow with one kind of fighter, for one with several, and for any level
// with a map, scripted waves, or ants that act at a distance.
weights! {
    /// How much of the next wave counts as if it were already out.
    next_wave: 0.17 0.57 0.2,
    /// How much bees count for each column that they have still to fly.
    distance: 0.76 0.81 0.38,
    /// The share of the bees that gets through each column in the long run.
    attrition: 0.58 0.15 0.27,
    /// The worth of holding a bee up for one turn, in armor.
    delay: 0.59 0.53 0.3,
    /// How often a bee that survives an answer stings the same ant again.
    return_visit: 1.1 0.32 0.76,
    /// How many of the bees in reach an area attack is expected to catch.
    crowd: 0.36 0.48 0.55,
    /// The danger of a bee that passes a place with no ant.
    through_gap: 0.38 0.4 0.51,
    /// The same for a place that holds an ant.
    through_ant: 0.74 0.73 0.75,
    /// The worth of saving a queen.
    queen: 2.0 6.0 6.2,
    /// How much more the last queens are worth.
    last_queen: 1.8 4.0 5.1,
    /// How much less a queen is worth for each bee that aims at her.
    doom: 0.26 0.63 0.4,
    /// How much of that counts for a bee that is still on its way.
    doom_soon: 3.9 1.8 1.0,
    /// The worth of damage to any bee, dangerous or not.
    any_bee: 0.4 0.35 0.33,
    /// The extra worth of damage that is done next turn.
    at_once: 6.3 5.6 3.0,
    /// The worth of damage that is done to later waves.
    long_run: 1.3 0.33 0.21,
    /// How much more it is worth in a dangerous place.
    long_run_danger: 0.32 0.24 0.083,
    /// The share of later waves that is counted on.
    long_run_share: 2.1 2.8 1.7,
    /// What an ant that does not block is worth against the bees that are out, beside one that does.
    trap_now: 0.79 0.56 0.99,
    /// The same against later waves.
    trap_later: 1.6 0.7 1.5,
    /// The worth of income to a colony that has none.
    income: 80.0 130.0 140.0,
    /// The income at which its worth halves, as a multiple of what the hive's waves cost to stop.
    enough: 0.52 0.65 0.25,
    /// What is added to that for each food that the dearest ant costs.
    stake: 0.99 0.44 0.43,
    /// What is added to that on any level.
    keep: 0.19 0.32 0.39,
    /// How fast its worth falls beyond that.
    glut: 1.1 0.56 0.43,
    /// How much more it is worth while the bees are far off.
    leisure: 0.082 0.022 0.041,
    /// How much food in store counts as income.
    larder: 10.0 14.0 3.4,
    /// The risk to a harvester from bees that aim at it now.
    risk_now: 0.5 0.17 0.39,
    /// The same from bees that are on their way.
    risk_soon: 0.12 0.4 3.3,
    /// The same from later waves.
    risk_later: 0.69 2.5 0.93,
    /// The least worth that one food must buy.
    price: 0.04 0.28 0.22,
    /// How fast that falls as food piles up.
    plenty: 0.34 0.21 0.51,
    /// What a place costs, in food for each free place.
    rent: 2.1 2.7 3.2,
    /// The appeal of an ant that must be saved up for.
    patience: 0.21 0.21 0.45,
    /// The turns of income that it may have to wait for.
    foresight: 1.0 1.0 2.4,
    /// The turns that a boss is counted on to add.
    siege: 4.0 4.0 2.9,
    /// How much more a hit on a boss is worth.
    boss_target: 2.0 2.0 2.1,
    /// How much more fire on later waves is worth in a dangerous place.
    fire_danger: 0.24 0.24 0.2,
    /// The worth of a blast on any bee, dangerous or not.
    any_blasted: 0.35 0.35 1.1,
    /// How much more it is worth to slow a bee for the fire that it is under.
    holding: 0.4 0.4 0.8,
    /// How much less it is worth where bees are slowed already.
    overlap: 8.0 8.0 7.3,
    /// How fast a wave counts less for each turn that it is away.
    calm: 1.0 1.0 0.58,
    /// How much a bee counts that will not fly next turn.
    waiting: 0.8 0.8 1.5,
    /// The danger of a boss, beyond that of any bee.
    boss: 4.0 4.0 2.0,
    /// How much the ants that stand in their way thin out later waves.
    wear: 0.0 0.0 0.086,
    /// The worth of making a bee miss a go, in armor.
    slowing: 0.4 0.4 0.7,
    /// How much more a delay is worth for the fire that the bee is held under.
    pinning: 0.5 0.5 0.39,
    /// The worth of damage that is done as an ant is placed.
    blasting: 2.5 2.5 5.4,
    /// How much more it is worth if it kills.
    finishing: 1.0 1.0 0.72,
    /// The worth of fire next turn.
    fire_now: 3.0 3.0 3.2,
    /// The worth of fire on any bee, dangerous or not.
    any_target: 0.5 0.5 0.21,
    /// The turns of fire that the bees on their way will take.
    turns_soon: 3.0 3.0 11.0,
    /// The share of the turns left in which an ant finds something to fire at.
    turns_later: 0.8 0.8 0.76,
    /// How much fire thins out the bees that are on their way.
    under_fire: 0.6 0.6 0.5,
    /// The risk to an ant that fires, beside that to a harvester.
    risk_firing: 0.5 0.5 0.62,
    /// The armor that mending is counted as, for each point a turn and each that the ant has.
    mending: 0.7 0.7 0.45,
    /// The share of a guard's armor that each of its wards counts as its own.
    guarding: 0.6 0.6 0.65,
    /// The worth of guarding them.
    sheltering: 1.0 1.0 1.4,
    /// The worth of food that must be stored up first, beside income.
    saving: 0.8 0.8 0.41,
    /// How readily a store is taken early when bees aim at it.
    caution: 1.5 1.5 1.2,
    /// The turns left at which every store is taken.
    last_call: 4.5 4.5 5.7,
    /// How much better an ant must be than the one that is dismissed for it.
    loyalty: 0.5 0.5 0.3,
    /// The worth of steering the bees that fly next turn.
    steer_now: 2.6 2.6 2.6,
    /// The same for those that are on their way.
    steer_soon: 1.3 1.3 1.3,
    /// The worth of a bar, beside that of steering.
    barring: 2.0 2.0 2.0,
    /// The danger of a bee that is held up, beside that of one that flies on.
    held: 1.3 1.3 1.3,
    /// The worth of sending a bee where it is killed.
    exposure: 0.7 0.7 0.7,
    /// The cost of drawing stings on to the ant that steers.
    own_wear: 1.3 1.3 1.3,
}

impl Weights {
    /// Those that the bot has on `level`, unless it is given others.
    pub fn for_level(level: &Level) -> Self {
        Self::tuned_for(&Study::of(level))
    }

    pub(super) fn tuned_for(study: &Study) -> Self {
        match study.fighters {
            _ if !study.is_plain => Self::MAPS,
            0 | 1 => Self::ONE_FIGHTER,
            _ => Self::SEVERAL_FIGHTERS,
        }
    }

    pub(super) fn varied(mut self, spread: f32, dice: &mut Dice) -> Self {
        self.each_mut().for_each(|(_, weight)| *weight *= shake(spread, dice));
        self
    }
}

/// A factor from 1 / (1 + `spread`) to 1 + `spread`.
pub(super) fn shake(spread: f32, dice: &mut Dice) -> f32 {
    let factor = 1.0 + spread * dice.below(1 << 16) as f32 / 65_536.0;
    if dice.below(2) == 0 { factor } else { 1.0 / factor }
}
