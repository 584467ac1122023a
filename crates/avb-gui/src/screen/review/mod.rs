//! The review of a game: where it turned, and whether by play or by luck.

mod graph;
mod notes;

use avb_core::bot::Review;
use avb_core::front::{Game, Profile, Update};
use avb_core::{Replay, Session};

use super::{Go, Route, Screen};
use crate::art::Sprite;
use crate::board::{BoardView, Camera, GAP, Layout, Use, hud, marks};
use crate::paint::{Rect, RectExt, theme};
use crate::slice;
use crate::ui::{Button, KeyCode, TARGET, Ui};
use graph::Graph;

pub struct ReviewScreen {
    review: Review,
    /// The numbers of the costliest turns, once every turn has been reviewed.
    costliest: Option<Vec<u32>>,
    /// At the start of the chosen turn.
    replay: Replay,
    first_turn: u32,
    view: BoardView,
    camera: Camera,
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
            camera: Camera::default(),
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
        self.view.paint_ground(ui, layout, board);
        self.view.paint_life(ui, layout, board, &profile.settings, |_| {});
        if let Some(turn) = self.review.turns().get(self.index()) {
            let (plan, color) = if self.shows_advice {
                (&turn.advised, theme::SKY)
            } else {
                (&turn.played, theme::BEE)
            };
            marks::plan(ui, &layout.grid, board, plan, color);
        }
        self.view.finish(ui, layout);
        hud::paint(ui, layout, board, &self.view);
    }

    /// The costly turn that the keys ask for.
    fn next_costly(&self, ui: &mut Ui) -> Option<u32> {
        let costliest = self.costliest.as_ref().filter(|it| !it.is_empty())?;
        let is_down = ui.key(KeyCode::Down) || ui.key(KeyCode::F2);
        let step = if is_down { 1 } else { ui.key(KeyCode::Up).then_some(costliest.len() - 1)? };
        let now = costliest.iter().position(|&it| it == self.replay.board().turn());
        Some(costliest[now.map_or(0, |now| (now + step) % costliest.len())])
    }

    fn buttons(&mut self, ui: &mut Ui, mut bar: Rect, profile: &mut Profile) -> Go {
        let (word, back_width, resume_width) =
            if ui.is_phone() { ("", TARGET, 124.0) } else { ("Back", 110.0, 190.0) };
        let back = Button::new(word).icon(Sprite::LEFT).shortcut("Leave the review (Esc)");
        let left = back.show(ui, bar.cut_left(back_width)) || ui.key(KeyCode::Escape);
        let resume = Button::new("Play from here")
            .primary()
            .shortcut("Take the game up from this turn (Enter)");
        let resumed = resume.show(ui, bar.cut_right(resume_width)) || ui.key(KeyCode::Enter);

        let mut middle = bar.centred((bar.w - 2.0 * GAP).min(392.0), bar.h);
        let side = if ui.is_phone() { TARGET } else { 50.0 };
        let previous =
            Button::tool(Sprite::PREVIOUS, "Previous turn (Left)").enabled(self.index() > 0);
        let next = Button::tool(Sprite::NEXT, "Next turn (Right)")
            .enabled(self.index() + 1 < self.review.turn_count());
        let step = ui.sideways()
            - isize::from(previous.repeating().show(ui, middle.cut_left(side)))
            + isize::from(next.repeating().show(ui, middle.cut_right(side)));
        if step != 0 {
            self.choose(self.index().saturating_add_signed(step));
        }
        self.whose(ui, middle.inset(GAP, 0.0));
        match (left, resumed) {
            (true, _) => Go::Back,
            (_, true) => Go::Start(Route::play(Game::studied(self.replay.resume(), profile))),
            _ => Go::Stay,
        }
    }

    /// A button for the player's moves and one for the bot's, or where it is narrow one for both.
    fn whose(&mut self, ui: &mut Ui, room: Rect) {
        let button = |advice: bool, lit: bool| {
            let (label, color) =
                if advice { ("Bot's ants", theme::SKY) } else { ("Your ants", theme::BEE) };
            Button::new(label)
                .colored(if lit { color } else { theme::PAPER })
                .shortcut("Whose moves the board shows (Tab)")
        };
        self.shows_advice ^= ui.key(KeyCode::Tab);
        if room.w < 200.0 {
            self.shows_advice ^= button(self.shows_advice, true).repeating().show(ui, room);
            return;
        }
        for (advice, cell) in [false, true].into_iter().zip(room.columns::<2>(GAP)) {
            if button(advice, advice == self.shows_advice).show(ui, cell) {
                self.shows_advice = advice;
            }
        }
    }
}

impl Screen for ReviewScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        self.work(ui);
        let mut layout = Layout::new(ui, self.replay.board(), Use::Review);
        self.camera.aim(&mut layout);
        self.camera.follow(ui, &mut layout, true);
        let (parts, queens) = (layout.parts, self.replay.board().level().queens());
        let graph = Graph::new(parts.strip, self.review.turn_count(), queens);
        if let Some(at) = ui.pointer().filter(|_| ui.grips(parts.strip)) {
            self.choose(graph.index_at(at));
        }
        self.paint_board(ui, &layout, profile);
        graph.paint(ui, &self.review, self.index());
        let asked = notes::paint(
            ui,
            parts.side,
            &self.review,
            self.replay.board().turn(),
            self.costliest.as_deref(),
        );
        if let Some(turn) = asked.or_else(|| self.next_costly(ui)) {
            self.choose_turn(turn);
        }
        self.buttons(ui, parts.bar, profile)
    }
}
