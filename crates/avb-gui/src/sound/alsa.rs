//! Sound on Linux. ALSA is loaded when the program runs, so building it needs no `-dev` package.
#![allow(unsafe_code, reason = "ALSA is a C library")]

use std::collections::VecDeque;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::{self, Receiver, Sender};

use libloading::Library;

use super::{RATE, Sound, synthesise, to_pcm};

/// How many samples are written at once: about 12 ms.
const BLOCK: usize = 512;
const LATENCY_MICROSECONDS: c_uint = 60_000;
/// Silence after the last sound, so that the device plays all of it before it runs dry.
const TAIL: usize = RATE as usize / 8;
const PLAYBACK: c_int = 0;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;

/// Plays on a thread of its own, so that a slow or missing device never holds up a frame.
pub struct Speaker(Sender<(Sound, f32)>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || mix(&receiver));
        Self(sender)
    }

    pub async fn play(&mut self, sound: Sound, loudness: f32) {
        if loudness > 0.0 {
            // With no device the thread has ended, and the game goes on in silence.
            self.0.send((sound, loudness)).ok();
        }
    }
}

fn mix(sounds: &Receiver<(Sound, f32)>) -> Option<()> {
    let device = Device::open()?;
    let mut ahead = VecDeque::<f32>::new();
    loop {
        let awaited = if ahead.is_empty() { Some(sounds.recv().ok()?) } else { None };
        for (sound, loudness) in awaited.into_iter().chain(sounds.try_iter()) {
            let samples = synthesise(sound);
            ahead.resize(ahead.len().max(samples.len() + TAIL), 0.0);
            ahead.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * loudness);
        }
        device.write(&ahead.drain(..BLOCK.min(ahead.len())).map(to_pcm).collect::<Vec<_>>())?;
    }
}

struct Device {
    pcm: Pcm,
    write: Write,
    recover: Recover,
}

impl Device {
    fn open() -> Option<Self> {
        extern "C" fn say_nothing() {}
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the types above are those of <alsa/pcm.h> and <alsa/error.h>, but for the handler,
        // which ignores arguments that its caller cleans up. The library is never unloaded.
        unsafe {
            let alsa = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
            alsa.get::<SetErrorHandler>("snd_lib_error_set_handler").ok()?(say_nothing);
            let open = alsa.get::<Open>("snd_pcm_open").ok()?;
            let set_params = alsa.get::<SetParams>("snd_pcm_set_params").ok()?;
            let write = *alsa.get("snd_pcm_writei").ok()?;
            let recover = *alsa.get("snd_pcm_recover").ok()?;
            let ready = open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) >= 0
                && set_params(pcm, SIGNED_16_BITS, INTERLEAVED, 1, RATE, 1, LATENCY_MICROSECONDS)
                    >= 0;
            ready.then_some(Self { pcm, write, recover })
        }
    }

    /// `None` once the device is gone for good.
    fn write(&self, mut samples: &[i16]) -> Option<()> {
        while !samples.is_empty() {
            // SAFETY: the device is open, and reads one sample for each frame of its one channel.
            let written =
                unsafe { (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(written) => samples = samples.get(written..)?,
                // SAFETY: the device is open. It runs dry between sounds, and must then be restarted.
                Err(_) if unsafe { (self.recover)(self.pcm, written as c_int, 1) } >= 0 => {}
                Err(_) => return None,
            }
        }
        Some(())
    }
}
