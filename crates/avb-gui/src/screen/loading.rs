//! A saved game that is too long to load within a frame.

use avb_core::front::{Opening, Profile};

use super::{Go, Screen};
use crate::art::Scenery;
use crate::paint::{RectExt, Style, theme};
use crate::slice;
use crate::ui::{Button, KeyCode, Ui};

pub struct LoadingScreen(pub Opening);

impl Screen for LoadingScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        ui.scenery(Scenery::Meadow);
        let rect = ui.bounds().centred((ui.bounds().w - 8.0).min(520.0), 250.0);
        let mut room = ui.panel(rect, "Loading");
        ui.text(self.0.caption(), room.cut_top(44.0), Style::plain(21.0, theme::INK).centred());
        let progress = self.0.progress();
        ui.meter(room.cut_top(50.0).inset(0.0, 17.0), progress, theme::HIVE);
        let stop = room.cut_bottom(54.0).centred(200.0, 54.0);
        if Button::new("Stop").show(ui, stop) || ui.key(KeyCode::Escape) {
            return Go::Back;
        }
        ui.animate();
        let mut go = Go::Stay;
        if ui.time.step > 0.0 {
            slice::work(|| {
                go = self.0.advance(profile);
                matches!(go, Go::Stay)
            });
        }
        go
    }
}
