//! The pause menu. It hides the board, so that a pause buys no time to think.

use avb_core::store::Slot;

use super::Game;
use super::playing::Play;
use crate::art::Sprite;
use crate::paint::{RectExt, Style, theme};
use crate::screen::help::Help;
use crate::screen::replay::Viewer;
use crate::screen::settings::Settings;
use crate::screen::{Go, caption, page};
use crate::ui::{Button, KeyCode, Ui};

/// `None` when the player goes back to the game.
pub fn menu(ui: &mut Ui, play: &Play) -> Option<Go> {
    let session = play.session();
    let mut room = page(ui, "Paused", 520.0, 540.0);
    ui.text(&caption(session), room.cut_top(26.0), Style::plain(18.0, theme::SOIL).centred());
    room.cut_top(8.0);
    let note = room.cut_bottom(56.0);
    let mut row = || room.cut_top(63.0).centred(320.0, 54.0);
    let mut go = Go::Stay;
    let resumed = Button::new("Resume").icon(Sprite::PLAY).primary().show(ui, row());
    if Button::new("Start again").show(ui, row()) {
        go = Go::replace(Game::new(Slot::default(), session.restarted(session.seed())));
    }
    // A replay would show the board that a timed game's pause must hide.
    let watchable = session.can_undo() && session.timer().is_none();
    if Button::new("Replay so far").enabled(watchable).show(ui, row()) {
        go = Go::push(Viewer::new(session));
    }
    if Button::new("How to play").show(ui, row()) {
        go = Go::push(Help::default());
    }
    if Button::new("Settings").show(ui, row()) {
        go = Go::push(Settings);
    }
    if Button::new("Leave").show(ui, row()) {
        go = Go::Back;
    }
    let style = Style::plain(15.0, theme::PENCIL).centred();
    match play.slot().path() {
        _ if play.is_unsaved() => {
            ui.paragraph(
                "This game could not be saved. If you leave, its latest moves may be lost.",
                note,
                Style { color: theme::RUST, ..style },
            );
        }
        Some(path) => {
            ui.paragraph(&format!("Saved after every move, in\n{}", path.display()), note, style)
        }
        None => ui.paragraph("The game is saved after every move.", note, style),
    }
    (!(resumed || ui.key(KeyCode::Escape) || ui.letter('p'))).then_some(go)
}
