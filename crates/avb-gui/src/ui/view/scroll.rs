//! An area that scrolls: by the wheel, a finger, its bar and the keyboard, and to follow the focus.

use super::node::Node;
use super::show::Walk;
use super::sizes::Span;
use super::skin::RING;
use crate::paint::theme::{self, fade};
use crate::paint::{Rect, RectExt, Vec2};
use crate::ui::{Input, KeyCode, Ui, Widget};

const BAR_WIDTH: f32 = 6.0;
const SHORTEST_THUMB: f32 = 28.0;
/// The share of its speed that a flung area still has a second later.
const GLIDE: f32 = 0.03;
/// Units a second. Below this it stops.
const SLOWEST: f32 = 30.0;

/// How far an area has been scrolled, and how fast a finger has set it going.
#[derive(Clone, Copy, Default)]
pub struct Scrolled {
    offset: f32,
    /// Where it was when time last passed.
    timed_offset: f32,
    speed: f32,
}

impl Scrolled {
    /// Takes the speed of a finger that is in `rect`, and goes on at that when it has lifted.
    fn glide(&mut self, ui: &mut Ui, rect: Rect) -> f32 {
        let (step, is_held) = (ui.time.step, ui.is_finger() && ui.grips(rect));
        if matches!(ui.input(), Some(Input::Press(_) | Input::Key { .. })) {
            (self.speed, self.timed_offset) = (0.0, self.offset);
        }
        if step > 0.0 {
            let moved = self.offset - std::mem::replace(&mut self.timed_offset, self.offset);
            self.speed = if is_held {
                self.speed.midpoint(moved / step)
            } else {
                self.speed * GLIDE.powf(step)
            };
        }
        let is_gliding = !is_held && self.speed.abs() > SLOWEST;
        if is_held || is_gliding {
            ui.animate();
        }
        if is_gliding { self.speed * step } else { 0.0 }
    }
}

impl<A> Walk<A> {
    pub(super) fn scroll<'a>(
        &mut self,
        ui: &mut Ui,
        node: &mut Node<'a, A>,
        shift: Vec2,
        in_control: bool,
    ) where
        A: 'a,
    {
        let (id, rect, most) = (node.spec.id, node.spec.rect.offset(shift), node.overhang());
        let mut scrolled = ui.memory.scrolled.get(&id).copied().unwrap_or_default();
        let offset = scrolled.offset.min(most);
        let (outer, first) = (ui.fence(), ui.memory.focus.widgets().len());
        if most > 0.0 {
            ui.set_fence(rect.inset(-RING, -RING).within(outer));
            #[cfg(test)]
            if ui.fence() == ui.bounds() {
                ui.requests.window_scrolls = true;
            }
        }
        for child in std::mem::take(&mut node.children) {
            self.visit(ui, child, shift - offset.round() * Vec2::Y, in_control);
        }
        if most > 0.0 {
            ui.set_fence(outer);
            let area = Area { rect, offset, most };
            area.paint_bar(ui);
            let moved = scrolled.glide(ui, rect)
                + area.by_pointer(ui)
                + area.by_keys(ui, first)
                + area.by_focus(ui, first);
            let to = (offset + moved).clamp(0.0, most);
            ui.requests.is_stale |= to != offset;
            ui.memory.scrolled.insert(id, Scrolled { offset: to, ..scrolled });
        }
    }
}

struct Area {
    rect: Rect,
    offset: f32,
    most: f32,
}

impl Area {
    /// It lies in the margin to the right, so that the contents do not move when it comes.
    fn bar(&self, ui: &Ui) -> Rect {
        Rect { x: self.rect.right() + 3.0, w: BAR_WIDTH, ..self.rect }.kept_in(ui.fence())
    }

    fn thumb(&self, bar: Rect) -> Rect {
        let h = (bar.h * bar.h / (bar.h + self.most)).max(SHORTEST_THUMB).min(bar.h);
        Rect { y: bar.y + (bar.h - h) * self.offset / self.most, h, ..bar }
    }

    fn paint_bar(&self, ui: &mut Ui) {
        let bar = self.bar(ui);
        ui.round(bar, BAR_WIDTH / 2.0, fade(theme::EARTH, 0.3));
        ui.round(self.thumb(bar), BAR_WIDTH / 2.0, fade(theme::SOIL, 0.9));
    }

    fn can_move(&self, way: f32) -> bool {
        if way < 0.0 { self.offset > 0.0 } else { self.offset < self.most }
    }

    fn by_pointer(&self, ui: &mut Ui) -> f32 {
        let bar = self.bar(ui);
        let (handle, thumb) = (bar.inset(-3.0, 0.0), self.thumb(bar));
        let per_unit = self.most / (bar.h - thumb.h).max(1.0);
        let is_here = ui.pointer().is_none() || ui.hovers(self.rect.combine_with(handle));
        let moved = match ui.input() {
            Some(Input::Wheel(way)) if is_here && self.can_move(way) => {
                way * 1.5 * ui.sizes.span(Span::Target)
            }
            Some(Input::Move(_)) if ui.is_finger() => match ui.dragged(self.rect) {
                Some(by) if self.can_move(-by.y) => -by.y,
                _ => return 0.0,
            },
            Some(Input::Move(_)) if ui.grips(handle) => ui.devices.movement.y * per_unit,
            Some(Input::Press(at)) if ui.hovers(handle) && !ui.is_finger() => {
                let is_on_thumb = (thumb.y..thumb.bottom()).contains(&at.y);
                if is_on_thumb { 0.0 } else { (at.y - thumb.center().y) * per_unit }
            }
            _ => return 0.0,
        };
        ui.take(|_| true);
        moved
    }

    /// Up and Down scroll only where they have no control to go to. `first` is its first widget.
    fn by_keys(&self, ui: &mut Ui, first: usize) -> f32 {
        let Some(Input::Key { code, .. }) = ui.input() else { return 0.0 };
        let (line, page) = (ui.sizes.span(Span::Target), self.rect.h * 0.85);
        let controls = || ui.memory.focus.widgets()[first..].iter().filter(|it| it.is_focusable);
        let is_last = |way: f32| match controls().find(|it| ui.is_focused(it.id)) {
            Some(from) => {
                let is_beyond = |to: &Widget| {
                    (to.rect.center().y - from.rect.center().y) * way > from.rect.h / 2.0
                };
                !controls().any(is_beyond)
            }
            None => controls().next().is_none(),
        };
        let moved = match code {
            KeyCode::PageUp => -page,
            KeyCode::PageDown => page,
            KeyCode::Home => -self.most,
            KeyCode::End => self.most,
            KeyCode::Up if is_last(-1.0) => -line,
            KeyCode::Down if is_last(1.0) => line,
            _ => return 0.0,
        };
        if self.can_move(moved) && ui.take(|_| true) { moved } else { 0.0 }
    }

    fn by_focus(&self, ui: &Ui, first: usize) -> f32 {
        let focus = &ui.memory.focus;
        let Some(wanted) = focus.widgets()[first..].iter().find(|it| focus.is_revealing(it.id))
        else {
            return 0.0;
        };
        let (above, below) =
            (wanted.rect.y - self.rect.y, wanted.rect.bottom() - self.rect.bottom());
        below.max(0.0).min(above)
    }
}
