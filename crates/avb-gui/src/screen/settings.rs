//! Sound, motion and the size of the window.

use avb_core::front::Profile;

use super::parts::{Sheet, Sizes, tiles};
use super::{Go, Screen};
use crate::art::Scenery;
use crate::paint::{Form, RectExt, vec2};
use crate::ui::Ui;

const SPEEDS: [u32; 7] = [25, 50, 75, 100, 150, 200, 400];
const ROWS: usize = 6;
const CREDIT: &str = match crate::IN_BROWSER {
    true => {
        "Set in Fredoka and DejaVu Sans. Their licences are in font-licenses.txt, beside this page."
    }
    false => "Set in Fredoka and DejaVu Sans. For their licences, run avb-gui --licenses.",
};

pub struct Settings;

impl Screen for Settings {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        ui.scenery(Scenery::Meadow);
        let mut sheet = Sheet::open(ui, "Settings", vec2(680.0, 490.0));
        let aside = Sizes::of(ui).aside;
        ui.paragraph(CREDIT, sheet.room.cut_bottom(40.0), aside.centred());
        let across = if ui.form() == Form::Sideways { 2 } else { 1 };
        let form = sheet.room.cut_top(sheet.room.h.min(68.0 * (ROWS / across) as f32));
        let rows: Vec<_> = tiles::places(form, ROWS, across, 4.0).collect();
        let mut now = profile.settings.clone();

        if ui.toggle(rows[0], "Sound", &mut !now.muted) {
            profile.set(|settings| settings.muted = !now.muted);
        }
        if ui.slider(rows[1], "Music", &mut now.music) {
            profile.set(|settings| settings.music = now.music);
        }
        if ui.slider(rows[2], "Effects", &mut now.volume) {
            profile.set(|settings| settings.volume = now.volume);
        }
        let mut speed = SPEEDS.partition_point(|&speed| speed < now.animation_speed);
        let times = format!("{}×", now.animation_speed as f32 / 100.0);
        if ui.stepper(rows[3], "Animation speed", &times, &mut speed, SPEEDS.len()) {
            profile.set(|settings| settings.animation_speed = SPEEDS[speed]);
        }
        if ui.toggle(rows[4], "Reduced motion", &mut now.reduced_motion) {
            profile.set(|settings| settings.reduced_motion = now.reduced_motion);
        }
        if ui.toggle(rows[5], "Full screen", &mut now.full_screen) {
            profile.set(|settings| settings.full_screen = now.full_screen);
        }
        sheet.close(ui, None)
    }
}
