//! Mixes sounds on a thread of its own, so that a slow or missing device never holds up a frame.

#[cfg(target_os = "linux")]
mod alsa;
mod band;
#[cfg(any(test, not(target_os = "linux")))]
mod feed;
mod outlet;
#[cfg(not(target_os = "linux"))]
mod stream;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use alsa::Device;
use band::Band;
use outlet::{Outlet, Output};
#[cfg(not(target_os = "linux"))]
use stream::Device;

use super::{Music, RATE, Sound, synthesise, to_pcm};

/// How many samples are written at once: about 12 ms.
const BLOCK: usize = 512;
/// Silence after the last sound, so that the device plays all of it before it runs dry.
const TAIL: usize = RATE as usize / 8;
/// How long the device is kept in silence, for the next sound to start promptly. Music
/// that has no device looks for one this often.
const LINGER: Duration = Duration::from_secs(2);

/// Half as long as a block plays. A device that never waits, such as ALSA's `null`, would
/// otherwise have the music take a whole core.
const SHORTEST_WRITE: Duration = Duration::from_micros(500_000 * BLOCK as u64 / RATE as u64);

enum Order {
    Play(Sound, f32),
    Music(Music),
}

pub struct Speaker {
    orders: Sender<Order>,
    music: Music,
}

impl Speaker {
    pub fn new() -> Self {
        let (orders, receiver) = mpsc::channel();
        std::thread::spawn(move || mix(&receiver, LINGER, Device::open));
        Self { orders, music: None }
    }

    pub fn play(&mut self, sound: Sound, loudness: f32) {
        if loudness > 0.0 {
            self.orders.send(Order::Play(sound, loudness)).ok();
        }
    }

    /// Call it at the end of each frame. Says whether it needs another soon, which it never does.
    pub fn keep_playing(&mut self, music: Music) -> bool {
        if std::mem::replace(&mut self.music, music) != music {
            self.orders.send(Order::Music(music)).ok();
        }
        false
    }
}

/// Holds a device only while there is something to play.
fn mix<O: Output>(orders: &Receiver<Order>, linger: Duration, open: impl Fn() -> Option<O>) {
    let (mut outlet, mut band) = (Outlet::new(open), Band::default());
    let mut ahead = VecDeque::<f32>::new();
    loop {
        let mut awaited = None;
        if ahead.is_empty() && (band.is_silent() || !outlet.is_open()) {
            awaited = match orders.recv_timeout(linger) {
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) if band.is_silent() => {
                    outlet.close();
                    let Ok(order) = orders.recv() else { return };
                    Some(order)
                }
                order => order.ok(),
            };
        }
        for order in awaited.into_iter().chain(orders.try_iter()) {
            match order {
                Order::Music(music) => band.wanted = music,
                Order::Play(sound, loudness) => {
                    let samples = synthesise(sound);
                    ahead.resize(ahead.len().max(samples.len() + TAIL), 0.0);
                    ahead.iter_mut().zip(samples).for_each(|(sum, it)| *sum += it * loudness);
                }
            }
        }
        let began = Instant::now();
        let mut block: Vec<_> = ahead.drain(..BLOCK.min(ahead.len())).collect();
        if !band.is_silent() {
            block.resize(BLOCK, 0.0);
            band.add_to(&mut block);
        }
        let block: Vec<_> = block.into_iter().map(to_pcm).collect();
        outlet.write(&block);
        if !outlet.is_open() {
            ahead.clear();
        }
        std::thread::sleep(SHORTEST_WRITE.saturating_sub(began.elapsed()));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::sound::effects::CLICK;
    use crate::sound::music::Theme;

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
        let lives = [0, 2, usize::MAX, 0, 3].into_iter().map(move |blocks| Fake {
            blocks_left: blocks.into(),
            played: 0.into(),
            closed: closed.clone(),
        });
        let lives = std::cell::RefCell::new(lives);
        std::thread::spawn(move || mix(&queue, Duration::ZERO, || lives.borrow_mut().next()));
        let (mut speaker, whole) =
            (Speaker { orders: sounds, music: None }, synthesise(CLICK).len() + TAIL);
        let played = || reports.recv_timeout(Duration::from_secs(60)).unwrap();

        speaker.play(CLICK, 1.0);
        assert_eq!(played(), 0, "the server is down");
        speaker.play(CLICK, 1.0);
        assert_eq!([played(), played()], [2 * BLOCK, whole - 2 * BLOCK]);
        speaker.keep_playing(Some((Theme::of("meadow"), 1.0)));
        assert_eq!([played(), played()], [0, 3 * BLOCK], "the music tries again by itself");
    }
}
