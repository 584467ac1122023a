//! One insect, and what it does during a command.

use std::f32::consts::TAU;
use std::mem::discriminant;

use avb_core::Body;

use super::{Timed, arc, ease, spring};
use crate::paint::{Vec2, vec2};

/// How far through a lunge its blow lands.
pub const BLOW: f32 = 0.4;

/// Where an insect rests. A bee that is lost in a crowd has no size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub centre: Vec2,
    pub size: f32,
    /// Whether it rests out of sight, behind another of its kind.
    pub tucked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// It is not there until it drops in.
    Land,
    /// It is not there until it flies out of the hive.
    Hatch(Spot),
    Fly(Spot),
    /// Sinks, goes there under the ground, and comes up.
    Burrow(Spot),
    /// Is flung there.
    Tumble(Spot),
    /// Makes room for the others in its place.
    Shuffle(Spot),
    Lunge(Vec2),
    Throw,
    /// Swells up, to spray or to hand over food.
    Heave,
    /// Strains, and gets nowhere.
    Struggle,
    /// Is hurt, and left like this.
    Flinch(Body),
    /// Is like this from now on.
    Become(Body),
    Die,
    /// Leaves the board alive.
    Depart,
    Vanish,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: Vec2,
    /// In cells.
    pub size: f32,
    /// How far above its shadow it is.
    pub lift: f32,
    pub stretch: Vec2,
    pub turn: f32,
    pub opacity: f32,
    /// From 0 to 1: how red it flashes.
    pub pain: f32,
    pub body: Body,
}

#[derive(Debug)]
pub struct Actor {
    start: Spot,
    pub(super) body: Body,
    acts: Vec<Timed<Act>>,
    /// Where the acts so far leave it, and when it gets there.
    pub(super) spot: Spot,
    pub(super) arrival: f32,
}

impl Actor {
    pub(super) fn new(body: &Body, start: Spot) -> Self {
        Self { start, body: *body, acts: Vec::new(), spot: start, arrival: 0.0 }
    }

    pub(super) fn add(&mut self, act: Timed<Act>) {
        if let Act::Hatch(to)
        | Act::Fly(to)
        | Act::Burrow(to)
        | Act::Tumble(to)
        | Act::Shuffle(to) = act.what
        {
            (self.spot, self.arrival) = (to, act.end());
        }
        // Blows that come thick and fast would pile up into one wild swing.
        let swings = matches!(act.what, Act::Lunge(_) | Act::Throw | Act::Heave);
        let repeats = |last: &Timed<Act>| {
            discriminant(&last.what) == discriminant(&act.what)
                && act.start < last.start + last.length / 2.0
        };
        if !(swings && self.acts.iter().rev().any(repeats)) {
            self.acts.push(act);
        }
    }

    pub(super) fn is_ever_seen(&self) -> bool {
        self.start.size > 0.0 || self.spot.size > 0.0
    }

    /// `None` while it cannot be seen.
    pub(super) fn pose(&self, time: f32) -> Option<Pose> {
        // One that is tucked away comes out only to do something.
        let mut stirs = self.acts.iter().filter(|act| act.length > 0.0);
        let is_done = stirs.all(|act| time >= act.end());
        if self.spot.tucked && is_done
            || self.start.tucked && self.acts.iter().all(|act| time < act.start)
        {
            return None;
        }
        let mut pose = Pose {
            centre: self.start.centre,
            size: self.start.size,
            lift: 0.0,
            stretch: Vec2::ONE,
            turn: 0.0,
            opacity: 1.0,
            pain: 0.0,
            body: self.body,
        };
        for act in &self.acts {
            match act.progress(time) {
                Some(progress) => act.what.apply(&mut pose, progress),
                None if matches!(act.what, Act::Land | Act::Hatch(_)) => return None,
                None => {}
            }
        }
        pose.centre.x += 0.05 * pose.pain * (time * 80.0).sin();
        (pose.size > 0.1 && pose.opacity > 0.0).then_some(pose)
    }
}

impl Act {
    fn apply(self, pose: &mut Pose, progress: f32) {
        let swell = arc(progress);
        match self {
            Self::Land => {
                let (fall, bounce) = ((progress / 0.4).min(1.0), arc((progress - 0.4) / 0.6));
                pose.lift += 0.45 * (1.0 - fall * fall);
                pose.stretch *= Vec2::ONE + vec2(0.18, -0.2) * bounce;
            }
            Self::Hatch(to) => {
                pose.centre = pose.centre.lerp(to.centre, ease(progress)) - Vec2::X * 0.42 * swell;
                pose.size = to.size * (0.3 + 0.7 * spring(progress)).min(1.1);
            }
            Self::Fly(to) | Self::Shuffle(to) => {
                if let Self::Fly(_) = self {
                    pose.lift += 0.26 * swell;
                    pose.turn += swell * (0.5 - progress - 0.25 * (to.centre - pose.centre).y);
                }
                pose.centre = pose.centre.lerp(to.centre, ease(progress));
                pose.size = pose.size * (1.0 - ease(progress)) + to.size * ease(progress);
            }
            Self::Burrow(to) => {
                Self::Shuffle(to).apply(pose, (progress - 0.2) / 0.6);
                let depth = (progress.min(1.0 - progress) / 0.2).min(1.0);
                pose.lift -= 0.3 * depth;
                pose.stretch *= 1.0 - depth;
                pose.opacity *= 1.0 - depth * depth;
            }
            Self::Tumble(to) => {
                Self::Shuffle(to).apply(pose, progress.sqrt());
                pose.lift += 0.3 * swell;
                pose.turn += TAU * ease(progress) % TAU;
            }
            Self::Lunge(at) => {
                let out = (progress / BLOW).min(1.0).powi(3);
                let reach = out * (1.0 - ease((progress - BLOW) / (1.0 - BLOW)));
                let way = at - pose.centre;
                pose.centre += way * (0.62 * reach - 0.1 * arc(progress / (BLOW * 0.7)));
                pose.turn += reach * way.x.signum() * (0.2 + 0.3 * way.y.clamp(-1.0, 1.0));
                pose.stretch *= Vec2::ONE + vec2(0.16, -0.1) * reach;
            }
            Self::Throw => {
                pose.turn += 0.42 * arc((progress - 0.3) / 0.7) - 0.36 * arc(progress / 0.3);
            }
            Self::Heave => pose.stretch *= Vec2::ONE + vec2(0.08, 0.16) * swell,
            Self::Struggle => pose.turn += 0.25 * swell * (progress * 4.0 * TAU).sin(),
            Self::Become(body) => pose.body = body,
            Self::Flinch(body) => {
                pose.body = body;
                pose.pain = pose.pain.max(1.0 - progress);
            }
            Self::Die => {
                pose.turn += 2.2 * progress * progress;
                pose.lift += 0.16 * swell - 0.2 * progress;
                pose.stretch *= 1.0 - 0.4 * progress;
                pose.opacity *= 1.0 - progress * progress;
            }
            Self::Depart => {
                pose.lift += 0.7 * progress * progress;
                pose.opacity *= 1.0 - progress * progress;
            }
            Self::Vanish => pose.opacity *= 1.0 - progress,
        }
    }
}
