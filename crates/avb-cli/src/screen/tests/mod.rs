//! The screens on ratatui's test backend, with a clock that the tests turn.

mod between_games;
mod expedition;
#[path = "../../../../avb-core/tests/core/store/invariants.rs"]
mod invariants;
mod looks;
mod monkey;
#[cfg(unix)]
mod panic;
mod playing;
mod shortcuts;
mod twists;
mod wanderer;

use std::sync::LazyLock;
use std::time::Duration;

use avb_core::front::{Game, Profile};
use avb_core::store::Store;
use avb_core::{Level, Roster, Session};
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use tempfile::TempDir;

use super::app::App;
use super::{ColorDepth, Input, Route, open};

static ROSTER: LazyLock<Roster> = LazyLock::new(Roster::new);

/// All five ants, with numbers that no tuning moves.
const MEADOW: &str = "
    name = 'Meadow'
    food = 30
    ants = ['harvester', 'thrower', 'nasty', 'skunk', 'schwarzenegger']
    swarm = { bee = 3, killer = 1 }
    [stats]
    nasty = { cost = 4, armor = 1, damage = 1 }
    skunk = { cost = 5, armor = 2, damage = 1 }
    schwarzenegger = { cost = 6, armor = 10, damage = 1 }
    killer = { armor = 4, damage = 2 }";

fn meadow() -> Level {
    level(MEADOW)
}

fn level(toml: &str) -> Level {
    Level::from_toml(toml, &ROSTER).unwrap()
}

/// Arrows stand for themselves, and `⎋` for Esc.
fn key_code(key: char) -> KeyCode {
    match key {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '⎋' => KeyCode::Esc,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '⇤' => KeyCode::Home,
        '⇥' => KeyCode::End,
        _ => KeyCode::Char(key),
    }
}

struct Player {
    app: App,
    terminal: ratatui::Terminal<TestBackend>,
    colors: ColorDepth,
    folder: TempDir,
}

impl Player {
    /// On an 80×24 terminal without colours, where the text is all there is to see.
    fn at(route: Route) -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store::at(folder.path().join("data"));
        let app = open(route, Profile::native(ROSTER.clone(), store));
        let terminal = ratatui::Terminal::new(TestBackend::new(80, 24)).unwrap();
        Self { app, terminal, colors: ColorDepth::Mono, folder }
    }

    fn store(&self) -> Store {
        Store::at(self.folder.path().join("data"))
    }

    fn at_the_menu() -> Self {
        Self::at(Route::Title)
    }

    fn playing(session: Session) -> Self {
        Self::at(Route::play(Game::new(session)))
    }

    /// In the fourth turn, with one of each ant.
    fn in_battle(level: &Level) -> Self {
        let mut player = Self::playing(Session::new(level, 3));
        player.keys(":h a1 a2 a3\n:t d2 d4\n:n c3\n:sk d5\n:sch d1\neee").settle();
        player
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.input(Input::Redraw)
    }

    fn frame(&mut self) -> &Buffer {
        let draw = |frame: &mut ratatui::Frame| {
            self.app.draw(frame.buffer_mut(), self.colors);
            self.colors.adapt(frame.buffer_mut());
        };
        self.terminal.draw(draw).unwrap();
        self.terminal.backend().buffer()
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        let rows = frame.content.chunks(frame.area.width.into());
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn input(&mut self, input: Input) -> &mut Self {
        self.frame();
        self.app.input(input);
        self
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.input(Input::Key(key_code(key).into()));
        }
        self
    }

    fn shifted(&mut self, arrow: KeyCode) -> &mut Self {
        self.input(Input::Key(KeyEvent::new(arrow, KeyModifiers::SHIFT)))
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.input(Input::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks where `text` first appears.
    fn click(&mut self, text: &str) -> &mut Self {
        self.mouse_on(MouseEventKind::Down(MouseButton::Left), text)
    }

    fn mouse_on(&mut self, kind: MouseEventKind, text: &str) -> &mut Self {
        let screen = self.text();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, y)| Some((line[..line.find(text)?].chars().count(), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {text:?} in:\n{screen}"));
        self.mouse(kind, x as u16, y)
    }

    fn pass(&mut self, milliseconds: u64) -> &mut Self {
        self.frame();
        self.app.tick(Duration::from_millis(milliseconds));
        self
    }

    #[track_caller]
    fn pass_until(&mut self, text: &str) -> &mut Self {
        _ = (0..10_000).any(|_| self.pass(0).text().contains(text));
        self.sees(text)
    }

    /// Lets time pass until the screen asks for no more.
    fn settle(&mut self) -> &mut Self {
        for _ in 0..10_000 {
            let Some(time) = self.app.wake_in() else { return self };
            self.app.tick(time);
        }
        panic!("it never comes to rest:\n{}", self.text());
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(screen.contains(text), "no {text:?} in:\n{screen}");
        self
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(!screen.contains(text), "{text:?} is in:\n{screen}");
        self
    }

    /// The latest game that is on disk.
    fn saved(&mut self) -> Session {
        let store = &mut self.store();
        let unfinished = store.unfinished(&ROSTER).next();
        unfinished.or_else(|| store.finished(&ROSTER).next()).unwrap().1
    }
}
