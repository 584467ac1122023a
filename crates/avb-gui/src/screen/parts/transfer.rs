//! The buttons that take a game to a friend, or to another device.

use avb_core::front::{Profile, SavedEntry};

use crate::IN_BROWSER;
use crate::art::Sprite;
use crate::paint::{Rect, RectExt};
use crate::ui::{Button, Errand, Ui};

/// An icon alone.
pub fn download(ui: &mut Ui, rect: Rect, saved: &SavedEntry, profile: &mut Profile) {
    let tip = if IN_BROWSER { "Download this game" } else { "Save this game as a file" };
    if Button::new("").icon(Sprite::DOWNLOAD).tip(tip).show(ui, rect)
        && let Some(file) = saved.file(profile)
    {
        ui.ask(Errand::Save(file));
    }
}

/// Two buttons: one to open any file, and one to put all progress in a file.
pub fn row(ui: &mut Ui, rect: Rect, profile: &mut Profile) {
    let [open, all] = rect.columns(8.0);
    if Button::new("Open a file").tip("A saved game, a level, or all progress").show(ui, open) {
        ui.ask(Errand::Open);
    }
    let label = if IN_BROWSER { "Download all" } else { "Export all" };
    if Button::new(label).tip("Every game, record and setting, in one file").show(ui, all) {
        ui.ask(Errand::Save(profile.export()));
    }
}
