//! A timed turn's clock: a fuse that burns down along the whole board.

use avb_core::Countdown;

use crate::art::Sprite;
use crate::board::Layout;
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, RectExt, Stamp, Style, vec2};

/// The last seconds of a timed turn, which tick and show in red.
pub const URGENT: f32 = 3.0;

/// It is `waiting` until the first move.
pub fn paint(canvas: &mut Canvas, layout: &Layout, countdown: Countdown, waiting: bool) {
    let (left, allowed) = (countdown.left().as_secs_f32(), countdown.allowed().as_secs_f32());
    let urgent = left <= URGENT.min(allowed / 2.0);
    let color = if urgent { mix(theme::DANGER, theme::PAPER, 0.2) } else { theme::BEE };
    let fuse = layout.parts.fuse;
    let plate = fuse
        .centred(fuse.w, (fuse.h - 4.0).min(30.0))
        .offset(vec2(0.0, (fuse.h - 34.0).max(0.0) / 4.0));
    canvas.round(plate, plate.h / 2.0, theme::INK);
    let mut inside = plate.inset(8.0, 0.0);
    canvas.stamp(
        Stamp::new(Sprite::CLOCK, inside.cut_left(plate.h - 6.0).center(), plate.h - 9.0)
            .tinted(color),
    );
    let text = match left.ceil() as u32 {
        ..=9 => format!("{left:.1}"),
        whole @ ..60 => whole.to_string(),
        whole => format!("{}:{:02}", whole / 60, whole % 60),
    };
    canvas.text(&text, inside.cut_left(plate.h * 2.1), Style::bold(plate.h - 6.0, color).centred());
    if waiting {
        return canvas.text(
            "The clock starts with your first move.",
            inside,
            Style::plain(plate.h * 0.6, theme::PAPER),
        );
    }
    canvas.meter(inside.inset(0.0, plate.h * 0.26), left / allowed, color);
    if urgent {
        // The eye is on the board, and not on the clock.
        let board = layout.fit.area().inset(-5.0, -5.0);
        canvas.border(board, 14.0, 6.0, fade(theme::DANGER, 0.4 + 0.6 * left.fract()));
    }
}
