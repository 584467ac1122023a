//! One game between a program and the hive, by the arena's rules.

use std::time::Duration;

use avb_core::chat::{Answer, json};
use avb_core::text::{Input, printable};
use avb_core::{Board, Command, Event, Session};
use serde_json::{Value, json};

use super::program::{Forfeit, Program};
use crate::reader::Line;

/// Enough to fill the largest board, and to try every place twice over.
const MOST_COMMANDS_A_TURN: u32 = 2000;

pub struct Referee<'a> {
    pub session: &'a mut Session,
    pub move_time: Duration,
    pub max_turns: u32,
    /// The last command that was refused, and why.
    pub refused: Option<String>,
}

impl Referee<'_> {
    /// Plays until the game ends or reaches the last turn. Says whether the program can play another.
    pub fn play(&mut self, program: &mut Program) -> Result<bool, Forfeit> {
        let mut question = line(true, json::introduction(self.board(), None), &[], self.board());
        while self.board().outcome().is_none() && self.board().turn() <= self.max_turns {
            question = self.play_turn(program, question)?;
        }
        // With no `outcome` to tell it so, a program would take the next game for this one.
        Ok(self.board().outcome().is_some() && program.ask(question, self.move_time).is_ok())
    }

    fn play_turn(
        &mut self,
        program: &mut Program,
        mut question: Vec<u8>,
    ) -> Result<Vec<u8>, Forfeit> {
        let turn = self.board().turn();
        for _ in 0..MOST_COMMANDS_A_TURN {
            question = self.reply(&program.ask(question, self.move_time)?)?;
            if self.board().turn() > turn || self.board().outcome().is_some() {
                return Ok(question);
            }
        }
        Err(Forfeit::Stalled)
    }

    fn reply(&mut self, answer: &Line) -> Result<Vec<u8>, Forfeit> {
        let input = answer.as_ref().map_err(ToString::to_string).and_then(|typed| {
            let input = Input::parse(typed, self.session.level()).map_err(|it| it.to_string())?;
            input.ok_or_else(|| "a blank line or a comment is no answer: give a command".to_owned())
        });
        if input == Ok(Input::Quit) {
            return Err(Forfeit::Quit);
        }
        Ok(match input.and_then(|input| self.execute(input)) {
            Ok((extra, events)) => line(true, extra, &events, self.board()),
            Err(error) => {
                let typed: String =
                    answer.as_deref().unwrap_or_default().chars().take(40).collect();
                self.refused = Some(format!("'{}' was refused: {error}", printable(&typed)));
                line(false, json!({"error": error}), &[], self.board())
            }
        })
    }

    fn execute(&mut self, input: Input) -> Result<(Value, Vec<Event>), String> {
        let told = |reply, board| Ok((json::details(&reply, board), Vec::new()));
        let events = match input {
            Input::Place(ant, places) => self.session.place_all(ant, &places),
            Input::Dismiss(place) => self.session.apply(Command::Dismiss(place)),
            Input::Move(from, to) => self.session.apply(Command::Move(from, to)),
            Input::Power(row, place, to) => self.session.apply(Command::Power { row, place, to }),
            Input::Wait => self.session.wait(),
            Input::End => self.session.apply(Command::End),
            Input::Threat => {
                return told(Answer::Threat(Box::new(self.board().threat())), self.board());
            }
            Input::Help => return told(Answer::Help, self.board()),
            _ => return Err("the arena allows no hint, undo, redo, pause or save".to_owned()),
        };
        events.map(|events| (json!({}), events)).map_err(|refusal| refusal.to_string())
    }

    fn board(&self) -> &Board {
        self.session.board()
    }
}

/// In ASCII, so that it reads the same whatever encoding the program expects.
fn line(ok: bool, extra: Value, events: &[Event], board: &Board) -> Vec<u8> {
    let message = json::line(ok, extra, events, board);
    (crate::ascii::escaped_json(&message).into_owned() + "\n").into_bytes()
}
