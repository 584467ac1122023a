//! Sound everywhere but on Linux, through quad-snd.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};
use quad_snd::{AudioContext, PlaySoundParams};

use super::{RATE, Sound, synthesise, to_pcm};

pub struct Speaker {
    /// Opened by the first sound that is to be heard, so that a muted game needs no device.
    device: Option<AudioContext>,
    loaded: Vec<(Sound, quad_snd::Sound)>,
}

impl Speaker {
    pub fn new() -> Self {
        Self { device: None, loaded: Vec::new() }
    }

    pub fn play(&mut self, sound: Sound, volume: f32) {
        if volume == 0.0 {
            return;
        }
        let device = self.device.get_or_insert_with(AudioContext::new);
        let index =
            self.loaded.iter().position(|(known, _)| *known == sound).unwrap_or_else(|| {
                let file = wav(sound).expect("memory takes any sound");
                self.loaded.push((sound, quad_snd::Sound::load(device, &file)));
                self.loaded.len() - 1
            });
        self.loaded[index].1.play(device, PlaySoundParams { looped: false, volume });
    }
}

fn wav(sound: Sound) -> hound::Result<Vec<u8>> {
    let sample_format = SampleFormat::Int;
    let format = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, format)?;
    for sample in synthesise(sound) {
        writer.write_sample(to_pcm(sample))?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
