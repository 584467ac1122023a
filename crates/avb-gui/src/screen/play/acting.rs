//! Turns what the player has chosen into the core's actions.

use avb_core::front::{Action, Held, Helper, Pilot, Profile, Prospect, Refused, Update};
use avb_core::{Command, Place, Refusal, Target};

use super::PlayScreen;
use super::controls::{self, Control};
use super::cursor::Hush;
use crate::notice::sentence;
use crate::screen::{Go, Route};
use crate::sound::effects;
use crate::ui::Ui;

impl PlayScreen {
    /// Acts on one place, or on a run of them that was dragged along.
    pub(super) fn choose(&mut self, places: &[Place], ui: &mut Ui, profile: &mut Profile) {
        let mut held = self.hand.held;
        let action = self.game.choosing(&mut held, places, self.hand.is_dragging);
        self.hold(Ok(held), ui);
        let Some(action) = action else {
            self.is_empty_handed |= !places.is_empty();
            return;
        };
        if self.act(action, ui, profile) {
            self.cursor.hush(Hush::UntilElsewhere);
            self.hand.is_fresh = false;
            // Only a card stays in the hand, so that a stray click costs no more ants.
            if !matches!(self.hand.held, Held::Card(_)) {
                self.hand.held = Held::Nothing;
            }
        }
    }

    /// Takes up an ant or a power, or puts it down.
    pub(super) fn hold(&mut self, held: Result<Held, Refusal>, ui: &mut Ui) {
        match held {
            Ok(held) if held != self.hand.held => {
                self.hand.held = held;
                self.cursor.hush(Hush::UntilElsewhere);
                ui.play(effects::CLICK);
                ui.announce(held.prompt(self.game.board()).unwrap_or("Put down.".into()));
                ui.repaint();
            }
            Ok(_) | Err(Refusal::NoPowers) => {}
            Err(refusal) => refuse(refusal, ui),
        }
    }

    pub(super) fn choose_queen(&mut self, row: usize, ui: &mut Ui) {
        self.hold(self.hand.held.with_queen(self.game.board(), row), ui);
    }

    /// An ant or a power is taken up as it is pressed, like a card, so that it can be dragged.
    pub(super) fn grab(&mut self, ui: &mut Ui) {
        match self.cursor.target().filter(|_| !self.game.is_over()) {
            Some(Target::Queen(row)) => self.choose_queen(row, ui),
            Some(Target::Place(place))
                if let Prospect::TakeUp(held) =
                    self.game.prospect(self.hand.held, place, false) =>
            {
                self.hold(Ok(held), ui);
            }
            _ => return,
        }
        self.hand.is_dragging = self.hand.held.is_from_the_board();
        self.cursor.abandon();
    }

    /// The place of the ant that Delete would dismiss.
    fn ant_at_cursor(&self) -> Option<Place> {
        self.cursor
            .place()
            .filter(|&place| self.game.board().check(Command::Dismiss(place)).is_ok())
    }

    pub(super) fn control(&mut self, control: Control, ui: &mut Ui, profile: &mut Profile) -> Go {
        ui.repaint();
        let action = match (control, self.game.helper()) {
            (Control::Help, _) => return Go::Push(Route::help(self.game.board().level())),
            (Control::Undo, _) => Action::Undo,
            (Control::Redo, _) => Action::Redo,
            (Control::Pause, _) => Action::Pause,
            (Control::Dismiss, _) if let Some(place) = self.ant_at_cursor() => {
                Action::Do(Command::Dismiss(place))
            }
            // The key that skips the last turn's animation is no mistake.
            _ if self.game.is_over() => return self.adjust(control, ui, profile),
            (Control::EndTurn, _) => Action::EndTurn,
            (Control::Wait, _) => Action::WaitAndWatch,
            (Control::Rebuild, _) => Action::Rebuild,
            (Control::PlayOut, _) => Action::PlayOut,
            (Control::Hint, Helper::Hinting(_)) => Action::AcceptHint,
            (Control::Hint, _) => Action::Hint,
            (Control::Bot, Helper::Playing(_)) => Action::StopHelp,
            (Control::Bot, _) => Action::LetBotPlay(Pilot::STRONGEST),
            _ => return self.adjust(control, ui, profile),
        };
        self.cursor.hush(Hush::UntilMoved);
        self.hand.is_fresh = false;
        self.act(action, ui, profile);
        Go::Stay
    }

    /// The controls that change nothing in the game.
    fn adjust(&mut self, control: Control, ui: &mut Ui, profile: &mut Profile) -> Go {
        let (board, (muted, threat)) =
            (self.game.board(), (profile.settings.muted, profile.settings.threat_map));
        match control {
            Control::OtherScript => profile.notify(controls::OTHER_SCRIPT),
            Control::Mute => profile.set(|settings| settings.muted = !muted),
            Control::Threat => profile.set(|settings| settings.threat_map = !threat),
            Control::Pick(card) => self.hand.pick(card),
            Control::NextPower => self.hold(self.hand.held.next_power(board), ui),
            Control::Lens => {
                let front = board.bees().next().map_or(board.hive(), |bee| bee.place());
                let layout = self.diorama.layout(ui, board);
                self.diorama
                    .camera
                    .use_lens(&layout, self.cursor.last().or(Some(Target::Place(front))));
            }
            Control::Dismiss | Control::ChooseToDismiss => match self.hand.held {
                _ if !board.level().allows_dismissing() => {
                    profile.notify(Refusal::NoDismissing.to_string())
                }
                Held::Dismissal => self.hand.held = Held::Nothing,
                _ => self.hand.held = Held::Dismissal,
            },
            _ => {}
        }
        Go::Stay
    }

    /// Says whether the action was taken.
    pub(super) fn act(&mut self, action: Action, ui: &mut Ui, profile: &mut Profile) -> bool {
        let result = self.game.act(action, profile);
        ui.animate();
        ui.repaint();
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
            Ok(Update::Nothing | Update::Played { .. }) | Err(Refused::TimeWasUp) => {}
            // The cursor and the buttons already show what the rules forbid.
            Err(Refused::Rules(refusal)) => refuse(*refusal, ui),
            Err(refused) => profile.notify(refused.to_string()),
        }
        let Ok(update) = result else { return false };
        self.game.spoken(&update).into_iter().for_each(|line| ui.announce(line));
        self.diorama.view.show(update, self.game.board());
        self.hand.held = self.hand.held.kept(self.game.board());
        true
    }
}

fn refuse(refusal: Refusal, ui: &mut Ui) {
    ui.play(effects::REFUSE);
    ui.announce(sentence(&refusal.to_string()));
}
