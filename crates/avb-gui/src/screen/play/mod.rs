//! A game of Ants versus Bees.

mod controls;
mod cursor;
mod ending;
mod hand;
mod helper;
mod message;
mod pause;
mod playing;
mod view;

use std::time::Duration;

use avb_core::store::Slot;
use avb_core::{Command, Place, Session};

use super::help::Help;
use super::{Go, Screen};
use crate::board::Layout;
use crate::home::Home;
use crate::sound::effects;
use crate::ui::{Input, Ui};
use controls::Action;
use cursor::{Cursor, Hush};
use ending::Ending;
use hand::Hand;
use helper::{Helper, Pilot};
use playing::Play;

/// The message and the buttons, under the board.
pub const FOOTER: f32 = 102.0;

enum Mode {
    Playing,
    Paused,
    Ended(Ending),
}

pub struct Game {
    play: Play,
    mode: Mode,
    hand: Hand,
    cursor: Cursor,
    helper: Helper,
    /// Whether the player has just chosen a place with no card in hand.
    empty_handed: bool,
}

impl Game {
    pub fn new(slot: Slot, session: Session) -> Self {
        Self {
            play: Play::new(slot, session),
            mode: Mode::Playing,
            hand: Hand::default(),
            cursor: Cursor::default(),
            helper: Helper::Idle,
            empty_handed: false,
        }
    }

    /// A game that was loaded. A timed one waits until the player is ready.
    pub fn resumed(slot: Slot, session: Session, home: &mut Home) -> Self {
        if let Some(turn) = session.diverged_at() {
            home.notify(format!(
                "This save no longer replays as it was played, from turn {turn}. \
                 The game goes on from where it was left."
            ));
        }
        let waits =
            session.timer().is_some() && session.can_undo() && session.board().outcome().is_none();
        Self { mode: if waits { Mode::Paused } else { Mode::Playing }, ..Self::new(slot, session) }
    }

    /// A game that the bot called `name` plays.
    pub fn watched(name: &'static str, mut session: Session) -> Self {
        session.mark_assisted();
        let helper = Helper::Playing(Pilot::new(name, session.board()));
        Self { helper, ..Self::new(Slot::default(), session) }
    }

    fn playing(&mut self, ui: &mut Ui, layout: &Layout, home: &mut Home) -> Go {
        self.play.view.skip_at_any_press(ui);
        if ui.input() == Some(Input::FocusLost) && self.play.countdown.is_some() {
            self.mode = Mode::Paused;
        }
        let dropped = self.hand.is_dragging();
        self.hand.update(ui, layout.side, self.play.board());
        let pointed_at = self.cursor.target();
        let chosen = self.cursor.update(ui, &layout.grid, dropped);
        self.empty_handed &= self.cursor.target() == pointed_at;
        if let Some(place) = chosen {
            self.choose(place, ui, home);
        }
        // Time passes before a bot or the clock moves, so that their move is seen from its start.
        let rested = if self.play.view.is_at_rest() { ui.time.step } else { 0.0 };
        let limit = self.play.time_to_show();
        self.play.view.advance(ui, &home.settings, limit);
        self.run_helper(ui, home, rested);
        self.run_clock(ui, home);
        let action = controls::key(ui).or(self.paint(ui, layout, home));
        action.map_or(Go::Stay, |action| self.act(action, ui, home))
    }

    fn choose(&mut self, place: Place, ui: &mut Ui, home: &mut Home) {
        let suggestions = self.helper.suggestions().to_vec();
        let accepts = !self.hand.is_dragging()
            && suggestions.iter().any(|it| matches!(*it, Command::Place(_, at) if at == place));
        let commands = match self.hand.picked(self.play.board()) {
            _ if accepts => suggestions,
            Some(ant) => vec![Command::Place(ant.id(), place)],
            None => return self.empty_handed = self.play.board().is_free(place),
        };
        let placed = self.play.apply(&commands, home).is_ok();
        if placed {
            self.cursor.hush(Hush::UntilElsewhere);
        }
        self.after_move(placed, ui);
    }

