//! A small synthesiser, and the way out to the speakers.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub mod effects;
pub mod habits;
mod jukebox;
mod music;
#[cfg(target_arch = "wasm32")]
mod web;

use std::f32::consts::TAU;

use avb_core::Dice;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Speaker;
pub use jukebox::Jukebox;
pub use music::Music;
#[cfg(target_arch = "wasm32")]
pub use web::Speaker;

/// Samples a second.
const RATE: u32 = 44_100;

/// A short effect: notes that may overlap.
pub type Sound = &'static [Note];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waveform {
    Sine,
    Triangle,
    Square,
    Saw,
    /// A hiss, which is brighter at a higher pitch.
    Noise,
}

/// A tone that starts sharply and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    wave: Waveform,
    hertz: (f32, f32),
    start: f32,
    seconds: f32,
    gain: f32,
}

impl Note {
    pub const fn new(wave: Waveform, hertz: f32, seconds: f32) -> Self {
        Self { wave, hertz: (hertz, hertz), start: 0.0, seconds, gain: 0.3 }
    }

    /// Glides to this pitch.
    pub const fn to(self, hertz: f32) -> Self {
        Self { hertz: (self.hertz.0, hertz), ..self }
    }

    /// Starts this many seconds into the sound.
    pub const fn after(self, start: f32) -> Self {
        Self { start, ..self }
    }

    /// Its loudest, from 0 to 1. The usual is 0.3.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    fn add_to(self, samples: &mut [f32]) {
        let rate = RATE as f32;
        let length = self.seconds * rate;
        let mut dice = Dice::new(0);
        let (mut phase, mut hiss) = (0.0_f32, 0.0);
        let own = samples.iter_mut().skip((self.start * rate) as usize).take(length as usize);
        for (index, sample) in own.enumerate() {
            let progress = index as f32 / length;
            let step = self.hertz.0 * (self.hertz.1 / self.hertz.0).powf(progress) / rate;
            phase = (phase + step).fract();
            let level = match self.wave {
                Waveform::Sine => (phase * TAU).sin(),
                Waveform::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
                Waveform::Square => (0.5 - phase).signum(),
                Waveform::Saw => 2.0 * phase - 1.0,
                Waveform::Noise => {
                    let white = dice.below(2001) as f32 / 1000.0 - 1.0;
                    hiss += (white - hiss) * (step * TAU).min(1.0);
                    hiss
                }
            };
            // A few milliseconds of attack keep it from clicking.
            let envelope = (index as f32 / (0.004 * rate)).min(1.0) * (1.0 - progress).powf(1.5);
            *sample += level * envelope * self.gain;
        }
    }
}

fn synthesise(sound: Sound) -> Vec<f32> {
    let seconds = sound.iter().map(|note| note.start + note.seconds).fold(0.0, f32::max);
    let mut samples = vec![0.0; (seconds * RATE as f32).ceil() as usize];
    for note in sound {
        note.add_to(&mut samples);
    }
    samples
}

/// Bends a sum of sounds into range, where clipping it would crackle.
fn to_pcm(sample: f32) -> i16 {
    (sample.tanh() * f32::from(i16::MAX)) as i16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_has_its_pitch_and_its_place_and_ends_in_silence() {
        const LATE_A: Sound = &[Note::new(Waveform::Sine, 440.0, 1.0).after(0.5)];
        let samples = synthesise(LATE_A);
        let (rest, note) = samples.split_at(RATE as usize / 2);
        assert!(rest.iter().all(|&sample| sample == 0.0));
        let cycles = note.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
        assert_eq!((note.len(), cycles), (RATE as usize, 440));
        assert_eq!(to_pcm(note[note.len() - 1]), 0);
    }
}
