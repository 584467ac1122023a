//! Turns the core's beats into motion. Everything here is a function of the time, in seconds from
//! the start of a command, and is measured in cells from the outer corner of a1.

mod actor;
mod crowd;
mod script;
#[cfg(test)]
mod tests;

use avb_core::front::scene::Flow;
use avb_core::{Board, Event, Place, Side};

use actor::Actor;
pub use actor::Pose;
pub use crowd::{Crowd, alone};

use crate::art::{Cloud, Missile, Sprite};
use crate::paint::{Rect, Vec2};
use crate::sound::Sound;

/// No command takes longer than this to show, at the usual speed.
const LONGEST: f32 = 1.5;

/// Something that goes on for a while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timed<T> {
    pub start: f32,
    pub length: f32,
    pub what: T,
}

impl<T> Timed<T> {
    fn end(&self) -> f32 {
        self.start + self.length
    }

    /// From 0 to 1, once it has started.
    fn progress(&self, time: f32) -> Option<f32> {
        let over = time >= self.end();
        (time >= self.start).then(|| if over { 1.0 } else { (time - self.start) / self.length })
    }
}

/// Something to see that is not an insect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Dust(Vec2),
    Impact(Vec2),
    /// An insect goes up in smoke.
    Poof(Vec2),
    Missile {
        missile: Missile,
        from: Vec2,
        to: Vec2,
    },
    /// Earth that heaves up over an insect under the ground.
    Tunnel {
        from: Vec2,
        to: Vec2,
    },
    /// It spreads from an insect to all of its `reach`.
    Cloud {
        cloud: Cloud,
        from: Vec2,
        reach: Rect,
    },
    Damage {
        at: Vec2,
        amount: u32,
        victim: Side,
    },
    Healing {
        at: Vec2,
        armor: u32,
    },
    /// A picture that pops up over an insect.
    Sign(Sprite, Vec2),
    /// Food on its way to or from an insect.
    Food {
        at: Vec2,
        amount: u32,
        flow: Flow,
    },
    /// Words that say what an insect has just taken.
    Theft {
        at: Vec2,
        amount: u32,
    },
    /// A large picture in a ring that spreads: a power, or how the goal has come out.
    Herald(Sprite, Vec2),
    /// A leaf lies out its last turn, and blows away.
    Withering(Place),
    /// The hive in this place shakes a wave out.
    Launch(Place),
    /// The queen of this row dies.
    QueenDies(usize),
}

/// How one command plays out. With no events, it is the board at rest.
#[derive(Debug, Default)]
pub struct Timeline {
    /// Ants, bosses, and then the other bees: the order to paint them in.
    actors: Vec<Actor>,
    effects: Vec<Timed<Effect>>,
    sounds: Vec<(f32, Sound)>,
    /// When each bee leaves the hive, in order.
    launches: Vec<f32>,
    /// The bees that stand for several, once they have `settled`.
    crowds: Vec<Crowd>,
    settled: f32,
    end: f32,
}

impl Timeline {
    pub fn new(before: &Board, events: &[Event], after: &Board) -> Self {
        script::write(before, events, after)
    }

    pub fn end(&self) -> f32 {
        self.end
    }

    /// How fast to play it so that it takes no longer than usual, nor than `limit` seconds.
    pub fn rate(&self, speed: f32, limit: Option<f32>) -> f32 {
        let usual = (self.end / LONGEST).max(1.0) * speed;
        usual.max(limit.map_or(0.0, |limit| self.end / limit))
    }

    pub fn poses(&self, time: f32) -> impl Iterator<Item = Pose> {
        self.actors.iter().filter_map(move |actor| actor.pose(time))
    }

    /// The effects that are under way, each with its progress from 0 to 1.
    pub fn effects(&self, time: f32) -> impl Iterator<Item = (Effect, f32)> {
        let started = self.effects.iter().filter_map(move |it| Some((it.what, it.progress(time)?)));
        started.filter(|&(_, progress)| progress < 1.0)
    }

    /// The sounds that start from `from` up to but not including `to`.
    pub fn sounds(&self, from: f32, to: f32) -> impl Iterator<Item = Sound> {
        self.sounds.iter().filter(move |(at, _)| (from..to).contains(at)).map(|&(_, sound)| sound)
    }

    pub fn crowds(&self, time: f32) -> &[Crowd] {
        if time >= self.settled { &self.crowds } else { &[] }
    }

    /// The counters as they stand at `time`, on the way to those of `after`.
    pub fn tally(&self, time: f32, after: &Board) -> Tally {
        let mut tally = Tally {
            food: after.food(),
            bees_in_hive: after.bees_in_hive(),
            queens: (0..after.rows()).map(|row| after.is_queen_alive(row)).collect(),
        };
        let to_come = self.launches.len() - self.launches.partition_point(|&at| at <= time);
        tally.bees_in_hive += to_come as u32;
        let mut gathering = 0;
        for effect in &self.effects {
            match effect.what {
                Effect::Food { amount, flow: Flow::Gathered, .. } if time < effect.end() => {
                    gathering += u64::from(amount);
                }
                Effect::Food { amount, flow: Flow::Stolen, .. } if time < effect.start => {
                    tally.food = tally.food.saturating_add(amount);
                }
                Effect::QueenDies(row) if time < effect.start => tally.queens[row] = true,
                _ => {}
            }
        }
        Tally { food: u64::from(tally.food).saturating_sub(gathering) as u32, ..tally }
    }
}

/// The counters, which change as the player sees their causes.
#[derive(Debug, PartialEq, Eq)]
pub struct Tally {
    pub food: u32,
    pub bees_in_hive: u32,
    /// Whether the queen of each row lives.
    pub queens: Vec<bool>,
}

/// Slow at both ends.
pub fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// Up from 0 to 1, and down again.
pub fn arc(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    4.0 * progress * (1.0 - progress)
}

/// From 0 to 1, by way of a little too far.
pub fn spring(progress: f32) -> f32 {
    let left = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (3.2 * left + 2.2)
}
