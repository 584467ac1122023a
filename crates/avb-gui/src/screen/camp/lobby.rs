//! The choice of a run: one that was left, a new one at some rank, or the week's.

use avb_core::campaign::Offer;
use avb_core::front::Camp;

use super::Wish;
use crate::art::{Country, Sprite};
use crate::board::breathing;
use crate::paint::theme::{self, mix};
use crate::paint::{Form, Rect, RectExt, Stamp, Style, Vec2, vec2};
use crate::screen::parts::{Sheet, Sizes, paged, tiles};
use crate::ui::Ui;

pub(super) fn show(ui: &mut Ui, camp: &Camp, page: &mut usize) -> Option<Wish> {
    let (sizes, offers) = (Sizes::of(ui), camp.offers());
    let height = 350.0 + 100.0 * offers.len().div_ceil(2) as f32;
    let mut sheet = Sheet::open(ui, camp.heading(), vec2(920.0, height.min(668.0)));
    if ui.form() != Form::Sideways {
        let height = if ui.is_phone() { 84.0 } else { 170.0 };
        picture(ui, sheet.room.cut_top(height));
    }
    let words = [&[camp.line()], camp.remarks()].concat().join("\n");
    let height = sizes.body.height(&words, sheet.room.w) + 2.0 * sizes.gap;
    ui.paragraph(&words, sheet.room.cut_top(height), sizes.body.centred());
    let size = if ui.is_phone() { vec2(320.0, 76.0) } else { vec2(400.0, 84.0) };
    let mut wish = None;
    for (index, rect) in paged(ui, sheet.room, offers.len(), size, page) {
        if entry(ui, rect, &offers[index], index == 0) {
            wish = Some(Wish::Pick(index));
        }
    }
    sheet.way_back(ui).then_some(Wish::Close).or(wish)
}

/// A file of ants, on its way from one country into the next.
fn picture(ui: &mut Ui, rect: Rect) {
    let (side, countries) = (rect.h * 0.5, Country::ALL.len());
    for (country, land) in Country::ALL.iter().zip(tiles::places(rect, countries, countries, 4.0)) {
        ui.round(land, 14.0, country.far_tile);
        ui.sprite(country.landmarks[0], land.center() - Vec2::Y * rect.h * 0.1, rect.h * 0.74);
    }
    let road = Rect { y: rect.bottom() - side * 0.36, h: side * 0.26, ..rect };
    ui.round(road, road.h / 2.0, mix(theme::EARTH, theme::PAPER, 0.55));
    for (nth, sprite) in
        (0_u8..).map(f32::from).zip([Sprite::QUEEN, Sprite::HARVESTER, Sprite::THROWER])
    {
        let (time, at) = (
            ui.time.idle + nth,
            vec2(rect.x + side * (0.6 + 0.95 * nth), rect.bottom() - side * 0.6),
        );
        let step = Vec2::Y * 0.05 * side * (time * 5.0).sin().abs();
        ui.stamp(breathing(Stamp::new(sprite, at - step, side), time));
    }
    ui.sprite(
        Sprite::GREAT_HIVE,
        vec2(rect.right() - side * 0.55, rect.bottom() - side * 0.62),
        side * 1.1,
    );
}

fn entry(ui: &mut Ui, rect: Rect, offer: &Offer, is_first: bool) -> bool {
    let (sizes, focused) = (Sizes::of(ui), ui.focusable(rect));
    let paper = if is_first { theme::BEE } else { theme::SAND };
    let mut inside = tiles::frame(ui, rect, paper, focused).inset(sizes.gap, 0.0);
    ui.stamp(Stamp::new(Sprite::RIGHT, inside.cut_right(24.0).center(), 22.0).tinted(theme::INK));
    let (words, style) =
        (format!("{} {}", offer.line, offer.detail), Style { color: theme::SOIL, ..sizes.aside });
    let height = sizes.line + style.height(words.trim_end(), inside.w) + 2.0;
    let mut inside = inside.centred(inside.w, inside.h.min(height));
    ui.text(&offer.title, inside.cut_top(sizes.line), sizes.heading);
    ui.paragraph(words.trim_end(), inside, style);
    ui.chosen(rect, focused)
}
