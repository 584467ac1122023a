//! All about one species: what it does, its numbers, and a picture of its habit.

use avb_core::front::Showing;
use avb_core::front::almanac::Page;
use avb_core::{Roster, Side, Species};

use super::theatre::Theatre;
use super::{Sizes, tiles};
use crate::paint::{Rect, RectExt, Style, theme};
use crate::ui::Ui;

pub struct SpeciesPage {
    species: Species,
    facts: String,
    theatre: Option<Theatre>,
}

impl SpeciesPage {
    pub fn new(species: &Species, roster: &Roster) -> Self {
        let theatre = Showing::of(species, roster).map(|showing| Theatre::new(species, showing));
        Self { species: species.clone(), facts: Page::of(species, roster).facts.join(" "), theatre }
    }

    pub fn species(&self) -> &Species {
        &self.species
    }

    /// The picture goes under the words, or beside them in a wide `room`.
    pub fn paint(&mut self, ui: &mut Ui, mut room: Rect) {
        let sizes = Sizes::of(ui);
        let beside = (room.w > 1.5 * room.h).then(|| room.cut_right(room.w * 0.46).inset(6.0, 0.0));
        let mut head = room.cut_top(if ui.is_phone() { 92.0 } else { 120.0 });
        tiles::alive(ui, head.cut_left(head.h - 12.0), &self.species);
        head.cut_left(sizes.gap);
        ui.text(self.species.name(), head.cut_top(sizes.line + 8.0), sizes.name);
        ui.passage(
            self.species.description(),
            &mut head,
            Style { color: theme::INK, ..sizes.body },
        );
        let height = sizes.aside.height(&self.facts, room.w) + sizes.gap;
        ui.paragraph(
            &self.facts,
            room.cut_top(height),
            Style { color: theme::SOIL, ..sizes.aside },
        );

        let (mut room, legend) = (beside.unwrap_or(room), self.legend());
        let Some(theatre) = &mut self.theatre else { return };
        let height = sizes.aside.height(legend, room.w) + 4.0;
        room = room.centred(room.w, room.h.min(room.w * 0.76 + height));
        ui.paragraph(legend, room.cut_bottom(height), sizes.aside.centred());
        theatre.paint(ui, room.inset(6.0, 6.0));
    }

    fn legend(&self) -> &'static str {
        match (self.species.side(), self.species.reach()) {
            (Side::Ant, 0) => "",
            (Side::Ant, _) => "It reaches the lit places.",
            (Side::Bee, 0) => "The arrows are where it may fly next.",
            (Side::Bee, _) => "It may fly along the arrows, and reaches the lit places.",
        }
    }
}
