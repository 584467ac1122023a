//! The conversation of a game in line mode.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use avb_core::store::Slot;
use avb_core::text::{Input, printable};
use avb_core::{Roster, Session, Tips};

use super::prompt::{Answer, Prompt};
use super::style::{BAD, COOL, STRONG, paint, wrapped};
use super::{board, guide, story};
use crate::console;
use crate::error::{Result, warn};
use crate::game::{Game, Refused, Reply};
use crate::reader::Line;

/// Plays until the game or the input ends. `offer` is an unfinished game that the player may take
/// up instead, before their first move.
pub fn play(game: Game, offer: Option<(Slot, Session)>, roster: &Roster) -> Result {
    let prompt = Prompt::new(game.session().timer());
    let mut table = Table { game, offer, prompt, tips: Tips::default() };
    table.open()?;
    while table.game.session().board().outcome().is_none() {
        let turn = table.game.session().board().turn();
        if table.converse()?.is_break() {
            return table.leave();
        }
        if table.game.session().board().turn() != turn {
            table.prompt.set_timer(table.game.session().timer());
        }
    }
    warn(table.game.take_notices());
    Ok(say(guide::farewell(&table.game, roster).unwrap_or_default())?)
}

fn say(text: impl std::fmt::Display) -> io::Result<()> {
    writeln!(console::out(), "{text}")
}

struct Table {
    game: Game,
    offer: Option<(Slot, Session)>,
    prompt: Prompt,
    tips: Tips,
}

impl Table {
    fn open(&mut self) -> io::Result<()> {
        say(guide::opening(self.game.session()))?;
        self.show_board()?;
        let session = self.game.session();
        if session.board().outcome().is_none() {
            say(format!("{}\n\n{}", board::legend(session.board()), guide::first_move(session)))?;
        }
        if let Some((_, left)) = &self.offer {
            let (name, turn) = (left.level().name(), left.board().turn());
            say(format!(
                "Or type {} to go on with {name}, from turn {turn}.",
                paint(STRONG, "continue")
            ))?;
        }
        Ok(())
    }

    fn show_board(&mut self) -> io::Result<()> {
        let shown = self.game.session().board();
        say(board::board(shown))?;
        if shown.outcome().is_none() {
            say(board::prices(shown))?;
        }
        let tip = self.tips.due(shown);
        tip.map_or(Ok(()), |tip| say(paint(COOL, wrapped(&format!("Tip: {tip}"), ""))))
    }

    /// Prompts once, and answers.
    fn converse(&mut self) -> io::Result<ControlFlow<()>> {
        warn(self.game.take_notices());
        let left = self.prompt.countdown().map(|countdown| countdown.left().as_secs_f64().ceil());
        let mut out = console::out();
        write!(out, "{}> ", left.map(|seconds| format!("[{seconds} s] ")).unwrap_or_default())?;

        let reply = match self.prompt.wait()? {
            Answer::Closed => return say("").map(ControlFlow::Break),
            Answer::TimeUp => {
                say(paint(STRONG, "\nTime is up."))?;
                self.game.execute(Input::End).map(Some)
            }
            Answer::Typed(line) => {
                echo(&line)?;
                if self.takes_the_offer(&line) {
                    return self.open().map(ControlFlow::Continue);
                }
                self.game.obey(line)
            }
        };
        match reply {
            Ok(None) => Ok(ControlFlow::Continue(())),
            Ok(Some(reply)) => self.show(reply),
            Err(refused) => refuse(&refused).map(ControlFlow::Continue),
        }
    }

    fn takes_the_offer(&mut self, line: &Line) -> bool {
        let asked = line.as_ref().is_ok_and(|line| line.trim().eq_ignore_ascii_case("continue"));
        let Some((slot, session)) = self.offer.take_if(|_| asked) else { return false };
        self.prompt.set_timer(session.timer());
        (self.game, self.tips) =
            (Game::new(session, slot, self.game.store().clone()), Tips::default());
        true
    }

    fn show(&mut self, reply: Reply) -> io::Result<ControlFlow<()>> {
        let shown = self.game.session().board();
        match reply {
            Reply::Played(events) => {
                say(story(&events, shown.level()) + "\n")?;
                self.show_board()?;
            }
            Reply::Undone => {
                say("Taken back.\n")?;
                self.show_board()?;
            }
            Reply::Hint(hint) => say(wrapped(&hint.advice(shown.level()), ""))?,
            Reply::Threat(threat) => say(board::threat(shown, &threat))?,
            Reply::Saved(file) => say(format!("Saved to {file}."))?,
            Reply::Help => {
                let almanac = guide::almanac(shown.level().species());
                say(format!("{}\n{almanac}\n{}", guide::commands(), board::legend(shown)))?;
            }
            Reply::Pause => return self.pause(),
            Reply::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn pause(&mut self) -> io::Result<ControlFlow<()>> {
        let Some(countdown) = self.prompt.countdown() else {
            return refuse(&Refused::NoTimer).map(ControlFlow::Continue);
        };
        countdown.set_paused(true);
        console::clear()?;
        say("Paused. Press Enter to go on.")?;
        let Answer::Typed(line) = self.prompt.wait()? else { return Ok(ControlFlow::Break(())) };
        if let Some(countdown) = self.prompt.countdown() {
            countdown.set_paused(false);
        }
        // A command typed here is carried out rather than lost, but `pause` only ends the pause.
        match self.game.obey(line) {
            Ok(None | Some(Reply::Pause)) => self.show_board().map(ControlFlow::Continue),
            Ok(Some(reply)) => self.show(reply),
            Err(refused) => self.show_board().and(refuse(&refused)).map(ControlFlow::Continue),
        }
    }

    fn leave(mut self) -> Result {
        self.game.execute(Input::Quit).ok();
        warn(self.game.take_notices());
        if self.game.is_autosaved() {
            say("Your game is saved. To go on with it: avb --continue")?;
        }
        Ok(())
    }
}

fn refuse(refused: &Refused) -> io::Result<()> {
    say(format!("{} {refused}", paint(BAD, "Refused:")))
}

/// A terminal shows what is typed. From a pipe, the transcript would lack it.
fn echo(line: &Line) -> io::Result<()> {
    let typed = printable(line.as_deref().unwrap_or_default());
    if io::stdin().is_terminal() { Ok(()) } else { say(typed.chars().take(76).collect::<String>()) }
}
