//! One battle that a route may lead to, and how it is drawn.

use serde::{Deserialize, Serialize};

use super::deck::Prize;
use super::kit::{Card, MOST};
use super::swarm::REGULAR_BEE;
use super::tuning::{Country, Opening, Pattern, Rank, Tuning};
use super::{ColonyKind, OfferKind, draw, goal, is_default, terrain};
use crate::order::sort_by_key;
use crate::{Board, Dice, Ground, LevelSpec, Place, Roster};

pub(super) const HARVESTER: &str = "harvester";
/// How long after the last wave dusk falls, and how much later at a boss.
const DAYLIGHT: u32 = 11;
const DAYLIGHT_FOR_A_BOSS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Site {
    /// All of its level that does not depend on the kit.
    pub level: LevelSpec,
    pub seed: u32,
    /// Whether its swarm is larger, and a win takes two rewards.
    pub fierce: bool,
    pub boss: Option<String>,
    /// The sites of the next battle that it leads to. With none it leads to all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub prize: Option<Prize>,
    /// Whether a market follows its rewards.
    #[serde(default, skip_serializing_if = "is_default")]
    pub market: bool,
    /// What its goal pays. A site with none pays no nectar at all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nectar: u32,
}

impl Site {
    pub fn kind(&self) -> OfferKind {
        match self {
            Self { boss: Some(_), .. } => OfferKind::Boss,
            Self { fierce: true, .. } => OfferKind::FierceBattle,
            Self { .. } => OfferKind::Battle,
        }
    }

    pub fn prize(&self) -> Prize {
        self.prize.unwrap_or(if self.boss.is_some() { Prize::Pact } else { Prize::Trait })
    }

    /// How many rewards a win takes.
    pub fn picks(&self) -> usize {
        1 + usize::from(self.fierce)
    }
}

/// What the sites of one stage have in common.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    /// From 0.
    pub stage: usize,
    pub colony: ColonyKind,
    pub rank: u8,
    pub country: &'a Country,
    pub boss: &'a str,
    /// The ants that a battle may open with, though they are no cards.
    pub strays: &'a [&'a Card],
    pub tuning: &'a Tuning,
    pub roster: &'a Roster,
}

impl Setting<'_> {
    /// A site with no name, that lies on no path.
    pub fn site(self, fierce: bool, opening: &Opening, pattern: &Pattern, dice: &mut Dice) -> Site {
        let (stage, founding) = (&self.tuning.stages[self.stage], self.tuning.colony(self.colony));
        let (map, ground) = terrain::map(self.country, founding.water, self.roster, dice);
        let (boss, waves) = (self.boss(), self.waves(fierce, pattern, &ground, dice));
        let daylight = DAYLIGHT + boss.map_or(0, |_| DAYLIGHT_FOR_A_BOSS);
        let last_wave = waves.last().map_or(0, |wave| wave.turn);
        let mut level = LevelSpec {
            description: format!("{} {}", opening.line, pattern.line),
            scenery: Some(self.country.key.clone()),
            map: Some(map),
            food: Some(stage.food + founding.food + opening.food),
            dusk: Some(last_wave + daylight - self.handicap(|it| it.earlier_dusk)),
            dismiss: true,
            powers: founding.powers.clone(),
            waves: Some(waves),
            ..LevelSpec::default()
        };
        self.toughen(&mut level);
        let foremost = self.open(&mut level, opening, &ground, dice);
        level.goal = goal::draw(&level, boss.map(|(key, _)| key), foremost, dice);
        Site {
            level,
            seed: dice.below(1_000_000_000),
            fierce,
            boss: boss.map(|(key, _)| key.to_owned()),
            next: Vec::new(),
            prize: None,
            market: false,
            nectar: 0,
        }
    }

    pub fn handicap(self, number: fn(&Rank) -> u32) -> u32 {
        self.tuning.handicap(self.rank, number)
    }

    /// Gives each bee of its waves the armor that it has at this stage.
    fn toughen(self, level: &mut LevelSpec) {
        let tougher = self.tuning.stages[self.stage].tougher;
        let waves = level.waves.iter().flatten().filter(|_| tougher > 0);
        for bee in waves.flat_map(|wave| wave.bees.keys()).filter_map(|key| self.roster.find(key)) {
            let Card { key, stats, .. } = Card::of(bee, self.tuning);
            level.stats.entry(key).or_default().armor =
                stats.armor.map(|it| (it + tougher).min(MOST));
        }
        if let Some((boss, armor)) = self.boss() {
            level.stats.entry(boss.to_owned()).or_default().armor = Some(armor);
        }
    }

    /// Sets out the insects that are on the board in turn 1. Returns the place of the foremost ant.
    fn open(
        self,
        level: &mut LevelSpec,
        opening: &Opening,
        ground: &Board,
        dice: &mut Dice,
    ) -> Option<Place> {
        let (mut free, mut taken) = (draw::shuffled(ground.free_places(), dice), Vec::new());
        let mut put = |key: &str, count: usize, suits: &dyn Fn(Place) -> bool| {
            // A place that suits comes first, but any will do.
            sort_by_key(&mut free, |&place| !suits(place));
            for place in free.drain(..count.min(free.len())) {
                level.start.push(format!("{key} {place}"));
                taken.push(place);
            }
        };
        put(HARVESTER, opening.on_flowers, &|place| ground.ground(place) == Ground::Flowers);
        put(HARVESTER, opening.harvesters, &|place| place.col() < 2);
        let stray = draw::one(self.strays.iter().filter(|_| opening.stray), dice);
        if let Some(stray) = stray {
            put(&stray.key, 1, &|place| place.col() == 2);
            level.stats.insert(stray.key.clone(), stray.stats);
        }
        // No bee can be stuck on an exit.
        let exits = Vec::from_iter(ground.places().filter(|&place| ground.is_exit(place)));
        for _ in 0..opening.vanguard + self.handicap(|it| it.vanguard) as usize {
            level.start.push(format!("{REGULAR_BEE} {}", exits[draw::index(exits.len(), dice)]));
        }
        taken.into_iter().max_by_key(|place| place.col())
    }
}
