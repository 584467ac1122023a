//! How each species looks, found by its key, with a stand-in for those that have no art.

use avb_core::{Side, Species};
use macroquad::color::hsl_to_rgb;

use super::Sprite;
use crate::paint::{Canvas, Color, Stamp, Style, Vec2, theme, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub sprite: Sprite,
    /// What it throws when it strikes. With nothing to throw, it lunges.
    pub missile: Option<Sprite>,
    /// What it stands on where it is too small to make out.
    pub token: Color,
    /// Where its wings are rooted, from its centre, as shares of its size.
    wings: Option<Vec2>,
    /// A stand-in's own colour, and the letter on its back.
    livery: Option<(Color, char)>,
}

impl Look {
    pub const BEE: Self = Self::of_bee(Sprite::BEE, vec2(0.06, -0.14));
    pub const KILLER: Self =
        Self { token: theme::WHITE, ..Self::of_bee(Sprite::KILLER, vec2(0.02, -0.08)) };

    pub const fn plain(sprite: Sprite) -> Self {
        Self { sprite, missile: None, token: theme::PAPER, wings: None, livery: None }
    }

    const fn of_bee(sprite: Sprite, wings: Vec2) -> Self {
        Self { wings: Some(wings), token: theme::INK, ..Self::plain(sprite) }
    }

    pub fn of(species: &Species) -> Self {
        let livery = Some((color_of(species), species.letter().to_ascii_uppercase()));
        let on = |sprite, token| Self { token: theme::rgb(token), ..Self::plain(sprite) };
        match (species.side(), species.key()) {
            (Side::Ant, "harvester") => on(Sprite::HARVESTER, [255, 226, 110]),
            (Side::Ant, "thrower") => {
                Self { missile: Some(Sprite::ACORN), ..Self::plain(Sprite::THROWER) }
            }
            (Side::Ant, "nasty") => on(Sprite::NASTY, [214, 170, 255]),
            (Side::Ant, "schwarzenegger") => on(Sprite::SCHWARZENEGGER, [110, 180, 255]),
            (Side::Ant, "skunk") => on(Sprite::SKUNK, [150, 255, 200]),
            (Side::Ant, _) => Self { livery, ..Self::plain(Sprite::ANY_ANT) },
            (Side::Bee, "bee") => Self::BEE,
            (Side::Bee, "killer") => Self::KILLER,
            (Side::Bee, _) => Self { livery, ..Self::of_bee(Sprite::ANY_BEE, vec2(0.1, -0.1)) },
        }
    }

    /// Paints it at rest.
    pub fn portrait(self, canvas: &mut Canvas, centre: Vec2, size: f32) {
        self.paint(canvas, Stamp::new(self.sprite, centre, size), 0.0);
    }

    /// Paints it posed as `body`. Its wings beat as `time` passes.
    pub fn paint(self, canvas: &mut Canvas, body: Stamp, time: f32) {
        let on_body = |offset: Vec2| {
            body.centre + Vec2::from_angle(body.turn).rotate(offset * body.stretch * body.size)
        };
        if let Some(root) = self.wings {
            let beat = (time * 34.0).cos();
            let wings = Stamp { sprite: Sprite::WINGS, centre: on_body(root), ..body };
            canvas.stamp(wings.stretched(vec2(0.9, 0.76 + 0.12 * beat)).turned(0.1 - 0.14 * beat));
        }
        let Some((color, letter)) = self.livery else { return canvas.stamp(body) };
        canvas.stamp(body.tinted(color));
        let back = if self.wings.is_some() { vec2(0.12, 0.08) } else { vec2(-0.25, 0.19) };
        let style = Style::banner((body.size * 0.24).round(), theme::WHITE).faded(body.tint.a);
        canvas.label(&letter.to_string(), on_body(back), style);
    }
}

/// A colour that stays with a key from one run to the next: cool for an ant, warm for a bee, and
/// never the meadow's green.
fn color_of(species: &Species) -> Color {
    let hash = species.key().bytes().fold(7_u32, |hash, byte| (hash * 31 + u32::from(byte)) % 101);
    let first = if species.side() == Side::Ant { 180 } else { 300 };
    hsl_to_rgb(((first + hash) % 360) as f32 / 360.0, 0.75, 0.7)
}
