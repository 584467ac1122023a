//! The best expeditions, the daily hive's streak, and the insects that have been met.

use avb_core::front::{Profile, RecordsPage};

use super::parts::{Sheet, Sizes, paged, tiles};
use super::{Go, Screen};
use crate::art::{Look, Scenery, Sprite};
use crate::paint::{Color, Form, Rect, RectExt, Stamp, Style, Vec2, theme, vec2};
use crate::ui::{TARGET, Ui};

/// The share of a row that each column takes. An upright phone leaves out the last.
const WIDTHS: [f32; 5] = [0.13, 0.1, 0.33, 0.2, 0.24];
const SHADOW: Color = Color::new(0.0, 0.0, 0.0, 0.35);

pub struct Records {
    records: RecordsPage,
    tab: usize,
    page: usize,
}

impl Records {
    pub fn new(profile: &mut Profile) -> Self {
        Self { records: RecordsPage::of(profile), tab: 0, page: 0 }
    }

    fn facts(&self, ui: &mut Ui, room: &mut Rect) {
        let (sizes, count) = (Sizes::of(ui), self.records.facts.len());
        let (area, across) = match ui.form() {
            Form::Desktop => (room.cut_top(92.0).cut_top(80.0), count),
            Form::Upright => (room.cut_top(112.0).cut_top(106.0), 2),
            Form::Sideways => (room.cut_left(150.0).cut_left(142.0), 1),
        };
        for ((label, value), rect) in
            self.records.facts.iter().zip(tiles::places(area, count, across, sizes.gap))
        {
            ui.round(rect, 12.0, theme::SAND);
            let mut inside = rect.centred(rect.w - 12.0, 1.9 * sizes.line);
            ui.text(label, inside.cut_top(inside.h * 0.45), sizes.aside.centred());
            ui.text(value, inside, sizes.heading.centred());
        }
    }

    fn runs(&mut self, ui: &mut Ui, mut room: Rect) {
        let (sizes, runs) = (Sizes::of(ui), &self.records.runs);
        if runs.is_empty() {
            let mut room = room.centred(room.w.min(480.0), 160.0);
            ui.stamp(
                Stamp::new(Sprite::CUP, room.cut_top(90.0).center(), 84.0).tinted(theme::FADED),
            );
            let words = format!("No expedition is on record. {}", RecordsPage::NO_RUNS);
            return ui.paragraph(&words, room, sizes.body.centred());
        }
        cells(
            ui,
            room.cut_top(sizes.line),
            RecordsPage::COLUMNS,
            Style { bold: true, ..sizes.aside },
        );
        for (index, row) in paged(ui, room, runs.len(), vec2(room.w, sizes.line), &mut self.page) {
            ui.round(row, 8.0, if index % 2 == 0 { theme::SAND } else { theme::PAPER });
            cells(ui, row, runs[index].each_ref().map(String::as_str), sizes.body);
        }
    }

    fn insects(&mut self, ui: &mut Ui, room: Rect) {
        let (insects, side) = (&self.records.insects, if ui.is_phone() { TARGET } else { 90.0 });
        for (index, rect) in paged(ui, room, insects.len(), Vec2::splat(side), &mut self.page) {
            let (species, is_met) = &insects[index];
            if *is_met {
                tiles::paint(ui, rect, species, theme::PAPER, false);
            } else {
                let (inside, look) =
                    (tiles::frame(ui, rect, theme::SAND, false), Look::of(species));
                let body = Stamp::new(
                    look.sprite,
                    inside.center(),
                    (inside.size().min_element() * 0.8).floor(),
                );
                ui.stamp(body.tinted(SHADOW));
            }
            ui.tooltip(rect, if *is_met { species.name() } else { "Not met yet" });
        }
    }
}

fn cells(ui: &mut Ui, row: Rect, texts: [&str; 5], style: Style) {
    let widths = &WIDTHS[..WIDTHS.len() - usize::from(ui.form() == Form::Upright)];
    let mut row = row.inset(6.0, 0.0);
    let unit = row.w / widths.iter().sum::<f32>();
    for (text, share) in texts.into_iter().zip(widths) {
        ui.text(text, row.cut_left(share * unit).inset(2.0, 0.0), style);
    }
}

impl Screen for Records {
    fn frame(&mut self, ui: &mut Ui, _: &mut Profile) -> Go {
        ui.scenery(Scenery::Meadow);
        let (sizes, mut sheet) = (Sizes::of(ui), Sheet::open(ui, "Records", vec2(968.0, 668.0)));
        self.facts(ui, &mut sheet.room);
        let tabs = sheet.room.cut_bottom(sizes.button + sizes.gap).cut_bottom(sizes.button);
        if ui.tabs(
            tabs.centred(tabs.w.min(440.0), tabs.h),
            ["Expeditions", "Insects"],
            &mut self.tab,
        ) {
            self.page = 0;
        }
        match self.tab {
            0 => self.runs(ui, sheet.room),
            _ => self.insects(ui, sheet.room),
        }
        sheet.close(ui, None)
    }
}
