//! Zooms and pans a board that is too large to be seen well all at once.

use avb_core::Target;

use super::Layout;
use crate::art::Sprite;
use crate::grid::{Cell, Grid};
use crate::paint::{Rect, RectExt, Vec2};
use crate::ui::view::{Node, tool};
use crate::ui::{Input, TARGET, Ui};

/// The side of a place that is easy to read and to touch, and the most that it is enlarged to.
const EASY: f32 = 58.0;
const LARGEST: f32 = 96.0;
/// The zoom goes in steps of this, so that sprites are drawn at only a few sizes.
const STEP: f32 = 1.12;
/// A mouse this near the edge of a zoomed board scrolls it, by so many units a second.
const EDGE: f32 = 26.0;
const SCROLL: f32 = 520.0;

#[derive(Debug)]
pub struct Camera {
    zoom: f32,
    /// In cells, what is in the middle of the view.
    focus: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, focus: Vec2::ZERO }
    }
}

impl Camera {
    pub fn is_needed(layout: &Layout) -> bool {
        layout.fit.unit() < TARGET
    }

    /// Points `layout` at what it looks at.
    pub fn aim(&mut self, layout: &mut Layout) {
        let most = if Self::is_needed(layout) { LARGEST / layout.fit.unit() } else { 1.0 };
        self.zoom = self.zoom.clamp(1.0, most);
        let steps = self.zoom.log(STEP).round();
        let (room, grid) = (layout.room, layout.fit.enlarged(STEP.powf(steps)));
        let grid = grid.shifted(room.center() - grid.point(self.focus));
        layout.grid =
            if steps == 0.0 { layout.fit } else { covering(grid, room.inset(20.0, 20.0)) };
        self.focus = layout.grid.cells_at(room.center());
    }

    /// Follows the wheel, a pinch, the + and - keys, and a mouse at the edge. A drag pans if `drags`.
    pub fn follow(&mut self, ui: &mut Ui, layout: &mut Layout, drags: bool) {
        let room = layout.room;
        let pointer = ui.pointer().filter(|&at| room.contains(at));
        let middle = pointer.unwrap_or(room.center());
        let (factor, about, mut pan) = match ui.input() {
            Some(Input::Wheel(way)) if pointer.is_some() => {
                (STEP.powf(-2.0 * way), middle, Vec2::ZERO)
            }
            Some(Input::Char { character: '+' | '=', .. }) => (STEP.powi(3), middle, Vec2::ZERO),
            Some(Input::Char { character: '-', .. }) => (STEP.powi(-3), middle, Vec2::ZERO),
            Some(Input::Pinch { centre, zoom, pan }) => (zoom, centre, pan),
            _ => (1.0, middle, ui.dragged(room).filter(|_| drags).unwrap_or_default()),
        };
        let scrolls = layout.is_zoomed() && !ui.is_finger() && !(drags && ui.grip().is_some());
        if let Some(at) = pointer.filter(|_| scrolls) {
            let inner = room.inset(EDGE, EDGE);
            let past = at - at.clamp(inner.point(), inner.point() + inner.size());
            pan -= past / EDGE * SCROLL * ui.time.step.min(0.1);
        }
        let (before, held) = (layout.grid, layout.grid.cells_at(about));
        self.zoom *= factor;
        self.aim(layout);
        if factor != 1.0 || pan != Vec2::ZERO {
            self.pan(layout, about - layout.grid.point(held) + pan);
        }
        if layout.grid.area().point().distance(before.area().point()) > 0.1 {
            ui.animate();
        }
    }

    /// Pans as little as it takes to bring `target` into view.
    pub fn reveal(&mut self, layout: &mut Layout, target: Target) {
        let rect = layout.grid.rect(target);
        self.pan(layout, rect.kept_in(layout.room.inset(30.0, 30.0)).point() - rect.point());
    }

    fn pan(&mut self, layout: &mut Layout, by: Vec2) {
        self.focus = layout.grid.cells_at(layout.room.center() - by);
        self.aim(layout);
    }

    /// On a large board, the button that zooms in or out.
    pub fn lens<'a, A: 'a>(layout: &Layout, action: A) -> Node<'a, A> {
        let (icon, name) = match layout.is_zoomed() {
            true => (Sprite::ZOOM_OUT, "See the whole board (-, the wheel, or a pinch)"),
            false => (Sprite::ZOOM_IN, "Zoom in (+, the wheel, or a pinch)"),
        };
        tool(icon, name, action).unfocusable().when(Self::is_needed(layout))
    }

    /// Zooms in on `target`, or out.
    pub fn use_lens(&mut self, layout: &Layout, target: Option<Target>) {
        self.zoom = if layout.is_zoomed() { 1.0 } else { EASY / layout.fit.unit() };
        self.focus = target.map_or(self.focus, Cell::centre);
    }
}

/// Moved so that it leaves no more of `room` bare than it must.
fn covering(grid: Grid, room: Rect) -> Grid {
    let (whole, off) = (grid.whole(), grid.whole().center() - room.center());
    let slack = ((whole.size() - room.size()) / 2.0).max(Vec2::ZERO);
    grid.shifted(off.clamp(-slack, slack) - off)
}
