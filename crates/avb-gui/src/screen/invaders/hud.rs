//! The words around and over the game.

use avb_core::front::invaders::{Action, Figure, InvadersGame, PlayState};
use avb_core::invaders::SpaceInvaders;

use super::field::{Field, View};
use crate::art::Sprite;
use crate::paint::{Rect, RectExt, Style, theme};
use crate::ui::view::*;
use crate::ui::{KeyCode, Ui};

/// For how many seconds a new game shows the controls.
const REMINDER: f32 = 5.0;

pub fn controls(ui: &Ui) -> &'static str {
    match ui.is_finger() {
        true => "One thumb moves, and the other fires.",
        false => "← → move     Space fire     P pause",
    }
}

/// They stand above the game where there is room, and otherwise at the top of its sky.
pub fn scores(
    ui: &mut Ui,
    view: View,
    invaders: &InvadersGame,
    field: &mut Field,
) -> Option<Action> {
    let height = ui.measure(view.rect.w, score_row(view, invaders, &mut Field::default()));
    let room = Rect { y: (view.rect.y - height).max(0.0), h: height, ..view.rect };
    ui.show_in(room, score_row(view, invaders, field))
}

fn score_row<'a>(view: View, invaders: &'a InvadersGame, field: &'a mut Field) -> Node<'a, Action> {
    let named = |name, value| strip([text(name).ink(theme::FADED), value]).gap(Gap::Small).grow();
    let figures = invaders.figures().into_iter().map(|Figure { name, value, is_record }| {
        named(name, heading(value).ink(if is_record { theme::FOOD } else { theme::PAPER }))
    });
    let game = invaders.game();
    let ships = picture(move |ui, mut rect| {
        let ship = game.items().next().expect("the ship comes first").grid();
        let life = ship.shrunk(ship.width() / 2, ship.height() / 2);
        let step = (view.zoom * (life.width() + 2) as f32).min(rect.w / game.lives() as f32);
        (0..game.lives()).for_each(|_| field.sprite(ui, view, &life, rect.cut_left(step).center()));
    });
    let lives = named("Lives", ships.width(Span::Tile).named(game.lives().to_string()));
    let pause = tool(Sprite::PAUSE, "Pause (P)", Action::Pause).unfocusable();
    let all = strip([row(figures).with([lives]).grow(), pause]);
    well([all]).color(theme::fade(theme::INK, 0.0))
}

pub fn news(ui: &mut Ui, view: View, invaders: &InvadersGame) {
    let game = invaders.game();
    let middle = game.width() as f32 / 2.0;
    let banner = Style { color: theme::BEE, ..ui.sizes.style(Type::Banner) };
    if let Some((points, x, y)) = invaders.bonus() {
        let at = view.place((x as f32).clamp(30.0, 2.0 * middle - 30.0), y as f32 + 4.0);
        ui.label(&format!("+{points}"), at, banner);
    }
    if let Some(news) = invaders.announcement() {
        ui.label(&news, view.place(middle, 60.0), banner);
    }
    let left = REMINDER - game.tick() as f32 / SpaceInvaders::UPDATES_PER_SECOND as f32;
    if left > 0.0 {
        let style = Style { color: theme::PAPER, ..ui.sizes.style(Type::Body) };
        let (controls, below) = (controls(ui), { view.rect }.cut_bottom(view.rect.h * 2.0 / 3.0));
        ui.paragraph(controls, below, style.centred().faded(left));
    }
}

pub fn verdict(ui: &mut Ui, invaders: &InvadersGame) -> Option<Action> {
    let is_paused = invaders.play_state() == PlayState::Paused;
    if is_paused && ui.pause_key() {
        return Some(Action::Resume);
    }
    // The player may still be hammering it.
    _ = !is_paused && ui.key(KeyCode::Space);
    let choices = invaders.choices().iter().enumerate().map(|(nth, &action)| {
        let choice = button(action.label(), action).least(Span::Card).autofocus(nth == 0);
        let choice = if nth == 0 { choice.primary() } else { choice };
        match action {
            Action::NewGame | Action::PlayAgain => choice.key(KeyCode::F6),
            Action::Leave => choice.key(KeyCode::Escape),
            _ => choice,
        }
    });
    let (title, lines) = invaders.verdict();
    let notes =
        [aside(controls(ui)).when(is_paused), aside(format!("Seed {}", invaders.game().seed()))];
    let body = column(lines.into_iter().map(heading)).with(notes).gap(Gap::Small).centred();
    Dialog::new(title, body, choices).show(ui)
}
