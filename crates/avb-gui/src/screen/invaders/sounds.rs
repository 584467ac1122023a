//! The sound of each event.

use avb_core::invaders::{Event, Kind, SpaceInvaders, Status};

use crate::sound::Waveform::{Noise, Saw, Square, Triangle};
use crate::sound::{Note, Sound, effects};

const fn beat(hertz: f32) -> [Note; 2] {
    [Note::new(Triangle, hertz, 0.11).gain(0.4), Note::new(Saw, 2.0 * hertz, 0.08).gain(0.04)]
}

const fn blip(hertz: f32, start: f32) -> Note {
    Note::new(Square, hertz, 0.09).after(start).gain(0.08)
}

/// A bass line that goes round with the wings, and so quickens with the fleet.
const MARCH: [Sound; 4] = [&beat(110.0), &beat(82.4), &beat(98.0), &beat(87.3)];
const SHOT: Sound = &[Note::new(Square, 980.0, 0.1).to(260.0).gain(0.06)];
const POP: Sound = &[
    Note::new(Noise, 2400.0, 0.16).to(300.0).gain(0.35),
    Note::new(Square, 330.0, 0.09).to(90.0).gain(0.07),
];
const CRUMBLE: Sound = &[Note::new(Noise, 600.0, 0.08).to(200.0).gain(0.3)];
const STUNG: Sound = &[
    Note::new(Noise, 1500.0, 0.8).to(70.0).gain(0.7),
    Note::new(Saw, 240.0, 0.6).to(40.0).gain(0.16),
];
const WHIRR: Sound = &[
    Note::new(Triangle, 700.0, 0.3).to(1050.0).gain(0.12),
    Note::new(Triangle, 1050.0, 0.3).to(700.0).after(0.2).gain(0.12),
    Note::new(Triangle, 700.0, 0.4).to(1050.0).after(0.4).gain(0.12),
];
const BONUS: Sound =
    &[blip(784.0, 0.0), blip(1046.5, 0.07), blip(1318.5, 0.14), blip(1568.0, 0.21)];
const EXTRA_LIFE: Sound = &[
    blip(1046.5, 0.0),
    blip(1568.0, 0.1),
    blip(1046.5, 0.2),
    blip(1568.0, 0.3),
    blip(2093.0, 0.4),
];

/// `beats` counts the fleet's beats so far.
pub fn of(event: Event, beats: usize, game: &SpaceInvaders) -> Option<Sound> {
    Some(match event {
        Event::Fired => SHOT,
        Event::Marched => MARCH[beats % MARCH.len()],
        Event::Destroyed { kind: Kind::Flyer, .. } => BONUS,
        Event::Destroyed { .. } => POP,
        Event::Eroded { .. } => CRUMBLE,
        Event::ShipHit { .. } if game.status() == Status::Playing => STUNG,
        Event::ShipHit { .. } | Event::Invaded => effects::LOSE,
        Event::FlyerAppeared => WHIRR,
        Event::ExtraLife => EXTRA_LIFE,
        Event::FleetCleared => effects::WIN,
        _ => return None,
    })
}
