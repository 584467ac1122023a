//! The conversation of a game in line mode.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use avb_core::front::{Action, Game, Latest, Profile, Update};
use avb_core::text::printable;
use avb_core::text::prose::Query;

use super::prompt::{Answer, Prompt};
use super::style::{BAD, COOL, STRONG, paint, wrapped};
use super::{Voice, guide};
use crate::error::{Result, warn};
use crate::reader::Line;
use crate::typed::{self, Refused, Reply};
use crate::{console, progress};

const TICK: Duration = Duration::from_secs(1);

/// Plays until the game or the input ends. `offer` is an unfinished game that the player may take
/// up instead, by typing `continue`.
pub fn play(game: Game, offer: Option<Latest>, voice: Voice, profile: &mut Profile) -> Result {
    let game = talk_through(game, offer, &Prompt::new(), voice, profile)?;
    Ok(guide::farewell(&game, profile).map_or(Ok(()), say)?)
}

/// Plays a battle of an expedition in the same way, and gives it back with no farewell.
pub fn fight(game: Game, prompt: &Prompt, voice: Voice, profile: &mut Profile) -> Result<Game> {
    talk_through(game, None, prompt, voice, profile)
}

fn talk_through(
    game: Game,
    offer: Option<Latest>,
    prompt: &Prompt,
    voice: Voice,
    profile: &mut Profile,
) -> Result<Game> {
    let (game, clock) = (game.without_questions(), Instant::now());
    let mut talk =
        Conversation { game, profile, offer, prompt, voice, turn: None, tip: None, clock };
    talk.open()?;
    while !talk.game.is_over() && talk.converse()?.is_continue() {}
    talk.game.retry_save(talk.profile);
    warn(talk.profile.take_notices());
    Ok(talk.game)
}

pub fn say(text: impl std::fmt::Display) -> io::Result<()> {
    writeln!(console::out(), "{text}")
}

type Obeyed = std::result::Result<Option<Reply>, Refused>;

struct Conversation<'a> {
    game: Game,
    profile: &'a mut Profile,
    offer: Option<Latest>,
    prompt: &'a Prompt,
    voice: Voice,
    /// The turn that was last shown.
    turn: Option<u32>,
    /// The last tip that was printed.
    tip: Option<String>,
    /// When the game was last told the time.
    clock: Instant,
}

impl Conversation<'_> {
    fn open(&mut self) -> io::Result<()> {
        say(self.voice.opening(self.game.session()))?;
        if self.game.is_paused() {
            return Ok(());
        }
        self.show_board()?;
        let session = self.game.session();
        if !self.game.is_over() {
            say(self.voice.legend(session.board()))?;
            say(guide::first_move(session))?;
        }
        let Some(left) = &self.offer else { return Ok(()) };
        let (word, name) = (paint(STRONG, "continue"), left.name());
        say(format!("Or type {word} to go on with {name}, from turn {}.", left.turn()))
    }

    fn show_board(&mut self) -> io::Result<()> {
        let board = self.game.board();
        let is_new_turn = self.turn.replace(board.turn()) != Some(board.turn());
        self.voice.standing(board, is_new_turn).map_or(Ok(()), say)?;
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
        let reply = match self.wait()? {
            Answer::Closed => return Ok(ControlFlow::Break(say("")?)),
            Answer::TimeUp => {
                say(paint(STRONG, "\nTime is up."))?;
                self.clock = Instant::now();
                let update = self.game.advance(Duration::MAX, true, self.profile);
                update.map(|update| Some(Reply::Update(update))).map_err(Refused::from)
            }
            Answer::Typed(line) if paused => {
                self.clock = Instant::now();
                self.act(Action::Resume).ok();
                self.turn = None;
                self.show_board()?;
                // A command typed here is carried out rather than lost, but `pause` ends the pause.
                let line = if is_word(&line, "pause") { Ok(String::new()) } else { line };
                self.obey(line)?
            }
            Answer::Typed(line) => {
                echo(&line)?;
                if let Some(saved) = self.offer.take_if(|_| is_word(&line, "continue")) {
                    return self.take_up(&saved).map(ControlFlow::Continue);
                }
                self.time_left();
                self.obey(line)?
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

    /// Waits a second at a time, so that the time that is left is saved as it runs.
    fn wait(&mut self) -> io::Result<Answer> {
        loop {
            let left = self.time_left().filter(|_| !self.game.is_paused());
            match self.prompt.wait(left.map(|left| left.min(TICK)))? {
                Answer::TimeUp if left > Some(TICK) => {}
                answer => return Ok(answer),
            }
        }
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

    /// Carries out a command, or else answers a query.
    fn obey(&mut self, line: Line) -> io::Result<Obeyed> {
        let obeyed = typed::obey(line.clone(), &mut self.game, self.profile);
        let (Err(Refused::Input(_)), Ok(line)) = (&obeyed, line) else { return Ok(obeyed) };
        Ok(match Query::parse(&line, self.game.board()) {
            Ok(None) => obeyed,
            Ok(Some(Query::Accept)) => self.act(Action::AcceptHint),
            Ok(Some(query)) => {
                say(self.voice.answer(query, self.game.board()))?;
                Ok(None)
            }
            Err(error) => Err(error.into()),
        })
    }

    fn act(&mut self, action: Action) -> Obeyed {
        Ok(Some(Reply::Update(self.game.act(action, self.profile)?)))
    }

    fn take_up(&mut self, saved: &Latest) -> Result {
        let Some(game) = saved.resume(self.profile, progress::load) else { return Ok(()) };
        self.game = game.without_questions();
        (self.turn, self.tip, self.clock) = (None, None, Instant::now());
        Ok(self.open()?)
    }

    fn show(&mut self, reply: Reply) -> io::Result<()> {
        let (shown, gap) = (self.game.board(), if self.voice == Voice::Grid { "\n" } else { "" });
        match reply {
            Reply::Update(Update::Played { events, .. }) => {
                say(self.voice.story(&events, shown.level()))?;
                self.show_board()
            }
            Reply::Update(Update::Jumped) => {
                say(format!("Taken back.{gap}")).and_then(|()| self.show_board())
            }
            Reply::Update(_) if self.game.is_paused() => console::clear(),
            Reply::Update(_) => say("The hint has no move to make. Type end to end the turn."),
            Reply::Quit => Ok(()),
            Reply::Hint(hint) => {
                let offer =
                    if hint.placements().is_empty() { "" } else { " Type accept to do so." };
                say(wrapped(&(hint.advice(shown.level()) + offer), ""))
            }
            Reply::Threat(threat) => say(self.voice.threat(shown, &threat)),
            Reply::Saved(file) => say(format!("Saved to {file}.")),
            Reply::Help => say(self.voice.help(shown)),
        }
    }
}

fn is_word(line: &Line, word: &str) -> bool {
    line.as_ref().is_ok_and(|line| line.trim().eq_ignore_ascii_case(word))
}

/// A terminal shows what is typed. From a pipe, the transcript would lack it.
pub fn echo(line: &Line) -> io::Result<()> {
    let typed = printable(line.as_deref().unwrap_or_default());
    if io::stdin().is_terminal() { Ok(()) } else { say(typed.chars().take(76).collect::<String>()) }
}
