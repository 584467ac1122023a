//! The New game form, beside the level that it has set up.

use avb_core::front::Profile;
use avb_core::front::pages::new_game::{Action, Field, NewGamePage};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::paint::{Binding, Canvas, Cut, List, Spot, centered, theme, wrap};
use super::preview;
use super::route::Go;

const FORM_WIDTH: u16 = 34;
/// The seed is typed, in a row after those that step.
const ROWS: usize = Field::ALL.len() + 1;

pub struct NewGameScreen {
    page: NewGamePage,
    list: List,
}

impl NewGameScreen {
    pub fn new(profile: &mut Profile) -> Self {
        Self { page: NewGamePage::new(profile), list: List::at(Field::Level as usize) }
    }

    fn draw_form(&mut self, canvas: &mut Canvas, area: Rect) {
        let row = |field: Field| {
            let (back, on) = if self.page.count(field) > 1 { ("◀", "▶") } else { (" ", " ") };
            let label = Span::styled(format!("{:7}{back} ", field.label()), theme::SOFT);
            [vec![label, Span::raw(self.page.value(field))].into(), Line::styled(on, theme::SOFT)]
        };
        let seed = self.page.seed().map_or("Random, or type one".into(), |seed| seed.to_string());
        let seed = Line::from(vec![Span::styled("Seed     ", theme::SOFT), Span::raw(seed)]);
        let rows = Field::ALL.into_iter().map(row).chain([[seed, Line::default()]]).collect();
        self.list.draw(canvas, area, rows);
        // The pointer has chosen a row by the time that it is on one of its arrows.
        if let Some(row) = area.rows().nth(self.list.chosen) {
            canvas.spot(Rect { x: row.x + 7, width: 3, ..row }, Spot::Key(KeyCode::Left));
            canvas.spot(Rect { x: row.right() - 3, width: 3, ..row }, Spot::Key(KeyCode::Right));
        }
    }

    fn step(&self, forwards: bool) -> Option<Action> {
        let &field = Field::ALL.get(self.list.chosen)?;
        let (index, count) = (self.page.index(field), self.page.count(field));
        Some(Action::Choose(field, (index + if forwards { 1 } else { count - 1 }) % count))
    }

    /// A digit that would make the seed too large is left out.
    fn type_digit(&mut self, digit: char) -> Option<Action> {
        let typed = self.page.seed().map(|seed| seed.to_string()).unwrap_or_default();
        self.list.chosen = ROWS - 1;
        format!("{typed}{digit}").parse().ok().map(Some).map(Action::Seed)
    }
}

impl Screen for NewGameScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let bindings = [
            Binding(KeyCode::Enter, "start"),
            Binding(KeyCode::Down, "move"),
            Binding(KeyCode::Left, "previous"),
            Binding(KeyCode::Right, "next"),
            Binding(KeyCode::Esc, "back"),
        ];
        let area = canvas.above_keys(&bindings);
        let mut area = centered(area.inner(Margin::new(1, 1)), 120, 30);
        let mut form = area.cut_left(FORM_WIDTH);
        canvas
            .line(form.cut_top(2).inner(Margin::new(1, 0)), Line::styled("New game", theme::TITLE));
        self.draw_form(canvas, form.cut_top(ROWS as u16));
        let (about, level) = (form.inner(Margin::new(1, 1)), self.page.level());
        canvas.prose(about, wrap(level.description(), about.width, theme::TEXT));
        area.cut_left(2);
        if area.width >= 24 {
            preview::draw(canvas, area, level);
        }
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        let action = match act {
            Act::Key(KeyCode::Left) => self.step(false),
            Act::Key(KeyCode::Right | KeyCode::Char(' ')) => self.step(true),
            Act::Key(KeyCode::Char(digit @ '0'..='9')) => self.type_digit(digit),
            Act::Key(KeyCode::Backspace) => {
                Some(Action::Seed(self.page.seed().filter(|&it| it > 9).map(|it| it / 10)))
            }
            Act::Key(KeyCode::Delete) => Some(Action::Seed(None)),
            Act::Key(KeyCode::Enter) => Some(Action::Start),
            Act::Key(key) if self.list.step(key, ROWS) => None,
            Act::Point(Spot::Item(row)) | Act::Click(Spot::Item(row)) => {
                self.list.chosen = row;
                None
            }
            _ => return act.way_out(),
        };
        action.map_or(Go::Stay, |action| self.page.act(action, profile).widen())
    }
}
