//! Turns what the player has chosen into the core's actions.

use avb_core::front::{Action, Helper, Pilot, Profile, Refused, Update};
use avb_core::{Command, Place, Refusal, Target};

use super::PlayScreen;
use super::controls::{self, Control};
use super::cursor::Hush;
use crate::board::marks;
use crate::screen::{Go, Route};
use crate::sound::effects;
use crate::ui::Ui;

impl PlayScreen {
    /// Acts on one place, or on a run of them that was dragged along.
    pub(super) fn choose(&mut self, places: &[Place], ui: &mut Ui, profile: &mut Profile) {
        let action = match (places, self.hand.picked(self.game.board())) {
            (&[place], _) if self.hand.is_dismissing() => Action::Dismiss(place),
            (&[place], _) if self.is_suggested(place) && !self.hand.is_dragging() => {
                Action::AcceptHint
            }
            (&[first, ..], Some(ant)) => match self.game.affordable(ant, places) {
                // The first place's refusal stands for them all.
                none if none.is_empty() => Action::Place(ant.id(), vec![first]),
                places => Action::Place(ant.id(), places),
            },
            (&[place], None) => {
                self.empty_handed = self.game.board().is_free(place);
                return;
            }
            _ => return,
        };
        if self.act(action, ui, profile) {
            self.cursor.hush(Hush::UntilElsewhere);
            self.hand.move_on();
            // One ant at a time, so that a stray click costs no more of them.
            if self.hand.is_dismissing() {
                self.hand.set_dismissing(false);
            }
        }
    }

    pub(super) fn is_suggested(&self, place: Place) -> bool {
        self.game.helper().suggestions().iter().any(|&it| marks::place_of(it) == Some(place))
    }

    /// The place of the ant that Delete would dismiss.
    fn ant_at_cursor(&self) -> Option<Place> {
        let Target::Place(place) = self.cursor.target()? else { return None };
        self.game.board().check(Command::Dismiss(place)).is_ok().then_some(place)
    }

    pub(super) fn control(&mut self, control: Control, ui: &mut Ui, profile: &mut Profile) -> Go {
        let action = match (control, self.game.helper()) {
            (Control::Help, _) => return Go::Push(Route::help(self.game.board().level())),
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
            (
                Control::EndTurn
                | Control::Hint
                | Control::Bot
                | Control::PlayOut
                | Control::Rebuild,
                _,
            ) if self.game.is_over() => {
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
            (Control::Rebuild, _) => Action::Rebuild,
            (Control::PlayOut, _) => Action::PlayOut,
            (Control::Undo, _) => Action::Undo,
            (Control::Redo, _) => Action::Redo,
            (Control::Hint, Helper::Hinting(_)) => Action::AcceptHint,
            (Control::Hint, _) => Action::Hint,
            (Control::Bot, Helper::Playing(_)) => Action::StopHelp,
            (Control::Bot, _) => Action::LetBotPlay(Pilot::STRONGEST),
            (Control::Pause, _) => Action::Pause,
        };
        self.cursor.hush(Hush::UntilMoved);
        self.hand.move_on();
        self.act(action, ui, profile);
        Go::Stay
    }

    /// Says whether the action was taken.
    pub(super) fn act(&mut self, action: Action, ui: &mut Ui, profile: &mut Profile) -> bool {
        let result = self.game.act(action, profile);
        if self.game.is_paused() || self.game.question().is_some() {
            ui.reset_focus();
        }
        ui.animate();
        self.show(result, ui, profile)
    }

    pub(super) fn show(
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
}
