//! Draws a battle's waves.

use super::site::Setting;
use super::tuning::{Pattern, Rank};
use super::{BATTLES_IN_A_REGION, draw};
use crate::order::sort_by;
use crate::{Board, Dice, Place, Side, WaveSpec};

pub(super) const REGULAR_BEE: &str = "bee";
/// It stands in for a boss whose key a program has given to an ant of its own.
const SPARE_BOSS: &str = "killer";
/// A boss comes out with the first wave from this turn on.
const BOSS_TURN: u32 = 3;
/// A larger wave is shared among the exits, since no line holds a whole swarm in one place.
const MOST_AT_AN_EXIT: usize = 4;
/// How many of the last waves a rank's bee joins.
const WAVES_JOINED: usize = 2;

impl<'a> Setting<'a> {
    /// The key and the armor of this stage's boss, if it has one.
    pub fn boss(self) -> Option<(&'a str, u32)> {
        let armor = self
            .for_colony(self.tuning.stages[self.stage].boss? * self.tuning.bosses[self.boss])
            / 100;
        Some((if self.can_hatch(self.boss) { self.boss } else { SPARE_BOSS }, armor))
    }

    pub fn waves(
        self,
        fierce: bool,
        pattern: &Pattern,
        map: &Board,
        dice: &mut Dice,
    ) -> Vec<WaveSpec> {
        let mut launches = self.launches(fierce, pattern, dice);
        let of_rank = |bee: fn(&'a Rank) -> Option<&'a str>| {
            self.tuning
                .handicaps(self.rank)
                .iter()
                .filter_map(bee)
                .filter(|key| self.can_hatch(key))
        };
        for (_, bees) in launches.iter_mut().rev().take(WAVES_JOINED) {
            bees.extend(of_rank(|rank| rank.joiner.as_deref()));
        }
        let with_boss = launches.iter_mut().find(|(turn, _)| *turn >= BOSS_TURN);
        if let Some(((boss, _), (_, bees))) = self.boss().zip(with_boss) {
            let escorts = 1 + self.stage / BATTLES_IN_A_REGION;
            bees.extend((0..escorts).flat_map(|_| of_rank(|rank| rank.escort.as_deref())));
            bees.push(boss);
        }
        let exits = Vec::from_iter(map.places().filter(|&place| map.is_exit(place)));
        let unannounced = self.handicap(|it| it.unannounced) as usize;
        let mut waves = Vec::new();
        for (index, (turn, bees)) in launches.into_iter().enumerate() {
            let exits =
                draw::some(exits.iter().copied(), bees.len().div_ceil(MOST_AT_AN_EXIT), dice);
            if index < unannounced {
                waves.push(group(turn, &bees, None));
            } else {
                let groups = bees.chunks(bees.len().div_ceil(exits.len())).zip(exits);
                waves.extend(groups.map(|(bees, exit)| group(turn, bees, Some(exit))));
            }
        }
        waves
    }

    /// Each wave's turn and bees, with like beside like. They are regular bees and one to three other
    /// kinds, so that a swarm is a question that can be read.
    fn launches(
        self,
        fierce: bool,
        pattern: &Pattern,
        dice: &mut Dice,
    ) -> Vec<(u32, Vec<&'a str>)> {
        let is_due =
            |key: &&str| self.tuning.bees[*key].from <= self.stage + 1 && self.can_hatch(key);
        let due = self.country.bees.iter().map(String::as_str).filter(is_due);
        let mut kinds = draw::some(due, 1 + self.stage.div_ceil(4), dice);
        kinds.push(REGULAR_BEE);

        let percent = pattern.swarm * if fierce { self.tuning.fierce } else { 100 } / 100;
        let swarm = self.for_colony(self.tuning.stages[self.stage].swarm * percent) / 100;
        let price = |key: &str| 100 * self.tuning.bees[key].price;
        // What a wave cannot spend goes to the next.
        let mut hundredths = 0;
        let launch = |&(turn, share): &(u32, u32)| {
            let mut bees = Vec::new();
            hundredths += swarm * share;
            while let Some(&key) =
                draw::one(kinds.iter().filter(|it| price(it) <= hundredths), dice)
            {
                hundredths -= price(key);
                bees.push(key);
            }
            sort_by(&mut bees, Ord::cmp);
            (turn, if bees.is_empty() { vec![REGULAR_BEE] } else { bees })
        };
        pattern.waves.iter().map(launch).collect()
    }

    fn for_colony(self, usual: u32) -> u32 {
        usual * self.tuning.colony(self.colony).foes / 100
    }

    /// Whether the roster has this bee and its young. A program's own ant may have taken a key.
    fn can_hatch(self, key: &str) -> bool {
        let bee = |key| self.roster.find(key).filter(|species| species.side() == Side::Bee);
        bee(key).is_some_and(|it| it.offspring().iter().all(|young| bee(young).is_some()))
    }
}

fn group(turn: u32, bees: &[&str], exit: Option<Place>) -> WaveSpec {
    let mut wave = WaveSpec { exit: exit.map(|it| it.to_string()), ..WaveSpec::new(turn, []) };
    bees.iter().for_each(|&key| *wave.bees.entry(key.to_owned()).or_default() += 1);
    wave
}
