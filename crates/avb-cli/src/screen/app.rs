//! The stack of screens, and the loop that feeds the top one.

use std::io;
use std::time::{Duration, Instant, SystemTime};

use avb_core::campaign::Expedition;
use avb_core::front::palette::DANGER;
use avb_core::front::{self, Profile};
use avb_core::invaders::{Mode, SpaceInvaders};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Margin, Position, Rect};

use super::color::ColorDepth;
use super::keys;
use super::paint::{Canvas, Spot, centered, theme, wrap};
use super::route::{Go, Route};
use super::terminal::{Input, Terminal};
use crate::console;
use crate::error::warn;
use crate::line::farewell::EXPEDITION_SAVED;

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 14;
/// No running clock sleeps this long, so a longer gap means that the program was stopped.
const LONGEST_STEP: Duration = Duration::from_secs(2);

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Key(KeyCode),
    /// A key just as it came, for a screen that [is typing](Screen::is_typing).
    Type(KeyEvent),
    /// An arrow with Shift, for a screen that [tells it](Screen::heeds_shift) from a plain one.
    Shift(KeyCode),
    Point(Spot),
    Click(Spot),
    Drag(Spot),
    /// Left the window, or suspended the program.
    Away,
}

impl Act {
    /// Where it leads if a screen has no use of its own for it: Esc goes back, and `q` quits.
    pub fn way_out(self) -> Go {
        match self {
            Self::Key(KeyCode::Esc) => Go::Back,
            Self::Key(KeyCode::Char('q')) => Go::Quit,
            _ => Go::Stay,
        }
    }
}

/// What a screen leaves to be printed once the terminal is restored.
#[derive(Default)]
pub struct Parting {
    /// How the last game stands.
    pub farewell: Option<String>,
    /// The result of a daily hive or an expedition, because the full screen is hard to copy from.
    pub share: Option<String>,
}

impl Parting {
    /// From a camp or a battle of `run`.
    pub fn of_expedition(run: &Expedition, is_saved: bool) -> Self {
        let farewell = match run.is_over() {
            true => run.story().pop(),
            false => is_saved.then(|| EXPEDITION_SAVED.to_owned()),
        };
        Self { farewell, share: run.share() }
    }
}

pub trait Screen {
    fn draw(&mut self, canvas: &mut Canvas);

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go;

    /// Whether keys are text now, so that capitals, chords and repeats count.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether an arrow means something else with Shift.
    fn heeds_shift(&self) -> bool {
        false
    }

    /// How soon it needs a [`tick`](Self::tick). With `None` the program sleeps until there is input.
    fn wake_in(&self, _profile: &Profile) -> Option<Duration> {
        None
    }

    /// Lets time pass. It passes only for the screen that is shown.
    fn tick(&mut self, _elapsed: Duration, _profile: &mut Profile) -> Go {
        Go::Stay
    }

    /// Runs each time it comes to the top.
    fn enter(&mut self, _profile: &mut Profile) {}

    /// Runs before it is dropped.
    fn leave(&mut self, _profile: &mut Profile) -> Parting {
        Parting::default()
    }
}

type ScreenAt = fn(Route, &mut Profile) -> Option<Box<dyn Screen>>;

pub struct App {
    pub profile: Profile,
    pub parting: Parting,
    screen_at: ScreenAt,
    screens: Vec<Box<dyn Screen>>,
    spots: Vec<(Rect, Spot)>,
    too_small: bool,
    invaders_due: bool,
}

impl App {
    /// Opens on the last of `routes`.
    pub fn new(
        mut profile: Profile,
        screen_at: ScreenAt,
        routes: impl Iterator<Item = Route>,
    ) -> Self {
        let mut app = Self {
            screens: routes.filter_map(|route| screen_at(route, &mut profile)).collect(),
            profile,
            parting: Parting::default(),
            screen_at,
            spots: Vec::new(),
            too_small: false,
            invaders_due: false,
        };
        app.enter();
        app
    }

    pub fn say_goodbye(mut self) -> io::Result<()> {
        warn(self.profile.take_notices());
        let Parting { farewell, share } = self.parting;
        let share = share.filter(|share| !farewell.as_ref().is_some_and(|it| it.contains(share)));
        let share = share.map(|share| format!("To share:\n\n{share}"));
        farewell.into_iter().chain(share).try_for_each(|text| writeln!(console::out(), "{text}"))
    }

    /// Runs until the last screen is left. They are all left properly if the terminal fails.
    pub fn run(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        terminal.capture_mouse(true)?;
        let mut last_tick = Instant::now();
        while self.is_running() {
            self.step(terminal, &mut last_tick).inspect_err(|_| self.go(Go::Quit))?;
        }
        Ok(())
    }

