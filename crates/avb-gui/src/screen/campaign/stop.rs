//! One level on the map.

use avb_core::campaign::{Pack, Progress, Record};
use avb_core::{Level, Species};

use crate::art::{Look, Sprite};
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Color, Rect, Stamp, Style, Vec2, around, vec2};
use crate::screen::parts::star;
use crate::ui::Ui;

const LOCKED: Color = mix(theme::SOIL, theme::FADED, 0.22);

pub struct Stop {
    /// In its pack.
    pub index: usize,
    pub level: Level,
    pub reward: Option<Species>,
    pub is_open: bool,
    pub is_cleared: bool,
    pub record: Option<Record>,
    /// The turn of a game that was left unfinished.
    pub begun: Option<u32>,
    is_next: bool,
}

impl Stop {
    pub fn new(pack: &Pack, index: usize, progress: &Progress, begun: Option<u32>) -> Self {
        let level = &pack.levels()[index];
        Self {
            index,
            level: level.level(),
            reward: level.reward().cloned(),
            is_open: index < progress.levels_open(),
            is_cleared: progress.is_cleared(index),
            record: progress.record(index),
            begun,
            is_next: progress.next() == Some(index),
        }
    }

    fn boss(&self) -> Option<&Species> {
        self.level.bee_species().iter().find(|bee| bee.is_boss())
    }

    pub fn rect(&self, centre: Vec2, scale: f32) -> Rect {
        around(centre, Vec2::splat(scale * if self.boss().is_some() { 84.0 } else { 70.0 }))
    }

    pub fn paint(&self, ui: &mut Ui, centre: Vec2, scale: f32, is_shown: bool) {
        let (rect, time) = (self.rect(centre, scale), ui.time.idle);
        let (radius, at) = (rect.w / 2.0, |x, y| centre + vec2(x, y) * scale);
        let color = match (self.is_cleared, self.is_open, self.boss()) {
            (true, ..) => theme::FOOD,
            (false, true, Some(_)) => theme::DANGER,
            (false, true, None) => theme::BEE,
            (false, false, _) => LOCKED,
        };
        ui.dot(at(0.0, 7.0), radius, fade(theme::INK, 0.25));
        if is_shown {
            ui.dot(centre, radius + 7.0 * scale, theme::WHITE);
        }
        ui.slab(rect, radius, mix(color, theme::EARTH, 0.6));
        ui.dot(at(0.0, -2.0), radius - 6.0 * scale, color);
        if self.is_open {
            let number = (self.index + 1).to_string();
            ui.label(&number, at(0.0, -3.0), Style::banner(30.0 * scale, theme::WHITE));
        } else {
            ui.stamp(Stamp::new(Sprite::LOCK, at(0.0, -3.0), 30.0 * scale).tinted(theme::FADED));
        }
        for (nth, x, y) in [(0, -25.0, -3.0), (1, 0.0, 3.0), (2, 25.0, -3.0)] {
            let earned = self.record.is_some_and(|best| nth < best.stars());
            if self.is_open {
                ui.stamp(star(at(x, y) + Vec2::Y * radius, 28.0 * scale, earned));
            }
        }

        let above = |height: f32| at(0.0, -height) - Vec2::Y * radius;
        if let Some(boss) = self.boss().filter(|_| !self.is_cleared) {
            let (look, centre) = (Look::of(boss), above(34.0 + 4.0 * (time * 2.4).sin()));
            look.paint(ui, Stamp::new(look.sprite, centre, 92.0 * scale), time);
        } else if self.is_next {
            ui.sprite(Sprite::THROWER, above(22.0 + 7.0 * (time * 4.0).sin().abs()), 62.0 * scale);
        }
        if let Some(ant) = &self.reward {
            self.paint_reward(ui, at(6.0, 6.0) + vec2(radius, -radius), 46.0 * scale, ant);
        }
    }

    /// The ant that a win gives, on a medal of `size`. Until its level is open it is only a shadow.
    fn paint_reward(&self, ui: &mut Ui, centre: Vec2, size: f32, ant: &Species) {
        let look = Look::of(ant);
        let paper = if self.is_open { theme::PAPER } else { theme::FADED };
        ui.slab(around(centre, Vec2::splat(size)), size / 2.0, paper);
        let tint = if self.is_open { theme::WHITE } else { Color::new(0.0, 0.0, 0.0, 0.6) };
        look.paint(ui, Stamp::new(look.sprite, centre, size * 0.72).tinted(tint), 0.0);
    }
}
