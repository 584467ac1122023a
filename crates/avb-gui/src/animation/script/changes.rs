//! What each kind of change looks and sounds like.

use avb_core::front::scene::{Beat, Change, Exit, Flow, Origin, Range};
use avb_core::{Ground, InsectStatus, Place, Side, Target};

use super::{ANSWER, FLIGHT, Script};
use crate::animation::actor::{Act, Spot};
use crate::animation::{Effect, Timed, crowd};
use crate::art::{Look, Sprite};
use crate::grid::Cell;
use crate::paint::Vec2;
use crate::sound::effects;
use crate::sound::habits::Deed;

impl Script<'_> {
    pub(super) fn beat(&mut self, beat: &Beat) {
        let Beat { by, insect, change, .. } = beat;
        match *change {
            Change::Enter(origin) => self.appear(beat, origin),
            Change::Move { from } if by.id() == insect.id() => self.fly(beat, from),
            Change::Move { .. } => self.shove(beat),
            Change::Hit { damage, range } => {
                self.strike(beat, range);
                self.hurt(beat, damage);
            }
            Change::Heal { armor } => {
                self.give(beat, Sprite::HEAL);
                self.effect(0.0, 0.62, Effect::Healing { at: self.spot(insect).centre, armor });
                self.voice(0.0, by, Deed::Heal);
            }
            Change::Status { status, given: true } => self.afflict(beat, status),
            Change::Status { given: false, .. } => {
                self.now = self.timeline.end;
                self.act(insect, 0.0, 0.0, Act::Become(*insect));
            }
            Change::Guard { ward } => self.guard(beat, ward),
            Change::Wait => {
                self.land(beat, 0.0);
                self.act(insect, 0.0, 0.5, Act::Struggle);
            }
            Change::Food(flow, amount) => self.food(beat, flow, amount),
            Change::Leave(exit) => self.leave(beat, exit),
            Change::Storm => self.storm(insect.place().row()),
            Change::Wind(_) => {
                self.land(beat, 0.0);
                self.act(insect, 0.0, 0.6, Act::Struggle);
                self.effect(0.0, 0.7, Effect::Sign(Sprite::GUST, self.spot(insect).centre));
                self.sound(0.0, effects::WIND);
            }
            Change::Bar(place) => {
                self.land(beat, 0.25);
                self.effect(-0.25, 0.4, Effect::Poof(place.centre()));
            }
        }
    }

    fn appear(&mut self, beat: &Beat, origin: Origin) {
        let insect = &beat.insect;
        let to = self.destination(insect, crowd::alone(insect.place()).size);
        let centre = match origin {
            Origin::Hand(_) => {
                self.enter(insect, to);
                self.land(beat, 0.12);
                self.act(insect, -0.12, 0.3, Act::Land);
                match self.after.ground(insect.place()) {
                    Ground::Water => self.effect(0.0, 0.4, Effect::Sign(Sprite::SPLASH, to.centre)),
                    _ => self.effect(0.0, 0.25, Effect::Dust(to.centre)),
                }
                return self.voice(-0.12, insect, Deed::Arrive);
            }
            Origin::Hive(hive) => {
                self.now = self.go.start;
                let shakes = |effect: &Timed<Effect>| effect.what == Effect::Launch(hive);
                if !self.timeline.effects.iter().rev().any(shakes) {
                    self.effect(0.0, 0.45, Effect::Launch(hive));
                }
                self.timeline.launches.push(self.now);
                hive.centre()
            }
            Origin::Parent => {
                self.land(beat, 0.2);
                self.act(&beat.by, -0.2, 0.3, Act::Heave);
                self.voice(-0.2, &beat.by, Deed::Hatch);
                let centre = self.spot(&beat.by).centre;
                self.effect(-0.15, 0.35, Effect::Sign(Sprite::EGG, centre));
                centre
            }
        };
        self.enter(insect, Spot { centre, tucked: false, ..to });
        self.act(insect, 0.0, 0.4, Act::Hatch(to));
        self.voice(0.0, insect, Deed::Arrive);
        if self.species(insect).is_boss() {
            self.effect(0.3, 0.7, Effect::Sign(Sprite::BOSS, to.centre - Vec2::Y * 0.5));
        }
    }

    fn fly(&mut self, beat: &Beat, from: Place) {
        let (insect, start) = (&beat.insect, self.spot(&beat.insect));
        let to = self.destination(insect, start.size);
        if Look::of(self.species(insect)).burrows && from.distance(insect.place()) > 1 {
            self.land(beat, 2.0 * FLIGHT);
            self.act(insect, -2.0 * FLIGHT, 2.0 * FLIGHT, Act::Burrow(to));
            let tunnel = Effect::Tunnel { from: start.centre, to: to.centre };
            self.effect(-2.0 * FLIGHT, 2.0 * FLIGHT, tunnel);
        } else if self.species(insect).side() == Side::Bee
            && self.before.turn() == self.after.turn()
        {
            // Between turns a bee does not fly, but is blown.
            self.land(beat, 1.5 * FLIGHT);
            return self.act(insect, -1.5 * FLIGHT, 1.5 * FLIGHT, Act::Tumble(to));
        } else {
            self.land(beat, FLIGHT);
            self.act(insect, -FLIGHT, FLIGHT, Act::Fly(to));
        }
        self.voice(-FLIGHT, insect, Deed::Fly);
    }

    fn afflict(&mut self, beat: &Beat, status: InsectStatus) {
        let sprite = match (status, self.species(&beat.by).side()) {
            (InsectStatus::Slowed, _) if beat.by.id() == beat.insect.id() => Sprite::RECHARGE,
            (InsectStatus::Slowed, Side::Ant) => Sprite::WEB,
            (InsectStatus::Slowed, Side::Bee) => Sprite::BOLT,
            _ => Sprite::of_status(status),
        };
        self.give(beat, sprite);
        self.voice(0.0, &beat.by, Deed::Affect);
    }

    fn food(&mut self, beat: &Beat, flow: Flow, amount: u32) {
        let (insect, at) = (&beat.insect, self.spot(&beat.insect).centre);
        self.land(beat, 0.0);
        self.act(insect, 0.0, 0.25, Act::Heave);
        self.effect(0.0, 0.5, Effect::Food { at, amount, flow });
        if insect.is_alive() {
            self.act(insect, 0.5, 0.0, Act::Become(*insect));
        }
        match flow {
            Flow::Gathered | Flow::Stored => self.voice(0.42, insect, Deed::Gather),
            Flow::Stolen => {
                self.effect(0.0, 1.1, Effect::Theft { at, amount });
                self.voice(0.0, insect, Deed::Steal);
            }
        }
    }

    fn leave(&mut self, beat: &Beat, exit: Exit) {
        let (insect, spot) = (&beat.insect, self.spot(&beat.insect));
        self.now = self.go.landed;
        match exit {
            Exit::Died => {
                // An ant that dies of a sting still has its answer to give.
                self.now = self.now.max(self.go.start + ANSWER);
                self.act(insect, 0.04, 0.3, Act::Die);
                self.voice(0.06, insect, Deed::Die);
                if spot.size > 0.0 {
                    self.effect(0.14, 0.35, Effect::Poof(spot.centre));
                }
            }
            Exit::Queen { row, killed } => {
                self.land(beat, FLIGHT);
                let centre = Target::Queen(row).centre() + Vec2::X * 0.25;
                let size = if killed { spot.size.max(0.8) } else { spot.size };
                self.act(insect, -FLIGHT, FLIGHT, Act::Fly(Spot { centre, size, tucked: false }));
                self.act(insect, 0.0, 0.25, Act::Vanish);
                if killed {
                    self.effect(0.0, 0.85, Effect::QueenDies(row));
                    self.sound(0.0, effects::QUEEN_DIES);
                }
            }
            Exit::Left | Exit::Dismissed => {
                if beat.by.id() != insect.id() {
                    self.strike(beat, Range::Afar);
                }
                self.act(insect, 0.0, 0.4, Act::Depart);
                self.effect(0.0, 0.25, Effect::Dust(spot.centre));
                self.voice(0.0, insect, Deed::Dismissed);
            }
            Exit::Upgraded => {
                self.act(insect, 0.0, 0.15, Act::Vanish);
                self.effect(0.1, 0.5, Effect::Sign(Sprite::STRENGTHENED, spot.centre));
            }
        }
    }

    /// The queens that still live die one after another, outwards from the row of the boss.
    fn storm(&mut self, origin: usize) {
        for row in (0..self.before.rows()).filter(|&row| self.before.is_queen_alive(row)) {
            let dies = Effect::QueenDies(row);
            if !self.timeline.effects.iter().any(|effect| effect.what == dies) {
                self.effect(0.12 * row.abs_diff(origin) as f32, 0.85, dies);
            }
        }
        self.sound(0.0, effects::QUEEN_DIES);
    }
}
