//! The menus: a list, and a few words on the chosen entry.

mod draw;
mod logo;
mod pages;

use std::time::Duration;

use avb_core::Level;
use avb_core::front::{self, Profile, SavedEntry, Way};
pub use pages::Packs;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::paint::{Binding, Canvas, Cut, List, Spot};
use super::route::Go;

/// The keys that a saved game has beside Enter.
const WAYS: [(char, &str, Way); 3] = [
    ('v', "review", Way::Review),
    ('w', "watch", Way::Replay),
    ('r', "start again", Way::StartAgain),
];

/// One of the core's pages, as a list of rows.
pub trait Menu {
    /// The line above the list. With none, it is the title, and has the logo.
    fn heading(&self) -> Option<Line<'static>>;

    fn rows(&self) -> Vec<Row<'_>>;

    /// Where the row at `index` leads.
    fn choose(&mut self, index: usize, profile: &mut Profile) -> front::Go;

    /// Reads what may have changed behind its back, and says which row is to be `chosen` now.
    fn refresh(&mut self, chosen: usize, profile: &mut Profile) -> usize;

    /// What to say of an empty list.
    fn when_empty(&self) -> &'static str {
        ""
    }

    /// Whether ← and → turn to another list.
    fn has_tabs(&self) -> bool {
        false
    }

    /// Turns to the other list.
    fn turn(&mut self, _profile: &mut Profile) {}

    /// Whether it must be refreshed, with the row at `chosen` picked out.
    fn is_outdated(&self, _chosen: usize, _profile: &Profile) -> bool {
        false
    }
}

#[derive(Default)]
pub struct Row<'a> {
    /// A line to show above it, where a chapter begins.
    heading: Option<&'a str>,
    label: &'a str,
    /// A word or two at the end of its line.
    status: Span<'a>,
    /// Further lines in the list itself.
    details: Vec<&'a str>,
    about: String,
    is_locked: bool,
    level: Option<&'a Level>,
    saved: Option<&'a SavedEntry>,
}

pub struct MenuScreen {
    menu: Box<dyn Menu>,
    list: List,
    /// The first line of the list that is in view.
    scroll: usize,
    /// The game that the player is being asked about deleting.
    doomed: Option<SavedEntry>,
}

impl MenuScreen {
    pub fn new(menu: impl Menu + 'static, chosen: usize) -> Self {
        Self { menu: Box::new(menu), list: List::at(chosen), scroll: 0, doomed: None }
    }

    fn saved(&self) -> Option<&SavedEntry> {
        self.menu.rows().get(self.list.chosen)?.saved
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.doomed.is_some() {
            return vec![Binding::letter('y', "delete"), Binding::letter('n', "keep")];
        }
        let mut bindings = vec![Binding(KeyCode::Down, "move"), Binding(KeyCode::Enter, "choose")];
        if let Some(saved) = self.saved() {
            let ways = WAYS.into_iter().filter(|(.., way)| saved.ways().contains(way));
            bindings.extend(ways.map(|(letter, effect, _)| Binding::letter(letter, effect)));
            bindings.extend(saved.can_be_deleted().then_some(Binding::letter('d', "delete")));
        }
        bindings.push(Binding::letter('q', "quit"));
        bindings.extend(self.menu.heading().map(|_| Binding(KeyCode::Esc, "back")));
        bindings
    }

    /// Enter is not a yes, since it may be pressed out of habit. F2 is, on any layout.
    fn answer(&mut self, act: Act, profile: &mut Profile) {
        if let Act::Key(key) = act
            && let Some(doomed) = self.doomed.take()
            && matches!(key, KeyCode::Char('y') | KeyCode::F(2))
        {
            doomed.delete(profile);
            self.enter(profile);
        }
    }
}

impl Screen for MenuScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mut area = canvas.area();
        let keys = area.cut_bottom(1);
        self.draw_menu(canvas, area);
        canvas.key_bar(keys, &self.bindings());
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        let (count, is_title) = (self.menu.rows().len(), self.menu.heading().is_none());
        match act {
            _ if self.doomed.is_some() => self.answer(act, profile),
            Act::Key(KeyCode::Char('d') | KeyCode::Delete) => {
                self.doomed = self.saved().filter(|it| it.can_be_deleted()).cloned();
            }
            Act::Key(KeyCode::Char('k')) => _ = self.list.step(KeyCode::Up, count),
            Act::Key(KeyCode::Char('j')) => _ = self.list.step(KeyCode::Down, count),
            Act::Key(key) if self.list.step(key, count) => {}
            Act::Key(KeyCode::Left | KeyCode::Right) if is_title => {
                let half = count.div_ceil(2);
                self.list.chosen = ((self.list.chosen + half) % (2 * half)).min(count - 1);
            }
            Act::Key(KeyCode::Left | KeyCode::Right) if self.menu.has_tabs() => {
                self.menu.turn(profile);
                self.list.chosen = 0;
            }
            Act::Point(Spot::Item(index)) if index < count => self.list.chosen = index,
            Act::Click(Spot::Item(index)) if index < count => {
                self.list.chosen = index;
                return self.menu.choose(index, profile).widen();
            }
            Act::Key(KeyCode::Enter | KeyCode::Char(' ')) if count > 0 => {
                return self.menu.choose(self.list.chosen, profile).widen();
            }
            Act::Key(KeyCode::Esc) if !is_title => return Go::Back,
            Act::Key(KeyCode::Char('q')) => return Go::Quit,
            Act::Key(KeyCode::Char(letter)) => {
                let way = WAYS.into_iter().find(|way| way.0 == letter).zip(self.saved());
                return way.map_or(Go::Stay, |((.., way), game)| game.take(way, profile).widen());
            }
            _ => {}
        }
        self.tick(Duration::ZERO, profile)
    }

    fn tick(&mut self, _: Duration, profile: &mut Profile) -> Go {
        if self.menu.is_outdated(self.list.chosen, profile) {
            self.enter(profile);
        }
        Go::Stay
    }

    fn enter(&mut self, profile: &mut Profile) {
        let chosen = self.menu.refresh(self.list.chosen, profile);
        self.list.chosen = chosen.min(self.menu.rows().len().saturating_sub(1));
    }
}
