//! Levels.

use std::collections::BTreeMap;
use std::hash::Hash;

use avb_core::{
    Gift, Ground, Level, LevelError, LevelSpec, Place, Roster, Species, SpeciesId, StatsSpec, Wave,
    WaveSpec,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::clones;

#[test]
fn signatures_and_traits() {
    signatures! {
        Gift::key => fn(Gift) -> &'static str;
        Gift::name => fn(Gift) -> &'static str;
        Gift::power => fn(Gift) -> u32;
        Gift::description => fn(Gift) -> String;
        Ground::ALL => &[Ground];
        Ground::symbol => fn(Ground) -> char;
        Ground::name => fn(Ground) -> &'static str;
        Level::to_spec => fn(&Level) -> LevelSpec;
        Level::gifts => fn(&Level) -> &[Gift];
        Level::dusk => fn(&Level) -> Option<u32>;
        Level::queens => fn(&Level) -> usize;
        Level::scenery => fn(&Level) -> Option<&str>;
        Level::warnings => fn(&Level) -> &[String];
        Level::rows => fn(&Level) -> usize;
        Level::cols => fn(&Level) -> usize;
        Level::has_map => fn(&Level) -> bool;
        Level::queens_needed => fn(&Level) -> usize;
        Level::allows_dismissing => fn(&Level) -> bool;
        Level::waves => fn(&Level) -> Option<&[Wave]>;
        Level::bee_species => fn(&Level) -> &[Species];
        LevelSpec::build => fn(&LevelSpec, &Roster) -> Result<Level, LevelError>;
        Wave::turn => fn(&Wave) -> u32;
        Wave::hive => fn(&Wave) -> Option<Place>;
        Wave::bees => fn(&Wave) -> &[(SpeciesId, u32)];
        Wave::count => fn(&Wave) -> u32;
        WaveSpec::new => fn(u32, [(&'static str, u32); 1]) -> WaveSpec;
        [Ground::Plain, Ground::Rock, Ground::Water] => [Ground; 3];
        [Ground::Flowers, Ground::Hive] => [Ground; 2];
    }
    fields! {
        LevelSpec {
            name: String, description: String, scenery: Option<String>, size: Option<u32>,
            map: Option<String>, food: Option<u32>, bees: Option<u32>, wave: Option<[u32; 2]>,
            calm: Option<u32>, timer: Option<u32>, queens_needed: Option<u32>,
            dead_queens: Vec<u32>, dusk: Option<u32>, gifts: BTreeMap<String, u32>, dismiss: bool,
            ants: Option<Vec<String>>, start: Vec<String>, swarm: Option<BTreeMap<String, u32>>,
            waves: Option<Vec<WaveSpec>>, stats: BTreeMap<String, StatsSpec>,
            tips: BTreeMap<String, String>,
        }
        StatsSpec {
            cost: Option<u32>, armor: Option<u32>, damage: Option<u32>, income: Option<u32>,
            reach: Option<u32>, recharge: Option<u32>,
        }
        WaveSpec { turn: u32, from: Option<String>, bees: BTreeMap<String, u32> }
    }
    implement! {
        [Copy + Eq + Hash] Gift;
        [Copy + Default + Eq + Hash] Ground;
        [Clone + Default + Eq + Serialize + DeserializeOwned] LevelSpec;
        [Copy + Default + Eq + Serialize + DeserializeOwned] StatsSpec;
        [Clone + Eq + Hash] Wave;
        [Clone + Eq + Serialize + DeserializeOwned] WaveSpec;
    }
    let _ = || clones::<Gift>(Gift::all());
    const _: (char, &str) = (Ground::Rock.symbol(), Ground::Rock.name());
}
