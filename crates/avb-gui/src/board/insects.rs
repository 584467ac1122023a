//! Paints the ants and the bees, with their armor and their badges.

use avb_core::front::Condition;
use avb_core::{Body, InsectStatus, Level, Side, Species};

use super::badges;
use crate::animation::{Crowd, Pose, arc};
use crate::art::{Look, Sprite};
use crate::grid::{Flight, Grid, target_of};
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, Rect, RectExt, Stamp, Style, Vec2, around, vec2};
use crate::ui::Ui;

/// A pose's size is drawn at the nearest multiple of this, and stretched the rest of the way.
const SIZE_STEP: f32 = 0.05;
/// A place of fewer pixels than this is too small for a sprite alone to be told from another.
const TINY: f32 = 26.0;
/// An insect is drawn this share of its size above its spot, to leave room for its armor.
pub const RAISED: f32 = 0.06;
/// Seconds from one blink to the next, and how long the eyes stay shut.
const BLINKS: (f32, f32) = (4.3, 0.14);

/// What the insects do while nothing happens to them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Still,
    Lively,
    /// The ants jump for joy.
    Cheering,
}

pub fn paint(
    ui: &mut Ui,
    grid: &Grid,
    level: &Level,
    mood: Mood,
    poses: &[Pose],
    lent: impl Fn(&Body) -> Vec<Condition>,
) {
    for pose in poses {
        body(ui, grid, &level[pose.body.species()], pose, mood);
    }
    let tiny = grid.unit() < TINY * ui.pixel();
    for pose in poses.iter().filter(|pose| pose.opacity == 1.0) {
        let (species, unit) = (&level[pose.body.species()], grid.unit());
        let (armor, full) = (pose.body.armor(), pose.body.full_armor());
        if !tiny || armor < full {
            let (below, side) = under(grid, pose.centre, pose.size);
            let below = below - Vec2::Y * unit * pose.lift;
            // One that shares its place has no room for a number.
            if !pips(ui, below, side, armor, full)
                && pose.size >= 0.7
                && side >= 34.0
                && armor < 1000
            {
                let style =
                    Style::banner((side * 0.2).clamp(ui.small_print(), 17.0).round(), theme::WHITE);
                ui.label(&armor.to_string(), below - Vec2::Y, style);
            }
        }
        let mut worn = Condition::carried(&pose.body, species.side());
        worn.extend(lent(&pose.body));
        if worn.contains(&Condition::Unhurtable) {
            let side = pose.size * unit;
            bubble(ui, grid.point(pose.centre) - Vec2::Y * side * RAISED, side, 1.0);
        }
        badges::paint(ui, grid, pose, species.side(), &worn);
    }
}

fn body(ui: &mut Ui, grid: &Grid, species: &Species, pose: &Pose, mood: Mood) {
    let (unit, is_bee) = (grid.unit(), species.side() == Side::Bee);
    let (mut look, side) = (Look::of(species).as_of(&pose.body), pose.size * unit);
    // It keeps neighbours from bobbing in step.
    let phase = (u32::from(pose.body.id()) % 97) as f32 * 2.4;
    // What is slowed holds still.
    let slowed = pose.body.is(InsectStatus::Slowed);
    let time = if slowed { phase } else { ui.time.idle + phase };
    let ground = grid.point(pose.centre) - Vec2::Y * side * RAISED;
    if unit < TINY * ui.pixel() {
        let token =
            around(ground - Vec2::Y * (pose.lift * unit - side * RAISED), Vec2::splat(side * 1.14));
        ui.round(token, side * if is_bee { 0.57 } else { 0.2 }, fade(look.token, pose.opacity));
    } else if side > 30.0 {
        let shadow = Stamp::new(Sprite::SHADOW, ground + Vec2::Y * side * 0.43, 48.0);
        ui.stamp(shadow.stretched(vec2(0.7, 0.16) * side / 48.0).faded(0.2 * pose.opacity));
        look.sprite =
            if slowed { look.sprite.blinking() } else { blinking(look.sprite, time, mood) };
    }
    let rise = match (is_bee, mood) {
        (true, _) => 0.03 * ((time * 3.4).sin() + 1.0),
        (false, Mood::Cheering) => 0.2 * arc((time * 1.3).fract() * 1.7),
        (false, _) => 0.0,
    };
    let size = (pose.size / SIZE_STEP).round() * SIZE_STEP;
    let dive = if is_bee && grid.flight == Flight::Downwards { -0.4 } else { 0.0 };
    let mut body =
        Stamp::new(look.sprite, ground - Vec2::Y * (pose.lift * unit + rise * side), size * unit)
            .scaled(pose.size / size)
            .turned(pose.turn + dive)
            .tinted(mix(theme::WHITE, theme::DANGER, 0.8 * pose.pain))
            .faded(pose.opacity);
    if pose.body.is(InsectStatus::Strengthened) {
        // It rears up in a blaze, and shakes with the blow that it is holding back.
        let blaze = Stamp { sprite: Sprite::BURST, ..body }.scaled(1.2 + 0.06 * (time * 9.0).sin());
        ui.stamp(blaze.tinted(theme::DANGER).faded(0.8));
        body = body.turned(if is_bee { 0.3 } else { -0.2 } + 0.03 * (time * 31.0).sin());
    }
    let body = if is_bee {
        body.stretched(pose.stretch)
    } else {
        breathing(planted(body, pose.stretch), time)
    };
    look.paint(ui, body, time);
    if slowed {
        ui.stamp(Stamp { sprite: Sprite::WEB, ..body }.faded(0.55));
    }
    if pose.body.is(InsectStatus::Shielded) {
        bubble(ui, body.centre, size * unit, pose.opacity);
    }
}

