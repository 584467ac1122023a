//! The page of records: the best expeditions, the daily streak, and the insects met.

use avb_core::front::Profile;
use avb_core::front::pages::records::{RecordsPage, RunEntry};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Margin;
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::facts::accent;
use super::paint::{Binding, Canvas, Scroll, centered, flow, theme, wrap};
use super::route::Go;

pub struct RecordsScreen {
    page: RecordsPage,
    scroll: Scroll,
}

impl RecordsScreen {
    pub fn new(profile: &mut Profile) -> Self {
        Self { page: RecordsPage::of(profile), scroll: Scroll::default() }
    }

    fn lines(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let heading = |title: &'static str| [Line::default(), Line::styled(title, theme::TITLE)];
        let mut lines = heading("Records").to_vec();
        lines.extend(self.page.facts.iter().map(|(label, value)| {
            Line::from(vec![
                Span::styled(format!("{label:25}"), theme::SOFT),
                Span::raw(value.clone()),
            ])
        }));
        lines.extend(heading("The best expeditions"));
        let row = |[score, colony, rank, result, date, seed]: [&str; 6]| {
            format!("{score:>6} {colony:6} {rank:>4} {result:19} {date:11} {seed}")
        };
        let titles = ["Score", "Colony", "Rank", "Result", "Date", "Seed"];
        lines.extend(match &self.page.runs[..] {
            [] => wrap(RecordsPage::NO_RUNS, width, theme::SOFT),
            _ => vec![Line::styled(row(titles), theme::SOFT)],
        });
        lines.extend(self.page.runs.iter().map(
            |RunEntry { score, colony, rank, result, date, seed }| {
                row([score, colony, &rank.to_string(), result, date, &seed.to_string()]).into()
            },
        ));
        lines.extend(heading("Insects"));
        let insects = self.page.insects.iter().map(|(species, is_met)| match is_met {
            true => Span::styled(species.name().to_owned(), accent(species)),
            false => Span::styled("???", canvas.faint()),
        });
        lines.extend(flow(insects.collect(), "  ", width));
        lines
    }
}

impl Screen for RecordsScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let bindings = [Binding(KeyCode::Down, "scroll"), Binding(KeyCode::Esc, "back")];
        let area = canvas.above_keys(&bindings);
        let area = centered(area.inner(Margin::new(1, 0)), 78, area.height);
        let lines = self.lines(canvas, area.width - 2);
        self.scroll.draw(canvas, area, lines);
    }

    fn act(&mut self, act: Act, _: &mut Profile) -> Go {
        match act {
            Act::Key(KeyCode::Enter) => Go::Back,
            Act::Key(key) if self.scroll.step(key) => Go::Stay,
            _ => act.way_out(),
        }
    }
}
