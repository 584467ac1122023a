//! A timed turn's clock: a fuse that burns down along the whole board.

use avb_core::Countdown;
use avb_core::front::Game;

use crate::art::Sprite;
use crate::board::Layout;
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, RectExt};
use crate::ui::view::*;

/// The last seconds of a timed turn, which tick and show in red.
pub const URGENT: f32 = 3.0;

fn is_urgent(countdown: &Countdown) -> bool {
    countdown.left().as_secs_f32() <= URGENT.min(countdown.allowed().as_secs_f32() / 2.0)
}

/// It keeps its place once the game is over, so that the board does not move in its last turn.
pub fn node<'a, A: 'a>(game: &Game) -> Node<'a, A> {
    let Some(countdown) = game.countdown().or(game.session().timer().map(Countdown::new)) else {
        return spacer().when(false);
    };
    let left = countdown.left().as_secs_f32();
    let color =
        if is_urgent(&countdown) { mix(theme::DANGER, theme::PAPER, 0.2) } else { theme::BEE };
    let reading = match left.ceil() as u32 {
        ..=9 => format!("{left:.1}"),
        whole @ ..60 => whole.to_string(),
        whole => format!("{}:{:02}", whole / 60, whole % 60),
    };
    let fuse = match game.is_clock_waiting() {
        true => words(Type::Fine, "The clock starts with your first move.").ink(theme::PAPER),
        false => meter(left / countdown.allowed().as_secs_f32(), color),
    };
    let clock =
        [icon(Sprite::CLOCK).named("Time left"), heading(reading).width(Span::Tile), fuse.grow()];
    counter([strip(clock).gap(Gap::Small)]).ink(color)
}

/// In the last seconds the eye is on the board, and not on the clock.
pub fn paint_alarm(canvas: &mut Canvas, layout: &Layout, game: &Game) {
    if let Some(countdown) = game.countdown().filter(is_urgent) {
        let color = fade(theme::DANGER, 0.4 + 0.6 * countdown.left().as_secs_f32().fract());
        canvas.border(layout.fit.area().inset(-5.0, -5.0), 14.0, 6.0, color);
    }
}
