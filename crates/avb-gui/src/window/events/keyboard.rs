//! Tells a fresh press from a held key, and keeps the desktop's chords from the game.

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::IN_BROWSER;
use crate::ui::Input;

/// It acts as it comes up. Going to full screen takes the focus away, and would hide its release.
const FULL_SCREEN: KeyCode = KeyCode::F11;

#[derive(Default)]
pub struct Keyboard {
    /// miniquad calls a press a repeat if it missed the release, so a repeat must be here too.
    held: Vec<KeyCode>,
    /// What was typed last, until a key comes up. Not every system marks a repeated character.
    typing: Option<char>,
    /// Whether Ctrl has just come with a letter that is not Latin, so that only its key can tell.
    foreign_chord: bool,
}

impl Keyboard {
    pub fn is_waiting(&self) -> bool {
        self.held.contains(&FULL_SCREEN)
    }

    pub fn typed(&mut self, character: char, mods: KeyMods, repeat: bool) -> Option<Input> {
        let repeat = repeat && !self.held.is_empty();
        if is_command(mods) {
            self.foreign_chord = !character.is_ascii();
            // By the letter, since on some systems a key's code is its place on an American keyboard.
            let code = match character {
                'z' | 'Z' | '\u{1a}' => KeyCode::Z,
                'y' | 'Y' | '\u{19}' => KeyCode::Y,
                'a' | 'A' | '\u{1}' => KeyCode::A,
                'c' | 'C' | '\u{3}' => KeyCode::C,
                'v' | 'V' | '\u{16}' => KeyCode::V,
                'x' | 'X' | '\u{18}' => KeyCode::X,
                _ => return None,
            };
            return Some(match code {
                KeyCode::Z | KeyCode::Y => {
                    Input::Key { code, shift: mods.shift, ctrl: true, repeat }
                }
                _ => Input::Chord { code, shift: mods.shift },
            });
        }
        let repeat = self.typing.replace(character) == Some(character) || repeat;
        // AltGr arrives as Ctrl with Alt, and is ordinary typing.
        let plain = mods.alt == mods.ctrl && !character.is_control();
        plain.then_some(Input::Char { character, repeat })
    }

    pub fn pressed(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) -> Option<Input> {
        let was_held = self.held.contains(&code);
        if !was_held {
            self.held.push(code);
        }
        let foreign_chord = std::mem::take(&mut self.foreign_chord);
        let (code, ctrl) = match code {
            FULL_SCREEN => return None,
            // A page sends no character with a chord, and gives these two their letters' codes.
            KeyCode::Z | KeyCode::Y if foreign_chord || IN_BROWSER && is_command(mods) => {
                (code, true)
            }
            KeyCode::A | KeyCode::C | KeyCode::V | KeyCode::X if foreign_chord => {
                return Some(Input::Chord { code, shift: mods.shift });
            }
            KeyCode::Left | KeyCode::Right | KeyCode::Backspace | KeyCode::Delete
                if is_command(mods) =>
            {
                return Some(Input::Chord { code, shift: mods.shift });
            }
            KeyCode::LeftSuper | KeyCode::RightSuper => (code, false),
            _ if mods.ctrl || mods.alt || mods.logo => return None,
            KeyCode::KpEnter => (KeyCode::Enter, false),
            _ => (code, false),
        };
        Some(Input::Key { code, shift: mods.shift, ctrl, repeat: repeat && was_held })
    }

    pub fn released(&mut self, code: KeyCode) -> Input {
        let toggles = code == FULL_SCREEN && self.is_waiting();
        self.held.retain(|&held| held != code);
        self.typing = None;
        if toggles {
            Input::Key { code, shift: false, ctrl: false, repeat: false }
        } else {
            Input::KeyUp(code)
        }
    }
}

/// Ctrl, or on a Mac Cmd.
fn is_command(mods: KeyMods) -> bool {
    mods.logo || mods.ctrl && !mods.alt
}
