//! Gives each beat its moment. The bees' goes overlap more the more of them there are, so a turn
//! takes about as long for a thousand as for five, and each cause still comes before its effect.

mod blows;
mod changes;
mod heralds;

use std::collections::HashMap;

use avb_core::front::scene::{self, Beat, Mover, Scene};
use avb_core::{Board, Body, Event, InsectId, Place, Side, Species, Target};

use super::actor::{Act, Actor, BLOW, Spot};
use super::{Effect, Timed, Timeline, crowd};
use crate::grid::{Cell, target_of};
use crate::sound::Sound;
use crate::sound::habits::{self, Deed};

const FLIGHT: f32 = 0.36;
const LUNGE: f32 = 0.4;
/// From the start of a bee's go to the moment that an ant's answer lands.
const ANSWER: f32 = 0.48;
/// From an insect's cue to the landing of what it throws, sprays or gives.
const WINDUP: f32 = ANSWER - LUNGE * BLOW;
/// However long a chain of causes, its last link starts within this of its go.
const LONGEST_CHAIN: f32 = 1.2;

pub fn write(before: &Board, events: &[Event], after: &Board) -> Timeline {
    let mut script = Script {
        before,
        after,
        spots: crowd::spots(after),
        timeline: Timeline { crowds: crowd::crowds(after), ..Timeline::default() },
        cast: HashMap::new(),
        numbers: HashMap::new(),
        clouds: HashMap::new(),
        go: Go::default(),
        now: 0.0,
    };
    let spots = crowd::spots(before);
    before.ants().chain(before.bees()).for_each(|insect| script.enter(insect, spots[&insect.id()]));
    let mut ready = script.power(events);
    for mover in Scene::of(before).beats(events).chunk_by(|one, next| one.mover == next.mover) {
        ready = script.mover(mover, ready);
    }
    script.aftermath(events);
    script.finish()
}

struct Script<'a> {
    before: &'a Board,
    after: &'a Board,
    /// Where the insects end up.
    spots: HashMap<InsectId, Spot>,
    timeline: Timeline,
    /// Each insect's index among the actors.
    cast: HashMap<InsectId, usize>,
    /// The index among the effects of the latest number in each place.
    numbers: HashMap<(Place, Side), usize>,
    /// When each insect last filled the air around it.
    clouds: HashMap<InsectId, f32>,
    go: Go,
    /// The moment at which the beat that is being written lands. Delays count from it.
    now: f32,
}

/// The times of the go that is being written.
#[derive(Default)]
struct Go {
    start: f32,
    /// When the last of its beats so far lands.
    landed: f32,
    /// When each insect was last touched in it, which is when that one can answer.
    cues: HashMap<InsectId, f32>,
    /// The ant that a guard has just stepped in front of.
    ward: Option<Body>,
}

impl<'a> Script<'a> {
    /// Writes the goes of one mover from `start` on, and returns when the next may start.
    fn mover(&mut self, beats: &[Beat], start: f32) -> f32 {
        let (mover, gaps) = (beats[0].mover, scene::goes(beats).count() as f32 - 1.0);
        let widest = match mover {
            Mover::Player => 0.0,
            Mover::Bees => 0.4,
            Mover::Hives => 0.22,
            Mover::Ants => 0.12,
        };
        let (gap, mut end) = ((widest / gaps.max(1.0)).min(0.1), start);
        for (index, go) in scene::goes(beats).enumerate() {
            let start = start + gap * index as f32;
            self.go = Go { start, landed: start, ..Go::default() };
            go.iter().for_each(|beat| self.beat(beat));
            end = end.max(self.go.landed).max(start + ANSWER);
        }
        // The ants get to work while the new bees are still in the air.
        if mover == Mover::Hives { start } else { end }
    }

    /// Lands `beat` once its cause has had `windup` to bring it about, and its insect is there.
    fn land(&mut self, beat: &Beat, windup: f32) {
        let cue = self.go.cues.get(&beat.by.id()).copied().unwrap_or(self.go.start);
        let arrival = |body| self.actor(body).map_or(0.0, |actor| actor.arrival);
        let landing = (cue.max(arrival(&beat.by)) + windup).max(arrival(&beat.insect) + 0.1);
        self.now = landing.min(self.go.start + LONGEST_CHAIN + windup);
        self.go.landed = self.go.landed.max(self.now);
        self.go.cues.insert(beat.insect.id(), self.now);
    }

