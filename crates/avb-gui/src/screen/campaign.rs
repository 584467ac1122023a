//! The campaign's map, with the stars earned so far.

use avb_core::campaign::{self, Records};
use avb_core::front::Profile;
use avb_core::text::counted;
use avb_core::{Level, SaveSummary};

use super::parts::level::{line_up, numbers};
use super::parts::star;
use super::{Go, Route, Screen};
use crate::art::{Look, Scenery, Sprite, Trail};
use crate::paint::{Color, Rect, RectExt, Stamp, Style, Vec2, around, theme, vec2};
use crate::sound::effects;
use crate::ui::Ui;

/// The strip of soil at the bottom, which tells of one level.
const STRIP: f32 = 164.0;

const LOCKED: Color = theme::mix(theme::SOIL, theme::FADED, 0.22);

pub struct Map {
    levels: Vec<Level>,
    records: Records,
    /// Each game that was left unfinished, the latest first: its level's index, and its turn.
    begun: Vec<(usize, u32)>,
    open: usize,
    /// Counting the stars reads every level, which is too much for each frame.
    earned: u32,
    shown: usize,
    /// Whether the focus is still to be put on the latest level.
    fresh: bool,
}

impl Map {
    pub fn new(profile: &mut Profile) -> Self {
        let records = profile.store.records();
        let (open, earned) = (records.levels_open(), records.total_stars());
        let saves = profile.store.list_unfinished(&profile.roster);
        let placed = |game: &SaveSummary| Some((campaign::position(game.level())?, game.turn()));
        let begun = saves.filter_map(|saved| placed(saved.summary())).collect();
        let levels = campaign::levels();
        Self { levels, records, begun, open, earned, shown: open - 1, fresh: true }
    }

    fn stars(&self, level: &Level) -> u8 {
        self.records.campaign(level).map_or(0, |record| record.stars())
    }

    /// Paints one level's marker, and says whether it was chosen.
    fn stop(&mut self, ui: &mut Ui, index: usize, centre: Vec2) -> bool {
        let (level, rect) = (&self.levels[index], around(centre, Vec2::splat(70.0)));
        let focused = ui.focusable(rect);
        let (open, cleared) = (index < self.open, self.records.is_cleared(level));
        if focused {
            self.shown = index;
            ui.dot(centre, 41.0, theme::WHITE);
        }
        let color = if cleared {
            theme::FOOD
        } else if open {
            theme::BEE
        } else {
            LOCKED
        };
        ui.slab(rect, 35.0, theme::mix(color, theme::EARTH, 0.6));
        ui.dot(centre - Vec2::Y * 2.0, 29.0, color);
        if open {
            ui.label(
                &(index + 1).to_string(),
                centre - Vec2::Y * 3.0,
                Style::banner(30.0, theme::WHITE),
            );
        } else {
            ui.stamp(Stamp::new(Sprite::LOCK, centre - Vec2::Y * 3.0, 30.0).tinted(theme::FADED));
        }
        for nth in (0..3).filter(|_| open) {
            let offset = vec2(25.0 * (f32::from(nth) - 1.0), if nth == 1 { 38.0 } else { 32.0 });
            ui.stamp(star(centre + offset, 28.0, nth < self.stars(level)));
        }
        let chosen = ui.clicked(rect) || focused && ui.confirmed();
        if chosen {
            ui.play(if open { effects::CLICK } else { effects::REFUSE });
        }
        chosen && open
    }

    fn describe(&self, ui: &mut Ui, rect: Rect) {
        let level = &self.levels[self.shown];
        ui.slab(rect, 18.0, theme::PAPER);
        let mut inside = rect.inset(22.0, 12.0);
        let mut right = inside.cut_right(400.0);
        let name = format!("{}. {}", self.shown + 1, level.name());
        ui.text(&name, inside.cut_top(38.0), Style::bold(28.0, theme::INK));
        ui.text(&numbers(level), inside.cut_bottom(26.0), Style::plain(17.0, theme::PENCIL));
        ui.paragraph(level.description(), inside, Style::plain(19.0, theme::INK));
        let begun = self.begun.iter().find(|(at, _)| *at == self.shown);
        let left = begun.map(|(_, turn)| format!("Choose it to go on from turn {turn}."));
        let standing = left.unwrap_or_else(|| match self.records.campaign(level) {
            Some(best) => format!(
                "Best: {} of {} queens saved, in {}",
                best.queens(),
                level.size(),
                counted(best.turns().into(), "turn")
            ),
            None if self.records.is_cleared(level) => {
                "Won with help. Win alone to earn stars.".into()
            }
            None if self.shown < self.open => {
                "Choose it to play. Save every queen for three stars.".into()
            }
            None => format!("Win level {} to open it.", self.shown),
        });
        ui.text(&standing, right.cut_bottom(26.0), Style::plain(17.0, theme::PENCIL).centred());
        line_up(ui, right.centred(right.w, 60.0), level);
    }
}

impl Screen for Map {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        if std::mem::take(&mut self.fresh) {
            ui.focus_on(self.shown);
        }
        let mut bounds = ui.bounds();
        let trail = Trail::new(bounds, bounds.h - STRIP, self.levels.len());
        ui.scenery(Scenery::Trail(trail.clone()));
        let (hive, time) = (trail.hive(), ui.time.idle);
        ui.sprite(Sprite::HIVE, hive, 100.0);
        ui.sprite(Sprite::HIVE_EYES, hive, 100.0);
        let scout = hive + vec2(-72.0, -36.0 + 5.0 * (time * 2.4).sin());
        Look::BEE.paint(ui, Stamp::new(Sprite::BEE, scout, 46.0), time);
        ui.sprite(Sprite::QUEEN, trail.nest() + vec2(0.0, -62.0), 62.0);

        let mut go = Go::Stay;
        for (index, &centre) in trail.stops().iter().enumerate() {
            if self.stop(ui, index, centre) {
                go = Go::Push(Route::level(&self.levels[index], profile));
            }
        }
        self.describe(ui, bounds.cut_bottom(STRIP - 16.0).centred(960.0, 124.0));

        let mut header = bounds.cut_top(78.0).inset(14.0, 14.0);
        let back = header.cut_left(130.0);
        header.cut_left(12.0);
        let mut plate = header.cut_left(330.0);
        ui.plate(plate);
        let total = format!("{} / {}", self.earned, 3 * self.levels.len());
        ui.text(&total, plate.cut_right(94.0), Style::bold(22.0, theme::BEE));
        ui.sprite(Sprite::STAR, plate.cut_right(44.0).center(), 30.0);
        ui.text("Campaign", plate.inset(18.0, 0.0), Style::bold(28.0, theme::PAPER));
        if ui.back_button(back) { Go::Back } else { go }
    }

    fn resume(&mut self, profile: &mut Profile) {
        *self = Self::new(profile);
    }
}
