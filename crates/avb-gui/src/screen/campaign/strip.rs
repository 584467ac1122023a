//! What the map says of the level that is pointed at.

use avb_core::text::counted;

use super::stop::Stop;
use crate::art::Sprite;
use crate::paint::{Form, Rect, RectExt, Style, theme};
use crate::screen::parts::Sizes;
use crate::screen::parts::level::line_up;
use crate::ui::{Button, Ui};

/// Says whether the level is to be played.
pub fn show(ui: &mut Ui, rect: Rect, stop: &Stop) -> bool {
    let (sizes, level) = (Sizes::of(ui), &stop.level);
    ui.slab(rect, 18.0, theme::PAPER);
    let mut inside = rect.inset(sizes.gap + 8.0, sizes.gap);
    let (button, mut facts) = match ui.form() {
        Form::Upright => {
            let mut row = inside.cut_bottom(sizes.button + 4.0).inset(0.0, 2.0);
            (row.cut_right(110.0), row)
        }
        _ => {
            let button = inside.cut_right(120.0).centred(120.0, sizes.button);
            (button, inside.cut_right(inside.w * if ui.is_phone() { 0.3 } else { 0.42 }))
        }
    };
    facts.cut_right(sizes.gap);
    let name = format!("{}. {}", stop.index + 1, level.name());
    ui.text(&name, inside.cut_top(sizes.line + 2.0), sizes.name);
    inside.cut_right(sizes.gap);
    ui.passage(level.description(), &mut inside, Style { color: theme::INK, ..sizes.body });
    if !ui.is_phone() {
        line_up(ui, facts.cut_top(54.0), level);
    }
    ui.paragraph(&standing(stop), facts, sizes.aside.centred());
    let play = Button::new(if stop.begun.is_some() { "Go on" } else { "Play" }).primary();
    let icon = if stop.is_open { Sprite::PLAY } else { Sprite::LOCK };
    play.icon(icon).enabled(stop.is_open).shortcut("Enter").show(ui, button)
}

fn standing(stop: &Stop) -> String {
    match (stop.begun, stop.record, &stop.reward) {
        (Some(turn), ..) => format!("You will go on from turn {turn}."),
        (_, Some(best), _) => format!(
            "Best: {} of {} queens, in {}.",
            best.queens(),
            stop.level.queens(),
            counted(best.turns().into(), "turn")
        ),
        _ if stop.is_cleared => "Won with help. Win alone to earn stars.".into(),
        _ if !stop.is_open => format!("Win level {} to open it.", stop.index),
        (.., Some(ant)) => format!("Win it for a new card: {}.", ant.name()),
        _ => "Save every queen for three stars.".into(),
    }
}
