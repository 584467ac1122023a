//! What an insect can get at from where it is.

use crate::insect::Ways;
use crate::{Area, Board, Body, Bonus, Ground, Hook, InsectStatus, Place, Side, Species, Target};

/// The damage that stands for a blow which kills outright.
pub(super) const KILLING_BLOW: u32 = u32::MAX;
/// No one blow takes more than one part in so many of a boss's full armor.
const BOSS_PARTS: u32 = 4;

impl Board {
    /// Whether `place` is within the reach of an insect of `species` that stands in `from`.
    pub fn in_reach(&self, species: &Species, from: Place, place: Place) -> bool {
        let is_near = self.contains(place) && from.distance(place) <= species.reach();
        match species.area() {
            Area::Around => is_near,
            Area::Row => {
                let (left, right) =
                    if species.side() == Side::Ant { (from, place) } else { (place, from) };
                let is_clear = |col| self.ground(Place::new(from.row(), col)) != Ground::Rock;
                is_near
                    && from.row() == place.row()
                    && left <= right
                    && (left.col()..=right.col()).all(is_clear)
            }
        }
    }

    /// The other ants within the reach of `insect`, in reading order.
    pub fn ants_in_reach(&self, insect: &Body) -> impl Iterator<Item = &Body> + Clone {
        self.ants().filter(move |ant| self.reaches(insect, ant))
    }

    /// The other bees within the reach of `insect`, oldest first.
    pub fn bees_in_reach(&self, insect: &Body) -> impl Iterator<Item = &Body> + Clone {
        self.bees().filter(move |bee| self.reaches(insect, bee))
    }

    #[inline]
    pub(super) fn reaches(&self, insect: &Body, other: &Body) -> bool {
        insect.id != other.id
            && self.in_reach(&self.level[insect.species], insect.place, other.place)
    }

    /// The change to each blow that `insect` deals or takes now: its own, its gifts', and its
    /// neighbours' auras.
    pub fn bonus_of(&self, insect: &Body) -> Bonus {
        let species = &self.level[insect.species];
        let add = |sum: Bonus, other: &Body| {
            let aura = self.level[other.species].aura();
            let shines = aura != Bonus::NONE
                && !other.is(InsectStatus::Slowed)
                && self.reaches(other, insect);
            if shines { sum + aura } else { sum }
        };
        let own = species.gifts().iter().fold(species.bonus(), |sum, gift| match *gift {
            (Hook::Bonus(hook), power) => sum + hook(insect, self, power),
            _ => sum,
        });
        match species.side() {
            _ if !self.level.rules().cast.has_auras => own,
            Side::Ant => self.ants().fold(own, add),
            Side::Bee => self.bees().fold(own, add),
        }
    }

    /// What a blow of `damage` from `by` comes to on `victim` now, after bonuses and statuses.
    pub(crate) fn blow(&self, by: &Body, victim: &Body, damage: u32) -> u32 {
        let damage = if victim.is(InsectStatus::Shielded) {
            0
        } else if damage == KILLING_BLOW {
            victim.armor()
        } else {
            let dealt = damage.saturating_add_signed(self.bonus_of(by).deals);
            let dealt = dealt.saturating_mul(if by.is(InsectStatus::Strengthened) { 2 } else { 1 });
            dealt.saturating_add_signed(self.bonus_of(victim).takes)
        };
        match self.level[victim.species].is_boss() {
            true if self.is_sheltered(victim) => 0,
            true => damage.min(victim.full_armor().div_ceil(BOSS_PARTS)),
            false => damage,
        }
    }

    /// What a sting of `bee` would take off `ant` now.
    pub(super) fn sting_damage(&self, bee: &Body, ant: &Body) -> u32 {
        self.blow(bee, ant, self.level[bee.species].stats().damage())
    }

    /// Whether `insect` is a boss that [no blow can hurt](crate::Bee::is_sheltered) just now.
    pub fn is_sheltered(&self, insect: &Body) -> bool {
        let species = &self.level[insect.species];
        species.is_boss() && species.bee().is_sheltered(insect, self)
    }

    /// The ant that would take a sting aimed at `ant`: of the guards that reach it, the one with
    /// the most armor, or the first of those.
    pub fn guard_of(&self, ant: &Body) -> Option<&Body> {
        if self.level[ant.species].guards() || !self.level.rules().cast.has_guards {
            return None;
        }
        let guards = self.ants().filter(|guard| self.level[guard.species].guards());
        let able =
            guards.filter(|guard| !guard.is(InsectStatus::Slowed) && self.reaches(guard, ant));
        able.min_by_key(|guard| std::cmp::Reverse(guard.armor))
    }

    /// Where `bee` may end its next go or sting, each equally likely, as the board stands now. None
    /// if it will stay where it is.
    ///
    /// ```
    /// use avb_core::{Colony, Level, Roster, Target};
    ///
    /// let level = Level::from_toml("start = ['bee c1']", &Roster::new())?;
    /// let colony = Colony::new(&level, 7);
    /// let bee = colony.board().bees().next().unwrap();
    /// let aims: Vec<_> = colony.board().aims(bee).collect();
    /// assert_eq!(aims, [Target::Place("b1".parse()?), Target::Place("b2".parse()?)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn aims<'a>(&'a self, bee: &Body) -> impl Iterator<Item = Target> + Clone + use<'a> {
        let (ways, bee) = (self.ways(bee), *bee);
        ways.into_iter().flat_map(move |ways| {
            ways.iter().filter_map(move |first| self.course(&bee, ways, first).last())
        })
    }

    /// The way of `bee` that begins at `first`, up to and including the ant that stops it.
    #[inline]
    pub(crate) fn course(
        &self,
        bee: &Body,
        ways: Ways,
        first: Target,
    ) -> impl Iterator<Item = Target> + Clone + use<'_> {
        let (bee, mut has_stung, mut has_stopped) = (*bee, false, false);
        ways.path(first, self.map()).take_while(move |&target| {
            let is_barred = matches!(target, Target::Place(place) if self.barred_for(place) > 0);
            if has_stopped || is_barred || (has_stung && !self.lets_a_charge_on(target)) {
                return false;
            }
            if let Some(ant) = self.blocker_at(target) {
                let kills =
                    || self.guard_of(ant).is_none() && self.sting_damage(&bee, ant) >= ant.armor();
                (has_stung, has_stopped) = (true, !(ways.is_charge && kills()));
            }
            true
        })
    }

    #[inline]
    pub(super) fn blocker_at(&self, target: Target) -> Option<&Body> {
        let Target::Place(place) = target else { return None };
        self.ant_at(place).filter(|ant| self.level[ant.species].blocks())
    }

    /// Whether a charge that has stung flies on to `target`.
    pub(super) fn lets_a_charge_on(&self, target: Target) -> bool {
        matches!(target, Target::Place(place) if self.admits_bees(place))
    }
}
