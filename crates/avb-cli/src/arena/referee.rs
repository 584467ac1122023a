//! One game between a program and the hive, by the arena's rules.

use std::time::{Duration, Instant};

use avb_core::chat::{Chat, Reply, Voice, json};
use avb_core::front::pages::remarks::{Forfeited, Refused, Remarks, quoted};
use avb_core::{Replay, Roster, Session};
use serde_json::Value;

use super::played::Record;
use super::program::{Forfeit, Heard, Program};
use super::utterance::{Utterance, wrapped_command};
use super::{Args, Stop};
use crate::ascii::escaped_json;
use crate::model::{Model, Question};

/// Enough to fill the largest board, and to try every place twice over.
pub const MOST_COMMANDS_A_TURN: u32 = 2000;
const FORBIDDEN: &str = "the arena allows no hint, undo, redo, pause or save";

pub struct Referee<'a> {
    chat: Chat,
    model: Model,
    args: &'a Args,
    roster: &'a Roster,
    stop: &'a Stop,
    /// What is left of the game's time, or of the battle's.
    clock: Duration,
    /// The commands given in this turn.
    commands: u32,
    /// How many commands the game holds, if that has been counted since the last one.
    recorded: Option<usize>,
    /// The line that forfeited the game.
    stray: Option<String>,
    remarks: Remarks,
}

impl<'a> Referee<'a> {
    pub fn new(record: Record, args: &'a Args, roster: &'a Roster, stop: &'a Stop) -> Self {
        let chat = match record {
            Record::Game(session) => Chat::of_game(*session, Voice::Json),
            Record::Run(run) => Chat::of_run(*run, Voice::Json),
        };
        let (model, recorded, stray, remarks) = Default::default();
        let clock = args.game_time();
        Self { chat, model, args, roster, stop, clock, commands: 0, recorded, stray, remarks }
    }

    /// Plays until the game ends or reaches the last turn. Says whether the program can play another.
    pub fn play(&mut self, program: &mut Program) -> Result<bool, Forfeit> {
        let mut message = match (self.chat.run(), self.battle().map(Session::board)) {
            (None, Some(board)) => json::line(true, json::introduction(board, None), &[], board),
            _ => self.chat.opening(),
        };
        while !self.chat.is_over() {
            let (battles_won, turn) = self.progress();
            if turn > self.args.max_turns {
                // With no `outcome` to tell it so, a program would take the next game for this one.
                return Ok(false);
            }
            if self.commands == MOST_COMMANDS_A_TURN {
                return Err(Forfeit::Stalled);
            }
            let heard = self.ask(program, message)?;
            message = self.reply(&heard)?;
            if self.progress() != (battles_won, turn) {
                self.commands = 0;
            }
            if self.progress().0 != battles_won {
                self.clock = self.args.game_time();
            }
        }
        Ok(self.tell_the_end(program, message).unwrap_or(false))
    }

    /// The game as it stands, and what there is to say of it. `forfeit` comes with the program's last words.
    pub fn finish(mut self, forfeit: Option<(Forfeit, String)>) -> (Record, Remarks) {
        self.remarks.forfeit = forfeit.map(|(cause, stderr)| Forfeited {
            battle: self.chat.run().map(|run| run.battles().len()),
            reason: cause.to_string(),
            line: self.stray,
            stderr,
        });
        let record = match self.chat.run() {
            Some(run) => Record::Run(Box::new(run.clone())),
            None => Record::Game(Box::new(self.chat.session().expect("it is no run").clone())),
        };
        (record, self.remarks)
    }

    /// The result stands whatever the program answers. Says whether it is still in step.
    fn tell_the_end(
        &mut self,
        program: &mut Program,
        mut message: String,
    ) -> Result<bool, Forfeit> {
        self.clock = self.clock.max(self.args.move_time);
        loop {
            let heard = self.ask(program, message)?;
            match self.understand(&heard.line) {
                Utterance::Question(question) => message = self.consult(&heard, question)?,
                Utterance::Stray => {
                    self.remarks.afterthought = Some(quoted(&heard.text));
                    return Ok(false);
                }
                _ => return Ok(true),
            }
        }
    }

