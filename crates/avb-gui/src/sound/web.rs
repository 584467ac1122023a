//! Sound in a browser. The other half is `web/sound.js`.

use serde_json::{Value, json};

use super::music::{Music, Recording, Theme};
use super::{RATE, Sound, synthesise, to_pcm};
use crate::window::browser::page::{ask, tell};

/// How many blocks of a theme are made in one frame: about a second of it.
const BLOCKS_A_FRAME: usize = 24;

#[derive(Default)]
pub struct Speaker {
    /// The effects that the page has, each under its index.
    loaded: Vec<Sound>,
    recording: Option<Recording>,
    /// The theme that the page has, and the volume that it was last told.
    track: Option<(&'static Theme, f32)>,
}

impl Speaker {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn play(&mut self, sound: Sound, volume: f32) {
        if volume == 0.0 || !has_sound() {
            return;
        }
        let index = self.loaded.iter().position(|&known| known == sound).unwrap_or_else(|| {
            let samples = Vec::from_iter(synthesise(sound).into_iter().map(to_pcm));
            tell(json!(["loadEffect", self.loaded.len(), clip(&samples)]));
            self.loaded.push(sound);
            self.loaded.len() - 1
        });
        tell(json!(["playEffect", index, volume]));
    }

    /// Call it at the end of each frame. Says whether it needs another soon.
    pub fn keep_playing(&mut self, music: Music) -> bool {
        if let Some((theme, volume)) = &mut self.track {
            let goal = music.filter(|it| it.0 == *theme).map_or(0.0, |(_, goal)| goal);
            if std::mem::replace(volume, goal) != goal {
                tell(json!(["fadeMusic", goal]));
            }
        }
        let lacks = |theme| self.track.is_none_or(|track| track.0 != theme);
        let Some((theme, _)) = music.filter(|&(theme, _)| lacks(theme) && has_sound()) else {
            self.recording = None;
            return false;
        };
        self.recording.take_if(|recording| recording.theme != theme);
        let recording = self.recording.get_or_insert_with(|| Recording::new(theme));
        if !(0..BLOCKS_A_FRAME).all(|_| recording.extend()) {
            tell(json!(["loadMusic", clip(&recording.samples)]));
            self.track = Some((theme, 0.0));
        }
        true
    }
}

/// The first call opens the device, so a muted game makes none.
fn has_sound() -> bool {
    ask(json!(["hasSound"])) == Ok(true)
}

fn clip(samples: &[i16]) -> Value {
    json!([samples.as_ptr().expose_provenance(), samples.len(), RATE])
}
