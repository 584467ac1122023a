//! A game in words: with a grid, or in sentences for a screen reader.

pub(super) mod camp;
mod grid;
pub mod guide;
mod news;

use news::Detail;

use super::pen::WIDTH;
use super::{Pen, Voice};
use crate::bot::Hint;
use crate::text::prose::{self, Query};
use crate::text::{narrate, twists};
use crate::{Board, Event, Level, Session, Species, Threat};

/// A way to put things.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    /// Any but prose draws the grid.
    pub voice: Voice,
    /// What it is written with.
    pub pen: Pen,
}

impl Words {
    /// What a command did.
    pub fn story(self, events: &[Event], level: &Level) -> String {
        match self.is_prose() {
            true => self.spoken([prose::story(events, level)]),
            false => self.paragraph(&narrate(events, level).join(" ")),
        }
    }

    /// How the game stands, in a replay.
    pub fn position(self, board: &Board) -> String {
        match self.is_prose() {
            true => self.standing(board, true).unwrap_or_default(),
            false => grid::board(self.pen, board, Detail::Full),
        }
    }

    fn is_prose(self) -> bool {
        self.voice == Voice::Prose
    }

    /// The level, its insects and its goal.
    pub(super) fn opening(self, session: &Session) -> String {
        let (level, board) = (session.level(), session.board());
        let (title, insects) = (guide::title(self.pen, session), self.almanac(level.species()));
        let goal = [vec![guide::goal(level)], twists(level)].concat().join("\n");
        if !self.is_prose() {
            return format!("{title}\n\n{insects}\n{}", self.paragraph(&goal));
        }
        let setting = [goal, prose::BEARINGS.into()].into_iter().chain(prose::ground(board));
        let setting = setting.chain(prose::lasting(board));
        let (setting, ants) = (self.spoken(setting), self.spoken([prose::ants(board)]));
        format!("{title}\n{setting}\n{insects}\n{ants}")
    }

    /// The numbers and habits of `species`, with a line feed at the end.
    fn almanac(self, species: &[Species]) -> String {
        match self.is_prose() {
            true => self.spoken(species.iter().map(prose::species)) + "\n",
            false => guide::almanac(self.pen, species),
        }
    }

    /// How the game stands after a command. Prose says little unless it is another turn.
    pub(super) fn standing(self, board: &Board, is_new_turn: bool) -> Option<String> {
        match (self.is_prose(), board.outcome()) {
            (false, Some(_)) => Some(grid::board(self.pen, board, Detail::Full)),
            (false, None) => Some(self.priced(board, Detail::Short)),
            (true, Some(_)) => prose::goal(board),
            (true, None) if is_new_turn => Some(self.spoken(prose::turn(board))),
            (true, None) => Some(prose::food(board)),
        }
    }

    pub(super) fn whole_board(self, board: &Board) -> String {
        match self.is_prose() {
            true => self.spoken(prose::board(board)),
            false => self.priced(board, Detail::Full),
        }
    }

    /// How to read the board, or how to ask about it.
    pub(super) fn legend(self, board: &Board) -> String {
        let asking = "Type board to hear everything, look and a place to hear what is there, threat \
                      for where the bees aim, and cards for your ants.";
        match self.is_prose() {
            true => self.pen.wrapped(asking, ""),
            false => grid::legend(self.pen, board) + "\n",
        }
    }

    pub(super) fn threat(self, board: &Board, threat: &Threat) -> String {
        match self.is_prose() {
            true => self.spoken(prose::threat(board, threat)),
            false => grid::threat(self.pen, board, threat),
        }
    }

    pub(super) fn hint(self, hint: &Hint, level: &Level) -> String {
        let offer = if hint.placements().is_empty() { "" } else { " Type accept to do so." };
        self.pen.wrapped(&(hint.advice(level) + offer), "")
    }

    pub(super) fn answer(self, query: Query, board: &Board) -> String {
        match query {
            Query::Board => self.whole_board(board),
            _ => self.spoken(query.answer(board)),
        }
    }

    pub(super) fn help(self, board: &Board) -> String {
        let typed = guide::commands(Some(board.level()));
        let (pen, commands) = (self.pen, typed.iter().chain(&guide::QUERIES));
        if self.is_prose() {
            return self.spoken(commands.map(|(typed, does)| format!("{typed}: {does}.")));
        }
        let insects = self.almanac(board.level().species());
        format!("{}\n{insects}\n{}", guide::table(pen, commands), grid::legend(pen, board))
    }

    /// A blank line sets a paragraph off from a grid.
    pub(super) fn paragraph(self, text: &str) -> String {
        self.pen.wrapped(text, "") + if self.is_prose() { "" } else { "\n" }
    }

    fn priced(self, board: &Board, detail: Detail) -> String {
        format!("{}\n{}", grid::board(self.pen, board, detail), news::prices(self.pen, board))
    }

    /// A screen reader pauses at the end of a line, so one ends with a sentence wherever it can.
    fn spoken(self, topics: impl IntoIterator<Item = String>) -> String {
        let mut lines: Vec<String> = Vec::new();
        for topic in topics {
            lines.push(String::new());
            for sentence in topic.split_inclusive(". ") {
                match lines.last_mut() {
                    Some(line) if line.is_empty() || line.len() + sentence.len() <= WIDTH => {
                        *line += sentence
                    }
                    _ => lines.push(sentence.to_owned()),
                }
            }
        }
        self.pen.wrapped(&Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n"), "")
    }
}
