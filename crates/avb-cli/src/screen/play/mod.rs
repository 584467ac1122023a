//! A game on the screen, and what each of the game's updates does to what is shown.

mod cards;
mod controls;
mod ending;
mod placing;
mod prompt;
mod view;
mod words;

use std::time::Duration;

use avb_core::campaign::Daily;
use avb_core::chat::{self, Answer, Request};
use avb_core::front::{self, Action, Forecast, Foresight, Game, Held, Helper, Profile, Update};
use avb_core::text::{Input, narrate};
use avb_core::{Board, Place, Replay, Species};
use ending::EndingPanel;
use prompt::Prompt;

use super::app::{Act, Parting, Screen};
use super::board::{Grid, Motion, Scene};
use super::log::Log;
use super::paint::Canvas;
use super::route::Go;
use crate::line::farewell::farewell;
use crate::requests;

/// A countdown is drawn each second, and at least this many times in all.
const CLOCK_STEPS: u32 = 16;
/// How often a game that plays itself is asked for its next move.
const STEP: Duration = Duration::from_millis(40);

/// A few words under the board, until the next key.
enum Message {
    News(String),
    Refusal(String),
    /// The chosen ant's description.
    Card,
    /// What the last turn brought, if the log has no room to say it.
    Report,
}

pub struct PlayScreen {
    game: Game,
    scene: Scene,
    motion: Option<Motion>,
    grid: Grid,
    log: Log,
    /// The piece of the last turn's news that the pointer is on.
    news: Option<usize>,
    cursor: Place,
    /// Where the mouse button went down, if that placed the card.
    dragged_from: Option<Place>,
    /// The chosen card, as an index into the level's ants.
    card: usize,
    /// An ant or a power that has been taken up, and is played in place of the card.
    held: Held,
    foresight: Foresight,
    /// Kept with the scene, since it can take a millisecond.
    forecast: Forecast,
    shows_threat: bool,
    /// Not worked out while drawing, since an insect's code may panic in its trials.
    offers_play_out: bool,
    message: Option<Message>,
    prompt: Prompt,
    ending: Option<EndingPanel>,
    /// Whether the player has been told that leaving loses moves.
    warned: bool,
}

impl PlayScreen {
    pub fn new(game: Game, profile: &mut Profile) -> Self {
        Self {
            scene: Scene::of(game.board()),
            motion: None,
            grid: Grid::new(game.board().level()),
            log: recall(&game),
            cursor: Place::new(game.board().hive().row(), 0),
            news: None,
            dragged_from: None,
            card: 0,
            held: Held::Nothing,
            foresight: Foresight::default(),
            forecast: Forecast::of(game.board()),
            shows_threat: profile.settings.threat_map,
            offers_play_out: game.can_play_out(),
            message: None,
            prompt: Prompt::default(),
            ending: game.ending(profile).map(|ending| EndingPanel::new(ending, profile)),
            warned: false,
            game,
        }
    }

    fn board(&self) -> &Board {
        self.game.board()
    }

    fn chosen_ant(&self) -> &Species {
        &self.board().level().ants()[self.card]
    }

    /// Whether turns end with no key, as a bot plays or the game runs on.
    fn plays_itself(&self) -> bool {
        self.game.runs_on() || matches!(self.game.helper(), Helper::Playing(_))
    }

    /// Every key, click and typed line that stands for a typed command ends up here.
    fn command(&mut self, input: Input, profile: &mut Profile) -> Go {
        // Typed, these are done at once. Here they take their time, between frames.
        match input {
            Input::Hint => return self.perform(Action::Hint, profile),
            Input::Wait => return self.perform(Action::WaitAndWatch, profile),
            _ => {}
        }
        match chat::obey(input, &mut self.game, profile) {
            Ok(Answer::Update(update)) => self.show(Ok(update), profile),
            Ok(Answer::Hint(_) | Answer::Query(_) | Answer::Pick(_)) => {}
            Ok(Answer::Threat(_)) => {
                self.shows_threat ^= true;
                profile.set(|settings| settings.threat_map = self.shows_threat);
                self.tell(match self.shows_threat {
                    true => "The threat map is on: who may be stung, and where a bee may fly.",
                    false => "The threat map is off.",
                });
            }
            Ok(Answer::Request(request)) => return self.meet(request, profile),
            Ok(Answer::Help) => {
                return Go::Push(avb_core::front::Route::help(self.board().level()).into());
            }
            Err(refused) => self.refuse(refused),
        }
        Go::Stay
    }

