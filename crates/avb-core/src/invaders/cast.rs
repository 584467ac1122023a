//! The list of everything on the screen.

use std::ops::Range;

use super::Kind;
use super::actor::{Actor, Placed, Point, Role};
use super::roles::Ship;
use super::tuning::HIT_DISTANCE;

/// The ship, then the bunkers, then the aliens, then whatever flies by itself.
///
/// That is the order to draw them in, and it lets each step of an update visit only its own run.
#[derive(Clone, Debug)]
pub(super) struct Cast {
    pub list: Vec<Box<dyn Actor>>,
    bunkers: usize,
    aliens: usize,
    last_id: u64,
}

impl Cast {
    pub fn new(ship: Point) -> Self {
        let ship = Placed { id: 1, at: ship, role: Ship::default() };
        Self { list: vec![Box::new(ship)], bunkers: 0, aliens: 0, last_id: 1 }
    }

    pub fn ship(&mut self) -> &mut dyn Actor {
        self.list[0].as_mut()
    }

    pub fn bunkers(&self) -> Range<usize> {
        1..1 + self.bunkers
    }

    pub fn aliens(&self) -> Range<usize> {
        self.bunkers().end..self.bunkers().end + self.aliens
    }

    /// The aliens that a shot at height `y` could reach. They are listed from the top row down.
    pub fn aliens_around(&self, y: i32) -> Range<usize> {
        let aliens = &self.list[self.aliens()];
        let above = |limit| self.aliens().start + aliens.partition_point(|alien| alien.y() < limit);
        above(y - HIT_DISTANCE)..above(y + HIT_DISTANCE + 1)
    }

    /// The bullets, the bombs and the flyer, oldest first.
    pub fn flying(&self) -> Range<usize> {
        self.aliens().end..self.list.len()
    }

    /// The places in the list of the flying sprites of one kind.
    pub fn flying_of(&self, kind: Kind) -> impl Iterator<Item = usize> {
        self.flying().filter(move |&index| self.list[index].kind() == kind)
    }

    /// The place in the list of the sprite among `targets` that a shot at `shot` hits: the nearest
    /// within the hit distance, and the oldest of those that are equally near.
    pub fn hit(&self, shot: Point, targets: impl Iterator<Item = usize>) -> Option<usize> {
        let within_reach = |index: usize| Some((shot.reach(self.list[index].at())?, index));
        targets.filter_map(within_reach).min().map(|(_, index)| index)
    }

    pub fn add<R: Role + 'static>(&mut self, at: Point, role: R) {
        let index = match R::KIND {
            Kind::Bunker => self.bunkers().end,
            Kind::Alien => self.aliens().end,
            _ => self.list.len(),
        };
        self.bunkers += usize::from(R::KIND == Kind::Bunker);
        self.aliens += usize::from(R::KIND == Kind::Alien);
        self.last_id += 1;
        self.list.insert(index, Box::new(Placed { id: self.last_id, at, role }));
    }

    pub fn remove(&mut self, index: usize) -> Box<dyn Actor> {
        let gone = self.list.remove(index);
        self.bunkers -= usize::from(gone.kind() == Kind::Bunker);
        self.aliens -= usize::from(gone.kind() == Kind::Alien);
        gone
    }

    pub fn remove_all(&mut self, kind: Kind) {
        for index in (0..self.list.len()).rev() {
            if self.list[index].kind() == kind {
                self.remove(index);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::invaders::roles::Alien;

    /// A real fleet is spaced too widely for two aliens to be within one bullet's reach.
    #[test]
    fn a_shot_hits_the_nearest_of_several_targets() {
        let mut cast = Cast::new(Point { x: 0, y: 400 });
        for x in [100, 110, 120] {
            cast.add(Point { x, y: 100 }, Alien::in_row(0, 1));
        }
        let hit = |x| cast.hit(Point { x, y: 100 }, cast.aliens()).map(|i| cast.list[i].x());
        assert_eq!([hit(104), hit(105), hit(106), hit(117)], [100, 100, 110, 120].map(Some));
    }

    #[test]
    fn the_hit_box_is_round_and_includes_its_edge() {
        let hits = |x, y| Point { x: 0, y: 0 }.reach(Point { x, y }).is_some();
        assert!(hits(18, 0) && hits(0, -18) && hits(12, 13) && hits(-17, 5));
        assert!(!hits(19, 0) && !hits(18, 1) && !hits(13, 13) && !hits(-17, 6));
    }
}
