//! The stack of screens, and what goes on above all of them.

use std::collections::VecDeque;
use std::time::Duration;

use avb_core::front::{Arrival, Keeping, Profile};
use avb_core::store::Settings;

use crate::attention::Attention;
use crate::notice::{News, Notice};
use crate::paint::{Canvas, Viewport, theme};
use crate::screen::{self, Go, Route, Screen};
use crate::sound::{Jukebox, Music};
use crate::ui::{Answer, Devices, Errand, Focus, Input, KeyCode, Memory, Requests, Time, Ui};

/// The shortest frames, for displays that do not pace them.
pub const FULL_FRAME: Duration = Duration::from_millis(8);
const IDLE_FRAME: Duration = Duration::from_millis(33);
const GENTLE_FRAME: Duration = Duration::from_millis(42);
const FADE: f32 = 0.16;
/// Enough for an action, then the focus that it moves, then the scroll that follows that.
const MOST_RERUNS: usize = 4;

/// How soon the screen wants the next frame, apart from idle motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Full,
    /// Only a clock or a bot is going on.
    Gentle,
    /// Not until the player does something.
    Rest,
}

pub struct Frame {
    pub canvas: Canvas,
    pub requests: Requests,
    #[cfg(test)]
    pub pace: Pace,
    /// From this frame to the next. `None` when the player is away and nothing is going on.
    pub interval: Option<Duration>,
}

/// The whole program, but for its window.
pub struct App {
    profile: Profile,
    stack: Vec<(Box<dyn Screen>, Memory)>,
    devices: Devices,
    idle_clock: f32,
    attention: Attention,
    answers: VecDeque<Answer>,
    /// Whether the game on show is the one that the address names.
    linked: bool,
    news: News,
    fading_for: f32,
    notice: Notice,
    jukebox: Jukebox,
}

impl App {
    /// Opens on `route`, with the title beneath it.
    pub fn new(mut profile: Profile, route: Option<Route>) -> Self {
        let title = screen::title(&mut profile);
        let routes = route.into_iter().chain(profile.missed_celebration().map(Route::from));
        let screens = Vec::from_iter(routes.map(|route| screen::open(route, &mut profile)));
        Self {
            profile,
            stack: [title].into_iter().chain(screens).map(|it| (it, Memory::default())).collect(),
            devices: Devices::default(),
            idle_clock: 0.0,
            attention: Attention::new(),
            answers: VecDeque::new(),
            linked: false,
            news: News::default(),
            fading_for: 0.0,
            notice: Notice::default(),
            jukebox: Jukebox::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    /// The widgets of the screen on show, and which has the focus.
    pub fn focus(&self) -> Option<&Focus> {
        self.stack.last().map(|(_, memory)| &memory.focus)
    }

    /// From the title up.
    #[cfg(test)]
    pub fn screens(&self) -> Vec<&'static str> {
        self.stack.iter().map(|(screen, _)| screen.name()).collect()
    }

    #[cfg(test)]
    pub fn profile(&mut self) -> &mut Profile {
        &mut self.profile
    }

    /// From 0 to 1. The ear hears the square of a slider as even steps.
    pub fn loudness(&self) -> f32 {
        if self.settings().muted { 0.0 } else { (self.settings().volume as f32 / 100.0).powi(2) }
    }

    pub fn music(&self) -> Music {
        self.jukebox.music(self.settings())
    }

    /// Follows the window, which may have left full screen by itself.
    pub fn show_full_screen(&mut self, full_screen: bool) {
        self.profile.settings.full_screen = full_screen;
    }

    /// Each is handed to the screen in a frame of its own.
    pub fn hear(&mut self, answers: impl IntoIterator<Item = Answer>) {
        self.answers.extend(answers);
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
            self.attention.follow(input);
            self.devices.before(input);
            let canvas = self.run(viewport, 0.0, Some(input), &mut requests)?;
            self.devices.after(input);
            self.settle(viewport, canvas, &mut requests)?;
        }
        if let Some(answer) = self.answers.pop_front() {
            (requests.answer, requests.animate) = (Some(answer), true);
            self.run(viewport, 0.0, None, &mut requests)?;
            if let Some(answer) = requests.answer.take() {
                self.take_in(answer, &mut requests);
            }
        }
        let canvas = self.run(viewport, seconds, None, &mut requests)?;
        let canvas = self.settle(viewport, canvas, &mut requests)?;
        self.jukebox.follow(&canvas, inputs);
        let pace = self.pace(&requests);
        let interval = self.interval(pace);
        Some(Frame {
            canvas,
            requests,
            #[cfg(test)]
            pace,
            interval,
        })
    }

