//! Sound everywhere but on Linux, through quad-snd.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};
use quad_snd::{AudioContext, PlaySoundParams};

use super::music::{Music, Recording, Theme};
use super::{RATE, Sound, synthesise, to_pcm};

/// How many blocks of a theme are made in one frame: about a second of it.
const BLOCKS_A_FRAME: usize = 24;
/// How far the music's volume may move in one frame.
const FADE: f32 = 0.02;

#[derive(Default)]
pub struct Speaker {
    /// Opened by the first sound that is to be heard, so that a muted game needs no device.
    device: Option<AudioContext>,
    loaded: Vec<(Sound, quad_snd::Sound)>,
    /// The sounds that a browser is still decoding, by their index, each with its volume.
    waiting: Vec<(usize, f32)>,
    recording: Option<Recording>,
    track: Option<Track>,
}

struct Track {
    theme: &'static Theme,
    sound: quad_snd::Sound,
    /// `None` while it is not playing.
    volume: Option<f32>,
}

impl Speaker {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn play(&mut self, sound: Sound, volume: f32) {
        if volume == 0.0 {
            return;
        }
        let device = self.device.get_or_insert_with(AudioContext::new);
        let index =
            self.loaded.iter().position(|(known, _)| *known == sound).unwrap_or_else(|| {
                let samples: Vec<_> = synthesise(sound).into_iter().map(to_pcm).collect();
                self.loaded.push((sound, load(device, &samples)));
                self.loaded.len() - 1
            });
        // A browser that never decodes it must not make the list grow for ever.
        self.waiting.retain(|waiting| waiting.0 != index);
        self.waiting.push((index, volume));
    }

    /// Call it at the end of each frame. Says whether it needs another soon.
    pub fn keep_playing(&mut self, music: Music) -> bool {
        if music.is_none() && self.device.is_none() {
            return false;
        }
        let device = &*self.device.get_or_insert_with(AudioContext::new);
        for (index, volume) in self.waiting.extract_if(.., |it| is_ready(&self.loaded[it.0].1)) {
            self.loaded[index].1.play(device, PlaySoundParams { looped: false, volume });
        }
        let fading = self.track.as_mut().is_some_and(|track| track.follow(device, music));
        let has = |theme| self.track.as_ref().is_some_and(|track| track.theme == theme);
        let Some((theme, _)) = music.filter(|&(theme, _)| !has(theme)) else {
            self.recording = None;
            return fading || !self.waiting.is_empty();
        };
        self.recording.take_if(|recording| recording.theme != theme);
        let recording = self.recording.get_or_insert_with(|| Recording::new(theme));
        if !(0..BLOCKS_A_FRAME).all(|_| recording.extend()) && !fading {
            let track = Track { theme, sound: load(device, &recording.samples), volume: None };
            if let Some(old) = self.track.replace(track) {
                old.sound.delete(device);
            }
        }
        true
    }
}

impl Track {
    /// Takes a step towards the volume that `music` asks of it, and says whether there was one.
    fn follow(&mut self, device: &AudioContext, music: Music) -> bool {
        let goal = music.filter(|it| it.0 == self.theme).map_or(0.0, |(_, volume)| volume);
        let before = self.volume.unwrap_or(0.0);
        let volume = goal.clamp(before - FADE, before + FADE);
        if volume != before && is_ready(&self.sound) {
            match self.volume {
                None => _ = self.sound.play(device, PlaySoundParams { looped: true, volume }),
                Some(_) if volume == 0.0 => self.sound.stop(device),
                Some(_) => self.sound.set_volume(device, volume),
            }
            self.volume = Some(volume).filter(|&volume| volume > 0.0);
        }
        volume != before
    }
}

#[cfg(target_arch = "wasm32")]
fn is_ready(sound: &quad_snd::Sound) -> bool {
    sound.is_loaded()
}

#[cfg(not(target_arch = "wasm32"))]
fn is_ready(_: &quad_snd::Sound) -> bool {
    true
}

fn load(device: &AudioContext, samples: &[i16]) -> quad_snd::Sound {
    quad_snd::Sound::load(device, &wav(samples).expect("memory takes any sound"))
}

fn wav(samples: &[i16]) -> hound::Result<Vec<u8>> {
    let sample_format = SampleFormat::Int;
    let format = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, format)?;
    let mut bulk = writer.get_i16_writer(samples.len() as u32);
    samples.iter().for_each(|&sample| bulk.write_sample(sample));
    bulk.flush()?;
    writer.finalize()?;
    Ok(file.into_inner())
}
