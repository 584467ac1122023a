//! What the window needs of a desktop, and what differs between Linux, Windows and macOS.

mod dialog;
mod failure;
#[cfg(target_os = "macos")]
mod macos;
mod native;
mod start;
mod thrift;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
pub mod x11;

use std::task::Poll;
use std::time::{Duration, Instant};

use arboard::Clipboard;
use macroquad::input::get_dropped_files;
use macroquad::miniquad::window;
pub use start::{attach_console, open};

use super::Host;
use crate::app::FULL_FRAME;
use crate::paint::{Canvas, Vec2, Viewport};
use crate::ui::{Answer, Errand, Focus};
use dialog::Dialog;
use native::{Native, Waking};
use thrift::Thrift;

type System = cfg_select! {
    windows => windows::Windows,
    target_os = "macos" => macos::MacOs,
    _ => x11::X11,
};

/// What the system reports for one notch of a mouse wheel. A trackpad reports less at a time.
pub const WHEEL_NOTCH: f32 = cfg_select! {
    windows => 120.0,
    target_os = "macos" => 10.0,
    _ => 1.0,
};

/// Whether miniquad puts a window at rest to sleep until the next input. On X11, miniquad 0.4.11
/// can sleep through a key or a resize, so there the window dozes by itself.
const SLEEPS: bool = !cfg!(target_os = "linux");
/// The longest doze.
const DOZE: Duration = Duration::from_secs(1);
/// Where no input can end a wait, the longest frame while anything moves, and the longest at rest.
const DEAF_FRAME: Duration = Duration::from_millis(20);
const DEAF_DOZE: Duration = Duration::from_millis(150);
/// How often an open dialog is looked at.
const DIALOG_FRAME: Duration = Duration::from_millis(100);

struct Desktop {
    started: Instant,
    system: System,
    /// What ended the last wait.
    waking: Waking,
    thrift: Thrift,
    /// On X11 it must live on, since the program that copied is asked at each paste.
    clipboard: Option<Clipboard>,
    /// While the window fills the screen, the size that it had before.
    size_before: Option<Vec2>,
    dialog: Option<Dialog>,
    answers: Vec<Answer>,
}

impl Desktop {
    /// Takes over a window that has just opened, and whose usual size is `size`.
    fn opened(full_screen: bool, size: Vec2) -> Self {
        failure::has_opened();
        let size_before = full_screen.then(|| size * window::dpi_scale());
        Self {
            started: Instant::now(),
            system: System::attach(),
            waking: Waking::Time,
            thrift: Thrift::default(),
            clipboard: None,
            size_before,
            dialog: None,
            answers: Vec::new(),
        }
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }

    fn copy(&mut self, text: String) -> Result<(), Answer> {
        let copied = self.clipboard().and_then(|clipboard| clipboard.set_text(text));
        copied.map_err(|error| Answer::Failed(format!("nothing was copied: {error}")))
    }

    fn or_sooner(&self, next: Option<Duration>) -> Option<Duration> {
        next.or((self.dialog.is_some() || !self.answers.is_empty()).then_some(DIALOG_FRAME))
    }
}

impl Host for Desktop {
    fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    fn density(&self) -> f32 {
        window::dpi_scale()
    }

    fn allows_sound(&self) -> bool {
        true
    }

    fn surely_has_focus(&self) -> bool {
        self.system.surely_has_focus()
    }

    fn run(&mut self, errand: Errand) {
        match errand {
            Errand::Share(share) => {
                let failure = self.copy(format!("{}\n{}", share.lines, share.command)).err();
                self.answers
                    .push(failure.unwrap_or(Answer::Done("Copied. Paste it to a friend.".into())));
            }
            Errand::Copy(text) => {
                let failure = self.copy(text).err();
                self.answers.extend(failure);
            }
            Errand::Paste => match self.clipboard().and_then(Clipboard::get_text) {
                Ok(text) => self.answers.push(Answer::Pasted(text)),
                Err(arboard::Error::ContentNotAvailable) => {}
                Err(error) => {
                    self.answers.push(Answer::Failed(format!("nothing was pasted: {error}")))
                }
            },
            Errand::Save(file) => _ = self.dialog.get_or_insert_with(|| Dialog::save(file)),
            Errand::Open => _ = self.dialog.get_or_insert_with(Dialog::open),
            Errand::LetTabGo | Errand::ForgetLink => {}
        }
    }

    fn answers(&mut self) -> Vec<Answer> {
        if let Some(Poll::Ready(answer)) = self.dialog.as_mut().map(Dialog::poll) {
            self.dialog = None;
            self.answers.extend(answer);
        }
        let reported = get_dropped_files().into_iter().filter_map(|file| file.path);
        let dropped = reported.chain(self.system.dropped());
        self.answers.drain(..).chain(dropped.map(|path| dialog::read(&path))).collect()
    }

    fn describe(&mut self, focus: &Focus, viewport: Viewport, _: &[String]) {
        self.system.expect_text(focus.is_typing());
        let field = focus.widgets().iter().find(|it| Some(it.id) == focus.current());
        if let Some((text, _)) = field.filter(|_| focus.is_typing()).and_then(|it| it.entry) {
            let corner = Vec2::new(text.x, text.bottom()) * viewport.scale();
            window::set_ime_position(corner.x as i32, corner.y as i32);
        }
    }

    fn set_full_screen(&mut self, wanted: bool) -> bool {
        if wanted != self.size_before.is_some() {
            window::set_fullscreen(wanted);
            match self.size_before.take() {
                None => self.size_before = Some(window::screen_size().into()),
                // There miniquad leaves the window as large as the screen.
                Some(size) if cfg!(windows) => {
                    window::set_window_size(size.x as u32, size.y as u32)
                }
                Some(_) => {}
            }
        }
        wanted
    }

    fn end_frame(&mut self, _: &Canvas, next: Option<Duration>) {
        if self.or_sooner(next).is_some() {
            window::schedule_update();
        }
    }

    /// miniquad reads the inputs before this wait, so one that ends it is seen a frame later.
    fn wait(&mut self, begun: Duration, next: Option<Duration>, has_news: bool) {
        let has_news =
            std::mem::replace(&mut self.waking, Waking::Time) == Waking::Input || has_news;
        self.thrift.count(self.system.processor_time());
        let (length, deaf_length) = match self.or_sooner(next) {
            Some(next) if next <= FULL_FRAME => (next, next),
            Some(next) => (self.thrift.stretch(next), next.min(DEAF_FRAME)),
            None if SLEEPS => return,
            None => (DOZE, DEAF_DOZE),
        };
        let started = self.started;
        let until = |length: Duration| (begun + length).saturating_sub(started.elapsed());
        std::thread::sleep(until(FULL_FRAME));
        if !has_news && length > FULL_FRAME {
            match self.system.await_input(until(length)) {
                Some(waking) => self.waking = waking,
                None => std::thread::sleep(until(deaf_length)),
            }
        }
    }
}
