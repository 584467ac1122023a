//! What is written in the map's sky: the pack, the chapter, and the ways to others.

use super::Map;
use crate::art::Sprite;
use crate::paint::{Form, Rect, RectExt, Style, theme};
use crate::screen::parts::{Sizes, back};
use crate::screen::{Go, Route};
use crate::ui::{Button, KeyCode, Ui};

impl Map {
    pub(super) fn header(&mut self, ui: &mut Ui) -> Go {
        let (sizes, mut sky) = (Sizes::of(ui), ui.bounds());
        let mut row = sky.cut_top(sizes.button + 2.0 * sizes.gap).inset(sizes.gap, sizes.gap);
        let way_back = row.cut_left(if ui.is_phone() { row.h } else { 130.0 });
        let packs = row.cut_right(if ui.is_phone() { 76.0 } else { 170.0 });
        row = row.inset(sizes.gap, 0.0);
        let (tally, chapter) = match ui.form() {
            Form::Desktop => (row.cut_left(430.0), sky.cut_top(72.0).centred(660.0, 70.0)),
            Form::Upright => (row, sky.cut_top(62.0).inset(6.0, 0.0)),
            Form::Sideways => (row.cut_right(98.0).cut_right(92.0), row.inset(0.0, -3.0)),
        };
        self.tally(ui, tally);
        self.turn_legs(ui, chapter);
        let label = if ui.is_phone() { "Packs" } else { "Other packs" };
        match (Button::new(label).show(ui, packs), back(ui, way_back)) {
            (true, _) => Go::Start(Route::Packs),
            (_, true) => Go::Back,
            _ => Go::Stay,
        }
    }

    /// The pack's stars, and its name if there is room.
    fn tally(&self, ui: &mut Ui, plate: Rect) {
        let sizes = Sizes::of(ui);
        ui.plate(plate);
        let mut inside = plate.inset(sizes.gap + 2.0, 2.0);
        let total = format!("{} / {}", self.progress.stars(), self.progress.most_stars());
        let style = Style { color: theme::BEE, ..sizes.heading };
        ui.text(&total, inside.cut_right(style.width(&total)), style);
        ui.sprite(Sprite::STAR, inside.cut_right(sizes.line + 2.0).center(), sizes.line - 2.0);
        if inside.w > 60.0 {
            let size = if ui.is_phone() { 14.0 } else { 26.0 };
            ui.paragraph(self.pack.name(), inside, Style::bold(size, theme::PAPER));
        }
    }

    /// The chapter's name and problem, between arrows to the legs on either side.
    fn turn_legs(&mut self, ui: &mut Ui, mut row: Rect) {
        let (sizes, leg) = (Sizes::of(ui), self.leg(self.shown));
        let side = sizes.button;
        let (back, on) =
            (row.cut_left(side).centred(side, side), row.cut_right(side).centred(side, side));
        let chapter = self.pack.chapter_of(self.shown);
        let number = self.pack.levels()[self.shown].chapter() + 1;
        let (name, line) = match self.pack.chapters() {
            [_] => (format!("Levels {} to {}", leg.start + 1, leg.end), self.pack.description()),
            _ => (format!("Chapter {number}: {}", chapter.name()), chapter.problem()),
        };
        let mut inside = row.inset(sizes.gap, 0.0);
        ui.slab(inside, 16.0, theme::PAPER);
        inside = inside.inset(8.0, 4.0);
        let heading = if ui.is_phone() { sizes.heading } else { sizes.name };
        let top = if line.is_empty() { inside } else { inside.cut_top(heading.size + 6.0) };
        ui.text(&name, top, heading.centred());
        ui.paragraph(line, inside, sizes.aside.centred());

        let turns = [
            (
                leg.start.checked_sub(1),
                Sprite::PREVIOUS,
                back,
                KeyCode::PageUp,
                "Back along the trail (Page Up)",
            ),
            (Some(leg.end), Sprite::NEXT, on, KeyCode::PageDown, "On along the trail (Page Down)"),
        ];
        for (to, icon, rect, key, tip) in turns {
            let Some(to) = to.filter(|&to| to < self.pack.levels().len()) else { continue };
            if Button::arrow(icon).tip(tip).show(ui, rect) || ui.key(key) {
                let leg = self.leg(to);
                self.show((self.progress.levels_open() - 1).clamp(leg.start, leg.end - 1));
            }
        }
    }
}
