//! One level on the map.

use avb_core::Species;
use avb_core::front::pages::levels::LevelEntry;
use avb_core::front::pages::packs::Standing;

use crate::art::{Look, Sprite};
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Color, Rect, Stamp, Style, Vec2, around, vec2};
use crate::screen::parts::star;
use crate::ui::Ui;

const LOCKED: Color = mix(theme::SOIL, theme::FADED, 0.22);

pub struct Stop<'a> {
    pub entry: &'a LevelEntry,
    /// In its pack.
    pub index: usize,
    pub is_shown: bool,
    /// Whether it is the first that has not been won.
    pub is_next: bool,
}

impl Stop<'_> {
    fn boss(&self) -> Option<&Species> {
        self.entry.level.bee_species().iter().find(|bee| bee.is_boss())
    }

    fn is_open(&self) -> bool {
        self.entry.standing != Standing::Locked
    }

    pub fn rect(&self, centre: Vec2, scale: f32) -> Rect {
        around(centre, Vec2::splat(scale * if self.boss().is_some() { 84.0 } else { 70.0 }))
    }

    pub fn paint(&self, ui: &mut Ui, centre: Vec2, scale: f32) {
        let (rect, time) = (self.rect(centre, scale), ui.time.idle);
        let (radius, at) = (rect.w / 2.0, |x, y| centre + vec2(x, y) * scale);
        let (color, boss) = match (self.entry.standing, self.boss()) {
            (Standing::Won(_) | Standing::WonWithHelp, _) => (theme::FOOD, None),
            (Standing::Open, Some(boss)) => (theme::DANGER, Some(boss)),
            (Standing::Open, None) => (theme::BEE, None),
            (Standing::Locked, boss) => (LOCKED, boss),
        };
        ui.dot(at(0.0, 7.0), radius, fade(theme::INK, 0.25));
        if self.is_shown {
            ui.dot(centre, radius + 7.0 * scale, theme::WHITE);
        }
        ui.slab(rect, radius, mix(color, theme::EARTH, 0.6));
        ui.dot(at(0.0, -2.0), radius - 6.0 * scale, color);
        if self.is_open() {
            let number = (self.index + 1).to_string();
            ui.label(&number, at(0.0, -3.0), Style::banner(30.0 * scale, theme::WHITE));
        } else {
            ui.stamp(Stamp::new(Sprite::LOCK, at(0.0, -3.0), 30.0 * scale).tinted(theme::FADED));
        }
        for (nth, x, y) in [(0, -25.0, -3.0), (1, 0.0, 3.0), (2, 25.0, -3.0)] {
            let earned = nth < self.entry.standing.stars();
            if self.is_open() {
                ui.stamp(star(at(x, y) + Vec2::Y * radius, 28.0 * scale, earned));
            }
        }

        let above = |height: f32| at(0.0, -height) - Vec2::Y * radius;
        if let Some(boss) = boss {
            let (look, centre) = (Look::of(boss), above(34.0 + 4.0 * (time * 2.4).sin()));
            look.paint(ui, Stamp::new(look.sprite, centre, 92.0 * scale), time);
        } else if self.is_next {
            ui.sprite(Sprite::THROWER, above(22.0 + 7.0 * (time * 4.0).sin().abs()), 62.0 * scale);
        }
        if let Some(ant) = &self.entry.reward {
            self.paint_reward(ui, at(6.0, 6.0) + vec2(radius, -radius), 46.0 * scale, ant);
        }
    }

    /// The ant that a win gives, on a medal of `size`. Until its level is open it is only a shadow.
    fn paint_reward(&self, ui: &mut Ui, centre: Vec2, size: f32, ant: &Species) {
        let look = Look::of(ant);
        let paper = if self.is_open() { theme::PAPER } else { theme::FADED };
        ui.slab(around(centre, Vec2::splat(size)), size / 2.0, paper);
        let tint = if self.is_open() { theme::WHITE } else { Color::new(0.0, 0.0, 0.0, 0.6) };
        look.paint(ui, Stamp::new(look.sprite, centre, size * 0.72).tinted(tint), 0.0);
    }
}
