//! The conversation of a game in line mode.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use avb_core::front::{Action, Game, Profile, Update, title};
use avb_core::store::SavedGame;
use avb_core::text::printable;

use super::prompt::{Answer, Prompt};
use super::style::{BAD, COOL, STRONG, paint, wrapped};
use super::{board, guide, news, story};
use crate::error::{Result, warn};
use crate::reader::Line;
use crate::typed::{self, Refused, Reply};
use crate::{console, progress};

/// Plays until the game or the input ends. `offer` is an unfinished game that the player may take
/// up instead, by typing `continue`.
pub fn play(game: Game, offer: Option<SavedGame>, profile: &mut Profile) -> Result {
    let (game, prompt) = (game.without_questions(), Prompt::new());
    let mut talk = Conversation { game, profile, offer, prompt, tip: None, clock: Instant::now() };
    talk.open()?;
    while !talk.game.is_over() && talk.converse()?.is_continue() {}
    talk.game.retry_save(talk.profile);
    warn(talk.profile.take_notices());
    Ok(guide::farewell(&talk.game, talk.profile).map_or(Ok(()), say)?)
}

fn say(text: impl std::fmt::Display) -> io::Result<()> {
    writeln!(console::out(), "{text}")
}

struct Conversation<'a> {
    game: Game,
    profile: &'a mut Profile,
    offer: Option<SavedGame>,
    prompt: Prompt,
    /// The last tip that was printed.
    tip: Option<String>,
    /// When the game was last told the time.
    clock: Instant,
}

impl Conversation<'_> {
    fn open(&mut self) -> io::Result<()> {
        say(guide::opening(self.game.session()))?;
        if self.game.is_paused() {
            return Ok(());
        }
        self.show_board()?;
        let session = self.game.session();
        if !self.game.is_over() {
            say(format!("{}\n\n{}", board::legend(session.board()), guide::first_move(session)))?;
        }
        let Some(left) = self.offer.as_ref().map(SavedGame::summary) else { return Ok(()) };
        let (word, name) = (paint(STRONG, "continue"), title(left.level()));
        say(format!("Or type {word} to go on with {name}, from turn {}.", left.turn()))
    }

    fn show_board(&mut self) -> io::Result<()> {
        say(board::board(self.game.board()))?;
        if !self.game.is_over() {
            say(news::prices(self.game.board()))?;
        }
        let new_tip = self.game.tip().filter(|&tip| Some(tip) != self.tip.as_deref());
        let Some(tip) = new_tip else { return Ok(()) };
        say(paint(COOL, wrapped(&format!("Tip: {}", self.tip.insert(tip.to_owned())), "")))
    }

    /// Prompts once, and answers.
    fn converse(&mut self) -> Result<ControlFlow<()>> {
        warn(self.profile.take_notices());
        let (paused, left) = (self.game.is_paused(), self.time_left());
        match left.map(|left| left.as_secs_f64().ceil()) {
            _ if paused => say("Paused. Press Enter to go on.")?,
            Some(seconds) => write!(console::out(), "[{seconds} s] > ")?,
            None => write!(console::out(), "> ")?,
        }
        let reply = match self.prompt.wait(left.filter(|_| !paused))? {
            Answer::Closed => return Ok(ControlFlow::Break(say("")?)),
            Answer::TimeUp => {
                say(paint(STRONG, "\nTime is up."))?;
                self.act(Action::EndTurn)
            }
            Answer::Typed(line) if paused => {
                self.clock = Instant::now();
                self.act(Action::Resume).ok();
                self.show_board()?;
                // A command typed here is carried out rather than lost, but `pause` ends the pause.
                let line = if is_word(&line, "pause") { Ok(String::new()) } else { line };
                typed::obey(line, &mut self.game, self.profile)
            }
            Answer::Typed(line) => {
                echo(&line)?;
                if let Some(saved) = self.offer.take_if(|_| is_word(&line, "continue")) {
                    return self.take_up(&saved).map(ControlFlow::Continue);
                }
                self.time_left();
                typed::obey(line, &mut self.game, self.profile)
            }
        };
        match reply {
            Ok(None) => {}
            Ok(Some(Reply::Quit)) => return Ok(ControlFlow::Break(())),
            Ok(Some(reply)) => self.show(reply)?,
            Err(refused) => say(format!("{} {refused}", paint(BAD, "Refused:")))?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Brings the game's clock up to date, but leaves the end of the turn to the prompt, so that a
    /// line typed in time never lands in the next turn.
    fn time_left(&mut self) -> Option<Duration> {
        let elapsed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        let left = self.game.countdown()?.left();
        let almost_all = left.saturating_sub(Duration::from_nanos(1));
        self.game.advance(elapsed.min(almost_all), true, self.profile).ok();
        Some(left.saturating_sub(elapsed))
    }

    fn act(&mut self, action: Action) -> std::result::Result<Option<Reply>, Refused> {
        Ok(Some(Reply::Update(self.game.act(action, self.profile)?)))
    }

    fn take_up(&mut self, saved: &SavedGame) -> Result {
        let (slot, loading) = self.profile.store.begin_loading(saved, &self.profile.roster)?;
        self.game = self.profile.resume(slot, progress::load(loading)).without_questions();
        (self.tip, self.clock) = (None, Instant::now());
        Ok(self.open()?)
    }

    fn show(&mut self, reply: Reply) -> io::Result<()> {
        let shown = self.game.board();
        match reply {
            Reply::Update(Update::Played { events, .. }) => {
                say(story(&events, shown.level()) + "\n")?;
                self.show_board()
            }
            Reply::Update(Update::Jumped) => say("Taken back.\n").and_then(|()| self.show_board()),
            Reply::Update(_) if self.game.is_paused() => console::clear(),
            Reply::Update(_) | Reply::Quit => Ok(()),
            Reply::Hint(hint) => say(wrapped(&hint.advice(shown.level()), "")),
            Reply::Threat(threat) => say(board::threat(shown, &threat)),
            Reply::Saved(file) => say(format!("Saved to {file}.")),
            Reply::Help => {
                let almanac = guide::almanac(shown.level().species());
                say(format!("{}\n{almanac}\n{}", guide::commands(), board::legend(shown)))
            }
        }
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
