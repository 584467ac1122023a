//! The music, written out: a theme for each country.

use super::Instrument::{self, Bell, Flute, Harp, Marimba};

/// Eight bars of harmony, which are played once under each verse.
#[derive(Debug, PartialEq)]
pub struct Theme {
    /// The key of its country.
    pub country: &'static str,
    /// The length of one step of a bar.
    pub(super) step_seconds: f32,
    pub(super) lead: Instrument,
    pub(super) backing: Instrument,
    /// For each bar, its bass and then its chord.
    pub(super) chords: [&'static str; 8],
    /// For each step of a bar, which note of the chord the backing plays. 0 is none.
    pub(super) figure: &'static [usize],
    /// A word for each step: a note, `-` to hold it or `.` to rest. An empty verse rests the ear.
    pub(super) verses: [&'static str; 3],
}

#[rustfmt::skip]
pub static THEMES: [Theme; 4] = [
    // A stroll in C major.
    Theme {
        country: "meadow",
        step_seconds: 0.3,
        lead: Marimba,
        backing: Harp,
        chords: [
            "C3 G3 C4 E4", "A2 A3 C4 E4", "F2 A3 C4 F4", "G2 G3 B3 D4",
            "C3 G3 C4 E4", "E3 G3 B3 E4", "F2 A3 C4 F4", "G2 G3 B3 D4",
        ],
        figure: &[0, 1, 2, 3, 0, 1, 3, 2],
        verses: [
            "E5 -  G5 -  A5 G5 E5 -  | C5 -  E5 -  -  -  .  .  | A4 -  C5 D5 F5 -  E5 C5 |
             D5 -  -  -  .  .  G4 .  | E5 -  G5 -  A5 G5 C6 -  | B5 -  G5 -  E5 -  .  .  |
             F5 -  E5 C5 A4 -  C5 -  | D5 -  -  -  .  .  .  .",
            "G5 -  -  E5 C5 -  E5 G5 | A5 -  -  -  E5 -  .  .  | F5 -  A5 -  C6 -  A5 F5 |
             G5 -  D5 -  B4 -  .  .  | C5 D5 E5 -  G5 -  E5 -  | G5 -  B5 -  G5 -  E5 -  |
             A5 -  F5 -  C5 -  A4 -  | B4 -  D5 -  -  -  .  .",
            "",
        ],
    },
    // A work song in D Dorian, over a beat like hammers.
    Theme {
        country: "quarry",
        step_seconds: 0.33,
        lead: Harp,
        backing: Marimba,
        chords: [
            "D3 A3 D4 F4", "D3 A3 D4 F4", "C3 G3 C4 E4", "G2 G3 B3 D4",
            "D3 A3 D4 F4", "F2 A3 C4 F4", "C3 G3 C4 E4", "A2 A3 C4 E4",
        ],
        figure: &[1, 0, 0, 2, 0, 0, 3, 2],
        verses: [
            "D5 -  -  A4 D5 -  E5 -  | F5 -  E5 D5 A4 -  .  .  | C5 -  -  G4 C5 -  E5 -  |
             D5 -  B4 -  G4 -  .  .  | D5 -  -  A4 D5 -  F5 -  | A5 -  G5 F5 C5 -  .  .  |
             E5 -  G5 -  E5 D5 C5 -  | A4 -  -  -  .  .  .  .",
            "A5 -  -  -  F5 -  D5 -  | A5 -  G5 F5 D5 -  .  .  | G5 -  -  -  E5 -  C5 -  |
             B4 -  D5 -  G5 -  .  .  | F5 -  -  E5 D5 -  A4 -  | C5 -  -  D5 F5 -  A5 -  |
             G5 -  E5 -  C5 -  D5 -  | E5 -  -  -  .  .  .  .",
            "",
        ],
    },
    // A boat song in A minor.
    Theme {
        country: "marsh",
        step_seconds: 0.42,
        lead: Flute,
        backing: Harp,
        chords: [
            "A2 E3 A3 C4", "F2 F3 A3 C4", "A2 E3 A3 C4", "E2 E3 G3 B3",
            "D3 F3 A3 D4", "A2 E3 A3 C4", "F2 F3 A3 C4", "E2 E3 G3 B3",
        ],
        figure: &[0, 1, 2, 3, 2, 1],
        verses: [
            "E5 -  -  -  D5 C5 | A4 -  -  -  .  .  | C5 -  D5 E5 -  A5 | G5 -  -  E5 -  .  |
             F5 -  -  -  E5 D5 | E5 -  -  C5 -  .  | A4 -  C5 F5 -  C5 | B4 -  -  -  .  .",
            "A4 -  C5 E5 -  -  | F5 -  -  A5 -  .  | E5 -  -  C5 -  A4 | B4 -  -  G4 -  .  |
             A4 -  D5 F5 -  A5 | E5 -  -  -  .  .  | C5 -  -  A4 -  C5 | B4 -  G4 E4 -  .",
            "",
        ],
    },
    // A waltz at dusk, in G minor.
    Theme {
        country: "orchard",
        step_seconds: 0.36,
        lead: Bell,
        backing: Harp,
        chords: [
            "G2 G3 Bb3 D4", "Eb3 G3 Bb3 Eb4", "Bb2 F3 Bb3 D4", "F2 F3 A3 C4",
            "C3 G3 C4 Eb4", "G2 G3 Bb3 D4", "Eb3 G3 Bb3 Eb4", "D3 Gb3 A3 D4",
        ],
        figure: &[0, 0, 2, 1, 3, 1],
        verses: [
            "D5  -  G5  -  A5  -  | Bb5 -  -   -  G5  -  | F5  -  D5  -  Bb4 -  | C5  -  -  -  . . |
             Eb5 -  G5  -  C6  -  | Bb5 -  -   A5 G5  -  | G5  -  Eb5 -  Bb4 -  | D5  -  -  -  . .",
            "Bb5 -  A5  G5 D5  -  | G5  -  F5  Eb5 Bb4 - | D5  -  F5  -  Bb5 -  | A5  -  -  -  F5 - |
             G5  -  -   F5 Eb5 -  | D5  -  Bb4 -  G4  -  | Bb4 -  Eb5 -  G5  -  | Gb5 -  A5 -  -  .",
            "",
        ],
    },
];
