//! Draws a game.

use avb_core::bot::Hint;
use avb_core::front::palette::{DANGER, FOOD, HIVE, PAPER, SKY};
use avb_core::front::{Helper, Question, outlook};
use avb_core::{Board, Command};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cards::Hand;
use super::{Message, PlayScreen, cards};
use crate::screen::board::BoardView;
use crate::screen::facts::Facts;
use crate::screen::layout::Layout;
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Binding, Canvas, abridged, definition, wrap};

/// A hint with more ants than this leaves them to the ghosts.
const MOST_NAMED: usize = 8;
/// With fewer rows than this for the log, the last turn is told under the board.
const LEAST_LOG: u16 = 4;

impl PlayScreen {
    pub(super) fn view(&mut self, canvas: &mut Canvas) {
        let board = self.game.session().board();
        let mut view = BoardView::new(board, &self.scene, self.motion.as_ref());
        let (scene, still) = (view.scene(), self.motion.is_none());
        let mut facts = Facts::new(&view, self.note(canvas));
        facts.clock = self.game.countdown();
        let mut layout = Layout::draw(canvas, facts);
        let hand = Hand { board, food: scene.food, chosen: self.card };
        match layout.has_sidebar {
            true => hand.draw_column(canvas, &mut layout.side),
            false => hand.draw_rows(canvas, std::mem::take(&mut layout.side)),
        }
        let has_log = layout.side.height >= LEAST_LOG;
        canvas.key_bar(layout.keys, &self.bindings());
        if self.game.is_paused() {
            let area = canvas.dialog(layout.board, 24, 3, HIVE);
            let lines = [
                Line::styled("Paused", theme::TITLE),
                Line::default(),
                Line::raw("Press p to go on."),
            ];
            canvas.lines(area, lines.map(Line::centered));
            // Anything else that is said could give the board away.
            let refusal = matches!(self.message, Some(Message::Refusal(_)))
                .then(|| self.words(layout.message.width, has_log));
            return layout.say(canvas, refusal.unwrap_or_default());
        }
        if has_log {
            self.log.draw(canvas, layout.side, scene.turn);
        }

        if still && self.ending.is_none() {
            let ant = &board.level().ants()[self.card];
            view.cursor = Some(self.cursor);
            view.preview =
                board.check(Command::Place(ant.id(), self.cursor)).is_ok().then_some(ant);
            view.threat = self.shows_threat.then_some(&self.threat);
            view.ghosts = self.game.helper().suggestions();
        }
        self.grid.fit(layout.board, self.cursor);
        view.draw(canvas, &self.grid);
        if let Some(ending) = self.ending.as_ref().filter(|_| still) {
            let over = Rect { height: layout.keys.y, ..canvas.area() };
            ending.draw(canvas, over, board);
        }
        let words = self.words(layout.message.width, has_log);
        if !words.is_empty() {
            layout.say(canvas, words);
        }
    }

