//! How each species looks and strikes, found by its key, with a stand-in for one that has no art.

use avb_core::{Body, Memory, Side, Species};
use macroquad::color::hsl_to_rgb;

use super::Sprite;
use crate::paint::{Canvas, Color, Stamp, Style, Vec2, theme, vec2};

/// In food.
const GOOD_STORE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub sprite: Sprite,
    /// How it looks while it counts down a rest, which is all that it has to remember.
    pub resting: Option<Sprite>,
    /// How it looks with a good store of food.
    pub full: Option<Sprite>,
    /// What it throws when it strikes. With nothing to throw, it lunges at what is near.
    pub missile: Option<Missile>,
    /// What it fills the air with, when it strikes all around it.
    pub cloud: Cloud,
    /// Whether it gets past what is in its way by going under it.
    pub burrows: bool,
    /// What it stands on where it is too small to make out.
    pub token: Color,
    /// Where its wings are rooted, from its centre, as shares of its size.
    wings: Option<Vec2>,
    /// A stand-in's own colour, and the letter on its back.
    livery: Option<(Color, char)>,
    /// The medals of its traits, which it wears wherever it is shown.
    medals: [Option<Sprite>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missile {
    /// It spins, on an arc.
    Lobbed(Sprite),
    /// It flies straight, and point first.
    Shot(Sprite),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cloud {
    Poison,
    Fire,
    Blast,
}

impl Look {
    pub const BEE: Self = Self::bee(Sprite::BEE, 0.06, -0.14);
    pub const KILLER: Self = Self::bee(Sprite::KILLER, 0.02, -0.08).on([255; 3]);

    pub const fn plain(sprite: Sprite) -> Self {
        Self {
            sprite,
            resting: None,
            full: None,
            missile: None,
            cloud: Cloud::Poison,
            burrows: false,
            token: theme::PAPER,
            wings: None,
            livery: None,
            medals: [None; 2],
        }
    }

    const fn bee(sprite: Sprite, wings_x: f32, wings_y: f32) -> Self {
        Self { wings: Some(vec2(wings_x, wings_y)), token: theme::INK, ..Self::plain(sprite) }
    }

    const fn on(self, token: [u8; 3]) -> Self {
        Self { token: theme::rgb(token), ..self }
    }

    const fn throwing(self, missile: Missile) -> Self {
        Self { missile: Some(missile), ..self }
    }

    pub fn of(species: &Species) -> Self {
        let (drawn, stand_in) = match species.side() {
            Side::Ant => (Self::of_ant(species.key()), Self::plain(Sprite::ANY_ANT)),
            Side::Bee => (Self::of_bee(species.key()), Self::bee(Sprite::ANY_BEE, 0.1, -0.1)),
        };
        let livery = || Some((color_of(species), species.letter().to_ascii_uppercase()));
        let medals = [0, 1].map(|nth| species.traits().get(nth).copied().map(Sprite::of_gift));
        Self { medals, ..drawn.unwrap_or_else(|| Self { livery: livery(), ..stand_in }) }
    }

    fn of_ant(key: &str) -> Option<Self> {
        use Missile::{Lobbed, Shot};
        let ant = |sprite, token| Self::plain(sprite).on(token);
        Some(match key {
            "harvester" => ant(Sprite::HARVESTER, [255, 226, 110]),
            "thrower" => Self::plain(Sprite::THROWER).throwing(Lobbed(Sprite::ACORN)),
            "nasty" => ant(Sprite::NASTY, [214, 170, 255]),
            "schwarzenegger" => ant(Sprite::SCHWARZENEGGER, [110, 180, 255]),
            "skunk" => ant(Sprite::SKUNK, [150, 255, 200]),
            "wood" => ant(Sprite::WOOD, [214, 245, 90]).throwing(Shot(Sprite::ACID)),
            "fire" => Self { cloud: Cloud::Fire, ..ant(Sprite::FIRE, [255, 190, 150]) },
            "trapjaw" => ant(Sprite::TRAPJAW, [170, 245, 245]),
            "weaver" => ant(Sprite::WEAVER, [170, 120, 210]),
            "medic" => ant(Sprite::MEDIC, [60, 200, 130]),
            "turtle" => ant(Sprite::TURTLE, [225, 220, 170]),
            "army" => ant(Sprite::ARMY, [190, 205, 255]),
            "bullet" => Self {
                resting: Some(Sprite::BULLET_RESTING),
                ..ant(Sprite::BULLET, [205, 205, 205]).throwing(Shot(Sprite::DART))
            },
            "honeypot" => {
                Self { full: Some(Sprite::HONEYPOT_FULL), ..ant(Sprite::HONEYPOT, [200, 130, 50]) }
            }
            "raft" => ant(Sprite::RAFT, [40, 110, 190]),
            "exploding" => Self { cloud: Cloud::Blast, ..ant(Sprite::EXPLODING, [255, 205, 235]) },
            "citronella" => ant(Sprite::CITRONELLA, [90, 150, 60]),
            "dairy" => ant(Sprite::DAIRY, [130, 150, 240]),
            "leafcutter" => ant(Sprite::LEAFCUTTER, [220, 255, 190]),
            "driver" => ant(Sprite::DRIVER, [255, 235, 200]),
            _ => return None,
        })
    }

    fn of_bee(key: &str) -> Option<Self> {
        let bolt = Missile::Lobbed(Sprite::BOLT);
        Some(match key {
            "bee" => Self::BEE,
            "killer" => Self::KILLER,
            "wasp" => Self::bee(Sprite::WASP, -0.06, -0.04).on([70, 130, 200]),
            "carpenter" => Self::bee(Sprite::CARPENTER, 0.04, -0.15).on([200, 210, 235]),
            "digger" => Self { burrows: true, ..Self::bee(Sprite::DIGGER, 0.12, -0.15) },
            "robber" => Self::bee(Sprite::ROBBER, -0.06, -0.12).on([200, 60, 70]),
            "nurse" => Self::bee(Sprite::NURSE, 0.14, -0.11).on([130, 30, 80]),
            "cuckoo" => Self::bee(Sprite::CUCKOO, 0.04, -0.1).on([255, 220, 120]),
            "sweat" => Self::bee(Sprite::SWEAT, 0.04, -0.04),
            "bumble" => Self { cloud: Cloud::Blast, ..Self::bee(Sprite::BUMBLE, 0.14, -0.24) },
            "hornet" => Self { cloud: Cloud::Blast, ..Self::bee(Sprite::HORNET, 0.08, -0.18) },
            "carder" => Self::bee(Sprite::CARDER, 0.2, -0.24).on([150, 220, 250]),
            "matriarch" => Self::bee(Sprite::MATRIARCH, 0.2, -0.04).on([150, 30, 60]),
            // Their wings are part of their pictures.
            "moth" => Self::plain(Sprite::MOTH),
            "hawk" => Self::plain(Sprite::HAWK).throwing(bolt),
            _ => return None,
        })
    }

    /// How it looks in the state that `insect` is in.
    pub fn as_of(self, insect: &Body) -> Self {
        let resting = self.resting.filter(|_| insect.memory() != Memory::default());
        let full = self.full.filter(|_| insect.stored() >= GOOD_STORE);
        Self { sprite: resting.or(full).unwrap_or(self.sprite), ..self }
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
        canvas.stamp(self.livery.map_or(body, |(color, _)| body.tinted(color)));
        for (medal, down) in self.medals.into_iter().flatten().zip([-0.32, 0.02]) {
            let centre = body.centre + vec2(-0.36, down) * body.size;
            canvas.stamp(Stamp::new(medal, centre, (0.34 * body.size).round()).faded(body.tint.a));
        }
        let Some((_, letter)) = self.livery else { return };
        let back = if self.wings.is_some() { vec2(0.12, 0.08) } else { vec2(-0.25, 0.19) };
        let style =
            Style::banner((body.size * 0.24).round().max(12.0), theme::WHITE).faded(body.tint.a);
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
