//! The end of a campaign's story.

use avb_core::front::{Celebration, Finale, Profile};

use super::parts::{Arrival, Sizes, confetti, tiles};
use super::{Go, Screen};
use crate::animation::spring;
use crate::art::{Look, Scenery, Sprite};
use crate::paint::{Color, Form, Rect, RectExt, Stamp, Style, Vec2, theme, vec2};
use crate::sound::effects;
use crate::ui::{Button, KeyCode, Ui};

/// Seconds: by then the last ant has joined the parade, and the confetti has fallen.
const SETTLED: f32 = 5.0;
const LAWN: Color = theme::rgb([128, 170, 96]);
const PICTURE: Vec2 = vec2(640.0, 360.0);

pub struct FinaleScreen {
    finale: Finale,
    celebration: Celebration,
    arrival: Arrival,
}

impl FinaleScreen {
    pub fn new(finale: Finale, celebration: Celebration) -> Self {
        Self { finale, celebration, arrival: Arrival::new(SETTLED) }
    }

    /// Every ant that has been won, one after another, and then dancing.
    fn parade(&self, ui: &mut Ui, room: Rect, age: f32) {
        let (count, across) = (self.finale.ants.len(), (room.w / 40.0) as usize);
        let across = count.div_ceil(count.div_ceil(across).max(1)).max(1);
        let row = room.centred(room.w.min(room.h * across as f32), room.h);
        let cells = tiles::places(row, count, across, 0.0);
        for ((nth, ant), cell) in (0_u16..).map(f32::from).zip(&self.finale.ants).zip(cells) {
            let hop = 6.0 * (ui.time.idle * 5.0 - nth * 0.8).sin().max(0.0);
            let (look, progress) = (Look::of(ant), (age - 0.8 - 2.4 * nth / count as f32) / 0.35);
            let body = Stamp::new(
                look.sprite,
                cell.center() - Vec2::Y * hop,
                cell.size().min_element().floor(),
            );
            if progress > 0.0 {
                tiles::living(ui, look, body.scaled(spring(progress)), nth);
            }
        }
    }
}

impl Screen for FinaleScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        if self.arrival.passes(ui, 0.0) {
            ui.play(effects::FINALE);
        }
        let age = self.arrival.advance(ui, &profile.settings);
        let (sizes, bounds) = (Sizes::of(ui), ui.bounds().inset(10.0, 8.0));
        let mut room = bounds.centred(bounds.w.min(960.0), bounds.h.min(704.0));
        let title = room.cut_top(sizes.button + 4.0);
        let parade =
            room.cut_bottom(if ui.form() == Form::Upright { 92.0 } else { sizes.button + 8.0 });
        let frame = match ui.form() {
            Form::Sideways => room.cut_left(room.w * 0.48),
            _ => room.cut_top((room.w * PICTURE.y / PICTURE.x).min(PICTURE.y)),
        };
        let size = PICTURE * (frame.size() / PICTURE).min_element();
        ui.scenery(Scenery::Feast(frame.centred(size.x, size.y)));
        confetti(ui, age / SETTLED);
        ui.text(&self.finale.title, title, Style::banner(1.5 * sizes.name.size, theme::BEE));
        ui.round(parade.inset(-4.0, 0.0), 18.0, LAWN);
        self.parade(ui, parade.inset(4.0, 3.0), age);

        let button = room.cut_bottom(sizes.button + sizes.gap).centred(220.0, sizes.button);
        let left = Button::new("The end").primary().show(ui, button) || ui.key(KeyCode::Escape);
        let style = Style { color: theme::BEE, ..sizes.heading };
        let width = (style.width(&self.finale.tally) + 32.0).min(room.w);
        let mut tally = room.cut_bottom(sizes.line).centred(width, sizes.line);
        ui.sprite(Sprite::STAR, tally.cut_left(32.0).center() - Vec2::X * 2.0, sizes.line - 4.0);
        ui.text(&self.finale.tally, tally, style);
        let story = Style::plain(sizes.heading.size, theme::PAPER).centred().faded(age - 0.3);
        let words = room.inset(sizes.gap, 2.0);
        let height = (story.height(&self.finale.story, words.w) + 16.0).min(room.h);
        ui.round(room.centred(room.w, height), 14.0, theme::fade(theme::INK, 0.8));
        ui.paragraph(&self.finale.story, words, story);
        if !left {
            return Go::Stay;
        }
        self.celebration.clone().seen(profile).map_or(Go::Back, |rest| Go::Replace(rest.into()))
    }
}
