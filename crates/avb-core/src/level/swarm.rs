//! What the hives send: waves drawn by the dice, or waves written out.

use std::collections::BTreeMap;

use super::fault::{Checked, Fault, in_range, number_or};
use super::map::Map;
use super::{LevelSpec, WaveSpec, cast};
use crate::limits::BEES;
use crate::order::{gather, sort_by_key};
use crate::words::{excerpt, list};
use crate::{Dice, Place, Roster, Side, SpeciesId};

/// One wave of a level whose waves are scripted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wave {
    turn: u32,
    hive: Option<Place>,
    exit: Option<Place>,
    bees: Vec<(SpeciesId, u32)>,
    armor: Option<u32>,
}

impl Wave {
    /// It is launched as this turn ends.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The hive that sends it, or `None` if each bee may come out of any.
    pub fn hive(&self) -> Option<Place> {
        self.hive
    }

    /// The exit that all its bees land on, or `None` if each draws its own.
    pub fn exit(&self) -> Option<Place> {
        self.exit
    }

    /// The [full armor](crate::Body::full_armor) of all its bees, or `None` if each has its species'.
    pub fn armor(&self) -> Option<u32> {
        self.armor
    }

    /// How many bees of each species it has, in the order that they are launched.
    pub fn bees(&self) -> &[(SpeciesId, u32)] {
        &self.bees
    }

    /// How many bees it has in all.
    pub fn count(&self) -> u32 {
        self.bees.iter().map(|&(_, count)| count).sum()
    }

    /// The wave at `index` of a spec's list. `first_bee` is as for [`Swarm::new`].
    fn new(
        spec: &WaveSpec,
        index: usize,
        hatching: &Hatching,
        first_bee: usize,
        map: &Map,
    ) -> Checked<Self> {
        let index = index.to_string();
        let path = |key| ["waves", &index, key];
        let hive = spec.from.as_deref().map(|name| hive_named(name, map)).transpose();
        let hive = hive.map_err(|cause| Fault::at(&path("from"), cause))?;
        let exit = spec.exit.as_deref().map(|name| exit_named(name, hive, map)).transpose();
        let exit = exit.map_err(|cause| Fault::at(&path("exit"), cause))?;
        let armor = spec.armor.map(|armor| in_range(&path("armor"), armor)).transpose()?;
        let ids = hatching.keys().zip(first_bee..).map(|(key, id)| (key, SpeciesId(id as u8)));
        let count = |key| spec.bees.get(key).copied().filter(|&count| count > 0);
        let bees = Vec::from_iter(ids.filter_map(|(&key, id)| Some((id, count(key)?))));
        if bees.is_empty() {
            return Err(Fault::at(&["waves", &index], "it has no bees"));
        }
        Ok(Self { turn: spec.turn, hive, exit, bees, armor })
    }
}

/// With a script, the numbers before it only sum the script up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Swarm {
    pub bees: u32,
    pub wave: [u32; 2],
    pub calm: u32,
    /// How often each bee hatches, relative to the others. They are the level's first bees.
    pub weights: Vec<u32>,
    /// By turn, then by hive, and then as they were listed.
    pub script: Option<Vec<Wave>>,
}

/// The keys of the bees that hatch, with their weights. By key, so that neither the file's order
/// nor the roster's changes the dice.
pub(super) type Hatching<'a> = BTreeMap<&'a str, u32>;

impl Swarm {
    /// Which of the bees that hatch comes next, if there are several species.
    #[inline]
    pub fn draw(&self, dice: &mut Dice) -> usize {
        let (mut drawn, mut index) = (dice.below(self.weights.iter().sum()), 0);
        while let Some(rest) = drawn.checked_sub(self.weights[index]) {
            (drawn, index) = (rest, index + 1);
        }
        index
    }

    /// The first turn that can launch the last bee, if there is any.
    pub fn soonest_end(&self) -> Option<u32> {
        match &self.script {
            Some(waves) => waves.last().map(|wave| wave.turn),
            None => Some(self.calm + self.bees.div_ceil(self.wave[1])),
        }
    }

    /// The scripted waves of `turn` and later.
    #[inline]
    pub fn waves_from(&self, turn: u32) -> &[Wave] {
        let waves = self.script.as_deref().unwrap_or_default();
        &waves[waves.partition_point(|wave| wave.turn < turn)..]
    }

    /// The scripted waves of the first turn, from `turn` on, that has any.
    #[inline]
    pub fn next_waves(&self, turn: u32) -> &[Wave] {
        self.waves_from(turn).chunk_by(|a, b| a.turn == b.turn).next().unwrap_or_default()
    }

