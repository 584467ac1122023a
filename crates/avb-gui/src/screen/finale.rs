//! The end of a campaign's story.

use avb_core::front::{Celebration, Finale, Profile};

use super::parts::{Arrival, confetti, tiles};
use super::{Go, Screen};
use crate::animation::spring;
use crate::art::{Look, Scenery, Sprite};
use crate::paint::{Color, Rect, RectExt, Stamp, Vec2, theme, vec2};
use crate::sound::effects;
use crate::ui::view::*;
use crate::ui::{KeyCode, Ui};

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
        let count = self.finale.ants.len();
        let cells = room.centred(room.w.min(room.h * count as f32), room.h).tiles(count);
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
        self.arrival.play_at(ui, 0.0, effects::FINALE);
        let age = self.arrival.advance(ui, &profile.settings);
        let feast = picture(|ui, frame| {
            let size = PICTURE * (frame.size() / PICTURE).min_element();
            ui.scenery(Scenery::Feast(frame.centred(size.x, size.y)));
            confetti(ui, age / SETTLED);
        });
        let story = plate([text(&self.finale.story)]).ink(theme::fade(theme::PAPER, age - 0.3));
        let tally = strip([sprite(Sprite::STAR, Span::Icon), heading(&self.finale.tally)]);
        let end = button("The end", ()).primary().key(KeyCode::Escape).width(Span::Card);
        let words = column([story, row([tally.gap(Gap::Small).ink(theme::BEE), end]).middle()]);
        let panes = [feast.height(Span::Board), words.centred()].map(|it| it.least(Span::Bar));
        let parade = picture(|ui, room| self.parade(ui, room, age)).height(Span::Target);
        let name = banner(&self.finale.title).ink(theme::BEE).centred();
        let page = column([name, row(panes).stretched().grow(), well([parade]).color(LAWN)]);
        // The feast has a place even while its picture is scrolled away.
        ui.scenery(Scenery::Feast(Rect::new(0.0, -PICTURE.y, PICTURE.x, PICTURE.y)));
        match ui.show(padded([page.width(Span::Wide).grow()])) {
            Some(()) => self.celebration.dismiss(profile),
            None => Go::Stay,
        }
    }
}
