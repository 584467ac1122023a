//! The country that a chapter is set in: its colours, and its pieces in `assets/scenery.svg`.

use avb_core::{Level, campaign};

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
            cloud: "mist",
            sun: Some("sun"),
        },
        Self {
            key: "marsh",
            field: rgb([111, 156, 120]),
            far_tile: rgb([134, 172, 128]),
            plants: &["sedge", "reed", "sedge", "clover"],
            cloud: "mist",
            sun: None,
        },
        Self {
            key: "orchard",
            field: rgb([176, 144, 72]),
            far_tile: rgb([196, 168, 88]),
            plants: &["fallen-leaf", "straw", "fallen-leaf", "firefly"],
            cloud: "dusk-cloud",
            sun: Some("dusk-sun"),
        },
    ];

    /// The one that a chapter's `scenery` names, or else the meadow.
    pub fn named(scenery: &str) -> Self {
        Self::ALL.into_iter().find(|country| country.key == scenery).unwrap_or(Self::MEADOW)
    }

    /// That of the chapter that `level` is in, or else the meadow.
    pub fn of(level: &Level) -> Self {
        let found = campaign::find(level);
        found.map_or(Self::MEADOW, |(pack, index)| Self::named(pack.chapter_of(index).scenery()))
    }
}
