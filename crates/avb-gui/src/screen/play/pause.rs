//! The pause menu. It hides the board, so that a pause buys no time to think.

use avb_core::front::{Game, Viewer};

use crate::art::Sprite;
use crate::paint::{RectExt, Style, theme};
use crate::screen::parts::{caption, page};
use crate::screen::{Go, Route};
use crate::ui::{Button, Ui};

/// `None` when the player goes back to the game.
pub fn menu(ui: &mut Ui, game: &Game) -> Option<Go> {
    let session = game.session();
    let mut room = page(ui, "Paused", 520.0, 540.0);
    ui.text(&caption(session), room.cut_top(26.0), Style::plain(18.0, theme::SOIL).centred());
    room.cut_top(8.0);
    let note = room.cut_bottom(56.0);
    let mut row = || room.cut_top(63.0).centred(320.0, 54.0);
    let mut go = Go::Stay;
    let resumed = Button::new("Resume").icon(Sprite::PLAY).primary().show(ui, row());
    if Button::new("Start again").show(ui, row()) {
        go = Go::Replace(Route::play(game.restarted()));
    }
    let watchable = session.can_undo() && Viewer::allows(session);
    if Button::new("Replay so far").enabled(watchable).show(ui, row()) {
        go = Go::Push(Route::replay(session));
    }
    if Button::new("How to play").show(ui, row()) {
        go = Go::Push(Route::Help);
    }
    if Button::new("Settings").show(ui, row()) {
        go = Go::Push(Route::Settings);
    }
    if Button::new("Leave").show(ui, row()) {
        go = Go::Back;
    }
    let style = Style::plain(15.0, theme::PENCIL).centred();
    match game.slot().path() {
        _ if game.is_unsaved() => {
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
    (!(resumed || ui.pause_key())).then_some(go)
}
