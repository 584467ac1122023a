//! The review: a graph of the queens, and the chosen turn under it.

mod graph;

use std::time::Duration;

use avb_core::Session;
use avb_core::front::pages::review::{Browse, Finding, ReviewPage};
use avb_core::front::palette::{DANGER, HIVE, QUEEN, SKY};
use avb_core::front::{self, Profile};
use avb_core::text::percent;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::board::{BoardView, Grid, Scene};
use super::paint::theme::{self, ink};
use super::paint::{Binding, Canvas, Cut, Spot, gauge, wrap};
use super::question;
use super::route::Go;

pub struct ReviewScreen {
    page: ReviewPage,
    grid: Grid,
}

impl ReviewScreen {
    pub fn new(session: &Session, profile: &mut Profile) -> Self {
        Self { page: ReviewPage::new(session, profile), grid: Grid::new(session.level()) }
    }

    /// The title and the finding, cut from the top of `area`.
    fn draw_title(&self, canvas: &mut Canvas, area: &mut Rect) {
        let name = front::title(self.page.board().level());
        let mut title = vec![Span::styled(format!("Review of {name}  "), theme::TITLE)];
        let mut more = Vec::new();
        match self.page.finding() {
            Finding::Working(done, count) => {
                title.extend(gauge(done as f64 / count as f64, 12, SKY, canvas.faint()));
                title.push(Span::styled(format!(" {done} of {count} turns"), theme::SOFT));
            }
            Finding::Costly(turns) => {
                let turns = Vec::from_iter(turns.iter().map(|it| it.1.to_string())).join(", then ");
                title.push(Span::styled(format!("Costliest: turn {turns}"), ink(DANGER)));
            }
            Finding::Hopeless(why) => more = wrap(&why, area.width, ink(HIVE)),
            Finding::Blameless(words) => more = wrap(words, area.width, theme::SOFT),
        }
        canvas.line(area.cut_top(1), title);
        canvas.lines(area.cut_top(more.len() as u16), more);
    }

    fn draw_turn(&mut self, canvas: &mut Canvas, mut area: Rect) {
        let (Some(turn), board) = (self.page.turn(), self.page.board()) else { return };
        if area.width >= 60 {
            let is_wide = board.cols() > board.rows();
            let width = area.width * if is_wide { 11 } else { 9 } / 20;
            let mut room = area.cut_left(width);
            area.cut_left(2);
            let whose = if self.page.shows_advice() { "The bot's" } else { "Your" };
            canvas.heading(room.cut_top(1), &format!("{whose} placements"));
            self.grid.pan_in(room);
            let scene = Scene::of(board);
            let mut view = BoardView::new(board, &scene, None);
            view.ghosts = self.page.placements();
            view.draw(canvas, &self.grid);
        }
        canvas.heading(area.cut_top(1), &format!("Turn {}, with {} food", turn.turn, board.food()));
        let steps = [
            ("Queens ", turn.before),
            (" → placed ", turn.after_placing),
            (" → dice ", turn.after_dice),
        ];
        let steps = steps.into_iter().flat_map(|(name, estimate)| {
            [
                Span::styled(name, theme::SOFT),
                Span::styled(format!("{:.1}", estimate.queens()), ink(QUEEN).bold()),
            ]
        });
        let chances = [turn.before, turn.after_placing, turn.after_dice];
        let aim =
            if chances.iter().any(|it| it.is_partial()) { "Lasting (partial)" } else { "Winning" };
        let chances = chances.map(|estimate| percent(estimate.chance())).join(" → ");
        let mut lines =
            vec![Line::from_iter(steps), Line::styled(format!("{aim} {chances}"), theme::SOFT)];
        let (gap, verdict) = (area.height > 12, turn.verdict());
        let changes = verdict.len() - usize::from(turn.mistake) - usize::from(turn.luck.is_some());
        for (index, sentence) in verdict.iter().enumerate() {
            let style = match index.checked_sub(changes) {
                None => ink(SKY),
                Some(0) if turn.mistake => ink(DANGER),
                Some(_) => ink(graph::luck_color(turn.luck)),
            };
            lines.extend(
                gap.then(Line::default).into_iter().chain(wrap(sentence, area.width, style)),
            );
        }
        canvas.prose(area, lines);
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mut area = canvas.area();
        let keys = area.cut_bottom(1);
        let mut area = area.inner(Margin::new(1, 0));
        self.draw_title(canvas, &mut area);
        let review = self.page.review();
        if review.turn_count() == 0 {
            return canvas.key_bar(keys, &[Binding(KeyCode::Esc, "close")]);
        }
        let foot = match (self.page.question(), area.height) {
            (Some(asked), _) => question::words(asked, area.width),
            (None, ..24) => vec![Line::styled("Estimates of a bot's play.", canvas.faint())],
            (None, _) => wrap(review.caveat(), area.width, canvas.faint()),
        };
        canvas.lines(area.cut_bottom(foot.len() as u16), foot);
        let (height, queens) =
            ((area.height * 2 / 5).clamp(5, 14), self.page.board().level().queens());
        graph::draw(canvas, area.cut_top(height), review, self.page.index(), queens);
        let has_mistakes = !review.costliest().is_empty();
        self.draw_turn(canvas, area);

        if self.page.question().is_some() {
            return canvas.key_bar(keys, &question::bindings());
        }
        let mut bindings = vec![Binding(KeyCode::Enter, "play from here")];
        bindings.extend([Binding(KeyCode::Left, "back"), Binding(KeyCode::Right, "next")]);
        bindings.extend(self.grid.pan_binding().filter(|_| !self.grid.area.is_empty()));
        bindings
            .push(Binding(KeyCode::Tab, if self.page.shows_advice() { "yours" } else { "bot's" }));
        bindings.extend(has_mistakes.then_some(Binding::letter('m', "mistake")));
        bindings.push(Binding(KeyCode::Esc, "close"));
        canvas.key_bar(keys, &bindings);
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        if let Some(said) = question::take_up(act, self.page.question()) {
            return self.page.play_from_here(said, profile).widen();
        }
        self.page.browse(match act {
            Act::Click(Spot::Item(index)) | Act::Drag(Spot::Item(index)) => Browse::To(index),
            Act::Key(KeyCode::Left | KeyCode::Up) => Browse::Back,
            Act::Key(KeyCode::Right | KeyCode::Down) => Browse::Forward,
            Act::Key(KeyCode::Home) => Browse::To(0),
            Act::Key(KeyCode::End) => Browse::To(usize::MAX),
            Act::Key(KeyCode::Tab) => Browse::ShowAdvice(!self.page.shows_advice()),
            Act::Key(KeyCode::Char('m') | KeyCode::F(2)) => Browse::NextMistake,
            _ if self.grid.pan(act) => return Go::Stay,
            _ => return act.way_out(),
        });
        Go::Stay
    }

    fn heeds_shift(&self) -> bool {
        true
    }

    fn wake_in(&self, _: &Profile) -> Option<Duration> {
        (!self.page.is_done()).then_some(Duration::ZERO)
    }

    /// A step is taken between two frames, so that the keys work meanwhile.
    fn tick(&mut self, _: Duration, _: &mut Profile) -> Go {
        self.page.advance();
        Go::Stay
    }
}
