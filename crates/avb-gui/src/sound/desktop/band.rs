//! Plays the music into the mixer's blocks, and fades from one theme to the next.

use crate::sound::RATE;
use crate::sound::music::{Music, Recording};

/// How far the loudness may move in a second.
const FADE: f32 = 0.6;

#[derive(Default)]
pub struct Band {
    pub wanted: Music,
    playing: Option<Recording>,
    position: usize,
    loudness: f32,
}

impl Band {
    pub fn is_silent(&self) -> bool {
        self.wanted.is_none() && self.loudness == 0.0
    }

    pub fn add_to(&mut self, block: &mut [f32]) {
        let wanted = self.wanted.map(|(theme, _)| theme);
        let is_wanted = self.playing.as_ref().map(|it| it.theme) == wanted;
        // A theme that was only silenced goes on from where it was.
        if let Some(theme) = wanted.filter(|_| !is_wanted && self.loudness == 0.0) {
            (self.playing, self.position) = (Some(Recording::new(theme)), 0);
        }
        let goal = self.wanted.filter(|_| is_wanted).map_or(0.0, |(_, loudness)| loudness);
        let (Some(recording), step) = (&mut self.playing, FADE / RATE as f32) else { return };
        for sum in block {
            if self.position == recording.samples.len() && !recording.extend() {
                self.position = 0;
            }
            self.loudness = goal.clamp(self.loudness - step, self.loudness + step);
            *sum +=
                self.loudness * f32::from(recording.samples[self.position]) / f32::from(i16::MAX);
            self.position += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::music::Theme;

    #[test]
    fn one_theme_fades_out_before_the_next_fades_in_and_the_last_ends_in_silence() {
        let mut band = Band::default();
        for country in [Some("meadow"), Some("marsh"), None] {
            band.wanted = country.map(|country| (Theme::of(country), 0.1));
            let mut samples = vec![0.0; RATE as usize / 2];
            samples.chunks_mut(512).for_each(|block| band.add_to(block));
            assert!(samples.iter().any(|sample| sample.abs() > 0.002));
            assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.003), "a click");
            assert_eq!(band.playing.as_ref().unwrap().theme.country, country.unwrap_or("marsh"));
            assert_eq!(band.is_silent(), country.is_none());
        }
    }
}
