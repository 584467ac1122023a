//! The pause menu, beside the board. A timed game hides its insects, so that a pause buys no time.

use avb_core::front::{Action, Game, Pilot, Profile, Viewer};

use crate::art::Sprite;
use crate::board::{GAP, Layout};
use crate::paint::{Rect, RectExt, Style, theme};
use crate::screen::parts::{caption, transfer};
use crate::screen::{Go, Route};
use crate::ui::{Button, Ui};

pub enum Choice {
    Go(Go),
    Act(Action),
}

pub fn menu(ui: &mut Ui, layout: &Layout, game: &Game, profile: &mut Profile) -> Choice {
    let (session, is_phone) = (game.session(), ui.is_phone());
    if game.countdown().is_some() {
        let board = layout.fit.whole().inset(-5.0, -5.0);
        ui.round(board, 14.0, theme::fade(theme::INK, 0.7));
        let text = "The clock has stopped, and the insects are hidden until it runs again.";
        ui.paragraph(text, board.inset(24.0, 0.0), Style::bold(22.0, theme::PAPER).centred());
    }
    ui.slab(layout.parts.side, 18.0, theme::PAPER);
    let mut room = layout.parts.side.inset(12.0, if is_phone { 6.0 } else { 16.0 });
    let (large, small) = if is_phone { (26.0, 14.0) } else { (38.0, 17.0) };
    ui.text("Paused", room.cut_top(large * 1.3), Style::bold(large, theme::INK).centred());
    let style = Style::plain(small, theme::PENCIL).centred();
    ui.paragraph(&caption(session), room.cut_top(if is_phone { 20.0 } else { 50.0 }), style);
    let saving = game.saving(profile);
    let (note, color) =
        (saving.sentence(), if saving.is_a_warning() { theme::RUST } else { theme::PENCIL });
    ui.paragraph(
        note,
        room.cut_bottom(if is_phone { 28.0 } else { 70.0 }),
        Style { color, ..style },
    );

    // On a phone the two ways out are under the thumb.
    let mut cells: Vec<_> = match is_phone {
        true => room
            .tiles(6, 2.2)
            .map(|it| it.inset(GAP / 2.0, ((it.h - 54.0) / 2.0).max(GAP / 2.0)))
            .collect(),
        false => (0..7).map(|_| room.cut_top(57.0).inset(4.0, 4.0)).collect(),
    };
    let (resume, leave) = match is_phone {
        true => thumb_rows(layout.parts.bar),
        false => (cells.remove(0), cells[5]),
    };
    let mut choice = Choice::Go(Go::Stay);
    if Button::new("Resume").icon(Sprite::PLAY).primary().show(ui, resume) || ui.pause_key() {
        choice = Choice::Act(Action::Resume);
    }
    if Button::new("Start again").enabled(game.expedition().is_none()).show(ui, cells[0]) {
        choice = Choice::Go(Go::Replace(Route::play(game.start_again(profile))));
    }
    let watchable = session.can_undo() && Viewer::allows(session);
    if Button::new("Replay so far").enabled(watchable).show(ui, cells[1]) {
        choice = Choice::Go(Go::Push(Route::replay(session)));
    }
    if Button::new("How to play").show(ui, cells[2]) {
        choice = Choice::Go(Go::Push(Route::help(session.level())));
    }
    if Button::new("Settings").show(ui, cells[3]) {
        choice = Choice::Go(Go::Push(Route::Settings));
    }
    if is_phone && Button::new("Bot plays").show(ui, cells[4]) {
        choice = Choice::Act(Action::LetBotPlay(Pilot::STRONGEST));
    }
    if game.expedition().is_none() {
        transfer::share(ui, cells[4 + usize::from(is_phone)], session, profile);
    }
    if Button::new("Leave").show(ui, leave) { Choice::Go(Go::Back) } else { choice }
}

fn thumb_rows(mut bar: Rect) -> (Rect, Rect) {
    let second = bar.cut_bottom(bar.h / 2.0 - GAP / 2.0);
    bar.cut_bottom(GAP);
    (bar, second)
}
