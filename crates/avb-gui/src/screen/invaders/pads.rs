//! The controls for two thumbs: left and right under one, and fire under the other.

use avb_core::invaders::{Button as Control, Driver};

use super::field::View;
use crate::art::Sprite;
use crate::paint::theme::{self, fade};
use crate::paint::{Canvas, Form, Rect, RectExt, Stamp, Style};
use crate::ui::Ui;

const CONTROLS: [Control; 3] = [Control::Left, Control::Right, Control::Fire];

#[derive(Default)]
pub struct Pads {
    held: [bool; 3],
}

/// Below the game on an upright phone, and otherwise in the lower corners.
fn places(canvas: &Canvas, view: View) -> [Rect; 3] {
    let bounds = canvas.bounds();
    let (width, height, lift) = match canvas.form() {
        Form::Upright => (bounds.w * 0.27, 120.0, (bounds.h - view.rect.bottom() - 120.0) / 2.0),
        Form::Sideways => ((view.rect.x / 2.0 - 8.0).clamp(56.0, 90.0), 120.0, 24.0),
        Form::Desktop => (90.0, 120.0, 70.0),
    };
    let mut row = Rect::new(6.0, bounds.h - lift - height, bounds.w - 12.0, height);
    let fire_width = if canvas.form() == Form::Upright { 1.25 } else { 1.8 } * width;
    [row.cut_left(width), row.cut_left(width), row.cut_right(fire_width)]
}

impl Pads {
    /// A thumb is not watched as it plays, so it counts for the nearest pad, even from outside it.
    pub fn steer(&mut self, ui: &Ui, view: View, driver: &mut Driver) {
        let (places, mut held) = (places(ui, view), [false; 3]);
        for finger in ui.fingers().filter(|finger| finger.y > places[0].y - 80.0) {
            let away = |&pad: &usize| (places[pad].center().x - finger.x).abs() as u32;
            held[(0..3).min_by_key(away).unwrap_or_default()] = true;
        }
        for ((control, before), now) in CONTROLS.into_iter().zip(self.held).zip(held) {
            match (before, now) {
                (false, true) => driver.press(control),
                (true, false) => driver.release(control),
                _ => {}
            }
        }
        self.held = held;
    }

    pub fn paint(&self, ui: &mut Ui, view: View) {
        let icons = [Some(Sprite::LEFT), Some(Sprite::RIGHT), None];
        for ((place, icon), held) in places(ui, view).into_iter().zip(icons).zip(self.held) {
            let (pad, color) = (place.inset(3.0, 0.0), icon.map_or(theme::BEE, |_| theme::SKY));
            ui.round(pad, 20.0, fade(color, if held { 0.5 } else { 0.14 }));
            ui.border(pad, 20.0, 2.0, fade(color, 0.6));
            match icon {
                Some(icon) => ui.stamp(Stamp::new(icon, pad.center(), 36.0).tinted(color)),
                None => ui.text("Fire", pad, Style::bold(26.0, color).centred()),
            }
        }
    }
}
