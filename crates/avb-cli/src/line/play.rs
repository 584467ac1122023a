//! A chat at the terminal: its prompt, its clock and its pauses.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use avb_core::chat::{self, Chat, Context, Reply, Voice};
use avb_core::front::{Action, Game, Latest, Profile};
use avb_core::text::printable;

use super::farewell::{EXPEDITION_SAVED, afterword};
use super::prompt::{Answer, Prompt};
use super::style::{PEN, STRONG, paint};
use crate::error::{Result, warn};
use crate::reader::Line;
use crate::requests::{self, Next};
use crate::{console, progress};

const TICK: Duration = Duration::from_secs(1);

/// Plays until the game, the run or the input ends. `offer` is an unfinished game that the player
/// may take up instead, by typing `continue`.
pub fn play(context: Context, offer: Option<Latest>, voice: Voice, profile: Profile) -> Result {
    let chat = Chat::hosted(context, voice, PEN, profile);
    let mut talk = Conversation { chat, offer, prompt: Prompt::new(), clock: Instant::now() };
    say(talk.opening())?;
    while !talk.chat.is_over() {
        match talk.converse()? {
            Next::Say(text) => say(text)?,
            Next::Nothing => {}
            Next::HideTheBoard => console::clear()?,
            Next::Quit => break,
        }
    }
    let farewell = talk.leave();
    warn(talk.chat.profile.take_notices());
    Ok(farewell.map_or(Ok(()), say)?)
}

fn say(text: impl std::fmt::Display) -> io::Result<()> {
    writeln!(console::out(), "{text}")
}

struct Conversation {
    chat: Chat,
    offer: Option<Latest>,
    prompt: Prompt,
    /// When the game was last told the time.
    clock: Instant,
}

impl Conversation {
    fn opening(&mut self) -> String {
        let opening = self.chat.opening();
        let Some(left) = self.offer.as_ref().filter(|_| !self.is_paused()) else { return opening };
        let (word, name) = (paint(STRONG, "continue"), left.name());
        format!("{opening}\nOr type {word} to go on with {name}, from turn {}.", left.turn())
    }

    /// Prompts once, and answers.
    fn converse(&mut self) -> io::Result<Next> {
        warn(self.chat.profile.take_notices());
        let (paused, left) = (self.is_paused(), self.time_left());
        match left.map(|left| left.as_secs_f64().ceil()) {
            _ if paused => say("Paused. Press Enter to go on.")?,
            Some(seconds) => write!(console::out(), "[{seconds} s] > ")?,
            None => write!(console::out(), "> ")?,
        }
        let line = match self.wait()? {
            Answer::Closed => return say("").map(|()| Next::Quit),
            Answer::TimeUp => return say(paint(STRONG, "\nTime is up.")).map(|()| self.time_up()),
            Answer::Typed(line) => line,
        };
        if paused {
            say(self.resume())?;
            // A command typed here is carried out rather than lost, but `pause` ends the pause.
            if is_word(&line, "pause") {
                return Ok(Next::Nothing);
            }
        } else {
            echo(&line)?;
            if let Some(saved) = self.offer.take_if(|_| is_word(&line, "continue")) {
                return Ok(self.take_up(&saved));
            }
            self.time_left();
        }
        Ok(requests::answer(&mut self.chat, line))
    }

    /// Waits a second at a time, so that the time that is left is saved as it runs.
    fn wait(&mut self) -> io::Result<Answer> {
        loop {
            let left = self.time_left().filter(|_| !self.is_paused());
            match self.prompt.wait(left.map(|left| left.min(TICK)))? {
                Answer::TimeUp if left > Some(TICK) => {}
                answer => return Ok(answer),
            }
        }
    }

    fn game(&mut self) -> Option<(&mut Game, &mut Profile)> {
        let Context::Game(game) = &mut self.chat.context else { return None };
        Some((game, &mut self.chat.profile))
    }

    fn is_paused(&self) -> bool {
        self.chat.context.game().is_some_and(Game::is_paused)
    }

    /// Brings the game's clock up to date, but leaves the end of the turn to the prompt, so that a
    /// line typed in time never lands in the next turn.
    fn time_left(&mut self) -> Option<Duration> {
        let elapsed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        let (game, profile) = self.game()?;
        let left = game.countdown()?.left();
        let almost_all = left.saturating_sub(Duration::from_nanos(1));
        game.advance(elapsed.min(almost_all), true, profile).ok();
        Some(left.saturating_sub(elapsed))
    }

    fn time_up(&mut self) -> Next {
        self.clock = Instant::now();
        let Some((game, profile)) = self.game() else { return Next::Nothing };
        let update = game.advance(Duration::MAX, true, profile);
        match update.map(|update| self.chat.tell(chat::Answer::Update(update))) {
            Ok(Reply::Done(text)) => Next::Say(text),
            Ok(_) => Next::Nothing,
            Err(why) => Next::Say(self.chat.refuse(why)),
        }
    }

    fn resume(&mut self) -> String {
        self.clock = Instant::now();
        if let Some((game, profile)) = self.game() {
            game.act(Action::Resume, profile).ok();
        }
        self.chat.recap()
    }

    fn take_up(&mut self, saved: &Latest) -> Next {
        let Some(game) = saved.resume(&mut self.chat.profile, progress::load) else {
            return Next::Nothing;
        };
        (self.chat.context, self.clock) = (game.into(), Instant::now());
        Next::Say(self.opening())
    }

    /// Saves what is still unsaved, and gives the last words.
    fn leave(&mut self) -> Option<String> {
        let Chat { context, profile, .. } = &mut self.chat;
        let is_saved = match context {
            Context::Game(game) => {
                game.retry_save(profile);
                if game.expedition().is_none() {
                    return afterword(game, profile);
                }
                game.is_saved()
            }
            Context::Camp(camp) => camp.is_saved() && !camp.run().is_over(),
            Context::Lobby(_) => false,
        };
        is_saved.then(|| EXPEDITION_SAVED.to_owned())
    }
}

fn is_word(line: &Line, word: &str) -> bool {
    line.as_ref().is_ok_and(|line| line.trim().eq_ignore_ascii_case(word))
}

/// A terminal shows what is typed. From a pipe, the transcript would lack it.
fn echo(line: &Line) -> io::Result<()> {
    let typed = printable(line.as_deref().unwrap_or_default());
    if io::stdin().is_terminal() { Ok(()) } else { say(typed.chars().take(76).collect::<String>()) }
}
