//! The keys, the rules and the insects, on one page that scrolls.

use avb_core::Species;
use avb_core::front::Profile;
use avb_core::text::HOW_TO_PLAY;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Margin;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::paint::art::Figure;
use super::paint::{Binding, Canvas, Cut, centered, definition, theme, wrap};
use super::route::{Go, Route};
use crate::line::guide::COMMANDS;

const WIDEST: u16 = 84;
const TERM_WIDTH: usize = 16;

const KEYS: [(&str, &str); 24] = [
    ("Arrows", "Move the cursor. Home, End, PgUp and PgDn go to the edges"),
    ("Tab, 1 to 9", "Choose an ant"),
    ("Enter, Space", "Place it. A click does too"),
    ("Delete, d", "Dismiss the ant at the cursor, if the level allows it"),
    ("F5, e", "End the turn. Any key skips the bees' flight"),
    ("Backspace, u", "Undo. Undoing an ended turn counts as help"),
    ("F6, r", "Redo, or start a finished game again"),
    ("F3, t", "Show or hide the chance that a bee aims at each place"),
    ("F2, h", "Ask for a hint. A win with help earns no stars"),
    ("F2 again, a", "Accept the hint"),
    ("F7, p", "Pause a timed game"),
    ("Insert, s", "Save to a file. Every move is autosaved anyway"),
    (":", "Type a command"),
    ("F1 then Tab, i", "The almanac, with the reach or flight of each insect"),
    ("F9, v", "Review a finished or saved game"),
    ("F12, w", "Watch its replay"),
    ("Esc", "Back to the menu"),
    ("F10, q", "Quit"),
    ("T ♥♡  T1", "On the board: a thrower with 1 armor left"),
    ("3b 1k", "On the board: three bees and a killer"),
    ("z  O  !", "On an insect: slowed, shielded, strengthened"),
    ("+4", "On an insect: it holds 4 food"),
    ("←", "On a bee: it has only this way to go"),
    ("###  ~~~  ***", "Rock, water and flowers, where squares are small"),
];

pub struct HelpScreen {
    species: Vec<Species>,
    scroll: usize,
    page: usize,
}

impl HelpScreen {
    pub fn new(species: &[Species]) -> Self {
        Self { species: species.to_vec(), scroll: 0, page: 1 }
    }

    fn text(&self, width: u16) -> Vec<Line<'static>> {
        let heading = |text: &'static str| [Line::default(), Line::styled(text, theme::TITLE)];
        let pair = |(term, meaning): (&str, &str)| entry(term, theme::TEXT.bold(), meaning, width);
        let mut lines = heading("Keys").to_vec();
        lines.extend(KEYS.into_iter().flat_map(pair));
        for (title, paragraph) in HOW_TO_PLAY {
            lines.extend(heading(title).into_iter().chain(wrap(paragraph, width, theme::TEXT)));
        }
        lines.extend(heading("The insects"));
        for species in &self.species {
            let stats = species.stats();
            let cost = if stats.cost() > 0 {
                format!("Cost {}, armor", stats.cost())
            } else {
                "Armor".into()
            };
            let about = format!(
                "{cost} {}, damage {}.\n{}",
                stats.armor(),
                stats.damage(),
                species.description()
            );
            let name = format!("{} {}", species.letter(), species.name());
            lines.extend(entry(
                &name,
                theme::ink(Figure::of(species).accent()).bold(),
                about.trim_end(),
                width,
            ));
        }
        lines.extend(heading("Typed commands, after :"));
        lines.extend(COMMANDS.into_iter().flat_map(pair));
        lines
    }
}

fn entry(term: &str, style: Style, meaning: &str, width: u16) -> Vec<Line<'static>> {
    definition(Span::styled(format!("{term:TERM_WIDTH$}"), style), meaning, width, theme::SOFT)
}

impl Screen for HelpScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mut area = canvas.area();
        let keys = area.cut_bottom(1);
        let area = centered(area.inner(Margin::new(1, 0)), WIDEST, area.height);
        let lines = self.text(area.width);
        self.page = area.height.into();
        let last = lines.len().saturating_sub(self.page);
        self.scroll = self.scroll.min(last);
        canvas.lines(area, lines.into_iter().skip(self.scroll));
        let (scroll, almanac) =
            (Binding(KeyCode::Down, "scroll"), Binding(KeyCode::Tab, "almanac"));
        canvas.key_bar(keys, &[scroll, almanac, Binding(KeyCode::Esc, "back")]);
        let more = if self.scroll < last { "▼ more " } else { "" };
        canvas.line(keys, Line::styled(more, theme::TITLE).right_aligned());
    }

    fn act(&mut self, act: Act, _: &mut Profile) -> Go {
        let Act::Key(key) = act else { return Go::Stay };
        self.scroll = match key {
            KeyCode::Up => self.scroll.saturating_sub(1),
            KeyCode::Down => self.scroll.saturating_add(1),
            KeyCode::PageUp => self.scroll.saturating_sub(self.page),
            KeyCode::PageDown | KeyCode::Char(' ') => self.scroll.saturating_add(self.page),
            KeyCode::Tab | KeyCode::Char('i') => {
                return Go::Push(Route::Almanac(self.species.clone(), 0));
            }
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            KeyCode::Esc | KeyCode::Enter | KeyCode::Char('q' | '?') => return Go::Back,
            _ => self.scroll,
        };
        Go::Stay
    }
}
