//! The screen of a game of Ants versus Bees. It turns input into the core's actions, and shows what
//! comes of them.

mod acting;
mod buttons;
mod card;
mod controls;
mod cursor;
mod ending;
mod gifts;
mod hand;
mod message;
mod pause;
mod question;
mod swarm;
mod timer;
mod view;

use std::time::Duration;

use avb_core::front::{Action, Game, Helper, Moment, Profile};

use super::{Go, Route, Screen};
use crate::board::report::Report;
use crate::board::{BoardView, Camera, Layout, Use, hud};
use crate::slice;
use crate::sound::effects;
use crate::ui::{Input, KeyCode, Ui};
use cursor::Cursor;
use ending::EndingPanel;
use hand::Hand;

pub struct PlayScreen {
    game: Game,
    view: BoardView,
    camera: Camera,
    hand: Hand,
    cursor: Cursor,
    report: Report,
    /// Once the game is over, and its last turn has been shown.
    ending: Option<EndingPanel>,
    /// The way to an ant that has been won, which waits until the player has seen the win.
    reward: Option<Route>,
    /// Where the player was going when that came between.
    onward: Option<Go>,
    /// Whether the player has just chosen a place with no card in hand.
    empty_handed: bool,
    /// Whether the pointer is on the button that rebuilds.
    eyes_rebuilding: bool,
}

impl PlayScreen {
    pub fn new(game: Game) -> Self {
        Self {
            view: BoardView::new(game.board()),
            game,
            camera: Camera::default(),
            hand: Hand::default(),
            cursor: Cursor::default(),
            report: Report::default(),
            ending: None,
            reward: None,
            onward: None,
            empty_handed: false,
            eyes_rebuilding: false,
        }
    }

    fn play_layout(&mut self, ui: &Ui) -> Layout {
        let (board, timed) = (self.game.board(), self.game.session().timer().is_some());
        let mut layout =
            Layout::new(ui, board, Use::Play { timed, gifts: !board.level().gifts().is_empty() });
        self.camera.aim(&mut layout);
        layout
    }

    fn sheet_layout(&self, ui: &Ui) -> Layout {
        Layout::new(
            ui,
            self.game.board(),
            Use::Sheet { timed: self.game.session().timer().is_some() },
        )
    }

    fn playing(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let mut layout = self.play_layout(ui);
        self.view.skip_at_any_press(ui);
        let dropped = self.hand.is_dragging();
        self.hand.update(ui, layout.parts.side, self.game.board());

        let places_ants =
            self.hand.picked(self.game.board()).is_some() && self.cursor.is_committed();
        if layout.is_zoomed() && !places_ants && ui.dragged(layout.parts.room).is_some() {
            self.cursor.abandon();
        }
        self.camera.follow(ui, &mut layout, !places_ants);
        let pointed_at = self.cursor.target();
        let chosen = self.cursor.update(ui, &layout, dropped);
        self.empty_handed &= self.cursor.target() == pointed_at;
        if let (Some(Input::Key { .. }), Some(target)) = (ui.input(), self.cursor.target())
            && pointed_at != Some(target)
        {
            self.camera.reveal(&mut layout, target);
        }
        self.choose(&chosen, ui, profile);
        let control = controls::key(ui).or(self.paint(ui, &layout, profile));
        control.map_or(Go::Stay, |control| self.control(control, ui, profile))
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
        if now < before && before.is_some_and(|second| second as f32 <= timer::URGENT) {
            ui.play(effects::TICK);
        }
    }

    fn keep_awake(&self, ui: &mut Ui) {
        let helper = self.game.helper();
        let countdown = self.game.countdown().filter(|_| !self.game.is_clock_waiting());
        // A turn should end on time, and not a slow frame late.
        let is_due = countdown.is_some_and(|countdown| countdown.left().as_secs() == 0);
        if helper.is_thinking() || is_due || self.game.is_playing_out() || !self.view.is_at_rest() {
            ui.animate();
        } else if countdown.is_some() || matches!(helper, Helper::Playing(_)) {
            ui.watch();
        }
    }

    fn paused(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let (layout, board) = (self.sheet_layout(ui), self.game.board());
        match self.game.countdown() {
            Some(_) => self.view.paint_ground(ui, &layout, board),
            None => self.view.paint(ui, &layout, board, &profile.settings),
        }
        match pause::menu(ui, &layout, &self.game, profile) {
            pause::Choice::Go(go) => go,
            pause::Choice::Act(action) => {
                self.act(action, ui, profile);
                Go::Stay
            }
        }
    }

    fn asking(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let (layout, board) = (self.play_layout(ui), self.game.board());
        self.view.paint(ui, &layout, board, &profile.settings);
        hud::paint(ui, &layout, board, &self.view);
        if let Some(answer) = self.game.question().and_then(|it| question::ask(ui, it)) {
            self.act(answer, ui, profile);
        }
        Go::Stay
    }

    fn ended(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let layout = self.sheet_layout(ui);
        self.view.paint(ui, &layout, self.game.board(), &profile.settings);
        let Some(panel) = &mut self.ending else {
            let ending = self.game.ending(profile);
            let earned = ending.as_ref().and_then(|ending| ending.celebration.clone());
            self.ending = ending.map(|ending| EndingPanel::new(ui, ending));
            ui.animate();
            match earned {
                Some(it) if matches!(it.moment(), Moment::Finale(_)) => return Go::Push(it.into()),
                earned => self.reward = earned.map(Route::from).or(self.reward.take()),
            }
            return Go::Stay;
        };
        let undo = ui.key(KeyCode::Backspace) || ui.letter('u');
        let go = panel.frame(ui, &layout, &self.game, profile);
        if undo {
            self.act(Action::Undo, ui, profile);
        }
        if let Some(reward) = self.reward.take_if(|_| !matches!(go, Go::Stay | Go::Push(_))) {
            self.onward = Some(go);
            return Go::Push(reward);
        }
        self.onward.take().unwrap_or(go)
    }
}

impl Screen for PlayScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        if ui.input() == Some(Input::FocusLost) && self.game.countdown().is_some() {
            self.act(Action::Pause, ui, profile);
        }
        if ui.time.step > 0.0 && !self.game.is_paused() {
            self.pass_time(ui, profile);
        }
        if !self.game.is_over() {
            self.ending = None;
        }
        let go = if self.game.is_paused() {
            self.paused(ui, profile)
        } else if self.game.question().is_some() {
            self.asking(ui, profile)
        } else if self.game.is_over() && self.view.is_at_rest() {
            self.ended(ui, profile)
        } else {
            self.playing(ui, profile)
        };
        if !self.game.is_paused() {
            self.keep_awake(ui);
        }
        if matches!(go, Go::Back | Go::Replace(_) | Go::Start(_)) {
            self.game.retry_save(profile);
        }
        go
    }
}
