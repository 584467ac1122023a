//! The terminal in full-screen mode, which is put back as it was however the program leaves it.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, KeyboardEnhancementFlags,
    MouseEvent,
};
use ratatui::crossterm::{cursor, execute, style, terminal};

use super::color::ColorDepth;
use super::inbox::{Inbox, Message};
use super::presses::Presses;
use crate::ascii;

// What there is to undo. Global, because the panic hook must know too.
static ENTERED: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);
static KEY_RELEASES: AtomicBool = AtomicBool::new(false);

/// Something that a screen may have to answer. Draw again after each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key went down, or repeats because it is held: its `kind` tells which.
    Key(KeyEvent),
    /// A key came up. Only after [`Terminal::report_key_releases`].
    KeyUp(KeyCode),
    /// Only after [`Terminal::capture_mouse`].
    Mouse(MouseEvent),
    /// The second half of a double click.
    SecondClick(MouseEvent),
    /// The window changed its size, or Ctrl-L asked for a clean screen.
    Redraw,
    /// The player was away: the window lost focus, or the program was suspended. Pause any clock.
    Away,
    /// Ctrl-C, or a signal to end. Every later wait says so again, so each screen just returns.
    Quit,
}

/// The open terminal. Dropping it restores the terminal, and so does a panic or an abort.
pub struct Terminal {
    /// Never dropped: ratatui would then print an error, and panic, if the terminal has hung up.
    canvas: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    inbox: Inbox,
    presses: Presses,
    colors: ColorDepth,
    quitting: bool,
}

