//! The saved games: those to continue, and those that ended, to replay and review.

use avb_core::store::Slot;
use avb_core::text::counted;
use avb_core::{Outcome, Session};

use super::replay::Viewer;
use super::review::Analysis;
use super::{Game, Go, Screen, page};
use crate::art::Sprite;
use crate::home::Home;
use crate::paint::{Rect, RectExt, Style, theme};
use crate::ui::{Button, Ui};

const PAGE: usize = 5;
const TABS: [&str; 2] = ["Unfinished", "Finished"];

pub struct Saves {
    tab: usize,
    page: usize,
    /// This page's games, and the next one if there is one.
    games: Vec<(Slot, Session)>,
}

impl Saves {
    pub fn new(home: &mut Home) -> Self {
        let mut saves = Self { tab: 0, page: 0, games: Vec::new() };
        saves.resume(home);
        if saves.games.is_empty() {
            saves.tab = 1;
            saves.resume(home);
        }
        saves
    }
}

impl Screen for Saves {
    fn frame(&mut self, ui: &mut Ui, home: &mut Home) -> Go {
        let mut room = page(ui, "Saved games", 860.0, 620.0);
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
        for (slot, session) in self.games.iter().take(PAGE) {
            go = go.or(row(ui, room.cut_top(86.0).inset(0.0, 4.0), slot, session, home));
        }
        let back = ui.back_button(footer.cut_left(180.0));
        ui.pager(footer.cut_right(280.0), &mut self.page, self.games.len() > PAGE);
        if showing != (self.tab, self.page) {
            self.resume(home);
        }
        if back { Go::Back } else { go.unwrap_or(Go::Stay) }
    }

    fn resume(&mut self, home: &mut Home) {
        let first = self.page * PAGE;
        self.games = match self.tab {
            0 => home.store.unfinished(&home.roster).skip(first).take(PAGE + 1).collect(),
            _ => home.store.finished(&home.roster).skip(first).take(PAGE + 1).collect(),
        };
        if self.games.is_empty() && self.page > 0 {
            self.page -= 1;
            self.resume(home);
        }
    }
}

fn row(ui: &mut Ui, rect: Rect, slot: &Slot, session: &Session, home: &mut Home) -> Option<Go> {
    let board = session.board();
    ui.round(rect, 14.0, theme::SAND);
    let mut inside = rect.inset(12.0, 12.0);
    let turns = counted((board.turn() - 1).into(), "turn");
    let (sprite, state) = match board.outcome() {
        None => (Sprite::HIVE, format!("Turn {}", board.turn())),
        Some(Outcome::Won) => (Sprite::QUEEN, format!("Won in {turns}")),
        Some(_) => (Sprite::DEAD_QUEEN, format!("Lost in {turns}")),
    };
    ui.sprite(sprite, inside.cut_left(56.0).center(), 54.0);
    let [first, second] = inside.cut_right(270.0).inset(0.0, 3.0).columns(10.0);
    inside = inside.inset(10.0, 0.0);
    ui.text(session.level().name(), inside.cut_top(30.0), Style::bold(22.0, theme::INK));
    let facts = format!(
        "{state} · {} of {} queens · seed {}",
        board.queens_alive(),
        board.size(),
        session.seed()
    );
    ui.text(&facts, inside, Style::plain(17.0, theme::SOIL));
    let main = match board.outcome() {
        None => Button::new("Continue")
            .primary()
            .show(ui, first)
            .then(|| Go::start(Game::resumed(slot.clone(), session.clone(), home))),
        Some(_) => Button::new("Review")
            .primary()
            .show(ui, first)
            .then(|| Go::push(Analysis::new(session))),
    };
    main.or(Button::new("Replay").show(ui, second).then(|| Go::push(Viewer::new(session))))
}
