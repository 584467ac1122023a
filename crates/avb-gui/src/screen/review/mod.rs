//! The review of a game: where it turned, and whether by play or by luck.

mod graph;

use avb_core::bot::{Review, TurnReview};
use avb_core::store::Slot;
use avb_core::text::percent;
use avb_core::{Command, Replay, Session};

use super::{Game, Go, Screen};
use crate::art::Sprite;
use crate::board::{BoardView, Layout, hud, marks};
use crate::grid::Target;
use crate::home::Home;
use crate::job::Job;
use crate::paint::{Align, Rect, RectExt, Style, theme};
use crate::ui::{Button, KeyCode, Ui};
use graph::Graph;

const FOOTER: f32 = 206.0;

enum Progress {
    Turn(TurnReview),
    /// With the numbers of the costliest turns.
    Done(Vec<u32>),
}

pub struct Analysis {
    /// `None` once every turn has been reviewed.
    job: Option<Job<Progress>>,
    turn_count: usize,
    turns: Vec<TurnReview>,
    costliest: Vec<u32>,
    /// At the start of the chosen turn.
    replay: Replay,
    first_turn: u32,
    view: BoardView,
    /// `None` until the player picks a turn.
    chosen: Option<usize>,
    shows_advice: bool,
}

impl Analysis {
    pub fn new(session: &Session) -> Self {
        let (mut review, replay) = (Review::new(session), Replay::new(session));
        let turn_count = review.turn_count();
        let job = Job::streaming(move |progress| {
            for index in 0..turn_count {
                review.advance();
                progress.send(Progress::Turn(review.turns().get(index)?.clone())).ok()?;
            }
            progress
                .send(Progress::Done(review.costliest().iter().map(|it| it.turn).collect()))
                .ok()
        });
        Self {
            job: Some(job),
            turn_count,
            turns: Vec::new(),
            costliest: Vec::new(),
            first_turn: replay.board().turn(),
            view: BoardView::new(replay.board()),
            replay,
            chosen: None,
            shows_advice: true,
        }
    }

    fn collect(&mut self, ui: &mut Ui) {
        while let Some(progress) = self.job.as_ref().and_then(Job::poll) {
            match progress {
                Progress::Turn(turn) => self.turns.push(turn),
                Progress::Done(costliest) => {
                    if let (None, Some(&worst)) = (self.chosen, costliest.first()) {
                        self.choose_turn(worst);
                    }
                    (self.costliest, self.job) = (costliest, None);
                }
            }
        }
        if self.job.is_some() {
            ui.watch();
        }
    }

    fn index(&self) -> usize {
        self.chosen.unwrap_or(0)
    }

    fn choose(&mut self, index: usize) {
        let index = index.min(self.turn_count.saturating_sub(1));
        if self.chosen.replace(index) != Some(index) {
            self.replay.seek_turn(self.first_turn + index as u32);
            self.view = BoardView::new(self.replay.board());
        }
    }

    fn choose_turn(&mut self, turn: u32) {
        self.choose((turn - self.first_turn) as usize);
    }

    fn paint_board(&self, ui: &mut Ui, layout: &Layout, home: &Home) {
        let board = self.replay.board();
        self.view.paint_ground(ui, layout, board, &home.settings);
        self.paint_placements(ui, layout);
        self.view.paint_life(ui, layout, board, &home.settings);
        hud::paint(ui, layout, layout.header, board, &self.view);
    }

    fn paint_placements(&self, ui: &mut Ui, layout: &Layout) {
        let board = self.replay.board();
        let Some(turn) = self.turns.get(self.index()) else { return };
        for &command in if self.shows_advice { &turn.advised } else { &turn.played } {
            let Command::Place(species, place) = command else { continue };
            if self.shows_advice {
                marks::advice(ui, &layout.grid, &board.level()[species], place);
            } else {
                marks::ghost(ui, &layout.grid, &board.level()[species], place, 1.0);
                marks::frame(ui, &layout.grid, Target::Place(place), theme::BEE);
            }
        }
    }

    fn notes(&mut self, ui: &mut Ui, side: Rect) {
        ui.slab(side, 14.0, theme::PAPER);
        let mut inside = side.inset(14.0, 12.0);
        ui.paragraph(Review::CAVEAT, inside.cut_bottom(72.0), Style::plain(14.0, theme::PENCIL));
        self.verdict(ui, inside.cut_bottom(84.0));
        let title = format!("Review of turn {}", self.replay.board().turn());
        ui.text(&title, inside.cut_top(34.0), Style::bold(23.0, theme::INK));
        let Some(turn) = self.turns.get(self.index()) else { return };
        ui.text("Chance of winning", inside.cut_top(26.0), Style::bold(17.0, theme::SOIL));
        let steps = [
            ("Before placing", turn.before),
            ("After your ants", turn.after_placing),
            ("After the dice", turn.after_dice),
        ];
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
        if self.job.is_some() {
            ui.text(
                &format!("Reviewing: {} of {}", self.turns.len(), self.turn_count),
                rect.cut_top(30.0),
                heading,
            );
            return ui.meter(
                rect.cut_top(14.0),
                self.turns.len() as f32 / self.turn_count.max(1) as f32,
                theme::HIVE,
            );
        }
        if self.costliest.is_empty() {
            let text = if self.turn_count == 0 {
                "No turn has ended yet."
            } else {
                "No choice stands out as costly."
            };
            return ui.paragraph(text, rect, Style { color: theme::MOSS, ..heading });
        }
        ui.text("Costliest turns", rect.cut_top(28.0), heading);
        let showing = self.replay.board().turn();
        for (turn, cell) in
            self.costliest.clone().into_iter().zip(rect.cut_top(44.0).columns::<3>(6.0))
        {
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
        let (count, now) =
            (self.costliest.len(), self.costliest.iter().position(|&it| it == showing));
        let step = if ui.key(KeyCode::Down) {
            1
        } else if ui.key(KeyCode::Up) {
            count - 1
        } else {
            return;
        };
        self.choose_turn(self.costliest[now.map_or(0, |now| (now + step) % count)]);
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
                .enabled(self.index() > 0)
                .show(ui, previous),
        );
        step += isize::from(
            Button::tool(Sprite::NEXT, "Next turn (Right)")
                .enabled(self.index() + 1 < self.turn_count)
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
            (_, true) => Go::start(Game::new(Slot::default(), self.replay.resume())),
            _ => Go::Stay,
        }
    }
}

impl Screen for Analysis {
    fn frame(&mut self, ui: &mut Ui, home: &mut Home) -> Go {
        self.collect(ui);
        let size = self.replay.board().size();
        let layout = Layout::new(ui.bounds(), size, FOOTER);
        let mut footer = layout.footer;
        let rect = footer.cut_top(FOOTER - 56.0);
        let graph = Graph::new(rect, self.turn_count);
        if let Some(at) = ui.pointer().filter(|_| ui.grips(rect)) {
            self.choose(graph.index_at(at));
        }
        self.paint_board(ui, &layout, home);
        graph.paint(ui, &self.turns, self.index(), size);
        self.notes(ui, layout.side);
        self.buttons(ui, footer.cut_bottom(50.0))
    }
}