/// Around an insect of `side` that takes no damage.
fn bubble(canvas: &mut Canvas, centre: Vec2, side: f32, opacity: f32) {
    let bubble = around(centre, Vec2::splat(side * 1.05));
    canvas.round(bubble, bubble.w / 2.0, fade(theme::SKY, 0.3 * opacity));
    canvas.border(bubble, bubble.w / 2.0, 3.0, fade(theme::WHITE, 0.8 * opacity));
}

/// With its eyes shut, now and then.
pub fn blinking(sprite: Sprite, time: f32, mood: Mood) -> Sprite {
    if mood != Mood::Still && time % BLINKS.0 < BLINKS.1 { sprite.blinking() } else { sprite }
}

/// Stretches it about its feet.
fn planted(body: Stamp, stretch: Vec2) -> Stamp {
    let centre = body.centre + Vec2::Y * body.size * 0.42 * (1.0 - stretch.y);
    Stamp { centre, ..body }.stretched(stretch)
}

pub fn breathing(body: Stamp, time: f32) -> Stamp {
    planted(body, Vec2::ONE + vec2(-0.012, 0.026) * (time * 2.6).sin())
}

/// Where the armor of an insect of `size` goes, and the side that it is drawn for.
fn under(grid: &Grid, centre: Vec2, size: f32) -> (Vec2, f32) {
    let drop = (size * 0.44).min(0.38) + 0.02;
    (grid.point(centre) + Vec2::Y * grid.unit() * drop, size.min(0.9) * grid.unit())
}

/// The room that the number on an insect's armor takes.
pub fn armor_room(grid: &Grid, pose: &Pose) -> Rect {
    around(under(grid, pose.centre, pose.size).0, vec2(24.0, 18.0))
}

/// The armor of the bees behind the first of each crowd, in rows above its own.
pub fn paint_armors(canvas: &mut Canvas, grid: &Grid, crowds: &[Crowd]) {
    for Crowd { spot, armors, .. } in crowds {
        let (below, side) = under(grid, spot.centre, spot.size);
        for (row, &(armor, full)) in (1_u8..).zip(armors).filter(|_| side >= 30.0) {
            let rise = (side * 0.1).min(9.0).round() + 2.0;
            pips(canvas, below - Vec2::Y * rise * f32::from(row), side, armor, full);
        }
    }
}

/// One pip for each point of armor, or a bar where so many would not fit under an insect of `side`.
/// Says whether they did.
fn pips(canvas: &mut Canvas, centre: Vec2, side: f32, armor: u32, full: u32) -> bool {
    let color = mix(theme::SKY, theme::WHITE, 0.25);
    let height = (side * 0.1).clamp(2.0, 9.0).round();
    let (edge, room, full) = (if height > 5.0 { 2.0 } else { 1.0 }, side * 0.86, full.max(armor));
    let step = (height + edge).min((room / full as f32).floor());
    let fits = step >= edge + 3.0 || full <= 2;
    // In fives, they can be counted at a glance.
    let along = |index: u32| step * index as f32 + edge * (index / 5) as f32;
    let width = if fits { along(full - 1) + step - edge } else { room };
    let bar = around(centre, vec2(width, height));
    let radius = if height > 4.0 { height / 2.0 } else { 0.0 };
    canvas.round(bar.inset(-edge, -edge), radius * 1.5, theme::INK);
    if fits {
        for index in 0..full {
            let pip = Rect { x: bar.x + along(index), w: step - edge, ..bar };
            canvas.round(pip, radius, if index < armor { color } else { fade(color, 0.2) });
        }
        return true;
    }
    canvas.round(Rect { w: (width * armor as f32 / full as f32).max(1.0), ..bar }, radius, color);
    false
}

/// How many bees each one that stands for a crowd stands for, behind its back and clear of
/// what is `taken`.
pub fn paint_counts(canvas: &mut Canvas, grid: &Grid, crowds: &[Crowd], taken: &[Rect]) {
    for &Crowd { spot, count, .. } in crowds {
        let side = spot.size * grid.unit();
        // Several counts in a tiny place would run together.
        if side < 24.0 && spot.size < 0.8 || side < 14.0 {
            continue;
        }
        let sign = if side < 34.0 || count > 99 { "" } else { "×" };
        let text =
            if count < 1000 { format!("{sign}{count}") } else { format!("{}k", count / 1000) };
        let style =
            Style::bold((side * 0.27).clamp(canvas.small_print(), 20.0).round(), theme::BEE)
                .centred();
        let size = vec2(style.width(&text) + style.size * 0.4, style.size * 1.1);
        let badge = around(
            grid.point(spot.centre) + vec2(0.52, -0.48) * side + vec2(-0.5, 0.5) * size,
            size,
        );
        // The top edge of a place belongs to its odds.
        let place = grid.rect(target_of(spot.centre));
        let badge = Rect {
            y: badge.y.max(place.y + (grid.unit() * 0.15).max(10.0)).min(place.bottom() - size.y),
            ..badge
        };
        let badge = match taken.iter().find(|note| note.overlaps(&badge)) {
            Some(note) if note.y < badge.y => Rect { y: note.bottom(), ..badge },
            Some(note) => Rect { y: note.y - size.y, ..badge },
            None => badge,
        };
        canvas.round(badge, size.y / 2.0, theme::INK);
        canvas.label(&text, badge.center(), style);
    }
}
