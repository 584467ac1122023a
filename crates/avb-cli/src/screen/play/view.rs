//! Draws a game.

use avb_core::bot::Hint;
use avb_core::front::palette::{DANGER, FOOD, HIVE, PAPER, SKY};
use avb_core::front::{Helper, Question};
use avb_core::text::{counted, percent};
use avb_core::{Board, Body, Command, Countdown, Place};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Message, PlayScreen, cards};
use crate::screen::board::BoardView;
use crate::screen::layout::Layout;
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Binding, Canvas, Cut, gauge, wrap};

/// A hint with more ants than this leaves them to the ghosts.
const MOST_NAMED: usize = 8;
const MOST_BEES_INSPECTED: usize = 4;

impl PlayScreen {
    pub(super) fn view(&mut self, canvas: &mut Canvas) {
        let board = self.game.session().board();
        let mut view = BoardView::new(&self.scene, self.motion.as_ref());
        let (scene, still) = (view.scene(), self.motion.is_none());
        let mut layout = Layout::draw(canvas, scene, self.note(canvas));
        if let Some(clock) = self.game.countdown() {
            let row = if layout.side.height > 1 { &mut layout.side } else { &mut layout.board }
                .cut_top(1);
            draw_clock(canvas, row, clock);
        }
        cards::draw(canvas, &mut layout.side, scene, self.card);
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
                .then(|| self.words(layout.message.width));
            return layout.say(canvas, refusal.unwrap_or_default());
        }
        self.log.draw(canvas, layout.side, scene.turn);

        if still && self.ending.is_none() {
            let ant = self.chosen_ant().id();
            view.cursor = Some(self.cursor);
            view.preview = board.check(Command::Place(ant, self.cursor)).is_ok().then_some(ant);
            view.threat = self.shows_threat.then(|| board.threat());
            view.ghosts = self.game.helper().suggestions();
        }
        self.grid.fit(layout.board, board.size(), self.cursor);
        view.draw(canvas, &self.grid);
        if let Some(ending) = self.ending.as_ref().filter(|_| still) {
            let over = Rect { height: layout.keys.y, ..canvas.area() };
            ending.draw(canvas, over, board);
        }
        let words = self.words(layout.message.width);
        if !words.is_empty() {
            layout.say(canvas, words);
        }
    }

    /// The line under the level's name.
    fn note(&self, canvas: &Canvas) -> Line<'static> {
        let session = self.game.session();
        let assisted = if session.is_assisted() { "assisted, " } else { "" };
        match self.game.is_unsaved() {
            true => Line::styled(" Not saved ", chip(DANGER)),
            false => Line::styled(format!("{assisted}seed {}", session.seed()), canvas.faint()),
        }
    }

    /// What is said under the board.
    fn words(&self, width: u16) -> Vec<Line<'_>> {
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
            (None, _, Some(tip)) => advice(&format!("Tip: {tip}")),
            _ => vec![self.inspect(self.cursor), self.describe_card()],
        }
    }

    fn describe_card(&self) -> Line<'static> {
        let ant = self.chosen_ant();
        let about = format!(" {}. {}", cards::strength(ant), ant.description());
        Line::from(vec![Span::styled(ant.name(), ink(HIVE)), Span::styled(about, theme::SOFT)])
    }

    /// All there is to know about `place`.
    fn inspect(&self, place: Place) -> Line<'static> {
        let board = self.board();
        let named = |body: &Body| {
            let species = &board.level()[body.species()];
            format!(
                "{} ♥{}/{}",
                species.name().to_lowercase(),
                body.armor(),
                species.stats().armor()
            )
        };
        let bees = board.bees().filter(|bee| bee.place() == place);
        let listed = bees.clone().take(MOST_BEES_INSPECTED);
        let mut facts: Vec<_> = board.ant_at(place).into_iter().chain(listed).map(named).collect();
        facts.extend(
            bees.count()
                .checked_sub(MOST_BEES_INSPECTED + 1)
                .map(|more| format!("and {} more", more + 1)),
        );
        if place == board.hive() {
            facts.push(format!(
                "the hive, with {} left",
                counted(board.bees_in_hive().into(), "bee")
            ));
        } else if board.is_exit(place) {
            facts.insert(0, "an exit of the hive".to_owned());
        } else if facts.is_empty() {
            facts.push("free".to_owned());
        }
        let chance = board.threat().place(place);
        let threat =
            (chance > 0.0).then(|| format!(" · {} chance that a bee aims here", percent(chance)));
        let facts = Span::raw(format!(" {}", facts.join(", ")));
        let threat = Span::styled(threat.unwrap_or_default(), theme::SOFT);
        Line::from(vec![Span::styled(place.to_string(), theme::TITLE), facts, threat])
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
        bindings.extend(self.game.session().can_redo().then_some(key('r', "redo")));
        bindings.extend([
            key('t', "threat"),
            quit,
            key(':', "type"),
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

fn draw_clock(canvas: &mut Canvas, row: Rect, clock: Countdown) {
    let share = clock.left().div_duration_f64(clock.allowed());
    let rgb = if share < 0.25 { DANGER } else { SKY };
    let seconds = |time: std::time::Duration| format!(" {} s", time.as_secs_f64().ceil());
    let bar =
        gauge(share, row.width - 7 - seconds(clock.allowed()).len() as u16, rgb, canvas.faint());
    let (name, left) = (
        Span::styled("Time   ", theme::SOFT),
        Span::styled(seconds(clock.left()), ink(rgb).bold()),
    );
    canvas.line(row, Line::from_iter([name].into_iter().chain(bar).chain([left])));
}
