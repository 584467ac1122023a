//! A line across any screen, such as that a save has failed or a link is copied.

use avb_core::front::Profile;

use crate::art::Sprite;
use crate::paint::{Color, Rect, RectExt, theme};
use crate::ui::view::*;
use crate::ui::{Input, Ui};

/// Seconds.
const READING: f32 = 2.0;
/// Seconds.
const NEWS_LASTS: f32 = 3.0;

/// The core's reasons are clauses. One that starts with a place or a path keeps its case.
pub fn sentence(clause: &str) -> String {
    let mut sentence = format!("{}.", clause.trim_end_matches('.'));
    let is_word = |word: &str| word.bytes().all(|byte| byte.is_ascii_lowercase());
    if clause.split(' ').next().is_some_and(is_word) {
        sentence[..1].make_ascii_uppercase();
    }
    sentence
}

fn oldest(profile: &mut Profile) -> Option<String> {
    profile.notices().first().map(|notice| sentence(notice))
}

fn message(words: &str, mark: Node<'static, ()>, edge: Color) -> Node<'static, ()> {
    let plate = plate([strip([mark, text(words).grow()])]).height(Span::Target).middle();
    padded([plate.overlay(move |ui, rect| ui.border(rect, 13.0, 3.0, edge))])
}

fn warning(words: &str) -> Node<'static, ()> {
    message(words, sprite(Sprite::WARNING, Span::Icon), theme::HIVE)
}

/// At the top of the window, and no larger than `words` need.
fn place(ui: &mut Ui, words: &str) -> Rect {
    let (bounds, sizes) = (ui.bounds(), ui.sizes);
    let needed = sizes.style(Type::Body).width(words) + sizes.span(Span::Tile) + 2.0 * sizes.gap();
    let width = needed.min(sizes.span(Span::Sheet)).min(bounds.w);
    let height = ui.measure(width, warning(words)).min(bounds.h / 3.0);
    Rect { y: 0.0, ..bounds.centred(width, height) }
}

/// The oldest of the profile's notices. It has a strip of its own below the screen, where it can
/// cover nothing.
#[derive(Default)]
pub struct Notice {
    words: Option<String>,
    rect: Rect,
    age: f32,
    is_dismissed: bool,
}

impl Notice {
    /// Before the screen. It goes when it is clicked, or at any click or key once there has been
    /// time to see it.
    pub fn make_room(&mut self, ui: &mut Ui, profile: &mut Profile) {
        let words = oldest(profile);
        if words != self.words {
            words.iter().for_each(|words| ui.announce(words));
            *self = Self { words, ..Self::default() };
        }
        let Some(words) = &self.words else { return };
        self.rect = place(ui, words);
        self.age += ui.time.step;
        self.rect.y = ui.bounds().h - self.rect.h;
        let (rect, is_read) = (self.rect, self.age > READING);
        let is_past = matches!(ui.input(), Some(Input::Release(_) | Input::Key { .. }));
        // A press on it must not reach what it hides.
        ui.take(|input| matches!(input, Input::Press(at) if rect.contains(at)));
        self.is_dismissed = ui.clicked(rect) || is_past && is_read && !ui.grips(rect);
        if !is_read {
            ui.watch();
        }
        ui.hold_back(rect.h);
    }

    /// After the screen, so that the click that dismisses it lands where it was aimed.
    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile) {
        ui.hold_back(0.0);
        if let Some(words) = &self.words {
            let width = ui.bounds().w;
            ui.fill(Rect { x: 0.0, w: width, ..self.rect }, theme::SOIL);
            ui.show_in(self.rect, warning(words));
        }
        if std::mem::take(&mut self.is_dismissed) {
            profile.dismiss_notice();
        }
        if oldest(profile) != self.words {
            ui.repaint();
        }
    }
}

/// Good news, which goes by itself and takes no click.
#[derive(Default)]
pub struct News {
    /// With the seconds that it has left.
    showing: Option<(String, f32)>,
    is_announced: bool,
}

impl News {
    pub fn tell(&mut self, news: String) {
        *self = Self { showing: Some((news, NEWS_LASTS)), is_announced: false };
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let Some((news, left)) = &mut self.showing else { return };
        if !std::mem::replace(&mut self.is_announced, true) {
            ui.announce(&*news);
        }
        let mut rect = place(ui, news);
        if ui.is_phone() || ui.sizes.is_enlarged() {
            // Between the way back and the tabs above, and the buttons below.
            rect.y = 0.6 * (ui.bounds().h - rect.h);
        }
        ui.show_in(rect, message(news, icon(Sprite::TICK).ink(theme::FOOD), theme::FOOD));
        ui.watch();
        *left -= ui.time.step;
        self.showing.take_if(|(_, left)| *left < 0.0);
    }
}
