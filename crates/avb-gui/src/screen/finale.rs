//! The end of a campaign's story.

use avb_core::front::{Finale, Profile};

use super::parts::{Arrival, Sizes, confetti};
use super::{Go, Screen};
use crate::animation::spring;
use crate::art::{Look, Scenery, Sprite};
use crate::paint::{Form, Rect, RectExt, Stamp, Style, Vec2, theme, vec2};
use crate::sound::effects;
use crate::ui::{Button, KeyCode, Ui};

/// Seconds: by then the last ant has joined the parade, and the confetti has fallen.
const SETTLED: f32 = 5.0;
const PICTURE: Vec2 = vec2(640.0, 360.0);

pub struct FinaleScreen {
    finale: Finale,
    arrival: Arrival,
}

impl FinaleScreen {
    pub fn new(finale: Finale) -> Self {
        Self { finale, arrival: Arrival::new(SETTLED) }
    }

    /// Every ant that has been won, one after another, and then dancing.
    fn parade(&self, ui: &mut Ui, row: Rect, age: f32) {
        let time = ui.time.idle;
        let count = self.finale.ants.len() as f32;
        let step = (row.w / count).min(row.h + 8.0);
        for (nth, ant) in (0_u16..).map(f32::from).zip(&self.finale.ants) {
            let hop = 7.0 * (time * 5.0 - nth * 0.8).sin().max(0.0);
            let centre = row.center() + vec2(step * (nth - (count - 1.0) / 2.0), -hop);
            let (look, progress) = (Look::of(ant), (age - 0.8 - 2.4 * nth / count) / 0.35);
            if progress > 0.0 {
                look.paint(
                    ui,
                    Stamp::new(look.sprite, centre, step.min(row.h)).scaled(spring(progress)),
                    time,
                );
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
        let (title, parade) =
            (room.cut_top(sizes.button + 4.0), room.cut_bottom(sizes.button + 8.0));
        let frame = match ui.form() {
            Form::Sideways => room.cut_left(room.w * 0.48),
            _ => room.cut_top((room.w * PICTURE.y / PICTURE.x).min(PICTURE.y)),
        };
        let size = PICTURE * (frame.size() / PICTURE).min_element();
        ui.scenery(Scenery::Feast(frame.centred(size.x, size.y)));
        ui.text(&self.finale.title, title, Style::banner(1.5 * sizes.name.size, theme::BEE));
        self.parade(ui, parade, age);

        let button = room.cut_bottom(sizes.button + sizes.gap).centred(220.0, sizes.button);
        let left = Button::new("The end").primary().show(ui, button) || ui.key(KeyCode::Escape);
        let style = Style { color: theme::BEE, ..sizes.heading };
        let width = (style.width(&self.finale.tally) + 32.0).min(room.w);
        let mut tally = room.cut_bottom(sizes.line).centred(width, sizes.line);
        ui.sprite(Sprite::STAR, tally.cut_left(32.0).center() - Vec2::X * 2.0, sizes.line - 4.0);
        ui.text(&self.finale.tally, tally, style);
        let story = Style::plain(sizes.heading.size, theme::PAPER).centred().faded(age - 0.3);
        ui.paragraph(&self.finale.story, room.inset(sizes.gap, 2.0), story);
        confetti(ui, age / SETTLED);
        if left { Go::Back } else { Go::Stay }
    }
}
