//! Every species of the roster, and the page of the one that is chosen.

use avb_core::{Roster, Side, Species};

use crate::art::Sprite;
use crate::paint::theme::{self, mix};
use crate::paint::{Form, Rect, RectExt, Style};
use crate::screen::parts::tiles::{self, Shelf};
use crate::screen::parts::{Sizes, SpeciesPage};
use crate::sound::habits;
use crate::ui::{TARGET, Ui};

/// Of each side. A longer roster has more than one part.
const SHOWN_AT_ONCE: usize = 18;

pub struct Almanac {
    species: Vec<Species>,
    open: SpeciesPage,
    /// A phone has no room for the page beside the index, and shows one or the other.
    pub covers_index: bool,
    part: usize,
}

impl Almanac {
    /// Those that are `in_play` have the numbers of their game.
    pub fn new(in_play: &[Species], roster: &Roster) -> Self {
        let as_played = |usual: &Species| {
            in_play.iter().find(|it| it.key() == usual.key()).unwrap_or(usual).clone()
        };
        let species: Vec<_> = roster.species().iter().map(as_played).collect();
        Self { open: SpeciesPage::new(&species[0], roster), species, covers_index: false, part: 0 }
    }

    pub fn show(&mut self, ui: &mut Ui, mut room: Rect, roster: &Roster) {
        self.covers_index &= ui.is_phone();
        if !ui.is_phone() {
            let mut column = room.cut_left(410.0);
            symbols(ui, column.cut_bottom(88.0));
            self.index(ui, column, roster);
            room.cut_left(26.0);
        } else if !self.covers_index {
            return self.index(ui, room, roster);
        }
        self.open.paint(ui, room);
    }

    fn index(&mut self, ui: &mut Ui, mut room: Rect, roster: &Roster) {
        let sizes = Sizes::of(ui);
        let of_side = |side| self.species.iter().filter(move |species| species.side() == side);
        let most = of_side(Side::Ant).count().max(of_side(Side::Bee).count());
        if most > SHOWN_AT_ONCE {
            let more = most > (self.part + 1) * SHOWN_AT_ONCE;
            ui.pager(room.cut_bottom(TARGET).centred(240.0, TARGET), &mut self.part, more);
        }
        let [ants, bees] = [Side::Ant, Side::Bee].map(|side| {
            Vec::from_iter(of_side(side).skip(self.part * SHOWN_AT_ONCE).take(SHOWN_AT_ONCE))
        });
        let line = if ui.form() == Form::Sideways { 0.0 } else { sizes.line };
        let shelves = |side| [&ants, &bees].map(|it| Shelf::new(it.len(), room.w, side));
        let fits = |it: &[Shelf; 2]| it[0].height + it[1].height + 2.0 * line + sizes.gap <= room.h;
        let shelves = [84.0, 64.0, 54.0]
            .map(shelves)
            .into_iter()
            .find(fits)
            .unwrap_or_else(|| shelves(TARGET));
        for ((name, all), shelf) in [("Ants", ants), ("Bees", bees)].into_iter().zip(shelves) {
            if line > 0.0 && !all.is_empty() {
                ui.text(name, room.cut_top(line), sizes.heading);
            }
            for (species, rect) in all.into_iter().zip(shelf.places(&mut room)) {
                self.covers_index |= entry(ui, rect, species, &mut self.open, roster);
            }
            room.cut_top(sizes.gap);
        }
    }
}

/// A tile of the index, which turns `open` to its page. Says whether it was chosen.
fn entry(
    ui: &mut Ui,
    rect: Rect,
    species: &Species,
    open: &mut SpeciesPage,
    roster: &Roster,
) -> bool {
    let (focused, is_open) = (ui.focusable(rect), open.species().key() == species.key());
    let tint = match species.side() {
        _ if is_open && !ui.is_phone() => theme::SKY,
        _ if species.is_boss() => theme::DANGER,
        Side::Ant => theme::WHITE,
        Side::Bee => theme::BEE,
    };
    tiles::paint(ui, rect, species, mix(theme::PAPER, tint, 0.45), focused);
    let chosen = ui.clicked(rect) || focused && ui.confirmed();
    if (focused || chosen) && !is_open {
        *open = SpeciesPage::new(species, roster);
    }
    if chosen {
        ui.play(habits::signature(species));
    }
    chosen
}

/// What the symbols on a card stand for.
fn symbols(ui: &mut Ui, room: Rect) {
    let symbols = [
        (Sprite::SHIELD, "Armor: how much it can take"),
        (Sprite::SWORD, "Damage: how much armor it takes away"),
        (Sprite::FOOD, "Food: its cost, which a level may change"),
        (Sprite::RECHARGE, "Recharge: turns until you may buy another"),
    ];
    for ((sprite, meaning), mut row) in symbols.into_iter().zip(tiles::places(room, 4, 1, 0.0)) {
        ui.sprite(sprite, row.cut_left(30.0).center(), 19.0);
        ui.text(meaning, row, Style::plain(16.0, theme::PENCIL));
    }
}
