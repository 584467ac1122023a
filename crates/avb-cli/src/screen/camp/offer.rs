//! One offer as a card: a battle with its map, its swarm and its reward, or a reward's picture.

use avb_core::campaign::{Offer, OfferKind};
use avb_core::front::palette::{DANGER, FOOD, HIVE};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Canvas, Cut, centered, flow, wrap};
use crate::screen::preview;

/// The room that a figure takes in each of its sizes, the largest first.
const FIGURES: [(u16, u16); 3] = [(19, 7), (13, 5), (9, 3)];
/// The rows that a battle keeps for its swarm and its reward.
const WORDS_HEIGHT: u16 = 8;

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

/// Draws `figure` as large as fits at the top of `room`, and returns its height.
pub fn draw_figure(canvas: &mut Canvas, room: Rect, figure: Figure) -> u16 {
    let Some((_, height)) = FIGURES.into_iter().find(|size| size.1 <= room.height) else {
        return 0;
    };
    canvas.fill(Rect { height, ..room }, theme::STAGE);
    canvas.figure(Rect { height, ..room }, figure);
    height
}

pub fn draw_card(canvas: &mut Canvas, card: Rect, offer: &Offer, is_chosen: bool) {
    let style = match offer.kind() {
        OfferKind::FierceBattle | OfferKind::Boss => ink(DANGER).bold(),
        _ => theme::SOFT,
    };
    let mut area = draw_frame(canvas, card, (offer.kind().label(), style), &offer.title, is_chosen);
    let mut lines = match &offer.board {
        Some(_) => flow(armored_swarm(offer), ", ", area.width),
        None => wrap(&offer.line, area.width, theme::TEXT),
    };
    let style = if offer.board.is_some() { ink(FOOD) } else { theme::SOFT };
    let detail = match offer.board {
        // A card's numbers stay with their names.
        None if offer.species.is_some() => {
            let numbers = offer.numbers().into_iter().map(|it| Span::styled(it, style));
            flow(numbers.collect(), ", ", area.width)
        }
        _ => wrap(&offer.detail, area.width, style),
    };
    let gap = u16::from(area.height > 18 || offer.board.is_none() && area.height > 10);
    lines.extend((gap > 0).then(Line::default).into_iter().chain(detail));
    let mut picture = area;
    picture.cut_bottom(lines.len() as u16 + gap);
    let used = match (&offer.board, figure(offer)) {
        // Whatever their words, the maps of all the routes are of one size.
        (Some(board), _) => {
            let height =
                area.height.saturating_sub(WORDS_HEIGHT).max(board.rows() as u16).min(area.height);
            preview::draw_map(canvas, Rect { height, ..picture }, board)
        }
        (None, figure) => draw_figure(canvas, picture, figure),
    };
    area.cut_top(used + gap);
    canvas.prose(area.cut_top(lines.len() as u16), lines);
    draw_swarm(canvas, area, offer);
}

/// Each bee with its armor, which grows from one region to the next.
fn armored_swarm(offer: &Offer) -> Vec<Line<'static>> {
    let armor = offer.swarm().into_iter().map(|(bee, _)| format!(" ♥{}", bee.stats().armor()));
    let named = preview::swarm(offer.swarm()).into_iter().zip(armor);
    named.map(|(bees, armor)| vec![bees, Span::styled(armor, theme::SOFT)].into()).collect()
}

/// A battle's bees, at the foot of its card if there is room.
fn draw_swarm(canvas: &mut Canvas, mut area: Rect, offer: &Offer) {
    let swarm = offer.swarm();
    let fits = |&(width, height): &(u16, u16)| {
        height <= area.height && (height == 3 || width * swarm.len() as u16 <= area.width)
    };
    let Some((width, height)) = FIGURES.into_iter().find(fits).filter(|_| !swarm.is_empty()) else {
        return;
    };
    let shown = swarm.len().min((area.width / width).into());
    let stage = area.cut_bottom(height);
    canvas.fill(stage, theme::STAGE);
    let mut row = centered(stage, width * shown as u16, height);
    swarm[..shown].iter().for_each(|(bee, _)| canvas.figure(row.cut_left(width), Figure::of(bee)));
}

fn figure(offer: &Offer) -> Figure {
    let name = match offer.gift {
        _ if offer.hatches => "egg",
        Some(_) => "gift",
        None => "queen",
    };
    offer.species.as_ref().map_or_else(|| Figure::named(name), Figure::of)
}
