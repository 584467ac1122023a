//! A menu's sheet of paper, with the way back on its top edge.

use super::Sizes;
use crate::art::Sprite;
use crate::paint::{Form, Rect, RectExt, Vec2, vec2};
use crate::screen::Go;
use crate::ui::{Button, KeyCode, TARGET, Ui};

pub struct Sheet {
    /// What is left of the inside.
    pub room: Rect,
    /// The line of its top edge, as high as a button.
    edge: Rect,
}

impl Sheet {
    /// It has this `size` on a desktop, and fills a phone.
    pub fn open(ui: &mut Ui, heading: &str, size: Vec2) -> Self {
        let (bounds, button) = (ui.bounds(), Sizes::of(ui).button);
        let rect = match ui.is_phone() {
            true => Rect::new(4.0, 26.0, bounds.w - 8.0, bounds.h - 30.0),
            false => bounds.centred(size.x, size.y).offset(vec2(0.0, 12.0)),
        };
        let mut room = ui.panel(rect, heading);
        let edge = Rect { y: rect.y + 2.0 - button / 2.0, h: button, ..room };
        room.cut_top((edge.bottom() + 4.0 - room.y).max(0.0));
        Self { room, edge }
    }

    /// The place of the main button: under all else, or on the top edge where height is scarce.
    pub fn main_button(&mut self, ui: &Ui) -> Rect {
        let sizes = Sizes::of(ui);
        if ui.form() == Form::Sideways {
            return self.corner(170.0);
        }
        let row = self.room.cut_bottom(sizes.button);
        self.room.cut_bottom(sizes.gap);
        row.centred(row.w.min(360.0), row.h)
    }

    /// A place at the right of the top edge.
    pub fn corner(&mut self, width: f32) -> Rect {
        self.edge.cut_right(width)
    }

    /// Paints the way back, and says whether it was taken. It comes last in the order of the focus.
    pub fn way_back(mut self, ui: &mut Ui) -> bool {
        let is_narrow = self.edge.w < 600.0 && ui.form() != Form::Sideways;
        back(ui, self.edge.cut_left(if is_narrow { self.edge.h.max(TARGET) } else { 116.0 }))
    }

    /// Paints the way back, which comes before `go`.
    pub fn close(self, ui: &mut Ui, go: Option<Go>) -> Go {
        if self.way_back(ui) { Go::Back } else { go.unwrap_or(Go::Stay) }
    }
}

/// A button that leaves as Escape does. It is only an arrow where `rect` has no room for the word.
pub fn back(ui: &mut Ui, rect: Rect) -> bool {
    if rect.w > 100.0 {
        return ui.back_button(rect);
    }
    Button::new("").icon(Sprite::LEFT).tip("Back").show(ui, rect) || ui.key(KeyCode::Escape)
}
