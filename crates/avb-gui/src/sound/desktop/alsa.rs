//! Sound on Linux. ALSA is loaded when the program runs, so building it needs no `-dev` package.
#![allow(unsafe_code, reason = "ALSA is a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

use libloading::Library;

use super::outlet::Output;
use crate::sound::RATE;

const LATENCY_MICROSECONDS: c_uint = 60_000;
const PLAYBACK: c_int = 0;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;

// SAFETY: loading ALSA runs no code that could be unsound, and it is never unloaded.
static ALSA: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());

/// The default device, which is held until this is dropped.
pub struct Device {
    pcm: Pcm,
    write: Write,
    recover: Recover,
    close: Close,
}

impl Device {
    pub fn open() -> Option<Self> {
        extern "C" fn say_nothing() {}
        let (alsa, mut pcm) = (ALSA.as_ref()?, std::ptr::null_mut());
        // SAFETY: the types above are those of <alsa/pcm.h> and <alsa/error.h>, but for the handler,
        // which ignores arguments that its caller cleans up.
        unsafe {
            alsa.get::<SetErrorHandler>("snd_lib_error_set_handler").ok()?(say_nothing);
            let open = alsa.get::<Open>("snd_pcm_open").ok()?;
            let set_params = alsa.get::<SetParams>("snd_pcm_set_params").ok()?;
            let write = *alsa.get("snd_pcm_writei").ok()?;
            let recover = *alsa.get("snd_pcm_recover").ok()?;
            let close = *alsa.get("snd_pcm_close").ok()?;
            if open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Self { pcm, write, recover, close };
            let status =
                set_params(pcm, SIGNED_16_BITS, INTERLEAVED, 1, RATE, 1, LATENCY_MICROSECONDS);
            (status >= 0).then_some(device)
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}

impl Output for Device {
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
