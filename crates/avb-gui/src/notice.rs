//! A line across the top of any screen, such as that a save has failed or a link is copied.

use avb_core::front::Profile;

use crate::art::Sprite;
use crate::paint::{Canvas, Color, Rect, RectExt, Stamp, Style, Vec2, theme};
use crate::ui::{Input, Ui};

/// Seconds.
const READING: f32 = 2.0;
const NOTICE: Style = Style::plain(18.0, theme::PAPER);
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

fn place(canvas: &Canvas, notice: &str) -> Rect {
    let width = NOTICE.width(notice).min(640.0).min(canvas.bounds().w - 94.0);
    let height = NOTICE.height(notice, width).min(140.0) + 26.0;
    Rect { y: 8.0, ..canvas.bounds().centred(width + 82.0, height) }
}

/// A notice goes when it is clicked, or at any press once there has been time to see it.
pub fn dismiss(ui: &mut Ui, profile: &mut Profile, age: &mut f32) {
    let Some(rect) = oldest(profile).map(|notice| place(ui, &notice)) else {
        *age = 0.0;
        return;
    };
    let pressed = matches!(ui.input(), Some(Input::Press(_) | Input::Key { .. }));
    // A press on it must not reach what it hides.
    ui.take(|input| matches!(input, Input::Press(at) if rect.contains(at)));
    if ui.clicked(rect) || pressed && !ui.grips(rect) && *age > READING {
        profile.dismiss_notice();
        *age = 0.0;
    } else if *age <= READING {
        ui.watch();
    }
}

pub fn show(ui: &mut Ui, profile: &mut Profile) {
    if let Some(notice) = oldest(profile) {
        paint(ui, &notice, theme::HIVE, Stamp::new(Sprite::WARNING, Vec2::ZERO, 32.0));
    }
}

fn paint(canvas: &mut Canvas, text: &str, edge: Color, icon: Stamp) {
    let rect = place(canvas, text);
    canvas.plate(rect);
    canvas.border(rect, 14.0, 3.0, edge);
    let mut inside = rect.inset(16.0, 12.0);
    canvas.stamp(Stamp { centre: inside.cut_left(48.0).center() - Vec2::X * 6.0, ..icon });
    canvas.paragraph(text, inside, NOTICE);
}

/// Good news, which goes by itself and takes no click.
#[derive(Default)]
pub struct News(Option<(String, f32)>);

impl News {
    pub fn tell(&mut self, news: String) {
        self.0 = Some((news, NEWS_LASTS));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let Some((news, left)) = &mut self.0 else { return };
        paint(
            ui,
            news,
            theme::FOOD,
            Stamp::new(Sprite::TICK, Vec2::ZERO, 26.0).tinted(theme::FOOD),
        );
        ui.watch();
        *left -= ui.time.step;
        self.0.take_if(|(_, left)| *left < 0.0);
    }
}
