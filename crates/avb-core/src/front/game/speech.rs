//! A game for a player who listens, in the sentences that `--prose` prints.

use super::{Game, Helper};
use crate::front::Update;
use crate::text::prose;

impl Game {
    /// What to say as it opens.
    pub fn spoken_opening(&self) -> Vec<String> {
        let board = self.board();
        let setting = [prose::BEARINGS.to_owned()].into_iter().chain(prose::ground(board));
        let setting = setting.chain(prose::powers(board.level())).chain(prose::lasting(board));
        setting.chain([prose::ants(board)]).chain(self.spoken_turn()).collect()
    }

    /// What to say of an `update` that it has just given.
    pub fn spoken(&self, update: &Update) -> Vec<String> {
        let board = self.board();
        match (update, &self.helper) {
            (Update::Played { before, events }, _) => {
                let standing = match board.turn() == before.turn() {
                    true => vec![prose::food(board)],
                    false if self.is_waiting() => Vec::new(),
                    false => self.spoken_turn(),
                };
                [vec![prose::story(events, board.level())], standing].concat()
            }
            (Update::Jumped, _) => [vec!["Taken back.".to_owned()], self.spoken_turn()].concat(),
            (Update::Hinted, Helper::Hinting(hint)) => vec![hint.advice(board.level())],
            (Update::Hinted | Update::Nothing, _) => Vec::new(),
        }
    }

    fn spoken_turn(&self) -> Vec<String> {
        if let Some(ending) = crate::text::ending(self.board()) {
            return prose::goal(self.board()).into_iter().chain([ending]).collect();
        }
        let tip = self.tip().map(|tip| format!("Tip: {tip}"));
        prose::turn(self.board()).into_iter().chain(tip).collect()
    }
}
