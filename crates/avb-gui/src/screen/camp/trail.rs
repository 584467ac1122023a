//! The way through the three regions, as a row of beads.

use avb_core::Outcome;
use avb_core::front::Camp;

use crate::art::{Country, Sprite};
use crate::paint::theme::{self, mix};
use crate::paint::{Rect, RectExt, Stamp, Vec2, around};
use crate::screen::parts::tiles;
use crate::ui::Ui;

/// Says whether it was chosen.
pub fn show(ui: &mut Ui, rect: Rect, camp: &Camp) -> bool {
    let focused = ui.focusable(rect);
    paint(ui, rect, camp, focused);
    ui.tooltip(rect, "The battles so far, to replay or review");
    ui.chosen(rect, focused)
}

pub fn paint(ui: &mut Ui, rect: Rect, camp: &Camp, focused: bool) {
    let inside = tiles::frame(ui, rect, theme::SOIL, focused).inset(-1.0, -1.0);
    let stops = camp.trail();
    let cells: Vec<_> = tiles::places(inside, stops.len(), stops.len(), 0.0).collect();
    let mut rest = inside;
    for region in stops.chunk_by(|one, next| one.scenery == next.scenery) {
        let (land, country) =
            (rest.cut_left(cells[0].w * region.len() as f32), Country::named(region[0].scenery));
        ui.round(land.inset(1.0, 0.0), 8.0, country.field);
    }
    let (first, last) = (cells[0].center(), cells[cells.len() - 1].center());
    ui.stroke(first, last, 7.0, mix(theme::EARTH, theme::PAPER, 0.55));
    for (stop, cell) in stops.iter().zip(cells) {
        let (centre, side) = (cell.center(), cell.size().min_element().floor());
        let bead = around(centre, Vec2::splat(side * 0.62));
        match (stop.ended.and_then(|battle| battle.board().outcome()), stop.boss) {
            (Some(Outcome::Won), _) => {
                ui.slab(bead, side, theme::FOOD);
                ui.stamp(Stamp::new(Sprite::TICK, centre, side * 0.36).tinted(theme::INK));
            }
            (Some(_), _) => ui.sprite(Sprite::DEAD_QUEEN, centre, side),
            (None, boss) => {
                if stop.is_current {
                    ui.dot(centre, side / 2.0, theme::WHITE);
                }
                match boss {
                    Some(boss) => tiles::alive(ui, cell, boss),
                    None if stop.is_current => ui.sprite(Sprite::THROWER, centre, side * 0.9),
                    None => ui.slab(bead.inset(2.0, 2.0), side, theme::FADED),
                }
            }
        }
    }
}
