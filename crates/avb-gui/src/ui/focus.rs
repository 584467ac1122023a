//! Which widget of a screen the keyboard is on.

use super::{Input, KeyCode};
use crate::paint::{Rect, Vec2};

/// Widgets are numbered in the order that a screen paints them. The first starts with the focus.
#[derive(Debug, Default)]
pub struct Focus {
    current: usize,
    widgets: Vec<Rect>,
    /// The widget that took this screen's latest click.
    pub(super) clicked: Option<Rect>,
}

impl Focus {
    pub fn begin(&mut self) {
        if let Some(last) = self.widgets.len().checked_sub(1) {
            self.current = self.current.min(last);
        }
        self.widgets.clear();
    }

    pub fn set(&mut self, widget: usize) {
        self.current = widget;
    }

    /// Adds a widget, which may `claim` the focus, and says whether it has it.
    pub fn add(&mut self, rect: Rect, claim: bool) -> bool {
        if claim {
            self.current = self.widgets.len();
        }
        self.widgets.push(rect);
        self.current + 1 == self.widgets.len()
    }

    /// Follows Tab and the arrows.
    pub fn steer(&mut self, input: Input) {
        let Input::Key { code, shift, .. } = input else { return };
        let count = self.widgets.len();
        if self.current >= count {
            return;
        }
        self.current = match code {
            KeyCode::Tab if shift => (self.current + count - 1) % count,
            KeyCode::Tab => (self.current + 1) % count,
            KeyCode::Up => self.towards(Vec2::NEG_Y),
            KeyCode::Down => self.towards(Vec2::Y),
            KeyCode::Left => self.towards(Vec2::NEG_X),
            KeyCode::Right => self.towards(Vec2::X),
            _ => return,
        };
    }

    /// The nearest widget in `direction`. Up and down wrap round.
    fn towards(&self, direction: Vec2) -> usize {
        const WRAP: f32 = 1e5;
        let from = self.widgets[self.current];
        let cost = |to: &Rect| {
            let apart = to.center() - from.center();
            let gap = (apart.abs() - (from.size() + to.size()) / 2.0).max(Vec2::ZERO);
            let aside = gap.dot(direction.perp().abs());
            let ahead = apart.dot(direction);
            let beside = ahead.abs() < from.size().min(to.size()).dot(direction.abs()) / 2.0;
            let in_line = direction.y != 0.0 || aside == 0.0;
            let cost = ahead + 3.0 * aside + if ahead < 0.0 { WRAP } else { 0.0 };
            (!beside && in_line && (ahead > 0.0 || direction.y != 0.0)).then_some(cost)
        };
        let costs = self.widgets.iter().enumerate().filter_map(|(at, to)| Some((at, cost(to)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.current, |(at, _)| at)
    }
}
