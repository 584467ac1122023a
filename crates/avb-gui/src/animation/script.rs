//! Gives each event its moment. The bees' goes overlap more the more of them there are, so a turn
//! takes about as long for a thousand as for five, and each cause still comes before its effect.

use std::collections::HashMap;

use avb_core::{Board, Body, Event, InsectId, Place, Side};

use super::actor::{Act, Actor, BLOW, Spot};
use super::{Effect, Timed, Timeline, crowd};
use crate::art::Look;
use crate::board::{Target, reach};
use crate::paint::Vec2;
use crate::sound::{Sound, effects};

const FLIGHT: f32 = 0.36;
const LUNGE: f32 = 0.4;
/// From the start of a bee's go to the moment that an ant's answer lands.
const ANSWER: f32 = 0.48;
/// Damage within this time, in one place, shows as one number.
const TOGETHER: f32 = 0.3;

pub fn write(before: &Board, events: &[Event], after: &Board) -> Timeline {
    let count = |is: fn(&Event) -> bool| events.iter().filter(|event| is(event)).count();
    let goes = count(|e| {
        matches!(e, Event::Moved { .. } | Event::Stung { .. } | Event::ReachedQueen { .. })
    });
    let goes = Stagger::new(0.0, goes, 0.4);
    let flown = if goes.count == 0 { 0.0 } else { goes.spread + ANSWER };
    let mut script = Script {
        after,
        spots: crowd::bee_spots(after),
        timeline: Timeline { crowds: crowd::crowds(after), ..Timeline::default() },
        cast: HashMap::new(),
        numbers: HashMap::new(),
        clouds: HashMap::new(),
        now: 0.0,
        goes,
        launches: Stagger::new(flown, count(|e| matches!(e, Event::Launched { .. })), 0.22),
        harvests: Stagger::new(flown, count(|e| matches!(e, Event::Harvested { .. })), 0.12),
    };
    let spots = crowd::bee_spots(before);
    before.ants().for_each(|ant| script.enter(ant, crowd::ant_spot(ant.place())));
    before.bees().for_each(|bee| script.enter(bee, spots[&bee.id()]));
    events.iter().for_each(|event| script.event(event));
    script.finish(flown)
}

/// Hands out `count` rising times.
struct Stagger {
    start: f32,
    spread: f32,
    count: usize,
    given: usize,
}

impl Stagger {
    fn new(start: f32, count: usize, widest: f32) -> Self {
        Self { start, spread: widest.min(0.1 * count.saturating_sub(1) as f32), count, given: 0 }
    }

    fn next(&mut self) -> f32 {
        self.given += 1;
        self.start + self.spread * (self.given - 1) as f32 / (self.count - 1).max(1) as f32
    }
}

struct Script<'a> {
    after: &'a Board,
    /// Where the bees end up.
    spots: HashMap<InsectId, Spot>,
    timeline: Timeline,
    /// Each insect's index among the actors.
    cast: HashMap<InsectId, usize>,
    /// The index among the effects of the latest number in each place.
    numbers: HashMap<(Place, Side), usize>,
    /// When each ant last sprayed.
    clouds: HashMap<InsectId, f32>,
    /// The start of the go that is being written.
    now: f32,
    goes: Stagger,
    launches: Stagger,
    harvests: Stagger,
}

