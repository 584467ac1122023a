//! The country that a leg of the map runs through, from the nest to the hive.

use std::ops::Range;

use avb_core::front::pages::levels::LevelsPage;

use crate::art::{Country, Look, Scenery, Sprite, Trail};
use crate::paint::{Rect, Stamp, vec2};
use crate::screen::parts::tiles::living;
use crate::ui::Ui;

pub fn paint(ui: &mut Ui, field: Rect, page: &LevelsPage, leg: Range<usize>) -> Trail {
    let country = Country::named(page.whole.pack.chapter_of(leg.start).scenery());
    let (scale, time) = (if ui.is_phone() { 0.64 } else { 1.0 }, ui.time.idle);
    let ends = (leg.start == 0, leg.end == page.entries.len());
    let trail = Trail::new(country, field, scale, leg.len(), ends);
    ui.scenery(Scenery::Trail(trail.clone()));
    trail.landmarks().for_each(|landmark| ui.stamp(landmark));
    if let Some(nest) = trail.nest {
        let queen = Stamp::new(Sprite::QUEEN, nest + vec2(-16.0, -76.0) * scale, 66.0 * scale);
        living(ui, Look::plain(Sprite::QUEEN), queen, 0.0);
    }
    if let Some(hive) = trail.hive {
        ui.sprite(Sprite::GREAT_HIVE, hive + vec2(0.0, -50.0) * scale, 168.0 * scale);
        let scout = hive + vec2(74.0, -116.0 + 5.0 * (time * 2.4).sin()) * scale;
        if page.whole.next().is_some() {
            Look::BEE.paint(ui, Stamp::new(Sprite::BEE, scout, 46.0 * scale), time);
        }
    }
    trail
}
