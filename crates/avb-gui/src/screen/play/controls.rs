//! What the buttons around the board do, and the keys that do the same.

use crate::ui::{Input, KeyCode, Ui};

pub const OTHER_SCRIPT: &str = match crate::IN_BROWSER {
    true => "the letter keys need a Latin layout. On any layout, Space ends the turn",
    false => {
        "the letter keys need a Latin layout. On any layout, F5 ends the turn and F1 lists the other keys"
    }
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    EndTurn,
    Wait,
    /// Takes up the next queen's power.
    NextPower,
    /// Dismisses the ant at the cursor.
    Dismiss,
    /// Makes the next ant that is chosen one to dismiss, or stops that.
    ChooseToDismiss,
    Rebuild,
    PlayOut,
    Undo,
    Redo,
    Threat,
    /// Asks for a hint, or accepts the one that is showing.
    Hint,
    Bot,
    Pause,
    Help,
    Mute,
    /// Zooms in or out.
    Lens,
    /// Takes up the card at this index.
    Pick(usize),
    /// A letter of another script, which no key here stands for.
    OtherScript,
}

/// Each control has a key that is the same on every layout, and most have a letter too.
pub fn key(ui: &mut Ui) -> Option<Control> {
    let control = match ui.input()? {
        Input::Key { repeat: true, .. } | Input::Char { repeat: true, .. } => return None,
        Input::Key { code, shift, ctrl, .. } => match (code, ctrl) {
            (KeyCode::Space | KeyCode::F5, _) if shift => Control::Wait,
            (KeyCode::Space | KeyCode::F5, _) => Control::EndTurn,
            (KeyCode::Backspace, _) | (KeyCode::Z, true) if shift => Control::Redo,
            (KeyCode::Backspace, _) | (KeyCode::Z, true) => Control::Undo,
            (KeyCode::F6, _) | (KeyCode::Y, true) => Control::Redo,
            (KeyCode::Escape | KeyCode::F7, _) => Control::Pause,
            (KeyCode::Delete, _) => Control::Dismiss,
            (KeyCode::F9, _) => Control::Rebuild,
            (KeyCode::F12, _) => Control::PlayOut,
            (KeyCode::F1, _) => Control::Help,
            (KeyCode::F2, _) => Control::Hint,
            (KeyCode::F3, _) => Control::Threat,
            (KeyCode::F4, _) => Control::Bot,
            _ => return None,
        },
        Input::Char { character, .. } => match character.to_ascii_lowercase() {
            'e' => Control::EndTurn,
            'w' => Control::Wait,
            '0' => Control::NextPower,
            'a' => Control::Rebuild,
            'g' => Control::PlayOut,
            'u' => Control::Undo,
            'r' => Control::Redo,
            'p' => Control::Pause,
            '?' => Control::Help,
            'h' => Control::Hint,
            't' => Control::Threat,
            'b' => Control::Bot,
            other if is_of_another_script(other) => Control::OtherScript,
            _ => return None,
        },
        _ => return None,
    };
    ui.take(|_| true).then_some(control)
}

/// Accented letters are not: on a French keyboard they are a slip on the way to a digit.
fn is_of_another_script(letter: char) -> bool {
    const LAST_LATIN: char = '\u{24f}';
    letter.is_alphabetic() && letter > LAST_LATIN
}
