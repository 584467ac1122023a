//! A level at a glance, before it is played.

use avb_core::Level;

use super::tiles;
use crate::paint::{Rect, RectExt, Style, theme, vec2};
use crate::ui::Ui;

/// A level's ants, facing its bees. Where they would be specks, the bees stand alone.
pub fn line_up(ui: &mut Ui, rect: Rect, level: &Level) {
    let is_crowded = (rect.w - 36.0) / (level.species().len() as f32) < 0.6 * rect.h;
    let (cast, gap) = if is_crowded { (level.bee_species(), 0.0) } else { (level.species(), 36.0) };
    let step = ((rect.w - gap) / cast.len() as f32).min(rect.h);
    let mut row = rect.centred(step * cast.len() as f32 + gap, rect.h);
    for (index, species) in cast.iter().enumerate() {
        if index == level.ants().len() && !is_crowded {
            let between = row.cut_left(gap).center() + vec2(0.0, 2.0);
            ui.label("vs", between, Style::bold(18.0, theme::PENCIL).centred());
        }
        let cell = row.cut_left(step);
        tiles::alive(ui, cell.centred(step * 0.94, step * 0.94), species);
        ui.tooltip(cell, species.name());
    }
}
