//! The box that says how a game ended, and offers what to do next.

use avb_core::campaign::{self, Daily};
use avb_core::options::random_seed;
use avb_core::palette::{BEE, DANGER, FOOD, HIVE, SKY};
use avb_core::text::ending;
use avb_core::{Level, Outcome, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Play;
use crate::screen::app::{Act, Go};
use crate::screen::home::Home;
use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, Rgb, chip, ink};
use crate::screen::paint::{Canvas, Cut, Spot, centered, wrap};
use crate::screen::replay::Viewer;
use crate::screen::review::Reviewer;

const WIDTH: u16 = 50;

enum Choice {
    Next(Level),
    Retry,
    New(Level),
    Review,
    Replay,
}

impl Choice {
    fn caption(&self) -> (char, String) {
        match self {
            Self::Next(level) => ('c', format!("Carry on to {}", level.name())),
            Self::Retry => ('r', "Retry against the same hive".into()),
            Self::New(_) => ('n', "New game".into()),
            Self::Review => ('v', "Review: bad luck or bad play?".into()),
            Self::Replay => ('w', "Watch the replay".into()),
        }
    }
}

pub struct Ending {
    title: (&'static str, Rgb),
    queens: Vec<bool>,
    stars: Option<u8>,
    story: String,
    share: Option<String>,
    choices: Vec<Choice>,
    chosen: usize,
}

impl Ending {
    /// `None` while the game goes on.
    pub fn of(session: &Session, home: &Home) -> Option<Self> {
        let (board, level) = (session.board(), session.level());
        let (mut story, won) = (ending(board)?, board.outcome()? == Outcome::Won);
        let (share, in_campaign) = (Daily::share(session), campaign::position(level).is_some());
        let next = campaign::level_after(level).filter(|_| won);
        if won && in_campaign && next.is_none() {
            story += "\nThe campaign is complete.";
        }
        if won && session.is_assisted() && (in_campaign || share.is_some()) {
            story += "\nWon with help: no stars, and no record.";
        }
        // With another seed, a daily hive would be one in name only.
        let new =
            Choice::New(if share.is_some() { home.roster.default_level() } else { level.clone() });
        let again = if won { [new, Choice::Retry] } else { [Choice::Retry, new] };
        let choices = next.map(Choice::Next).into_iter().chain(again);
        Some(Self {
            title: if won { ("Victory", FOOD) } else { ("Defeat", DANGER) },
            queens: (0..board.size()).map(|row| board.is_queen_alive(row)).collect(),
            stars: Some(campaign::stars_awarded(session)).filter(|&stars| in_campaign && stars > 0),
            story,
            share,
            choices: choices.chain([Choice::Review, Choice::Replay]).collect(),
            chosen: 0,
        })
    }

    /// `None` if `act` means nothing here.
    pub fn act(&mut self, act: Act, session: &Session, home: &mut Home) -> Option<Go> {
        let count = self.choices.len();
        let (chosen, taken) = match act {
            Act::Key(KeyCode::Up | KeyCode::BackTab) => ((self.chosen + count - 1) % count, false),
            Act::Key(KeyCode::Down | KeyCode::Tab) => ((self.chosen + 1) % count, false),
            Act::Key(KeyCode::Enter) => (self.chosen, true),
            Act::Key(KeyCode::Char(key)) => {
                (self.choices.iter().position(|it| it.caption().0 == key)?, true)
            }
            Act::Point(Spot::Item(index)) if index < count => (index, false),
            Act::Click(Spot::Item(index)) if index < count => (index, true),
            _ => return None,
        };
        self.chosen = chosen;
        let next = match &self.choices[chosen] {
            _ if !taken => return Some(Go::Stay),
            Choice::Review => return Some(Go::push(Reviewer::new(session))),
            Choice::Replay => return Some(Go::push(Viewer::new(session))),
            Choice::Retry => session.restarted(session.seed()),
            Choice::New(level) if level == session.level() => session.restarted(random_seed()),
            Choice::New(level) | Choice::Next(level) => Session::new(level, random_seed()),
        };
        Some(Go::Replace(Box::new(Play::new(home.new_game(next)))))
    }

    pub fn draw(&self, canvas: &mut Canvas, over: Rect) {
        // Only the box answers the mouse, and the key bar under it.
        canvas.spots.retain(|(_, spot)| matches!(spot, Spot::Key(_)));
        canvas.darken(over);
        let width = WIDTH.min(over.width - 4);
        let mut lines = wrap(&self.story, width, theme::TEXT);
        if let Some(stars) = self.stars.map(usize::from) {
            let stars = format!("{}{}", "★ ".repeat(stars), "☆ ".repeat(3 - stars));
            lines.insert(0, Line::styled(stars.trim_end().to_owned(), ink(BEE).bold()));
        }
        if let Some(share) = &self.share {
            lines.push(Line::default());
            lines.extend(wrap(share, width, ink(SKY)));
            lines.extend(wrap("This is printed when you quit, to copy.", width, canvas.faint()));
        }
        let needed = (lines.len() + 1 + self.choices.len()) as u16;
        let pictured = self.queens.len() * 8 <= width.into() && needed + 5 + 2 <= over.height;
        let mut area =
            canvas.dialog(over, width, needed + if pictured { 5 } else { 0 }, self.title.1);
        let title = Line::styled(format!(" {} ", self.title.0), chip(self.title.1).bold());
        canvas.line(Rect { y: area.y - 1, ..area }, title.centered());
        if pictured {
            let mut row = centered(area.cut_top(5), self.queens.len() as u16 * 8, 3);
            for &alive in &self.queens {
                canvas
                    .figure(row.cut_left(8), Figure::named(if alive { "queen" } else { "grave" }));
            }
        }
        let menu = area.cut_bottom(self.choices.len() as u16);
        canvas.prose(area, lines.into_iter().map(Line::centered).collect());
        for (index, (row, choice)) in
            centered(menu, 36, menu.height).rows().zip(&self.choices).enumerate()
        {
            let (key, caption) = choice.caption();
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
