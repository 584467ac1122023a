//! The parts of a screen that shows a board, on a desktop and on a phone either way up.

use avb_core::{Board, Target};

use crate::grid::{Flight, Grid};
use crate::paint::{Canvas, Form, Rect, RectExt, Vec2, vec2};
use crate::ui::TARGET;

/// Between two parts, on a phone.
pub const GAP: f32 = 4.0;
/// The room for the letters of the columns, on a phone.
const LETTERS: f32 = 13.0;

/// What the board is shown for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Play {
        timed: bool,
        gifts: bool,
    },
    Replay,
    Review,
    /// Beside an ending or a pause. On a desktop the board stays where it was in play.
    Sheet {
        timed: bool,
    },
}

/// A part that the screen does not have is empty.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub parts: Parts,
    /// The board as it is seen.
    pub grid: Grid,
    /// The board when it is not zoomed.
    pub fit: Grid,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Parts {
    /// The food counter.
    pub larder: Rect,
    pub turn: Rect,
    pub queens: Rect,
    /// The next wave.
    pub wave: Rect,
    /// The bees that a level can send. On a desktop they go under the cards.
    pub swarm: Rect,
    pub gifts: Rect,
    /// The way to the pause menu.
    pub menu: Rect,
    /// The cards, or a sheet of notes.
    pub side: Rect,
    /// All that the board may cover.
    pub room: Rect,
    /// The timer.
    pub fuse: Rect,
    /// A message, a timeline or a graph.
    pub strip: Rect,
    /// The buttons.
    pub bar: Rect,
}

impl Layout {
    pub fn new(canvas: &Canvas, board: &Board, purpose: Use) -> Self {
        let (bounds, cards) = (canvas.bounds(), board.level().ants().len());
        let (parts, flight, labels) = match canvas.form() {
            Form::Desktop => (desktop(bounds, purpose), Flight::Leftwards, vec2(22.0, 24.0)),
            Form::Upright => {
                (upright(bounds, purpose, cards), Flight::Downwards, Vec2::X * LETTERS)
            }
            Form::Sideways => {
                (sideways(bounds, purpose, cards), Flight::Leftwards, Vec2::Y * LETTERS)
            }
        };
        let mut room = parts.room;
        room.cut_left(labels.x);
        room.cut_top(labels.y);
        let grid = Grid::fit(room, board.rows(), board.cols(), flight);
        Self { parts, grid, fit: grid }
    }

    /// Only a board, and the food counter.
    pub fn bare(grid: Grid, larder: Rect) -> Self {
        Self { parts: Parts { room: grid.area(), larder, ..Parts::default() }, grid, fit: grid }
    }

    pub fn is_zoomed(&self) -> bool {
        self.grid != self.fit
    }

    /// What is in view under `point`.
    pub fn target_at(&self, point: Vec2) -> Option<Target> {
        self.grid.target_at(point).filter(|_| self.parts.room.contains(point))
    }

    /// Where harvested food flies to.
    pub fn food_icon(&self) -> Vec2 {
        let larder = self.parts.larder;
        vec2(larder.x + larder.h * if larder.w < 200.0 { 0.38 } else { 0.56 }, larder.center().y)
    }
}

/// Cuts a part from one side, and the gap after it.
fn cut(from: &mut Rect, side: fn(&mut Rect, f32) -> Rect, size: f32, gap: f32) -> Rect {
    let part = side(from, size);
    side(from, gap);
    part
}

fn desktop(bounds: Rect, purpose: Use) -> Parts {
    let mut parts = Parts::default();
    // On a very wide window everything stays together, in the middle.
    let mut room = bounds.centred(bounds.w.min(bounds.h * 2.0), bounds.h).inset(10.0, 8.0);
    parts.side = cut(&mut room, Rect::cut_left, 256.0, 10.0);
    let mut header = cut(&mut room, Rect::cut_top, 48.0, 2.0);
    parts.bar = cut(&mut room, Rect::cut_bottom, 50.0, 6.0);
    parts.strip = room.cut_bottom(if purpose == Use::Review { 160.0 } else { 54.0 });
    let timed = matches!(purpose, Use::Play { timed: true, .. } | Use::Sheet { timed: true });
    parts.fuse = room.cut_bottom(if timed { 40.0 } else { 12.0 });
    // The tree stands here.
    room.cut_right(28.0);
    if let Use::Sheet { .. } = purpose {
        let (bar, strip) = (parts.bar.combine_with(parts.strip), Rect::default());
        return Parts { room, bar, strip, ..parts };
    }
    parts.larder = cut(&mut parts.side, Rect::cut_top, 60.0, 10.0);
    if let Use::Play { gifts, .. } = purpose {
        parts.menu = cut(&mut header, Rect::cut_right, 104.0, 8.0);
        parts.gifts =
            if gifts { cut(&mut parts.side, Rect::cut_top, 36.0, 6.0) } else { parts.gifts };
    }
    let width = if header.w < 700.0 { 150.0 } else { 180.0 };
    parts.turn = cut(&mut header, Rect::cut_left, width, 8.0);
    parts.queens = cut(&mut header, Rect::cut_left, 112.0, 8.0);
    Parts { room, wave: header, ..parts }
}

