//! Every pack of levels, with how far the player has come in each.

use avb_core::campaign::{Pack, Progress};
use avb_core::front::Profile;
use avb_core::text::counted;

use super::parts::{Sheet, Sizes, paged, tiles};
use super::{Go, Route, Screen};
use crate::art::{Country, Scenery, Sprite};
use crate::paint::theme::{self, mix};
use crate::paint::{Align, Rect, RectExt, vec2};
use crate::ui::Ui;

pub struct Packs {
    packs: Vec<(Pack, Progress)>,
    page: usize,
}

impl Packs {
    pub fn new(profile: &mut Profile) -> Self {
        let records = profile.store.records();
        let with_progress = |pack: Pack| (pack.clone(), records.progress(&pack));
        Self { packs: profile.packs().into_iter().map(with_progress).collect(), page: 0 }
    }
}

impl Screen for Packs {
    fn frame(&mut self, ui: &mut Ui, _: &mut Profile) -> Go {
        ui.scenery(Scenery::Meadow);
        let height = 80.0 + 132.0 * self.packs.len().min(4) as f32;
        let (sheet, mut go) = (Sheet::open(ui, "Packs of levels", vec2(800.0, height)), None);
        let size = if ui.is_phone() { vec2(320.0, 108.0) } else { vec2(700.0, 120.0) };
        for (index, rect) in paged(ui, sheet.room, self.packs.len(), size, &mut self.page) {
            let (pack, progress) = &self.packs[index];
            if card(ui, rect, pack, progress) {
                go = Some(Go::Push(Route::Pack(Box::new(pack.clone()))));
            }
        }
        sheet.close(ui, go)
    }

    fn resume(&mut self, profile: &mut Profile) {
        *self = Self::new(profile);
    }
}

/// Says whether it was chosen.
fn card(ui: &mut Ui, rect: Rect, pack: &Pack, progress: &Progress) -> bool {
    let (sizes, focused) = (Sizes::of(ui), ui.focusable(rect));
    let country = Country::named(pack.chapter_of(progress.levels_open() - 1).scenery());
    let mut inside = tiles::frame(ui, rect, mix(theme::PAPER, country.field, 0.25), focused)
        .inset(sizes.gap, 2.0);
    let picture = inside.cut_left(if ui.is_phone() { 64.0 } else { 110.0 });
    let landmark = country.landmarks[pack.levels().len() % country.landmarks.len()];
    ui.sprite(landmark, picture.center(), picture.w - sizes.gap);
    inside.cut_left(sizes.gap);
    ui.text(pack.name(), inside.cut_top(sizes.line + 4.0), sizes.name);
    let mut tally = inside.cut_bottom(sizes.line);
    let stars = format!("{} / {}", progress.stars(), progress.most_stars());
    ui.text(
        &stars,
        tally.cut_right(sizes.heading.width(&stars)),
        sizes.heading.aligned(Align::Right),
    );
    ui.sprite(Sprite::STAR, tally.cut_right(sizes.line).center(), sizes.line - 6.0);
    let won = (0..pack.levels().len()).filter(|&index| progress.is_cleared(index)).count();
    ui.text(
        &format!("{won} of {} won", counted(pack.levels().len() as u64, "level")),
        tally,
        sizes.aside,
    );
    ui.paragraph(pack.description(), inside, sizes.body);
    ui.chosen(rect, focused)
}
