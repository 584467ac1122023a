//! The strip under the board: a hint, a tip, or what has just happened.

use avb_core::front::{Game, Helper, News, Tone};

use crate::art::Sprite;
use crate::board::report::Report;
use crate::paint::{Color, Rect, RectExt, Stamp, Style, Vec2, theme};
use crate::ui::Ui;

/// While a turn `is_playing` it says nothing that would give the turn away.
pub fn paint(ui: &mut Ui, rect: Rect, game: &Game, report: &mut Report, is_playing: bool) {
    let icon = |sprite| Stamp::new(sprite, Vec2::ZERO, 26.0).tinted(theme::INK);
    match (game.helper(), game.tip()) {
        (Helper::Thinking(_), _) => {
            speak(ui, rect, icon(Sprite::BULB), theme::SKY, "The bot is thinking it over.")
        }
        (Helper::Hinting(hint), _) => {
            let text = format!("{} {}.", hint.reason(), hint.odds());
            speak(ui, rect, icon(Sprite::BULB), theme::SKY, &text);
        }
        (Helper::Playing(pilot), _) => {
            let text = format!("The {} bot is playing. Make a move to take over.", pilot.name());
            speak(ui, rect, icon(Sprite::ROBOT), theme::SKY, &text);
        }
        _ if game.is_playing_out() => {
            speak(
                ui,
                rect,
                icon(Sprite::NEXT),
                theme::FOOD,
                "Playing it out. Make a move to stop.",
            );
        }
        _ if is_playing => ui.plate(rect),
        (Helper::Idle, Some(tip)) => {
            let mut rect = rect;
            // A tip must not hide a loss.
            if let [worst @ News { tone: Tone::Grave | Tone::Bad, .. }, ..] = game.report()
                && !ui.is_phone()
            {
                let plate = rect.cut_right(Style::bold(18.0, theme::INK).width(&worst.text) + 42.0);
                rect.cut_right(4.0);
                ui.plate(plate);
                report.paint(ui, plate.inset(9.0, 4.0), &game.report()[..1]);
            }
            let queen =
                Stamp::new(Sprite::QUEEN, Vec2::ZERO, if ui.is_phone() { 32.0 } else { 48.0 });
            speak(ui, rect, queen, theme::PAPER, tip);
        }
        (Helper::Idle, None) if !game.report().is_empty() => {
            ui.plate(rect);
            report.paint(ui, rect.inset(9.0, 4.0), game.report());
        }
        (Helper::Idle, None) if game.board().turn() == 1 => {
            prompt(
                ui,
                rect,
                "Pick a card, then a place for it. Drag along the board to place several.",
            );
        }
        (Helper::Idle, None) if game.board().bees().next().is_some() => {
            prompt(ui, rect, "The bees are on their way.")
        }
        (Helper::Idle, None) => prompt(ui, rect, "A quiet turn."),
    }
}

pub fn prompt(ui: &mut Ui, rect: Rect, text: &str) {
    let size = if ui.is_phone() { 15.0 } else { 18.0 };
    ui.plate(rect);
    ui.paragraph(text, rect.inset(14.0, 2.0), Style::plain(size, theme::PAPER));
}

fn speak(ui: &mut Ui, rect: Rect, speaker: Stamp, color: Color, text: &str) {
    ui.slab(rect, 12.0, color);
    let mut inside = rect.inset(8.0, 3.0);
    let style = Style::plain(if ui.is_phone() { 16.0 } else { 19.0 }, theme::INK);
    // On a phone the words may need all the room.
    if !ui.is_phone() || style.height(text, inside.w - speaker.size) * 0.8 <= inside.h {
        ui.stamp(Stamp { centre: inside.cut_left(speaker.size + 6.0).center(), ..speaker });
        inside.cut_left(3.0);
    }
    ui.paragraph(text, inside, style);
    if ui.is_phone() {
        ui.tooltip(rect, text);
    }
}

/// What must stay in view about the game, as tabs on the top edge of the strip.
pub fn signs(ui: &mut Ui, strip: Rect, game: &Game) {
    let signs = [
        (game.is_unsaved(), "Not saved", theme::RUST, "The last move could not be saved."),
        (game.session().is_assisted(), "Assisted", theme::INK, game.cost_of_help()),
    ];
    let mut row = Rect { y: strip.y - 15.0, h: 17.0, ..strip.inset(-1.0, 0.0) };
    for (_, word, color, meaning) in signs.into_iter().filter(|sign| sign.0) {
        let sign = row.cut_right(70.0).inset(2.0, 0.0);
        ui.round(sign, 8.0, color);
        ui.text(word, sign, Style::bold(13.0, theme::WHITE).centred());
        ui.tooltip(sign, meaning);
    }
}
