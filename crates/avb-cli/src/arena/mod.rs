//! The arena: several bots play the same seeds, on all cores.

mod family;
mod program;
mod referee;
pub mod report;
mod standing;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use avb_core::bot::{self, Bot};
use avb_core::text::printable;
use avb_core::{Command, Dice, Level, Session};
use program::Program;
use referee::Referee;
use standing::Played;
pub use standing::Standing;

use crate::args::Arena;
use crate::error::{Error, Result};

/// One thread's copy of a bot.
enum Player<'a> {
    BuiltIn(Box<dyn Bot + Send>),
    /// A command line, and its program while that runs.
    Program(&'a str, Option<Program>),
}

/// Plays every game on the threads of the current pool, and gives each bot's standing in the order named.
pub fn play(args: &Arena, level: &Level, first_seed: u64) -> Result<Vec<Standing>> {
    let standings =
        Mutex::new(Vec::from_iter(args.bots.iter().map(|name| Standing::new(name, args))));
    let bar = crate::progress::bar(args.games * args.bots.len() as u64, "games");
    let next = AtomicU64::new(0);
    let work = || -> Result {
        let mut players = Vec::from_iter(args.bots.iter().map(|name| Player::new(name)));
        for game in std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&game| game < args.games)
        {
            for (index, player) in players.iter_mut().enumerate() {
                let played = player.play(Session::new(level, first_seed.wrapping_add(game)), args);
                let played = played.inspect_err(|_| next.store(args.games, Relaxed))?;
                standings.lock().expect("no thread has panicked")[index].enter(game, played);
                bar.inc(1);
            }
        }
        players.into_iter().for_each(Player::leave);
        Ok(())
    };
    rayon::broadcast(|_| work()).into_iter().collect::<Result>()?;
    Ok(standings.into_inner().expect("no thread has panicked"))
}

impl<'a> Player<'a> {
    fn new(name: &'a str) -> Self {
        bot::named(name).map_or(Self::Program(name, None), Self::BuiltIn)
    }

    fn play(&mut self, mut session: Session, args: &Arena) -> Result<Played> {
        let (start, mut forfeit) = (Instant::now(), None);
        session.mark_assisted();
        match self {
            Self::BuiltIn(bot) => play_built_in(&mut **bot, &mut session, args.max_turns),
            Self::Program(line, running) => {
                let start = || Program::start(line, args.show_stderr);
                let mut program = running.take().map_or_else(start, Ok)?;
                let (session, Arena { move_time, max_turns, .. }) = (&mut session, args);
                let mut referee = Referee {
                    session,
                    move_time: *move_time,
                    max_turns: *max_turns,
                    refused: None,
                };
                match referee.play(&mut program) {
                    Ok(goes_on) => *running = goes_on.then_some(program),
                    Err(cause) if program.never_ran(cause) => {
                        let said = printable(program.stop().trim());
                        return Err(Error::NoBot { name: printable(line), said });
                    }
                    Err(cause) => {
                        let refused = referee.refused.map(|refused| refused + "\n");
                        forfeit = Some((cause, refused.unwrap_or_default() + &program.stop()));
                    }
                }
            }
        }
        Ok(Played { session, forfeit, time: start.elapsed() })
    }

    fn leave(self) {
        if let Self::Program(_, Some(program)) = self {
            program.dismiss();
        }
    }
}

/// With the dice that `simulate` gives a bot, so that the two count alike.
fn play_built_in(bot: &mut dyn Bot, session: &mut Session, max_turns: u32) {
    let mut dice = Dice::new(session.seed());
    while session.board().outcome().is_none() && session.board().turn() <= max_turns {
        for command in bot.plan(session.board(), &mut dice).into_iter().chain([Command::End]) {
            // Only the end of the turn can be refused, if a placement has won the game.
            session.apply(command).ok();
        }
    }
}
