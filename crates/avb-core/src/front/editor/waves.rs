//! The swarm of a draft: waves on a timeline, or the weights by which the dice draw them.

use std::collections::BTreeMap;

use super::Draft;
use crate::{Place, WaveSpec};

const MOST_OF_A_SPECIES: u32 = 1_000;

/// One wave's place on the timeline: its turn, and its hive or else any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    /// From 1.
    pub turn: u32,
    /// `None` for any hive.
    pub hive: Option<Place>,
}

impl Launch {
    fn of(wave: &WaveSpec) -> Self {
        Self { turn: wave.turn, hive: wave.from.as_deref().and_then(|it| it.parse().ok()) }
    }
}

impl Draft {
    /// Whether its waves are written out, and not drawn by the dice.
    pub fn is_scripted(&self) -> bool {
        self.spec.waves.is_some()
    }

    /// Goes over to the other kind of waves, with the same species.
    pub fn toggle_script(&mut self) {
        let spec = &mut self.spec;
        if let Some(waves) = spec.waves.take() {
            let swarm = spec.swarm.insert(BTreeMap::new());
            for (key, count) in waves.into_iter().flat_map(|wave| wave.bees) {
                *swarm.entry(key).or_default() += count;
            }
            spec.bees = Some(swarm.values().sum::<u32>().max(1));
        } else {
            let (turn, swarm) = (spec.calm.take().unwrap_or(0) + 1, spec.swarm.take());
            let keys = swarm.iter().flat_map(BTreeMap::keys).map(|key| (key.as_str(), 1));
            spec.waves = Some(vec![WaveSpec::new(turn, keys)]);
            (spec.bees, spec.wave) = (None, None);
            self.forget_lost_hives();
        }
    }

    /// How many bees of each key `turn` launches, from all its hives.
    pub fn bees_of_turn(&self, turn: u32) -> BTreeMap<&str, u32> {
        let waves = self.spec.waves.iter().flatten().filter(|wave| wave.turn == turn);
        waves.flat_map(|wave| &wave.bees).fold(BTreeMap::new(), |mut bees, (key, count)| {
            *bees.entry(key.as_str()).or_default() += count;
            bees
        })
    }

    /// How many bees of `key` are in that wave. Without a script, it is their weight.
    pub fn bees(&self, launch: Launch, key: &str) -> u32 {
        let bees = match &self.spec.waves {
            Some(waves) => waves.iter().find(|it| Launch::of(it) == launch).map(|it| &it.bees),
            None => self.spec.swarm.as_ref(),
        };
        bees.and_then(|bees| bees.get(key)).copied().unwrap_or(0)
    }

    /// Changes that number by `more`.
    pub fn add_bees(&mut self, launch: Launch, key: &str, more: i32) {
        let count = self.bees(launch, key).saturating_add_signed(more);
        let (bees, most) = match &mut self.spec.waves {
            Some(waves) => (&mut wave_at(waves, launch).bees, MOST_OF_A_SPECIES),
            None => (self.spec.swarm.get_or_insert_default(), u32::MAX),
        };
        bees.insert(key.into(), count.min(most));
        bees.retain(|_, count| *count > 0);
        self.forget_lost_hives();
    }

    /// Moves every wave from `turn` on by so many turns. One that meets another joins it.
    pub fn shift_waves(&mut self, turn: u32, by: i32) {
        let later = self.spec.waves.iter_mut().flatten().filter(|wave| wave.turn >= turn);
        later.for_each(|wave| wave.turn = wave.turn.saturating_add_signed(by).max(1));
        self.forget_lost_hives();
    }

    /// Gives the waves of a hive that is gone to any hive, and leaves one wave for each launch.
    pub(super) fn forget_lost_hives(&mut self) {
        let hives: Vec<_> = self.hives().collect();
        let Some(waves) = &mut self.spec.waves else { return };
        for wave in std::mem::take(waves) {
            let hive = Launch::of(&wave).hive.filter(|hive| hives.contains(hive));
            for (key, count) in wave.bees {
                *wave_at(waves, Launch { turn: wave.turn, hive }).bees.entry(key).or_default() +=
                    count;
            }
        }
    }
}

/// The wave of `launch`, which is put in its order if it is new.
fn wave_at(waves: &mut Vec<WaveSpec>, launch: Launch) -> &mut WaveSpec {
    let order = |launch: Launch| (launch.turn, launch.hive);
    let found = waves.binary_search_by_key(&order(launch), |wave| order(Launch::of(wave)));
    let index = found.unwrap_or_else(|index| {
        let from = launch.hive.map(|hive| hive.to_string());
        waves.insert(index, WaveSpec { from, ..WaveSpec::new(launch.turn, []) });
        index
    });
    &mut waves[index]
}
