//! From an answer to a reply: which things are said, and in what order.

use super::words::{camp, guide};
use super::{Answer, Chat, Context, Ink, Reply, Voice, json};
use crate::front::Update;

/// What the player has last been shown, and so need not hear again.
#[derive(Debug, Default)]
pub(super) struct Shown {
    turn: Option<u32>,
    tip: Option<String>,
}

impl Chat {
    /// The reply that `answer` makes. A front end calls it when its clock has ended a turn.
    #[doc(hidden)]
    pub fn tell(&mut self, answer: Answer) -> Reply {
        let mut text = match (answer, self.words.voice) {
            (Answer::Request(request), _) => return Reply::Request(request),
            (answer, Voice::Json) => json::reply(&answer, &self.context),
            (answer, Voice::Grid | Voice::Prose) => self.in_words(answer),
        };
        if self.context.leave_battle(&mut self.profile) && self.words.voice != Voice::Json {
            text = format!("{text}\n\n{}", self.opening_in_words());
        }
        Reply::Done(text)
    }

    /// How the game stands, told as at the start of a turn. A front end calls it after a pause.
    #[doc(hidden)]
    pub fn recap(&mut self) -> String {
        self.shown.turn = None;
        self.standing().join("\n")
    }

    pub(super) fn opening_in_words(&mut self) -> String {
        let words = self.words;
        self.shown = Shown::default();
        let Context::Game(game) = &self.context else { return camp::page(words, &self.context) };
        let setting = vec![words.opening(game.session())];
        if game.is_paused() {
            return setting.concat();
        }
        let advice = match game.is_over() {
            true => Vec::new(),
            false => vec![words.legend(game.board()), guide::first_move(words.pen, game.board())],
        };
        [setting, self.standing(), advice].concat().join("\n")
    }

    fn in_words(&mut self, answer: Answer) -> String {
        let words = self.words;
        let (game, answer) = match (self.context.game(), answer) {
            (_, Answer::Pick(_)) => return format!("\n{}", self.opening_in_words()),
            (Some(game), answer) => (game, answer),
            (None, _) => return camp::help(words, &self.context),
        };
        let board = game.board();
        let change = match answer {
            Answer::Update(Update::Played { before, events }) => {
                let story = words.story(&events, board.level());
                match board.turn() - before.turn() {
                    0 | 1 => story,
                    turns => format!("You waited {turns} turns.\n{story}"),
                }
            }
            Answer::Update(Update::Jumped) => words.paragraph("Taken back."),
            Answer::Update(Update::Nothing | Update::Hinted) => {
                return "The hint has no move to make. Type end to end the turn.".to_owned();
            }
            Answer::Hint(hint) => return words.hint(&hint, board.level()),
            Answer::Threat(threat) => return words.threat(board, &threat),
            Answer::Query(query) => return words.answer(query, board),
            Answer::Help | Answer::Pick(_) | Answer::Request(_) => return words.help(board),
        };
        [vec![change], self.standing()].concat().join("\n")
    }

    /// The board, a tip that is new, and how the game has ended.
    fn standing(&mut self) -> Vec<String> {
        let (Some(game), words, shown) = (self.context.game(), self.words, &mut self.shown) else {
            return Vec::new();
        };
        let (board, pen) = (game.board(), words.pen);
        let is_new_turn = shown.turn.replace(board.turn()) != Some(board.turn());
        let tip = game.tip().filter(|&tip| Some(tip) != shown.tip.as_deref()).map(|tip| {
            let tip = shown.tip.insert(tip.to_owned());
            pen.paint(Ink::Cool, pen.wrapped(&format!("Tip: {tip}"), ""))
        });
        let parts = [words.standing(board, is_new_turn), tip, guide::ending(pen, board)];
        parts.into_iter().flatten().collect()
    }
}
