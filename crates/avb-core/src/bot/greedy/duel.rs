//! One ant against a stream of like bees.

use super::Weights;
use super::swarm::{Swarm, lesser};
use crate::bot::study::{Aid, AntProfile};

const ENDLESS: f32 = 1e4;

/// An ant as it stands, or would.
#[derive(Clone, Copy)]
pub(super) struct Fighter<'a> {
    pub ant: &'a AntProfile,
    pub armor: u32,
    pub aid: Aid,
}

impl<'a> Fighter<'a> {
    #[inline]
    pub fn fresh(ant: &'a AntProfile, aid: Aid) -> Self {
        Self { ant, armor: ant.armor, aid }
    }

    /// How many bees with this `damage` it outlasts.
    #[inline]
    pub fn endurance(&self, damage: f32, weights: &Weights) -> f32 {
        // The frail die before they can be mended.
        let mending = self.aid.mending * weights.mending * (self.armor as f32 - 0.5).min(4.0);
        let armor = self.armor as f32 + mending + self.aid.guard * weights.guarding;
        match self.ant {
            AntProfile { is_spent_at_once: true, .. } => 1.0,
            AntProfile { blocks: true, .. } => (armor / damage).clamp(1.0, ENDLESS),
            _ => ENDLESS,
        }
    }
}

pub(super) struct Duel {
    /// How many of the bees the ant outlasts.
    pub endurance: f32,
    /// How often each comes.
    pub visits: f32,
    /// The turns that each visit costs a bee.
    pub delay: f32,
    /// The armor that each visit costs it, and the worth of that delay.
    pub answer: f32,
}

impl Duel {
    #[inline]
    pub fn new(fighter: Fighter, bee: &Swarm, weights: &Weights) -> Self {
        let (ant, boost) = (fighter.ant, fighter.aid.damage);
        let endurance = fighter.endurance(bee.damage, weights);
        // One that must rest still answers the first bee.
        let readiness = if ant.is_spent_at_once { 1.0 } else { (1.0 + ant.answer_rate) / 2.0 };
        let mut wound = bee.wound(ant.answer, boost) * readiness;
        if ant.revenge.damage > 0.0 {
            wound += bee.wound(ant.revenge, boost) / endurance;
        }
        let wound = lesser(wound, bee.armor);
        let (blocks, survival) = (f32::from(ant.blocks), 1.0 - wound / bee.armor);
        let delay = blocks + (ant.answer.delay + ant.revenge.delay) * survival;
        Self {
            endurance,
            visits: 1.0 + blocks * weights.return_visit * survival,
            delay,
            answer: wound + delay * weights.delay,
        }
    }
}

/// The share of `stings`, a random number with that mean, that lands on an ant still alive. As
/// well, the share of so many targets that an ant with so many shots gets round to.
#[inline]
pub(super) fn freshness(stings: f32, endurance: f32) -> f32 {
    endurance / (stings * stings + endurance * endurance).sqrt()
}
