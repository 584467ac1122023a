//! The species that play in a level, with that level's numbers.

use std::collections::BTreeSet;

use super::fault::{Checked, Fault, number_or};
use super::keys::Path;
use super::{LevelSpec, Novelty};
use crate::insect::{Cues, Numbers};
use crate::order::gather;
use crate::words::not_known;
use crate::{Bonus, Gift, Roster, Side, Species, Stats, StatsSpec};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cast {
    /// The ants for sale as the level lists them, its other ants, the bees that hatch, and its
    /// other bees. All but the first are in the order of their keys.
    pub species: Vec<Species>,
    /// How many are for sale.
    pub cards: usize,
    /// How many are ants.
    pub ants: usize,
    /// Whether any guards others.
    pub has_guards: bool,
    /// Whether any has an aura.
    pub has_auras: bool,
    /// Whether any changes the blows that it or others deal or take.
    pub changes_blows: bool,
    /// Whether a gift acts on the blows that any deals.
    pub follows_up_blows: bool,
    pub has_bosses: bool,
    /// The longest of any ant.
    pub stride: usize,
    pub novelty: Novelty,
}

impl Cast {
    /// `others` are on the board at the start, and may or may not be for sale or hatch.
    pub(super) fn new<'a>(
        spec: &'a LevelSpec,
        hatching: impl Iterator<Item = &'a str>,
        others: impl Iterator<Item = &'static str>,
        gifts: &[Gift],
        roster: &Roster,
    ) -> Checked<Self> {
        let cards = cards(spec, roster)?;
        let hatching: Vec<_> = hatching.filter_map(|key| roster.find(key)).collect();
        let mut keys: BTreeSet<_> =
            gather(cards.iter().chain(&hatching).map(|each| each.key()).chain(others));
        add_offspring(&mut keys, roster)?;
        let rest = keys.iter().filter_map(|key| roster.find(key));
        let rest = rest.filter(|species| !cards.contains(species) && !hatching.contains(species));
        let (other_ants, other_bees): (Vec<_>, Vec<_>) =
            rest.partition(|each| each.side() == Side::Ant);

        for (key, stats) in &spec.stats {
            numbers(find(roster, &["stats", key], key, None)?, stats)?;
        }
        let in_order = cards.iter().chain(&other_ants).chain(&hatching).chain(&other_bees);
        let species = in_order.enumerate().map(|(index, species)| {
            let stats = spec.stats.get(species.key()).copied().unwrap_or_default();
            let mut species = species.cast_as(index, numbers(species, &stats)?);
            gifts.iter().for_each(|&gift| species.take(gift));
            Ok(species)
        });
        let species = species.collect::<Checked<Vec<_>>>()?;
        let has_auras = species.iter().any(|it| it.aura() != Bonus::NONE);
        let has_bosses = species.iter().any(Species::is_boss);
        Ok(Self {
            has_bosses,
            cards: cards.len(),
            ants: cards.len() + other_ants.len(),
            has_guards: species.iter().any(Species::guards),
            has_auras,
            stride: species.iter().map(Species::stride).max().unwrap_or(0),
            novelty: species.iter().map(Novelty::of).fold(Novelty::None, Ord::max),
            changes_blows: has_auras || has_bosses || species.iter().any(Species::has_a_bonus),
            follows_up_blows: species.iter().any(|it| it.cues().has_any(Cues::STRIKE)),
            species,
        })
    }
}

pub(super) fn find<'a>(
    roster: &'a Roster,
    path: Path,
    key: &str,
    side: Option<Side>,
) -> Checked<&'a Species> {
    let fits = |species: &&Species| side.is_none_or(|side| species.side() == side);
    roster.find(key).filter(fits).ok_or_else(|| {
        let known = roster.species().iter().filter(fits).map(Species::key);
        let kind = side.map_or("species".to_owned(), |side| format!("{side} species"));
        let cause = match roster.find(key).map(Species::side) {
            Some(Side::Ant) => format!("'{key}' is an ant, and only bees go here"),
            Some(Side::Bee) => format!("'{key}' is a bee, and only ants go here"),
            None => not_known(&kind, key, known),
        };
        Fault::at(path, format!("{}: {cause}", path[0]))
    })
}