    /// Runs the screen again while an action, the focus or a scroll has outdated its `canvas`.
    fn settle(
        &mut self,
        viewport: Viewport,
        mut canvas: Canvas,
        requests: &mut Requests,
    ) -> Option<Canvas> {
        for _ in 0..MOST_RERUNS {
            if !std::mem::take(&mut requests.is_stale) {
                break;
            }
            canvas = self.run(viewport, 0.0, None, requests)?;
        }
        Some(canvas)
    }

    fn pace(&mut self, requests: &Requests) -> Pace {
        if requests.animate {
            self.attention.stir();
        }
        let alert = self.attention.is_alert() && !self.settings().reduced_motion;
        match requests.animate || alert || self.fading_for > 0.0 {
            true => Pace::Full,
            false if requests.watch => Pace::Gentle,
            false => Pace::Rest,
        }
    }

    fn interval(&self, pace: Pace) -> Option<Duration> {
        match (pace, self.attention.liveliness() > 0.0) {
            (Pace::Full, _) => Some(FULL_FRAME),
            (_, true) if !self.settings().reduced_motion => Some(IDLE_FRAME),
            (Pace::Rest, false) => None,
            _ => Some(GENTLE_FRAME),
        }
    }

    /// Does what the screen had no use for.
    fn take_in(&mut self, answer: Answer, requests: &mut Requests) {
        let is_link = matches!(answer, Answer::Link(_));
        let arrival = match answer {
            Answer::Opened(file) => self.profile.open_file(&file),
            Answer::Link(address) => self.profile.follow(&address).map(Arrival::Route),
            Answer::Saved(name) => return self.news.tell(format!("Saved as {name}")),
            Answer::AtRisk => {
                self.profile.keeping = Keeping::AtRisk;
                Some(Arrival::Progress(None))
            }
            Answer::Done(news) => return self.news.tell(news),
            Answer::Failed(notice) => return self.profile.notify(notice),
            Answer::Pasted(_) | Answer::Used(..) => return,
        };
        // This address takes the place of the last, which is not to be forgotten for it.
        self.linked &= !is_link;
        match arrival {
            Some(Arrival::Progress(news)) => {
                news.into_iter().for_each(|news| self.news.tell(news));
                self.stack.iter_mut().for_each(|(screen, _)| screen.resume(&mut self.profile));
            }
            Some(Arrival::Route(route)) => {
                self.go(Go::Start(route), requests);
                // A page that is reloaded at an ending comes back by its link.
                let missed = self.profile.missed_celebration();
                self.go(missed.map_or(Go::Stay, |missed| Go::Push(missed.into())), requests);
            }
            None if is_link => {
                self.go(Go::Title, requests);
                return requests.errands.push(Errand::ForgetLink);
            }
            None => {}
        }
        self.linked |= is_link;
    }

    fn pass_time(&mut self, seconds: f32) {
        if !self.settings().reduced_motion {
            // Wrapping keeps it precise however long the program runs.
            self.idle_clock = (self.idle_clock + seconds * self.attention.liveliness()) % 3600.0;
        }
        self.attention.pass(seconds);
        self.fading_for = (self.fading_for - seconds).max(0.0);
        self.devices.still = self.devices.still.map(|still| still + seconds);
    }

    fn run(
        &mut self,
        viewport: Viewport,
        step: f32,
        input: Option<Input>,
        requests: &mut Requests,
    ) -> Option<Canvas> {
        let (screen, memory) = self.stack.last_mut()?;
        let time = Time { step, idle: self.idle_clock };
        let (canvas, text_size) = (Canvas::new(viewport), self.profile.settings.text_size);
        let mut ui = Ui::new(canvas, text_size, time, input, &self.devices, memory, requests);
        self.notice.make_room(&mut ui, &mut self.profile);
        let go =
            if ui.key(KeyCode::F10) { Go::Quit } else { screen.frame(&mut ui, &mut self.profile) };
        // After the screen, which may be taking the letter as text.
        keys_of_every_screen(&mut ui, &mut self.profile);
        self.news.show(&mut ui);
        self.notice.show(&mut ui, &mut self.profile);
        let mut canvas = ui.finish();
        if self.fading_for > 0.0 {
            canvas.veil(theme::fade(theme::INK, 0.6 * self.fading_for / FADE));
        }
        self.go(go, requests);
        Some(canvas).filter(|_| !self.stack.is_empty())
    }

    fn go(&mut self, go: Go, requests: &mut Requests) {
        let Some((kept, route)) = go.plan(self.stack.len()) else { return };
        if kept <= 1 && std::mem::take(&mut self.linked) {
            requests.errands.push(Errand::ForgetLink);
        }
        self.stack.truncate(kept);
        let next = route.map(|route| screen::open(route, &mut self.profile));
        match (next, self.stack.last_mut()) {
            (Some(screen), _) => self.stack.push((screen, Memory::default())),
            (None, Some((screen, _))) => screen.resume(&mut self.profile),
            (None, None) => {}
        }
        (self.fading_for, requests.is_stale) = (FADE, true);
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