impl Script<'_> {
    fn event(&mut self, event: &Event) {
        match *event {
            Event::Placed { ant, .. } => {
                let spot = crowd::ant_spot(ant.place());
                self.enter(&ant, spot);
                self.act(&ant, 0.0, 0.3, Act::Land);
                self.effect(0.12, 0.25, Effect::Dust(spot.centre));
                self.sound(0.0, effects::PLACE);
            }
            Event::Launched { bee, .. } => self.launched(&bee),
            Event::Moved { bee, .. } => {
                self.now = self.goes.next();
                self.act(&bee, 0.0, FLIGHT, Act::Fly(self.destination(&bee)));
            }
            Event::Stung { bee, ant, damage, .. } => {
                self.now = self.goes.next();
                self.act(&bee, 0.0, LUNGE, Act::Lunge(self.spot(&ant).centre));
                self.hurt(&ant, LUNGE * BLOW, damage, effects::STING);
            }
            Event::Struck { ant, bee, damage, .. } => {
                self.answer(&ant, &bee);
                self.hurt(&bee, ANSWER, damage, effects::HIT);
            }
            Event::Died { insect, .. } => self.died(&insect),
            Event::ReachedQueen { bee, row, killed, .. } => {
                self.now = self.goes.next();
                let size = if killed { 0.8 } else { self.spot(&bee).size };
                let centre = Target::Queen(row).centre() + Vec2::X * 0.25;
                self.act(&bee, 0.0, FLIGHT, Act::Fly(Spot { centre, size }));
                self.act(&bee, FLIGHT, 0.25, Act::Vanish);
                if killed {
                    self.effect(FLIGHT, 0.85, Effect::Mourning(row));
                    self.sound(FLIGHT, effects::QUEEN_DIES);
                }
            }
            Event::Harvested { ant, food, .. } => {
                self.now = self.harvests.next();
                self.act(&ant, 0.0, 0.25, Act::Heave);
                self.effect(0.0, 0.5, Effect::Food { from: self.spot(&ant).centre, amount: food });
                self.sound(0.42, effects::HARVEST);
            }
            _ => {}
        }
    }

    fn launched(&mut self, bee: &Body) {
        self.now = self.launches.next();
        if self.timeline.launches.is_empty() {
            self.effect(0.0, 0.45, Effect::Launch);
            self.sound(0.0, effects::BUZZ);
        }
        self.timeline.launches.push(self.now);
        let to = self.destination(bee);
        self.enter(bee, Spot { centre: Target::Place(self.after.hive()).centre(), ..to });
        self.act(bee, 0.0, 0.4, Act::Hatch(to));
    }

    fn answer(&mut self, ant: &Body, bee: &Body) {
        let species = &self.after.level()[ant.species()];
        let (from, to) = (self.spot(ant).centre, self.spot(bee));
        if species.reach() > 0 {
            if self.clouds.get(&ant.id()).is_none_or(|&last| self.now > last + TOGETHER) {
                self.clouds.insert(ant.id(), self.now);
                let reach = reach(ant.place(), species.reach(), self.after.size());
                self.act(ant, 0.18, 0.3, Act::Heave);
                self.effect(0.22, 0.75, Effect::Cloud { from, reach });
                self.sound(0.22, effects::SPRAY);
            }
        } else if to.size == 0.0 {
            // A bee deep in a crowd shows only in the number.
        } else if let Some(sprite) = Look::of(species).missile {
            self.act(ant, 0.17, 0.32, Act::Throw);
            self.effect(0.27, ANSWER - 0.27, Effect::Missile { sprite, from, to: to.centre });
            self.sound(0.27, effects::THROW);
        } else {
            self.act(ant, ANSWER - 0.3 * BLOW, 0.3, Act::Lunge(to.centre));
        }
    }

    fn hurt(&mut self, body: &Body, delay: f32, damage: u32, sound: Sound) {
        self.act(body, delay, 0.25, Act::Flinch(body.armor()));
        self.sound(delay, sound);
        let (at, victim) = (self.spot(body).centre, self.after.level()[body.species()].side());
        let key = (body.place(), victim);
        let latest = self.numbers.get(&key).map(|&index| &mut self.timeline.effects[index]);
        if let Some(Timed { start, what: Effect::Damage { amount, .. }, .. }) = latest
            && self.now + delay < *start + TOGETHER
        {
            *amount = amount.saturating_add(damage);
        } else {
            self.effect(delay, 0.2, Effect::Impact(at));
            self.numbers.insert(key, self.timeline.effects.len());
            self.effect(delay, 0.62, Effect::Damage { at, amount: damage, victim });
        }
    }

    fn died(&mut self, body: &Body) {
        let is_ant = self.after.level()[body.species()].side() == Side::Ant;
        self.act(body, ANSWER + 0.04, 0.3, Act::Die);
        self.sound(ANSWER + 0.06, if is_ant { effects::ANT_DIES } else { effects::BEE_DIES });
        let spot = self.spot(body);
        if spot.size > 0.0 {
            self.effect(ANSWER + 0.14, 0.35, Effect::Poof(spot.centre));
        }
    }

    fn finish(mut self, flown: f32) -> Timeline {
        self.now = (flown - 0.1).max(0.0);
        for bee in self.after.bees() {
            let to = self.spots[&bee.id()];
            if to != self.spot(bee) {
                self.act(bee, 0.0, 0.25, Act::Shuffle(to));
            }
        }
        let mut timeline = self.timeline;
        timeline.settled = timeline.launches.last().map_or(flown, |last| last + 0.3);
        timeline.end = timeline.end.max(timeline.settled);
        timeline.actors.retain(Actor::is_ever_seen);
        timeline.actors.sort_by_key(|actor| self.after.level()[actor.species].side() == Side::Bee);
        timeline
    }

    fn enter(&mut self, body: &Body, spot: Spot) {
        self.cast.insert(body.id(), self.timeline.actors.len());
        self.timeline.actors.push(Actor::new(body, spot));
    }

    fn spot(&self, body: &Body) -> Spot {
        let unknown = Spot { centre: Target::Place(body.place()).centre(), size: 0.0 };
        self.cast.get(&body.id()).map_or(unknown, |&index| self.timeline.actors[index].spot())
    }

    /// Where a bee that has just entered a place will rest, or will be when it dies there.
    fn destination(&self, bee: &Body) -> Spot {
        let centre = Target::Place(bee.place()).centre() - Vec2::Y * 0.15;
        self.spots.get(&bee.id()).copied().unwrap_or(Spot { centre, ..self.spot(bee) })
    }

    fn timed<T>(&mut self, delay: f32, length: f32, what: T) -> Timed<T> {
        let timed = Timed { start: self.now + delay, length, what };
        self.timeline.end = self.timeline.end.max(timed.end());
        timed
    }

    fn act(&mut self, body: &Body, delay: f32, length: f32, act: Act) {
        let act = self.timed(delay, length, act);
        if let Some(&index) = self.cast.get(&body.id()) {
            let acts = &mut self.timeline.actors[index].acts;
            // Blows that come thick and fast would pile up into one wild swing.
            let repeats = |last: &Timed<Act>| {
                std::mem::discriminant(&last.what) == std::mem::discriminant(&act.what)
                    && act.start < last.start + last.length / 2.0
            };
            if matches!(act.what, Act::Flinch(_)) || !acts.iter().any(repeats) {
                acts.push(act);
            }
        }
    }

    fn effect(&mut self, delay: f32, length: f32, effect: Effect) {
        let effect = self.timed(delay, length, effect);
        self.timeline.effects.push(effect);
    }

    fn sound(&mut self, delay: f32, sound: Sound) {
        let at = self.now + delay;
        let masks =
            |&(other_at, other): &(f32, Sound)| (at - other_at).abs() < 0.09 && other == sound;
        if !self.timeline.sounds.iter().any(masks) {
            self.timeline.sounds.push((at, sound));
        }
    }
}
