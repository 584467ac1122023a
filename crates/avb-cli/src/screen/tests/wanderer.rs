//! A player who presses, clicks, resizes and restarts at random, through every page.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::time::Duration;

use avb_core::campaign::Pack;
use avb_core::front::{Game, Go, Profile, Route as Shared};
use avb_core::store::{MemoryStorage, Store};
use avb_core::{Dice, Session};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::between_games::{about_to_win, played};
use super::expedition::after_a_win;
use super::invariants::assert_sound;
use super::{App, ColorDepth, Input, ROSTER, Route, key_code, level, meadow};
use crate::screen::app::Screen;

/// It makes so many tours of the title's entries, and more until it has seen every page.
const TOURS: std::ops::Range<usize> = 6..60;
const STEPS_IN_A_VISIT: usize = 36;
/// Without `s`, which could save a file.
const KEYS: &str = "\n\n\n\n\n\t⎋←→↑↓↓↓⇤⇥  eeeurtpawwwvvhncgkildy??:125蜂";
/// The deepest page is nearer to the title than this.
const MOST_ESCAPES: usize = 30;
const SMALL: Rect = Rect::new(0, 0, 44, 18);

thread_local! {
    static UNSEEN: RefCell<BTreeSet<&'static str>> = RefCell::new(PAGES.into());
    static SEED: Cell<u64> = const { Cell::new(0) };
}

/// Lists the routes that lead to a screen and those that do not, so that a new one must be listed.
macro_rules! routes {
    ([$($page:pat),* $(,)?], $elsewhere:pat) => {
        const PAGES: [&str; [$(stringify!($page)),*].len()] = [$(stringify!($page)),*];

        fn page_of(route: &Route) -> Option<&'static str> {
            match route {
                $($page => Some(stringify!($page)),)*
                $elsewhere => None,
            }
        }
    };
}

routes!(
    [
        Route::Title,
        Route::Battles(_),
        Route::Notes(_),
        Route::Almanac(..),
        Route::Shared(Shared::Packs),
        Route::Shared(Shared::Pack(_)),
        Route::Shared(Shared::Briefing(_)),
        Route::Shared(Shared::Celebration(_)),
        Route::Shared(Shared::Lobby),
        Route::Shared(Shared::Camp(_)),
        Route::Shared(Shared::Records),
        Route::Shared(Shared::NewGame),
        Route::Shared(Shared::Saves),
        Route::Shared(Shared::Help(_)),
        Route::Shared(Shared::Almanac),
        Route::Shared(Shared::Loading(_)),
        Route::Shared(Shared::Play(_)),
        Route::Shared(Shared::Replay(_)),
        Route::Shared(Shared::Review(_))
    ],
    Route::Shared(
        Shared::InvadersLobby | Shared::Invaders(..) | Shared::Settings | Shared::Workshop(_)
    )
);

fn noted_screen_at(route: Route, profile: &mut Profile) -> Option<Box<dyn Screen>> {
    page_of(&route).inspect(|page| _ = UNSEEN.with_borrow_mut(|unseen| unseen.remove(page)));
    crate::screen::screen_at(route, profile)
}

/// What chance would take too long to come by: wins, a run with a battle behind it, and on the first
/// tour a game that is slow to load.
fn stock() -> impl Fn(usize) -> MemoryStorage {
    let pack = Pack::campaign();
    let first_choice = pack.levels().iter().position(|level| level.chooses_hand()).unwrap();
    let gives = pack.levels().iter().position(|level| level.reward().is_some()).unwrap();
    let [gives, opens] =
        [gives, first_choice - 1].map(|at| about_to_win(&pack.levels()[at].level()));
    let idled = |level, turn: u32| played(Session::new(&level, turn.into()), "idle", turn);
    let long = idled(level("size = 26\nbees = 200000\nwave = [1000, 1000]\nfood = 26"), 20);
    let (run, games) = (after_a_win(), [played(opens, "idle", 500), idled(meadow(), 3)]);
    move |tour| {
        let storage = MemoryStorage::default();
        // The program is killed before this win's new ant has been seen.
        let mut winner = Wanderer::start(&storage);
        winner.app.go(Go::Push(Route::play(Game::new(gives.clone()))));
        winner.keys("e");
        let mut store = Store::new(storage.clone());
        store.autosave_expedition(&mut Default::default(), &run).unwrap();
        for game in games.iter().chain((tour == 1).then_some(&long)) {
            store.autosave(&mut Default::default(), game).unwrap();
        }
        storage
    }
}

