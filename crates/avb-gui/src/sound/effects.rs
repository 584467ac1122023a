//! The sounds of the menus and of Ants versus Bees.

use avb_core::Power;

use super::Waveform::{Noise, Saw, Sine, Square, Triangle};
use super::{Note, Sound};

pub(super) const fn chime(hertz: f32, start: f32, seconds: f32) -> Note {
    Note::new(Triangle, hertz, seconds).after(start).gain(0.26)
}

const fn tap(hertz: f32, start: f32) -> Note {
    Note::new(Triangle, hertz, 0.04).after(start)
}

pub fn of_power(power: Power) -> Sound {
    match power {
        Power::Gust => WIND,
        Power::Hold => HOLD,
        Power::Carry => CARRY,
        Power::Shield => SHIELD,
        Power::Rally => RALLY,
        _ => HINT,
    }
}

pub const CLICK: Sound = &[Note::new(Sine, 620.0, 0.06).to(880.0).gain(0.22)];
pub const TICK: Sound = &[Note::new(Sine, 1250.0, 0.04).gain(0.18)];
pub const REFUSE: Sound = &[
    Note::new(Square, 170.0, 0.08).gain(0.09),
    Note::new(Square, 130.0, 0.13).after(0.09).gain(0.09),
];
pub const UNDO: Sound = &[Note::new(Triangle, 620.0, 0.12).to(300.0).gain(0.22)];
pub const HINT: Sound = &[chime(880.0, 0.0, 0.14), chime(1318.5, 0.08, 0.26)];
pub const PLACE: Sound =
    &[Note::new(Sine, 190.0, 0.13).to(430.0).gain(0.42), Note::new(Noise, 700.0, 0.07).gain(0.4)];
/// Two saws, a little out of tune, beat like wings.
pub const BUZZ: Sound = &[
    Note::new(Saw, 172.0, 0.42).to(215.0).gain(0.06),
    Note::new(Saw, 181.0, 0.42).to(228.0).gain(0.06),
];
pub const STING: Sound =
    &[Note::new(Saw, 1100.0, 0.08).to(330.0).gain(0.13), Note::new(Noise, 3000.0, 0.04)];
pub const THROW: Sound = &[Note::new(Noise, 500.0, 0.14).to(2600.0).gain(0.34)];
pub const HIT: Sound =
    &[Note::new(Sine, 260.0, 0.1).to(80.0).gain(0.45), Note::new(Noise, 1400.0, 0.05)];
pub const SPRAY: Sound =
    &[Note::new(Noise, 2600.0, 0.45).to(400.0), Note::new(Saw, 85.0, 0.22).to(55.0).gain(0.14)];
pub const BEE_DIES: Sound = &[Note::new(Sine, 520.0, 0.1).to(1250.0).gain(0.24)];
pub const ANT_DIES: Sound = &[Note::new(Triangle, 420.0, 0.28).to(130.0)];
pub const QUEEN_DIES: Sound = &[
    Note::new(Sine, 110.0, 0.7).to(42.0).gain(0.6),
    Note::new(Noise, 500.0, 0.35).to(90.0).gain(0.6),
    chime(466.2, 0.08, 0.3),
    chime(440.0, 0.3, 0.3),
    chime(311.1, 0.52, 0.7),
];
pub const WIND: Sound = &[
    Note::new(Noise, 300.0, 0.5).to(1400.0).gain(0.5),
    Note::new(Noise, 1400.0, 0.5).to(350.0).after(0.3).gain(0.4),
];
pub const GOAL_MET: Sound =
    &[chime(1174.7, 0.0, 0.12), chime(1568.0, 0.1, 0.12), chime(2093.0, 0.2, 0.4)];
pub const GOAL_MISSED: Sound = &[chime(587.3, 0.0, 0.18), chime(415.3, 0.18, 0.45).to(370.0)];
const HOLD: Sound = &[Note::new(Triangle, 880.0, 0.4).to(110.0), tap(300.0, 0.42)];
const CARRY: Sound =
    &[Note::new(Sine, 300.0, 0.25).to(900.0), Note::new(Sine, 900.0, 0.25).to(400.0).after(0.27)];
const SHIELD: Sound = &[chime(440.0, 0.0, 0.7), chime(659.3, 0.0, 0.7), tap(2600.0, 0.0)];
const RALLY: Sound = &[
    Note::new(Saw, 293.7, 0.1).gain(0.12),
    Note::new(Saw, 293.7, 0.1).after(0.13).gain(0.12),
    Note::new(Saw, 440.0, 0.45).after(0.26).gain(0.12),
];
pub const HARVEST: Sound = &[chime(987.8, 0.0, 0.07), chime(1318.5, 0.06, 0.16)];
pub const WIN: Sound = &[
    chime(523.3, 0.0, 0.2),
    chime(659.3, 0.13, 0.2),
    chime(784.0, 0.26, 0.2),
    chime(1046.5, 0.42, 0.9),
    chime(659.3, 0.42, 0.9),
    chime(261.6, 0.42, 0.9),
];
/// A shell, tapped from inside, ever faster.
pub const CRACKING: Sound =
    &[tap(900.0, 0.1), tap(1000.0, 0.38), tap(1150.0, 0.58), tap(1300.0, 0.72), tap(1500.0, 0.82)];
/// The tune of a win, carried on to a full close.
pub const FINALE: Sound = &[
    chime(523.3, 0.0, 0.2),
    chime(659.3, 0.18, 0.2),
    chime(784.0, 0.36, 0.2),
    chime(1046.5, 0.54, 0.55),
    chime(261.6, 0.54, 0.55),
    chime(880.0, 1.08, 0.3),
    chime(349.2, 1.08, 0.55),
    chime(1046.5, 1.35, 0.3),
    chime(987.8, 1.62, 0.3),
    chime(392.0, 1.62, 0.55),
    chime(1174.7, 1.89, 0.3),
    chime(1046.5, 2.16, 1.8),
    chime(784.0, 2.16, 1.8),
    chime(659.3, 2.16, 1.8),
    chime(261.6, 2.16, 1.8),
];
pub const LOSE: Sound = &[
    chime(392.0, 0.0, 0.34),
    chime(370.0, 0.3, 0.34),
    chime(349.2, 0.6, 0.34),
    chime(329.6, 0.9, 1.0).to(294.0),
    chime(164.8, 0.9, 1.0).to(147.0),
];
