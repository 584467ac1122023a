//! Sound on Windows and macOS, through cpal.

use std::sync::Arc;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, Stream};

use super::feed::{Feed, STALL};
use super::outlet::Output;

/// The default device, which is held until this is dropped.
pub struct Device {
    feed: Arc<Feed>,
    _stream: Stream,
}

impl Device {
    pub fn open() -> Option<Self> {
        #[cfg(windows)]
        has_sound_service().then_some(())?;
        let device = cpal::default_host().default_output_device()?;
        // Its own rate, since on macOS to ask for another changes it for every program.
        let config = device.default_output_config().ok()?.config();
        let feed = Arc::new(Feed::new(config.sample_rate, config.channels.into()));
        let (source, watcher) = (feed.clone(), feed.clone());
        let fill = move |frames: &mut [f32], _: &_| source.fill(frames);
        let fail = move |error: cpal::Error| match error.kind() {
            // The stream goes on after these.
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied | ErrorKind::Xrun => {}
            _ => watcher.fail(),
        };
        let stream = device.build_output_stream(config, fill, fail, Some(STALL)).ok()?;
        stream.play().ok()?;
        Some(Self { feed, _stream: stream })
    }
}

/// cpal panics on a Windows that cannot even list devices, such as Wine with no driver.
#[cfg(windows)]
#[allow(unsafe_code, reason = "COM is a C library")]
fn has_sound_service() -> bool {
    use windows::Win32::Media::Audio::{IMMDeviceEnumerator, MMDeviceEnumerator};
    use windows::Win32::System::Com::{
        CLSCTX_INPROC_SERVER, COINIT_APARTMENTTHREADED, CoCreateInstance, CoInitializeEx,
    };

    // SAFETY: COM is started for this thread before it is used, in the way that cpal starts it.
    unsafe {
        _ = CoInitializeEx(None, COINIT_APARTMENTTHREADED);
        CoCreateInstance::<_, IMMDeviceEnumerator>(&MMDeviceEnumerator, None, CLSCTX_INPROC_SERVER)
            .is_ok()
    }
}

impl Output for Device {
    fn write(&self, samples: &[i16]) -> Option<()> {
        self.feed.write(samples, STALL)
    }
}
