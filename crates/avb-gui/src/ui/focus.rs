//! The widgets of a screen, and which of them the keyboard is on.

use super::{Id, Input, KeyCode, Role, Widget};
use crate::paint::Vec2;

#[derive(Debug, Default)]
pub struct Focus {
    current: Option<Id>,
    /// Its place among the controls, where the focus stays if that one goes.
    place: Option<usize>,
    role: Option<Role>,
    /// Whether a field with the focus is typed in. It is not after a press somewhere else.
    is_engaged: bool,
    /// Where the focus was when a dialog took it.
    beneath: Option<Id>,
    is_covered: bool,
    /// Those that ask for the focus, in this run and in the last.
    wanting: [Vec<Id>; 2],
    /// The same, of those that are selected.
    selected: [Vec<Id>; 2],
    /// What is to be scrolled into view, in the next run and in this one.
    revealing: [Option<Id>; 2],
    widgets: Vec<Widget>,
}

impl Focus {
    pub(super) fn begin(&mut self, input: Option<Input>) {
        match input {
            Some(Input::Press(_)) => self.is_engaged = false,
            Some(Input::Key { .. } | Input::Char { .. } | Input::Chord { .. }) => {
                self.is_engaged = true
            }
            _ => {}
        }
        self.selected = [Vec::new(), std::mem::take(&mut self.selected[0])];
        self.widgets.clear();
        self.is_covered = false;
        self.wanting = [Vec::new(), std::mem::take(&mut self.wanting[0])];
        self.revealing = [None, self.revealing[0]];
    }

    /// Those of the latest run, in the order of reading.
    pub fn widgets(&self) -> &[Widget] {
        &self.widgets
    }

    pub fn current(&self) -> Option<Id> {
        self.current
    }

    pub(super) fn role(&self) -> Option<Role> {
        self.role
    }

    pub fn is_typing(&self) -> bool {
        self.is_engaged && self.role.is_some_and(Role::is_field)
    }

    pub(super) fn type_in(&mut self, field: Id) {
        (self.current, self.role, self.is_engaged) = (Some(field), Some(Role::Field), true);
    }

    /// Whether a dialog is open.
    #[cfg(test)]
    pub fn is_covered(&self) -> bool {
        self.is_covered
    }

    pub(super) fn add(&mut self, widget: Widget) {
        self.widgets.push(widget);
    }

    pub(super) fn give(&mut self, id: Id) {
        self.current = Some(id);
    }

    /// Gives it, unless that would take it from a field.
    pub(super) fn offer(&mut self, id: Id) {
        if !self.is_typing() {
            self.give(id);
        }
    }

    /// Gives it, if `id` did not ask in the last run too.
    pub(super) fn want(&mut self, id: Id) {
        self.wanting[0].push(id);
        if !self.wanting[1].contains(&id) && self.beneath != Some(id) {
            self.give(id);
            self.reveal(id);
            self.is_engaged = true;
        }
    }

    /// Scrolls to it, if `id` was not selected in the last run too.
    pub(super) fn select(&mut self, id: Id) {
        self.selected[0].push(id);
        if !self.selected[1].contains(&id) && self.beneath.is_none() {
            self.revealing[0].get_or_insert(id);
        }
    }

    /// Whether Tab would go round from the last control to the first, or the other way.
    pub(super) fn is_at_end(&self, backwards: bool) -> bool {
        let mut controls = self.widgets.iter().filter(|it| it.is_focusable);
        let end = if backwards { controls.next() } else { controls.next_back() };
        end.is_none_or(|end| Some(end.id) == self.current)
    }

    pub(super) fn reveal(&mut self, id: Id) {
        self.revealing[0] = Some(id);
    }

    pub(super) fn is_revealing(&self, id: Id) -> bool {
        self.revealing[1] == Some(id)
    }

    /// A dialog hides the widgets so far, and the focus comes back to them when it has gone.
    pub(super) fn cover(&mut self) {
        self.widgets.clear();
        self.is_covered = true;
        if self.beneath.is_none() {
            (self.beneath, self.place) = (Some(self.current.take().unwrap_or_default()), None);
        }
    }

    /// Follows the `input` that nothing took. Says whether what was painted is out of date.
    pub(super) fn end(&mut self, input: Option<Input>) -> bool {
        let painted = self.current;
        if !self.is_covered {
            self.current = self.beneath.take().or(self.current);
        }
        let controls = Vec::from_iter(self.widgets.iter().filter(|it| it.is_focusable));
        self.role = None;
        let Some(last) = controls.len().checked_sub(1) else { return false };
        let first = || controls.iter().position(|it| !it.is_last_resort).unwrap_or(0);
        let found = controls.iter().position(|it| Some(it.id) == self.current);
        let from = found.or(self.place).map_or_else(first, |place| place.min(last));
        let to = input.map_or(from, |input| steer(&controls, from, input));
        (self.current, self.place) = (Some(controls[to].id), Some(to));
        self.role = Some(controls[to].role);
        if to != from {
            self.revealing[0] = self.current;
        }
        self.current != painted || self.revealing[0].is_some()
    }
}

/// Where Tab or an arrow leads `from` one of the `controls`.
fn steer(controls: &[&Widget], from: usize, input: Input) -> usize {
    let Input::Key { code, shift, .. } = input else { return from };
    let count = controls.len();
    match code {
        KeyCode::Tab if shift => (from + count - 1) % count,
        KeyCode::Tab => (from + 1) % count,
        KeyCode::Up => towards(controls, from, Vec2::NEG_Y),
        KeyCode::Down => towards(controls, from, Vec2::Y),
        KeyCode::Left => towards(controls, from, Vec2::NEG_X),
        KeyCode::Right => towards(controls, from, Vec2::X),
        _ => from,
    }
}

/// The nearest in `direction`. Up and down wrap round.
fn towards(controls: &[&Widget], start: usize, direction: Vec2) -> usize {
    const WRAP: f32 = 1e6;
    /// A list is followed to its end before the focus leaves it for what lies over its hidden part.
    const LEAVING: f32 = 1e5;
    let Widget { rect: from, window, .. } = *controls[start];
    let cost = |other: &Widget| {
        let to = other.rect;
        let apart = to.center() - from.center();
        let gap = (apart.abs() - (from.size() + to.size()) / 2.0).max(Vec2::ZERO);
        let aside = gap.dot(direction.perp().abs());
        let ahead = apart.dot(direction);
        let beside = ahead.abs() < from.size().min(to.size()).dot(direction.abs()) / 2.0;
        let in_line = direction.y != 0.0 || aside == 0.0;
        let wrapping = if ahead < 0.0 { WRAP } else { 0.0 };
        let is_hidden = !other.window.overlaps(&to);
        let leaving =
            if other.window == window { 0.0 } else { LEAVING * (1.0 + f32::from(is_hidden)) };
        let cost = ahead + 3.0 * aside + wrapping + if ahead < 0.0 { 0.0 } else { leaving };
        (!beside && in_line && (ahead > 0.0 || direction.y != 0.0)).then_some(cost)
    };
    let costs = controls.iter().enumerate().filter_map(|(at, to)| Some((at, cost(to)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(start, |(at, _)| at)
}
