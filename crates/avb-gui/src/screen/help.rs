//! How to play: the rules, an almanac built from the roster, and the controls.

use avb_core::Side;
use avb_core::front::Profile;
use avb_core::text::HOW_TO_PLAY;

use super::parts::{cards, page};
use super::{Go, Screen};
use crate::art::Sprite;
use crate::paint::{Rect, RectExt, Style, theme, vec2};
use crate::ui::Ui;

const CARDS_ON_A_PAGE: usize = 8;
const PICTURES: [Sprite; 5] =
    [Sprite::QUEEN, Sprite::HARVESTER, Sprite::HIVE, Sprite::SHIELD, Sprite::DEAD_QUEEN];
/// What to do, with the mouse, and with the keyboard.
const CONTROLS: [[&str; 3]; 11] = [
    ["", "Mouse", "Keyboard"],
    ["Pick a card", "Click it, or drag it to a place", "Tab, or 1 to 9"],
    ["Look at a place", "Point at it", "Arrows (with Shift, five at a time)"],
    ["Place the ant", "Click the place", "Enter"],
    ["End the turn", "End turn", "Space, or E"],
    ["Undo and redo", "The two curved arrows", "Backspace, and with Shift; or U and R"],
    ["Hint, then accept it", "Hint, then click a ghost", "F2 or H, and again"],
    ["Threat map", "The eye", "F3, or T"],
    ["Watch the bot", "The robot", "F4, or B"],
    ["Pause", "Top right", "Esc, or P"],
    ["Mute and full screen", "Settings", "F8 or M, and F11"],
];

#[derive(Default)]
pub struct Help {
    tab: usize,
    page: usize,
}

impl Screen for Help {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let mut room = page(ui, "How to play", 960.0, 650.0);
        let mut footer = room.cut_bottom(50.0);
        room.cut_bottom(12.0);
        let (back, pager) = (footer.cut_left(130.0), footer.cut_right(230.0));
        ui.tabs(
            footer.offset(vec2(42.0, 0.0)).centred(420.0, 50.0),
            ["Rules", "Almanac", "Controls"],
            &mut self.tab,
        );
        match self.tab {
            0 => rules(ui, room),
            1 => self.almanac(ui, room, pager.inset(10.0, 0.0).offset(vec2(10.0, 0.0)), profile),
            _ => controls(ui, room),
        }
        if ui.back_button(back) { Go::Back } else { Go::Stay }
    }
}

impl Help {
    fn almanac(&mut self, ui: &mut Ui, room: Rect, pager: Rect, profile: &Profile) {
        let rest = &profile.roster.species()[self.page * CARDS_ON_A_PAGE..];
        let rows = CARDS_ON_A_PAGE / 2;
        let mut cells = room.columns::<2>(12.0).into_iter().flat_map(|mut column| {
            (0..rows).map(move |_| column.cut_top(room.h / rows as f32).inset(0.0, 5.0))
        });
        for (species, cell) in rest.iter().zip(&mut cells) {
            let is_ant = species.side() == Side::Ant;
            cards::species(
                ui,
                cell,
                species,
                theme::mix(theme::PAPER, if is_ant { theme::WHITE } else { theme::BEE }, 0.3),
            );
            if is_ant {
                cards::price(ui, cell, species, false);
            }
        }
        if let Some(cell) = cells.next() {
            key(ui, cell);
        }
        ui.pager(pager, &mut self.page, rest.len() > CARDS_ON_A_PAGE);
    }
}

/// What the symbols on a card stand for.
fn key(ui: &mut Ui, cell: Rect) {
    let mut inside = cell.inset(20.0, 10.0);
    let symbols = [
        (Sprite::SHIELD, "Armor: how much it can take"),
        (Sprite::SWORD, "Damage: how much armor it takes"),
        (Sprite::FOOD, "Food: its cost, or what it gathers a turn"),
    ];
    let height = inside.h / symbols.len() as f32;
    for (sprite, meaning) in symbols {
        let mut row = inside.cut_top(height);
        ui.sprite(sprite, row.cut_left(36.0).center(), 24.0);
        ui.text(meaning, row, Style::plain(17.0, theme::PENCIL));
    }
}

fn rules(ui: &mut Ui, mut room: Rect) {
    let height = room.h / HOW_TO_PLAY.len() as f32;
    for (&(heading, text), &picture) in HOW_TO_PLAY.iter().zip(PICTURES.iter().cycle()) {
        let mut row = room.cut_top(height);
        let side = if picture == Sprite::SHIELD { 60.0 } else { 78.0 };
        ui.sprite(picture, row.cut_left(100.0).center() - vec2(8.0, 0.0), side);
        row.cut_top(6.0);
        ui.text(heading, row.cut_top(28.0), Style::bold(22.0, theme::INK));
        ui.passage(text, &mut row, Style::plain(18.0, theme::SOIL));
    }
}

fn controls(ui: &mut Ui, mut room: Rect) {
    let height = room.h / CONTROLS.len() as f32;
    for (index, words) in CONTROLS.iter().enumerate() {
        let row = room.cut_top(height);
        if index % 2 == 1 {
            ui.round(row, 10.0, theme::SAND);
        }
        let mut row = row.inset(16.0, 0.0);
        for (column, (text, width)) in words.iter().zip([240.0, 290.0, 340.0]).enumerate() {
            let style = if index == 0 || column == 0 {
                Style::bold(20.0, theme::INK)
            } else {
                Style::plain(19.0, theme::SOIL)
            };
            ui.text(text, row.cut_left(width), style);
        }
    }
}
