//! The saved games: those to continue, and those that ended, to replay and review.

use avb_core::Outcome;
use avb_core::front::{Profile, title};
use avb_core::store::SavedGame;
use avb_core::text::counted;

use super::parts::{Sheet, Sizes, tiles, transfer};
use super::{Go, Purpose, Route, Screen};
use crate::art::{Scenery, Sprite};
use crate::paint::{Form, Rect, RectExt, Style, theme, vec2};
use crate::ui::{Button, Ui};

const PAGE: usize = 4;
const TABS: [&str; 2] = ["Unfinished", "Finished"];

pub struct Saves {
    tab: usize,
    page: usize,
    /// This page's games, and the next one if there is one.
    games: Vec<SavedGame>,
    /// The game that the player is being asked about deleting.
    doomed: Option<usize>,
}

impl Saves {
    pub fn new(profile: &mut Profile) -> Self {
        let mut saves = Self { tab: 0, page: 0, games: Vec::new(), doomed: None };
        saves.resume(profile);
        if saves.games.is_empty() {
            saves.tab = 1;
            saves.resume(profile);
        }
        saves
    }
}

impl Screen for Saves {
    fn first_focus(&self) -> usize {
        self.tab
    }

    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        ui.scenery(Scenery::Meadow);
        let (sizes, mut sheet) =
            (Sizes::of(ui), Sheet::open(ui, "Saved games", vec2(920.0, 620.0)));
        let (showing, pager) = ((self.tab, self.page), sheet.main_button(ui));
        let mut room = sheet.room;
        let [tabs, files] = match ui.form() {
            Form::Upright => [
                room.cut_top(sizes.button),
                room.cut_bottom(sizes.button + sizes.gap).cut_bottom(sizes.button),
            ],
            _ => room.cut_top(sizes.button).columns(60.0),
        };
        if ui.tabs(tabs, TABS, &mut self.tab) {
            self.page = 0;
        }
        room.cut_top(sizes.gap);
        if self.games.is_empty() {
            let text = [
                "Leave a game, and it waits for you here.",
                "Games that have ended are kept here, to replay and review.",
            ];
            ui.paragraph(text[showing.0], room, sizes.body.centred());
        }
        let mut go = None;
        let mut deleted = false;
        let across = if ui.form() == Form::Sideways { 2 } else { 1 };
        let places = tiles::places(room, PAGE, across, sizes.gap);
        for ((index, saved), rect) in self.games.iter().enumerate().zip(places) {
            let mut buttons = describe(ui, rect, saved);
            if self.doomed == Some(index) {
                // Keep takes the bin's place, so that a double click or a second Enter is harmless.
                let keep = buttons.cut_right(100.0).cut_right(90.0);
                let [question, answer] = buttons.columns(10.0);
                // The focus is a count, so the row keeps its four stops.
                for stop in question.columns::<2>(0.0) {
                    ui.focusable(stop);
                }
                ui.text("For good?", question, Style { color: theme::RUST, ..sizes.heading });
                let delete =
                    Button::new("Delete").colored(theme::mix(theme::DANGER, theme::PAPER, 0.4));
                deleted = delete.show(ui, answer);
                if let Some(Err(error)) = deleted.then(|| profile.store.discard(saved.slot())) {
                    profile.notify(format!("the game was not deleted: {error}"));
                }
                if Button::new("Keep").show(ui, keep) {
                    self.doomed = None;
                }
            } else {
                let bin = buttons.cut_right(buttons.h + 10.0).cut_right(buttons.h);
                let download = buttons.cut_right(buttons.h + 10.0).cut_right(buttons.h);
                go = go.or(ways_in(ui, buttons, saved));
                transfer::download(ui, download, saved, profile);
                if Button::new("").icon(Sprite::BIN).tip("Delete").show(ui, bin) {
                    self.doomed = Some(index);
                }
            }
        }
        transfer::row(ui, files, profile);
        ui.pager(pager, &mut self.page, self.games.len() > PAGE);
        if deleted || showing != (self.tab, self.page) {
            self.resume(profile);
        }
        sheet.close(ui, go)
    }

    fn resume(&mut self, profile: &mut Profile) {
        let first = self.page * PAGE;
        self.doomed = None;
        self.games = match self.tab {
            0 => {
                profile.store.list_unfinished(&profile.roster).skip(first).take(PAGE + 1).collect()
            }
            _ => profile.store.list_finished(&profile.roster).skip(first).take(PAGE + 1).collect(),
        };
        if self.games.is_empty() && self.page > 0 {
            self.page -= 1;
            self.resume(profile);
        }
    }
}

/// Returns the room for the game's buttons.
fn describe(ui: &mut Ui, rect: Rect, saved: &SavedGame) -> Rect {
    let (sizes, game) = (Sizes::of(ui), saved.summary());
    ui.round(rect, 14.0, theme::SAND);
    let mut inside = rect.inset(sizes.gap + 2.0, sizes.gap / 2.0);
    let turns = counted((game.turn() - 1).into(), "turn");
    let (sprite, state) = match game.outcome() {
        None => (Sprite::HIVE, format!("Turn {}", game.turn())),
        Some(Outcome::Won) => (Sprite::QUEEN, format!("Won in {turns}")),
        Some(_) => (Sprite::DEAD_QUEEN, format!("Lost in {turns}")),
    };
    let buttons =
        if ui.is_phone() { inside.cut_bottom(sizes.button) } else { inside.cut_right(390.0) };
    let side = sizes.button + sizes.gap;
    ui.sprite(sprite, inside.cut_left(side).center() - vec2(4.0, 0.0), sizes.button);
    let level = game.level();
    let standing = format!(
        "{state} · {} of {} queens · seed {}",
        game.queens_alive(),
        level.queens(),
        game.seed()
    );
    let size = format!("{} × {} · {} KB", level.cols(), level.rows(), saved.bytes().div_ceil(1000));
    let file = saved.date().map_or(size.clone(), |date| format!("{date} · {size}"));
    let lines = [(title(level), sizes.heading), (&standing, sizes.aside), (&file, sizes.aside)];
    let room = inside.centred(inside.w, inside.h.min(2.6 * sizes.line));
    for ((text, style), row) in lines.into_iter().zip(tiles::places(room, 3, 1, 0.0)) {
        ui.text(text, row, style);
    }
    buttons.centred(buttons.w, sizes.button)
}

fn ways_in(ui: &mut Ui, row: Rect, saved: &SavedGame) -> Option<Go> {
    let [first, second] = row.columns(10.0);
    let load = |purpose| Route::load(saved.clone(), purpose);
    let main = match saved.summary().outcome() {
        None => Button::new("Continue")
            .primary()
            .show(ui, first)
            .then(|| Go::Start(load(Purpose::Play))),
        Some(_) => {
            Button::new("Review").primary().show(ui, first).then(|| Go::Push(load(Purpose::Review)))
        }
    };
    main.or(Button::new("Replay").show(ui, second).then(|| Go::Push(load(Purpose::Replay))))
}
