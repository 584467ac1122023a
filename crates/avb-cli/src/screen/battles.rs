//! The battles that an expedition has fought, each to replay or review.

use avb_core::Session;
use avb_core::front::Profile;
use avb_core::front::pages::camp::result;
use avb_core::text::ending;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Margin;
use ratatui::text::Line;

use super::app::{Act, Screen};
use super::paint::{Binding, Canvas, Cut, List, Spot, centered, theme, wrap};
use super::preview;
use super::route::{Go, Route};

const LIST_WIDTH: u16 = 48;

pub struct BattlesScreen {
    /// One at least.
    battles: Vec<Session>,
    list: List,
}

impl BattlesScreen {
    pub fn new(battles: Vec<Session>) -> Self {
        Self { list: List::at(battles.len() - 1), battles }
    }
}

fn row((battle, number): (&Session, usize)) -> [Line<'static>; 2] {
    [
        Line::raw(format!("{number} {}", battle.level().name())),
        Line::styled(result(battle), theme::SOFT),
    ]
}

impl Screen for BattlesScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let bindings = [
            Binding(KeyCode::Enter, "watch"),
            Binding::letter('v', "review"),
            Binding(KeyCode::Down, "move"),
            Binding(KeyCode::Esc, "back"),
        ];
        let area = canvas.above_keys(&bindings);
        let mut area = centered(area.inner(Margin::new(1, 1)), 130, 30);
        canvas.line(area.cut_top(2), Line::styled(" The battles so far", theme::TITLE));
        let rows = self.battles.iter().zip(1..).map(row).collect();
        self.list.draw(canvas, area.cut_left(LIST_WIDTH), rows);
        area.cut_left(2);
        if area.width >= 24 {
            let board = self.battles[self.list.chosen].board();
            let told = wrap(&ending(board).unwrap_or_default(), area.width, theme::TEXT);
            canvas.prose(area.cut_top(told.len() as u16 + 1), told);
            preview::draw_map(canvas, area, board);
        }
    }

    fn act(&mut self, act: Act, _: &mut Profile) -> Go {
        let chosen = &self.battles[self.list.chosen];
        match act {
            Act::Point(Spot::Item(index)) => self.list.chosen = index,
            Act::Click(Spot::Item(index)) => return Go::Push(Route::replay(&self.battles[index])),
            Act::Key(KeyCode::Enter | KeyCode::Char('w')) => {
                return Go::Push(Route::replay(chosen));
            }
            Act::Key(KeyCode::Char('v')) => return Go::Push(Route::review(chosen)),
            Act::Key(key) if self.list.step(key, self.battles.len()) => {}
            _ => return act.way_out(),
        }
        Go::Stay
    }
}
