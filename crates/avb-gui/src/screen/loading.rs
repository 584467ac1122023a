//! A saved game that is too long to load within a frame.

use avb_core::front::{Loader, Profile};

use super::{Go, Screen};
use crate::art::Scenery;
use crate::paint::theme;
use crate::slice;
use crate::ui::view::*;
use crate::ui::{KeyCode, Ui};

impl Screen for Loader {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        ui.scenery(Scenery::Meadow);
        let body = column([text(self.caption()).centred(), meter(self.progress(), theme::HIVE)]);
        let stop = button("Stop", Go::Back).key(KeyCode::Escape).width(Span::Card);
        let mut go = Dialog::new("Loading", body, [stop]).show(ui).unwrap_or(Go::Stay);
        ui.animate();
        if ui.time.step > 0.0 && matches!(go, Go::Stay) {
            slice::work(|| {
                go = self.advance(profile);
                matches!(go, Go::Stay)
            });
        }
        go
    }
}
