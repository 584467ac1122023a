//! One offer as a card: a battle with its map, its swarm and its reward, or a reward's picture.

use avb_core::campaign::Offer;
use avb_core::front::palette::{DANGER, FOOD, HIVE};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Canvas, Cut, centered, flow, wrap};
use crate::screen::preview;

/// The room that a figure takes in each of its sizes, the largest first.
const FIGURES: [(u16, u16); 3] = [(19, 7), (13, 5), (9, 3)];
/// The rows that a battle keeps for its swarm and its reward.
const WORDS_HEIGHT: u16 = 8;

pub fn draw_card(canvas: &mut Canvas, card: Rect, offer: &Offer, is_chosen: bool) {
    let frame = if is_chosen { HIVE } else { theme::STAGE };
    canvas.dialog(card, card.width, card.height, frame);
    let mut area = card.inner(Margin::new(if card.width > 30 { 2 } else { 1 }, 1));
    let is_hard = offer.board.is_some() && offer.kind != "Battle";
    let kind = Span::styled(
        format!(" {} ", offer.kind),
        if is_hard { ink(DANGER).bold() } else { theme::SOFT },
    );
    canvas.line(Rect { y: card.y, ..area }, kind.into_centered_line());
    let title = if is_chosen { chip(HIVE).bold() } else { theme::TITLE };
    canvas.line(area.cut_top(1), Line::styled(format!(" {} ", offer.title), title).centered());

    let mut lines = match &offer.board {
        Some(_) => flow(armored_swarm(offer), ", ", area.width),
        None => wrap(&offer.line, area.width, theme::TEXT),
    };
    let number = |text: &str| Span::styled(text.trim_end().to_owned(), theme::SOFT);
    let detail = match (&offer.board, &offer.species) {
        (Some(_), _) => wrap(&offer.detail, area.width, ink(FOOD)),
        // A card's numbers stay with their names.
        (_, Some(_)) => {
            flow(offer.detail.split_inclusive(", ").map(number).collect(), " ", area.width)
        }
        _ => wrap(&offer.detail, area.width, theme::SOFT),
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
        (None, figure) if picture.height >= 3 => {
            let stage = Rect {
                height: FIGURES
                    .map(|size| size.1)
                    .into_iter()
                    .find(|&it| it <= picture.height)
                    .unwrap_or(3),
                ..picture
            };
            canvas.fill(stage, theme::STAGE);
            canvas.figure(stage, figure);
            stage.height
        }
        (None, _) => 0,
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
