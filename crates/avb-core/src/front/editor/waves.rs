//! The swarm of a draft: waves on a timeline, or the weights by which the dice draw them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::{LevelSpec, Place, WaveSpec};

/// One wave's place on the timeline: its turn, and its hive or else any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    /// From 1.
    pub turn: u32,
    /// `None` for any hive.
    pub hive: Option<Place>,
}

impl Launch {
    pub(super) fn of(wave: &WaveSpec) -> Self {
        Self { turn: wave.turn, hive: wave.from.as_deref().and_then(|it| it.parse().ok()) }
    }
}

/// The keys of a level whose waves the dice draw.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DiceWaves {
    bees: Option<u32>,
    wave: Option<[u32; 2]>,
    calm: Option<u32>,
    swarm: Option<BTreeMap<String, u32>>,
}

impl DiceWaves {
    fn of(spec: &LevelSpec) -> Self {
        Self { bees: spec.bees, wave: spec.wave, calm: spec.calm, swarm: spec.swarm.clone() }
    }

    /// As many bees as `waves` have, of each species as often.
    fn like(waves: &[WaveSpec]) -> Self {
        let mut swarm = BTreeMap::new();
        waves.iter().for_each(|wave| join(&mut swarm, &wave.bees));
        let bees = swarm.values().fold(0, |sum: u32, &count| sum.saturating_add(count));
        Self { bees: Some(bees.max(1)), swarm: Some(swarm), ..Self::default() }
    }

    /// One wave, with a bee of each species.
    fn script(&self) -> Vec<WaveSpec> {
        let keys = self.swarm.iter().flat_map(BTreeMap::keys).map(|key| (key.as_str(), 1));
        vec![WaveSpec::new(self.calm.unwrap_or(0).saturating_add(1), keys)]
    }
}

impl Draft {
    /// Whether its waves are written out, and not drawn by the dice.
    pub fn is_scripted(&self) -> bool {
        self.spec.waves.is_some()
    }

    /// Goes over to the other kind of waves: as they were left, or else with the same species.
    pub fn toggle_script(&mut self) {
        let (spec, spare) = (&mut self.spec, &mut self.spare);
        if let Some(waves) = spec.waves.take() {
            let dice = spare.dice.take().unwrap_or_else(|| DiceWaves::like(&waves));
            DiceWaves { bees: spec.bees, wave: spec.wave, calm: spec.calm, swarm: spec.swarm } =
                dice;
            spare.script = Some(waves).filter(|waves| *waves != DiceWaves::of(spec).script());
        } else {
            let dice = DiceWaves::of(spec);
            let waves = spare.script.take().unwrap_or_else(|| dice.script());
            spare.dice = Some(dice).filter(|dice| *dice != DiceWaves::like(&waves));
            (spec.bees, spec.wave, spec.calm, spec.swarm) = (None, None, None, None);
            spec.waves = Some(waves);
            self.forget_lost_hives();
        }
    }

    /// The waves that are written out, whether or not they are in use.
    pub(super) fn script_mut(&mut self) -> Option<&mut Vec<WaveSpec>> {
        self.spec.waves.as_mut().or(self.spare.script.as_mut())
    }

    /// The turn of the last wave that is written out.
    pub fn last_wave(&self) -> Option<u32> {
        self.spec.waves.iter().flatten().map(|wave| wave.turn).max()
    }

    /// Whether some wave must come from a certain hive.
    pub fn names_a_hive(&self) -> bool {
        self.spec.waves.iter().flatten().any(|wave| wave.from.is_some())
    }

    /// How many bees of each key `turn` launches, from all its hives.
    pub fn bees_of_turn(&self, turn: u32) -> BTreeMap<String, u32> {
        let mut bees = BTreeMap::new();
        let waves = self.spec.waves.iter().flatten().filter(|wave| wave.turn == turn);
        waves.for_each(|wave| join(&mut bees, &wave.bees));
        bees
    }

    /// How many bees of `key` are in that wave. Without a script, it is their weight.
    pub fn bees(&self, launch: Launch, key: &str) -> u32 {
        let bees = match &self.spec.waves {
            Some(waves) => waves.iter().find(|it| Launch::of(it) == launch).map(|it| &it.bees),
            None => self.spec.swarm.as_ref(),
        };
        bees.and_then(|bees| bees.get(key)).copied().unwrap_or(0)
    }

    /// The most that this number may be.
    pub fn most_bees(&self) -> u32 {
        if self.is_scripted() { 1_000 } else { 1_000_000 }
    }

    /// Sets it.
    pub fn set_bees(&mut self, launch: Launch, key: &str, count: u32) {
        let count = count.min(self.most_bees());
        let bees = match &mut self.spec.waves {
            Some(waves) => &mut wave_at(waves, launch).bees,
            None => self.spec.swarm.get_or_insert_default(),
        };
        bees.insert(key.into(), count);
        bees.retain(|_, count| *count > 0);
        self.forget_lost_hives();
    }

    /// Moves every wave from `turn` on by so many turns. One that meets another joins it.
    pub fn shift_waves(&mut self, turn: u32, by: i32) {
        let waves = self.spec.waves.iter_mut().flatten().chain(&mut self.spare.offcuts.waves);
        let later = waves.filter(|wave| wave.turn >= turn);
        later.for_each(|wave| wave.turn = wave.turn.saturating_add_signed(by).max(1));
        self.forget_lost_hives();
    }

    /// Gives the waves of a hive that is gone to any hive, and leaves one wave for each launch.
    pub(super) fn forget_lost_hives(&mut self) {
        let hives: Vec<_> = self.hives().collect();
        let Some(waves) = self.script_mut() else { return };
        for wave in std::mem::take(waves) {
            let hive = Launch::of(&wave).hive.filter(|hive| hives.contains(hive));
            if !wave.bees.is_empty() {
                join(&mut wave_at(waves, Launch { turn: wave.turn, hive }).bees, &wave.bees);
            }
        }
    }
}

pub(super) fn join(bees: &mut BTreeMap<String, u32>, more: &BTreeMap<String, u32>) {
    for (key, &count) in more {
        let own = bees.entry(key.clone()).or_default();
        *own = own.saturating_add(count);
    }
}

/// The wave of `launch`, which is put in its order if it is new.
pub(super) fn wave_at(waves: &mut Vec<WaveSpec>, launch: Launch) -> &mut WaveSpec {
    let order = |launch: Launch| (launch.turn, launch.hive);
    let found = waves.binary_search_by_key(&order(launch), |wave| order(Launch::of(wave)));
    let index = found.unwrap_or_else(|index| {
        let from = launch.hive.map(|hive| hive.to_string());
        waves.insert(index, WaveSpec { from, ..WaveSpec::new(launch.turn, []) });
        index
    });
    &mut waves[index]
}
