//! What the colony has: its queens, its cards and its gifts.

use avb_core::campaign::Expedition;
use avb_core::text::with_commas;

use crate::art::Sprite;
use crate::board::breathing;
use crate::paint::{Align, Rect, RectExt, Stamp, Style, Vec2, theme, vec2};
use crate::screen::parts::{Sizes, paged, tiles};
use crate::ui::Ui;

/// All of it in a strip. Says whether it was chosen.
pub fn bar(ui: &mut Ui, rect: Rect, run: &Expedition) -> bool {
    let focused = ui.focusable(rect);
    let mut row = tiles::frame(ui, rect, theme::SAND, focused).inset(3.0, 0.0);
    let (hand, gifts) = (run.hand(), run.gifts());
    if ui.is_phone() {
        let alive = run.queens().iter().filter(|&&alive| alive).count();
        for (cell, sprite, count) in [
            (row.cut_left(46.0), Sprite::QUEEN, alive),
            (row.cut_right(46.0), Sprite::GIFT, gifts.len()),
        ] {
            ui.sprite(sprite, cell.center() - Vec2::X * 8.0, 28.0);
            ui.label(
                &count.to_string(),
                cell.center() + Vec2::X * 14.0,
                Style::bold(17.0, theme::INK).centred(),
            );
        }
    } else {
        let score = format!("{} points", with_commas(run.score().into()));
        ui.text(
            &score,
            row.cut_right(128.0).inset(6.0, 0.0),
            Style::bold(19.0, theme::INK).aligned(Align::Right),
        );
        queens(ui, row.cut_left(220.0), run);
        row.cut_left(16.0);
        let mut shelf = row.cut_right(row.w - 6.0 * row.h - 16.0);
        let side = (shelf.w / gifts.len() as f32).min(46.0).floor();
        for gift in gifts {
            let cell = shelf.cut_left(side);
            ui.sprite(Sprite::of_gift(gift), cell.center(), side - 2.0);
            ui.tooltip(cell, format!("{}: {}", gift.name(), gift.description()));
        }
    }
    let side = (row.w / hand.len() as f32).min(row.h);
    for (ant, upgrades) in &hand {
        let cell = row.cut_left(side);
        tiles::alive(ui, cell, ant);
        stars(ui, cell, *upgrades);
        ui.tooltip(cell, format!("{}: {}", ant.name(), ant.description()));
    }
    ui.chosen(rect, focused)
}

pub fn queens(ui: &mut Ui, row: Rect, run: &Expedition) {
    let count = run.queens().len();
    for (nth, (&alive, cell)) in
        run.queens().iter().zip(tiles::places(row, count, count, 0.0)).enumerate()
    {
        let (sprite, time) =
            if alive { (Sprite::QUEEN, ui.time.idle) } else { (Sprite::DEAD_QUEEN, 0.0) };
        let queen = Stamp::new(sprite, cell.center(), cell.size().min_element().floor());
        ui.stamp(breathing(queen, time + nth as f32));
    }
}

/// One for each upgrade, along the foot of a portrait.
fn stars(ui: &mut Ui, portrait: Rect, upgrades: u32) {
    for nth in 0..upgrades.min(4) {
        ui.sprite(
            Sprite::STAR,
            vec2(portrait.x + 8.0 + 10.0 * nth as f32, portrait.bottom() - 7.0),
            16.0,
        );
    }
}

/// Each card, gift and handicap, with what it does.
pub fn list(ui: &mut Ui, room: Rect, run: &Expedition, page: &mut usize) {
    let (sizes, hand, gifts) = (Sizes::of(ui), run.hand(), run.gifts());
    let count = hand.len() + gifts.len() + run.handicaps().len();
    let size = if ui.is_phone() { vec2(320.0, 68.0) } else { vec2(420.0, 80.0) };
    for (index, rect) in paged(ui, room, count, size, page) {
        ui.round(rect, 12.0, theme::SAND);
        let mut inside = rect.inset(8.0, 3.0);
        let picture = inside.cut_left(sizes.button + sizes.gap + 8.0).cut_left(sizes.button + 8.0);
        let (name, note, line) = if let Some((ant, upgrades)) = hand.get(index) {
            tiles::alive(ui, picture, ant);
            stars(ui, picture, *upgrades);
            let stats = ant.stats();
            let numbers = format!(
                "Cost {} · Armor {} · Damage {}",
                stats.cost(),
                stats.armor(),
                stats.damage()
            );
            (ant.name(), numbers, ant.description().to_owned())
        } else if let Some(&gift) = gifts.get(index - hand.len()) {
            ui.sprite(Sprite::of_gift(gift), picture.center(), picture.w - 4.0);
            (gift.name(), "Gift".to_owned(), gift.description())
        } else {
            ui.sprite(Sprite::WARNING, picture.center(), 40.0);
            let nth = index - hand.len() - gifts.len();
            ("Handicap", format!("Rank {}", nth + 1), run.handicaps()[nth].clone())
        };
        let mut head = inside.cut_top(sizes.line);
        ui.text(
            name,
            head.cut_left(sizes.heading.width(name).min(head.w * 0.4) + 4.0),
            sizes.heading,
        );
        ui.text(&note, head, Sizes::SMALL.aside.aligned(Align::Right));
        ui.passage(&line, &mut inside, sizes.body);
    }
}
