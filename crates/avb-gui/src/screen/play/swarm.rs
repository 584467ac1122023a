//! The bees that a level can send, under the cards on a desktop.

use avb_core::{Board, Level};

use crate::board::hive;
use crate::paint::{Align, Rect, RectExt, Style, theme, vec2};
use crate::screen::parts::cards;
use crate::ui::Ui;

const HEADING: f32 = 24.0;
/// The least height of any card that has its line, with the gap after it.
const WITH_ITS_LINE: f32 = 86.0;
/// The height of a bee's card, with its line and without.
const CARDS: [f32; 3] = [96.0, WITH_ITS_LINE, 60.0];

/// The room that the cards must leave it out of `height`, which stays the same all through a game.
pub fn least(level: &Level, height: f32) -> f32 {
    let (ants, bees) = (level.ants().len() as f32, level.bee_species().len() as f32);
    match HEADING + 8.0 + bees * WITH_ITS_LINE {
        in_full if in_full + ants * WITH_ITS_LINE <= height => in_full + 0.1,
        _ if bees > 6.0 => HEADING + 88.0,
        _ => HEADING + 52.0,
    }
}

/// A card for each bee if `room` holds them all, or else their portraits.
pub fn paint(ui: &mut Ui, mut room: Rect, board: &Board) {
    let swarm = hive::swarm(board);
    if swarm.is_empty() {
        return;
    }
    let fits = |&height: &f32| height * swarm.len() as f32 + HEADING + 8.0 <= room.h;
    let card = CARDS.into_iter().find(fits);
    let height =
        card.map_or(54.0 * swarm.len().div_ceil(4) as f32, |card| card * swarm.len() as f32);
    let mut cells = room.cut_bottom(height.min(room.h - HEADING));
    let heading = room.cut_bottom(HEADING);
    if card.is_none() {
        ui.plate(heading.combine_with(cells));
    }
    ui.text(
        "In the hive",
        heading.inset(12.0, 0.0).offset(vec2(0.0, 2.0)),
        Style::bold(16.0, theme::FADED),
    );
    let Some(height) = card else { return hive::paint_swarm(ui, cells.inset(6.0, 3.0), board) };
    for (bee, number, words) in swarm {
        let mut cell = cells.cut_top(height);
        cell.cut_top(5.0);
        cards::species(ui, cell, bee, theme::mix(theme::PAPER, theme::HIVE, 0.55));
        let style = Style::bold(18.0, theme::SOIL).aligned(Align::Right);
        ui.label(&number, vec2(cell.right() - 12.0, cell.y + 36.0), style);
        ui.tooltip(cell, words);
    }
}
