//! What is wrong with the level, or else how the bots fare on it.

use avb_core::front::Difficulty;
use avb_core::front::editor::Editor;

use crate::art::Sprite;
use crate::paint::{Rect, RectExt, Stamp, Style, theme};
use crate::screen::parts::Sizes;
use crate::slice;
use crate::ui::Ui;

pub fn show(ui: &mut Ui, mut rect: Rect, editor: &mut Editor) {
    let warning = editor.level().ok().and_then(|level| level.warnings().first().cloned());
    let warning = editor.draft().excess().or(warning);
    let fault = editor.level().err().map(ToString::to_string);
    let (icon, text, color) = match (fault, editor.difficulty()) {
        (Some(fault), _) => (Sprite::NO_ENTRY, fault, theme::RUST),
        (None, Some(difficulty)) => {
            if ui.input().is_none() && slice::work(|| !difficulty.advance()) {
                ui.watch();
            }
            match warning {
                Some(warning) => (Sprite::WARNING, warning, theme::SOIL),
                None => (Sprite::ROBOT, estimate(difficulty, ui.is_phone()), theme::SOIL),
            }
        }
        (None, None) => return,
    };
    let Sizes { line: size, aside, .. } = Sizes::of(ui);
    let stamp = Stamp::new(icon, rect.cut_left(size + 8.0).center(), size);
    ui.stamp(if icon == Sprite::ROBOT { stamp.tinted(theme::SOIL) } else { stamp });
    ui.paragraph(&text, rect, Style { color, ..aside });
}

fn estimate(difficulty: &Difficulty, is_brief: bool) -> String {
    let Some(verdict) = difficulty.verdict() else { return "The bots are trying it.".into() };
    let fares =
        difficulty.fares().iter().filter(|fare| fare.games > 0).skip(2 * usize::from(is_brief));
    let wins = Vec::from_iter(fares.map(|it| format!("{} {} of {}", it.bot, it.won, it.games)));
    format!("It is {verdict}. Wins: {}.", wins.join(", "))
}
