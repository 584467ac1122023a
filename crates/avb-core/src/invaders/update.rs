//! One update, step by step.

use std::{iter, mem};

use super::actor::Point;
use super::fleet::Fleet;
use super::roles::{Bomb, Flyer};
use super::tuning::*;
use super::{Event, Kind, Mode, SpaceInvaders, Status, bunker};

impl SpaceInvaders {
    /// Plays a thirtieth of a second, and returns what has happened since the last update.
    ///
    /// In order: shots move, shots hit, the fleet marches, and the aliens drop bombs.
    pub fn update(&mut self) -> &[Event] {
        self.events.clear();
        if self.status == Status::Playing {
            self.tick += 1;
            self.events.extend(iter::repeat_n(Event::Fired, mem::take(&mut self.fired)));
            self.move_shots();
            self.land_bullets();
            if self.cast.aliens().is_empty() {
                self.clear_fleet();
            } else {
                self.march();
                self.drop_bombs();
                self.land_bombs();
                self.send_flyer();
            }
            self.blink();
        }
        &self.events
    }

    fn move_shots(&mut self) {
        for index in self.cast.flying().rev() {
            let from = self.cast.list[index].y();
            let to = self.cast.list[index].fly();
            if let Some(Point { x, y }) = bunker::absorb(&mut self.cast, from, to) {
                self.events.push(Event::Eroded { x, y });
                self.cast.remove(index);
            } else if !(0..self.width).contains(&to.x) || !(0..self.height).contains(&to.y) {
                self.cast.remove(index);
            }
        }
    }

    /// Lets each bullet, oldest first, destroy one target.
    fn land_bullets(&mut self) {
        let mut misses = 0;
        loop {
            let Some(bullet) = self.cast.flying_of(Kind::Bullet).nth(misses) else { return };
            let at = self.cast.list[bullet].at();
            let alien = self.cast.hit(at, self.cast.aliens_around(at.y));
            match alien.or_else(|| self.cast.hit(at, self.cast.flying_of(Kind::Flyer))) {
                Some(target) => self.destroy(bullet, target),
                None => misses += 1,
            }
        }
    }

    fn destroy(&mut self, bullet: usize, target: usize) {
        self.cast.remove(bullet);
        let gone = self.cast.remove(target - usize::from(bullet < target));
        let (id, kind, points) = (gone.id(), gone.kind(), gone.points());
        let (Point { x, y }, color) = (gone.at(), gone.grid().main_color());
        self.events.push(Event::Destroyed { id, kind, x, y, points, color });
        self.fleet.regroup(&self.cast, &self.options);

        let before = self.score;
        self.score = before.saturating_add(points);
        if self.mode() == Mode::Arcade
            && before < EXTRA_LIFE_SCORE
            && self.score >= EXTRA_LIFE_SCORE
        {
            self.lives += 1;
            self.events.push(Event::ExtraLife);
        }
    }

    fn clear_fleet(&mut self) {
        self.events.push(Event::FleetCleared);
        if self.mode() == Mode::Classic {
            self.status = Status::Won;
            return;
        }
        self.call_truce();
        bunker::build(&mut self.cast, self.height, self.width);
        let number = self.fleet.number + 1;
        self.fleet = Fleet::deploy(&mut self.cast, &self.options, number, self.width);
    }

    fn march(&mut self) {
        if self.fleet.march(&mut self.cast, self.width) {
            self.events.push(Event::Marched);
        }
        bunker::trample(&mut self.cast, self.fleet.bottom);
        bunker::clear_ruins(&mut self.cast);
        if self.fleet.bottom + HALF_HEIGHT >= self.cast.ship().y() - HALF_HEIGHT {
            self.events.push(Event::Invaded);
            self.status = Status::Lost;
        }
    }

    fn drop_bombs(&mut self) {
        if self.truce > 0 {
            self.truce -= 1;
        } else if self.options.bombs && self.status == Status::Playing {
            for alien in self.cast.aliens() {
                if self.dice.below(self.fleet.pressure.bomb_odds) == 0 {
                    let at = self.cast.list[alien].at();
                    self.cast.add(Point { y: at.y + HALF_HEIGHT, ..at }, Bomb);
                }
            }
        }
    }

    fn land_bombs(&mut self) {
        let ship = self.cast.ship().at();
        let hit = self.cast.hit(ship, self.cast.flying_of(Kind::Bomb)).is_some();
        if hit && self.status == Status::Playing {
            self.events.push(Event::ShipHit { x: ship.x, y: ship.y });
            self.lives -= 1;
            if self.lives == 0 {
                self.status = Status::Lost;
            } else {
                self.shaken = TRUCE;
                self.call_truce();
            }
        }
    }

    /// Gives the player a moment to take stock, so that one mistake never costs two lives.
    fn call_truce(&mut self) {
        self.cast.remove_all(Kind::Bomb);
        self.truce = TRUCE;
    }

    fn blink(&mut self) {
        self.shaken = self.shaken.saturating_sub(1);
        self.cast.ship().pose(self.shaken / 6 % 2 == 1);
    }

    fn send_flyer(&mut self) {
        let may_fly = self.mode() == Mode::Arcade
            && self.status == Status::Playing
            && self.cast.aliens().len() >= FLYER_ESCORT
            && self.cast.flying_of(Kind::Flyer).next().is_none();
        self.flyer_wait -= u32::from(may_fly);
        if self.flyer_wait == 0 {
            self.flyer_wait = FLYER_WAIT + self.dice.below(FLYER_WAIT);
            let leftward = self.dice.below(2) == 0;
            let points = 50 * (1 + self.dice.below(6));
            let x = if leftward { self.width - 1 } else { 0 };
            self.cast.add(Point { x, y: FLYER_Y }, Flyer { leftward, points });
            self.events.push(Event::FlyerAppeared);
        }
    }
}
