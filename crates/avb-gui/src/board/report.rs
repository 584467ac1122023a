//! The last turn's news as a row of chips. Pointing at one lights its places.

use avb_core::front::{News, Tone};
use avb_core::{Place, Target};

use super::marks;
use crate::grid::Grid;
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, Color, Rect, RectExt, Style};
use crate::ui::{Input, Ui};

const GAP: f32 = 5.0;

/// Which piece of news the player is pointing at, or has touched.
#[derive(Debug, Default)]
pub struct Report {
    lit: Option<usize>,
}

/// The chip's colour, and that of its words.
fn colors(tone: Tone) -> (Color, Color) {
    match tone {
        Tone::Grave => (theme::RUST, theme::WHITE),
        Tone::Bad => (mix(theme::DANGER, theme::PAPER, 0.6), theme::INK),
        Tone::Plain => (mix(theme::BEE, theme::PAPER, 0.5), theme::INK),
        Tone::Good => (mix(theme::FOOD, theme::PAPER, 0.4), theme::INK),
    }
}

/// The row, the left edge and the width of each chip that fits in `room`.
fn lay_out(news: &[News], room: Rect, size: f32) -> Vec<(usize, f32, f32)> {
    let most_rows = ((room.h + GAP) / (size * 1.6 + GAP)).max(1.0) as usize;
    let (mut chips, mut row, mut x) = (Vec::new(), 0, 0.0);
    for it in news {
        let width = (Style::bold(size, theme::INK).width(&it.text) + size * 1.2).min(room.w);
        if x + width > room.w {
            (row, x) = (row + 1, 0.0);
        }
        if row < most_rows {
            chips.push((row, x, width));
        }
        x += width + GAP;
    }
    chips
}

impl Report {
    /// Puts the light out when the pointer has left. A finger's stays until its next touch.
    pub fn follow(&mut self, ui: &Ui) {
        if !ui.is_finger() || matches!(ui.input(), Some(Input::Press(_))) {
            self.lit = None;
        }
    }

    /// As many as fit in `room`, which is a dark plate, in smaller print if need be.
    pub fn paint(&mut self, ui: &mut Ui, room: Rect, news: &[News]) {
        let sizes = if ui.is_phone() { [14.0, 12.0] } else { [18.0, 15.0] };
        let size = sizes[usize::from(lay_out(news, room, sizes[0]).len() < news.len())];
        let chips = lay_out(news, room, size);
        let rows = chips.last().map_or(1.0, |it| it.0 as f32 + 1.0);
        let step = (room.h / rows).min(size * 1.8 + GAP);
        let top = room.center().y - (step * rows - GAP) / 2.0;
        for (index, ((row, x, width), it)) in chips.into_iter().zip(news).enumerate() {
            let chip = Rect::new(room.x + x, top + step * row as f32, width, step - GAP);
            if ui.hovers(chip.inset(-GAP / 2.0, if rows > 1.0 { -GAP } else { -12.0 })) {
                self.lit = Some(index);
            }
            let (paper, ink) = colors(it.tone);
            if self.lit == Some(index) {
                ui.round(chip.inset(-2.5, -2.5), chip.h, theme::WHITE);
            }
            ui.round(chip, chip.h / 2.0, paper);
            ui.text(&it.text, chip, Style::bold(size, ink).centred());
        }
    }

    /// Dims the board, but for where the news that is pointed at happened.
    pub fn light(&self, canvas: &mut Canvas, grid: &Grid, news: &[News]) {
        let Some(news) = self.lit.and_then(|index| news.get(index)) else { return };
        let places =
            (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Place::new(row, col)));
        for place in places.filter(|&it| news.targets.binary_search(&Target::Place(it)).is_err()) {
            canvas.round(grid.tile(place), grid.unit() * 0.1, fade(theme::INK, 0.4));
        }
        news.targets
            .iter()
            .for_each(|&target| marks::frame(canvas, grid, target, colors(news.tone).0));
    }
}
