//! The review of a game: where it turned, and whether by play or by luck.

mod graph;

use avb_core::bot::Review;
use avb_core::front::{Game, Profile, Update};
use avb_core::text::percent;
use avb_core::{Replay, Session};

use super::{Go, Route, Screen};
use crate::art::Sprite;
use crate::board::{BoardView, Layout, hud, marks};
use crate::paint::{Align, Rect, RectExt, Style, theme};
use crate::slice;
use crate::ui::{Button, KeyCode, Ui};
use graph::Graph;

const FOOTER: f32 = 206.0;

pub struct ReviewScreen {
    review: Review,
    /// The numbers of the costliest turns, once every turn has been reviewed.
    costliest: Option<Vec<u32>>,
    /// At the start of the chosen turn.
    replay: Replay,
    first_turn: u32,
    view: BoardView,
    /// `None` until the player picks a turn.
    chosen: Option<usize>,
    shows_advice: bool,
}

impl ReviewScreen {
    pub fn new(session: &Session) -> Self {
        let replay = Replay::new(session);
        Self {
            review: Review::new(session),
            costliest: None,
            first_turn: replay.board().turn(),
            view: BoardView::new(replay.board()),
            replay,
            chosen: None,
            shows_advice: true,
        }
    }

    fn work(&mut self, ui: &mut Ui) {
        if self.costliest.is_some() {
            return;
        }
        ui.animate();
        if ui.time.step > 0.0 && !slice::work(|| self.review.step()) {
            let costliest: Vec<_> = self.review.costliest().iter().map(|it| it.turn).collect();
            if let (None, Some(&worst)) = (self.chosen, costliest.first()) {
                self.choose_turn(worst);
            }
            self.costliest = Some(costliest);
        }
    }

    fn index(&self) -> usize {
        self.chosen.unwrap_or(0)
    }

    fn choose(&mut self, index: usize) {
        let index = index.min(self.review.turn_count().saturating_sub(1));
        if self.chosen.replace(index) != Some(index) {
            self.replay.seek_turn(self.first_turn + index as u32);
            self.view.show(Update::Jumped, self.replay.board());
        }
    }

    fn choose_turn(&mut self, turn: u32) {
        self.choose((turn - self.first_turn) as usize);
    }

    fn paint_board(&self, ui: &mut Ui, layout: &Layout, profile: &Profile) {
        let board = self.replay.board();
        self.view.paint_ground(ui, layout, board, &profile.settings);
        self.view.paint_life(ui, layout, board, &profile.settings);
        self.paint_placements(ui, layout);
        hud::paint(ui, layout, layout.header, board, &self.view);
    }

    fn paint_placements(&self, ui: &mut Ui, layout: &Layout) {
        let board = self.replay.board();
        let Some(turn) = self.review.turns().get(self.index()) else { return };
        let (plan, color) = if self.shows_advice {
            (&turn.advised, theme::SKY)
        } else {
            (&turn.played, theme::BEE)
        };
        marks::plan(ui, &layout.grid, board, plan, color);
    }

    fn notes(&mut self, ui: &mut Ui, side: Rect) {
        ui.slab(side, 14.0, theme::PAPER);
        let mut inside = side.inset(14.0, 12.0);
        ui.paragraph(
            self.review.caveat(),
            inside.cut_bottom(90.0),
            Style::plain(14.0, theme::PENCIL),
        );
        self.verdict(ui, inside.cut_bottom(84.0));
        let title = format!("Review of turn {}", self.replay.board().turn());
        ui.text(&title, inside.cut_top(34.0), Style::bold(23.0, theme::INK));
        let Some(turn) = self.review.turns().get(self.index()) else { return };
        let steps = [
            ("Before placing", turn.before),
            ("After your ants", turn.after_placing),
            ("After the dice", turn.after_dice),
        ];
        let partial = steps.iter().any(|(_, estimate)| estimate.is_partial());
        let heading = if partial { "Chance of lasting (partial)" } else { "Chance of winning" };
        ui.text(heading, inside.cut_top(26.0), Style::bold(17.0, theme::SOIL));
        for (name, estimate) in steps {
            let mut row = inside.cut_top(23.0);
            ui.text(
                &percent(estimate.chance()),
                row.cut_right(60.0),
                Style::bold(18.0, theme::INK).aligned(Align::Right),
            );
            ui.text(name, row, Style::plain(17.0, theme::SOIL));
        }
        inside.cut_top(10.0);
        ui.passage(
            &turn.comment(self.replay.board().level()).join("\n"),
            &mut inside,
            Style::plain(16.0, theme::INK),
        );
    }

