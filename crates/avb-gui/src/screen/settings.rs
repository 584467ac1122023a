//! Sound, motion and the size of the window.

use avb_core::front::Profile;

use super::parts::page;
use super::{Go, Screen};
use crate::paint::{RectExt, Style, theme};
use crate::ui::Ui;

const SPEEDS: [u32; 7] = [25, 50, 75, 100, 150, 200, 400];

pub struct Settings;

impl Screen for Settings {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let mut room = page(ui, "Settings", 600.0, 490.0);
        let credit = "Set in Fredoka and DejaVu Sans. For their licences, run avb-gui --licenses.";
        ui.text(
            credit,
            room.cut_bottom(40.0).cut_bottom(20.0),
            Style::plain(15.0, theme::PENCIL).centred(),
        );
        let mut row = || room.cut_top(60.0).inset(0.0, 2.0);
        let mut now = profile.settings.clone();

        if ui.toggle(row(), "Sound", &mut !now.muted) {
            profile.set(|settings| settings.muted = !now.muted);
        }
        if ui.slider(row(), "Volume", &mut now.volume) {
            profile.set(|settings| settings.volume = now.volume);
        }
        let mut speed = SPEEDS.partition_point(|&speed| speed < now.animation_speed);
        let times = format!("{}×", now.animation_speed as f32 / 100.0);
        if ui.stepper(row(), "Animation speed", &times, &mut speed, SPEEDS.len()) {
            profile.set(|settings| settings.animation_speed = SPEEDS[speed]);
        }
        if ui.toggle(row(), "Reduced motion", &mut now.reduced_motion) {
            profile.set(|settings| settings.reduced_motion = now.reduced_motion);
        }
        if ui.toggle(row(), "Full screen", &mut now.full_screen) {
            profile.set(|settings| settings.full_screen = now.full_screen);
        }
        if ui.back_button(room.cut_bottom(54.0).centred(200.0, 54.0)) { Go::Back } else { Go::Stay }
    }
}