fn upright(bounds: Rect, purpose: Use, cards: usize) -> Parts {
    let (mut parts, mut room) = (Parts::default(), bounds.inset(GAP, GAP));
    // A browser's own bars take much of the height, and the board must not pay for them.
    let spare = ((bounds.h - 664.0) / 180.0).clamp(0.0, 1.0);
    let gap = 2.0 + 3.0 * spare;
    if let Use::Sheet { .. } = purpose {
        parts.bar = cut(&mut room, Rect::cut_bottom, 100.0, gap);
        parts.side = cut(&mut room, Rect::cut_bottom, 250.0, gap);
        return Parts { room, ..parts };
    }
    let mut header = cut(&mut room, Rect::cut_top, TARGET, gap);
    parts.bar = cut(&mut room, Rect::cut_bottom, TARGET + 8.0 * spare, gap);
    let strip = if purpose == Use::Review { 120.0 } else { TARGET + 22.0 * spare };
    parts.strip = cut(&mut room, Rect::cut_bottom, strip, gap);
    if purpose != Use::Review {
        let mut hive = cut(&mut room, Rect::cut_top, 30.0 + 14.0 * spare, gap);
        (parts.wave, parts.swarm) = (cut(&mut hive, Rect::cut_left, room.w * 0.56, GAP), hive);
    }
    if let Use::Play { timed, gifts } = purpose {
        parts.menu = cut(&mut header, Rect::cut_right, TARGET, GAP);
        parts.fuse = room.cut_bottom(if timed { 30.0 } else { 0.0 });
        let width = if cards > 8 { 2.0 * TARGET + GAP } else { 62.0 };
        parts.side = cut(&mut room, Rect::cut_right, width, 2.0 * GAP);
        parts.gifts = parts.side.cut_bottom(if gifts { 96.0 + 34.0 * spare } else { 0.0 });
    } else {
        let notes = if purpose == Use::Review { 132.0 } else { 62.0 };
        parts.side = cut(&mut room, Rect::cut_bottom, notes, gap);
    }
    parts.larder = cut(&mut header, Rect::cut_left, 104.0, GAP);
    parts.queens = cut(&mut header, Rect::cut_right, 84.0, GAP);
    Parts { room, turn: header, ..parts }
}

fn sideways(bounds: Rect, purpose: Use, cards: usize) -> Parts {
    let (mut parts, mut room) = (Parts::default(), bounds.inset(GAP, GAP));
    let spare = ((bounds.h - 340.0) / 50.0).clamp(0.0, 1.0);
    let side = match purpose {
        Use::Play { .. } if cards > 6 => 3.0 * TARGET + 2.0 * GAP,
        Use::Play { .. } => 88.0,
        Use::Replay => 170.0,
        Use::Review => 220.0,
        Use::Sheet { .. } => 290.0,
    };
    parts.side = cut(&mut room, Rect::cut_left, side, GAP);
    if let Use::Sheet { .. } = purpose {
        parts.bar = cut(&mut room, Rect::cut_bottom, 96.0, GAP);
        return Parts { room, ..parts };
    }
    let header_height = 36.0 + 6.0 * spare;
    parts.larder = cut(&mut parts.side, Rect::cut_top, header_height, GAP);
    if let Use::Play { gifts, .. } = purpose {
        parts.bar = cut(&mut room, Rect::cut_right, 2.0 * TARGET + GAP, 2.0 * GAP);
        parts.menu = cut(&mut parts.bar, Rect::cut_top, TARGET, GAP);
        parts.gifts = parts.bar.cut_top(if gifts { 70.0 + 40.0 * spare } else { 0.0 });
    } else {
        parts.bar = cut(&mut room, Rect::cut_bottom, TARGET, GAP);
    }
    let strip = if purpose == Use::Review { 104.0 } else { TARGET + 2.0 * spare };
    parts.strip = cut(&mut room, Rect::cut_bottom, strip, GAP + 2.0 * spare);
    if let Use::Play { timed: true, .. } = purpose {
        parts.fuse = room.cut_bottom(28.0);
    }
    if purpose == Use::Review {
        let mut counters = std::mem::take(&mut parts.larder);
        (parts.queens, parts.larder) = (cut(&mut counters, Rect::cut_right, 84.0, GAP), counters);
        return Parts { room, ..parts };
    }
    let mut header = cut(&mut room, Rect::cut_top, header_height, 1.0);
    parts.turn = cut(&mut header, Rect::cut_left, (room.w * 0.19).min(124.0), GAP);
    parts.queens = cut(&mut header, Rect::cut_left, 80.0, GAP);
    let width = header.w * 0.56;
    parts.wave = cut(&mut header, Rect::cut_left, width, GAP);
    Parts { room, swarm: header, ..parts }
}

#[cfg(test)]
mod tests;