    /// The progress, and then the costliest turns.
    fn verdict(&mut self, ui: &mut Ui, mut rect: Rect) {
        let heading = Style::bold(17.0, theme::SOIL);
        let Some(costliest) = self.costliest.clone() else {
            ui.text(
                &format!(
                    "Reviewing: {} of {}",
                    self.review.turns().len(),
                    self.review.turn_count()
                ),
                rect.cut_top(30.0),
                heading,
            );
            return ui.meter(
                rect.cut_top(14.0),
                self.review.turns().len() as f32 / self.review.turn_count().max(1) as f32,
                theme::HIVE,
            );
        };
        if costliest.is_empty() {
            let text = if self.review.turn_count() == 0 {
                "No turn has ended yet."
            } else {
                "No choice stands out as costly."
            };
            return ui.paragraph(text, rect, Style { color: theme::MOSS, ..heading });
        }
        ui.text("Costliest turns", rect.cut_top(28.0), heading);
        let showing = self.replay.board().turn();
        for (turn, cell) in costliest.iter().copied().zip(rect.cut_top(44.0).columns::<3>(6.0)) {
            let label = turn.to_string();
            let color =
                theme::mix(theme::DANGER, theme::PAPER, if turn == showing { 0.35 } else { 0.75 });
            if Button::new(&label)
                .colored(color)
                .shortcut("Show this turn (Up, Down)")
                .show(ui, cell)
            {
                self.choose_turn(turn);
            }
        }
        let (count, now) = (costliest.len(), costliest.iter().position(|&it| it == showing));
        let step = if ui.key(KeyCode::Down) || ui.key(KeyCode::F2) {
            1
        } else if ui.key(KeyCode::Up) {
            count - 1
        } else {
            return;
        };
        self.choose_turn(costliest[now.map_or(0, |now| (now + step) % count)]);
    }

    fn buttons(&mut self, ui: &mut Ui, mut bar: Rect) -> Go {
        let back = Button::new("Back").icon(Sprite::LEFT).shortcut("Leave the review (Esc)");
        let left = back.show(ui, bar.cut_left(110.0)) || ui.key(KeyCode::Escape);
        let resume = Button::new("Play from here")
            .primary()
            .shortcut("Take the game up from this turn (Enter)");
        let resumed = resume.show(ui, bar.cut_right(190.0)) || ui.key(KeyCode::Enter);

        let mut middle = bar.centred(392.0, bar.h);
        let (previous, next) = (middle.cut_left(50.0), middle.cut_right(50.0));
        let mut step = ui.sideways();
        step -= isize::from(
            Button::tool(Sprite::PREVIOUS, "Previous turn (Left)")
                .repeating()
                .enabled(self.index() > 0)
                .show(ui, previous),
        );
        step += isize::from(
            Button::tool(Sprite::NEXT, "Next turn (Right)")
                .repeating()
                .enabled(self.index() + 1 < self.review.turn_count())
                .show(ui, next),
        );
        if step != 0 {
            self.choose(self.index().saturating_add_signed(step));
        }
        self.shows_advice ^= ui.key(KeyCode::Tab);
        let sides = [("Your ants", false, theme::BEE), ("The bot's", true, theme::SKY)];
        for ((label, advice, lit), cell) in
            sides.into_iter().zip(middle.inset(6.0, 0.0).columns::<2>(6.0))
        {
            let color = if advice == self.shows_advice { lit } else { theme::PAPER };
            if Button::new(label)
                .colored(color)
                .shortcut("Whose placements the board shows (Tab)")
                .show(ui, cell)
            {
                self.shows_advice = advice;
            }
        }
        match (left, resumed) {
            (true, _) => Go::Back,
            (_, true) => Go::Start(Route::play(Game::studied(self.replay.resume()))),
            _ => Go::Stay,
        }
    }
}

impl Screen for ReviewScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        self.work(ui);
        let size = self.replay.board().size();
        let layout = Layout::with_footer(ui.bounds(), self.replay.board(), FOOTER);
        let mut footer = layout.footer;
        let rect = footer.cut_top(FOOTER - 56.0);
        let graph = Graph::new(rect, self.review.turn_count());
        if let Some(at) = ui.pointer().filter(|_| ui.grips(rect)) {
            self.choose(graph.index_at(at));
        }
        self.paint_board(ui, &layout, profile);
        graph.paint(ui, &self.review, self.index(), size);
        self.notes(ui, layout.side);
        self.buttons(ui, footer.cut_bottom(50.0))
    }
}
