//! The table of controls: for a mouse and a keyboard, or for a finger.

use crate::paint::{Form, Rect, RectExt, Style, theme};
use crate::screen::parts::{Sizes, tiles};
use crate::ui::Ui;

/// What to do, with the mouse, and with the keyboard.
const CONTROLS: [[&str; 3]; 15] = [
    ["", "Mouse", "Keyboard"],
    ["Pick a card", "Click it, or drag it to a place", "Tab, or 1 to 9"],
    ["Look at a place", "Point at it", "Arrows (with Shift, five at a time)"],
    ["Place the ant", "Click the place, or drag for several", "Enter"],
    ["Dismiss an ant", "Dismiss, then click the ant", "Delete"],
    ["End the turn", "End turn", "F5, Space or E"],
    ["Rebuild, play it out", "Their buttons, when offered", "A or F9, and G or F12"],
    ["Zoom a large board", "The wheel", "+ and -"],
    ["Undo and redo", "The two curved arrows", "Backspace and F6, or U and R"],
    ["Hint, then accept it", "Hint, then click a ghost", "F2 or H, and again"],
    ["Threat map", "The eye", "F3, or T"],
    ["Watch the bot", "The robot", "F4, or B"],
    ["Pause", "Top right", "F7, Esc or P"],
    ["Mute and full screen", "Settings", "F8 or M, and F11"],
    ["Quit", "Quit, on the title", "F10"],
];

const TOUCHES: [[&str; 2]; 6] = [
    ["Place an ant", "Tap its card, then a place to see it there. Tap again to place it."],
    ["Place several", "With a card in hand, drag along a row or a column."],
    ["Ask what it is", "Rest a finger on any insect, place or button."],
    ["See a large board", "Pinch to zoom, and drag with two fingers."],
    ["Take it back", "The curved arrow undoes an ant, or a whole turn."],
    ["Get help", "The bulb gives a hint. A game with help earns no stars."],
];

pub fn show(ui: &mut Ui, room: Rect) {
    if ui.is_phone() || ui.is_finger() { touches(ui, room) } else { table(ui, room) }
}

fn touches(ui: &mut Ui, room: Rect) {
    let (sizes, across) = (Sizes::of(ui), if ui.form() == Form::Upright { 1 } else { 2 });
    for ([what, how], card) in
        TOUCHES.iter().zip(tiles::places(room, TOUCHES.len(), across, sizes.gap))
    {
        ui.round(card, 14.0, theme::SAND);
        let mut inside = card.centred(card.w - 24.0, card.h.min(3.0 * sizes.line));
        ui.text(what, inside.cut_top(sizes.line + 2.0), sizes.heading);
        ui.passage(how, &mut inside, sizes.body);
    }
}

fn table(ui: &mut Ui, mut room: Rect) {
    let height = room.h / CONTROLS.len() as f32;
    for (index, words) in CONTROLS.iter().enumerate() {
        let row = room.cut_top(height);
        if index % 2 == 1 {
            ui.round(row, 10.0, theme::SAND);
        }
        let mut row = row.inset(16.0, 0.0);
        for (column, (text, width)) in words.iter().zip([240.0, 290.0, 340.0]).enumerate() {
            let style = if index == 0 || column == 0 {
                Style::bold(20.0, theme::INK)
            } else {
                Style::plain(19.0, theme::SOIL)
            };
            ui.text(text, row.cut_left(width), style);
        }
    }
}
