//! What is wrong with a draft, in the words of the workshop and not those of a level file.

use super::{Draft, Line};
use crate::words::{capitalised, counted};
use crate::{Level, LevelSpec, Roster, Side};

impl Draft {
    /// The level that it makes, or a sentence on what is wrong with it.
    pub(super) fn check(&self, roster: &Roster) -> Result<Level, String> {
        LevelSpec::from(self.clone()).build(roster).map_err(|error| {
            self.plain_fault(roster).unwrap_or_else(|| {
                let cause = error.to_string();
                let unkeyed = ["map: ", "start: "].iter().find_map(|key| cause.strip_prefix(key));
                // It may begin with a place, whose letter stays small.
                let cause = unkeyed.unwrap_or(&cause);
                match cause.chars().nth(1).is_some_and(|second| second.is_ascii_digit()) {
                    true => format!("The place {cause}."),
                    false => capitalised(format!("{cause}.")),
                }
            })
        })
    }

    /// The faults that a file's reader would tell by their keys.
    fn plain_fault(&self, roster: &Roster) -> Option<String> {
        let (spec, needed) = (&self.spec, self.spec.queens_needed.unwrap_or(1));
        let alive = (0..self.rows()).filter(|&row| self.is_queen_alive(row)).count();
        let has_no_bees = match (&spec.waves, &spec.swarm) {
            (Some(waves), _) => {
                waves.is_empty() && !self.starters.iter().any(|it| it.is(Side::Bee, roster))
            }
            (None, swarm) => swarm.as_ref().is_some_and(|swarm| swarm.is_empty()),
        };
        if spec.ants.as_ref().is_some_and(Vec::is_empty) {
            Some("There are no cards. Choose at least one under Cards.".into())
        } else if spec.size.is_none() && self.hives().next().is_none() {
            Some("There is no hive. Paint one on the map.".into())
        } else if alive < needed as usize {
            let needed = counted(needed.into(), "queen");
            Some(format!("The rules need {needed} alive, and the map has {alive}."))
        } else if has_no_bees {
            Some("There are no bees. Add some under Waves.".into())
        } else {
            None
        }
    }

    /// What is allowed in the `level` that it makes, but is likely a slip.
    pub(in crate::front) fn warning(&self, level: &Level, roster: &Roster) -> Option<String> {
        let excess = Line::all().find_map(|(line, _)| line.excess(self.text(line)));
        let absent = self.spec.stats.keys().find(|key| level.find(key).is_none());
        let idle = absent.and_then(|key| roster.find(key)).map(|species| {
            format!("{} is not in this level, so its numbers do nothing.", species.name())
        });
        excess.or(idle).or_else(|| level.warnings().first().cloned())
    }
}
