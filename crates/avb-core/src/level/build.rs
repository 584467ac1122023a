//! Checks a [`LevelSpec`], and makes a level of it.

use std::sync::Arc;

use super::cast::{self, Cast};
use super::fault::{Checked, Fault, in_range, number_or};
use super::keys::unknown_scenery;
use super::map::Map;
use super::swarm::{self, Swarm};
use super::{Definition, Level, LevelError, LevelSpec, Moment, Rules, Twists, start};
use crate::words::{not_known, printable};
use crate::{Roster, Side, Species};

impl LevelSpec {
    // What a key that is left out stands for.
    pub(crate) const USUAL_SIZE: u32 = 5;
    pub(crate) const USUAL_FOOD: u32 = 2;
    pub(crate) const USUAL_BEES: u32 = 50;
    pub(crate) const USUAL_WAVE: [u32; 2] = [1, 5];

    /// The level that it describes, with the species of `roster`.
    ///
    /// # Errors
    /// A species is not known, a number is out of range, or the map, the start or the waves cannot
    /// be played.
    pub fn build(&self, roster: &Roster) -> Result<Level, LevelError> {
        Ok(self.check(roster)?)
    }

    pub(super) fn check(&self, roster: &Roster) -> Checked<Level> {
        let rules = self.rules(roster)?;
        let mut warnings = cast::idle_numbers(self, &rules.cast, &rules.twists.gifts);
        warnings.extend(self.scenery.as_deref().and_then(unknown_scenery));
        let name = printable(self.name.trim());
        Ok(Level(Arc::new(Definition {
            pack_folder: None,
            name: if name.is_empty() { "classic".to_owned() } else { name },
            formerly: self.formerly.iter().map(|name| printable(name.trim())).collect(),
            description: printable(self.description.trim()),
            scenery: self.scenery.as_deref().map(printable),
            tips: self.checked_tips()?,
            timer: self.timer.map(|seconds| in_range(&["timer"], seconds)).transpose()?,
            warnings,
            rules,
        })))
    }

    fn rules(&self, roster: &Roster) -> Checked<Rules> {
        let map = match (&self.map, self.size) {
            (None, size) => Map::meadow(number_or(&["size"], size, Self::USUAL_SIZE)? as usize),
            (Some(text), None) => Map::parse(text)?,
            (Some(_), Some(_)) => {
                return Err(Fault::at(&["size"], "size cannot go with map, which takes its place"));
            }
        };
        let (hatching, starters) = (swarm::hatching(self, roster)?, start::parse(self, roster)?);
        let twists = Twists::new(self, roster)?;
        let cast = Cast::new(
            self,
            hatching.keys().copied(),
            starters.iter().map(|each| each.key),
            &[&twists.gifts[..], &twists.traits].concat(),
            roster,
        )?;
        let id = |key| cast.species.iter().find(|species| species.key() == key).map(Species::id);
        let mut rules = Rules {
            food: number_or(&["food"], self.food, Self::USUAL_FOOD)?,
            queens_needed: number_or(&["queens_needed"], self.queens_needed, 1)?,
            dismiss: self.dismiss,
            start: starters
                .iter()
                .filter_map(|each| Some((id(each.key)?, each.place, each.armor)))
                .collect(),
            swarm: Swarm::new(self, &hatching, cast.ants, &map)?,
            map,
            cast,
            twists,
        };
        rules.twists.goal = self.goal.as_ref().map(|goal| goal.check(&rules)).transpose()?;
        rules.check(|index| starters[index].item)?;
        Ok(rules)
    }

    fn checked_tips(&self) -> Checked<Vec<(Moment, String)>> {
        let moments = Moment::ALL.map(Moment::key);
        if let Some(key) = self.tips.keys().find(|key| !moments.contains(&key.as_str())) {
            return Err(Fault::at(
                &["tips", key],
                not_known("key of [tips]", key, moments.into_iter()),
            ));
        }
        let tip = |moment: Moment| Some((moment, printable(self.tips.get(moment.key())?.trim())));
        Ok(Moment::ALL.into_iter().filter_map(tip).collect())
    }
}

impl Rules {
    /// Whether no boss, dusk or goal makes more of a flight than a change of place.
    #[inline]
    pub(crate) fn lets_bees_drift(&self) -> bool {
        !self.cast.has_bosses && self.twists.dusk.is_none() && self.twists.goal.is_none()
    }

    /// Whether its parts fit together. `item_of` gives the item of `start` that names an insect.
    pub(super) fn check(&self, item_of: impl Fn(usize) -> usize) -> Checked {
        let (needed, rows) = (self.queens_needed, self.map.rows);
        let is_bee = |index: usize| self.cast.species[index].side() == Side::Bee;
        if needed as usize > rows {
            let cause = format!(
                "queens_needed must be from 1 to the {rows} queens that there are, not {needed}"
            );
            Err(Fault::at(&["queens_needed"], cause))
        } else if let Some((index, cause)) = self.misplaced() {
            Err(start::fault(item_of(index), &cause))
        } else if !self.map.is_drawn() && self.hive_rows() == 0 {
            Err(Fault::at(&["start"], "start: it leaves the hive no room in the last column"))
        } else if self.swarm.bees == 0 && !self.start.iter().any(|(id, ..)| is_bee(id.index())) {
            Err(Fault::at(&["waves"], "waves needs a wave, unless start has a bee"))
        } else {
            self.check_words().and_then(|()| self.twists.check(self))
        }
    }

    /// A save could not tell an ant from a command with the same word.
    fn check_words(&self) -> Checked {
        let words = [
            ("dismiss", self.dismiss, "dismiss = true"),
            ("move", self.cast.stride > 0, "an ant that can be moved"),
            ("power", !self.twists.powers.is_empty(), "powers"),
        ];
        for (index, ant) in self.cast.species[..self.cast.cards].iter().enumerate() {
            if let Some((word, _, key)) = words.iter().find(|it| it.1 && it.0 == ant.key()) {
                let cause = format!("an ant called '{word}' cannot go with {key}");
                return Err(Fault::at(&["ants", &index.to_string()], cause));
            }
        }
        Ok(())
    }
}
