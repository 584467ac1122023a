//! How a game ended, and where to go from it.

use avb_core::campaign::{self, Daily};
use avb_core::store::Slot;
use avb_core::text::ending;
use avb_core::{Board, Dice, Level, Outcome, Session};

use super::Game;
use crate::animation::{arc, spring};
use crate::art::Sprite;
use crate::home::Home;
use crate::paint::{Rect, RectExt, Stamp, Style, theme, vec2};
use crate::screen::new_game::NewGame;
use crate::screen::replay::Viewer;
use crate::screen::review::Analysis;
use crate::screen::{Go, caption, star};
use crate::sound::effects;
use crate::ui::{Button, Input, KeyCode, Ui};

/// It takes no input for this long, and never Space: a press meant to end a turn would leave it.
const ARRIVAL: f32 = 0.4;
/// By then the last star has landed, and the confetti has fallen.
const SETTLED: f32 = 2.6;

pub struct Ending {
    age: f32,
    won: bool,
    story: String,
    next_level: Option<Level>,
    /// The daily hive's lines for a friend.
    share: Option<String>,
    copied: bool,
}

impl Ending {
    pub fn new(ui: &mut Ui, session: &Session) -> Self {
        let won = session.board().outcome() == Some(Outcome::Won);
        ui.play(if won { effects::WIN } else { effects::LOSE });
        // After a loss the focus is on Retry, the second button.
        ui.focus_on(usize::from(!won));
        let next_level = campaign::level_after(session.level()).filter(|_| won);
        let mut story = ending(session.board()).unwrap_or_default();
        if won && next_level.is_none() && campaign::position(session.level()).is_some() {
            story += " The campaign is complete.";
        }
        Self { age: 0.0, won, story, next_level, share: Daily::share(session), copied: false }
    }

    pub fn frame(&mut self, ui: &mut Ui, session: &Session, home: &Home) -> Go {
        self.age += ui.time.step;
        if self.age < SETTLED {
            ui.animate();
        }
        ui.take(|input| {
            self.age < ARRIVAL || matches!(input, Input::Key { code: KeyCode::Space, .. })
        });
        let age = if home.settings.reduced_motion { SETTLED } else { self.age };
        let (bounds, board) = (ui.bounds(), session.board());
        ui.veil(theme::fade(theme::INK, 0.55 * (age / ARRIVAL).min(1.0)));
        if self.won {
            confetti(ui, age / SETTLED);
        }
        let height = if self.share.is_some() { 590.0 } else { 490.0 };
        let drop = vec2(0.0, 12.0 - 90.0 * (1.0 - spring(age / ARRIVAL)));
        let mut room = ui.panel(bounds.centred(640.0, height).offset(drop), headline(board));

        let earned = campaign::stars_awarded(session);
        stars(ui, room.cut_top(84.0), earned, age - ARRIVAL);
        queens(ui, room.cut_top(76.0), board);
        ui.paragraph(&self.story, room.cut_top(62.0), Style::plain(21.0, theme::INK).centred());
        let mut small = caption(session);
        if self.won && session.is_assisted() {
            small += "\nAssisted by a hint, a bot or an undone turn: no stars, and no record.";
        }
        ui.paragraph(&small, room.cut_top(48.0), Style::plain(17.0, theme::PENCIL).centred());
        let (lesser, main) = (room.cut_bottom(50.0), room.cut_bottom(80.0).inset(0.0, 11.0));
        let go = self.ways_on(ui, main, session, home);
        self.sharing(ui, room.inset(0.0, 6.0));
        let [review, replay, leave] = lesser.columns(12.0);
        let others = [
            Button::new("Review").show(ui, review).then(|| Go::push(Analysis::new(session))),
            Button::new("Replay").show(ui, replay).then(|| Go::push(Viewer::new(session))),
            (Button::new("Leave").show(ui, leave) || ui.key(KeyCode::Escape)).then_some(Go::Back),
        ];
        others.into_iter().fold(go, Option::or).unwrap_or(Go::Stay)
    }

    fn ways_on(&self, ui: &mut Ui, mut row: Rect, session: &Session, home: &Home) -> Option<Go> {
        let play = |session| Go::replace(Game::new(Slot::default(), session));
        let mut go = None;
        if let Some(level) = &self.next_level {
            let rect = row.cut_left((row.w - 24.0) / 3.0);
            row.cut_left(12.0);
            if Button::new("Next level").primary().show(ui, rect) {
                go = Some(play(Session::new(level, (home.new_seed)())));
            }
        }
        let (fresh, again) = (Button::new("New game"), Button::new("Retry"));
        let (fresh, again) = match (self.won, &self.next_level) {
            (false, _) => (fresh, again.primary()),
            (true, None) => (fresh.primary(), again),
            (true, Some(_)) => (fresh, again),
        };
        let tip = match self.share {
            Some(_) => "Choose a level",
            None => "The same level, with a new seed",
        };
        let [new, retry] = row.columns(12.0);
        if fresh.tip(tip).show(ui, new) {
            go = Some(match self.share {
                Some(_) => Go::replace(NewGame::new(&home.roster)),
                None => play(session.restarted((home.new_seed)())),
            });
        }
        if again.tip("The same seed: the very same waves").show(ui, retry) {
            go = Some(play(session.restarted(session.seed())));
        }
        go
    }

    fn sharing(&mut self, ui: &mut Ui, rect: Rect) {
        let Some(share) = &self.share else { return };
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

fn headline(board: &Board) -> &'static str {
    match board.outcome() {
        Some(Outcome::Won) if board.queens_alive() == board.size() => "Perfect!",
        Some(Outcome::Won) => "Victory!",
        Some(Outcome::Starved) => "Starved",
        _ => "The nest has fallen",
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

/// Fruit, stars and crowns, which are thrown up from below and have fallen back by `progress` 1.
fn confetti(ui: &mut Ui, progress: f32) {
    let (bounds, mut dice) = (ui.bounds(), Dice::new(0));
    let mut share = || dice.below(1000) as f32 / 1000.0;
    for sprite in [Sprite::FOOD, Sprite::STAR, Sprite::CROWN].repeat(20) {
        let (across, height, drift) = (share(), 0.45 + 0.6 * share(), share() - 0.5);
        let flight = (progress - 0.3 * share()) / 0.7;
        let at = vec2(across + 0.2 * drift * flight, 1.05 - height * arc(flight)) * bounds.size();
        if (0.0..1.0).contains(&flight) {
            ui.stamp(Stamp::new(sprite, at, 40.0).turned(14.0 * drift * flight));
        }
    }
}
