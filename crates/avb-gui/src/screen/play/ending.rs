//! How a game ended, and where to go from it.

use avb_core::Board;
use avb_core::front::{Choice, Ending, Game, Profile};

use crate::animation::spring;
use crate::art::Sprite;
use crate::paint::{Rect, RectExt, Stamp, Style, theme, vec2};
use crate::screen::parts::{caption, confetti, star};
use crate::screen::{Go, Route};
use crate::sound::effects;
use crate::ui::{Button, Input, KeyCode, Ui};

/// It takes no input for this long, and never Space: a press meant to end a turn would leave it.
const ARRIVAL: f32 = 0.4;
/// By then the last star has landed, and the confetti has fallen.
const SETTLED: f32 = 2.6;

pub struct EndingPanel {
    ending: Ending,
    age: f32,
    copied: bool,
}

impl EndingPanel {
    pub fn new(ui: &mut Ui, ending: Ending) -> Self {
        ui.play(if ending.won { effects::WIN } else { effects::LOSE });
        ui.reset_focus();
        Self { ending, age: 0.0, copied: false }
    }

    pub fn frame(&mut self, ui: &mut Ui, game: &Game, profile: &mut Profile) -> Go {
        self.age += ui.time.step;
        if self.age < SETTLED {
            ui.animate();
        }
        ui.take(|input| {
            self.age < ARRIVAL || matches!(input, Input::Key { code: KeyCode::Space, .. })
        });
        let age = if profile.settings.reduced_motion { SETTLED } else { self.age };
        let (bounds, ending) = (ui.bounds(), &self.ending);
        ui.veil(theme::fade(theme::INK, 0.55 * (age / ARRIVAL).min(1.0)));
        if ending.won {
            confetti(ui, age / SETTLED);
        }
        let height = if ending.share.is_some() { 610.0 } else { 510.0 };
        let drop = vec2(0.0, 12.0 - 90.0 * (1.0 - spring(age / ARRIVAL)));
        let mut room = ui.panel(bounds.centred(640.0, height).offset(drop), ending.headline);

        stars(ui, room.cut_top(84.0), ending.stars, age - ARRIVAL);
        queens(ui, room.cut_top(76.0), game.board());
        ui.paragraph(&ending.story, room.cut_top(62.0), Style::plain(21.0, theme::INK).centred());
        let small = format!("{}\n{}", ending.remarks.join(" "), caption(game.session()));
        ui.paragraph(small.trim(), room.cut_top(68.0), Style::plain(17.0, theme::PENCIL).centred());
        let go = self.ways_on(ui, room.cut_bottom(130.0), game, profile);
        self.sharing(ui, room.inset(0.0, 6.0));
        go
    }

    /// A row of games to play next, over a row of ways to look back or leave.
    fn ways_on(&self, ui: &mut Ui, mut rows: Rect, game: &Game, profile: &mut Profile) -> Go {
        let [review, replay, leave] = rows.cut_bottom(50.0).columns(12.0);
        let looks_back = |choice: &&Choice| matches!(choice, Choice::Review | Choice::Replay);
        let games = self.ending.choices.iter().filter(|choice| !looks_back(choice)).count();
        let (mut row, width) = (rows.inset(-6.0, 11.0), (rows.w + 12.0) / games as f32);
        let mut go = Go::Stay;
        for (index, choice) in self.ending.choices.iter().enumerate() {
            let rect = match choice {
                Choice::Review => review,
                Choice::Replay => replay,
                _ => row.cut_left(width).inset(6.0, 0.0),
            };
            let tip = choice.description();
            let button = Button::new(choice.label()).tip(&tip);
            if if index == 0 { button.primary() } else { button }.show(ui, rect)
                || key_of(choice).is_some_and(|key| ui.key(key))
            {
                go = follow(choice, game, profile);
            }
        }
        if Button::new("Leave").show(ui, leave) || ui.key(KeyCode::Escape) { Go::Back } else { go }
    }

    fn sharing(&mut self, ui: &mut Ui, rect: Rect) {
        let Some(share) = &self.ending.share else { return };
        ui.round(rect, 14.0, theme::SAND);
        let mut inside = rect.inset(16.0, 6.0);
        let button = inside.cut_right(140.0).centred(140.0, 50.0);
        ui.paragraph(share, inside, Style::plain(18.0, theme::INK));
        let copy = if self.copied {
            Button::new("Copied").icon(Sprite::TICK)
        } else {
            Button::new("Copy")
        };
        if copy.colored(theme::SKY).show(ui, button) || ui.letter('c') {
            ui.copy(share.clone());
            self.copied = true;
        }
    }
}

fn key_of(choice: &Choice) -> Option<KeyCode> {
    match choice {
        Choice::Retry => Some(KeyCode::F6),
        Choice::Review => Some(KeyCode::F9),
        Choice::Replay => Some(KeyCode::F12),
        _ => None,
    }
}

fn follow(choice: &Choice, game: &Game, profile: &mut Profile) -> Go {
    match choice {
        Choice::Review => Go::Push(Route::review(game.session())),
        Choice::Replay => Go::Push(Route::replay(game.session())),
        _ => Go::Replace(choice.start(game, profile).map_or(Route::NewGame, Route::start)),
    }
}

fn stars(ui: &mut Ui, row: Rect, earned: u8, age: f32) {
    for index in 0..3 {
        let centre = row.center()
            + vec2(84.0 * (f32::from(index) - 1.0), if index == 1 { -6.0 } else { 4.0 });
        ui.stamp(star(centre, 72.0, false));
        let progress = (age - 0.25 * f32::from(index)) / 0.3;
        if index < earned && progress > 0.0 {
            ui.stamp(star(centre, 72.0, true).scaled(spring(progress)));
        }
    }
}

/// Every queen, living or dead, in one row or two.
fn queens(ui: &mut Ui, rect: Rect, board: &Board) {
    let rows = board.size().div_ceil(13);
    let across = board.size().div_ceil(rows);
    let side = (rect.w / across as f32).min(rect.h / rows as f32).min(68.0);
    let corner = rect.centred(side * across as f32, side * rows as f32).point();
    for row in 0..board.size() {
        let centre = corner + (vec2((row % across) as f32, (row / across) as f32) + 0.5) * side;
        let sprite = if board.is_queen_alive(row) { Sprite::QUEEN } else { Sprite::DEAD_QUEEN };
        ui.stamp(Stamp::new(sprite, centre, side * 0.94));
    }
}
