//! A saved game that is too long to load within a frame.

use avb_core::Loading;
use avb_core::front::{Profile, Viewer, title};
use avb_core::store::{SavedGame, Slot};

use super::{Go, Purpose, Route, Screen};
use crate::art::Scenery;
use crate::paint::{RectExt, Style, theme};
use crate::slice;
use crate::ui::{Button, KeyCode, Ui};

pub struct LoadingScreen {
    caption: String,
    purpose: Purpose,
    /// `None` once it has been handed on.
    game: Option<(Slot, Loading)>,
}

impl LoadingScreen {
    /// `None` if the save cannot be opened, which the player is told.
    pub fn new(saved: &SavedGame, purpose: Purpose, profile: &mut Profile) -> Option<Self> {
        let game = profile.begin_loading(saved)?;
        let caption =
            format!("{}, turn {}", title(saved.summary().level()), saved.summary().turn());
        Some(Self { caption, purpose, game: Some(game) })
    }

    /// Loads for a while, and says where to go if that was enough.
    pub fn work(&mut self, profile: &mut Profile) -> Go {
        let done = self.game.take_if(|(_, loading)| !slice::work(|| !loading.advance()));
        let Some((slot, loading)) = done else { return Go::Stay };
        let session = loading.finish();
        Go::Replace(match self.purpose {
            Purpose::Play => Route::play(profile.resume(slot, session)),
            _ if !Viewer::allows(&session) => {
                profile.notify(Viewer::HIDDEN);
                return Go::Back;
            }
            Purpose::Replay => Route::Replay(Box::new(session)),
            Purpose::Review => Route::Review(Box::new(session)),
        })
    }
}

impl Screen for LoadingScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        ui.scenery(Scenery::Meadow);
        let rect = ui.bounds().centred((ui.bounds().w - 8.0).min(520.0), 250.0);
        let mut room = ui.panel(rect, "Loading");
        ui.text(&self.caption, room.cut_top(44.0), Style::plain(21.0, theme::INK).centred());
        let progress = self.game.as_ref().map_or(1.0, |(_, loading)| loading.progress());
        ui.meter(room.cut_top(50.0).inset(0.0, 17.0), progress, theme::HIVE);
        let stop = room.cut_bottom(54.0).centred(200.0, 54.0);
        if Button::new("Stop").show(ui, stop) || ui.key(KeyCode::Escape) {
            return Go::Back;
        }
        ui.animate();
        if ui.time.step > 0.0 { self.work(profile) } else { Go::Stay }
    }
}
