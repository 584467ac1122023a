//! The bar that shows the keys. Each is a button too.

use avb_core::front::palette::HIVE;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Canvas, Cut, Spot, theme};

const GAP: u16 = 2;

/// A key, and what it does in a word or two.
#[derive(Clone, Copy, Debug)]
pub struct Binding(pub KeyCode, pub &'static str);

impl Binding {
    pub const fn letter(letter: char, effect: &'static str) -> Self {
        Self(KeyCode::Char(letter), effect)
    }

    fn line(self) -> Line<'static> {
        let key = match self.0 {
            KeyCode::Left => "←".to_owned(),
            KeyCode::Right => "→".to_owned(),
            // Its arrow would be a `v`, which is a key too.
            KeyCode::Down if crate::ascii::is_on() => "Up/Down".to_owned(),
            KeyCode::Down => "↑↓".to_owned(),
            KeyCode::Enter => "Enter".to_owned(),
            key => key.to_string(),
        };
        let effect = Span::styled(format!(" {}", self.1), theme::SOFT);
        Line::from(vec![Span::styled(key, theme::ink(HIVE).bold()), effect])
    }
}

impl Canvas<'_> {
    /// Draws the bar along the foot, and returns the rest of the screen.
    pub fn above_keys(&mut self, bindings: &[Binding]) -> Rect {
        let mut area = self.area();
        self.key_bar(area.cut_bottom(1), bindings);
        area
    }

    /// Shows as many of `bindings` as fit, and always the last, which should be the way to the rest.
    pub fn key_bar(&mut self, mut area: Rect, bindings: &[Binding]) {
        self.fill(area, theme::PANEL);
        area.cut_left(1);
        let width = |binding: &Binding| binding.line().width() as u16;
        let Some((last, others)) = bindings.split_last() else { return };
        let mut room = area.width.saturating_sub(width(last));
        let fitting = others.iter().filter(|binding| {
            room.checked_sub(width(binding) + GAP).inspect(|&left| room = left).is_some()
        });
        for binding in fitting.chain([last]) {
            let button = area.cut_left(width(binding));
            self.line(button, binding.line());
            self.spot(button, Spot::Key(binding.0));
            area.cut_left(GAP);
        }
    }
}
