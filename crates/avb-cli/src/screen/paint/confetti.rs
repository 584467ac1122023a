//! A short shower of coloured specks, for a win.

use std::time::Duration;

use avb_core::front::palette::{BEE, FOOD, PAPER, QUEEN, SKY};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Canvas, theme};

const LENGTH: Duration = Duration::from_millis(2_200);
const FRAME: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Debug)]
pub struct Confetti {
    left: Duration,
}

impl Confetti {
    pub fn new(falls: bool) -> Self {
        Self { left: if falls { LENGTH } else { Duration::ZERO } }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.left = self.left.saturating_sub(elapsed);
    }

    pub fn wake_in(self) -> Option<Duration> {
        (!self.left.is_zero()).then_some(FRAME)
    }

    /// A speck falls down each column, at a pace of its own. They all start above `area`, and
    /// end below it.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let time = 1.0 - self.left.div_duration_f64(LENGTH);
        for (column, index) in area.columns().zip(7_usize..) {
            let scatter = index.pow(3) % 101;
            let depth = time * (2.0 + (scatter % 7) as f64 / 7.0) - (scatter + 1) as f64 / 102.0;
            let row = (depth > 0.0).then_some((depth * f64::from(area.height)) as usize);
            if let Some(cell) = row.and_then(|row| column.rows().nth(row)) {
                let color = [BEE, FOOD, PAPER, QUEEN, SKY][scatter % 5];
                canvas.line(cell, Span::styled(["*", "°", "+"][scatter % 3], theme::ink(color)));
            }
        }
    }
}
