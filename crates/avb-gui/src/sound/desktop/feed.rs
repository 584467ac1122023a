//! Carries the mixer's samples to a device that calls for them, at its own rate and on its own thread.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

use crate::sound::RATE;

/// A device that takes nothing for this long has stopped without saying so.
pub const STALL: Duration = Duration::from_secs(3);
/// How many samples are kept ready, beyond what the device took at its last call: 30 ms.
const RESERVE: usize = RATE as usize * 3 / 100;

pub struct Feed {
    queue: Mutex<Queue>,
    changed: Condvar,
    /// Our samples to each of the device's frames.
    stride: f64,
    channels: usize,
}

#[derive(Default)]
struct Queue {
    samples: VecDeque<i16>,
    /// How far the device has come from the first sample to the second, from 0 to 1.
    between: f64,
    last_taken: usize,
    has_failed: bool,
}

impl Feed {
    pub fn new(rate: u32, channels: usize) -> Self {
        Self {
            queue: Mutex::default(),
            changed: Condvar::new(),
            stride: f64::from(RATE) / f64::from(rate.max(1)),
            channels: channels.max(1),
        }
    }

    /// Waits until there is room. `None` if the device has failed, or makes none within `patience`.
    pub fn write(&self, samples: &[i16], patience: Duration) -> Option<()> {
        let is_full = |it: &mut Queue| !it.has_failed && it.samples.len() > RESERVE + it.last_taken;
        let (mut queue, wait) =
            self.changed.wait_timeout_while(self.queue.lock().ok()?, patience, is_full).ok()?;
        (!queue.has_failed && !wait.timed_out()).then(|| queue.samples.extend(samples))
    }

    /// Fills the device's interleaved `frames`, with silence where the samples run out.
    pub fn fill(&self, frames: &mut [f32]) {
        frames.fill(0.0);
        let Ok(mut queue) = self.queue.lock() else { return };
        let before = queue.samples.len();
        for frame in frames.chunks_mut(self.channels) {
            let Some(level) = queue.advance(self.stride) else { break };
            // Left and right come first. The rest of a surround system stays silent.
            frame.iter_mut().take(2).for_each(|channel| *channel = level);
        }
        queue.last_taken = before - queue.samples.len();
        self.changed.notify_one();
    }

    pub fn fail(&self) {
        if let Ok(mut queue) = self.queue.lock() {
            queue.has_failed = true;
        }
        self.changed.notify_one();
    }
}

impl Queue {
    /// The level on the line between two samples, before it moves on by `stride`.
    fn advance(&mut self, stride: f64) -> Option<f32> {
        while self.between >= 1.0 {
            self.samples.pop_front()?;
            self.between -= 1.0;
        }
        let (from, to) = (f32::from(*self.samples.front()?), f32::from(*self.samples.get(1)?));
        let level = from + (to - from) * self.between as f32;
        self.between += stride;
        Some(level / f32::from(i16::MAX))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::{Note, Sound, Waveform, synthesise, to_pcm};

    #[test]
    fn a_note_keeps_its_pitch_and_length_at_any_rate_on_the_front_channels() {
        const A: Sound = &[Note::new(Waveform::Sine, 440.0, 1.0)];
        let samples = Vec::from_iter(synthesise(A).into_iter().map(to_pcm));
        for (rate, channels) in [(44_100, 2), (48_000, 6), (16_000, 1), (192_000, 2)] {
            let feed = Feed::new(rate, channels);
            feed.write(&samples[..samples.len() / 2], STALL).unwrap();
            let mut frames = vec![1.0; rate as usize * channels];
            frames.chunks_mut(441 * channels).for_each(|call| feed.fill(call));
            let left = Vec::from_iter(frames.iter().copied().step_by(channels));
            let cycles = left.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
            let end = left.iter().rposition(|&level| level != 0.0).unwrap();
            assert_eq!(cycles, 220, "{rate}");
            assert!(end.abs_diff(rate as usize / 2) < 10, "{rate}: {end}");
            let is_placed = |frame: &[f32]| {
                frame
                    .iter()
                    .enumerate()
                    .all(|(nth, &it)| it == if nth < 2 { frame[0] } else { 0.0 })
            };
            assert!(frames.chunks(channels).all(is_placed));
        }
    }

    #[test]
    fn a_device_that_stalls_or_fails_ends_the_writing() {
        let (feed, block) = (Feed::new(RATE, 1), [1; RESERVE + 1]);
        assert_eq!(feed.write(&block, Duration::ZERO), Some(()));
        assert_eq!(feed.write(&block, Duration::ZERO), None, "nothing was taken");
        feed.fill(&mut [0.0; 10]);
        assert_eq!(feed.write(&block, Duration::ZERO), Some(()));
        std::thread::scope(|scope| {
            scope.spawn(|| feed.fail());
            assert_eq!(feed.write(&block, Duration::from_secs(3600)), None);
        });
    }
}
