//! One card of the hand, at whatever size there is room for.

use avb_core::text::counted;
use avb_core::{Board, Species};

use crate::art::{Look, Sprite};
use crate::paint::theme::{self, fade};
use crate::paint::{Canvas, Color, Rect, RectExt, Style, vec2};
use crate::screen::parts::cards;
use crate::ui::Ui;

/// A narrower card is a packet: a portrait and a price.
const FULL: f32 = 200.0;

pub fn paint(ui: &mut Ui, rect: Rect, ant: &Species, picked: bool, board: &Board, food: u32) {
    let radius = if rect.w < FULL { 10.0 } else { 14.0 };
    if picked {
        ui.border(rect.inset(-4.0, -4.0), radius + 4.0, 6.0, theme::BEE);
    }
    let light = if picked { theme::BEE } else { theme::WHITE };
    let paper = theme::mix(theme::PAPER, light, if picked || ui.hovers(rect) { 0.35 } else { 0.0 });
    let (cost, wait) = (ant.stats().cost(), board.recharge_left(ant.id()));
    let tag = (rect.w < FULL).then(|| packet(ui, rect, ant, paper));
    if tag.is_none() {
        cards::species(ui, rect, ant, paper);
    }
    if cost > food || wait > 0 {
        ui.round(rect, radius, fade(theme::SOIL, 0.42));
    }
    let (icon, number, color) = match wait {
        0 => (Sprite::FOOD, cost, if cost > food { theme::RUST } else { theme::INK }),
        _ => (Sprite::RECHARGE, wait, theme::RUST),
    };
    match tag {
        Some(tag) => small_tag(ui, tag, icon, number, color),
        None => cards::tag(ui, rect, icon, number, color),
    }
    if rect.w < FULL || rect.h < 80.0 || ant.recharge() > 0 {
        let (armor, damage) = (ant.stats().armor(), ant.stats().damage());
        let (name, about) = (ant.name(), ant.description());
        ui.tooltip(
            rect,
            format!("{name}: armor {armor}, damage {damage}. {about} {}", terms(ant, board)),
        );
    }
}

/// What it costs, and when it can be bought.
pub fn terms(ant: &Species, board: &Board) -> String {
    let turns = |turns: u32| counted(turns.into(), "turn");
    match (ant.stats().cost(), ant.recharge(), board.recharge_left(ant.id())) {
        (cost, 0, _) => format!("Costs {cost} food."),
        (cost, 1, 0) => format!("Costs {cost} food, and you can buy one a turn."),
        (cost, rest, 0) => {
            format!("Costs {cost} food, and then the card rests for {}.", turns(rest))
        }
        (.., wait) => format!("The card is ready in {}.", turns(wait)),
    }
}

/// Returns where its price goes.
fn packet(canvas: &mut Canvas, rect: Rect, ant: &Species, paper: Color) -> Rect {
    canvas.round(rect.inset(1.0, 1.0), 10.0, paper);
    canvas.border(rect, 10.0, 2.0, theme::INK);
    let mut inside = rect.inset(4.0, 3.0);
    if rect.w > 110.0 {
        canvas.text(ant.name(), inside.cut_top(17.0), Style::bold(15.0, theme::INK).centred());
    }
    let tag = match inside.w > 1.5 * inside.h {
        true => {
            inside.cut_right((inside.w * 0.47).min(48.0)).centred((rect.w * 0.43).min(48.0), 20.0)
        }
        false => {
            let tag = Rect { y: inside.bottom() - 17.0, ..inside.centred(38.0, 17.0) };
            inside.cut_bottom((inside.h - inside.w).clamp(6.0, 17.0));
            tag
        }
    };
    Look::of(ant).portrait(canvas, inside.center(), inside.size().min_element().floor() + 2.0);
    tag
}

fn small_tag(canvas: &mut Canvas, mut tag: Rect, icon: Sprite, number: u32, color: Color) {
    canvas.round(tag, tag.h / 2.0, color);
    if number < 100 {
        canvas.sprite(icon, tag.cut_left(tag.h - 2.0).center() + vec2(2.0, 0.0), tag.h - 4.0);
    }
    let size = if number < 1000 { tag.h - 2.0 } else { 13.0 };
    canvas.text(
        &number.to_string(),
        tag.inset(1.0, 0.0),
        Style::bold(size, theme::PAPER).centred(),
    );
}
