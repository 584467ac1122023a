//! The country that a chapter is set in: its colours, and its pieces in `assets/scenery.svg`.

use avb_core::{Level, campaign};

use super::Sprite as S;
use crate::paint::Color;
use crate::paint::theme::{self, mix, rgb};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Country {
    /// Its sky, its skyline and its tree are the pieces `KEY-sky`, `KEY-far` and `KEY-leaves`.
    pub key: &'static str,
    /// The land around a board.
    pub field: Color,
    /// The places that are farthest from the nest.
    pub far_tile: Color,
    /// What grows or lies on its open ground.
    pub plants: &'static [&'static str],
    /// What lies about on the map, and would pass for ground on a board.
    pub litter: &'static str,
    /// What the trail passes: first a tall one behind it, then a low one in front, and so on.
    pub landmarks: &'static [S],
    /// What drifts in its sky.
    pub cloud: &'static str,
    pub sun: Option<&'static str>,
}

impl Country {
    pub const MEADOW: Self = Self {
        key: "meadow",
        field: mix(theme::MEADOW, theme::MOSS, 0.25),
        far_tile: mix(theme::MEADOW, theme::BEE, 0.08),
        plants: &["tuft", "clover", "tuft", "daisy"],
        litter: "poppy",
        landmarks: &[
            S::BLOSSOM_TREE,
            S::PICNIC,
            S::WINDMILL,
            S::DANDELION,
            S::TOADSTOOL_HOUSE,
            S::SIGNPOST,
        ],
        cloud: "cloud",
        sun: None,
    };

    pub const ALL: [Self; 4] = [
        Self::MEADOW,
        Self {
            key: "quarry",
            field: rgb([205, 180, 140]),
            far_tile: rgb([212, 196, 164]),
            plants: &["crack", "straw", "rubble", "crack"],
            litter: "rubble",
            landmarks: &[S::MINE, S::CART, S::CRANE, S::CRYSTALS, S::CAIRN, S::FOSSIL],
            cloud: "mist",
            sun: Some("sun"),
        },
        Self {
            key: "marsh",
            field: rgb([111, 156, 120]),
            far_tile: rgb([134, 172, 128]),
            plants: &["sedge", "reed", "sedge", "clover"],
            litter: "puddle",
            landmarks: &[S::WILLOW, S::FROG, S::STILT_HUT, S::SUNKEN_BOOT, S::HERON, S::BULRUSHES],
            cloud: "mist",
            sun: None,
        },
        Self {
            key: "orchard",
            field: rgb([176, 144, 72]),
            far_tile: rgb([196, 168, 88]),
            plants: &["fallen-leaf", "straw", "fallen-leaf", "firefly"],
            litter: "windfall",
            landmarks: &[S::APPLE_TREE, S::PUMPKINS, S::SCARECROW, S::BARREL, S::LANTERN],
            cloud: "dusk-cloud",
            sun: Some("dusk-sun"),
        },
    ];

    /// The one that a chapter's `scenery` names, or else the meadow.
    pub fn named(scenery: &str) -> Self {
        Self::ALL.into_iter().find(|country| country.key == scenery).unwrap_or(Self::MEADOW)
    }

    /// The one that `level` names, or that of its chapter, or else the meadow.
    pub fn of(level: &Level) -> Self {
        if let Some(scenery) = level.scenery() {
            return Self::named(scenery);
        }
        let found = campaign::find(level);
        found.map_or(Self::MEADOW, |(pack, index)| Self::named(pack.chapter_of(index).scenery()))
    }
}
