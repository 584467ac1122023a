//! Where a bee aims, once the wind, the ants around it and the hour have had their say.

use crate::insect::{Cues, Ways};
use crate::{Aim, Board, Body, Hook, InsectStatus, Side};

impl Board {
    /// By how many rows every flight forward is shifted in this turn. Negative is up.
    #[inline]
    pub fn wind(&self) -> i8 {
        self.counters.wind
    }

    /// The ways that `bee` chooses among, unless it will miss its go.
    #[inline]
    pub(crate) fn ways(&self, bee: &Body) -> Option<Ways> {
        let species = &self.level[bee.species];
        let flies = species.side() == Side::Bee && !bee.is(InsectStatus::Slowed);
        flies.then(|| self.bend(bee, species.bee().aim(bee, self)).ways(bee.place, self))
    }

    /// Whether any bee may aim otherwise than its species does.
    #[inline]
    pub(super) fn bends_aims(&self) -> bool {
        self.is_dusk() || self.wind() != 0 || self.may_steer()
    }

    /// Whether any ant on the board may steer.
    #[inline]
    pub(crate) fn may_steer(&self) -> bool {
        self.cues().has_any(Cues::STEER)
    }

    /// What becomes of the bee's `own` aim.
    #[inline]
    pub(crate) fn bend(&self, bee: &Body, own: Aim) -> Aim {
        if self.is_dusk() {
            return Aim::AT_DUSK;
        }
        self.steerers().fold(self.blown(bee, own), |aim, ant| self.steered_by(ant, bee, aim))
    }

    #[inline]
    fn is_dusk(&self) -> bool {
        self.level.dusk().is_some_and(|turn| self.turn() >= turn)
    }

    #[inline]
    fn blown(&self, bee: &Body, own: Aim) -> Aim {
        if self.wind() == 0 { own } else { own.blown(self.wind(), bee.place, self) }
    }

    fn unsteered_aim(&self, bee: &Body) -> Aim {
        self.blown(bee, self.level[bee.species].bee().aim(bee, self))
    }

    /// The ants that may steer, in reading order.
    #[inline]
    pub(crate) fn steerers(&self) -> impl Iterator<Item = &Body> + Clone {
        let ants = self.may_steer().then(|| self.ants()).into_iter().flatten();
        ants.filter(|ant| self.level[ant.species].cues().has_any(Cues::STEER))
    }

    /// Whether an ant changes where `bee` aims.
    pub fn is_steered(&self, bee: &Body) -> bool {
        let is_bee = self.level[bee.species].side() == Side::Bee;
        is_bee && !self.is_dusk() && self.may_steer() && {
            let aim = self.unsteered_aim(bee);
            self.steerers().any(|ant| self.steered_by(ant, bee, aim) != aim)
        }
    }

    /// The ways that `bee` may have instead, should some of the ants that steer it fall first.
    pub(super) fn ways_if_ants_fall(&self, bee: &Body) -> Vec<Ways> {
        let mut aims = vec![self.unsteered_aim(bee)];
        for ant in self.steerers() {
            for turned in Vec::from_iter(aims.iter().map(|&aim| self.steered_by(ant, bee, aim))) {
                aims.extend((!aims.contains(&turned)).then_some(turned));
            }
        }
        aims.into_iter().map(|aim| aim.ways(bee.place, self)).collect()
    }

    /// An ant that does not steer says so only when it is asked, so it is asked at any distance.
    fn steered_by(&self, ant: &Body, bee: &Body, aim: Aim) -> Aim {
        if ant.is(InsectStatus::Slowed) {
            return aim;
        }
        let species = &self.level[ant.species];
        let steered = species.ant().steer(ant, bee, aim, self);
        let is_smelt = || match species.ant().scent() {
            0 => self.reaches(ant, bee),
            scent => ant.place.distance(bee.place) <= species.reach().saturating_add(scent),
        };
        let own = if steered != aim && is_smelt() { steered } else { aim };
        species.gifts().iter().fold(own, |aim, &(hook, power)| match hook {
            Hook::Steer(steer) if ant.place.distance(bee.place) <= power as usize => {
                steer(ant, bee, aim, self)
            }
            _ => aim,
        })
    }
}
