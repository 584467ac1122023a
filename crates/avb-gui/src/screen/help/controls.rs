//! The table of controls: for a mouse and a keyboard, or for a finger.

use crate::IN_BROWSER;
use crate::paint::theme;
use crate::ui::view::*;

/// What to do: with the mouse, with the keyboard, and with the keys that a browser keeps for itself.
const CONTROLS: [[&str; 4]; 18] = [
    ["", "Mouse", "Keyboard", ""],
    ["Pick a card", "Click it, or drag it to a place", "Tab, or 1 to 9", ""],
    ["Look at a place", "Point at it", "Arrows, faster with Shift", ""],
    ["Place the ant", "Click the place, or drag for several", "Enter", ""],
    ["Dismiss an ant", "Dismiss, then click the ant", "Delete", ""],
    ["Move an ant", "Click it and then a place, or drag it", "Enter on each", ""],
    ["Play a power", "Click its queen, then a place", "0, then Enter", ""],
    ["End the turn", "End turn", "Space or E", "F5"],
    ["Wait several turns", "The double arrow", "W or Shift+Space", ""],
    ["Rebuild, play it out", "Their buttons, when offered", "A, and G", "F9, F12"],
    ["Zoom a large board", "The wheel", "+ and -", ""],
    ["Undo and redo", "The two curved arrows", "Backspace or U, and R", "F6 redoes"],
    ["Hint, then accept it", "Hint, then click a ghost", "H, and again", "F2"],
    ["Threat map", "The eye", "T", "F3"],
    ["Watch the bot", "The robot", "B", "F4"],
    ["Pause", "Top right", "Esc or P", "F7"],
    ["Mute and full screen", "Settings", "M mutes", "F8, F11"],
    ["Quit", "Quit, on the title", "", "F10"],
];

const TOUCHES: [[&str; 2]; 8] = [
    ["Place an ant", "Tap its card, then a place to see it there. Tap again to place it."],
    ["Place several", "With a card in hand, drag along a row or a column."],
    ["Move, or play a power", "Tap the ant or the queen, then a place, and that again."],
    ["Wait", "The double arrow ends turns until there is something to decide."],
    ["Ask what it is", "Rest a finger on any insect, place or button."],
    ["See a large board", "Pinch to zoom, and drag with two fingers."],
    ["Take it back", "The curved arrow undoes an ant, or a whole turn."],
    ["Get help", "The bulb gives a hint. A game with help earns no stars."],
];

pub fn view<'a, A: 'a>(is_finger: bool) -> Node<'a, A> {
    if is_finger {
        return grid(Span::Column, TOUCHES.map(|[what, how]| well([heading(what), text(how)])));
    }
    let line = |(index, &[what, mouse, keys, spare]): (usize, &[&str; 4])| {
        let keys = match (keys, spare) {
            (keys, spare) if spare.is_empty() || IN_BROWSER => keys.to_owned(),
            ("", spare) => spare.to_owned(),
            (keys, spare) => format!("{keys} ({spare})"),
        };
        let cell = |it| column([words(if index == 0 { Type::Heading } else { Type::Body }, it)]);
        let ways = strip([cell(mouse.to_owned()).grow(), cell(keys).grow()]);
        let cells = [column([heading(what)]).least(Span::Label), ways.share(3).least(Span::Column)];
        well([row(cells).gap(Gap::None)]).color([theme::PAPER, theme::SAND][index % 2])
    };
    // A browser has no Quit.
    let lines = CONTROLS[..CONTROLS.len() - usize::from(IN_BROWSER)].iter().enumerate();
    column(lines.map(line)).gap(Gap::None)
}
