//! The swarm of a draft: waves on a timeline, or the weights by which the dice draw them.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::limits::{COUNT, WEIGHT};
use crate::{LevelSpec, Place, WaveSpec};

/// One wave's place on the timeline: its turn, its hive or else any, and which of theirs it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveId {
    /// From 1.
    pub turn: u32,
    /// `None` for any hive.
    pub hive: Option<Place>,
    /// From 0. Any past the last stands for a new wave.
    pub index: usize,
}

impl WaveId {
    /// The first wave of that turn and hive.
    pub(crate) fn first(turn: u32, hive: Option<Place>) -> Self {
        Self { turn, hive, index: 0 }
    }

    /// The indices, among all `waves`, of those of its turn and hive.
    fn span(self, waves: &[WaveSpec]) -> Range<usize> {
        let (own, order) = ((self.turn, self.hive), |it: &WaveSpec| (it.turn, hive_of(it)));
        waves.partition_point(|it| order(it) < own)..waves.partition_point(|it| order(it) <= own)
    }

    fn find(self, waves: &[WaveSpec]) -> Option<usize> {
        self.span(waves).nth(self.index)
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
    pub(crate) fn is_scripted(&self) -> bool {
        self.spec.waves.is_some()
    }

    /// Goes over to the other kind of waves: as they were left, or else with the same species.
    pub(crate) fn toggle_script(&mut self) {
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
            self.tidy_waves();
        }
    }

    /// The waves that are written out, whether or not they are in use.
    pub(super) fn script_mut(&mut self) -> Option<&mut Vec<WaveSpec>> {
        self.spec.waves.as_mut().or(self.spare.script.as_mut())
    }

    /// The turn of the last wave that is written out.
    pub(crate) fn last_wave(&self) -> Option<u32> {
        self.spec.waves.iter().flatten().map(|wave| wave.turn).max()
    }

    /// Whether some wave must come from a certain hive.
    pub(crate) fn names_a_hive(&self) -> bool {
        self.spec.waves.iter().flatten().any(|wave| wave.from.is_some())
    }

    /// How many bees of each key `turn` launches, from all its hives.
    pub(crate) fn bees_of_turn(&self, turn: u32) -> BTreeMap<String, u32> {
        let mut bees = BTreeMap::new();
        let waves = self.spec.waves.iter().flatten().filter(|wave| wave.turn == turn);
        waves.for_each(|wave| join(&mut bees, &wave.bees));
        bees
    }

    /// How many waves the turn and the hive of `id` have.
    pub(crate) fn count_waves(&self, id: WaveId) -> usize {
        id.span(self.spec.waves.as_deref().unwrap_or_default()).len()
    }

    /// That wave, if it has any bees.
    pub(crate) fn wave(&self, id: WaveId) -> Option<&WaveSpec> {
        let waves = self.spec.waves.as_ref()?;
        Some(&waves[id.find(waves)?])
    }

    /// How many bees of `key` are in that wave. Without a script, it is their weight.
    pub(crate) fn bees(&self, id: WaveId, key: &str) -> u32 {
        let bees = self.wave(id).map(|wave| &wave.bees).or(self.spec.swarm.as_ref());
        bees.and_then(|bees| bees.get(key)).copied().unwrap_or(0)
    }

    /// The most that this number may be.
    pub(crate) fn most_bees(&self) -> u32 {
        if self.is_scripted() { *COUNT.end() } else { *WEIGHT.end() }
    }

    /// Sets it.
    pub(crate) fn set_bees(&mut self, id: WaveId, key: &str, count: u32) {
        let count = count.min(self.most_bees());
        let bees = match &mut self.spec.waves {
            Some(waves) => {
                let index = id.find(waves).unwrap_or_else(|| {
                    let (end, from) = (id.span(waves).end, id.hive.map(name));
                    waves.insert(end, WaveSpec { from, ..WaveSpec::new(id.turn, []) });
                    end
                });
                &mut waves[index].bees
            }
            None => self.spec.swarm.get_or_insert_default(),
        };
        bees.insert(key.into(), count);
        bees.retain(|_, count| *count > 0);
        self.spec.waves.iter_mut().for_each(|waves| waves.retain(|wave| !wave.bees.is_empty()));
    }

