//! One thread's copy of an entrant, which plays game after game.

use std::time::Instant;

use avb_core::bot::{self, Bot, Seat};
use avb_core::campaign::Choosing;
use avb_core::front::pages::remarks::Remarks;
use avb_core::{Command, Dice, Session};

use super::args::Entrant;
use super::played::{Played, Record};
use super::program::{Forfeit, Program};
use super::referee::Referee;
use super::{Contest, Stop};

pub enum Player<'a> {
    BuiltIn(Box<dyn Bot + Send>),
    /// A command line, and its program while that runs.
    Program(&'a str, Option<Program>),
}

impl<'a> Player<'a> {
    pub fn new(Entrant { bot, .. }: &'a Entrant) -> Self {
        bot::named(bot).map_or(Self::Program(bot, None), Self::BuiltIn)
    }

    pub fn is_program(&self) -> bool {
        matches!(self, Self::Program(..))
    }

    pub fn play(&mut self, mut record: Record, contest: &Contest) -> Played {
        let (start, Contest { args, roster, stop, .. }) = (Instant::now(), contest);
        let (forfeit, (record, remarks)) = match self {
            Self::BuiltIn(bot) => {
                match &mut record {
                    Record::Game(game) => play_built_in(&mut **bot, game, args.max_turns, stop),
                    Record::Run(run) => {
                        run.play_out(&mut Until(&mut **bot, stop), Choosing::Trying)
                    }
                }
                (None, (record, Remarks::default()))
            }
            Self::Program(line, running) => {
                let mut referee = Referee::new(record, args, roster, stop);
                let program =
                    running.take().map_or_else(|| Program::start(line, args.show_stderr), Ok);
                let forfeit = match program.map(|mut it| (referee.play(&mut it), it)) {
                    Ok((Ok(goes_on), program)) => {
                        *running = goes_on.then_some(program);
                        None
                    }
                    Ok((Err(cause), program)) => Some((cause, program.stop())),
                    Err(error) => Some((Forfeit::NotStarted, error.to_string())),
                };
                (forfeit.as_ref().map(|(cause, _)| *cause), referee.finish(forfeit))
            }
        };
        Played { record, forfeit, remarks, time: start.elapsed() }
    }

    /// Lets its program exit. It is started again if it is needed.
    pub fn rest(&mut self) {
        if let Self::Program(_, running) = self
            && let Some(program) = running.take()
        {
            program.dismiss();
        }
    }
}

/// With the dice that `simulate` gives a bot, so that the two count alike.
fn play_built_in(bot: &mut dyn Bot, session: &mut Session, max_turns: u32, stop: &Stop) {
    let mut dice = Dice::new(session.seed());
    while session.board().outcome().is_none()
        && session.board().turn() <= max_turns
        && !stop.is_set()
    {
        for command in bot.plan(session.board(), &mut dice).into_iter().chain([Command::End]) {
            // Only the end of the turn can be refused, if a placement has won the game.
            session.apply(command).ok();
        }
    }
}

/// A bot that does nothing once the arena must stop, so that its run is soon over.
struct Until<'a>(&'a mut dyn Bot, &'a Stop);

impl Bot for Until<'_> {
    fn play(&mut self, seat: &mut Seat) {
        if !self.1.is_set() {
            self.0.play(seat);
        }
    }
}
