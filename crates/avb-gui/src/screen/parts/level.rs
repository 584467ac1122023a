//! A level at a glance, before it is played.

use avb_core::Level;
use avb_core::text::waves;

use crate::art::Look;
use crate::paint::{Rect, RectExt, Style, theme, vec2};
use crate::ui::Ui;

/// A level's numbers, in one line.
pub fn numbers(level: &Level) -> String {
    format!("{} · {} food to start", waves(level), level.food())
}

/// A level's ants, facing its bees.
pub fn line_up(ui: &mut Ui, rect: Rect, level: &Level) {
    let gap = 36.0;
    let step = ((rect.w - gap) / level.species().len() as f32).min(rect.h);
    let mut row = rect.centred(step * level.species().len() as f32 + gap, rect.h);
    for (index, species) in level.species().iter().enumerate() {
        if index == level.ants().len() {
            let between = row.cut_left(gap).center() + vec2(0.0, 2.0);
            ui.label("vs", between, Style::bold(18.0, theme::PENCIL).centred());
        }
        let cell = row.cut_left(step);
        Look::of(species).portrait(ui, cell.center(), step * 0.94);
        if ui.hovers(cell) {
            ui.tooltip(cell, species.name());
        }
    }
}