    fn meet(&mut self, request: Request, profile: &mut Profile) -> Go {
        let met = match request {
            Request::Quit => return self.leave_for(Go::Quit, profile),
            Request::Pause => requests::pause(&mut self.game, profile)
                .map(|update| self.show(Ok(update), profile)),
            Request::Save(file) => {
                requests::save(&file, self.game.expedition(), Some(self.game.session())).map(
                    |saved| {
                        self.tell(saved);
                        self.warned = true;
                    },
                )
            }
            _ => Err(requests::Unmet::Unsupported),
        };
        met.unwrap_or_else(|why| self.refuse(why));
        Go::Stay
    }

    fn perform(&mut self, action: Action, profile: &mut Profile) -> Go {
        let update = self.game.act(action, profile);
        self.show(update, profile);
        Go::Stay
    }

    fn tell(&mut self, news: impl Into<String>) {
        self.message = Some(Message::News(news.into()));
    }

    fn refuse(&mut self, why: impl ToString) {
        self.message = Some(Message::Refusal(why.to_string()));
    }

    fn show(&mut self, update: Result<Update, front::Refused>, profile: &mut Profile) {
        match update {
            Err(refused) => return self.refuse(refused),
            Ok(Update::Nothing | Update::Hinted) => return,
            Ok(Update::Jumped) => {
                (self.motion, self.log) = (None, recall(&self.game));
                self.tell("Taken back.");
            }
            Ok(Update::Played { before, events }) => {
                let most = self.game.time_to_show();
                self.motion = Motion::new(self.scene.clone(), &events, &profile.settings, most);
                self.log.note(before.turn(), &events, self.game.board());
                self.message = (self.board().turn() > before.turn()).then_some(Message::Report);
                if self.board().turn() == before.turn() && self.game.tip().is_none() {
                    self.tell(narrate(&events, before.level()).join(" "));
                }
            }
        }
        (self.scene, self.warned) = (Scene::of(self.board()), false);
        self.forecast = Forecast::of(self.board());
        (self.held, self.foresight) = (self.held.kept(self.board()), Foresight::default());
        self.offers_play_out = self.game.can_play_out();
        self.ending = self.game.ending(profile).map(|ending| EndingPanel::new(ending, profile));
    }

    /// Goes, unless that would lose moves and the player has not been told so.
    fn leave_for(&mut self, go: Go, profile: &mut Profile) -> Go {
        self.game.retry_save(profile);
        if self.game.is_unsaved() && !std::mem::replace(&mut self.warned, true) {
            self.refuse(
                "this game is not saved. Press s to save it elsewhere, or leave again to lose it",
            );
            return Go::Stay;
        }
        go
    }
}

fn recall(game: &Game) -> Log {
    Log::up_to(Replay::at_end(game.session()))
}

impl Screen for PlayScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        match self.ending.is_some() && self.motion.is_none() {
            true => self.view_ending(canvas),
            false => self.view_game(canvas),
        }
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        self.control(act, profile)
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_open() && !self.game.is_paused()
    }

    fn heeds_shift(&self) -> bool {
        true
    }

    fn wake_in(&self, _: &Profile) -> Option<Duration> {
        let thinking = self.game.helper().is_thinking().then_some(Duration::ZERO);
        let clock = self.game.countdown().filter(|_| !self.game.is_clock_waiting()).map(|clock| {
            let to_next_second = Duration::from_nanos(clock.left().subsec_nanos().into());
            (to_next_second + Duration::from_millis(1)).min(clock.allowed() / CLOCK_STEPS)
        });
        let motion = self.motion.as_ref().map(Motion::wake_in);
        let moves = self.plays_itself().then_some(STEP);
        let confetti = self.ending.as_ref().and_then(|ending| ending.confetti.wake_in());
        [thinking, clock, motion, moves, confetti]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !self.game.is_paused())
    }

    fn tick(&mut self, elapsed: Duration, profile: &mut Profile) -> Go {
        if let (Some(ending), None) = (&mut self.ending, &self.motion) {
            ending.confetti.advance(elapsed);
        }
        self.motion.take_if(|motion| !self.game.is_paused() && !motion.advance(elapsed));
        let update = self.game.advance(elapsed, self.motion.is_none(), profile);
        self.show(update, profile);
        Go::Stay
    }

    fn leave(&mut self, profile: &mut Profile) -> Parting {
        self.game.retry_save(profile);
        if let Some(run) = self.game.expedition() {
            return Parting::of_expedition(run, self.game.is_saved());
        }
        Parting {
            farewell: farewell(&self.game, profile),
            share: Daily::share(self.game.session()),
        }
    }
}