    /// Gives that wave's bees this full armor, or else their species' own.
    pub(crate) fn set_armor(&mut self, id: WaveId, armor: Option<u32>) {
        self.wave_mut(id).into_iter().for_each(|wave| wave.armor = armor);
    }

    /// Has that wave's bees land on this exit, or else on any of their hive's.
    pub(crate) fn set_exit(&mut self, id: WaveId, exit: Option<Place>) {
        self.wave_mut(id).into_iter().for_each(|wave| wave.exit = exit.map(name));
    }

    fn wave_mut(&mut self, id: WaveId) -> Option<&mut WaveSpec> {
        let waves = self.spec.waves.as_mut()?;
        id.find(waves).map(|index| &mut waves[index])
    }

    /// The exits of `hive`, or else of any.
    pub(crate) fn exits_of(&self, hive: Option<Place>) -> impl Iterator<Item = Place> {
        self.exits().filter(move |&exit| hive.is_none_or(|hive| exit.adjoins(hive)))
    }

    /// Moves every wave from `turn` on by so many turns. One that meets its like joins it.
    pub(crate) fn shift_waves(&mut self, turn: u32, by: i32) {
        let shifted =
            |own: u32| if own < turn { own } else { own.saturating_add_signed(by).max(1) };
        self.spare.offcuts.waves.iter_mut().for_each(|wave| wave.turn = shifted(wave.turn));
        let Some(waves) = &mut self.spec.waves else { return };
        for wave in std::mem::take(waves) {
            let put = if wave.turn == turn && by < 0 { add } else { insert };
            put(waves, WaveSpec { turn: shifted(wave.turn), ..wave });
        }
    }

    /// Puts the waves in their order. One whose hive or exit is gone does without, and joins its like.
    pub(super) fn tidy_waves(&mut self) {
        let (hives, exits) = (Vec::from_iter(self.hives()), Vec::from_iter(self.exits()));
        let Some(waves) = self.script_mut() else { return };
        for wave in std::mem::take(waves) {
            let from = hive_of(&wave).filter(|hive| hives.contains(hive)).map(name);
            let exit = exit_of(&wave).filter(|exit| exits.contains(exit)).map(name);
            let put = if (&from, &exit) == (&wave.from, &wave.exit) { insert } else { add };
            put(waves, WaveSpec { from, exit, ..wave });
        }
    }
}

pub(super) fn hive_of(wave: &WaveSpec) -> Option<Place> {
    wave.from.as_deref()?.parse().ok()
}

/// The exit that `wave` names.
pub(crate) fn exit_of(wave: &WaveSpec) -> Option<Place> {
    wave.exit.as_deref()?.parse().ok()
}

pub(super) fn name(place: Place) -> String {
    place.to_string()
}

fn join(bees: &mut BTreeMap<String, u32>, more: &BTreeMap<String, u32>) {
    for (key, &count) in more {
        let own = bees.entry(key.clone()).or_default();
        *own = own.saturating_add(count);
    }
}

/// Where among `waves` the one is that differs from `wave` only in its bees.
pub(super) fn find_like(waves: &[WaveSpec], wave: &WaveSpec) -> Option<usize> {
    let mut span = WaveId::first(wave.turn, hive_of(wave)).span(waves);
    span.find(|&index| (waves[index].armor, &waves[index].exit) == (wave.armor, &wave.exit))
}

/// Joins `wave` to its like, or else [inserts](insert) it.
pub(super) fn add(waves: &mut Vec<WaveSpec>, wave: WaveSpec) {
    match find_like(waves, &wave) {
        Some(index) => join(&mut waves[index].bees, &wave.bees),
        None => insert(waves, wave),
    }
}

/// Puts `wave` after the others of its turn and hive, unless it has no bees.
fn insert(waves: &mut Vec<WaveSpec>, wave: WaveSpec) {
    if !wave.bees.is_empty() {
        waves.insert(WaveId::first(wave.turn, hive_of(&wave)).span(waves).end, wave);
    }
}
