//! What is shown on an insect besides its armor: its statuses, its store and its next move.

use avb_core::Side;
use avb_core::front::Condition;

use crate::animation::Pose;
use crate::art::Sprite;
use crate::grid::{Grid, target_of};
use crate::paint::{Canvas, Rect, RectExt, Stamp, Style, Vec2, around, theme, vec2};

/// An insect of fewer units than this has no room for numbers or words.
const LEGIBLE: f32 = 36.0;

/// The picture on an insect's shoulder, and its number.
fn badge(condition: Condition) -> (Sprite, Option<u32>) {
    match condition {
        Condition::Status(status, turns) => {
            (Sprite::of_status(status), (turns > 1).then_some(turns))
        }
        Condition::Store(Side::Ant, food) => (Sprite::HONEY, Some(food)),
        Condition::Store(Side::Bee, food) => (Sprite::FOOD, Some(food)),
        Condition::Bolstered(_) => (Sprite::STRENGTHENED, None),
        Condition::Sheltered(_) | Condition::Unhurtable => (Sprite::SHIELD, None),
        Condition::Guarded(_) => (Sprite::SHIELDED, None),
        Condition::Marked => (Sprite::GOAL, None),
        Condition::Mobile => (Sprite::MOBILE, None),
    }
}

/// Paints `badges` up the insect's back, clear of its face.
pub fn paint(canvas: &mut Canvas, grid: &Grid, pose: &Pose, of: Side, badges: &[Condition]) {
    let (side, unit) = (pose.size * grid.unit(), grid.unit());
    let size = (unit * if pose.size < 0.7 { 0.22 } else { 0.28 }).round().max(9.0);
    let back = (side * 0.44).min(unit * 0.36) * if of == Side::Ant { -1.0 } else { 1.0 };
    let foot = grid.point(pose.centre) + vec2(back, side * 0.24 - pose.lift * unit);
    for (index, (sprite, number)) in badges.iter().copied().map(badge).enumerate() {
        let centre = foot - Vec2::Y * size * 0.95 * index as f32;
        canvas.stamp(Stamp::new(sprite, centre, size).faded(pose.opacity));
        if let Some(number) = number.filter(|_| side >= LEGIBLE) {
            let style = Style::banner((size * 0.62).round().max(13.0), theme::WHITE);
            let text = if number < 100 { number.to_string() } else { "99+".into() };
            canvas.label(&text, centre + vec2(-0.1, 0.3) * size, style.faded(pose.opacity));
        }
    }
}

/// Paints an insect's own words on what it will do next, over its head, and returns where.
/// A boss's go under whatever has `taken` that room.
pub fn paint_note(
    canvas: &mut Canvas,
    grid: &Grid,
    pose: &Pose,
    note: &str,
    is_boss: bool,
    taken: [&[Rect]; 2],
) -> Option<Rect> {
    let (size, color) = if is_boss { (16.0, theme::BEE) } else { (13.0, theme::PAPER) };
    let size = if canvas.is_phone() { size - 2.0 } else { size };
    let style = Style::bold(size, theme::INK).centred();
    // Only a boss may spill over its neighbours. Any other's words are in its description too.
    let note = if is_boss && !canvas.is_phone() { note } else { note.trim_start_matches("Next: ") };
    if !is_boss && (pose.size < 0.7 || style.width(note) + size > grid.cell.x * 1.1) {
        return None;
    }
    let tag = vec2((style.width(note) + size).min(240.0), size * 1.45);
    // Over a desktop's board there is a margin. A phone has the columns' letters there.
    let margin = if canvas.is_phone() { 0.0 } else { size * 0.8 };
    let place = grid.rect(target_of(pose.centre));
    let has_room_above = !canvas.is_phone() || place.y - tag.y >= grid.area().y;
    let head = match is_boss {
        // Clear of its escort too.
        true if has_room_above => place.center() - Vec2::Y * grid.unit() * 0.57,
        true => vec2(place.center().x, place.bottom() + tag.y * 0.8),
        false => grid.point(pose.centre) - Vec2::Y * pose.size * grid.unit() * 0.52,
    };
    let mut tag = around(head, tag).kept_in(grid.area().inset(-2.0, -margin));
    while let Some(other) =
        taken.into_iter().flatten().find(|other| is_boss && other.overlaps(&tag))
    {
        tag.y = other.bottom() + 5.0;
    }
    canvas.round(tag.inset(-2.0, -2.0), size * 0.6, theme::INK);
    canvas.round(tag, size * 0.5, color);
    canvas.text(note, tag.inset(size * 0.3, 0.0), style);
    Some(tag)
}