impl Terminal {
    /// Takes over the terminal. Open one for the whole run, and lend it to each screen.
    pub fn open() -> io::Result<Self> {
        let inbox = Inbox::open()?;
        let out = BufWriter::with_capacity(1 << 16, io::stdout());
        let canvas = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(out))?);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        #[cfg(unix)]
        super::signals::restore_on_abort(&ENTERED, after_an_abort())?;
        let this = Self {
            canvas,
            inbox,
            presses: Presses::new(),
            colors: ColorDepth::detect(),
            quitting: false,
        };
        enter()?;
        Ok(this)
    }

    /// How many colours the terminal shows.
    pub fn colors(&self) -> ColorDepth {
        self.colors
    }

    /// Draws a frame. RGB colours in it are replaced by the nearest that the terminal has.
    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if self.quitting {
            // The terminal may be gone.
            return Ok(());
        }
        if !ENTERED.load(SeqCst) {
            // A panic gave the terminal back, and was then caught.
            self.reenter(Input::Redraw)?;
        }
        self.canvas.draw(|frame| {
            render(frame);
            keep_to_ascii(frame.buffer_mut());
            self.colors.adapt(frame.buffer_mut());
        })?;
        Ok(())
    }

    /// Turns mouse events on or off, and tells whether they were on.
    pub fn capture_mouse(&mut self, on: bool) -> io::Result<bool> {
        let was = MOUSE.swap(on, SeqCst);
        if was != on {
            set_mouse(on)?;
        }
        Ok(was)
    }

    /// Names the keys that are meant to be held, and returns those that were.
    pub fn steer_with(&mut self, steers: fn(KeyCode) -> bool) -> fn(KeyCode) -> bool {
        std::mem::replace(&mut self.presses.steers, steers)
    }

    /// Asks for key releases, or stops asking. Tells whether they will come.
    pub fn report_key_releases(&mut self, on: bool) -> io::Result<bool> {
        if cfg!(windows) {
            return Ok(true);
        }
        let on = on && terminal::supports_keyboard_enhancement().unwrap_or(false);
        if KEY_RELEASES.swap(on, SeqCst) != on {
            set_key_releases(on)?;
        }
        Ok(on)
    }

    /// Sleeps until there is input, or returns `None` once `timeout` has passed.
    pub fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Input>> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        while !self.quitting {
            if let Some(input) = self.presses.pop() {
                return Ok(Some(input));
            }
            let due = self.presses.due().filter(|&due| deadline.is_none_or(|end| due < end));
            let Some(message) = self.inbox.next(due.or(deadline))? else {
                if due.is_none() {
                    return Ok(None);
                }
                self.presses.settle();
                continue;
            };
            match with_shortcuts(message) {
                Message::Quit => self.quitting = true,
                Message::Suspend => {
                    leave();
                    #[cfg(unix)]
                    super::signals::stop_job();
                    return self.reenter(Input::Away);
                }
                Message::Continued => return self.reenter(Input::Away),
                Message::Refresh => return self.reenter(Input::Redraw),
                Message::Event(event, at) => self.presses.push(event, at),
            }
        }
        Ok(Some(Input::Quit))
    }

    /// Sets the terminal up afresh, whatever another program has done to it.
    fn reenter(&mut self, input: Input) -> io::Result<Option<Input>> {
        leave();
        enter()?;
        // Also forgets what was on the screen, so that the next frame is drawn whole.
        let size = self.canvas.size()?;
        self.canvas.resize(size.into())?;
        Ok(Some(input))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

/// In raw mode the control keys raise no signal, so they are given their usual meaning here.
fn with_shortcuts(message: Message) -> Message {
    match message {
        Message::Event(Event::Key(key), _)
            if key.modifiers == KeyModifiers::CONTROL && key.kind == KeyEventKind::Press =>
        {
            match key.code {
                KeyCode::Char('c') => Message::Quit,
                KeyCode::Char('z') if cfg!(unix) => Message::Suspend,
                KeyCode::Char('l') => Message::Refresh,
                _ => message,
            }
        }
        _ => message,
    }
}

/// Text is respelled before it is laid out. This catches frames, pixels and anything else.
fn keep_to_ascii(buffer: &mut Buffer) {
    if ascii::is_on() {
        for cell in &mut buffer.content {
            let first = ascii::text(cell.symbol()).chars().next();
            cell.set_char(first.unwrap_or(' '));
        }
    }
}

/// What [`leave`] writes, and a word of why: the system's own message goes with the screen.
#[cfg(unix)]
fn after_an_abort() -> String {
    use ratatui::crossterm::Command;

    let mut text = String::new();
    _ = event::PopKeyboardEnhancementFlags.write_ansi(&mut text);
    _ = event::DisableMouseCapture.write_ansi(&mut text);
    _ = event::DisableFocusChange.write_ansi(&mut text);
    _ = style::ResetColor.write_ansi(&mut text);
    _ = terminal::LeaveAlternateScreen.write_ansi(&mut text);
    _ = cursor::Show.write_ansi(&mut text);
    text + "error: the program was aborted, as happens when memory or the stack runs out\n"
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    ENTERED.store(true, SeqCst);
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All),
        cursor::Hide,
        event::EnableFocusChange
    )?;
    if MOUSE.load(SeqCst) {
        set_mouse(true)?;
    }
    if KEY_RELEASES.load(SeqCst) {
        set_key_releases(true)?;
    }
    Ok(())
}

/// Undoes as much as it can: a terminal that has hung up refuses every step.
fn leave() {
    if !ENTERED.swap(false, SeqCst) {
        return;
    }
    if KEY_RELEASES.load(SeqCst) {
        _ = set_key_releases(false);
    }
    if MOUSE.load(SeqCst) {
        _ = set_mouse(false);
    }
    _ = execute!(
        io::stdout(),
        event::DisableFocusChange,
        style::ResetColor,
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    _ = terminal::disable_raw_mode();
}

fn set_mouse(on: bool) -> io::Result<()> {
    if on {
        execute!(io::stdout(), event::EnableMouseCapture)
    } else {
        execute!(io::stdout(), event::DisableMouseCapture)
    }
}

fn set_key_releases(on: bool) -> io::Result<()> {
    if on {
        // Without the last flag, a key that types a character reports no release.
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
            | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        execute!(io::stdout(), event::PushKeyboardEnhancementFlags(flags))
    } else {
        execute!(io::stdout(), event::PopKeyboardEnhancementFlags)
    }
}
