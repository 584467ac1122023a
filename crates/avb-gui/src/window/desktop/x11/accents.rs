//! Dead keys on X11, where miniquad reports them as keys that type nothing. A second connection
//! hears the same presses, and can tell which accent each was.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, KeyButMask, KeyPressEvent,
};
use x11rb::rust_connection::RustConnection;

use crate::window::desktop::start::CLASS;

/// The keysym `dead_grave`. The others follow it in the order of [`ACCENTS`].
const FIRST_DEAD_KEY: u32 = 0xfe50;
/// Each as it combines with a letter, and as it stands alone.
const ACCENTS: [(char, char); 13] = [
    ('\u{300}', '`'),
    ('\u{301}', '\''),
    ('\u{302}', '^'),
    ('\u{303}', '~'),
    ('\u{304}', '¯'),
    ('\u{306}', '˘'),
    ('\u{307}', '˙'),
    ('\u{308}', '"'),
    ('\u{30a}', '°'),
    ('\u{30b}', '˝'),
    ('\u{30c}', 'ˇ'),
    ('\u{327}', '¸'),
    ('\u{328}', '˛'),
];

#[derive(Default)]
pub struct Accents {
    /// Only while a field is typed in.
    server: Option<RustConnection>,
    waiting: Option<(char, char)>,
}

impl Accents {
    pub fn listen(is_typing: bool) -> Self {
        Self { server: is_typing.then(connect).flatten(), waiting: None }
    }

    /// Takes note of a key that typed nothing, in case it was a dead one.
    pub fn hear_silent_key(&mut self) {
        let Some(server) = &self.server else { return };
        // By the time of its reply, the server has sent every press that miniquad has had.
        _ = server.get_input_focus().map(|cookie| cookie.reply());
        let mut events = std::iter::from_fn(|| server.poll_for_event().ok()?);
        let dead = events.find_map(|event| match event {
            Event::KeyPress(press) => accent(server, &press),
            _ => None,
        });
        self.waiting = dead.or(self.waiting);
    }

    /// What typing `letter` gives, after the accent that was waiting for it.
    pub fn compose(&mut self, letter: char) -> Vec<char> {
        match self.waiting.take().filter(|_| !letter.is_control()) {
            None => vec![letter],
            Some((_, alone)) if letter == ' ' => vec![alone],
            Some((mark, alone)) => unicode_normalization::char::compose(letter, mark)
                .map_or(vec![alone, letter], |accented| vec![accented]),
        }
    }
}

/// Listens to the window that has the keyboard, if that is the game's.
fn connect() -> Option<RustConnection> {
    let (server, _) = x11rb::connect(None).ok()?;
    let window = server.get_input_focus().ok()?.reply().ok()?.focus;
    let class = server.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 64);
    let class = class.ok()?.reply().ok()?.value;
    class.split(|&byte| byte == 0).find(|name| *name == CLASS.as_bytes())?;
    let presses = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS);
    server.change_window_attributes(window, &presses).ok()?.check().ok()?;
    Some(server)
}

fn accent(server: &RustConnection, press: &KeyPressEvent) -> Option<(char, char)> {
    /// The bit of a key's state that says that the second layout is in use.
    const SECOND_LAYOUT: u16 = 1 << 13;
    let keysyms = server.get_keyboard_mapping(press.detail, 1).ok()?.reply().ok()?.keysyms;
    // The table has each layout's plain and shifted keysyms, and then the same with AltGr.
    let column = usize::from(press.state.contains(KeyButMask::SHIFT))
        + 2 * usize::from(u16::from(press.state) & SECOND_LAYOUT != 0)
        + 4 * usize::from(press.state.contains(KeyButMask::MOD5));
    ACCENTS.get(keysyms.get(column)?.checked_sub(FIRST_DEAD_KEY)? as usize).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_joins_the_next_letter_or_else_stands_before_it() {
        let after = |accent: usize, letter| {
            let mut accents = Accents { server: None, waiting: Some(ACCENTS[accent]) };
            String::from_iter([letter, 'e'].into_iter().flat_map(|it| accents.compose(it)))
        };
        let typed = [after(1, 'e'), after(7, 'O'), after(2, ' '), after(2, 'q'), after(1, '\u{8}')];
        assert_eq!(typed, ["ée", "Öe", "^e", "^qe", "\u{8}e"]);
    }
}
