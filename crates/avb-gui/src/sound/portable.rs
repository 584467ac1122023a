//! Sound everywhere but on Linux, through macroquad.

use macroquad::audio::{self, PlaySoundParams};

use super::{RATE, Sound, synthesise, to_pcm};

pub struct Speaker {
    loaded: Vec<(Sound, audio::Sound)>,
}

impl Speaker {
    pub fn new() -> Self {
        Self { loaded: Vec::new() }
    }

    pub async fn play(&mut self, sound: Sound, volume: f32) {
        if self.loaded.iter().all(|(known, _)| *known != sound)
            && let Ok(loaded) = audio::load_sound_from_bytes(&wav(sound)).await
        {
            self.loaded.push((sound, loaded));
        }
        if let Some((_, loaded)) = self.loaded.iter().find(|(known, _)| *known == sound) {
            audio::play_sound(loaded, PlaySoundParams { looped: false, volume });
        }
    }
}

/// A WAV file of one 16-bit channel.
fn wav(sound: Sound) -> Vec<u8> {
    let samples = synthesise(sound).into_iter();
    let data: Vec<u8> = samples.flat_map(|sample| to_pcm(sample).to_le_bytes()).collect();
    let length = data.len() as u32;
    let parts: [&[u8]; 10] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        &[16, 0, 0, 0, 1, 0, 1, 0],
        &RATE.to_le_bytes(),
        &(2 * RATE).to_le_bytes(),
        &[2, 0, 16, 0],
        b"data",
        &length.to_le_bytes(),
        &data,
    ];
    parts.concat()
}
