//! Mixes sounds on a thread of its own, so that a slow or missing device never holds up a frame.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::alsa::Device;
use super::{RATE, Sound, synthesise, to_pcm};

/// How many samples are written at once: about 12 ms.
const BLOCK: usize = 512;
/// Silence after the last sound, so that the device plays all of it before it runs dry.
const TAIL: usize = RATE as usize / 8;
/// How long the device is kept in silence, for the next sound to start promptly.
const LINGER: Duration = Duration::from_secs(2);

pub trait Output {
    /// Waits until there is room for `samples`. `None` once the device is gone for good.
    fn write(&self, samples: &[i16]) -> Option<()>;
}

pub struct Speaker(Sender<(Sound, f32)>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || mix(&receiver, LINGER, Device::open));
        Self(sender)
    }

    pub fn play(&mut self, sound: Sound, loudness: f32) {
        if loudness > 0.0 {
            self.0.send((sound, loudness)).ok();
        }
    }
}

/// Holds a device only while there is something to play, and opens another if that one fails.
fn mix<O: Output>(sounds: &Receiver<(Sound, f32)>, linger: Duration, open: impl Fn() -> Option<O>) {
    let mut device = None::<O>;
    let mut ahead = VecDeque::<f32>::new();
    loop {
        let mut awaited = None;
        if ahead.is_empty() {
            awaited = sounds.recv_timeout(linger).ok().or_else(|| {
                device = None;
                sounds.recv().ok()
            });
            if awaited.is_none() {
                return;
            }
        }
        for (sound, loudness) in awaited.into_iter().chain(sounds.try_iter()) {
            let samples = synthesise(sound);
            ahead.resize(ahead.len().max(samples.len() + TAIL), 0.0);
            ahead.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * loudness);
        }
        let block: Vec<_> = ahead.drain(..BLOCK.min(ahead.len())).map(to_pcm).collect();
        let plays = |device: &O| device.write(&block).is_some();
        device = device.filter(plays).or_else(|| open().filter(plays));
        if device.is_none() {
            ahead.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::sound::effects::CLICK;

    /// Fails after `blocks_left` blocks, and reports how many samples it played when it is closed.
    struct Fake {
        blocks_left: Cell<usize>,
        played: Cell<usize>,
        closed: Sender<usize>,
    }

    impl Output for Fake {
        fn write(&self, samples: &[i16]) -> Option<()> {
            self.blocks_left.set(self.blocks_left.get().checked_sub(1)?);
            self.played.update(|played| played + samples.len());
            Some(())
        }
    }

    impl Drop for Fake {
        fn drop(&mut self) {
            self.closed.send(self.played.get()).ok();
        }
    }

    #[test]
    fn sound_outlives_a_device_and_none_is_held_in_silence() {
        let ((sounds, queue), (closed, reports)) = (mpsc::channel(), mpsc::channel());
        let lives = [0, 2, usize::MAX].into_iter().map(move |blocks| Fake {
            blocks_left: blocks.into(),
            played: 0.into(),
            closed: closed.clone(),
        });
        let lives = std::cell::RefCell::new(lives);
        std::thread::spawn(move || mix(&queue, Duration::ZERO, || lives.borrow_mut().next()));
        let (mut speaker, whole) = (Speaker(sounds), synthesise(CLICK).len() + TAIL);
        let played = || reports.recv_timeout(Duration::from_secs(60)).unwrap();

        speaker.play(CLICK, 1.0);
        assert_eq!(played(), 0, "the server is down");
        speaker.play(CLICK, 1.0);
        assert_eq!([played(), played()], [2 * BLOCK, whole - 2 * BLOCK]);
    }
}
