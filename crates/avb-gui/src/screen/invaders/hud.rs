//! The words around and over the game.

use avb_core::front::invaders::{InvadersGame, NIGHT, Phase};
use avb_core::invaders::{Grid, Mode, SpaceInvaders};
use avb_core::text::with_commas;

use super::field::{Field, View};
use crate::art::Sprite;
use crate::paint::theme::{self, fade, rgb};
use crate::paint::{Canvas, Form, Rect, RectExt, Style, vec2};
use crate::screen::parts::tiles;
use crate::ui::{Button, KeyCode, TARGET, Ui};

/// For how many seconds a new game shows the controls.
const REMINDER: f32 = 5.0;
/// The scores need so much room to stand beside the game.
const LEAST_MARGIN: f32 = 130.0;

/// What the player picks when the game is paused or over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Again,
    Modes,
    Leave,
}

pub fn controls(ui: &Ui) -> &'static str {
    match ui.is_finger() {
        true => "One thumb moves, and the other fires.",
        false => "← → move     Space fire     P pause",
    }
}

/// The room for the score, the best, the stage, the lives and the pause button. It is at the top of
/// the sky, above where the flyer crosses, unless a phone has room beside the game.
fn places(canvas: &Canvas, view: View) -> [Rect; 5] {
    let mut bounds = canvas.bounds().inset(12.0, 8.0);
    match canvas.form() {
        Form::Upright => {
            let mut rows = Rect { y: view.rect.y - 72.0, h: 64.0, ..bounds };
            let ([score, best], [stage, lives]) =
                (rows.cut_top(32.0).columns(8.0), rows.columns(8.0));
            [score, best, stage, lives, bounds.cut_top(TARGET).cut_right(TARGET)]
        }
        Form::Sideways if view.rect.x >= LEAST_MARGIN => {
            let mut left = Rect { w: view.rect.x - 16.0, ..bounds };
            let pause = bounds.cut_top(TARGET).cut_right(TARGET);
            let mut row = || left.cut_top(30.0);
            [row(), row(), row(), row(), pause]
        }
        Form::Sideways | Form::Desktop => {
            let mut row = Rect { h: 44.0, ..view.rect }.inset(16.0, 0.0);
            let pause = row.cut_right(TARGET);
            let [score, best, stage, lives] = row.columns(0.0);
            [score, best, stage, lives, pause]
        }
    }
}

pub fn scores(ui: &mut Ui, view: View, invaders: &InvadersGame, field: &mut Field, life: &Grid) {
    let game = invaders.game();
    let [score, best, stage, mut lives, _] = places(ui, view);
    let size = if ui.is_phone() { 0.8 } else { 1.0 };
    let mut figure = |mut rect: Rect, name: &str, value: Option<u32>, color| {
        let style = Style::plain(20.0 * size, theme::FADED);
        ui.text(name, rect.cut_left(style.width(name) + 10.0), style);
        if let Some(value) = value {
            ui.text(&with_commas(value.into()), rect, Style::bold(24.0 * size, color));
        }
    };
    figure(score, "Score", Some(game.score()), theme::PAPER);
    figure(
        best,
        "Best",
        invaders.best(),
        if invaders.is_record() { theme::FOOD } else { theme::PAPER },
    );
    match game.mode() {
        Mode::Arcade => figure(stage, "Fleet", Some(game.fleet_number()), theme::PAPER),
        _ => figure(stage, "Classic", None, theme::PAPER),
    }
    figure(lives.cut_left(60.0 * size), "Lives", None, theme::PAPER);
    for _ in 0..game.lives() {
        field.sprite(ui, view, life, lives.cut_left(view.zoom * 21.0 + 1.0).center());
    }
}

/// The picture of one life: the ship at half its size.
pub fn life(game: &SpaceInvaders) -> Grid {
    let ship = game.items().next().expect("the ship comes first").grid();
    ship.shrunk(ship.width() / 2, ship.height() / 2)
}

pub fn pause_button(ui: &mut Ui, view: View) -> bool {
    Button::tool(Sprite::PAUSE, "Pause (P)").show(ui, places(ui, view)[4])
}

pub fn news(ui: &mut Ui, view: View, invaders: &InvadersGame) {
    let game = invaders.game();
    let middle = game.width() as f32 / 2.0;
    if let Some((points, x, y)) = invaders.bonus() {
        let at = view.place((x as f32).clamp(30.0, 2.0 * middle - 30.0), y as f32 + 4.0);
        ui.label(&format!("+{points}"), at, Style::banner(28.0, theme::BEE));
    }
    if let Some(news) = invaders.announcement() {
        ui.label(&news, view.place(middle, 52.0), Style::banner(40.0, theme::BEE));
    }
    let left = REMINDER - game.tick() as f32 / SpaceInvaders::UPDATES_PER_SECOND as f32;
    if left > 0.0 {
        let style = Style::plain(if ui.is_phone() { 17.0 } else { 24.0 }, theme::PAPER)
            .centred()
            .faded(left);
        let controls = controls(ui);
        ui.label(controls, view.place(middle, 320.0), style);
    }
}

/// Dims the game, and lays a sheet of paper over it. Returns the room inside.
pub fn sheet(ui: &mut Ui, title: &str, width: f32, height: f32) -> Rect {
    let bounds = ui.bounds();
    ui.fill(bounds, fade(rgb(NIGHT), 0.55));
    let (width, height) = (width.min(bounds.w - 16.0), height.min(bounds.h - 32.0));
    ui.panel(bounds.centred(width, height).offset(vec2(0.0, 8.0)), title)
}

pub fn verdict(ui: &mut Ui, invaders: &InvadersGame) -> Option<Choice> {
    let paused = invaders.phase() == Phase::Paused;
    let choices: &[_] = if paused {
        &[("Resume", Choice::Resume), ("New game", Choice::Again)]
    } else {
        // The player may still be hammering it.
        ui.key(KeyCode::Space);
        &[("Play again", Choice::Again)]
    };
    let choices =
        [choices, &[("Change mode", Choice::Modes), ("Back to title", Choice::Leave)]].concat();
    let (title, mut lines) = invaders.verdict();
    lines.extend(paused.then(|| controls(ui).to_owned()));

    let across = if ui.form() == Form::Sideways { 2 } else { 1 };
    let rows = choices.len().div_ceil(across) as f32;
    let (size, margin) = if ui.is_phone() { (19.0, 152.0) } else { (23.0, 180.0) };
    let mut room = sheet(ui, title, 480.0, margin + 62.0 * rows);
    for line in lines {
        ui.text(&line, room.cut_top(size + 13.0), Style::plain(size, theme::INK).centred());
    }
    room.cut_top(12.0);
    let (mut chosen, grid) = (None, room.cut_top(62.0 * rows));
    let cells = tiles::places(grid, choices.len(), across, 0.0);
    for (index, ((label, choice), cell)) in choices.into_iter().zip(cells).enumerate() {
        let button = if index == 0 { Button::new(label).primary() } else { Button::new(label) };

        if button.show(ui, cell.centred((cell.w - 12.0).min(280.0), 50.0)) {
            chosen = Some(choice);
        }
    }
    let seed = format!("Seed {}", invaders.game().seed());
    ui.text(&seed, room.cut_top(32.0), Style::plain(16.0, theme::PENCIL).centred());

    let by_key = if paused {
        ui.pause_key().then_some(Choice::Resume)
    } else {
        ui.key(KeyCode::Escape).then_some(Choice::Leave)
    };
    chosen.or(by_key).or(ui.key(KeyCode::F6).then_some(Choice::Again))
}
