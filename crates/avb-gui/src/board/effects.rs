//! Paints what flies about during a turn.

use std::f32::consts::TAU;

use avb_core::front::scene::Flow;
use avb_core::{Side, Target};

use super::Layout;
use crate::animation::{Effect, arc, ease, spring};
use crate::art::{Cloud, Missile, Sprite};
use crate::grid::{Cell, Grid};
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, Color, Rect, RectExt, Stamp, Style, Vec2, around, vec2};

/// Green alone would be lost on the meadow.
const POISON: Color = theme::rgb([158, 92, 214]);
/// More clouds than this at once are shown by their outlines, which is as clear and far cheaper.
const THICK_CLOUDS: usize = 3;

pub fn paint(canvas: &mut Canvas, layout: &Layout, effects: impl Iterator<Item = (Effect, f32)>) {
    let (grid, unit) = (&layout.grid, layout.grid.unit());
    let mut clouds = 0;
    for (effect, progress) in effects {
        let fading = (3.0 * (1.0 - progress)).min(1.0);
        match effect {
            Effect::Dust(at) => {
                let feet = grid.point(at) + Vec2::Y * unit * 0.34;
                puffs(canvas, feet, vec2(0.48, 0.1) * unit, unit * 0.22, progress, theme::SAND);
            }
            Effect::Poof(at) => {
                puffs(
                    canvas,
                    grid.point(at),
                    Vec2::splat(0.32 * unit),
                    unit * 0.3,
                    progress,
                    theme::WHITE,
                );
            }
            Effect::Impact(at) => {
                let burst = Stamp::new(Sprite::BURST, grid.point(at), unit * 0.55);
                canvas.stamp(
                    burst.scaled(0.4 + 0.6 * spring(progress)).turned(progress).faded(fading),
                );
            }
            Effect::Missile { missile, from, to } => {
                let at = grid.point(from.lerp(to, progress));
                canvas.stamp(match missile {
                    Missile::Lobbed(sprite) => {
                        let lift = Vec2::Y * unit * 0.4 * arc(0.15 + 0.85 * progress);
                        Stamp::new(sprite, at - lift, unit * 0.32).turned(progress * TAU)
                    }
                    Missile::Shot(sprite) => {
                        let way = grid.point(to) - grid.point(from);
                        Stamp::new(sprite, at, unit * 0.42).turned(way.to_angle())
                    }
                });
            }
            Effect::Tunnel { from, to } => {
                let at =
                    grid.point(from.lerp(to, ease((progress - 0.2) / 0.6))) + Vec2::Y * unit * 0.2;
                let heave = (4.0 * arc(progress)).min(1.0) + 0.08 * (progress * 40.0).sin();
                canvas.stamp(Stamp::new(Sprite::MOUND, at, unit * 0.6).scaled(heave));
            }
            Effect::Cloud { cloud, from, reach } => {
                clouds += 1;
                outline(canvas, grid, cloud, from, reach, progress);
                if clouds <= THICK_CLOUDS {
                    billows(canvas, grid, cloud, from, reach, progress);
                }
            }
            Effect::Damage { at, amount, victim } => {
                let color = if victim == Side::Ant {
                    mix(theme::DANGER, theme::WHITE, 0.35)
                } else {
                    theme::WHITE
                };
                number(canvas, grid, at, &format!("-{amount}"), color, progress);
            }
            Effect::Healing { at, armor } => {
                number(canvas, grid, at, &format!("+{armor}"), theme::SKY, progress);
            }
            Effect::Theft { at, amount } => {
                let alarm = mix(theme::DANGER, theme::WHITE, 0.35);
                let larder = layout.larder.inset(-3.0, -3.0);
                canvas.round(larder, 16.0, fade(theme::DANGER, 0.5 * fading));
                canvas.border(larder, 16.0, 5.0, fade(theme::DANGER, fading));
                // Under the insect, since a blow's number may rise over it.
                let under = grid.cells_at(grid.point(at) + Vec2::Y * unit * 0.6);
                number(canvas, grid, under, &format!("Stole {amount}"), alarm, progress);
            }
            Effect::Sign(sprite, at) => {
                let sign = Stamp::new(sprite, grid.point(at), unit * 0.55);
                canvas.stamp(sign.scaled(spring(progress * 3.0)).faded(fading));
            }
            Effect::Food { at, flow, .. } => {
                let insect = grid.point(at);
                let (sprite, from, to) = match flow {
                    Flow::Gathered => (Sprite::FOOD, insect, layout.food_icon()),
                    Flow::Stolen => (Sprite::FOOD, layout.food_icon(), insect),
                    Flow::Stored => (Sprite::HONEY, insect - Vec2::Y * unit * 0.5, insect),
                };
                let at = from.lerp(to, ease(progress * progress.sqrt()));
                let size = (unit * 0.4).clamp(16.0, 40.0);
                let berry = Stamp::new(sprite, at - Vec2::Y * 40.0 * arc(progress), size);
                canvas.stamp(berry.scaled(spring(progress * 3.0)));
            }
            Effect::QueenDies(row) => queen_dying(
                canvas,
                grid.point(Target::Queen(row).centre()),
                unit.max(50.0),
                progress,
            ),
            Effect::Herald(sprite, at) => {
                let ring = around(grid.point(at), Vec2::splat(unit * 2.6 * progress.sqrt()));
                canvas.border(ring, ring.w / 2.0, unit * 0.1, fade(theme::WHITE, 1.0 - progress));
                let herald = Stamp::new(sprite, ring.center(), unit.round());
                canvas.stamp(herald.scaled(spring(progress * 3.0)).faded(fading));
            }
            Effect::Withering(place) => {
                let (gone, size) = (1.0 - fading, (unit * 0.96).round());
                let at = grid.tile(place).center() - Vec2::Y * unit * 0.4 * gone;
                canvas.stamp(Stamp::new(Sprite::LEAF, at, size).turned(gone).faded(fading));
            }
            Effect::Launch(_) => {}
        }
    }
}

