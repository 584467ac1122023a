//! All about one species: what it does, its numbers, and a picture of its habit.

use avb_core::front::Showing;
use avb_core::front::almanac::Page;
use avb_core::{Roster, Side, Species};

use super::theatre::Theatre;
use super::tiles;
use crate::paint::theme;
use crate::ui::view::*;

pub struct SpeciesPage {
    species: Species,
    facts: String,
    theatre: Option<Theatre>,
}

impl SpeciesPage {
    pub fn new(species: &Species, roster: &Roster) -> Self {
        let theatre = Showing::of(species, roster).map(|showing| Theatre::new(species, showing));
        Self { species: species.clone(), facts: Page::of(species, roster).facts.join(" "), theatre }
    }

    pub fn species(&self) -> &Species {
        &self.species
    }

    pub fn view<'a, A: 'a>(&'a mut self) -> Node<'a, A> {
        let (legend, species) = (self.legend(), &self.species);
        let portrait = tiles::portrait(species);
        let words = column([title(species.name()), text(species.description()).ink(theme::INK)]);
        let head = strip([portrait.square(Span::Portrait), words.gap(Gap::Small).grow()]);
        let habit = self.theatre.as_mut().map(|theatre| {
            let stage = picture(|ui, room| theatre.paint(ui, room)).aspect(1.6).grow();
            column([stage, aside(legend).centred()]).gap(Gap::Small).grow()
        });
        column([head, aside(&self.facts).ink(theme::SOIL)]).with(habit).grow()
    }

    fn legend(&self) -> &'static str {
        match (self.species.side(), self.species.reach()) {
            (Side::Ant, 0) => "",
            (Side::Ant, _) => "It reaches the lit places.",
            (Side::Bee, 0) => "The arrows are where it may fly next.",
            (Side::Bee, _) => "It may fly along the arrows, and reaches the lit places.",
        }
    }
}
