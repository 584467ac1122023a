//! The line under the board: a hint, a tip, or what has just happened.

use super::helper::Helper;
use super::playing::Play;
use crate::art::Sprite;
use crate::paint::{Color, Rect, RectExt, Stamp, Style, Vec2, theme};
use crate::ui::Ui;

const PLAIN: Style = Style::plain(16.0, theme::PAPER);

pub fn paint(ui: &mut Ui, mut rect: Rect, play: &Play, helper: &Helper) {
    if play.is_unsaved() {
        let sign = rect.cut_right(104.0);
        rect.cut_right(6.0);
        ui.round(sign, 12.0, theme::RUST);
        ui.text("Not saved", sign, Style::bold(17.0, theme::WHITE).centred());
    }
    let icon = |sprite| Stamp::new(sprite, Vec2::ZERO, 26.0).tinted(theme::INK);
    match (helper, play.tip()) {
        (Helper::Thinking(_), _) => {
            speak(ui, rect, icon(Sprite::BULB), theme::SKY, "The bot is thinking it over.")
        }
        (Helper::Hinting(hint), _) => {
            let odds = rect.cut_right(136.0);
            rect.cut_right(6.0);
            speak(ui, rect, icon(Sprite::BULB), theme::SKY, &hint.advice(play.board().level()));
            ui.slab(odds, 12.0, theme::SKY);
            let text = hint.odds();
            ui.text(&text, odds.inset(8.0, 0.0), Style::bold(20.0, theme::INK).centred());
        }
        (Helper::Playing(pilot), _) => {
            let text = format!(
                "The {} bot is playing. Make a move, or press B, to take over.",
                pilot.name()
            );
            speak(ui, rect, icon(Sprite::ROBOT), theme::SKY, &text);
        }
        (Helper::Idle, Some(tip)) => {
            speak(ui, rect, Stamp::new(Sprite::QUEEN, Vec2::ZERO, 54.0), theme::PAPER, tip);
        }
        (Helper::Idle, None) => tell(ui, rect, play.story()),
    }
}

fn speak(ui: &mut Ui, rect: Rect, speaker: Stamp, color: Color, text: &str) {
    ui.slab(rect, 12.0, color);
    let mut inside = rect.inset(8.0, 3.0);
    let mut centre = inside.cut_left(speaker.size + 14.0).center();
    centre.y -= (speaker.size - inside.h).max(0.0) / 2.0;
    ui.stamp(Stamp { centre, ..speaker });
    ui.paragraph(text, inside, Style::plain(18.0, theme::INK));
}

/// As many whole sentences as fit. Pointing at them shows them all.
fn tell(ui: &mut Ui, rect: Rect, story: &[String]) {
    ui.plate(rect);
    let inside = rect.inset(14.0, 2.0);
    if story.is_empty() {
        let prompt = "Pick a card, then a place for it. End the turn when you are ready.";
        return ui.paragraph(prompt, inside, Style { color: theme::FADED, ..PLAIN });
    }
    let fits = |&count: &usize| PLAIN.height(&story[..count].join(" "), inside.w) <= inside.h;
    let count = (2..=story.len()).rev().find(fits).unwrap_or(1);
    ui.paragraph(&story[..count].join(" "), inside, PLAIN);
    if count < story.len() && ui.hovers(rect) {
        ui.tooltip(rect, story.join(" "));
    }
}
