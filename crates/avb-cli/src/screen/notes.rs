//! A page of terms and what each means, which scrolls: a game's log, or an expedition's gifts.

use avb_core::front::Profile;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Margin;
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::paint::{Binding, Canvas, Cut, Scroll, centered, definition, theme};
use super::route::{Go, Notes};

pub struct NotesScreen {
    notes: Notes,
    scroll: Scroll,
}

impl NotesScreen {
    pub fn new(notes: Notes) -> Self {
        Self { notes, scroll: Scroll::default() }
    }
}

impl Screen for NotesScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let bindings = [Binding(KeyCode::Down, "scroll"), Binding(KeyCode::Esc, "back")];
        let area = canvas.above_keys(&bindings);
        let mut area = centered(area.inner(Margin::new(1, 0)), 100, area.height);
        canvas.heading(area.cut_top(1), self.notes.title);
        let widths = self.notes.entries.iter().map(|(term, _)| term.chars().count() + 1);
        let widest = widths.max().unwrap_or(0).min(usize::from(area.width / 3));
        let tell = |(term, text): &(String, String)| {
            let term = Span::styled(format!("{term:widest$}"), theme::TITLE);
            definition(term, text, area.width - 2, theme::TEXT).into_iter().chain([Line::default()])
        };
        let mut lines: Vec<_> = self.notes.entries.iter().flat_map(tell).collect();
        if lines.is_empty() {
            lines.push(Line::styled("Nothing yet.", theme::SOFT));
        }
        self.scroll.draw(canvas, area, lines);
    }

    fn act(&mut self, act: Act, _: &mut Profile) -> Go {
        match act {
            Act::Key(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('q' | 'l' | 'k')) => {
                return Go::Back;
            }
            Act::Key(key) => _ = self.scroll.step(key),
            _ => {}
        }
        Go::Stay
    }
}
