//! The whole program, played with clicks and keys but without a window.

mod arriving;
mod board;
mod briefing;
mod choosing;
mod expedition;
mod fit;
mod hands;
mod help;
#[path = "../../../avb-core/tests/core/store/invariants.rs"]
mod invariants;
mod lasting;
mod menus;
mod monkey;
mod panels;
mod play;
mod toolkit;
mod twists;
mod typing;
mod widgets;
mod workshop;

use std::cell::Cell;
use std::time::Duration;

use avb_core::campaign::Daily;
use avb_core::front::Profile;
use avb_core::store::Store;
use avb_core::{Colony, Level, Place, Roster, Session};
use clap::Parser;
use tempfile::TempDir;

use crate::app::{App, Frame, Pace};
use crate::args::Args;
use crate::art::Sprite;
use crate::board::Layout;
use crate::paint::{Line, Rect, RectExt, Shape, Vec2, vec2};
use crate::ui::{Input, KeyCode};

thread_local! {
    static TODAY: Cell<Daily> = Cell::new("2026-03-01".parse().unwrap());
}

/// Knows only what is on the screen and on the disk.
struct Player {
    app: App,
    home: TempDir,
    roster: Roster,
    pixels: Vec2,
    frame: Frame,
}

impl Player {
    fn new(options: &str) -> Self {
        Self::with(options, Roster::new(), TempDir::new().unwrap())
    }

    fn with(options: &str, roster: Roster, home: TempDir) -> Self {
        let args = Args::try_parse_from(["avb-gui"].into_iter().chain(options.split_whitespace()));
        let profile =
            Profile::new(roster.clone(), Store::at(home.path().join("data")), || 7, || TODAY.get());
        let mut app = args.unwrap().app(profile).unwrap();
        let pixels = vec2(1280.0, 720.0);
        let frame = app.frame(pixels, 0.0, &[]).unwrap();
        Self { app, home, roster, pixels, frame }
    }

    /// In a game of the level that these lines describe.
    fn trying(keys: &str) -> Self {
        let roster = Roster::new().with_level(&format!("name = 'trial'\n{keys}")).unwrap();
        Self::with("--level trial --seed 1", roster, TempDir::new().unwrap())
    }

    /// Closes the window without warning, and starts the program again.
    fn restart(self, options: &str) -> Self {
        Self::with(options, self.roster, self.home)
    }

    /// Writes `text` to a file, and returns its path.
    fn file(&self, text: &str) -> String {
        let path = self.home.path().join("file");
        std::fs::write(&path, text).unwrap();
        path.display().to_string()
    }

    fn store(&self) -> Store {
        Store::at(self.home.path().join("data"))
    }

    /// The game that was autosaved last.
    fn saved(&self) -> Session {
        let mut store = self.store();
        let unfinished = store.unfinished(&self.roster).next();
        unfinished.or_else(|| store.finished(&self.roster).next()).expect("a saved game").1
    }

    fn wait(&mut self, seconds: f32) {
        self.frame = self.app.frame(self.pixels, seconds, &[]).unwrap();
    }

    /// All in one frame.
    fn send(&mut self, inputs: &[Input]) {
        let requests = self.app.frame(self.pixels, 0.0, inputs).unwrap().requests;
        self.wait(0.0);
        self.frame.requests = requests;
    }

