//! One battle that a route may lead to, and how it is drawn.

use serde::{Deserialize, Serialize};

use super::kit::{Card, MOST};
use super::tuning::{Country, Stage, Tuning};
use super::{draw, terrain};
use crate::{Dice, LevelSpec, Roster, Side, WaveSpec};

const REGULAR_BEE: &str = "bee";
/// It stands in for a boss whose key a program has given to an ant of its own.
const SPARE_BOSS: &str = "killer";
/// A boss comes out with this wave, counted from 0.
const BOSS_WAVE: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Site {
    /// Its name, country, map, food, waves and dusk, and its bees' armor.
    pub level: LevelSpec,
    pub seed: u32,
    /// Whether its swarm is larger, and a win takes two rewards.
    pub fierce: bool,
    pub boss: Option<String>,
}

/// What the sites of one stage have in common.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    /// From 0.
    pub stage: usize,
    pub rank: u8,
    pub country: &'a Country,
    pub boss: &'a str,
    pub tuning: &'a Tuning,
    pub roster: &'a Roster,
}

impl Setting<'_> {
    pub fn site(self, name: String, fierce: bool, dice: &mut Dice) -> Site {
        let stage = &self.tuning.stages[self.stage];
        let mut waves = self.waves(stage, fierce, dice);
        let mut level = LevelSpec {
            name,
            scenery: Some(self.country.key.clone()),
            map: Some(terrain::map(self.country, self.roster, dice)),
            food: Some(
                stage.food.saturating_sub(self.tuning.handicap(self.rank, |it| it.less_food)),
            ),
            dusk: Some(stage.dusk),
            dismiss: true,
            start: self.tuning.start.clone(),
            ..LevelSpec::default()
        };
        let kinds = waves.iter().flat_map(|wave| wave.bees.keys()).filter(|_| stage.tougher > 0);
        for bee in
            kinds.filter_map(|key| self.roster.find(key)).map(|bee| Card::of(bee, self.tuning))
        {
            let armor = bee.stats.armor.map(|armor| (armor + stage.tougher).min(MOST));
            level.stats.entry(bee.key).or_default().armor = armor;
        }
        let boss = stage.boss.map(|armor| {
            let key = if self.can_hatch(self.boss) { self.boss } else { SPARE_BOSS };
            let percent =
                self.tuning.bosses[self.boss] + self.tuning.handicap(self.rank, |it| it.boss);
            level.stats.entry(key.to_owned()).or_default().armor = Some(armor * percent / 100);
            *waves[BOSS_WAVE].bees.entry(key.to_owned()).or_default() += 1;
            key.to_owned()
        });
        level.waves = Some(waves);
        Site { level, seed: dice.below(1_000_000_000), fierce, boss }
    }

    /// Regular bees and one to three other kinds, so that a swarm is a question that can be read.
    fn waves(self, stage: &Stage, fierce: bool, dice: &mut Dice) -> Vec<WaveSpec> {
        let is_due =
            |key: &&str| self.tuning.bees[*key].from <= self.stage + 1 && self.can_hatch(key);
        let due = self.country.bees.iter().map(String::as_str).filter(is_due);
        let mut kinds = draw::some(due, 1 + self.stage.div_ceil(4), dice);
        kinds.push(REGULAR_BEE);

        let percent = if fierce { self.tuning.fierce } else { 100 };
        let swarm = stage.swarm * (percent + self.tuning.handicap(self.rank, |it| it.swarm)) / 100;
        // What a wave cannot spend goes to the next.
        let mut hundredths = 0;
        let wave = |&(turn, share): &(u32, u32)| {
            let mut wave = WaveSpec::new(turn, []);
            hundredths += swarm * share;
            let price = |key: &str| 100 * self.tuning.bees[key].price;
            while let Some(&key) =
                draw::one(kinds.iter().filter(|it| price(it) <= hundredths), dice)
            {
                hundredths -= price(key);
                *wave.bees.entry(key.to_owned()).or_default() += 1;
            }
            if wave.bees.is_empty() { WaveSpec::new(turn, [(REGULAR_BEE, 1)]) } else { wave }
        };
        stage.waves.iter().map(wave).collect()
    }

    /// Whether the roster has this bee and its young. A program's own ant may have taken a key.
    fn can_hatch(self, key: &str) -> bool {
        let bee = |key| self.roster.find(key).filter(|species| species.side() == Side::Bee);
        bee(key).is_some_and(|it| it.offspring().iter().all(|young| bee(young).is_some()))
    }
}
