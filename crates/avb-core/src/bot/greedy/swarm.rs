//! Some bees, as a sum that can be split and merged.

use std::ops::{Add, AddAssign, Mul};

use crate::Species;
use crate::bot::study::{Harm, Study};

/// An expected number of bees, with their qualities summed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Swarm {
    pub count: f32,
    /// What it takes to be rid of them.
    pub armor: f32,
    pub damage: f32,
    /// What they take off each blow.
    pub shell: f32,
    /// The most that one blow can do to each.
    pub softness: f32,
    pub bosses: f32,
}

impl Swarm {
    /// One with `armor` left of `full`. Every blow is a multiple of the study's `damage_unit`, so armor
    /// may as well be rounded up to one.
    #[inline]
    pub fn one(species: &Species, [armor, full]: [u32; 2], study: &Study) -> Self {
        let profile = study.bee(species.id());
        let softness = (profile.softness * full).div_ceil(species.stats().armor());
        let rounded = |armor: u32| armor.next_multiple_of(study.damage_unit) as f32;
        Self {
            count: 1.0,
            armor: rounded(armor) + profile.brood as f32,
            damage: species.stats().damage() as f32,
            shell: -species.bonus().takes as f32,
            softness: rounded(armor.min(softness)),
            bosses: f32::from(species.is_boss()),
        }
    }

    /// A bee as it lands, with the `armor` of its wave or else its own.
    #[inline]
    pub fn newcomer(species: &Species, armor: Option<u32>, study: &Study) -> Self {
        Self::one(species, [armor.unwrap_or(species.stats().armor()); 2], study)
    }

    /// The armor that a blow, with `boost` added, takes off this one bee.
    #[inline]
    pub fn wound(&self, harm: Harm, boost: f32) -> f32 {
        if harm.damage == 0.0 {
            return 0.0;
        }
        lesser(harm.damage + boost - self.shell, self.softness).max(0.0)
    }
}

/// One instruction, where `f32::min` takes five to look out for a NaN.
#[inline]
pub(super) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

impl Add for Swarm {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            armor: self.armor + other.armor,
            damage: self.damage + other.damage,
            shell: self.shell + other.shell,
            softness: self.softness + other.softness,
            bosses: self.bosses + other.bosses,
        }
    }
}

impl AddAssign for Swarm {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<f32> for Swarm {
    type Output = Self;

    #[inline]
    fn mul(self, share: f32) -> Self {
        Self {
            count: self.count * share,
            armor: self.armor * share,
            damage: self.damage * share,
            shell: self.shell * share,
            softness: self.softness * share,
            bosses: self.bosses * share,
        }
    }
}
