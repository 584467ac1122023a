//! Choosing the ants that are for sale.

use avb_core::Side;

use super::Work;
use super::map::of_side;
use crate::paint::{Rect, RectExt, theme, vec2};
use crate::screen::parts::{Sizes, paged, tiles};
use crate::ui::Ui;

#[derive(Default)]
pub struct CardsPage {
    shelf: usize,
}

impl CardsPage {
    pub fn frame(&mut self, ui: &mut Ui, mut room: Rect, work: &mut Work) {
        let (sizes, ants) = (Sizes::of(ui), of_side(&work.profile.roster, Side::Ant));
        let mut caption = "Choose the cards, in their order.".to_owned();
        let line = room.cut_top(sizes.line + 4.0);
        let size = match ui.is_phone() {
            true if room.w * room.h < 160_000.0 => vec2(72.0, 60.0),
            true => vec2(108.0, 80.0),
            false => vec2(140.0, 116.0),
        };
        for (index, rect) in paged(ui, room, ants.len(), size, &mut self.shelf) {
            let (ant, focused) = (&ants[index], ui.focusable(rect));
            let order = work.draft().cards().iter().position(|key| key == ant.key());
            tiles::paint(
                ui,
                rect,
                ant,
                if order.is_some() { theme::BEE } else { theme::SAND },
                focused,
            );
            if let Some(order) = order {
                tiles::tag(ui, rect, None, &(order + 1).to_string());
            }
            if focused && !ui.is_phone() {
                caption = format!("{}: {}", ant.name(), ant.description());
            }
            if ui.chosen(rect, focused) {
                work.edit(|draft| draft.toggle_card(ant));
            }
        }
        ui.text(&caption, line, sizes.aside);
    }
}
