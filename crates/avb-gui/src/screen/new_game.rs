//! Choosing a game: its level, size, seed and timer, and who plays.

use std::time::Duration;

use avb_core::front::{Game, Profile};
use avb_core::{Level, Roster, Session, bot};

use super::parts::level::{line_up, numbers};
use super::parts::page;
use super::{Go, Route, Screen};
use crate::art::Sprite;
use crate::paint::{Rect, RectExt, Style, theme};
use crate::ui::{Button, KeyCode, Ui};

/// Seconds a turn. The first is the level's own.
const TIMERS: [Option<u64>; 8] =
    [None, Some(60), Some(30), Some(15), Some(10), Some(5), Some(3), Some(2)];

pub struct NewGame {
    levels: Vec<Level>,
    level: usize,
    /// The chosen level, at every size that it can have.
    sizes: Vec<Level>,
    size: usize,
    seed: Option<u64>,
    timer: usize,
    /// 0 for the player, and then the bots from the strongest down.
    player: usize,
}

impl NewGame {
    pub fn new(roster: &Roster) -> Self {
        let (levels, usual) = (roster.levels(), roster.default_level());
        let level = levels.iter().position(|level| *level == usual).unwrap_or(0);
        let mut form =
            Self { levels, level, sizes: Vec::new(), size: 0, seed: None, timer: 0, player: 0 };
        form.list_sizes();
        form
    }

    fn list_sizes(&mut self) {
        let level = &self.levels[self.level];
        let smaller = (0..level.size()).filter_map(|size| level.with_size(size).ok());
        let larger = (level.size() + 1..).map_while(|size| level.with_size(size).ok());
        self.size = smaller.clone().count();
        self.sizes = smaller.chain([level.clone()]).chain(larger).collect();
    }

    fn timer(&self) -> Option<Duration> {
        TIMERS[self.timer].map(Duration::from_secs).or(self.levels[self.level].timer())
    }

    fn bot(&self) -> Option<&'static str> {
        bot::NAMES.iter().rev().nth(self.player.checked_sub(1)?).copied()
    }

    fn game(&self, profile: &Profile) -> Game {
        let mut session =
            Session::new(&self.sizes[self.size], self.seed.unwrap_or_else(profile.new_seed));
        session.set_timer(self.timer());
        match self.bot() {
            Some(name) => Game::watched(name, session),
            None => Game::new(session),
        }
    }
}

impl Screen for NewGame {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let mut room = page(ui, "New game", 640.0, 590.0);
        let [back, start] = room.cut_bottom(56.0).columns(14.0);
        let name = self.levels[self.level].name();
        if ui.stepper(room.cut_top(58.0), "Level", name, &mut self.level, self.levels.len()) {
            self.list_sizes();
        }
        preview(ui, room.cut_top(150.0).inset(0.0, 8.0), &self.levels[self.level]);
        let mut row = || room.cut_top(60.0).inset(0.0, 1.0);
        let side = self.sizes[self.size].size();
        ui.stepper(row(), "Board", &format!("{side} × {side}"), &mut self.size, self.sizes.len());
        ui.number_field(row(), "Seed", "Random, or type a number", &mut self.seed);
        let timer = self
            .timer()
            .map_or("Off".into(), |timer| format!("{} seconds a turn", timer.as_secs_f32()));
        ui.stepper(row(), "Timer", &timer, &mut self.timer, TIMERS.len());
        let player = self.bot().map_or("You".into(), |name| format!("The {name} bot"));
        ui.stepper(row(), "Player", &player, &mut self.player, bot::NAMES.len() + 1);

        let started = Button::new("Start").icon(Sprite::PLAY).primary().show(ui, start);
        if ui.back_button(back) {
            Go::Back
        } else if started || ui.key(KeyCode::Enter) {
            Go::Start(Route::play(self.game(profile)))
        } else {
            Go::Stay
        }
    }
}

/// What a level is about, and who is in it.
fn preview(ui: &mut Ui, rect: Rect, level: &Level) {
    ui.round(rect, 14.0, theme::SAND);
    let mut inside = rect.inset(16.0, 8.0);
    line_up(ui, inside.cut_bottom(58.0), level);
    ui.text(&numbers(level), inside.cut_bottom(24.0), Style::plain(17.0, theme::PENCIL).centred());
    ui.paragraph(level.description(), inside, Style::plain(19.0, theme::INK).centred());
}