    /// `first_bee` is the index, among the level's species, of the first of `hatching`.
    pub(super) fn new(
        spec: &LevelSpec,
        hatching: &Hatching,
        first_bee: usize,
        map: &Map,
    ) -> Checked<Self> {
        let weights: Vec<u32> = hatching.values().copied().collect();
        let Some(waves) = &spec.waves else {
            let [least, most] = spec.wave.unwrap_or(LevelSpec::USUAL_WAVE);
            let wave = [in_range(&["wave", "0"], least)?, in_range(&["wave", "1"], most)?];
            if least > most {
                let cause =
                    format!("wave must be the smaller number and then the larger, not {wave:?}");
                return Err(Fault::at(&["wave"], cause));
            }
            let (bees, calm) = (
                number_or(&["bees"], spec.bees, LevelSpec::USUAL_BEES)?,
                number_or(&["calm"], spec.calm, 0)?,
            );
            return Ok(Self { bees, wave, calm, weights, script: None });
        };
        let script = waves.iter().enumerate().map(|(index, wave)| {
            Wave::new(wave, index, hatching, first_bee, map).map_err(|fault| in_wave(wave, fault))
        });
        let mut script = script.collect::<Checked<Vec<_>>>()?;
        sort_by_key(&mut script, |wave| (wave.turn, wave.hive));
        let sizes =
            script.chunk_by(|a, b| a.turn == b.turn).map(|turn| turn.iter().map(Wave::count).sum());
        Ok(Self {
            bees: weights.iter().sum(),
            wave: [sizes.clone().min().unwrap_or(0), sizes.max().unwrap_or(0)],
            calm: script.first().map_or(0, |wave| wave.turn - 1),
            weights,
            script: Some(script),
        })
    }
}

pub(super) fn hatching<'a>(spec: &'a LevelSpec, roster: &Roster) -> Checked<Hatching<'a>> {
    let mut hatching = match (&spec.waves, &spec.swarm) {
        (Some(waves), _) => scripted(spec, waves, roster)?,
        (None, Some(swarm)) => weighed(&["swarm"], swarm, roster)?,
        (None, None) => gather([("bee", 1)]),
    };
    hatching.retain(|_, weight| *weight > 0);
    if hatching.is_empty() && spec.waves.is_none() {
        return Err(Fault::at(&["swarm"], "swarm needs a bee with a weight from 1 to 1,000,000"));
    }
    Ok(hatching)
}

fn weighed<'a>(
    table: &[&str],
    bees: &'a BTreeMap<String, u32>,
    roster: &Roster,
) -> Checked<Hatching<'a>> {
    let weights = bees.iter().map(|(key, &weight)| {
        let path = [table, &[key]].concat();
        cast::find(roster, &path, key, Some(Side::Bee))?;
        Ok((key.as_str(), in_range(&path, weight)?))
    });
    weights.collect::<Checked<Vec<_>>>().map(gather)
}

fn scripted<'a>(spec: &LevelSpec, waves: &'a [WaveSpec], roster: &Roster) -> Checked<Hatching<'a>> {
    let given =
        [spec.bees.is_some(), spec.wave.is_some(), spec.calm.is_some(), spec.swarm.is_some()];
    if let Some((key, _)) =
        ["bees", "wave", "calm", "swarm"].into_iter().zip(given).find(|key| key.1)
    {
        return Err(Fault::at(
            &[key],
            format!("{key} cannot go with waves, which takes its place"),
        ));
    }
    let (mut hatching, mut total) = (Hatching::new(), 0);
    for (index, wave) in waves.iter().enumerate() {
        let index = index.to_string();
        in_range(&["waves", &index, "turn"], wave.turn)?;
        let bees = weighed(&["waves", &index, "bees"], &wave.bees, roster);
        for (key, count) in bees.map_err(|fault| in_wave(wave, fault))? {
            *hatching.entry(key).or_default() += count;
            total += count;
        }
        if total > *BEES.end() {
            return Err(in_wave(
                wave,
                Fault::at(&["waves", &index], "a level may have up to 1,000,000 bees"),
            ));
        }
    }
    Ok(hatching)
}

fn hive_named(name: &str, map: &Map) -> Result<Place, String> {
    let hive = name.trim().parse().ok().filter(|place| map.hives.contains(place));
    hive.ok_or_else(|| format!("the map has no hive at '{}'", excerpt(name)))
}

/// One of the exits of `hive`, or else of any hive.
fn exit_named(name: &str, hive: Option<Place>, map: &Map) -> Result<Place, String> {
    if !map.is_drawn() {
        return Err("exit needs a map, since without one the dice hang the hive".into());
    }
    let hives = map.hives.iter().filter(|&&own| hive.is_none_or(|hive| hive == own));
    let is_exit =
        |&place: &Place| hives.clone().any(|&hive| map.exits_of(hive).any(|it| it == place));
    let exits = Vec::from_iter(map.places().filter(is_exit));
    name.trim().parse().ok().filter(|place| exits.contains(place)).ok_or_else(|| {
        let whose = hive.map_or("a hive".into(), |hive| format!("the hive at {hive}"));
        format!("exit must be {}, next to {whose}, not '{}'", list(exits, "or"), excerpt(name))
    })
}

fn in_wave(wave: &WaveSpec, fault: Fault) -> Fault {
    let cause = fault.cause.trim_start_matches("waves: ");
    Fault { cause: format!("the wave of turn {}: {cause}", wave.turn), ..fault }
}
