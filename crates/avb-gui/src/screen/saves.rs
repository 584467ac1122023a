//! The saved games: those to continue, and those that ended, to replay and review.

use avb_core::Outcome;
use avb_core::front::{Profile, title};
use avb_core::store::SavedGame;
use avb_core::text::counted;

use super::parts::page;
use super::{Go, Purpose, Route, Screen};
use crate::art::Sprite;
use crate::paint::{Rect, RectExt, Style, theme};
use crate::ui::{Button, Ui};

const PAGE: usize = 5;
const TABS: [&str; 2] = ["Unfinished", "Finished"];

pub struct Saves {
    tab: usize,
    page: usize,
    /// This page's games, and the next one if there is one.
    games: Vec<SavedGame>,
    /// The game that the player is being asked about deleting.
    doomed: Option<usize>,
    /// Whether the focus is still to be put on the open tab.
    fresh: bool,
}

impl Saves {
    pub fn new(profile: &mut Profile) -> Self {
        let mut saves = Self { tab: 0, page: 0, games: Vec::new(), doomed: None, fresh: true };
        saves.resume(profile);
        if saves.games.is_empty() {
            saves.tab = 1;
            saves.resume(profile);
        }
        saves
    }
}

impl Screen for Saves {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        if std::mem::take(&mut self.fresh) {
            ui.focus_on(self.tab);
        }
        let mut room = page(ui, "Saved games", 920.0, 620.0);
        let showing = (self.tab, self.page);
        if ui.tabs(room.cut_top(48.0).centred(420.0, 48.0), TABS, &mut self.tab) {
            self.page = 0;
        }
        let mut footer = room.cut_bottom(52.0);
        room.cut_top(10.0);
        if self.games.is_empty() {
            let text = [
                "Leave a game, and it waits for you here.",
                "Games that have ended are kept here, to replay and review.",
            ];
            ui.paragraph(text[showing.0], room, Style::plain(21.0, theme::PENCIL).centred());
        }
        let mut go = None;
        let mut deleted = false;
        for (index, saved) in self.games.iter().enumerate().take(PAGE) {
            let mut buttons = describe(ui, room.cut_top(86.0).inset(0.0, 4.0), saved);
            if self.doomed == Some(index) {
                // Keep takes the bin's place, so that a double click or a second Enter is harmless.
                let keep = buttons.cut_right(100.0).cut_right(90.0);
                let [question, answer] = buttons.columns(10.0);
                ui.focusable(question);
                ui.text("For good?", question, Style::bold(20.0, theme::RUST).centred());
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
                let bin = buttons.cut_right(58.0).cut_right(48.0);
                go = go.or(ways_in(ui, buttons, saved));
                if Button::new("").icon(Sprite::BIN).tip("Delete").show(ui, bin) {
                    self.doomed = Some(index);
                }
            }
        }
        let back = ui.back_button(footer.cut_left(180.0));
        ui.pager(footer.cut_right(280.0), &mut self.page, self.games.len() > PAGE);
        if deleted || showing != (self.tab, self.page) {
            self.resume(profile);
        }
        if back { Go::Back } else { go.unwrap_or(Go::Stay) }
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
    let game = saved.summary();
    ui.round(rect, 14.0, theme::SAND);
    let mut inside = rect.inset(12.0, 12.0);
    let turns = counted((game.turn() - 1).into(), "turn");
    let (sprite, state) = match game.outcome() {
        None => (Sprite::HIVE, format!("Turn {}", game.turn())),
        Some(Outcome::Won) => (Sprite::QUEEN, format!("Won in {turns}")),
        Some(_) => (Sprite::DEAD_QUEEN, format!("Lost in {turns}")),
    };
    ui.sprite(sprite, inside.cut_left(56.0).center(), 54.0);
    let buttons = inside.cut_right(310.0).inset(0.0, 3.0);
    if let Some(path) = saved.slot().path().filter(|_| ui.hovers(inside)) {
        ui.tooltip(inside, path.display().to_string());
    }
    inside = inside.inset(10.0, 0.0);
    ui.text(title(game.level()), inside.cut_top(30.0), Style::bold(22.0, theme::INK));
    let facts = format!(
        "{state} · {} of {} queens · seed {}",
        game.queens_alive(),
        game.level().size(),
        game.seed()
    );
    ui.text(&facts, inside, Style::plain(17.0, theme::SOIL));
    buttons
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