    fn ask(&mut self, program: &mut Program, message: String) -> Result<Heard, Forfeit> {
        let message = if self.chat.run().is_some() { without_seeds(&message) } else { message };
        // In ASCII, so that it reads the same whatever encoding the program expects.
        let line = escaped_json(&message).into_owned() + "\n";
        let (start, move_time) = (Instant::now(), self.args.move_time);
        let heard = match program.ask(line, move_time.min(self.clock), self.stop) {
            Err(Forfeit::Late) if self.clock < move_time => return Err(Forfeit::OutOfTime),
            heard => heard?,
        };
        self.spend(start)?;
        // Whether a stray line has come along is a matter of timing, so it is left for its own turn.
        let is_answer = |line| !matches!(self.understand(line), Utterance::Stray);
        match &heard.next {
            Some(next) if is_answer(next) && is_answer(&heard.line) => Err(Forfeit::Flooded),
            _ => Ok(heard),
        }
    }

    fn reply(&mut self, heard: &Heard) -> Result<String, Forfeit> {
        let refusal = match self.understand(&heard.line) {
            Utterance::Question(question) => return self.consult(heard, question),
            Utterance::Quit => return Err(Forfeit::Quit),
            Utterance::Stray => {
                self.stray = Some(quoted(&heard.text));
                return Err(Forfeit::Stray);
            }
            Utterance::Blank => self.chat.refuse("a blank line is no answer: give a command"),
            Utterance::Forbidden => self.chat.refuse(FORBIDDEN),
            Utterance::Command(typed) => match self.chat.reply(&typed) {
                Reply::Done(message) => {
                    (self.commands, self.recorded) = (self.commands + 1, None);
                    return Ok(message);
                }
                Reply::Refused(message) => message,
                Reply::Request(_) | Reply::Nothing => self.chat.refuse(FORBIDDEN),
            },
        };
        self.commands += 1;
        Ok(self.note(heard, refusal))
    }

    fn consult(
        &mut self,
        heard: &Heard,
        question: Result<Question, String>,
    ) -> Result<String, Forfeit> {
        let (start, board) = (Instant::now(), self.chat.context.game().map(|game| game.board()));
        let is_wanted = || start.elapsed() < self.clock && !self.stop.is_set();
        let answer = question.and_then(|question| self.model.answer(question, board, &is_wanted));
        self.spend(start)?;
        Ok(answer.unwrap_or_else(|why| self.note(heard, self.chat.refuse(why))))
    }

    fn spend(&mut self, since: Instant) -> Result<(), Forfeit> {
        self.clock = self.clock.checked_sub(since.elapsed()).ok_or(Forfeit::OutOfTime)?;
        Ok(())
    }

    /// Keeps the `refusal` for the replay, and gives it back.
    fn note(&mut self, heard: &Heard, refusal: String) -> String {
        #[derive(serde::Deserialize)]
        struct Refusal {
            error: String,
        }
        let Refusal { error } = serde_json::from_str(&refusal).expect("a refusal has its cause");
        let count = || self.battle().map_or(0, |battle| Replay::at_end(battle).len());
        let after = self.recorded.unwrap_or_else(count);
        self.recorded = Some(after);
        let (battles_won, turn) = self.progress();
        let battle = self.chat.run().map(|_| battles_won + 1);
        let command = quoted(wrapped_command(&heard.text).as_ref().unwrap_or(&heard.text));
        self.remarks.refuse(Refused { battle, after, turn, command, error });
        refusal
    }

    fn understand(&self, line: &crate::reader::Line) -> Utterance {
        Utterance::of(line, self.battle().map(Session::level), self.roster)
    }

    fn battle(&self) -> Option<&Session> {
        self.chat.context.game().map(|game| game.session())
    }

    /// The battles won and the turn. The choices before a battle belong to its first turn.
    fn progress(&self) -> (usize, u32) {
        let turn = self.battle().map_or(1, |battle| battle.board().turn());
        (self.chat.run().map_or(0, |run| run.battles_won()), turn)
    }
}

/// A line of an expedition, without the seed of the battle or of the run. The line to share holds one too.
fn without_seeds(message: &str) -> String {
    fn strip(value: &mut Value) {
        match value {
            Value::Object(object) => {
                object.retain(|key, _| key != "seed" && key != "share");
                object.values_mut().for_each(strip);
            }
            Value::Array(values) => values.iter_mut().for_each(strip),
            _ => {}
        }
    }
    let mut message = serde_json::from_str(message).expect("the protocol is JSON");
    strip(&mut message);
    message.to_string()
}
