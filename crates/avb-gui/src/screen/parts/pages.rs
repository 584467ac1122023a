//! A list that is laid out in as many columns and pages as its room asks for.

use super::{Sizes, tiles};
use crate::paint::{Rect, RectExt, Vec2};
use crate::ui::Ui;

/// How much taller than its least an entry may grow.
const STRETCH: f32 = 1.3;

/// The entries on `page`, each with a place of at least `size`. Paints the pager, if one is needed.
pub fn paged(
    ui: &mut Ui,
    mut room: Rect,
    count: usize,
    size: Vec2,
    page: &mut usize,
) -> Vec<(usize, Rect)> {
    let sizes = Sizes::of(ui);
    let gap = sizes.gap.min(size.y / 10.0);
    let fitting = |length: f32, size: f32| (((length + gap) / (size + gap)) as usize).max(1);
    let across = fitting(room.w, size.x);
    let is_long = count > across * fitting(room.h, size.y);
    let pager = is_long.then(|| room.cut_bottom(sizes.button + 4.0).cut_bottom(sizes.button));
    let rows = fitting(room.h, size.y);
    let at_once = across * rows;
    if let Some(row) = pager {
        ui.pager(row.centred(240.0, row.h), page, count > (*page + 1) * at_once);
    }
    *page = (*page).min(count.saturating_sub(1) / at_once);
    let rows = rows.min(count.div_ceil(across));
    room.h = room.h.min((size.y * STRETCH + gap) * rows as f32);
    (*page * at_once..count).zip(tiles::places(room, across * rows, across, gap)).collect()
}