    /// The line under the level's name.
    fn note(&self, canvas: &Canvas) -> Line<'static> {
        let session = self.game.session();
        let seed = format!("seed {}", session.seed());
        match (self.game.is_unsaved(), session.is_assisted()) {
            (true, _) => Line::styled(" Not saved ", chip(DANGER)),
            (false, true) => Line::styled(format!("assisted, {seed}"), theme::SOFT),
            (false, false) => Line::styled(seed, canvas.faint()),
        }
    }

    /// What is said under the board.
    fn words(&self, width: u16, has_log: bool) -> Vec<Line<'_>> {
        let (board, advice) = (self.board(), |text: &str| wrap(text, width, ink(SKY)));
        if self.prompt.is_open() {
            let example = format!(
                "As in: {} a1 a2 · end · undo · hint · save FILE · help",
                self.chosen_ant().key()
            );
            return vec![Line::styled(example, theme::SOFT), self.prompt.line(width)];
        }
        if let Some(question) = self.game.question() {
            let asked = format!("{} {} Press y for yes.", question.text(), Question::COST);
            return wrap(&asked, width, ink(HIVE).bold());
        }
        let story = self.log.before(board.turn()).filter(|_| !has_log);
        match (&self.message, self.game.helper(), self.game.tip()) {
            (Some(Message::Refusal(why)), ..) => {
                wrap(&format!("✗ {why}"), width, ink(theme::mix(DANGER, PAPER, 0.2)).bold())
            }
            (Some(Message::News(news)), ..) => wrap(news, width, ink(FOOD)),
            _ if self.motion.is_some() => {
                vec![Line::styled("The bees fly. Any key skips.", theme::SOFT)]
            }
            _ if self.ending.is_some() => Vec::new(),
            (None, Helper::Thinking(_), _) => advice("The bot is thinking…"),
            (None, Helper::Hinting(hint), _) => advice(&advise(hint, board)),
            (None | Some(Message::Story), _, Some(tip)) => advice(&format!("Tip: {tip}")),
            (Some(Message::Story), ..) if let Some(story) = story => {
                abridged(wrap(story, width, theme::TEXT), 2)
            }
            (Some(Message::Card), ..) => abridged(self.describe_card(width), 2),
            _ => abridged([self.inspect(width), self.describe_card(width)].concat(), 2),
        }
    }

    fn describe_card(&self, width: u16) -> Vec<Line<'static>> {
        let ant = self.chosen_ant();
        let about = format!("{}. {}", cards::strength(ant), ant.description());
        definition(Span::styled(ant.name(), ink(HIVE)), &about, width, theme::SOFT)
    }

    /// All there is to know about the place at the cursor.
    fn inspect(&self, width: u16) -> Vec<Line<'static>> {
        let mut facts = outlook::describe(self.board(), self.cursor);
        if let Some(chance) = outlook::describe_chance(self.threat.place(self.cursor)) {
            facts = format!("{facts} · {chance}");
        }
        definition(Span::styled(self.cursor.to_string(), theme::TITLE), &facts, width, theme::TEXT)
    }

    /// The most needed first, since a narrow bar drops the later ones.
    fn bindings(&self) -> Vec<Binding> {
        let (key, menu) = (Binding::letter, Binding(KeyCode::Esc, "menu"));
        let (save, quit, help) = (key('s', "save"), key('q', "quit"), key('?', "help"));
        if self.game.is_paused() {
            return vec![key('p', "go on"), menu, quit, help];
        } else if self.game.question().is_some() {
            return vec![key('y', "yes"), key('n', "no")];
        } else if self.prompt.is_open() {
            return vec![Binding(KeyCode::Enter, "run"), Binding(KeyCode::Esc, "cancel")];
        } else if self.ending.is_some() && self.motion.is_none() {
            return vec![
                Binding(KeyCode::Enter, "choose"),
                key('u', "undo"),
                save,
                menu,
                quit,
                help,
            ];
        }
        let mut bindings = vec![Binding(KeyCode::Enter, "place"), key('e', "end turn")];
        let hinted = matches!(self.game.helper(), Helper::Hinting(_));
        bindings.extend(self.game.countdown().map(|_| key('p', "pause")));
        bindings.push(if hinted { key('a', "accept hint") } else { key('h', "hint") });
        bindings.push(key('u', "undo"));
        bindings.extend(self.board().level().allows_dismissing().then_some(key('d', "dismiss")));
        bindings.extend(self.game.session().can_redo().then_some(key('r', "redo")));
        bindings.extend([
            key('t', "threat"),
            quit,
            key(':', "type"),
            key('i', "almanac"),
            save,
            Binding(KeyCode::Tab, "next ant"),
        ]);
        bindings.extend([menu, help]);
        bindings
    }
}

fn advise(hint: &Hint, board: &Board) -> String {
    let (count, chance) = (hint.placements().len(), hint.odds());
    match count {
        0 => hint.advice(board.level()),
        1..=MOST_NAMED => format!("{} Press a to accept.", hint.advice(board.level())),
        _ => format!(
            "The bot would place the {count} ants shown, and end the turn: {chance}. Press a to accept."
        ),
    }
}
