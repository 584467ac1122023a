//! Every species of the roster, and the page of the one that is chosen.

use avb_core::front::almanac;
use avb_core::{Roster, Side, Species};

use crate::art::Sprite;
use crate::paint::RectExt;
use crate::paint::theme::{self, mix};
use crate::screen::parts::{SpeciesPage, tiles};
use crate::sound::habits;
use crate::ui::Ui;
use crate::ui::view::*;

/// What the symbols on a card stand for.
const SYMBOLS: [(Sprite, &str); 4] = [
    (Sprite::SHIELD, "Armor: how much it can take"),
    (Sprite::SWORD, "Damage: how much armor it takes away"),
    (Sprite::FOOD, "Food: its cost, which a level may change"),
    (Sprite::RECHARGE, "Recharge: turns until you may buy another"),
];

/// Each is of the species at this index.
pub enum Action {
    Point(usize),
    Choose(usize),
}

pub struct Almanac {
    species: Vec<Species>,
    open: SpeciesPage,
    /// A narrow window has no room for the page beside the index, and shows one or the other.
    pub covers_index: bool,
}

impl Almanac {
    pub fn new(in_play: &[Species], roster: &Roster) -> Self {
        let species = almanac::species(in_play, roster);
        Self { open: SpeciesPage::new(&species[0], roster), species, covers_index: false }
    }

    pub fn view(&mut self, sizes: Sizes) -> Node<'_, Action> {
        self.covers_index &= !sizes.is_wide();
        let key = self.open.species().key();
        let index = index(&self.species, key).id("index").when(!self.covers_index);
        let page = scroll([self.open.view()]).id(key);
        split([index, page.when(self.covers_index || sizes.is_wide())]).gap(Gap::Large)
    }

    pub fn act(&mut self, action: Action, ui: &mut Ui, roster: &Roster) {
        let (Action::Point(index) | Action::Choose(index)) = action;
        let species = &self.species[index];
        if species.key() != self.open.species().key() {
            self.open = SpeciesPage::new(species, roster);
        }
        if let Action::Choose(_) = action {
            ui.play(habits::signature(species));
            self.covers_index = true;
        }
    }
}

fn index<'a>(all: &'a [Species], open: &str) -> Node<'a, Action> {
    let shelf = |(name, side)| {
        let of_side = all.iter().enumerate().filter(|(_, species)| species.side() == side);
        let tiles = of_side.map(|(index, species)| tile(index, species, species.key() == open));
        column([heading(name), grid(Span::Thumb, tiles).gap(Gap::Small)]).gap(Gap::Small)
    };
    let symbol = |(it, meaning)| strip([sprite(it, Span::Icon), aside(meaning).grow()]);
    let symbols = column(SYMBOLS.map(symbol)).gap(Gap::None);
    scroll([("Ants", Side::Ant), ("Bees", Side::Bee)].map(shelf)).with([symbols])
}

fn tile(index: usize, species: &Species, is_open: bool) -> Node<'_, Action> {
    let tint = match species.side() {
        _ if is_open => theme::SKY,
        _ if species.is_boss() => theme::DANGER,
        Side::Ant => theme::WHITE,
        Side::Bee => theme::BEE,
    };
    let tile = card([]).overlay(|ui, rect| tiles::alive(ui, rect.inset(5.0, 5.0), species));
    tile.height(Span::Thumb)
        .color(mix(theme::PAPER, tint, 0.45))
        .named(species.name())
        .selected(is_open)
        .on_point(Action::Point(index))
        .on_press(Action::Choose(index))
}
