//! A species on a card, as the hand and the almanac both show it.

use avb_core::{Side, Species};

use crate::art::{Look, Sprite};
use crate::paint::{Canvas, Color, Rect, RectExt, Style, theme, vec2};

/// The height of the portrait, the name and the numbers.
const HEAD: f32 = 58.0;

/// Its portrait, name and numbers, and where there is room a line on what it does.
pub fn species(canvas: &mut Canvas, rect: Rect, species: &Species, paper: Color) {
    canvas.slab(rect, 14.0, paper);
    let mut inside = rect.inset(10.0, 5.0);
    // On a wide card the portrait takes the whole height.
    let mut head = if rect.w > 360.0 {
        let portrait = inside.cut_left(inside.h + 4.0);
        Look::of(species).portrait(canvas, portrait.center() - vec2(4.0, 0.0), portrait.h - 4.0);
        inside.cut_top(HEAD - 4.0)
    } else {
        let mut head = inside.cut_top(HEAD.min(inside.h));
        let portrait = head.cut_left(68.0);
        Look::of(species).portrait(canvas, portrait.center() + vec2(-1.0, 1.0), portrait.h);
        head
    };
    canvas.text(species.name(), head.cut_top(head.h / 2.0), Style::bold(20.0, theme::INK));
    head.cut_right(if species.side() == Side::Ant { 64.0 } else { 0.0 });
    let stats = species.stats();
    let power = if stats.damage() == 0 && species.income() > 0 {
        (Sprite::FOOD, format!("+{}", species.income()))
    } else {
        (Sprite::SWORD, stats.damage().to_string())
    };
    let facts = [(Sprite::SHIELD, stats.armor().to_string()), power];
    for ((icon, number), mut cell) in facts.into_iter().zip(head.cut_left(104.0).columns::<2>(0.0))
    {
        canvas.sprite(icon, cell.cut_left(22.0).center() - vec2(1.0, 0.0), 20.0);
        canvas.text(
            &number,
            cell,
            Style::bold(if number.len() < 4 { 18.0 } else { 14.0 }, theme::SOIL),
        );
    }
    if inside.h > 20.0 {
        canvas.paragraph(species.description(), inside, Style::plain(16.0, theme::SOIL));
    }
}

/// An ant's cost, on the card in `rect`. It is red if the player is `short` of food.
pub fn price(canvas: &mut Canvas, rect: Rect, ant: &Species, short: bool) {
    let mut tag = Rect::new(rect.right() - 70.0, rect.y + 33.0, 62.0, 27.0);
    canvas.round(tag, 13.0, if short { theme::RUST } else { theme::INK });
    canvas.sprite(Sprite::FOOD, tag.cut_left(26.0).center() + vec2(3.0, 0.0), 21.0);
    tag.cut_right(5.0);
    let cost = ant.stats().cost().to_string();
    canvas.text(
        &cost,
        tag,
        Style::bold(if cost.len() < 4 { 20.0 } else { 15.0 }, theme::PAPER).centred(),
    );
}
