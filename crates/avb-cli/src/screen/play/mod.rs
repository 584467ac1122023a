//! A game being played: its state on the screen, and what each reply from the game does to that.

mod cards;
mod controls;
mod ending;
mod prompt;
mod view;

use std::time::Duration;

use avb_core::bot::Hint;
use avb_core::campaign::Daily;
use avb_core::text::{Input, narrate};
use avb_core::{Board, Command, Countdown, Event, Place, Replay, Species, Tips};
use ending::Ending;
use prompt::Prompt;

use super::app::{Act, Go, Screen};
use super::board::{Grid, Motion, Scene};
use super::help::Help;
use super::home::Home;
use super::log::Log;
use super::paint::Canvas;
use crate::game::{Game, Refused, Reply};
use crate::line::guide::farewell;

/// A countdown is drawn each second, and at least this many times in all.
const CLOCK_STEPS: u32 = 16;

/// A few words under the board, until the next key.
enum Message {
    News(String),
    Refusal(String),
    /// The chosen ant's description.
    Card,
}

enum Advice {
    None,
    /// Asked for. It is worked out once a frame has said so.
    Thinking,
    Given(Hint),
}

pub struct Play {
    game: Game,
    scene: Scene,
    motion: Option<Motion>,
    grid: Grid,
    log: Log,
    cursor: Place,
    /// The chosen card, as an index into the level's ants.
    card: usize,
    shows_threat: bool,
    advice: Advice,
    message: Option<Message>,
    tips: Tips,
    tip: Option<String>,
    prompt: Prompt,
    clock: Option<Countdown>,
    ending: Option<Ending>,
    /// Whether the player has been told that leaving loses moves.
    warned: bool,
}

impl Play {
    pub fn new(game: Game) -> Self {
        let board = game.session().board();
        Self {
            scene: Scene::of(board),
            motion: None,
            grid: Grid::default(),
            log: recall(&game),
            cursor: Place::new(board.hive().row(), 0),
            card: 0,
            shows_threat: false,
            advice: Advice::None,
            message: None,
            tips: Tips::default(),
            tip: None,
            prompt: Prompt::default(),
            clock: game.session().timer().map(Countdown::new),
            ending: None,
            warned: false,
            game,
        }
    }

    fn board(&self) -> &Board {
        self.game.session().board()
    }

    fn chosen_ant(&self) -> &Species {
        &self.board().level().ants()[self.card]
    }

    /// The countdown, unless the game is over.
    fn clock(&self) -> Option<Countdown> {
        self.clock.filter(|_| self.board().outcome().is_none())
    }

    fn is_paused(&self) -> bool {
        self.clock().is_some_and(|clock| clock.is_paused())
    }

    fn set_paused(&mut self, paused: bool) {
        let paused = paused && self.clock().is_some();
        self.clock.iter_mut().for_each(|clock| clock.set_paused(paused));
    }

    /// Every key, click and typed line that does something to the game ends up here.
    fn command(&mut self, input: Input, home: &mut Home) -> Go {
        match input {
            Input::Hint if self.board().outcome().is_none() => self.advice = Advice::Thinking,
            input => return self.carry_out(input, home),
        }
        Go::Stay
    }

    fn carry_out(&mut self, input: Input, home: &mut Home) -> Go {
        let reply = self.game.execute(input);
        home.notify(self.game.take_notices());
        match reply {
            Ok(Reply::Played(events)) => self.show(&events, home),
            Ok(Reply::Undone) => {
                (self.motion, self.log) = (None, recall(&self.game));
                self.message = Some(Message::News("Taken back.".into()));
                self.catch_up(home);
            }
            Ok(Reply::Hint(hint)) => self.advice = Advice::Given(hint),
            Ok(Reply::Threat(_)) => {
                home.toggle_threat_map();
                self.shows_threat = home.settings.threat_map;
                let news = match self.shows_threat {
                    true => "The threat map is on: the chance that a bee aims at each place.",
                    false => "The threat map is off.",
                };
                self.message = Some(Message::News(news.into()));
            }
            Ok(Reply::Saved(file)) => {
                self.message = Some(Message::News(format!("Saved to {file}.")));
                self.warned = true;
            }
            Ok(Reply::Pause) if self.clock().is_none() => self.refuse(Refused::NoTimer),
            Ok(Reply::Pause) => self.set_paused(!self.is_paused()),
            Ok(Reply::Help) => return Go::push(Help::new(self.board().level().species())),
            Ok(Reply::Quit) => return self.leave_for(Go::Quit, home),
            Err(refused) => self.refuse(refused),
        }
        Go::Stay
    }

