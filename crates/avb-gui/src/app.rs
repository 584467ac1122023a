//! The stack of screens, and what goes on above all of them.

use avb_core::front::Profile;
use avb_core::store::Settings;

use crate::notice;
use crate::paint::{Canvas, Viewport, theme};
use crate::screen::{self, Go, Route, Screen};
use crate::sound::{Jukebox, Music};
use crate::ui::{Devices, Focus, Input, KeyCode, Requests, Time, Ui};

/// Idle motion winds down over this many seconds after the last input, so the window can rest.
const WAKEFUL: f32 = 1.5;
/// One input is likely to be followed by more, so for this long the frames come at full pace.
const ALERT: f32 = 0.1;
const FADE: f32 = 0.16;

/// How soon the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Full,
    /// Only idle motion, a clock or a bot is going on.
    Gentle,
    /// Not until the player does something.
    Rest,
}

pub struct Frame {
    pub canvas: Canvas,
    pub requests: Requests,
    pub pace: Pace,
}

/// The whole program, but for its window.
pub struct App {
    profile: Profile,
    stack: Vec<(Box<dyn Screen>, Focus)>,
    devices: Devices,
    idle_clock: f32,
    wakeful_for: f32,
    fading_for: f32,
    notice_age: f32,
    jukebox: Jukebox,
}

impl App {
    /// Opens on `route`, with the title beneath it.
    pub fn new(mut profile: Profile, route: Option<Route>) -> Self {
        let title = screen::title(&mut profile);
        let screen = route.and_then(|route| screen::open(route, &mut profile));
        Self {
            profile,
            stack: [title].into_iter().chain(screen).map(|it| (it, Focus::default())).collect(),
            devices: Devices::default(),
            idle_clock: 0.0,
            wakeful_for: WAKEFUL,
            fading_for: 0.0,
            notice_age: 0.0,
            jukebox: Jukebox::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    /// From 0 to 1. The ear hears the square of a slider as even steps.
    pub fn loudness(&self) -> f32 {
        if self.settings().muted { 0.0 } else { (self.settings().volume as f32 / 100.0).powi(2) }
    }

    pub fn music(&self) -> Music {
        self.jukebox.music(self.settings())
    }

    /// Handles `inputs`, lets `seconds` pass and paints a window. `None` means quit.
    pub fn frame(
        &mut self,
        viewport: impl Into<Viewport>,
        seconds: f32,
        inputs: &[Input],
    ) -> Option<Frame> {
        let viewport = viewport.into();
        let mut requests = Requests::default();
        self.pass_time(seconds);
        for &input in inputs {
            self.wakeful_for = WAKEFUL;
            self.devices.before(input);
            self.run(viewport, 0.0, Some(input), &mut requests)?;
            self.devices.after(input);
        }
        let canvas = self.run(viewport, seconds, None, &mut requests)?;
        self.jukebox.follow(&canvas, inputs);
        if requests.animate {
            self.wakeful_for = self.wakeful_for.max(WAKEFUL / 2.0);
        }
        let stirring = self.wakeful_for > 0.0 && !self.settings().reduced_motion;
        let alert = stirring && self.wakeful_for > WAKEFUL - ALERT;
        let pace = if requests.animate || alert || self.fading_for > 0.0 {
            Pace::Full
        } else if requests.watch || stirring {
            Pace::Gentle
        } else {
            Pace::Rest
        };
        Some(Frame { canvas, requests, pace })
    }

    fn pass_time(&mut self, seconds: f32) {
        if !self.settings().reduced_motion {
            // Wrapping keeps it precise however long the program runs.
            self.idle_clock = (self.idle_clock + seconds * self.wakeful_for.min(1.0)) % 3600.0;
        }
        self.wakeful_for = (self.wakeful_for - seconds).max(0.0);
        self.fading_for = (self.fading_for - seconds).max(0.0);
        self.notice_age += seconds;
        self.devices.still = self.devices.still.map(|still| still + seconds);
    }

    fn run(
        &mut self,
        viewport: Viewport,
        step: f32,
        input: Option<Input>,
        requests: &mut Requests,
    ) -> Option<Canvas> {
        let (screen, focus) = self.stack.last_mut()?;
        let time = Time { step, idle: self.idle_clock };
        let mut ui = Ui::new(Canvas::new(viewport), time, input, &self.devices, focus, requests);
        keys_of_every_screen(&mut ui, &mut self.profile);
        notice::dismiss(&mut ui, &mut self.profile, &mut self.notice_age);
        let go =
            if ui.key(KeyCode::F10) { Go::Quit } else { screen.frame(&mut ui, &mut self.profile) };
        notice::show(&mut ui, &mut self.profile);
        let mut canvas = ui.finish();
        if self.fading_for > 0.0 {
            canvas.veil(theme::fade(theme::INK, 0.6 * self.fading_for / FADE));
        }
        self.go(go);
        Some(canvas).filter(|_| !self.stack.is_empty())
    }

    fn go(&mut self, go: Go) {
        let depth = self.stack.len();
        let (kept, route) = match go {
            Go::Stay => return,
            Go::Push(route) => (depth, Some(route)),
            Go::Replace(route) => (depth - 1, Some(route)),
            Go::Back => (depth - 1, None),
            Go::Start(route) => (1, Some(route)),
            Go::Title => (1, None),
            Go::Quit => (0, None),
        };
        self.stack.truncate(kept);
        let next = route.and_then(|route| screen::open(route, &mut self.profile));
        match (next, self.stack.last_mut()) {
            (Some(screen), _) => self.stack.push((screen, Focus::default())),
            (None, Some((screen, _))) => screen.resume(&mut self.profile),
            (None, None) => {}
        }
        self.fading_for = FADE;
    }
}

fn keys_of_every_screen(ui: &mut Ui, profile: &mut Profile) {
    if ui.letter('m') || ui.key(KeyCode::F8) {
        let muted = !profile.settings.muted;
        profile.set(|settings| settings.muted = muted);
    }
    if ui.key(KeyCode::F11) {
        let full_screen = !profile.settings.full_screen;
        profile.set(|settings| settings.full_screen = full_screen);
    }
}