struct Wanderer {
    app: App,
    window: Rect,
}

impl Wanderer {
    /// Starts the program, with no word to the one before it.
    fn start(storage: &MemoryStorage) -> Self {
        let (seed, today) = (|| SEED.replace(SEED.get() + 1), || "2026-12-25".parse().unwrap());
        let mut profile = Profile::new(ROSTER.clone(), Store::new(storage.clone()), seed, today);
        let missed = profile.missed_celebration().map(|missed| Route::Shared(missed.into()));
        let routes = [Route::Title].into_iter().chain(missed);
        Self { app: App::new(profile, noted_screen_at, routes), window: SMALL }
    }

    fn draw(&mut self) -> Buffer {
        let mut frame = Buffer::empty(self.window);
        self.app.draw(&mut frame, ColorDepth::Mono);
        frame
    }

    /// As in the program, a burst of input gets one frame, but a new screen is drawn first.
    fn input(&mut self, input: Input) {
        if !self.app.is_drawn() {
            self.draw();
        }
        self.app.input(input);
    }

    fn keys(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.input(Input::Key(key_code(key).into())));
    }

    fn do_anything(&mut self, dice: &mut Dice) {
        let mut below = |limit: u16| dice.below(limit.into()) as u16;
        // Clear of the key bar, which has a button that saves.
        let (column, row) = (below(self.window.width), below(self.window.height - 1));
        let mouse =
            |kind| Input::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
        match below(40) {
            0 => {
                self.window = Rect::new(0, 0, 38 + below(50), 13 + below(14));
                self.draw();
            }
            1..5 => _ = self.draw(),
            5 => self.input(Input::Away),
            6 => self.input(mouse(MouseEventKind::Moved)),
            7 => self.input(mouse(MouseEventKind::Drag(MouseButton::Left))),
            8 => self.input(mouse(MouseEventKind::ScrollDown)),
            9..14 => self.input(mouse(MouseEventKind::Down(MouseButton::Left))),
            14 => self.app.tick(Duration::from_millis(below(900).into())),
            15 => self.input(Input::Key(KeyCode::F(1 + below(9) as u8).into())),
            _ => {
                let key = KEYS.chars().nth(below(KEYS.chars().count() as u16).into());
                self.keys(&String::from_iter(key));
            }
        }
    }

    fn back_to_the_title(&mut self) {
        self.window = SMALL;
        let mut text = String::new();
        for _ in 0..MOST_ESCAPES {
            self.app.profile.take_notices();
            text = self.draw().content.iter().map(|cell| cell.symbol()).collect();
            if text.contains("Ants versus Bees") && text.contains("More levels") {
                return;
            }
            self.keys("⎋");
        }
        panic!("Back does not lead to the title from {text}");
    }
}

#[test]
fn every_page_survives_and_leads_back_to_the_title_and_the_store_stays_sound() {
    let (stocked, mut dice) = (stock(), Dice::new(1));
    for tour in 1..=TOURS.end {
        let storage = stocked(tour);
        let mut wanderer = Wanderer::start(&storage);
        // The last two entries leave the screens: Space Invaders, and Quit.
        for entry in 0..10 {
            wanderer.back_to_the_title();
            wanderer.keys(&format!("⇤{}\n", "↓".repeat(entry)));
            (0..STEPS_IN_A_VISIT).for_each(|_| wanderer.do_anything(&mut dice));
            if !wanderer.app.is_running() || dice.below(6) == 0 {
                wanderer = Wanderer::start(&storage);
            }
        }
        assert_sound(&storage, &ROSTER);
        if tour >= TOURS.start && UNSEEN.with_borrow(BTreeSet::is_empty) {
            return;
        }
    }
    UNSEEN.with_borrow(|unseen| panic!("never reached: {unseen:?}"));
}
