//! Digits to tap, for a screen with no keyboard.

use super::{Sizes, tiles};
use crate::art::Sprite;
use crate::paint::{Rect, RectExt};
use crate::ui::{Button, Ui};

/// Edits `number`, which shows `blank` while it is empty. Says whether the player is done.
pub fn keypad(ui: &mut Ui, room: Rect, label: &str, blank: &str, number: &mut Option<u64>) -> bool {
    let sizes = Sizes::of(ui);
    let mut room = room.centred(room.w.min(400.0), room.h.min(380.0));
    ui.number_field(room.cut_top(sizes.button + 4.0), label, blank, number);
    room.cut_top(sizes.gap);
    let mut done = false;
    for (index, rect) in (1_u64..).zip(tiles::places(room, 12, 3, sizes.gap)) {
        let digit = index % 11;
        match index {
            10 if Button::new("").icon(Sprite::LEFT).repeating().show(ui, rect) => {
                *number = number.filter(|&number| number > 9).map(|number| number / 10);
            }
            10 => {}
            12 => done = Button::new("Done").primary().show(ui, rect),
            _ if Button::new(&digit.to_string()).repeating().show(ui, rect) => {
                let longer =
                    number.unwrap_or(0).checked_mul(10).and_then(|it| it.checked_add(digit));
                *number = longer.or(*number);
            }
            _ => {}
        }
    }
    done
}