    fn think(&mut self, home: &mut Home) {
        if matches!(self.advice, Advice::Thinking) {
            self.advice = Advice::None;
            self.carry_out(Input::Hint, home);
        }
    }

    fn refuse(&mut self, why: impl ToString) {
        self.message = Some(Message::Refusal(why.to_string()));
    }

    fn show(&mut self, events: &[Event], home: &mut Home) {
        let session = self.game.session();
        self.log.note(events, session.board());
        self.motion = Motion::new(self.scene.clone(), events, &home.settings, session.timer());
        let placed = matches!(events.first(), Some(Event::Placed { .. }));
        self.message = None;
        self.catch_up(home);
        if placed && self.tip.is_none() {
            self.message = Some(Message::News(narrate(events, self.board().level()).join(" ")));
        }
    }

    /// Brings all that is shown in line with the board.
    fn catch_up(&mut self, home: &mut Home) {
        let (session, board) = (self.game.session(), self.game.session().board());
        if self.scene.turn != board.turn() {
            (self.tip, self.clock) = (None, session.timer().map(Countdown::new));
        }
        self.scene = Scene::of(board);
        self.tip = self.tips.due(board).map(str::to_owned).or(self.tip.take());
        self.ending = Ending::of(session, home);
        (self.advice, self.warned) = (Advice::None, false);
        home.share = Daily::share(session).or(home.share.take());
    }

    fn accept(&mut self, placements: &[Command], home: &mut Home) {
        self.advice = Advice::None;
        for ant in self.board().level().clone().ants() {
            let places = placements.iter().filter_map(|&command| match command {
                Command::Place(species, place) if species == ant.id() => Some(place),
                _ => None,
            });
            let places: Vec<_> = places.collect();
            if !places.is_empty() {
                self.command(Input::Place(ant.id(), places), home);
            }
        }
        self.message = Some(Message::News("The bot would now end the turn.".into()));
    }

    /// Goes, unless that would lose moves and the player has not been told so.
    fn leave_for(&mut self, go: Go, home: &mut Home) -> Go {
        self.save_again(home);
        if self.game.is_autosave_failing() && !std::mem::replace(&mut self.warned, true) {
            self.refuse(
                "this game is not saved. Press s to save it elsewhere, or leave again to lose it",
            );
            return Go::Stay;
        }
        go
    }

    fn save_again(&mut self, home: &mut Home) {
        self.game.execute(Input::Quit).ok();
        home.notify(self.game.take_notices());
    }
}

fn recall(game: &Game) -> Log {
    let replay = Replay::new(game.session());
    let end = replay.len();
    Log::up_to(replay, end)
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas) {
        self.view(canvas);
    }

    fn act(&mut self, act: Act, home: &mut Home) -> Go {
        self.control(act, home)
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_open() && !self.is_paused()
    }

    fn wake_in(&self) -> Option<Duration> {
        let thinking = matches!(self.advice, Advice::Thinking).then_some(Duration::ZERO);
        let clock = self.clock().map(|clock| {
            let to_next_second = Duration::from_nanos(clock.left().subsec_nanos().into());
            (to_next_second + Duration::from_millis(1)).min(clock.allowed() / CLOCK_STEPS)
        });
        let soonest = [thinking, clock, self.motion.as_ref().map(Motion::wake_in)]
            .into_iter()
            .flatten()
            .min();
        soonest.filter(|_| !self.is_paused())
    }

    fn tick(&mut self, elapsed: Duration, home: &mut Home) {
        if self.is_paused() {
            return;
        }
        self.motion.take_if(|motion| !motion.advance(elapsed));
        if self.clock().is_some() && self.clock.as_mut().is_some_and(|clock| clock.advance(elapsed))
        {
            self.command(Input::End, home);
        }
        self.think(home);
    }

    fn enter(&mut self, home: &mut Home) {
        self.shows_threat = home.settings.threat_map;
        home.notify(self.game.take_notices());
        if self.tip.is_none() && self.ending.is_none() {
            self.catch_up(home);
        }
    }

    fn leave(&mut self, home: &mut Home) {
        self.save_again(home);
        let saved = "Your game is saved. To go on with it: avb --continue";
        let parting = farewell(&self.game, home.roster);
        home.parting =
            parting.or(self.game.is_autosaved().then(|| saved.into())).or(home.parting.take());
    }
}
