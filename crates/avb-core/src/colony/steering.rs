//! Where a bee aims, once the ants around it and the hour have had their say.

use crate::insect::{Cues, Ways};
use crate::{Aim, Board, Body, InsectStatus, Side};

impl Board {
    /// The ways that `bee` chooses among, unless it will miss its go.
    #[inline]
    pub(crate) fn ways(&self, bee: &Body) -> Option<Ways> {
        let species = &self.level[bee.species];
        let flies = species.side() == Side::Bee && !bee.is(InsectStatus::Slowed);
        flies.then(|| self.bend(bee, species.bee().aim(bee, self)).ways(bee.place, self))
    }

    /// What becomes of the bee's `own` aim.
    #[inline]
    pub(super) fn bend(&self, bee: &Body, own: Aim) -> Aim {
        match self.is_dusk() {
            true => Aim::AT_DUSK,
            false => self.turnings(bee, own).last().map_or(own, |(_, aim)| aim),
        }
    }

    #[inline]
    pub(super) fn is_dusk(&self) -> bool {
        self.level.dusk().is_some_and(|turn| self.turn() >= turn)
    }

    pub(super) fn is_steered(&self, bee: &Body) -> bool {
        self.cues_of_ants().has_any(Cues::STEER)
            && self.turnings(bee, self.level[bee.species].bee().aim(bee, self)).next().is_some()
    }

    /// The ways that `bee` may have instead, should some of the ants that steer it fall first.
    pub(super) fn ways_if_ants_fall(&self, bee: &Body) -> Vec<Ways> {
        let own = self.level[bee.species].bee().aim(bee, self);
        let steering = self.is_steered(bee).then(|| self.ants()).into_iter().flatten();
        let mut aims = vec![own];
        for ant in steering {
            for turned in Vec::from_iter(aims.iter().map(|&aim| self.steered_by(ant, bee, aim))) {
                aims.extend((!aims.contains(&turned)).then_some(turned));
            }
        }
        aims.into_iter().map(|aim| aim.ways(bee.place, self)).collect()
    }

    /// Each ant that changes the bee's `aim`, with what it makes of it.
    #[inline]
    fn turnings(&self, bee: &Body, mut aim: Aim) -> impl Iterator<Item = (&Body, Aim)> {
        let ants = self.cues_of_ants().has_any(Cues::STEER).then(|| self.ants());
        ants.into_iter().flatten().filter_map(move |ant| {
            let before = aim;
            aim = self.steered_by(ant, bee, aim);
            (aim != before).then_some((ant, aim))
        })
    }

    /// An ant that does not steer says so only when it is asked, so it is asked at any distance.
    fn steered_by(&self, ant: &Body, bee: &Body, aim: Aim) -> Aim {
        let steered = self.level[ant.species].ant().steer(ant, bee, aim, self);
        if self.reaches(ant, bee) && !ant.is(InsectStatus::Slowed) { steered } else { aim }
    }
}