    fn act(&mut self, action: Action, ui: &mut Ui, home: &mut Home) -> Go {
        ui.animate();
        let live = self.play.board().outcome().is_none();
        let moved = match action {
            Action::EndTurn | Action::Hint | Action::ToggleBot if !live => None,
            Action::EndTurn => Some(self.play.apply(&[Command::End], home)),
            Action::Undo => Some(self.play.undo(home).inspect(|()| ui.play(effects::UNDO))),
            Action::Redo => Some(self.play.redo(home)),
            Action::Hint if !self.helper.suggestions().is_empty() => {
                Some(self.play.apply(self.helper.suggestions(), home))
            }
            Action::Help => return Go::push(Help::default()),
            other => {
                self.switch(other, ui, home);
                None
            }
        };
        if let Some(result) = moved {
            self.cursor.hush(Hush::UntilMoved);
            self.after_move(result.is_ok(), ui);
        }
        Go::Stay
    }

    /// The actions that leave the board as it is.
    fn switch(&mut self, action: Action, ui: &mut Ui, home: &mut Home) {
        match (action, &self.helper) {
            (Action::ToggleThreat, _) => {
                let shown = !home.settings.threat_map;
                home.set(|settings| settings.threat_map = shown);
            }
            (Action::Hint, Helper::Idle | Helper::Playing(_)) => {
                self.helper = Helper::think_about(self.play.board());
            }
            (Action::ToggleBot, Helper::Playing(_)) => self.helper = Helper::Idle,
            (Action::ToggleBot, _) => {
                self.play.mark_assisted(home);
                self.helper = Helper::Playing(Pilot::strongest(self.play.board()));
            }
            (Action::Pause, _) => {
                ui.reset_focus();
                self.mode = Mode::Paused;
            }
            _ => {}
        }
    }

    /// The player's own move ends a hint, and takes over from a bot.
    fn after_move(&mut self, made: bool, ui: &mut Ui) {
        if made { self.helper = Helper::Idle } else { ui.play(effects::REFUSE) }
    }

    fn run_helper(&mut self, ui: &mut Ui, home: &mut Home, rested: f32) {
        match &mut self.helper {
            Helper::Idle | Helper::Hinting(_) => return,
            Helper::Thinking(job) => {
                if let Some(hint) = job.poll() {
                    self.helper = Helper::Hinting(hint);
                    self.play.mark_assisted(home);
                    ui.play(effects::HINT);
                }
            }
            Helper::Playing(pilot) if pilot.is_done(self.play.board()) => {
                self.helper = Helper::Idle
            }
            Helper::Playing(pilot) => {
                let speed = home.settings.animation_speed as f32 / 100.0;
                if let Some(commands) = pilot.next(self.play.board(), rested * speed)
                    && self.play.apply(&commands, home).is_err()
                {
                    self.helper.forget();
                }
            }
        }
        ui.watch();
    }

    fn run_clock(&mut self, ui: &mut Ui, home: &mut Home) {
        let live = self.play.board().outcome().is_none();
        let Some(countdown) = self.play.countdown.as_mut().filter(|_| live) else { return };
        let second = countdown.left().as_secs();
        if countdown.advance(Duration::from_secs_f32(ui.time.step)) {
            self.play.apply(&[Command::End], home).ok();
            self.helper.forget();
        } else if countdown.left().as_secs() < second && second as f32 <= controls::URGENT {
            ui.play(effects::TICK);
        }
        // A turn should end on time, and not a slow frame late.
        if second == 0 { ui.animate() } else { ui.watch() }
    }
}

impl Screen for Game {
    fn frame(&mut self, ui: &mut Ui, home: &mut Home) -> Go {
        let layout = Layout::new(ui.bounds(), self.play.board().size(), FOOTER);
        let over = self.play.board().outcome().is_some() && self.play.view.is_at_rest();
        if over && matches!(self.mode, Mode::Playing) {
            self.mode = Mode::Ended(Ending::new(ui, self.play.session()));
        }
        let go = match self.mode {
            Mode::Playing => self.playing(ui, &layout, home),
            Mode::Paused => pause::menu(ui, &self.play).unwrap_or_else(|| {
                self.mode = Mode::Playing;
                ui.animate();
                Go::Stay
            }),
            Mode::Ended(_) => self.ended(ui, &layout, home),
        };
        if self.play.is_unsaved() && matches!(go, Go::Back | Go::Replace(_)) {
            self.play.save(home);
        }
        go
    }
}
