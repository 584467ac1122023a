//! One offer as a card: a battle with its map, its swarm and its reward, or a reward's picture.

use avb_core::campaign::{Offer, OfferKind};
use avb_core::front::pages::camp::Ware;
use avb_core::front::palette::{DANGER, FOOD, HIVE, PAPER, SKY};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Canvas, Cut, centered, flow, wrap};
use crate::screen::preview;

/// The room that a figure takes in each of its sizes, the largest first.
const FIGURES: [(u16, u16); 3] = [(19, 7), (13, 5), (9, 3)];
/// In a narrower card, a battle's words need all the room.
const MAP_FROM: u16 = 56;

/// Draws an empty card with a label on its edge, and returns the room under its title.
pub fn draw_frame(
    canvas: &mut Canvas,
    card: Rect,
    (label, style): (&str, Style),
    title: &str,
    is_chosen: bool,
) -> Rect {
    canvas.dialog(card, card.width, card.height, if is_chosen { HIVE } else { theme::STAGE });
    let mut area = card.inner(Margin::new(if card.width > 30 { 2 } else { 1 }, 1));
    canvas.line(
        Rect { y: card.y, ..area },
        Span::styled(format!(" {label} "), style).into_centered_line(),
    );
    let style = if is_chosen { chip(HIVE).bold() } else { theme::TITLE };
    canvas.line(area.cut_top(1), Line::styled(format!(" {title} "), style).centered());
    area
}

/// Draws `figures` as large as they fit at the top of `room`, and returns their height.
pub fn draw_figures(canvas: &mut Canvas, mut room: Rect, figures: &[Figure]) -> u16 {
    let fits = |&(width, height): &(u16, u16)| {
        height <= room.height && (height == 3 || width * figures.len() as u16 <= room.width)
    };
    let Some((width, height)) = FIGURES.into_iter().find(fits) else { return 0 };
    let (shown, stage) = (figures.len().min((room.width / width).into()), room.cut_top(height));
    canvas.fill(stage, theme::STAGE);
    let mut row = centered(stage, width * shown as u16, height);
    figures[..shown].iter().for_each(|&figure| canvas.figure(row.cut_left(width), figure));
    height
}

pub fn draw_card(canvas: &mut Canvas, card: Rect, ware: Ware, is_chosen: bool) {
    let offer = ware.offer;
    let style = if ware.pick().is_some() { theme::SOFT } else { ink(DANGER) };
    let mut area = draw_frame(canvas, card, (&terms(ware), style), &offer.title, is_chosen);
    let mut lines = wrap(&offer.line, area.width, theme::TEXT);
    let gap = u16::from(area.height > 10);
    lines.extend((gap > 0).then(Line::default));
    lines.extend(wrap(&offer.detail, area.width, theme::SOFT));
    let picture = { area }.cut_top(area.height.saturating_sub(lines.len() as u16 + gap));
    area.cut_top(draw_figures(canvas, picture, &[figure(offer)]) + gap);
    canvas.prose(area, lines);
}

/// Its kind, or what it costs or pays.
pub fn terms(ware: Ware) -> String {
    match ware.offer.price + ware.offer.nectar {
        1.. if ware.offer.board.is_none() && ware.offer.kind() != OfferKind::Nectar => ware.verb(),
        _ => ware.offer.kind().label().to_owned(),
    }
}

/// A battle: its map, and beside that its swarm, its warning, its goal and its pay.
pub fn draw_site(canvas: &mut Canvas, card: Rect, offer: &Offer) {
    let style = if offer.kind() == OfferKind::Battle { theme::SOFT } else { ink(DANGER).bold() };
    let mut area = draw_frame(canvas, card, (offer.kind().label(), style), &offer.title, false);
    if let Some(board) = offer.board.as_ref().filter(|_| area.width >= MAP_FROM) {
        preview::draw_map(canvas, area.cut_left(area.width * 2 / 5), board);
        area.cut_left(2);
    }
    let mut lines = flow(armored_swarm(offer), ", ", area.width);
    let opening = offer.board.as_ref().map_or("", |board| board.level().description());
    let terms =
        [(&*offer.warning, DANGER), (&offer.goal, SKY), (&offer.detail, FOOD), (opening, PAPER)];
    for (term, color) in terms.into_iter().filter(|term| !term.0.is_empty()) {
        lines.extend((area.height > 14).then(Line::default));
        lines.extend(wrap(term, area.width, ink(theme::mix(color, PAPER, 0.2))));
    }
    canvas.prose(area.cut_top(lines.len() as u16 + 1), lines);
    let swarm = Vec::from_iter(offer.swarm().into_iter().map(|(bee, _)| Figure::of(bee)));
    draw_figures(canvas, area, &swarm);
}

/// Each bee with its armor, which grows from one region to the next.
fn armored_swarm(offer: &Offer) -> Vec<Line<'static>> {
    let armor = offer.swarm().into_iter().map(|(bee, _)| format!(" ♥{}", bee.stats().armor()));
    let named = preview::swarm(offer.swarm()).into_iter().zip(armor);
    named.map(|(bees, armor)| vec![bees, Span::styled(armor, theme::SOFT)].into()).collect()
}

fn figure(offer: &Offer) -> Figure {
    let name = match offer.gift {
        _ if offer.hatches => "egg",
        Some(_) => "gift",
        None if offer.kind() == OfferKind::GoBack => "queen",
        None => "flowers",
    };
    offer.species.as_ref().map_or_else(|| Figure::named(name), Figure::of)
}
