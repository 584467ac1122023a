//! The map of a pack, a leg at a time, with the stars earned so far.

mod header;
mod stop;
mod strip;

use std::ops::Range;

use avb_core::campaign::{Pack, Progress};
use avb_core::front::Profile;

use super::parts::tiles::living;
use super::{Go, Screen};
use crate::art::{Country, Look, Scenery, Sprite, Trail};
use crate::paint::{Form, Rect, RectExt, Stamp, vec2};
use crate::sound::effects;
use crate::ui::Ui;
use stop::Stop;

/// A leg is as much of a chapter as the map shows at once: at most this many levels.
const LONGEST_LEG: usize = 8;

pub struct Map {
    pack: Pack,
    progress: Progress,
    /// The level that the strip tells of, by its index in the pack.
    shown: usize,
    /// The levels of its leg. Reading a level is too slow for each frame.
    stops: Vec<Stop>,
    /// For each level, the turn of the game that was left in it.
    begun: Vec<Option<u32>>,
    /// Whether the focus is still to be put on the level that is shown.
    refocus: bool,
}

impl Map {
    /// Opens on the latest level.
    pub fn new(pack: Pack, profile: &mut Profile) -> Self {
        let progress = profile.records().progress(&pack);
        let begun = profile.games_begun(&pack).into_iter().map(|game| game?.turn()).collect();
        let shown = progress.levels_open() - 1;
        let mut map = Self { pack, progress, shown, stops: Vec::new(), begun, refocus: true };
        map.show(shown);
        map
    }

    /// The leg that holds the level at `index`.
    fn leg(&self, index: usize) -> Range<usize> {
        let chapter = self.pack.chapter_of(index).levels();
        let length = chapter.len().div_ceil(chapter.len().div_ceil(LONGEST_LEG));
        let start = index - (index - chapter.start) % length;
        start..chapter.end.min(start + length)
    }

    /// Moves to the level at `index`, and so to its leg.
    fn show(&mut self, index: usize) {
        (self.shown, self.refocus) = (index, true);
        if self.stops.iter().all(|stop| stop.index != index) {
            let stop = |index| {
                let begun = self.begun[index];
                Stop::new(&self.pack, index, &self.progress, begun)
            };
            self.stops = self.leg(index).map(stop).collect();
        }
    }

    fn paint_country(&self, ui: &mut Ui, field: Rect) -> Trail {
        let country = Country::named(self.pack.chapter_of(self.shown).scenery());
        let (leg, scale) = (self.leg(self.shown), if ui.is_phone() { 0.64 } else { 1.0 });
        let ends = (leg.start == 0, leg.end == self.pack.levels().len());
        let trail = Trail::new(country, field, scale, self.stops.len(), ends);
        ui.scenery(Scenery::Trail(trail.clone()));
        trail.landmarks().for_each(|landmark| ui.stamp(landmark));
        let time = ui.time.idle;
        if let Some(nest) = trail.nest() {
            let queen = Stamp::new(Sprite::QUEEN, nest + vec2(-16.0, -76.0) * scale, 66.0 * scale);
            living(ui, Look::plain(Sprite::QUEEN), queen, 0.0);
        }
        if let Some(hive) = trail.hive() {
            ui.sprite(Sprite::GREAT_HIVE, hive + vec2(0.0, -50.0) * scale, 168.0 * scale);
            let scout = hive + vec2(74.0, -116.0 + 5.0 * (time * 2.4).sin()) * scale;
            if !self.progress.is_complete() {
                Look::BEE.paint(ui, Stamp::new(Sprite::BEE, scout, 46.0 * scale), time);
            }
        }
        trail
    }

    /// Paints the stops, and says whether the one that is shown was chosen.
    fn walk(&mut self, ui: &mut Ui, trail: &Trail) -> bool {
        if std::mem::take(&mut self.refocus) {
            ui.focus_on(self.shown - self.stops[0].index);
        }
        let (mut chosen, mut step) = (false, 0);
        for (stop, &centre) in self.stops.iter().zip(trail.stops()) {
            let rect = stop.rect(centre, trail.scale());
            let focused = ui.focusable(rect);
            if focused {
                (self.shown, step) = (stop.index, ui.sideways());
            }
            let is_shown = self.shown == stop.index;
            stop.paint(ui, centre, trail.scale(), is_shown);
            // A finger's first tap only shows the level, as a mouse does on its way there.
            if ui.clicked(rect) || focused && ui.confirmed() {
                ui.play(if stop.is_open { effects::CLICK } else { effects::REFUSE });
                (self.shown, chosen) = (stop.index, stop.is_open && is_shown);
            }
        }
        if step != 0 {
            self.show(self.shown.saturating_add_signed(step).min(self.pack.levels().len() - 1));
        }
        chosen
    }
}

impl Screen for Map {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let mut field = ui.bounds();
        let (strip, sky) = match ui.form() {
            Form::Desktop => {
                let strip = field.cut_bottom(156.0).centred(960.0, 124.0).offset(vec2(0.0, 7.0));
                (strip, (field.h - 640.0).max(190.0))
            }
            Form::Upright => (field.cut_bottom(150.0).inset(6.0, 6.0), 150.0),
            Form::Sideways => (field.cut_bottom(84.0).inset(6.0, 4.0), 76.0),
        };
        field.cut_top(sky);
        let trail = self.paint_country(ui, field);
        let chosen = self.walk(ui, &trail);
        let stop = &self.stops[self.shown - self.stops[0].index];
        if strip::show(ui, strip, stop) || chosen {
            return Go::Push(profile.open_level(&self.pack, self.shown));
        }
        self.header(ui)
    }

    /// A win that has opened a level moves on to it.
    fn resume(&mut self, profile: &mut Profile) {
        let (shown, open) = (self.shown, self.progress.levels_open());
        *self = Self::new(self.pack.clone(), profile);
        if self.progress.levels_open() == open {
            self.show(shown);
        }
    }
}
