//! A species on a card, as the hand and the almanac both show it.

use avb_core::Species;

use crate::art::{Look, Sprite};
use crate::paint::{Canvas, Color, Rect, RectExt, Style, theme, vec2};

/// The height of the name and the numbers.
const HEAD: f32 = 44.0;
/// The width of the tag in the corner.
const TAG: f32 = 56.0;

/// Its portrait and name, and where there is room its numbers and a line on what it does.
pub fn species(canvas: &mut Canvas, rect: Rect, species: &Species, paper: Color) {
    canvas.slab(rect, 14.0, paper);
    let mut inside = rect.inset(9.0, 3.5);
    // On a wide card the portrait takes the whole height.
    let wide = (rect.w > 360.0).then(|| inside.cut_left(inside.h + 4.0).inset(2.0, 2.0));
    let mut head = inside.cut_top(HEAD);
    let portrait = wide.unwrap_or_else(|| head.cut_left(if rect.w > 200.0 { 54.0 } else { 42.0 }));
    Look::of(species).portrait(
        canvas,
        portrait.center() + vec2(0.0, 1.0),
        portrait.size().min_element().floor(),
    );
    let size = if rect.w > 200.0 { 19.0 } else { 15.0 };
    canvas.text(species.name(), head.cut_top(HEAD / 2.0), Style::bold(size, theme::INK));
    if rect.w > 200.0 {
        head.cut_right(TAG);
        numbers(canvas, head, species);
    }
    // Two lines of the smallest size that the text may shrink to.
    if inside.h > 28.2 {
        canvas.paragraph(species.description(), inside, Style::plain(16.0, theme::SOIL));
    }
}

fn numbers(canvas: &mut Canvas, mut row: Rect, species: &Species) {
    let stats = species.stats();
    let facts = [
        (Sprite::SHIELD, "", stats.armor()),
        (Sprite::SWORD, "", stats.damage()),
        (Sprite::FOOD, "+", species.income()),
        (Sprite::RECHARGE, "", species.recharge()),
    ];
    let facts = facts.into_iter().filter(|&(.., number)| number > 0);
    let width = (row.w / facts.clone().count() as f32).min(62.0);
    for (icon, sign, number) in facts {
        let mut cell = row.cut_left(width);
        canvas.sprite(icon, cell.cut_left(20.0).center() - vec2(1.0, 0.0), 19.0);
        canvas.text(&format!("{sign}{number}"), cell, Style::bold(17.0, theme::SOIL));
    }
}

/// A number that matters more than the others, on the card in `rect`.
pub fn tag(canvas: &mut Canvas, rect: Rect, icon: Sprite, number: u32, color: Color) {
    let mut tag = Rect::new(rect.right() - TAG - 7.0, rect.y + 25.0, TAG, 23.0);
    canvas.round(tag, 11.5, color);
    canvas.sprite(icon, tag.cut_left(22.0).center() + vec2(2.0, 0.0), 18.0);
    tag.cut_right(4.0);
    let size = if number < 1000 { 19.0 } else { 14.0 };
    canvas.text(&number.to_string(), tag, Style::bold(size, theme::PAPER).centred());
}
