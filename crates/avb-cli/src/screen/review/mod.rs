//! The review: a graph of the queens, and the chosen turn under it.

mod graph;

use std::time::Duration;

use avb_core::bot::{Review, TurnReview};
use avb_core::front::palette::{DANGER, QUEEN, SKY};
use avb_core::front::{self, Game, Profile};
use avb_core::text::percent;
use avb_core::{Board, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::board::{BoardView, Grid, Scene};
use super::paint::theme::{self, ink};
use super::paint::{Binding, Canvas, Cut, Spot, gauge, wrap};
use super::route::{Go, Route};

pub struct ReviewScreen {
    review: Review,
    /// An index into the review's turns. `None` until the player or the finished review picks one.
    chosen: Option<usize>,
    /// The board at the start of the chosen turn.
    board: Board,
    scene: Scene,
    /// Whose placements the board shows: the bot's, or else the player's.
    shows_bot: bool,
    grid: Grid,
}

impl ReviewScreen {
    pub fn new(session: &Session) -> Self {
        let review = Review::new(session);
        let board = review.resume(0).board().clone();
        let (scene, grid) = (Scene::of(&board), Grid::new(board.level()));
        Self { review, chosen: None, board, scene, shows_bot: true, grid }
    }

    fn is_done(&self) -> bool {
        self.review.turns().len() == self.review.turn_count()
    }

    fn index(&self) -> usize {
        self.chosen.unwrap_or(0)
    }

    fn turn(&self) -> Option<&TurnReview> {
        self.review.turns().get(self.index())
    }

    fn choose(&mut self, index: usize) {
        let Some(last) = self.review.turns().len().checked_sub(1) else { return };
        self.chosen = Some(index.min(last));
        self.board = self.review.resume(self.review.turns()[self.index()].turn).board().clone();
        self.scene = Scene::of(&self.board);
    }

    /// Goes to the costliest mistake, or from one to the next costliest.
    fn choose_mistake(&mut self) {
        let (costliest, current) = (self.review.costliest(), self.chosen.and(self.turn()));
        let next =
            costliest.iter().position(|&turn| Some(turn) == current).map_or(0, |rank| rank + 1);
        let turn = costliest.get(next).or(costliest.first());
        if let Some(index) = self.review.turns().iter().position(|other| Some(&other) == turn) {
            self.choose(index);
        }
    }

    fn draw_title(&self, canvas: &mut Canvas, row: Rect) {
        let (done, count) = (self.review.turns().len(), self.review.turn_count());
        let costliest: Vec<_> =
            self.review.costliest().iter().map(|turn| turn.turn.to_string()).collect();
        let mut title = vec![Span::styled(
            format!("Review of {}  ", front::title(&self.scene.level)),
            theme::TITLE,
        )];
        match &costliest[..] {
            _ if !self.is_done() => {
                title.extend(gauge(done as f64 / count as f64, 12, SKY, canvas.faint()));
                title.push(Span::styled(format!(" {done} of {count} turns"), theme::SOFT));
            }
            _ if count == 0 => {}
            [] => title.push(Span::styled("No decision stands out as costly.", theme::SOFT)),
            turns => title.push(Span::styled(
                format!("Costliest: turn {}", turns.join(", then ")),
                ink(DANGER),
            )),
        }
        canvas.line(row, title);
    }

    fn draw_turn(&mut self, canvas: &mut Canvas, mut area: Rect) {
        let Some(turn) = self.review.turns().get(self.index()) else { return };
        if area.width >= 60 {
            let is_wide = self.board.cols() > self.board.rows();
            let width = area.width * if is_wide { 11 } else { 9 } / 20;
            let mut room = area.cut_left(width);
            area.cut_left(2);
            let (whose, ghosts) =
                if self.shows_bot { ("The bot's", &turn.advised) } else { ("Your", &turn.played) };
            canvas.heading(room.cut_top(1), &format!("{whose} placements"));
            self.grid.pan_in(room);
            let mut view = BoardView::new(&self.board, &self.scene, None);
            view.ghosts = ghosts;
            view.draw(canvas, &self.grid);
        }
        canvas.heading(
            area.cut_top(1),
            &format!("Turn {}, with {} food", turn.turn, self.scene.food),
        );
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
        self.draw_title(canvas, area.cut_top(1));
        if self.review.turn_count() == 0 {
            let nothing = "\nNo turn has ended yet, so there is nothing to review.";
            canvas.lines(area, wrap(nothing, area.width, theme::TEXT));
            return canvas.key_bar(keys, &[Binding(KeyCode::Esc, "close")]);
        }
        let caveat = match area.height {
            ..24 => vec![Line::styled("Estimates of a bot's play.", canvas.faint())],
            _ => wrap(self.review.caveat(), area.width, canvas.faint()),
        };
        canvas.lines(area.cut_bottom(caveat.len() as u16), caveat);
        let height = (area.height * 2 / 5).clamp(5, 14);
        graph::draw(
            canvas,
            area.cut_top(height),
            &self.review,
            self.index(),
            self.scene.queens.len(),
        );
        self.draw_turn(canvas, area);

        let mut bindings = vec![Binding(KeyCode::Enter, "play from here")];
        bindings.extend([Binding(KeyCode::Left, "back"), Binding(KeyCode::Right, "next")]);
        bindings.extend(self.grid.pan_binding().filter(|_| !self.grid.area.is_empty()));
        bindings.push(Binding(KeyCode::Tab, if self.shows_bot { "yours" } else { "bot's" }));
        bindings.extend(
            (!self.review.costliest().is_empty()).then_some(Binding::letter('m', "mistake")),
        );
        bindings.push(Binding(KeyCode::Esc, "close"));
        canvas.key_bar(keys, &bindings);
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        match act {
            Act::Click(Spot::Item(index)) | Act::Drag(Spot::Item(index)) => self.choose(index),
            Act::Key(KeyCode::Left | KeyCode::Up) => self.choose(self.index().saturating_sub(1)),
            Act::Key(KeyCode::Right | KeyCode::Down) => self.choose(self.index() + 1),
            Act::Key(KeyCode::Home) => self.choose(0),
            Act::Key(KeyCode::End) => self.choose(usize::MAX),
            Act::Key(KeyCode::Tab) => self.shows_bot ^= true,
            Act::Key(KeyCode::Char('m') | KeyCode::F(2)) => self.choose_mistake(),
            Act::Key(KeyCode::Enter) => {
                return Go::Push(Route::play(Game::studied(
                    self.review.resume(self.scene.turn),
                    profile,
                )));
            }
            Act::Key(KeyCode::Esc) => return Go::Back,
            Act::Key(KeyCode::Char('q')) => return Go::Quit,
            _ => _ = self.grid.pan(act),
        }
        Go::Stay
    }

    fn heeds_shift(&self) -> bool {
        true
    }

    fn wake_in(&self, _: &Profile) -> Option<Duration> {
        (!self.is_done()).then_some(Duration::ZERO)
    }

    /// A step is taken between two frames, so that the keys work meanwhile.
    fn tick(&mut self, _: Duration, _: &mut Profile) -> Go {
        if !self.is_done() && !self.review.step() && self.chosen.is_none() {
            self.choose_mistake();
        }
        Go::Stay
    }
}