/// A number that rises from `at`, and fades.
fn number(canvas: &mut Canvas, grid: &Grid, at: Vec2, text: &str, color: Color, progress: f32) {
    let style = Style::banner((grid.unit() * 0.36).max(14.0).round(), color);
    let rise = grid.unit() * (0.24 + 0.3 * (1.0 - (1.0 - progress).powi(3)));
    canvas.label(text, grid.point(at) - Vec2::Y * rise, style.faded(3.0 * (1.0 - progress)));
}

/// A ring of puffs that spreads out to `spread` and thins away.
fn puffs(canvas: &mut Canvas, centre: Vec2, spread: Vec2, size: f32, progress: f32, color: Color) {
    for index in 0..6 {
        let way = Vec2::from_angle(index as f32 / 6.0 * TAU + 0.2);
        let puff =
            Stamp::new(Sprite::PUFF, centre + way * spread * (0.4 + 0.6 * progress.sqrt()), size);
        canvas.stamp(puff.scaled(1.0 - 0.6 * progress).tinted(color).faded(1.6 * (1.0 - progress)));
    }
}

/// How far a cloud has spread, and how much of it is left, each from 0 to 1.
fn spread_and_opacity(progress: f32) -> (f32, f32) {
    (1.0 - (1.0 - (progress / 0.28).min(1.0)).powi(2), (2.5 * (1.0 - progress)).min(1.0))
}

fn outline(canvas: &mut Canvas, grid: &Grid, cloud: Cloud, from: Vec2, reach: Rect, progress: f32) {
    let ((spread, opacity), unit) = (spread_and_opacity(progress), grid.unit());
    let (corner, size) = (from.lerp(reach.point(), spread), reach.size() * spread);
    let area = grid.span(Rect::new(corner.x, corner.y, size.x, size.y));
    let color = if cloud == Cloud::Poison { POISON } else { theme::DANGER };
    let edge = fade(mix(color, theme::INK, 0.3), opacity);
    canvas.border(area, unit * 0.2, (unit * 0.05).max(2.0), edge);
}

/// A puff or a flame for each place in `reach`.
fn billows(canvas: &mut Canvas, grid: &Grid, cloud: Cloud, from: Vec2, reach: Rect, progress: f32) {
    let ((spread, opacity), unit) = (spread_and_opacity(progress), grid.unit());
    let columns = reach.w as usize;
    for index in 0..columns * reach.h as usize {
        let cell = reach.point() + vec2((index % columns) as f32, (index / columns) as f32) + 0.5;
        let drift = Vec2::from_angle(index as f32 * 2.4 + progress * 2.0) * 0.16;
        let billow =
            |sprite| Stamp::new(sprite, grid.point(from.lerp(cell + drift, spread)), unit * 0.7);
        let billow = match cloud {
            Cloud::Poison if index % 3 == 0 => billow(Sprite::PUFF).tinted(theme::FOOD).faded(0.7),
            Cloud::Poison => billow(Sprite::PUFF).tinted(mix(POISON, theme::WHITE, 0.2)).faded(0.8),
            Cloud::Fire => billow(Sprite::FLAME).turned(drift.x),
            Cloud::Blast => billow(Sprite::BLAST).turned(index as f32).scaled(1.3),
        };
        canvas.stamp(billow.scaled(0.5 + 0.5 * spread).faded(opacity));
    }
}

/// A blow, her crown flying off, and her ghost rising.
fn queen_dying(canvas: &mut Canvas, centre: Vec2, unit: f32, progress: f32) {
    let ghost =
        Stamp::new(Sprite::QUEEN, centre - Vec2::Y * unit * 0.8 * ease(progress), unit * 0.86);
    canvas.stamp(ghost.tinted(mix(theme::SKY, theme::WHITE, 0.4)).faded(0.8 * (1.0 - progress)));
    if progress < 0.3 {
        let burst = Stamp::new(Sprite::BURST, centre, unit * 1.15).scaled(spring(progress / 0.2));
        canvas.stamp(
            burst.tinted(mix(theme::DANGER, theme::WHITE, 0.45)).faded(3.0 - 10.0 * progress),
        );
    }
    let flight = vec2(0.9 * progress, 0.6 * progress - 0.3 - 0.75 * arc(progress)) * unit;
    let crown = Stamp::new(Sprite::CROWN, centre + flight, unit * 0.42).turned(progress * 8.0);
    canvas.stamp(crown.faded(5.0 * (1.0 - progress)));
}
