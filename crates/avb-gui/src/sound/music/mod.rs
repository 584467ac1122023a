//! The music: a theme is turned into tones, and those into a loop of samples, a little at a time.

mod themes;
mod tone;

use themes::THEMES;
pub use themes::Theme;
use tone::{Instrument, Tone};

use super::{RATE, to_pcm};

/// How many samples are made at once.
const BLOCK: usize = 2048;
/// The lead is heard again, faintly, this many steps later.
const ECHO_STEPS: i64 = 3;

/// What is to be heard, and how loud, from 0 to 1.
pub type Music = Option<(&'static Theme, f32)>;

impl Theme {
    /// That of the country with this key, or else the meadow's.
    pub fn of(country: &str) -> &'static Self {
        THEMES.iter().find(|theme| theme.country == country).unwrap_or(&THEMES[0])
    }

    fn step(&self) -> i64 {
        (self.step_seconds * RATE as f32) as i64
    }

    fn verse_length(&self) -> i64 {
        self.step() * (self.figure.len() * self.chords.len()) as i64
    }

    /// The tones of one verse, from the time 0.
    fn verse(&self, melody: &str) -> Vec<Tone> {
        let (step, bar) = (self.step(), self.figure.len() as i64);
        let mut tones = Vec::new();
        let mut play = |instrument, note: &str, at: i64, steps: i64, gain| {
            let (start, held) = (at * step, steps * step);
            tones.extend(hertz(note).map(|hertz| Tone { instrument, hertz, start, held, gain }));
        };
        for (nth, chord) in (0..).zip(self.chords) {
            let notes: Vec<_> = chord.split(' ').collect();
            play(Instrument::Bass, notes[0], nth * bar, bar - 1, 0.07);
            notes[1..].iter().for_each(|note| play(Instrument::Pad, note, nth * bar, bar, 0.014));
            for (at, &index) in (nth * bar..).zip(self.figure).filter(|it| *it.1 > 0) {
                play(self.backing, notes[index], at, 1, 0.05);
            }
        }
        let words: Vec<_> = steps(melody).collect();
        for (at, note) in words.iter().enumerate() {
            let held = 1 + words[at + 1..].iter().take_while(|&&word| word == "-").count() as i64;
            play(self.lead, note, at as i64, held, 0.11);
            play(self.lead, note, at as i64 + ECHO_STEPS, 1, 0.016);
        }
        tones
    }
}

fn steps(melody: &str) -> impl Iterator<Item = &str> {
    melody.split_whitespace().filter(|&word| word != "|")
}

/// The pitch of a note such as `A4` or `Bb3`.
fn hertz(note: &str) -> Option<f64> {
    const NAMES: [&str; 12] = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];
    let (name, octave) = note.split_at(note.len() - 1);
    let semitone = NAMES.iter().position(|&known| known == name)? as f64;
    Some(440.0 * (octave.parse::<f64>().ok()? - 4.0 + (semitone - 9.0) / 12.0).exp2())
}

/// A theme's loop, as far as it has been made.
pub struct Recording {
    pub theme: &'static Theme,
    pub samples: Vec<i16>,
    length: usize,
    tones: Vec<Tone>,
}

impl Recording {
    pub fn new(theme: &'static Theme) -> Self {
        // What still rings at the end of the last verse is heard at the start of the first.
        let verses = (-1..).zip(theme.verses.last().into_iter().chain(&theme.verses));
        let placed = |(nth, melody): (i64, &&str)| {
            let later =
                move |tone: Tone| Tone { start: tone.start + nth * theme.verse_length(), ..tone };
            theme.verse(melody).into_iter().map(later)
        };
        let length = theme.verse_length() as usize * theme.verses.len();
        let samples = Vec::with_capacity(length);
        Self { theme, samples, length, tones: verses.flat_map(placed).collect() }
    }

    /// Makes a little more of it, and says whether there was any left to make.
    pub fn extend(&mut self) -> bool {
        let from = self.samples.len();
        let mut block = vec![0.0; BLOCK.min(self.length - from)];
        self.tones.iter().for_each(|tone| tone.add_to(&mut block, from as i64));
        self.samples.extend(block.into_iter().map(to_pcm));
        self.samples.len() > from
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Country;

    fn part(recording: &Recording, from: i64) -> Vec<f32> {
        let mut samples = vec![0.0; BLOCK];
        recording.tones.iter().for_each(|tone| tone.add_to(&mut samples, from));
        samples
    }

    #[test]
    fn every_country_has_a_theme_whose_verses_fill_their_bars_with_notes() {
        assert_eq!([hertz("A4"), hertz("A2"), hertz("-")], [Some(440.0), Some(110.0), None]);
        for country in Country::ALL {
            let theme = Theme::of(country.key);
            assert_eq!(theme.country, country.key);
            for verse in theme.verses.into_iter().filter(|verse| !verse.is_empty()) {
                let bars: Vec<_> = verse.split('|').map(|bar| steps(bar).count()).collect();
                assert_eq!(bars, [theme.figure.len(); 8], "{verse}");
            }
            for word in theme.verses.into_iter().chain(theme.chords).flat_map(steps) {
                assert!(hertz(word).is_some() || ["-", "."].contains(&word), "{word}");
            }
        }
    }

    #[test]
    fn a_loop_is_quiet_and_its_start_is_just_what_would_follow_its_end() {
        for theme in &THEMES {
            let mut recording = Recording::new(theme);
            let length = recording.length as i64;
            for from in (0..length).step_by(RATE as usize) {
                let peak = part(&recording, from).into_iter().map(f32::abs).fold(0.0, f32::max);
                assert!((0.01..0.45).contains(&peak), "{} peaks at {peak}", theme.country);
            }
            let start = part(&recording, 0);
            let again = theme.verse(theme.verses[0]).into_iter();
            recording.tones.extend(again.map(|tone| Tone { start: tone.start + length, ..tone }));
            assert_eq!(part(&recording, length), start);
        }
    }
}
