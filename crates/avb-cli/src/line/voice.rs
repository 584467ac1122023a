//! The two ways in which line mode shows a game.

use avb_core::text::narrate;
use avb_core::text::prose::{self, Query};
use avb_core::text::twists;
use avb_core::{Board, Event, Level, Session, Species, Threat};

use super::news::Detail;
use super::style::{WIDTH, wrapped};
use super::{board, guide, news};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// A grid after each command.
    Grid,
    /// Sentences, for a screen reader.
    Prose,
}

impl Voice {
    pub fn new(prose: bool) -> Self {
        if prose { Self::Prose } else { Self::Grid }
    }

    /// The level, its insects and its goal.
    pub fn opening(self, session: &Session) -> String {
        let (level, title) = (session.level(), guide::title(session));
        let goal = [vec![guide::goal(level)], twists(level)].concat().join("\n");
        let insects = self.almanac(level.species());
        match self {
            Self::Grid => format!("{title}\n\n{insects}\n{}\n", wrapped(&goal, "")),
            Self::Prose => {
                let setting = spoken(
                    [vec![goal, prose::BEARINGS.into()], prose::ground(session.board())].concat(),
                );
                format!(
                    "{title}\n{setting}\n{insects}\n{}",
                    spoken(vec![prose::ants(session.board())])
                )
            }
        }
    }

    /// The numbers and habits of `species`, with a line feed at the end.
    pub fn almanac(self, species: &[Species]) -> String {
        match self {
            Self::Grid => guide::almanac(species),
            Self::Prose => spoken(species.iter().map(prose::species).collect()) + "\n",
        }
    }

    /// How the game stands after a command. Prose says little unless it is another turn.
    pub fn standing(self, board: &Board, is_new_turn: bool) -> Option<String> {
        match (self, board.outcome()) {
            (Self::Grid, Some(_)) => Some(board::board(board, Detail::Full)),
            (Self::Grid, None) => Some(priced(board, Detail::Short)),
            (Self::Prose, Some(_)) => None,
            (Self::Prose, None) if is_new_turn => Some(spoken(prose::turn(board))),
            (Self::Prose, None) => Some(prose::food(board)),
        }
    }

    /// What a command did.
    pub fn story(self, events: &[Event], level: &Level) -> String {
        match self {
            Self::Grid => wrapped(&narrate(events, level).join(" "), "") + "\n",
            Self::Prose => spoken(vec![prose::story(events, level)]),
        }
    }

    /// How to read the board, or how to ask about it.
    pub fn legend(self, board: &Board) -> String {
        let asking = "Type board to hear everything, look and a place to hear what is there, threat \
                      for where the bees aim, and cards for your ants.";
        if self == Self::Grid { board::legend(board) + "\n" } else { wrapped(asking, "") }
    }

    pub fn threat(self, board: &Board, threat: &Threat) -> String {
        match self {
            Self::Grid => board::threat(board, threat),
            Self::Prose => spoken(prose::threat(board, threat)),
        }
    }

    pub fn answer(self, query: Query, board: &Board) -> String {
        match (self, query) {
            (Self::Grid, Query::Board) => priced(board, Detail::Full),
            _ => spoken(query.answer(board)),
        }
    }

    pub fn help(self, board: &Board) -> String {
        let commands = guide::COMMANDS.iter().chain(&guide::QUERIES);
        match self {
            Self::Grid => {
                let insects = self.almanac(board.level().species());
                format!("{}\n{insects}\n{}", guide::table(commands), board::legend(board))
            }
            Self::Prose => {
                spoken(commands.map(|(typed, does)| format!("{typed}: {does}.")).collect())
            }
        }
    }
}

fn priced(board: &Board, detail: Detail) -> String {
    format!("{}\n{}", board::board(board, detail), news::prices(board))
}

/// A screen reader pauses at the end of a line, so one ends with a sentence wherever it can.
fn spoken(topics: Vec<String>) -> String {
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
    wrapped(&Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n"), "")
}
