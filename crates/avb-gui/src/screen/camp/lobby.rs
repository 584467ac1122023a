//! The choice of a run: one that was left, a new one at some rank, or the week's.

use avb_core::front::Profile;
use avb_core::front::pages::lobby::{Entry, Lobby};

use crate::art::{Country, Scenery, Sprite};
use crate::board::breathing;
use crate::paint::theme::{self, mix};
use crate::paint::{Rect, RectExt, Stamp, Vec2, vec2};
use crate::screen::{Go, Screen};
use crate::ui::Ui;
use crate::ui::view::*;

impl Screen for Lobby {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let words = column([text(self.line), text(self.remark.clone().unwrap_or_default())]);
        let body = column([
            picture(journey).height(Span::Picture),
            words.gap(Gap::None).centred(),
            grid(Span::Column, self.entries.iter().enumerate().map(entry)),
        ]);
        let page = Page::new(self.heading, body.id(self.heading));
        match page.scenery(Scenery::Land(Country::MEADOW)).wide().show(ui) {
            Reply::Nothing => Go::Stay,
            Reply::Back => self.back(profile),
            Reply::Act(index) => self.act(index, profile),
        }
    }
}

fn entry((index, entry): (usize, &Entry)) -> Node<'_, usize> {
    let about = [&entry.line, &entry.detail].map(|words| aside(words).ink(theme::SOIL));
    let words = column([heading(&entry.title)]).with(about).gap(Gap::None);
    card([strip([words.grow(), icon(Sprite::RIGHT)])])
        .color(if index == 0 { theme::BEE } else { theme::SAND })
        .height(Span::Portrait)
        .middle()
        .on_press(index)
        .autofocus(index == 0)
}

/// A file of ants, on its way from one country into the next.
fn journey(ui: &mut Ui, rect: Rect) {
    let (mut lands, width) = (rect, rect.w / Country::ALL.len() as f32);
    let side = (rect.h * 0.5).min(width);
    for country in Country::ALL {
        let land = lands.cut_left(width).inset(2.0, 0.0);
        ui.round(land, 14.0, country.far_tile);
        let size = (rect.h * 0.74).min(land.w);
        ui.sprite(country.landmarks[0], land.center() - Vec2::Y * rect.h * 0.1, size);
    }
    let road = Rect { y: rect.bottom() - side * 0.36, h: side * 0.26, ..rect };
    ui.round(road, road.h / 2.0, mix(theme::EARTH, theme::PAPER, 0.55));
    let ants = [Sprite::QUEEN, Sprite::HARVESTER, Sprite::THROWER];
    for (nth, ant) in (0_u8..).map(f32::from).zip(ants) {
        let time = ui.time.idle + nth;
        let step = 0.05 * (time * 5.0).sin().abs();
        let at = vec2(rect.x, rect.bottom()) + side * vec2(0.6 + 0.95 * nth, -0.6 - step);
        ui.stamp(breathing(Stamp::new(ant, at, side), time));
    }
    let hive = rect.point() + rect.size() - side * vec2(0.55, 0.62);
    ui.sprite(Sprite::GREAT_HIVE, hive, side * 1.1);
}
