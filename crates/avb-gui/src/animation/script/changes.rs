//! What each kind of change looks and sounds like.

use avb_core::front::scene::{Beat, Change, Exit, Flow, Origin, Range};
use avb_core::{Body, Place, Side, Species};

use super::{ANSWER, Script};
use crate::animation::actor::{Act, BLOW, Spot};
use crate::animation::{Effect, Timed, crowd};
use crate::art::{Look, Missile, Sprite};
use crate::grid::{Target, reach};
use crate::paint::Vec2;
use crate::sound::effects;

const FLIGHT: f32 = 0.36;
const LUNGE: f32 = 0.4;
/// From an insect's cue to the landing of what it throws, sprays or gives.
const WINDUP: f32 = ANSWER - LUNGE * BLOW;
/// Damage within this time, in one place, shows as one number.
const TOGETHER: f32 = 0.3;

impl Script<'_> {
    pub(super) fn beat(&mut self, beat: &Beat) {
        let Beat { by, insect, change, .. } = beat;
        match *change {
            Change::Enter(origin) => self.appear(beat, origin),
            Change::Move { from } if by.id() == insect.id() => self.fly(beat, from),
            Change::Move { .. } => {
                self.strike(beat, Range::Near);
                let to = self.destination(insect, self.spot(insect).size);
                self.effect(0.0, 0.2, Effect::Impact(self.spot(insect).centre));
                self.act(insect, 0.0, FLIGHT, Act::Tumble(to));
                self.sound(0.0, effects::THROW);
            }
            Change::Hit { damage, range } => {
                self.strike(beat, range);
                self.hurt(insect, damage);
            }
            Change::Heal { armor } => {
                self.give(beat, Sprite::HEAL);
                self.effect(0.0, 0.62, Effect::Healing { at: self.spot(insect).centre, armor });
            }
            Change::Status => self.give(beat, Sprite::STAR),
            Change::Guard => {
                self.land(beat, 0.0);
                self.act(by, 0.0, LUNGE, Act::Lunge(self.spot(insect).centre));
                self.effect(0.0, 0.6, Effect::Sign(Sprite::SHIELD, self.spot(insect).centre));
            }
            Change::Halt { rock } => self.halt(beat, rock),
            Change::Food(flow, amount) => self.food(beat, flow, amount),
            Change::Leave(exit) => self.leave(beat, exit),
        }
    }

    fn species(&self, body: &Body) -> &Species {
        &self.after.level()[body.species()]
    }

    fn appear(&mut self, beat: &Beat, origin: Origin) {
        let insect = &beat.insect;
        let to = self.destination(insect, crowd::alone(insect.place()).size);
        let centre = match origin {
            Origin::Hand(_) => {
                self.enter(insect, to);
                self.land(beat, 0.12);
                self.act(insect, -0.12, 0.3, Act::Land);
                self.effect(0.0, 0.25, Effect::Dust(to.centre));
                return self.sound(-0.12, effects::PLACE);
            }
            Origin::Hive(hive) => {
                self.now = self.go.start;
                let shakes = |effect: &Timed<Effect>| effect.what == Effect::Launch(hive);
                if !self.timeline.effects.iter().rev().any(shakes) {
                    self.effect(0.0, 0.45, Effect::Launch(hive));
                }
                self.timeline.launches.push(self.now);
                Target::Place(hive).centre()
            }
            Origin::Parent => {
                self.land(beat, 0.1);
                self.act(&beat.by, -0.1, 0.3, Act::Heave);
                self.spot(&beat.by).centre
            }
        };
        self.enter(insect, Spot { centre, ..to });
        self.act(insect, 0.0, 0.4, Act::Hatch(to));
        self.sound(0.0, effects::BUZZ);
    }

    fn fly(&mut self, beat: &Beat, from: Place) {
        let (insect, start) = (&beat.insect, self.spot(&beat.insect));
        let to = self.destination(insect, start.size);
        if Look::of(self.species(insect)).burrows && from.distance(insect.place()) > 1 {
            self.land(beat, 2.0 * FLIGHT);
            self.act(insect, -2.0 * FLIGHT, 2.0 * FLIGHT, Act::Burrow(to));
            let tunnel = Effect::Tunnel { from: start.centre, to: to.centre };
            self.effect(-2.0 * FLIGHT, 2.0 * FLIGHT, tunnel);
        } else {
            self.land(beat, FLIGHT);
            self.act(insect, -FLIGHT, FLIGHT, Act::Fly(to));
        }
    }

    /// Shows the cause of `beat` getting at its insect, and lands the beat as it does.
    fn strike(&mut self, beat: &Beat, range: Range) {
        let (by, is_bee) = (&beat.by, self.species(&beat.by).side() == Side::Bee);
        let (from, to) = (self.spot(by).centre, self.spot(&beat.insect));
        let look = Look::of(self.species(by));
        self.land(beat, if is_bee && range == Range::Near { LUNGE * BLOW } else { WINDUP });
        match (range, look.missile) {
            (Range::Around(radius), _) => {
                if self.clouds.get(&by.id()).is_none_or(|&last| self.now > last + TOGETHER) {
                    self.clouds.insert(by.id(), self.now);
                    let reach = reach(by.place(), radius, self.after);
                    self.act(by, -0.3, 0.3, Act::Heave);
                    self.effect(-0.26, 0.75, Effect::Cloud { cloud: look.cloud, from, reach });
                    self.sound(-0.26, effects::SPRAY);
                }
            }
            // A bee deep in a crowd shows only in the number.
            _ if to.size == 0.0 => {}
            (Range::Near, None) => self.act(by, -LUNGE * BLOW, LUNGE, Act::Lunge(to.centre)),
            (Range::Near | Range::Afar, missile) => {
                let missile = missile.unwrap_or(Missile::Lobbed(Sprite::BURST));
                self.act(by, -0.31, 0.32, Act::Throw);
                self.effect(-0.21, 0.21, Effect::Missile { missile, from, to: to.centre });
                self.sound(-0.21, effects::THROW);
            }
        }
    }

    fn hurt(&mut self, body: &Body, damage: u32) {
        let (at, victim) = (self.spot(body).centre, self.species(body).side());
        self.act(body, 0.0, 0.25, Act::Flinch(*body));
        self.sound(0.0, if victim == Side::Ant { effects::STING } else { effects::HIT });
        let key = (body.place(), victim);
        let latest = self.numbers.get(&key).map(|&index| &mut self.timeline.effects[index]);
        if let Some(Timed { start, what: Effect::Damage { amount, .. }, .. }) = latest
            && self.now < *start + TOGETHER
        {
            *amount = amount.saturating_add(damage);
        } else {
            self.effect(0.0, 0.2, Effect::Impact(at));
            self.numbers.insert(key, self.timeline.effects.len());
            self.effect(0.0, 0.62, Effect::Damage { at, amount: damage, victim });
        }
    }

    /// Sends `sprite` from the cause of `beat` to its insect, which is changed as it arrives.
    fn give(&mut self, beat: &Beat, sprite: Sprite) {
        let (from, to) = (self.spot(&beat.by).centre, self.spot(&beat.insect).centre);
        self.land(beat, WINDUP);
        self.act(&beat.by, -WINDUP, 0.3, Act::Heave);
        self.effect(-0.26, 0.26, Effect::Missile { missile: Missile::Lobbed(sprite), from, to });
        self.act(&beat.insect, 0.0, 0.0, Act::Become(beat.insect));
        self.sound(0.0, effects::HINT);
    }

    fn halt(&mut self, beat: &Beat, rock: Option<Place>) {
        self.land(beat, LUNGE * BLOW);
        let (insect, at) = (&beat.insect, self.spot(&beat.insect).centre);
        match rock.map(|rock| Target::Place(rock).centre()) {
            Some(rock) => {
                self.act(insect, -LUNGE * BLOW, LUNGE, Act::Lunge(rock));
                self.effect(0.0, 0.2, Effect::Impact(at.lerp(rock, 0.7)));
            }
            None => self.act(insect, -LUNGE * BLOW, 0.5, Act::Struggle),
        }
    }

    fn food(&mut self, beat: &Beat, flow: Flow, amount: u32) {
        self.land(beat, 0.0);
        self.act(&beat.insect, 0.0, 0.25, Act::Heave);
        self.effect(0.0, 0.5, Effect::Food { at: self.spot(&beat.insect).centre, amount, flow });
        match flow {
            Flow::Gathered | Flow::Stored => self.sound(0.42, effects::HARVEST),
            Flow::Stolen => self.sound(0.0, effects::REFUSE),
        }
    }

    fn leave(&mut self, beat: &Beat, exit: Exit) {
        let (insect, spot) = (&beat.insect, self.spot(&beat.insect));
        self.now = self.go.landed;
        match exit {
            Exit::Died => {
                // An ant that dies of a sting still has its answer to give.
                self.now = self.now.max(self.go.start + ANSWER);
                let is_ant = self.species(insect).side() == Side::Ant;
                self.act(insect, 0.04, 0.3, Act::Die);
                self.sound(0.06, if is_ant { effects::ANT_DIES } else { effects::BEE_DIES });
                if spot.size > 0.0 {
                    self.effect(0.14, 0.35, Effect::Poof(spot.centre));
                }
            }
            Exit::Queen { row, killed } => {
                self.land(beat, FLIGHT);
                let centre = Target::Queen(row).centre() + Vec2::X * 0.25;
                let size = if killed { 0.8 } else { spot.size };
                self.act(insect, -FLIGHT, FLIGHT, Act::Fly(Spot { centre, size }));
                self.act(insect, 0.0, 0.25, Act::Vanish);
                if killed {
                    self.effect(0.0, 0.85, Effect::QueenDies(row));
                    self.sound(0.0, effects::QUEEN_DIES);
                }
            }
            Exit::Left | Exit::Dismissed => {
                self.act(insect, 0.0, 0.4, Act::Depart);
                self.effect(0.0, 0.25, Effect::Dust(spot.centre));
                self.sound(0.0, effects::UNDO);
            }
            Exit::Upgraded => self.act(insect, 0.0, 0.15, Act::Vanish),
        }
    }
}
