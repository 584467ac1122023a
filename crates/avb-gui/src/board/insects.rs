//! Paints the ants and the bees, with their armor and their badges.

use avb_core::{Body, InsectStatus, Level, Place, Side};

use super::badges::{self, Badge};
use crate::animation::{Actor, Pose};
use crate::art::{Look, Sprite};
use crate::grid::Grid;
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, Rect, RectExt, Stamp, Style, Vec2, around, vec2};
use crate::ui::Ui;

/// A pose's size is drawn at the nearest multiple of this, and stretched the rest of the way.
const SIZE_STEP: f32 = 0.05;

/// A place of fewer pixels than this is too small for a sprite alone to be told from another.
const TINY: f32 = 26.0;

pub fn is_tiny(canvas: &Canvas, grid: &Grid) -> bool {
    grid.unit() < TINY * canvas.pixel()
}

pub fn paint<'a>(
    ui: &mut Ui,
    grid: &Grid,
    level: &Level,
    actors: impl Iterator<Item = (&'a Actor, Pose)>,
    lent: impl Fn(&Body) -> Vec<Badge>,
) {
    let (unit, tiny) = (grid.unit(), is_tiny(ui, grid));
    let (mut armors, mut worn) = (Vec::new(), Vec::new());
    for (actor, pose) in actors {
        let (species, time) = (&level[actor.species], ui.time.idle + actor.phase);
        let (look, side) = (Look::of(species).as_of(&pose.body), pose.size * unit);
        // What is slowed holds still.
        let slowed = pose.body.is(InsectStatus::Slowed);
        let time = if slowed { actor.phase } else { time };
        let is_bee = species.side() == Side::Bee;
        let ground = grid.point(pose.centre);
        if tiny {
            let token = around(
                ground - Vec2::Y * (pose.lift * unit - side * 0.06),
                Vec2::splat(side * 1.14),
            );
            ui.round(token, side * if is_bee { 0.57 } else { 0.2 }, fade(look.token, pose.opacity));
        } else if side > 30.0 {
            let shadow = Stamp::new(Sprite::SHADOW, ground + Vec2::Y * side * 0.43, 48.0);
            ui.stamp(shadow.stretched(vec2(0.7, 0.16) * side / 48.0).faded(0.2 * pose.opacity));
        }
        let hover = if is_bee { 0.03 * side * ((time * 3.4).sin() + 1.0) } else { 0.0 };
        let size = (pose.size / SIZE_STEP).round() * SIZE_STEP;
        let body =
            Stamp::new(look.sprite, ground - Vec2::Y * (pose.lift * unit + hover), size * unit)
                .scaled(pose.size / size)
                .turned(pose.turn)
                .tinted(mix(theme::WHITE, theme::DANGER, 0.8 * pose.pain))
                .faded(pose.opacity);
        let body = if is_bee {
            body.stretched(pose.stretch)
        } else {
            breathing(planted(body, pose.stretch), time)
        };
        look.paint(ui, body, time);
        if slowed && look.resting.is_none() {
            ui.stamp(Stamp { sprite: Sprite::WEB, ..body }.faded(0.85));
        }
        if pose.body.is(InsectStatus::Shielded) {
            let bubble = around(body.centre, Vec2::splat(size * unit * 1.05));
            ui.round(bubble, bubble.w / 2.0, fade(theme::SKY, 0.3 * pose.opacity));
            ui.border(bubble, bubble.w / 2.0, 3.0, fade(theme::WHITE, 0.8 * pose.opacity));
        }
        worn.push((pose, badges::carried(&pose.body, species.side())));
        if pose.opacity == 1.0 && (!tiny || pose.body.armor() < species.stats().armor()) {
            let below =
                ground + Vec2::Y * (side * if is_bee { 0.5 } else { 0.53 } - pose.lift * unit);
            // In a crowd the bees overlap a little, and their pips must not.
            let room = side * if pose.size < 0.45 { 0.7 } else { 1.05_f32.min(0.9 / pose.size) };
            armors.push((below, side, room, pose.body.armor(), species.stats().armor()));
        }
    }
    for (centre, side, room, armor, full) in armors {
        pips(ui, centre, side, room, armor, full);
    }
    for (pose, mut carried) in worn {
        carried.extend(lent(&pose.body));
        badges::paint(ui, grid, &pose, &carried);
    }
}

/// Stretches it about its feet.
fn planted(body: Stamp, stretch: Vec2) -> Stamp {
    let centre = body.centre + Vec2::Y * body.size * 0.42 * (1.0 - stretch.y);
    Stamp { centre, ..body }.stretched(stretch)
}

pub fn breathing(body: Stamp, time: f32) -> Stamp {
    planted(body, Vec2::ONE + vec2(-0.008, 0.018) * (time * 2.6).sin())
}

/// One pip for each point of armor, or a bar where so many would not fit in `room`.
fn pips(canvas: &mut Canvas, centre: Vec2, side: f32, room: f32, armor: u32, full: u32) {
    let color = mix(theme::SKY, theme::WHITE, 0.25);
    let height = (side * 0.09).clamp(2.0, 9.0).round();
    let edge = if height > 4.0 { 2.0 } else { 1.0 };
    let full = full.max(armor);
    let step = (height + edge).min((room / full as f32).floor());
    let fits = step >= edge + 2.0;
    // In fives, they can be counted at a glance.
    let along = |index: u32| step * index as f32 + edge * (index / 5) as f32;
    let width = if fits { along(full - 1) + step - edge } else { room * 0.8 };
    let bar = around(centre, vec2(width, height));
    let radius = if height > 4.0 { height / 2.0 } else { 0.0 };
    canvas.round(bar.inset(-edge, -edge), radius * 1.5, theme::INK);
    if fits {
        for index in 0..full {
            let pip = Rect { x: bar.x + along(index), w: step - edge, ..bar };
            canvas.round(pip, radius, if index < armor { color } else { fade(color, 0.2) });
        }
    } else {
        canvas.fill(Rect { w: (width * armor as f32 / full as f32).max(1.0), ..bar }, color);
    }
}

/// How many bees are in each crowded place.
pub fn paint_counts(canvas: &mut Canvas, grid: &Grid, crowds: impl Iterator<Item = (Place, u32)>) {
    let size = (grid.unit() * 0.2).clamp(12.0, 20.0).round();
    for (place, count) in crowds {
        let tile = grid.tile(place);
        let text = if count < 1000 { count.to_string() } else { format!("{}k", count / 1000) };
        let style = Style::bold(size, theme::BEE).centred();
        let width = (style.width(&text) + size * 0.5).max(size * 1.1);
        let badge = Rect::new(tile.right() - width, tile.y, width, size * 1.1);
        canvas.round(badge, size / 2.0, theme::INK);
        canvas.label(&text, badge.center(), style);
    }
}
