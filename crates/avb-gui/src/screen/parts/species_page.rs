//! All about one species: what it does, its numbers, and a picture of its reach or its flight.

use avb_core::front::almanac::Page;
use avb_core::text::percent;
use avb_core::{Place, Roster, Side, Species, Target};

use super::{Sizes, plan, tiles};
use crate::art::{Country, Look};
use crate::grid::{Cell, Grid};
use crate::paint::theme::{self, mix};
use crate::paint::{Rect, RectExt, Stamp, Style, Vec2, vec2};
use crate::ui::Ui;

pub struct SpeciesPage {
    species: Species,
    page: Page,
}

impl SpeciesPage {
    pub fn new(species: &Species, roster: &Roster) -> Self {
        Self { species: species.clone(), page: Page::of(species, roster) }
    }

    pub fn species(&self) -> &Species {
        &self.species
    }

    /// The picture goes under the words, or beside them in a wide `room`.
    pub fn paint(&self, ui: &mut Ui, mut room: Rect) {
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
        let facts = self.page.facts.join(" ");
        let height = sizes.aside.height(&facts, room.w) + sizes.gap;
        ui.paragraph(&facts, room.cut_top(height), Style { color: theme::SOIL, ..sizes.aside });

        let mut room = beside.unwrap_or(room);
        let legend = sizes.aside.height(self.legend(), room.w) + 4.0;
        room = room.centred(room.w, room.h.min(room.w * 0.76 + legend));
        ui.paragraph(self.legend(), room.cut_bottom(legend), sizes.aside.centred());
        self.picture(ui, room.inset(6.0, 6.0));
    }

    fn legend(&self) -> &'static str {
        match (self.species.side(), self.page.reach.is_empty(), self.page.flight.is_empty()) {
            (Side::Ant, true, _) if self.species.income() > 0 => "It gathers where it stands.",
            (Side::Ant, true, _) => "It deals with the bees that come to it.",
            (Side::Ant, false, _) => "It reaches the lit places.",
            (Side::Bee, true, true) => "From here it does not fly.",
            (Side::Bee, false, true) => "It hovers here, and reaches the lit places.",
            (Side::Bee, true, false) => "The arrows are where it may fly next.",
            (Side::Bee, false, false) => "It may fly along the arrows, and reaches the lit places.",
        }
    }

    /// An ant gathers, or strikes the farthest bee ahead that it can.
    fn work(&self, ui: &mut Ui, grid: &Grid) {
        let (from, time) = (self.page.place, ui.time.idle);
        plan::harvest(ui, grid, from, self.species.income());
        if self.species.side() == Side::Ant && self.species.stats().damage() > 0 {
            let ahead = self.page.reach.iter().filter(|place| place.row() == from.row());
            let col = ahead.map(|place| place.col()).max().unwrap_or(from.col() + 1);
            let at = Place::new(from.row(), col).centre();
            Look::BEE.paint(
                ui,
                Stamp::new(Look::BEE.sprite, grid.point(at), grid.unit() * 0.9),
                time,
            );
            plan::clash(ui, grid, at - Vec2::X * 0.45);
        }
    }

    fn picture(&self, ui: &mut Ui, room: Rect) {
        let (page, cells) = (&self.page, vec2(Page::COLS as f32, Page::ROWS as f32));
        let side = (room.size() / cells).min_element().floor();
        let area = room.centred(cells.x * side, cells.y * side);
        let grid = Grid::square(Page::ROWS, Page::COLS, area.point(), side);
        ui.slab(area.inset(-6.0, -6.0), 12.0, theme::SOIL);
        let lit = if self.species.side() == Side::Ant { theme::FOOD } else { theme::BEE };
        for index in 0..Page::ROWS * Page::COLS {
            let place = Place::new(index / Page::COLS, index % Page::COLS);
            let color = match page.reach.contains(&place) {
                true => mix(lit, theme::WHITE, 0.5),
                false => mix(Country::MEADOW.field, theme::SOIL, [0.12, 0.22][index % 2]),
            };
            ui.round(grid.tile(place), side * 0.12, color);
        }
        for (insect, place) in
            page.ants.iter().map(|it| (&it.0, it.1)).chain([(&self.species, page.place)])
        {
            tiles::alive(ui, grid.tile(place), insect);
        }
        self.work(ui, &grid);
        let ways: Vec<_> = page.flight.iter().copied().map(Target::Place).collect();
        plan::flight(ui, &grid, &self.species, page.place, &ways);
        let style = Style::banner((side * 0.28).clamp(11.0, 15.0).round(), theme::WHITE);
        for &to in &page.flight {
            let share =
                page.flight.iter().filter(|&&way| way == to).count() as f64 / ways.len() as f64;
            ui.label(&percent(share), grid.point(to.centre() + vec2(-0.08, 0.28)), style);
        }
    }
}
