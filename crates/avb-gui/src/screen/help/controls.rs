//! The table of controls: for a mouse and a keyboard, or for a finger.

use crate::paint::{Form, Rect, RectExt, Style, theme};
use crate::screen::parts::{Sizes, tiles};
use crate::ui::Ui;

/// What to do: with the mouse, with the keyboard, and with the keys that a browser keeps for itself.
const CONTROLS: [[&str; 4]; 15] = [
    ["", "Mouse", "Keyboard", "or"],
    ["Pick a card", "Click it, or drag it to a place", "Tab, or 1 to 9", ""],
    ["Look at a place", "Point at it", "Arrows, faster with Shift", ""],
    ["Place the ant", "Click the place, or drag for several", "Enter", ""],
    ["Dismiss an ant", "Dismiss, then click the ant", "Delete", ""],
    ["End the turn", "End turn", "Space or E", "F5"],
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

const TOUCHES: [[&str; 2]; 6] = [
    ["Place an ant", "Tap its card, then a place to see it there. Tap again to place it."],
    ["Place several", "With a card in hand, drag along a row or a column."],
    ["Ask what it is", "Rest a finger on any insect, place or button."],
    ["See a large board", "Pinch to zoom, and drag with two fingers."],
    ["Take it back", "The curved arrow undoes an ant, or a whole turn."],
    ["Get help", "The bulb gives a hint. A game with help earns no stars."],
];

/// For a window that is too small for the table.
const CLICKS: [[&str; 2]; 6] = [
    ["Place an ant", "Click its card and then a place, or use Tab, the arrows and Enter."],
    ["Place several", "With a card in hand, drag along a row or a column."],
    ["Ask what it is", "Point at any insect, place or button. A button names its key."],
    ["End the turn", "Press Space. Esc pauses, and the wheel zooms a large board."],
    ["Take it back", "Backspace undoes an ant, or a whole turn."],
    ["Get help", "The bulb or H gives a hint. A game with help earns no stars."],
];

pub fn show(ui: &mut Ui, room: Rect) {
    match (ui.is_finger(), ui.is_phone()) {
        (true, _) => cards(ui, room, &TOUCHES),
        (false, true) => cards(ui, room, &CLICKS),
        (false, false) => table(ui, room),
    }
}

fn cards(ui: &mut Ui, room: Rect, controls: &[[&str; 2]]) {
    let (sizes, across) = (Sizes::of(ui), if ui.form() == Form::Upright { 1 } else { 2 });
    for ([what, how], card) in
        controls.iter().zip(tiles::places(room, controls.len(), across, sizes.gap))
    {
        ui.round(card, 14.0, theme::SAND);
        let mut inside = card.centred(card.w - 24.0, card.h.min(3.0 * sizes.line));
        ui.text(what, inside.cut_top(sizes.line + 2.0), sizes.heading);
        ui.passage(how, &mut inside, sizes.body);
    }
}

fn table(ui: &mut Ui, mut room: Rect) {
    let height = room.h / CONTROLS.len() as f32;
    // A browser has no Quit either.
    let spare = usize::from(crate::IN_BROWSER);
    for (index, words) in CONTROLS[..CONTROLS.len() - spare].iter().enumerate() {
        let row = room.cut_top(height);
        if index % 2 == 1 {
            ui.round(row, 10.0, theme::SAND);
        }
        let mut row = row.inset(16.0, 0.0);
        for (column, (text, width)) in
            words[..4 - spare].iter().zip([220.0, 320.0, 235.0, 95.0]).enumerate()
        {
            let style = if index == 0 || column == 0 {
                Style::bold(20.0, theme::INK)
            } else {
                Style::plain(19.0, theme::SOIL)
            };
            ui.text(text, row.cut_left(width), style);
        }
    }
}
