//! The saved games: those to continue, and those that ended, to replay and review.

use avb_core::front::{Fate, Profile, SavedEntry, Shelf};

use super::parts::{Sheet, Sizes, tiles, transfer};
use super::{Go, Screen};
use crate::art::{Scenery, Sprite};
use crate::paint::{Form, Rect, RectExt, Style, theme, vec2};
use crate::ui::{Button, Ui};

const PAGE: usize = 4;
const TABS: [&str; 2] = ["Unfinished", "Finished"];

pub struct Saves {
    tab: usize,
    page: usize,
    /// This page's games, and the next one if there is one.
    games: Vec<SavedEntry>,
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
                if deleted {
                    saved.delete(profile);
                }
                if Button::new("Keep").show(ui, keep) {
                    self.doomed = None;
                }
            } else {
                let bin = buttons.cut_right(buttons.h + 10.0).cut_right(buttons.h);
                let download = buttons.cut_right(buttons.h + 10.0).cut_right(buttons.h);
                go = go.or(ways_in(ui, buttons, saved, profile));
                transfer::download(ui, download, saved, profile);
                if Button::new("")
                    .icon(Sprite::BIN)
                    .tip("Delete")
                    .enabled(saved.can_be_deleted())
                    .show(ui, bin)
                {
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
        self.games = Shelf::ALL[self.tab].list(first + PAGE + 1, profile);
        self.games.drain(..first.min(self.games.len()));
        if self.games.is_empty() && self.page > 0 {
            self.page -= 1;
            self.resume(profile);
        }
    }
}

/// Returns the room for the game's buttons.
fn describe(ui: &mut Ui, rect: Rect, saved: &SavedEntry) -> Rect {
    let sizes = Sizes::of(ui);
    ui.round(rect, 14.0, theme::SAND);
    let mut inside = rect.inset(sizes.gap + 2.0, sizes.gap / 2.0);
    let sprite = match saved.fate {
        Fate::Unfinished => Sprite::HIVE,
        Fate::Won => Sprite::QUEEN,
        Fate::Lost | Fate::Abandoned => Sprite::DEAD_QUEEN,
    };
    let buttons =
        if ui.is_phone() { inside.cut_bottom(sizes.button) } else { inside.cut_right(390.0) };
    let side = sizes.button + sizes.gap;
    ui.sprite(sprite, inside.cut_left(side).center() - vec2(4.0, 0.0), sizes.button);
    let name = format!("{}, {}", saved.name, saved.status);
    let standing = saved.branch.as_ref().unwrap_or(&saved.standing);
    let identity = saved.identity.replace(", played", ",");
    let lines = [(&name, sizes.heading), (standing, sizes.aside), (&identity, sizes.aside)];
    let room = inside.centred(inside.w, inside.h.min(2.6 * sizes.line));
    for ((text, style), row) in lines.into_iter().zip(tiles::places(room, 3, 1, 0.0)) {
        ui.text(text, row, style);
    }
    buttons.centred(buttons.w, sizes.button)
}

fn ways_in(ui: &mut Ui, row: Rect, saved: &SavedEntry, profile: &mut Profile) -> Option<Go> {
    let mut go = None;
    for (nth, (&way, rect)) in saved.ways().iter().zip(row.columns::<2>(10.0)).enumerate() {
        let button = Button::new(way.label());
        if if nth == 0 { button.primary() } else { button }.show(ui, rect) {
            go = Some(saved.take(way, profile));
        }
    }
    go
}
