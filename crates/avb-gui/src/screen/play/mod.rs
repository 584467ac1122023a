//! The screen of a game of Ants versus Bees. It turns input into the core's actions, and shows what
//! comes of them.

mod controls;
mod cursor;
mod ending;
mod hand;
mod message;
mod pause;
mod question;
mod swarm;
mod view;

use std::time::Duration;

use avb_core::front::{Action, Game, Helper, Pilot, Profile, Refused, Update};
use avb_core::{Command, Place, Refusal, Target};

use super::{Go, Route, Screen};
use crate::board::{BoardView, Layout, marks};
use crate::slice;
use crate::sound::effects;
use crate::ui::{Input, KeyCode, Ui};
use controls::Control;
use cursor::{Cursor, Hush};
use ending::EndingPanel;
use hand::Hand;

pub struct PlayScreen {
    game: Game,
    view: BoardView,
    hand: Hand,
    cursor: Cursor,
    /// Once the game is over, and its last turn has been shown.
    ending: Option<EndingPanel>,
    /// Whether the player has just chosen a place with no card in hand.
    empty_handed: bool,
}

impl PlayScreen {
    pub fn new(game: Game) -> Self {
        Self {
            view: BoardView::new(game.board()),
            game,
            hand: Hand::default(),
            cursor: Cursor::default(),
            ending: None,
            empty_handed: false,
        }
    }

    fn playing(&mut self, ui: &mut Ui, layout: &Layout, profile: &mut Profile) -> Go {
        self.view.skip_at_any_press(ui);
        let dropped = self.hand.is_dragging();
        self.hand.update(ui, layout.side, self.game.board());
        let pointed_at = self.cursor.target();
        let chosen = self.cursor.update(ui, &layout.grid, dropped);
        self.empty_handed &= self.cursor.target() == pointed_at;
        if let Some(place) = chosen {
            self.choose(place, ui, profile);
        }
        let control = controls::key(ui).or(self.paint(ui, layout, profile));
        control.map_or(Go::Stay, |control| self.control(control, ui, profile))
    }

    fn choose(&mut self, place: Place, ui: &mut Ui, profile: &mut Profile) {
        let action = match self.hand.picked(self.game.board()) {
            _ if self.hand.is_dismissing() => Action::Dismiss(place),
            _ if self.is_suggested(place) && !self.hand.is_dragging() => Action::AcceptHint,
            Some(ant) => Action::Place(ant.id(), vec![place]),
            None => {
                self.empty_handed = self.game.board().is_free(place);
                return;
            }
        };
        if self.act(action, ui, profile) {
            self.cursor.hush(Hush::UntilElsewhere);
            // One ant at a time, so that a stray click costs no more of them.
            if self.hand.is_dismissing() {
                self.hand.set_dismissing(false);
            }
        }
    }

    fn is_suggested(&self, place: Place) -> bool {
        self.game.helper().suggestions().iter().any(|&it| marks::place_of(it) == Some(place))
    }

    /// The place of the ant that Delete would dismiss.
    fn ant_at_cursor(&self) -> Option<Place> {
        let Target::Place(place) = self.cursor.target()? else { return None };
        self.game.board().check(Command::Dismiss(place)).is_ok().then_some(place)
    }

    fn control(&mut self, control: Control, ui: &mut Ui, profile: &mut Profile) -> Go {
        let action = match (control, self.game.helper()) {
            (Control::Help, _) => return Go::Push(Route::Help),
            (Control::OtherScript, _) => {
                profile.notify(controls::OTHER_SCRIPT);
                return Go::Stay;
            }
            (Control::Threat, _) => {
                let shown = !profile.settings.threat_map;
                profile.set(|settings| settings.threat_map = shown);
                return Go::Stay;
            }
            // The key that skips the last turn's animation is no mistake.
            (Control::EndTurn | Control::Hint | Control::Bot, _) if self.game.is_over() => {
                return Go::Stay;
            }
            (Control::Dismiss, _) if let Some(place) = self.ant_at_cursor() => {
                Action::Dismiss(place)
            }
            (Control::Dismiss | Control::ChooseToDismiss, _) => {
                match self.game.board().check(Command::Dismiss(Place::default())) {
                    Err(refusal @ Refusal::NoDismissing) => profile.notify(refusal.to_string()),
                    _ => self.hand.set_dismissing(!self.hand.is_dismissing()),
                }
                return Go::Stay;
            }
            (Control::EndTurn, _) => Action::EndTurn,
            (Control::Undo, _) => Action::Undo,
            (Control::Redo, _) => Action::Redo,
            (Control::Hint, Helper::Hinting(_)) => Action::AcceptHint,
            (Control::Hint, _) => Action::Hint,
            (Control::Bot, Helper::Playing(_)) => Action::StopHelp,
            (Control::Bot, _) => Action::LetBotPlay(Pilot::STRONGEST),
            (Control::Pause, _) => Action::Pause,
        };
        self.cursor.hush(Hush::UntilMoved);
        self.act(action, ui, profile);
        Go::Stay
    }

