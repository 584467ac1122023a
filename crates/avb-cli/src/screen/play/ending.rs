//! The box that says how a game ended, and offers what to do next.

use avb_core::Board;
use avb_core::front::palette::{BEE, DANGER, FOOD, HIVE, SKY};
use avb_core::front::{Choice, Ending, Game, Profile};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::reward;
use crate::screen::app::Act;
use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Canvas, Cut, Spot, centered, wrap};
use crate::screen::route::{Go, Page, Route};

const WIDTH: u16 = 50;

pub struct EndingBox {
    ending: Ending,
    chosen: usize,
}

fn key_of(choice: &Choice) -> char {
    match choice {
        Choice::Next(_) | Choice::Onward => 'c',
        Choice::Retry => 'r',
        Choice::ChangeCards => 'k',
        Choice::NewSeed | Choice::ChooseLevel => 'n',
        Choice::Review => 'v',
        Choice::Replay => 'w',
    }
}

impl EndingBox {
    pub fn new(ending: Ending) -> Self {
        Self { ending, chosen: 0 }
    }

    /// `None` if `act` means nothing here.
    pub fn act(&mut self, act: Act, game: &Game, profile: &mut Profile) -> Option<Go> {
        if self.ending.reward.is_some() || self.ending.finale.is_some() {
            matches!(act, Act::Key(KeyCode::Enter) | Act::Click(_)).then_some(())?;
            if self.ending.reward.take().is_none() {
                self.ending.finale = None;
            }
            return Some(Go::Stay);
        }
        let (choices, count) = (&self.ending.choices, self.ending.choices.len());
        let (chosen, taken) = match act {
            Act::Key(KeyCode::Up | KeyCode::BackTab) => ((self.chosen + count - 1) % count, false),
            Act::Key(KeyCode::Down | KeyCode::Tab) => ((self.chosen + 1) % count, false),
            Act::Key(KeyCode::Enter) => (self.chosen, true),
            Act::Key(KeyCode::Char(key)) => {
                (choices.iter().position(|it| key_of(it) == key)?, true)
            }
            Act::Point(Spot::Item(index)) if index < count => (index, false),
            Act::Click(Spot::Item(index)) if index < count => (index, true),
            _ => return None,
        };
        self.chosen = chosen;
        Some(match &choices[chosen] {
            _ if !taken => Go::Stay,
            Choice::Review => Go::Push(Route::review(game.session())),
            Choice::Replay => Go::Push(Route::replay(game.session())),
            Choice::ChooseLevel => Go::Replace(Route::Menu(Page::Levels)),
            choice => Go::Replace(choice.start(game, profile)?.into()),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, over: Rect, board: &Board) {
        let Ending { won, headline, story, remarks, stars, is_recorded, share, choices, .. } =
            &self.ending;
        let color = if *won { FOOD } else { DANGER };
        // Only the box answers the mouse, and the key bar under it.
        canvas.spots.retain(|(_, spot)| matches!(spot, Spot::Key(_)));
        canvas.darken(over);
        if let Some(ant) = &self.ending.reward {
            return reward::draw_new_ant(canvas, over, ant);
        } else if let Some(finale) = &self.ending.finale {
            return reward::draw_finale(canvas, over, finale);
        }
        let width = WIDTH.min(over.width - 4);
        let mut lines = wrap(story, width, theme::TEXT);
        lines.extend(remarks.iter().flat_map(|remark| wrap(remark, width, ink(HIVE))));
        if *is_recorded && let stars @ 1.. = usize::from(*stars) {
            let stars = format!("{}{}", "★ ".repeat(stars), "☆ ".repeat(3 - stars));
            lines.insert(0, Line::styled(stars.trim_end().to_owned(), ink(BEE).bold()));
        }
        if let Some(share) = share {
            lines.push(Line::default());
            lines.extend(wrap(share, width, ink(SKY)));
            lines.extend(wrap("This is printed when you quit, to copy.", width, canvas.faint()));
        }
        let needed = (lines.len() + 1 + choices.len()) as u16;
        let pictured = board.rows() * 8 <= width.into() && needed + 5 + 2 <= over.height;
        let mut area = canvas.dialog(over, width, needed + if pictured { 5 } else { 0 }, color);
        let title = Line::styled(format!(" {headline} "), chip(color).bold());
        canvas.line(Rect { y: area.y - 1, ..area }, title.centered());
        if pictured {
            let mut row = centered(area.cut_top(5), board.rows() as u16 * 8, 3);
            for alive in (0..board.rows()).map(|row| board.is_queen_alive(row)) {
                canvas
                    .figure(row.cut_left(8), Figure::named(if alive { "queen" } else { "grave" }));
            }
        }
        let menu = area.cut_bottom(choices.len() as u16);
        canvas.prose(area, lines.into_iter().map(Line::centered).collect());
        for (index, (row, choice)) in
            centered(menu, 36, menu.height).rows().zip(choices).enumerate()
        {
            let (key, caption) = (key_of(choice), choice.description());
            canvas.line(
                row,
                vec![Span::styled(format!(" {key} "), theme::TITLE), Span::raw(caption)],
            );
            if index == self.chosen {
                canvas.restyle(row, chip(HIVE));
            }
            canvas.spot(row, Spot::Item(index));
        }
    }
}