fn cards<'a>(spec: &LevelSpec, roster: &'a Roster) -> Checked<Vec<&'a Species>> {
    let usual = ["harvester".to_owned(), "thrower".to_owned()];
    let mut cards = Vec::new();
    for (index, key) in spec.ants.as_deref().unwrap_or(&usual).iter().enumerate() {
        let path = ["ants", &index.to_string()];
        let ant = find(roster, &path, key, Some(Side::Ant))?;
        if cards.contains(&ant) {
            return Err(Fault::at(&path, format!("ants lists '{key}' twice")));
        }
        cards.push(ant);
    }
    if cards.is_empty() { Err(Fault::wrong(&["ants"], "[]")) } else { Ok(cards) }
}

/// Adds whatever the species of `keys` can spawn, and whatever those can.
fn add_offspring(keys: &mut BTreeSet<&'static str>, roster: &Roster) -> Checked {
    let mut parents: Vec<_> = keys.iter().filter_map(|key| roster.find(key)).collect();
    while let Some(parent) = parents.pop() {
        for &key in parent.offspring() {
            let lacking =
                || format!("'{}' spawns '{key}', which is no bee of this roster", parent.key());
            let bee = roster.find(key).filter(|species| species.side() == Side::Bee);
            let bee = bee.ok_or_else(|| Fault::at(&[], lacking()))?;
            if keys.insert(key) {
                parents.push(bee);
            }
        }
    }
    Ok(())
}

fn numbers(species: &Species, spec: &StatsSpec) -> Checked<Numbers> {
    let own = species.numbers();
    let number = |name, value, usual| number_or(&["stats", species.key(), name], value, usual);
    let cost = number("cost", spec.cost, own.stats.cost())?;
    let armor = number("armor", spec.armor, own.stats.armor())?;
    let damage = number("damage", spec.damage, own.stats.damage())?;
    let income = number("income", spec.income, own.income)?;
    let reach = number("reach", spec.reach, own.reach as u32)? as usize;
    let recharge = number("recharge", spec.recharge, own.recharge)?;
    Ok(match species.side() {
        Side::Ant => Numbers { stats: Stats::ant(cost, armor, damage), income, reach, recharge },
        Side::Bee => Numbers { stats: Stats::bee(armor, damage), reach, ..own },
    })
}

/// A sentence for each of the spec's numbers that is allowed but changes nothing.
pub(super) fn idle_numbers(spec: &LevelSpec, cast: &Cast, gifts: &[Gift]) -> Vec<String> {
    let traits = spec.traits.keys().map(|key| (format!("traits.{key}"), key.as_str()));
    let gifts = gifts.iter().filter_map(|it| Some((format!("gifts.{}", it.key()), it.card()?)));
    let unused = traits.chain(gifts).filter(|it| cast.species.iter().all(|own| own.key() != it.1));
    let mut warnings = Vec::from_iter(
        unused.map(|(name, key)| format!("{name} does nothing: the level has no {key}")),
    );
    for (key, stats) in &spec.stats {
        let Some(species) = cast.species.iter().find(|species| species.key() == key) else {
            warnings.push(format!("stats.{key} does nothing: the level has no {key}"));
            continue;
        };
        let is_bee = species.side() == Side::Bee;
        // An outsider's hooks may do anything with any number.
        let own = (!species.is_own).then(|| species.own_numbers());
        let idle = [
            (
                "damage",
                stats.damage,
                own.is_some_and(|own| own.stats.damage() == 0),
                "it never strikes",
            ),
            ("cost", stats.cost, is_bee, "a bee is not bought"),
            ("recharge", stats.recharge, is_bee, "a bee is not bought"),
            ("income", stats.income, is_bee, "a bee gathers no food"),
            (
                "reach",
                stats.reach,
                own.is_some_and(|own| own.reach == 0),
                "it acts on nothing around it",
            ),
        ];
        let idle = idle.into_iter().filter(|&(_, value, is_idle, _)| is_idle && value > Some(0));
        warnings
            .extend(idle.map(|(name, .., why)| format!("stats.{key}.{name} does nothing: {why}")));
    }
    warnings
}