    /// Says whether the action was taken.
    fn act(&mut self, action: Action, ui: &mut Ui, profile: &mut Profile) -> bool {
        let result = self.game.act(action, profile);
        if self.game.is_paused() || self.game.question().is_some() {
            ui.reset_focus();
        }
        ui.animate();
        self.show(result, ui, profile)
    }

    fn show(
        &mut self,
        result: Result<Update, Refused>,
        ui: &mut Ui,
        profile: &mut Profile,
    ) -> bool {
        match &result {
            Ok(Update::Jumped) => ui.play(effects::UNDO),
            Ok(Update::Hinted) => ui.play(effects::HINT),
            Ok(Update::Nothing | Update::Played { .. }) => {}
            // The cursor and the buttons already show what the rules forbid.
            Err(Refused::Rules(_)) => ui.play(effects::REFUSE),
            Err(refused) => profile.notify(refused.to_string()),
        }
        result.map(|update| self.view.show(update, self.game.board())).is_ok()
    }

    /// The animation goes first, so that a move by the bot or the clock is seen from its start.
    fn pass_time(&mut self, ui: &mut Ui, profile: &mut Profile) {
        let at_rest = self.view.is_at_rest();
        self.view.advance(ui, &profile.settings, self.game.time_to_show());
        let seconds_left = |game: &Game| game.countdown().map(|it| it.left().as_secs());
        let (before, mut elapsed) =
            (seconds_left(&self.game), Duration::from_secs_f32(ui.time.step));
        // A bot thinks for a whole slice only while that makes no animation stutter.
        slice::work(|| {
            let result = self.game.advance(std::mem::take(&mut elapsed), at_rest, profile);
            self.show(result, ui, profile);
            self.game.helper().is_thinking() && self.view.is_at_rest() && !self.game.is_over()
        });
        let now = seconds_left(&self.game);
        if now < before && before.is_some_and(|second| second as f32 <= controls::URGENT) {
            ui.play(effects::TICK);
        }
    }

    fn keep_awake(&self, ui: &mut Ui) {
        let (helper, countdown) = (self.game.helper(), self.game.countdown());
        // A turn should end on time, and not a slow frame late.
        let is_due = countdown.is_some_and(|countdown| countdown.left().as_secs() == 0);
        if helper.is_thinking() || is_due || !self.view.is_at_rest() {
            ui.animate();
        } else if countdown.is_some() || matches!(helper, Helper::Playing(_)) {
            ui.watch();
        }
    }

    fn ended(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let undo = ui.key(KeyCode::Backspace) || ui.letter('u');
        let go = self.ending.as_mut().map_or(Go::Stay, |it| it.frame(ui, &self.game, profile));
        if undo {
            self.act(Action::Undo, ui, profile);
        }
        go
    }
}

impl Screen for PlayScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let layout = Layout::new(ui.bounds(), self.game.board());
        if ui.input() == Some(Input::FocusLost) && self.game.countdown().is_some() {
            self.act(Action::Pause, ui, profile);
        }
        if ui.time.step > 0.0 && !self.game.is_paused() {
            self.pass_time(ui, profile);
        }
        if !self.game.is_over() {
            self.ending = None;
        } else if self.ending.is_none() && self.view.is_at_rest() {
            let (ending, level) = (self.game.ending(profile), self.game.session().level());
            let earned = ending.as_ref().and_then(|ending| Route::celebration(ending, level));
            self.ending = ending.map(|ending| EndingPanel::new(ui, ending));
            if let Some(route) = earned {
                self.paint_backdrop(ui, &layout, profile);
                return Go::Push(route);
            }
        }

        let go = if self.game.is_paused() {
            pause::menu(ui, &self.game).unwrap_or_else(|| {
                self.act(Action::Resume, ui, profile);
                Go::Stay
            })
        } else if let Some(question) = self.game.question().cloned() {
            self.paint_backdrop(ui, &layout, profile);
            if let Some(answer) = question::ask(ui, &question) {
                self.act(answer, ui, profile);
            }
            Go::Stay
        } else if self.ending.is_some() {
            self.paint_backdrop(ui, &layout, profile);
            self.ended(ui, profile)
        } else {
            self.playing(ui, &layout, profile)
        };
        if !self.game.is_paused() {
            self.keep_awake(ui);
        }
        if matches!(go, Go::Back | Go::Replace(_)) {
            self.game.retry_save(profile);
        }
        go
    }
}
