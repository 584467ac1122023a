//! The line under the board: a hint, a tip, or what has just happened.

use avb_core::front::{Game, Helper, Question};

use crate::art::Sprite;
use crate::paint::{Color, Rect, RectExt, Stamp, Style, Vec2, theme};
use crate::ui::Ui;

const PLAIN: Style = Style::plain(16.0, theme::PAPER);

pub fn paint(ui: &mut Ui, mut rect: Rect, game: &Game) {
    let signs = [
        (game.is_unsaved(), "Not saved", theme::RUST, "The last move could not be saved."),
        (game.session().is_assisted(), "Assisted", theme::INK, Question::COST),
    ];
    for (_, word, color, meaning) in signs.into_iter().filter(|sign| sign.0) {
        let sign = rect.cut_right(96.0);
        rect.cut_right(6.0);
        ui.round(sign, 12.0, color);
        ui.text(word, sign, Style::bold(17.0, theme::WHITE).centred());
        if ui.hovers(sign) {
            ui.tooltip(sign, meaning);
        }
    }
    let icon = |sprite| Stamp::new(sprite, Vec2::ZERO, 26.0).tinted(theme::INK);
    match (game.helper(), game.tip()) {
        (Helper::Thinking(_), _) => {
            speak(ui, rect, icon(Sprite::BULB), theme::SKY, "The bot is thinking it over.")
        }
        (Helper::Hinting(hint), _) => {
            let odds = rect.cut_right(136.0);
            rect.cut_right(6.0);
            speak(ui, rect, icon(Sprite::BULB), theme::SKY, &hint.advice(game.board().level()));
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
        (Helper::Idle, None) => tell(ui, rect, game.story()),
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