    /// Lets time pass until the window would sleep.
    fn rest(&mut self) {
        self.until(|player| player.frame.pace == Pace::Rest);
    }

    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..60_000 {
            self.wait(0.2);
            if done(self) {
                return;
            }
        }
        panic!("still waiting, on {:?}", self.texts());
    }

    fn resize(&mut self, width: f32, height: f32) {
        self.pixels = vec2(width, height);
        self.wait(0.0);
    }

    fn press(&mut self, keys: &[KeyCode]) {
        let key = |&code| Input::Key { code, shift: false, ctrl: false, repeat: false };
        self.send(&keys.iter().map(key).collect::<Vec<_>>());
    }

    /// Types on a layout whose key codes mean nothing.
    fn write(&mut self, text: &str) {
        let unknown =
            Input::Key { code: KeyCode::Unknown, shift: false, ctrl: false, repeat: false };
        let typed =
            text.chars().flat_map(|character| [Input::Char { character, repeat: false }, unknown]);
        self.send(&typed.collect::<Vec<_>>());
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        self.send(&[Input::Move(from), Input::Press(from), Input::Move(to), Input::Release(to)]);
    }

    fn click_at(&mut self, at: Vec2) {
        self.drag(at, at);
    }

    /// The control of this name, scrolled into view, or else these words.
    #[track_caller]
    fn click(&mut self, text: &str) {
        let at = self.reach(text).unwrap_or_else(|| self.find(text));
        self.click_at(at);
    }

    #[track_caller]
    fn find(&self, text: &str) -> Vec2 {
        let line = self.lines().into_iter().rfind(|line| line.text == text);
        line.unwrap_or_else(|| panic!("no {text:?} in {:?}", self.texts())).rect.center()
    }

    fn layout(&self, size: usize) -> Layout {
        let colony = Colony::new(&Level::standard().with_size(size).unwrap(), 0);
        let room = self.widgets().iter().find(|it| it.name == "The board").unwrap().rect;
        Layout::new(&self.frame.canvas, room, Rect::default(), colony.board())
    }

    fn tile(&self, name: &str, size: usize) -> Vec2 {
        self.layout(size).grid.tile(name.parse::<Place>().unwrap()).center()
    }

    /// The text that is in view: all that no opaque box has been painted over.
    fn lines(&self) -> Vec<&Line> {
        let (mut lines, mut clip) = (Vec::<&Line>::new(), self.frame.canvas.bounds());
        for shape in self.frame.canvas.shapes() {
            match shape {
                Shape::Clip(rect) => clip = *rect,
                Shape::Text(line) if !self.is_scrolled_away(line, clip) => lines.push(line),
                Shape::Box { rect, border: None, color, .. }
                    if color.a == 1.0 && rect.h > 30.0 && rect.w > 4.0 =>
                {
                    let rect = rect.within(clip);
                    lines.retain(|line| rect.h == 0.0 || !rect.overlaps(&line.rect));
                }
                _ => {}
            }
        }
        lines
    }

    fn is_scrolled_away(&self, line: &Line, clip: Rect) -> bool {
        (clip != self.frame.canvas.bounds() || self.frame.requests.window_scrolls)
            && (line.rect.y < clip.y || line.rect.bottom() > clip.bottom())
    }

    /// Where each of these is painted.
    fn sprites(&self, sprite: Sprite) -> Vec<Vec2> {
        let centre = |shape: &Shape| match shape {
            Shape::Sprite(it) if it.sprite.blinking() == sprite.blinking() => Some(it.centre),
            _ => None,
        };
        self.frame.canvas.shapes().iter().filter_map(centre).collect()
    }

    fn texts(&self) -> Vec<&str> {
        self.lines().into_iter().map(|line| &*line.text).collect()
    }

    /// Whether the words are on the screen, or on a part of the page that it can be scrolled to.
    fn sees(&self, words: &str) -> bool {
        let is_said = |widget: &crate::ui::Widget| widget.name.contains(words);
        self.texts().join(" ").contains(words) || self.widgets().iter().any(is_said)
    }

    #[track_caller]
    fn expect(&self, words: &str) {
        assert!(self.sees(words), "no {words:?} in {:?}", self.texts());
    }

    /// Ends turns until the ending has arrived.
    fn give_up(&mut self) {
        while !self.sees("Retry") {
            self.press(&[KeyCode::Space]);
            self.wait(2.0);
        }
        self.rest();
    }

    /// Lets the bot play until the ending has arrived.
    fn watch(&mut self) {
        self.press(&[KeyCode::F4]);
        if self.sees("Let the bot play?") {
            self.click("Yes");
        }
        self.until(|player| player.sees("Retry"));
        self.rest();
    }
}
