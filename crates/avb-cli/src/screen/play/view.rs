//! Draws a game.

use avb_core::Command;
use avb_core::front::palette::{DANGER, HIVE};
use avb_core::front::title;
use ratatui::layout::Margin;
use ratatui::text::{Line, Span};

use super::cards::Hand;
use super::{Message, PlayScreen};
use crate::screen::board::BoardView;
use crate::screen::facts::Facts;
use crate::screen::layout::{Layout, say};
use crate::screen::log::draw_news;
use crate::screen::paint::theme::{self, chip};
use crate::screen::paint::{Canvas, Cut};

/// With fewer rows than this for the log, the last turn is told in a line.
const LEAST_LOG: u16 = 4;

impl PlayScreen {
    pub(super) fn view_game(&mut self, canvas: &mut Canvas) {
        let command = self.prospect().command(self.cursor).filter(|_| self.motion.is_none());
        let board = self.game.session().board();
        self.foresight.try_out(command, board);
        let mut view = BoardView::new(board, &self.scene, self.motion.as_ref());
        let (scene, still) = (view.scene, self.motion.is_none());
        let mut facts = Facts::new(&view, self.note(canvas));
        facts.clock = self.game.countdown();
        let mut layout = Layout::draw(canvas, facts);
        let hand = Hand { board, food: scene.food, chosen: self.card };
        match layout.has_sidebar {
            true => hand.draw_column(canvas, &mut layout.side),
            false => hand.draw_rows(canvas, std::mem::take(&mut layout.side)),
        }
        canvas.key_bar(layout.keys, &self.bindings());
        if self.game.is_paused() {
            return self.view_pause(canvas, &layout);
        }

        let mut news = self.log.before(board.turn()).filter(|_| still).unwrap_or_default();
        let lit = self.news.and_then(|index| news.get(index));
        if let Some(news) = lit {
            view.lit = &news.targets;
        } else if still && !self.plays_itself() {
            let ant = &board.level().ants()[self.card];
            view.cursor = Some(self.cursor);
            view.preview = matches!(command, Some(Command::Place(..))).then_some(ant);
            (view.held, view.foreseen) = (self.held, self.foresight.preview());
            let usual = self.shows_threat.then_some(&self.forecast);
            view.forecast = view.foreseen.map(|it| &it.forecast).or(usual);
            view.ghosts = self.game.helper().suggestions();
        }
        self.grid.fit(layout.board, self.cursor);
        view.draw(canvas, &self.grid);

        if layout.side.height >= LEAST_LOG {
            self.log.draw(canvas, layout.side, scene.turn);
            news = &[];
        } else if !layout.spare.is_empty() {
            draw_news(canvas, layout.spare, std::mem::take(&mut news));
        }
        let mut room = layout.message;
        if let Some(words) = self.pressing_words(room.width) {
            return say(canvas, room, words);
        }
        if matches!(self.message, Some(Message::Report)) && !news.is_empty() {
            draw_news(canvas, room.cut_top(1), news);
        }
        canvas.lines(room, self.idle_words(room.width, room.height));
    }

    fn view_pause(&self, canvas: &mut Canvas, layout: &Layout) {
        let area = canvas.dialog(layout.board, 24, 3, HIVE);
        let lines =
            [Line::styled("Paused", theme::TITLE), Line::default(), Line::raw("Press p to go on.")];
        canvas.lines(area, lines.map(Line::centered));
        // Anything else that is said could give the board away.
        if matches!(self.message, Some(Message::Refusal(_))) {
            let words = self.pressing_words(layout.message.width);
            say(canvas, layout.message, words.unwrap_or_default());
        }
    }

    pub(super) fn view_ending(&mut self, canvas: &mut Canvas) {
        let mut screen = canvas.area();
        canvas.key_bar(screen.cut_bottom(1), &self.bindings());
        let (mut area, note) = (screen, self.note(canvas));
        let words = self.pressing_words(area.width - 2).unwrap_or_default();
        let name = Span::styled(format!(" {}, ", title(self.board().level())), theme::SOFT);
        let note = Line::from(vec![name, Span::styled(format!("{note} "), note.style)]);
        let Some(ending) = &mut self.ending else { return };
        ending.draw(canvas, &mut area, note);
        if area.height >= 4 {
            let spots = canvas.spots.len();
            self.grid.pan_in(area);
            BoardView::new(self.game.board(), &self.scene, None).draw(canvas, &self.grid);
            canvas.spots.truncate(spots);
        }
        ending.draw_over(canvas, area, screen);
        if !words.is_empty() {
            say(canvas, screen.cut_bottom(1).inner(Margin::new(1, 0)), words);
        }
    }

    /// The line under the level's name.
    fn note(&self, canvas: &Canvas) -> Line<'static> {
        let session = self.game.session();
        let seed = format!("seed {}", session.seed());
        match (self.game.is_unsaved(), self.game.is_assisted()) {
            (true, _) => Line::styled(" Not saved ", chip(DANGER)),
            (false, true) => Line::styled(format!("assisted, {seed}"), theme::SOFT),
            (false, false) => Line::styled(seed, canvas.faint()),
        }
    }
}