    fn step(&mut self, terminal: &mut Terminal, last_tick: &mut Instant) -> io::Result<()> {
        let colors = terminal.colors();
        terminal.draw(|frame| self.draw(frame.buffer_mut(), colors))?;
        let mut input = terminal.wait(Some(self.wake_in().unwrap_or_else(until_midnight)))?;
        let elapsed = std::mem::replace(last_tick, Instant::now()).elapsed();
        if !matches!(input, Some(Input::Away | Input::Quit)) {
            self.tick(if elapsed < LONGEST_STEP { elapsed } else { Duration::ZERO });
        }
        // A burst of input gets one frame, but a new screen is drawn before it is given any.
        while let Some(next) = input.take() {
            self.input(next);
            if self.is_drawn() {
                input = terminal.wait(Some(Duration::ZERO))?;
            }
        }
        if std::mem::take(&mut self.invaders_due) {
            let game = SpaceInvaders::standard(Mode::default(), (self.profile.new_seed)());
            super::invaders::play(terminal, &mut self.profile, game)?;
            self.enter();
        }
        Ok(())
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Whether the screen on top has had a frame.
    pub fn is_drawn(&self) -> bool {
        !self.spots.is_empty()
    }

    pub fn draw(&mut self, buffer: &mut Buffer, colors: ColorDepth) {
        let mut canvas = Canvas::new(buffer, colors);
        let area = canvas.area();
        self.too_small = area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT;
        if self.too_small {
            let text = format!("Too small: the game needs {LEAST_WIDTH}×{LEAST_HEIGHT}.");
            let lines = wrap(if area.area() < 9 { "!" } else { &text }, area.width, theme::TITLE);
            let middle = centered(area, area.width, lines.len() as u16);
            canvas.lines(middle, lines.into_iter().map(|line| line.centered()));
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut canvas);
            draw_notices(&mut canvas, self.profile.notices());
        }
        self.spots = canvas.spots;
    }

    pub fn wake_in(&self) -> Option<Duration> {
        self.screens.last().filter(|_| !self.too_small)?.wake_in(&self.profile)
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(screen) = self.screens.last_mut().filter(|_| !self.too_small) {
            let go = screen.tick(elapsed, &mut self.profile);
            self.go(go);
        }
    }

    pub fn input(&mut self, input: Input) {
        let act = match input {
            Input::Quit => return self.go(Go::Quit),
            Input::Away => Some(Act::Away),
            Input::Key(key)
                if self.too_small && keys::intended(key) == Some(KeyCode::Char('q')) =>
            {
                return self.go(Go::Quit);
            }
            _ if self.too_small => None,
            Input::Key(key) if self.screens.last().is_some_and(|screen| screen.is_typing()) => {
                Some(Act::Type(key))
            }
            Input::Key(key) if keys::is_of_another_script(key.code) => {
                return self.profile.notify(keys::OTHER_SCRIPT);
            }
            Input::Key(key)
                if keys::is_shifted_arrow(key)
                    && self.screens.last().is_some_and(|screen| screen.heeds_shift()) =>
            {
                Some(Act::Shift(key.code))
            }
            Input::Key(key) => keys::intended(key).map(Act::Key),
            Input::SecondClick(mouse) => self
                .mouse_act(mouse)
                .filter(|act| matches!(*act, Act::Key(key) if keys::is_navigation(key))),
            Input::Mouse(mouse) => self.mouse_act(mouse),
            Input::KeyUp(_) | Input::Redraw => None,
        };
        let Some((act, screen)) = act.zip(self.screens.last_mut()) else { return };
        if matches!(act, Act::Key(_) | Act::Type(_) | Act::Click(_)) {
            self.profile.take_notices();
        }
        let go = screen.act(act, &mut self.profile);
        self.go(go);
    }

    fn mouse_act(&self, mouse: MouseEvent) -> Option<Act> {
        let pointer = Position::new(mouse.column, mouse.row);
        let spot =
            self.spots.iter().rfind(|(area, _)| area.contains(pointer)).map(|&(_, spot)| spot);
        match (mouse.kind, spot) {
            (
                MouseEventKind::ScrollDown | MouseEventKind::Down(MouseButton::Left),
                Some(Spot::Log(_)),
            ) => Some(Act::Key(KeyCode::Char('l'))),
            (MouseEventKind::ScrollUp, _) => Some(Act::Key(KeyCode::Up)),
            (MouseEventKind::ScrollDown, _) => Some(Act::Key(KeyCode::Down)),
            (MouseEventKind::Down(MouseButton::Left), Some(Spot::Key(key))) => Some(Act::Key(key)),
            (MouseEventKind::Down(MouseButton::Left), _) => spot.map(Act::Click),
            (MouseEventKind::Drag(MouseButton::Left), _) => spot.map(Act::Drag),
            (MouseEventKind::Moved, _) => spot.map(Act::Point),
            _ => None,
        }
    }

    pub fn go(&mut self, go: Go) {
        let Some((kept, mut next)) = go.plan(self.screens.len()) else { return };
        // The other game borrows the terminal, and is no screen.
        let is_invaders =
            |next: &mut Route| matches!(next, Route::Shared(front::Route::InvadersLobby));
        self.invaders_due |= next.take_if(is_invaders).is_some();
        for mut screen in self.screens.split_off(kept) {
            let Parting { farewell, share } = screen.leave(&mut self.profile);
            self.parting.farewell = farewell.or(self.parting.farewell.take());
            self.parting.share = share.or(self.parting.share.take());
        }
        self.screens.extend(next.and_then(|route| (self.screen_at)(route, &mut self.profile)));
        self.spots.clear();
        self.enter();
    }

    fn enter(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.enter(&mut self.profile);
        }
    }
}

/// When the date in UTC next changes, and with it the daily hive.
fn until_midnight() -> Duration {
    const DAY: u64 = 24 * 60 * 60;
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Duration::from_secs(DAY - now.as_secs() % DAY)
}

/// Trouble with files, in a banner that stays until the next key.
fn draw_notices(canvas: &mut Canvas, notices: &[String]) {
    let area = canvas.area();
    let wrapped = |notice| wrap(&format!("Warning: {notice}"), area.width - 2, theme::chip(DANGER));
    let lines: Vec<_> = notices.iter().flat_map(wrapped).collect();
    let banner = Rect { height: (area.height / 2).min(lines.len() as u16), ..area };
    canvas.fill(banner, theme::NIGHT);
    canvas.restyle(banner, theme::chip(DANGER));
    canvas.lines(banner.inner(Margin::new(1, 0)), lines);
}
