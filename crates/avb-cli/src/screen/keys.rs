//! What a key means on every screen, whatever the layout, Caps Lock or a held finger make of it.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The keys that every layout has, and the letter that each stands for. F2 and Delete have none.
const ON_ANY_LAYOUT: [(KeyCode, char); 12] = [
    (KeyCode::F(1), '?'),
    (KeyCode::F(3), 't'),
    (KeyCode::F(4), 'l'),
    (KeyCode::F(5), 'e'),
    (KeyCode::F(6), 'r'),
    (KeyCode::F(7), 'p'),
    (KeyCode::F(8), 'z'),
    (KeyCode::F(9), 'v'),
    (KeyCode::F(10), 'q'),
    (KeyCode::F(11), 'k'),
    (KeyCode::F(12), 'w'),
    (KeyCode::Insert, 's'),
];

/// What to tell a player whose key [is of another script](is_of_another_script).
pub const OTHER_SCRIPT: &str = "the letter keys need a Latin layout. On any layout, F5 ends the \
                                turn and F1 lists the other keys";

/// Whether `key` only moves something, so that holding it does no harm.
pub fn is_navigation(key: KeyCode) -> bool {
    use KeyCode::*;
    matches!(key, Up | Down | Left | Right | PageUp | PageDown | Home | End)
}

/// The key that a screen should answer. `None` for a chord, and for a repeat that would act again.
pub fn intended(key: KeyEvent) -> Option<KeyCode> {
    let code = unchorded(key)?;
    (key.kind != KeyEventKind::Repeat || is_navigation(code)).then(|| plain(code))
}

/// Whether `key` is an arrow with Shift.
pub fn is_shifted_arrow(key: KeyEvent) -> bool {
    use KeyCode::*;
    key.modifiers == KeyModifiers::SHIFT && matches!(key.code, Up | Down | Left | Right)
}

/// `None` if Ctrl, Alt or the like is down: such a chord was meant for another program.
pub fn unchorded(key: KeyEvent) -> Option<KeyCode> {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    match (key.modifiers - KeyModifiers::SHIFT, key.code) {
        (KeyModifiers::NONE, code) => Some(code),
        // These are the bytes for a line feed, as in pasted text, and for a backspace.
        (KeyModifiers::CONTROL, KeyCode::Char('j')) => Some(KeyCode::Enter),
        (KeyModifiers::CONTROL, KeyCode::Char('h')) => Some(KeyCode::Backspace),
        (ALT_GR, KeyCode::Char(sign)) if cfg!(windows) && !sign.is_alphanumeric() => Some(key.code),
        _ => None,
    }
}

/// `key` in lower case, or the letter that it stands for.
pub fn plain(key: KeyCode) -> KeyCode {
    let stands_for = ON_ANY_LAYOUT.iter().find(|&&(other, _)| other == key).map(|pair| pair.1);
    stands_for.or(key.as_char()).map_or(key, |letter| KeyCode::Char(letter.to_ascii_lowercase()))
}

/// Whether `key` is a letter that no screen knows, as from a Russian or Greek layout.
pub fn is_of_another_script(key: KeyCode) -> bool {
    key.as_char().is_some_and(|letter| letter.is_alphabetic() && !letter.is_ascii())
}
