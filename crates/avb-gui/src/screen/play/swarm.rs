//! The bees that a level can send, under the cards.

use avb_core::Board;

use crate::board::hive;
use crate::paint::{Align, Rect, RectExt, Style, theme, vec2};
use crate::screen::parts::cards;
use crate::ui::Ui;

/// The room that the cards must leave it.
pub const LEAST: f32 = 78.0;
const HEADING: f32 = 22.0;
/// The height of a bee's card, with its line and without.
const CARDS: [f32; 2] = [96.0, 60.0];
const IN_A_ROW: usize = 6;

/// A card for each bee if `room` holds them all, or else a strip of portraits.
pub fn paint(ui: &mut Ui, mut room: Rect, board: &Board) {
    let swarm = hive::swarm(board);
    let fits = |&height: &f32| height * swarm.len() as f32 + HEADING + 8.0 <= room.h;
    let card = CARDS.into_iter().find(fits);
    let rows = if card.is_some() { swarm.len() } else { swarm.len().div_ceil(IN_A_ROW) };
    let mut cells = room.cut_bottom((card.unwrap_or(54.0) * rows as f32).min(room.h - HEADING));
    let heading = room.cut_bottom(HEADING);
    if card.is_none() {
        ui.plate(heading.combine_with(cells));
        cells = cells.inset(6.0, 2.0).offset(vec2(0.0, -2.0));
    }
    ui.text("In the hive", heading.inset(12.0, 0.0), Style::bold(16.0, theme::FADED));

    let across = swarm.len().div_ceil(rows.max(1));
    let size = cells.size() / vec2(across as f32, rows as f32);
    for (index, (bee, number, words)) in swarm.into_iter().enumerate() {
        let corner = cells.point() + size * vec2((index % across) as f32, (index / across) as f32);
        let mut cell = Rect::new(corner.x, corner.y, size.x, size.y);
        if card.is_some() {
            cell.cut_top(5.0);
            cards::species(ui, cell, bee, theme::mix(theme::PAPER, theme::HIVE, 0.55));
            let style = Style::bold(18.0, theme::SOIL).aligned(Align::Right);
            ui.label(&number, vec2(cell.right() - 12.0, cell.y + 36.0), style);
        } else {
            hive::portrait(ui, cell, bee, if cell.h > 40.0 { &number } else { "" });
        }
        if ui.hovers(cell) {
            ui.tooltip(cell, words.trim_end());
        }
    }
}
