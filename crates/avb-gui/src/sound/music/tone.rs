//! One note of the music, as a few sine waves that die away.

use std::f64::consts::TAU;

use macroquad::math::Vec2;

use crate::sound::RATE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instrument {
    Marimba,
    Harp,
    Flute,
    Bell,
    Bass,
    /// The held chord behind the others.
    Pad,
}

/// A multiple of the pitch, its level, and the seconds in which it falls to about a third.
type Overtone = (f64, f64, f64);

impl Instrument {
    /// The seconds that it takes to swell and to fade, and its overtones.
    fn voice(self) -> (f32, f32, &'static [Overtone]) {
        match self {
            Self::Marimba => (0.004, 0.4, &[(1.0, 1.2, 0.45), (4.0, 0.25, 0.07)]),
            Self::Harp => (0.005, 0.5, &[(1.0, 0.9, 0.6), (2.0, 0.35, 0.3), (3.0, 0.15, 0.15)]),
            Self::Flute => (0.09, 0.25, &[(1.0, 0.55, 4.0), (2.0, 0.1, 3.0), (3.0, 0.04, 2.0)]),
            Self::Bell => (0.003, 1.0, &[(1.0, 0.8, 0.9), (2.0, 0.2, 0.5), (5.4, 0.05, 0.12)]),
            // A phone's speaker plays only the overtones, from which the ear infers the rest.
            Self::Bass => (0.02, 0.3, &[(1.0, 1.0, 1.2), (2.0, 0.45, 0.9), (3.0, 0.2, 0.6)]),
            Self::Pad => (0.7, 0.7, &[(1.0, 1.0, 9.0)]),
        }
    }
}

/// Times are in samples.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    pub instrument: Instrument,
    pub hertz: f64,
    pub start: i64,
    pub held: i64,
    pub gain: f32,
}

impl Tone {
    /// Adds its part of `samples`, the first of which is at the time `from`.
    pub fn add_to(self, samples: &mut [f32], from: i64) {
        let (swell, fade, overtones) = self.instrument.voice();
        let (swell, fade) = (swell * RATE as f32, fade * RATE as f32);
        let length = self.held + fade as i64;
        let (first, end) =
            ((from - self.start).max(0), length.min(from + samples.len() as i64 - self.start));
        if first >= end {
            return;
        }
        let own = &mut samples[(self.start + first - from) as usize..][..(end - first) as usize];
        for &(multiple, level, decay) in overtones {
            // A point that spirals inwards traces a dying sine, with no call of `sin` for a sample.
            let spiral = |samples: i64| {
                let seconds = samples as f64 / f64::from(RATE);
                let angle = TAU * (self.hertz * multiple * seconds).fract();
                Vec2::from_angle(angle as f32) * (-seconds / decay).exp() as f32
            };
            let (mut point, step) = (spiral(first) * level as f32 * self.gain, spiral(1));
            for (age, sample) in (first..).zip(own.iter_mut()) {
                *sample +=
                    point.y * (age as f32 / swell).min((length - age) as f32 / fade).min(1.0);
                point = step.rotate(point);
            }
        }
    }
}
