//! The heuristic's tastes. `tuning.rs` found the numbers.

use crate::Dice;

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $value:literal,)*) => {
        #[derive(Clone, Debug)]
        pub(super) struct Weights {
            $($(#[$doc])* pub $name: f32,)*
        }

        impl Default for Weights {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Weights {
            pub fn each_mut(&mut self) -> impl Iterator<Item = &mut f32> {
                [$(&mut self.$name,)*].into_iter()
            }
        }
    };
}

weights! {
    /// How much of the next wave counts as if it were already out.
    next_wave: 0.967,
    /// How much bees count for each column that they have still to fly.
    distance: 0.696,
    /// The share of the bees that gets through each column in the long run.
    attrition: 0.194,
    /// The worth of holding a bee up for one turn, in armor.
    delay: 0.54,
    /// How often a bee that survives an answer stings the same ant again.
    return_visit: 0.229,
    /// How many of the bees in reach an area attack is expected to catch.
    crowd: 0.556,
    /// How many more it catches for each bee of a usual wave.
    crowd_later: 0.1,
    /// The danger of a bee that passes a free place, where an ant could still be put.
    through_gap: 0.39,
    /// The same for a place that holds bees, and so cannot be filled.
    through_bees: 0.197,
    /// The same for a place that holds an ant.
    through_ant: 0.824,
    /// The danger of a bee that flies at a dead queen.
    dead_queen: 0.027,
    /// The worth of saving a queen.
    queen: 5.34,
    /// How much more the last queens are worth.
    last_queen: 2.73,
    /// How much less a queen is worth for each bee that aims at her.
    doom: 0.578,
    /// How much of that counts for a bee that is still on its way.
    doom_soon: 2.44,
    /// The worth of damage to any bee, dangerous or not.
    any_bee: 0.563,
    /// The extra worth of damage that is done next turn.
    at_once: 3.22,
    /// The worth of damage that is done to later waves.
    long_run: 0.3,
    /// How much more it is worth in a dangerous place.
    long_run_danger: 0.169,
    /// The share of later waves that is counted on.
    long_run_share: 1.46,
    /// What an ant that does not block is worth against the bees that are out, beside one that does.
    trap_now: 0.679,
    /// The same against later waves.
    trap_later: 0.738,
    /// The worth of income to a colony that has none.
    income: 57.0,
    /// The income at which its worth halves, as a multiple of what the hive's waves cost to stop.
    enough: 1.32,
    /// What is added to that for each food that the dearest ant costs.
    stake: 0.32,
    /// What is added to that on any level.
    keep: 0.24,
    /// How fast its worth falls beyond that.
    glut: 0.743,
    /// How much more it is worth while the bees are far off.
    leisure: 0.017,
    /// The number of turns left at which its worth halves.
    payback: 0.242,
    /// How much food in store counts as income.
    larder: 12.6,
    /// The risk to a harvester from bees that aim at it now.
    risk_now: 0.13,
    /// The same from bees that are on their way.
    risk_soon: 0.292,
    /// The same from later waves.
    risk_later: 2.54,
    /// The least worth that one food must buy.
    price: 0.268,
    /// How fast that falls as food piles up.
    plenty: 0.465,
    /// What a place costs, in food for each free place.
    rent: 3.06,
    /// The appeal of an ant that must be saved up for.
    patience: 0.236,
}

impl Weights {
    pub fn varied(mut self, spread: f32, dice: &mut Dice) -> Self {
        self.each_mut().for_each(|weight| *weight *= shake(spread, dice));
        self
    }
}

/// A factor from 1 / (1 + `spread`) to 1 + `spread`.
pub(super) fn shake(spread: f32, dice: &mut Dice) -> f32 {
    let factor = 1.0 + spread * dice.below(1 << 16) as f32 / 65_536.0;
    if dice.below(2) == 0 { factor } else { 1.0 / factor }
}
