//! The New game form, beside the level that it has set up.

use avb_core::front::{Field, Profile, Setup};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::paint::{Binding, Canvas, Cut, List, Spot, centered, theme, wrap};
use super::preview;
use super::route::{Go, Route};

const FORM_WIDTH: u16 = 34;
/// The seed is typed, in a row after those that step.
const ROWS: usize = Field::ALL.len() + 1;

pub struct NewGameScreen {
    setup: Setup,
    list: List,
}

impl NewGameScreen {
    pub fn new(profile: &mut Profile) -> Self {
        Self { setup: Setup::new(profile), list: List::at(Field::Level as usize) }
    }

    fn draw_form(&mut self, canvas: &mut Canvas, area: Rect) {
        let row = |field: Field| {
            let (back, on) = if self.setup.count(field) > 1 { ("◀", "▶") } else { (" ", " ") };
            let label = Span::styled(format!("{:7}{back} ", field.label()), theme::SOFT);
            [vec![label, Span::raw(self.setup.value(field))].into(), Line::styled(on, theme::SOFT)]
        };
        let seed = self.setup.seed.map_or("Random, or type one".into(), |seed| seed.to_string());
        let seed = Line::from(vec![Span::styled("Seed     ", theme::SOFT), Span::raw(seed)]);
        let rows = Field::ALL.into_iter().map(row).chain([[seed, Line::default()]]).collect();
        self.list.draw(canvas, area, rows);
        // The pointer has chosen a row by the time that it is on one of its arrows.
        if let Some(row) = area.rows().nth(self.list.chosen) {
            canvas.spot(Rect { x: row.x + 7, width: 3, ..row }, Spot::Key(KeyCode::Left));
            canvas.spot(Rect { x: row.right() - 3, width: 3, ..row }, Spot::Key(KeyCode::Right));
        }
    }

    fn step(&mut self, forwards: bool) {
        if let Some(&field) = Field::ALL.get(self.list.chosen) {
            let step = if forwards { 1 } else { self.setup.count(field) - 1 };
            self.setup.choose(field, (self.setup.index(field) + step) % self.setup.count(field));
        }
    }

    /// A digit that would make the seed too large is left out.
    fn type_digit(&mut self, digit: char) {
        let typed = self.setup.seed.map(|seed| seed.to_string()).unwrap_or_default();
        self.setup.seed = format!("{typed}{digit}").parse().ok().or(self.setup.seed);
        self.list.chosen = ROWS - 1;
    }
}

impl Screen for NewGameScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mut area = canvas.area();
        let bindings = [
            Binding(KeyCode::Enter, "start"),
            Binding(KeyCode::Down, "move"),
            Binding(KeyCode::Left, "previous"),
            Binding(KeyCode::Right, "next"),
            Binding(KeyCode::Esc, "back"),
        ];
        canvas.key_bar(area.cut_bottom(1), &bindings);
        let mut area = centered(area.inner(Margin::new(1, 1)), 120, 30);
        let mut form = area.cut_left(FORM_WIDTH);
        canvas
            .line(form.cut_top(2).inner(Margin::new(1, 0)), Line::styled("New game", theme::TITLE));
        self.draw_form(canvas, form.cut_top(ROWS as u16));
        let (about, level) = (form.inner(Margin::new(1, 1)), self.setup.level());
        canvas.prose(about, wrap(level.description(), about.width, theme::TEXT));
        area.cut_left(2);
        if area.width >= 24 {
            preview::draw(canvas, area, level);
        }
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        match act {
            Act::Point(Spot::Item(row)) | Act::Click(Spot::Item(row)) => self.list.chosen = row,
            Act::Key(KeyCode::Left) => self.step(false),
            Act::Key(KeyCode::Right | KeyCode::Char(' ')) => self.step(true),
            Act::Key(KeyCode::Char(digit @ '0'..='9')) => self.type_digit(digit),
            Act::Key(KeyCode::Backspace) => {
                self.setup.seed = self.setup.seed.filter(|&seed| seed > 9).map(|seed| seed / 10);
            }
            Act::Key(KeyCode::Delete) => self.setup.seed = None,
            Act::Key(KeyCode::Enter) => return Go::Push(Route::play(self.setup.game(profile))),
            Act::Key(KeyCode::Esc) => return Go::Back,
            Act::Key(KeyCode::Char('q')) => return Go::Quit,
            Act::Key(key) => _ = self.list.step(key, ROWS),
            _ => {}
        }
        Go::Stay
    }
}
