//! `--ascii`: output with no character beyond ASCII, for a terminal that shows others as garbage or
//! at the wrong width. It is applied as text leaves the program, so no screen need know of it.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Global, like the choice of colour: it is a fact about the process's terminal.
static ON: AtomicBool = AtomicBool::new(false);

/// The game's own signs, and the one character that stands for each.
const SIGNS: [(&str, char); 19] = [
    ("─", '-'),
    ("━■", '='),
    ("│", '|'),
    ("┏┓┗┛╭╮╰╯✓", '+'),
    ("←◀", '<'),
    ("→▶", '>'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("↖↘", '\\'),
    ("↙↗", '/'),
    ("♥★", '*'),
    ("♡☆·°…", '.'),
    ("♛", 'Q'),
    ("✗×", 'x'),
    ("●", 'O'),
    ("▀", '"'),
    ("▁▂", '_'),
    ("▃▄▅", 'm'),
    ("▆▇█", '#'),
];

pub fn turn_on() {
    ON.store(true, Relaxed);
}

pub fn is_on() -> bool {
    ON.load(Relaxed)
}

/// `text` as it may be shown. Other scripts are spelled in Latin letters.
pub fn text(text: &str) -> Cow<'_, str> {
    replaced(text, |foreign, out| match SIGNS.iter().find(|(signs, _)| signs.contains(foreign)) {
        Some(&(_, sign)) => out.push(sign),
        None => {
            let spelling = deunicode::deunicode_char(foreign).unwrap_or("?");
            out.extend(spelling.chars().filter(|letter| !letter.is_control()));
        }
    })
}

/// JSON that reads back as the same values.
pub fn json(json: &str) -> Cow<'_, str> {
    if is_on() { escaped_json(json) } else { json.into() }
}

/// The same, whether or not `--ascii` was given.
pub fn escaped_json(json: &str) -> Cow<'_, str> {
    always_replaced(json, |foreign, out| {
        out.extend(foreign.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
    })
}

/// TOML whose strings in double quotes read back as the same values.
pub fn toml(toml: &str) -> Cow<'_, str> {
    replaced(toml, |foreign, out| out.push_str(&format!("\\U{:08X}", u32::from(foreign))))
}

fn replaced(text: &str, replace: impl Fn(char, &mut String)) -> Cow<'_, str> {
    if is_on() { always_replaced(text, replace) } else { text.into() }
}

fn always_replaced(text: &str, replace: impl Fn(char, &mut String)) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut out = String::new();
    for character in text.chars() {
        if character.is_ascii() { out.push(character) } else { replace(character, &mut out) }
    }
    out.into()
}
