//! The news of the recent turns, the latest first.

use std::collections::VecDeque;

use avb_core::front::palette::{DANGER, FOOD, PAPER};
use avb_core::front::{News, Tone, report};
use avb_core::{Board, Event, Replay};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::paint::theme::{self, chip, ink, mix};
use super::paint::{Canvas, Cut, Spot, wrap};

/// More than any sidebar shows.
const TURNS_KEPT: u32 = 12;
const QUIET: &str = "Nothing to report";

#[derive(Debug, Default)]
pub struct Log {
    turns: VecDeque<(u32, Vec<News>)>,
}

impl Log {
    /// The log as it stood at the cursor of `replay`.
    pub fn up_to(replay: Replay) -> Self {
        let mut log = Self::default();
        replay.recall(TURNS_KEPT, |turn, events, after| log.note(turn, &events, after));
        log
    }

    /// Adds `events` of `turn`, which have just left `board`, if they ended it.
    pub fn note(&mut self, turn: u32, events: &[Event], board: &Board) {
        if board.turn() > turn {
            self.turns.push_front((turn, report(events, board.level())));
            self.turns.truncate(TURNS_KEPT as usize);
        }
    }

    /// The news of the turn before `turn`.
    pub fn before(&self, turn: u32) -> Option<&[News]> {
        self.turns.front().filter(|(told, _)| told + 1 == turn).map(|(_, news)| &**news)
    }

    /// Leaves out `turn` itself, which may still be on show.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, turn: u32) {
        canvas.spot(area, Spot::Log(None));
        let roomy = area.height > 12;
        let earlier = self.turns.iter().filter(|(told, _)| *told < turn);
        for (age, (told, news)) in earlier.enumerate() {
            if area.height < 2 {
                break;
            }
            canvas.heading(area.cut_top(1), &format!("In turn {told}"));
            if news.is_empty() {
                canvas.line(area.cut_top(1), Line::styled(QUIET, canvas.faint()));
            }
            for (index, news) in news.iter().enumerate() {
                let style = if age == 0 { style_of(news.tone) } else { canvas.faint() };
                let lines = wrap(&news.text, area.width, style);
                let rows = area.cut_top(lines.len() as u16);
                canvas.prose(rows, lines);
                canvas.spot(rows, Spot::Log((age == 0).then_some(index)));
            }
            area.cut_top(u16::from(roomy));
        }
    }
}

/// As much of a turn's news as fits the first row of `area`.
pub fn draw_news(canvas: &mut Canvas, mut area: Rect, news: &[News]) {
    let mut row = area.cut_top(1);
    for (index, news) in news.iter().enumerate() {
        let text = Span::styled(news.text.as_str(), style_of(news.tone));
        if index > 0 {
            let fits = text.width() + 3 <= row.width.into();
            let gap = Span::styled(if fits { " · " } else { " …" }, canvas.faint());
            canvas.line(row.cut_left(3), gap);
            if !fits {
                break;
            }
        }
        let piece = row.cut_left(text.width() as u16);
        canvas.line(piece, text);
        canvas.spot(piece, Spot::Log(Some(index)));
    }
}

fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Grave => chip(DANGER).bold(),
        Tone::Bad => ink(mix(DANGER, PAPER, 0.3)),
        Tone::Plain => theme::TEXT,
        Tone::Good => ink(FOOD),
    }
}