    /// Leaves every insect as `after` has it, even where the events were too many to be reported.
    fn finish(mut self) -> Timeline {
        let actors = self.timeline.actors.iter();
        let settled = actors.map(|actor| actor.arrival).fold(self.go.landed.min(ANSWER), f32::max);
        for insect in self.after.ants().chain(self.after.bees()) {
            let to = self.spots[&insect.id()];
            self.now = (settled - 0.1).max(0.0);
            if self.actor(insect).is_none() {
                self.enter(insect, to);
                self.act(insect, 0.0, 0.25, Act::Land);
            } else if to != self.spot(insect) {
                self.act(insect, 0.0, 0.25, Act::Shuffle(to));
            }
        }
        self.now = self.timeline.end.max(settled);
        for insect in self.after.ants().chain(self.after.bees()) {
            self.act(insect, 0.0, 0.0, Act::Become(*insect));
        }
        let gone =
            self.timeline.actors.iter_mut().filter(|it| !self.spots.contains_key(&it.body.id()));
        gone.for_each(|actor| actor.add(Timed { start: self.now, length: 0.0, what: Act::Vanish }));
        // Placing an ant should not make the counts blink.
        let settled = if self.before.turn() == self.after.turn() { 0.0 } else { settled };
        let mut timeline = Timeline { settled, end: self.now, ..self.timeline };
        timeline.actors.retain(Actor::is_ever_seen);
        let layer = |species: &Species| (species.side() == Side::Bee, !species.is_boss());
        timeline.actors.sort_by_cached_key(|it| layer(&self.after.level()[it.body.species()]));
        timeline
    }

    fn enter(&mut self, body: &Body, spot: Spot) {
        self.cast.insert(body.id(), self.timeline.actors.len());
        self.timeline.actors.push(Actor::new(body, spot));
    }

    fn species(&self, body: &Body) -> &'a Species {
        &self.after.level()[body.species()]
    }

    fn actor(&self, body: &Body) -> Option<&Actor> {
        self.cast.get(&body.id()).map(|&index| &self.timeline.actors[index])
    }

    fn spot(&self, body: &Body) -> Spot {
        let unknown = Spot { centre: body.place().centre(), size: 0.0, tucked: false };
        self.actor(body).map_or(unknown, |actor| actor.spot)
    }

    /// Where an insect that has just come to a place will rest, or will be as it passes through.
    fn destination(&self, body: &Body, size: f32) -> Spot {
        let stays = |spot: &&Spot| target_of(spot.centre) == Target::Place(body.place());
        let passing = Spot { size, ..crowd::alone(body.place()) };
        self.spots.get(&body.id()).filter(stays).copied().unwrap_or(passing)
    }

    fn timed<T>(&mut self, delay: f32, length: f32, what: T) -> Timed<T> {
        let timed = Timed { start: (self.now + delay).max(0.0), length, what };
        self.timeline.end = self.timeline.end.max(timed.end());
        timed
    }

    fn act(&mut self, body: &Body, delay: f32, length: f32, act: Act) {
        let act = self.timed(delay, length, act);
        if let Some(&index) = self.cast.get(&body.id()) {
            self.timeline.actors[index].add(act);
        }
    }

    fn effect(&mut self, delay: f32, length: f32, effect: Effect) {
        let effect = self.timed(delay, length, effect);
        self.timeline.effects.push(effect);
    }

    /// The sound that `doer` makes in this deed, which may be its species' own.
    fn voice(&mut self, delay: f32, doer: &Body, deed: Deed) {
        self.sound(delay, habits::of(self.species(doer), deed));
    }

    fn sound(&mut self, delay: f32, sound: Sound) {
        let at = (self.now + delay).max(0.0);
        let masks =
            |&(other_at, other): &(f32, Sound)| (at - other_at).abs() < 0.09 && other == sound;
        if !sound.is_empty() && !self.timeline.sounds.iter().any(masks) {
            self.timeline.sounds.push((at, sound));
        }
    }
}
