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
    /// The game that the player is being asked about deleting.
    doomed: Option<usize>,
    /// Whether the focus is still to be put on the open tab.
    fresh: bool,
}

impl Saves {
    pub fn new(home: &mut Home) -> Self {
        let mut saves = Self { tab: 0, page: 0, games: Vec::new(), doomed: None, fresh: true };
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
        for (index, (slot, session)) in self.games.iter().enumerate().take(PAGE) {
            let mut buttons = describe(ui, room.cut_top(86.0).inset(0.0, 4.0), slot, session);
            if self.doomed == Some(index) {
                // Keep takes the bin's place, so that a double click or a second Enter is harmless.
                let keep = buttons.cut_right(100.0).cut_right(90.0);
                let [question, answer] = buttons.columns(10.0);
                ui.focusable(question);
                ui.text("For good?", question, Style::bold(20.0, theme::RUST).centred());
                let delete =
                    Button::new("Delete").colored(theme::mix(theme::DANGER, theme::PAPER, 0.4));
                deleted = delete.show(ui, answer);
                if let Some(Err(error)) = deleted.then(|| home.store.discard(slot)) {
                    home.notify(format!("The game was not deleted. {error}"));
                }
                if Button::new("Keep").show(ui, keep) {
                    self.doomed = None;
                }
            } else {
                let bin = buttons.cut_right(58.0).cut_right(48.0);
                go = go.or(ways_in(ui, buttons, slot, session, home));
                if Button::new("").icon(Sprite::BIN).tip("Delete").show(ui, bin) {
                    self.doomed = Some(index);
                }
            }
        }
        let back = ui.back_button(footer.cut_left(180.0));
        ui.pager(footer.cut_right(280.0), &mut self.page, self.games.len() > PAGE);
        if deleted || showing != (self.tab, self.page) {
            self.resume(home);
        }
        if back { Go::Back } else { go.unwrap_or(Go::Stay) }
    }

    fn resume(&mut self, home: &mut Home) {
        let first = self.page * PAGE;
        self.doomed = None;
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

/// Returns the room for the game's buttons.
fn describe(ui: &mut Ui, rect: Rect, slot: &Slot, session: &Session) -> Rect {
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
    let buttons = inside.cut_right(310.0).inset(0.0, 3.0);
    if let Some(path) = slot.path().filter(|_| ui.hovers(inside)) {
        ui.tooltip(inside, path.display().to_string());
    }
    inside = inside.inset(10.0, 0.0);
    ui.text(session.level().name(), inside.cut_top(30.0), Style::bold(22.0, theme::INK));
    let facts = format!(
        "{state} · {} of {} queens · seed {}",
        board.queens_alive(),
        board.size(),
        session.seed()
    );
    ui.text(&facts, inside, Style::plain(17.0, theme::SOIL));
    buttons
}

fn ways_in(ui: &mut Ui, row: Rect, slot: &Slot, session: &Session, home: &mut Home) -> Option<Go> {
    let [first, second] = row.columns(10.0);
    let main = match session.board().outcome() {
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
