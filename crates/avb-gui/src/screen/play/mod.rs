//! The screen of a game of Ants versus Bees. It turns input into the core's actions, and shows what
//! comes of them.

mod acting;
mod cards;
mod controls;
mod cursor;
mod ending;
mod hand;
mod message;
mod panels;
mod pause;
mod pointing;
mod timer;

use std::cell::Cell;
use std::time::Duration;

use avb_core::Target;
use avb_core::front::{Action, Game, Held, Helper, Highlight, Preview, Profile, outlook};

use super::parts::question;
use super::{Go, Route, Screen};
use crate::board::Diorama;
use crate::slice;
use crate::sound::effects;
use crate::ui::{Input, KeyCode, Ui};
use controls::Control;
use cursor::Cursor;
use ending::EndingPanel;
use hand::Hand;

pub struct PlayScreen {
    game: Game,
    diorama: Diorama,
    hand: Hand,
    cursor: Cursor,
    /// What a screen reader is yet to be told as the game opens.
    unspoken: Vec<String>,
    /// Once the game is over, and its last turn has been shown.
    ending: Option<EndingPanel>,
    /// The way to an ant that has been won, which waits until the player has seen the win.
    reward: Option<Route>,
    /// Where the player was going when that came between.
    onward: Option<Go>,
    /// Whether the player has just chosen a place with no card in hand.
    is_empty_handed: bool,
    /// Whether the pointer is on the button that rebuilds.
    eyes_rebuilding: Cell<bool>,
    /// The piece of news that the player is pointing at, or has touched.
    lit_news: Cell<Option<usize>>,
}

impl PlayScreen {
    pub fn new(game: Game) -> Self {
        Self {
            diorama: Diorama::new(game.board()),
            unspoken: game.spoken_opening(),
            game,
            hand: Hand::default(),
            cursor: Cursor::default(),
            ending: None,
            reward: None,
            onward: None,
            is_empty_handed: false,
            eyes_rebuilding: Cell::default(),
            lit_news: Cell::default(),
        }
    }

    fn playing(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        self.unspoken.drain(..).for_each(|line| ui.announce(line));
        if self.hand.held.is_from_the_board() && ui.key(KeyCode::Escape) {
            self.hold(Ok(Held::Nothing), ui);
        }
        self.follow_cursor(ui, profile);
        self.try_out();
        let control = controls::key(ui).or(self.paint(ui, profile));
        self.hand.take_grabbed();
        control.map_or(Go::Stay, |control| self.control(control, ui, profile))
    }

    /// Follows what the player does to the board and with the hand.
    fn follow_cursor(&mut self, ui: &mut Ui, profile: &mut Profile) {
        let board = self.game.board();
        let (mut layout, by_key) =
            (self.diorama.layout(ui, board), matches!(ui.input(), Some(Input::Key { .. })));
        self.diorama.view.skip_at_any_press(ui);
        let dropped = self.hand.is_dragging;
        self.hand.update(ui, board.level().ants().len());

        let places_ants = self.hand.held.ant(board).is_some() && self.cursor.is_committed()
            || self.hand.held.is_from_the_board() && dropped;
        if layout.is_zoomed() && !places_ants && ui.dragged(layout.room).is_some() {
            self.cursor.abandon();
        }
        self.diorama.camera.follow(ui, &mut layout, !places_ants);
        let before = self.cursor.target();
        let chosen = self.cursor.update(ui, &layout, dropped);
        self.is_empty_handed &= self.cursor.target() == before;
        if let Some(target) = self.cursor.target().filter(|&it| by_key && before != Some(it)) {
            self.diorama.camera.reveal(&mut layout, target);
            self.try_out();
            let view = &self.diorama.view;
            let about = view.describe(self.game.board(), target);
            ui.announce(format!("{}. {about}", outlook::name(target)));
            view.preview().and_then(Preview::remark).into_iter().for_each(|it| ui.announce(it));
        }
        match (ui.input(), before) {
            (Some(Input::Press(_)), _) => self.grab(ui),
            (
                Some(Input::Key { code: KeyCode::Enter, repeat: false, .. }),
                Some(Target::Queen(row)),
            ) => {
                self.choose_queen(row, ui);
            }
            _ => self.choose(&chosen, ui, profile),
        }
    }

    /// Returns what the player asked for with a button.
    fn paint(&mut self, ui: &mut Ui, profile: &mut Profile) -> Option<Control> {
        let layout = self.diorama.layout(ui, self.game.board());
        self.paint_board(ui, &layout, profile);
        self.eyes_rebuilding.set(false);
        // A finger's light stays until its next touch.
        if !ui.is_finger() || matches!(ui.input(), Some(Input::Press(_))) {
            self.lit_news.set(None);
        }
        let control = self.panels(ui, &layout, profile).show(ui);
        self.diorama.view.paint_effects(ui, &layout);
        self.paint_dragged(ui);
        if let Some(target) = self.diorama.view.list_places(ui, &layout, self.game.board()) {
            self.cursor.put_on(target);
            match target {
                Target::Place(place) => self.choose(&[place], ui, profile),
                Target::Queen(row) => self.choose_queen(row, ui),
            }
        }
        control
    }

    /// The animation goes first, so that a move by the bot or the clock is seen from its start.
    fn pass_time(&mut self, ui: &mut Ui, profile: &mut Profile) {
        let at_rest = self.diorama.view.is_at_rest();
        self.diorama.view.advance(ui, &profile.settings, self.game.time_to_show());
        let seconds_left = |game: &Game| game.countdown().map(|it| it.left().as_secs());
        let (before, mut elapsed) =
            (seconds_left(&self.game), Duration::from_secs_f32(ui.time.step));
        // A bot thinks for a whole slice only while that makes no animation stutter.
        slice::work(|| {
            let result = self.game.advance(std::mem::take(&mut elapsed), at_rest, profile);
            self.show(result, ui, profile);
            self.game.helper().is_thinking()
                && self.diorama.view.is_at_rest()
                && !self.game.is_over()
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
        if helper.is_thinking() || is_due || self.game.runs_on() || !self.diorama.view.is_at_rest()
        {
            ui.animate();
        } else if countdown.is_some() || matches!(helper, Helper::Playing(_)) {
            ui.watch();
        }
    }

    fn asking(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        ui.inert(|ui| self.paint(ui, profile));
        if let Some(is_yes) = self.game.question().and_then(|it| question::ask(ui, it)) {
            self.act(if is_yes { Action::Confirm } else { Action::Decline }, ui, profile);
        }
        Go::Stay
    }

    fn ended(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let Some(panel) = &mut self.ending else {
            let ending = self.game.ending(profile);
            let earned = ending.as_ref().and_then(|ending| ending.celebration.clone());
            self.ending = ending.map(|ending| EndingPanel::new(ui, ending));
            ui.repaint();
            match earned {
                Some(it) if matches!(it.highlight(), Highlight::Finale(_)) => {
                    return Go::Push(it.into());
                }
                earned => self.reward = earned.map(Route::from).or(self.reward.take()),
            }
            return Go::Stay;
        };
        let undo = ui.key(KeyCode::Backspace) || ui.letter('u');
        let go = panel.frame(ui, &self.diorama, &self.game, profile);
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
            self.diorama.view.try_out(None, self.game.board());
            self.paused(ui, profile)
        } else if self.game.question().is_some() {
            self.asking(ui, profile)
        } else if self.game.is_over() && self.diorama.view.is_at_rest() {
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
