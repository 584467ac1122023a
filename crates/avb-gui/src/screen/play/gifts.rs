//! The gifts that an expedition has brought to this battle.

use avb_core::Gift;

use crate::art::Sprite;
use crate::paint::{Rect, RectExt, theme};
use crate::ui::Ui;

pub fn paint(ui: &mut Ui, room: Rect, gifts: &[Gift]) {
    if gifts.is_empty() {
        return;
    }
    ui.plate(room);
    for (cell, gift) in room.inset(3.0, 3.0).tiles(gifts.len(), 1.0).zip(gifts) {
        let side = (cell.size().min_element() - 2.0).floor().min(40.0);
        ui.dot(cell.center(), side / 2.0, theme::SAND);
        ui.sprite(Sprite::of_gift(*gift), cell.center(), side);
        ui.tooltip(cell, format!("{}: {}", gift.name(), gift.description()));
    }
}
