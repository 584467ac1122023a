//! One offer, as a card: a battle with its map, swarm and reward, or a reward itself.

use avb_core::campaign::Offer;

use crate::art::{Country, Sprite};
use crate::paint::theme::{self, mix};
use crate::paint::{Color, Rect, RectExt, Stamp, Style, Vec2};
use crate::screen::parts::{Sizes, plan, tiles};
use crate::ui::{Button, Ui};

fn color(offer: &Offer) -> Color {
    match (&offer.board, offer.kind) {
        (Some(_), "Battle") => theme::BEE,
        (Some(_), _) | (_, "Give up") => mix(theme::DANGER, theme::PAPER, 0.3),
        (None, "Upgrade") => theme::SKY,
        _ if offer.gift.is_some() || offer.hatches => theme::rgb([214, 170, 255]),
        _ if offer.species.is_some() => theme::FOOD,
        _ => theme::SAND,
    }
}

/// What it gives.
fn prize(ui: &mut Ui, rect: Rect, offer: &Offer) {
    let side = rect.size().min_element().floor();
    let centre = rect.center() + Vec2::Y * 0.02 * side * (ui.time.idle * 2.0).sin();
    match (&offer.species, offer.gift) {
        (Some(ant), _) => tiles::alive(ui, rect, ant),
        (None, Some(gift)) => ui.sprite(Sprite::of_gift(gift), centre, side),
        _ if offer.hatches => ui.sprite(Sprite::EGG, centre, side),
        _ if offer.board.is_some() => ui.sprite(Sprite::CROWN, centre, side),
        _ => ui.stamp(Stamp::new(Sprite::UNDO, centre, side * 0.7).tinted(theme::SOIL)),
    }
}

/// Says whether it was picked.
pub fn show(ui: &mut Ui, rect: Rect, offer: &Offer, country: Country) -> bool {
    let is_small = rect.h < 260.0;
    let sizes = if is_small { Sizes::SMALL } else { Sizes::of(ui) };
    ui.slab(rect, 18.0, theme::PAPER);
    let mut inside = rect.inset(sizes.gap + 2.0, sizes.gap + 2.0);
    let beside = (rect.w > 1.6 * rect.h).then(|| inside.cut_left(inside.w * 0.46).inset(4.0, 0.0));
    let button = inside.cut_bottom(sizes.button);
    inside.cut_bottom(sizes.gap / 2.0);
    if beside.is_some() || !is_small {
        let style = Style::bold(sizes.aside.size, theme::INK).centred();
        let tag = inside.cut_top(sizes.line - 4.0);
        let tag = tag.centred(style.width(offer.kind) + 24.0, tag.h);
        ui.round(tag, tag.h / 2.0, color(offer));
        ui.text(offer.kind, tag, style);
    }
    ui.text(&offer.title, inside.cut_top(sizes.line + 6.0), sizes.name.centred());

    if let Some(board) = &offer.board {
        let mut reward = inside.cut_bottom((inside.h * 0.36).clamp(72.0, 112.0));
        ui.round(reward, 12.0, theme::SAND);
        reward = reward.inset(6.0, 2.0);
        prize(ui, reward.cut_left(sizes.button + 6.0).inset(3.0, 0.0), offer);
        ui.paragraph(
            &offer.detail,
            reward.inset(2.0, 0.0),
            Style { color: theme::SOIL, ..sizes.aside },
        );
        swarm(ui, inside.cut_bottom(sizes.button + sizes.gap).inset(0.0, sizes.gap / 2.0), offer);
        plan::paint(ui, beside.unwrap_or(inside), board, country);
    } else {
        let numbers =
            sizes.aside.height(&offer.detail, inside.w).clamp(sizes.line, 2.0 * sizes.line);
        ui.paragraph(&offer.detail, inside.cut_bottom(numbers + 2.0), sizes.aside.centred());
        let picture = beside.unwrap_or_else(|| match is_small {
            true => inside.cut_left(inside.w * 0.33),
            false => inside.cut_top(inside.h * 0.58),
        });
        let radius = picture.size().min_element().min(230.0) / 2.0 - 2.0;
        ui.dot(picture.center(), radius, mix(color(offer), theme::PAPER, 0.55));
        prize(ui, picture.centred(radius * 1.5, radius * 1.5), offer);
        ui.paragraph(&offer.line, inside, Style { color: theme::INK, ..sizes.body.centred() });
    }
    let verb = match offer.kind {
        _ if offer.board.is_some() => "Fight",
        "Give up" => "Leave it behind",
        "Go back" => offer.kind,
        _ => "Take it",
    };
    Button::new(verb).colored(color(offer)).show(ui, button)
}

fn swarm(ui: &mut Ui, row: Rect, offer: &Offer) {
    let bees = offer.swarm();
    let row = row.centred(row.w.min((row.h + 4.0) * bees.len() as f32), row.h);
    for (&(bee, count), rect) in bees.iter().zip(tiles::places(row, bees.len(), bees.len(), 4.0)) {
        let tint = if bee.is_boss() { theme::DANGER } else { theme::HIVE };
        tiles::paint(ui, rect, bee, mix(theme::PAPER, tint, 0.4), false);
        tiles::tag_on(ui, rect, bee.side(), None, &format!("×{count}"));
        // Later regions give bees more armor than usual.
        let foot = Rect { y: rect.bottom() - if ui.is_phone() { 13.0 } else { 18.0 }, ..rect };
        tiles::tag_on(ui, foot, bee.side(), Some(Sprite::SHIELD), &bee.stats().armor().to_string());
        ui.tooltip(rect, format!("{}: {}", bee.name(), bee.description()));
    }
}

/// The offer in small, to turn to its card. Says whether it was chosen.
pub fn tab(ui: &mut Ui, rect: Rect, offer: &Offer, is_open: bool) -> bool {
    let focused = ui.focusable(rect);
    let paper = if is_open { theme::PAPER } else { mix(color(offer), theme::EARTH, 0.35) };
    let mut inside = tiles::frame(ui, rect, paper, focused || is_open);
    if rect.w > 80.0 {
        let label = if offer.kind == "Boss" { &offer.title } else { offer.kind };
        ui.text(label, inside.cut_bottom(16.0), Style::bold(13.0, theme::INK).centred());
    }
    prize(ui, inside, offer);
    ui.chosen(rect, focused)
}
