//! Every pack of levels, with how far the player has come in each.

use avb_core::front::Profile;
use avb_core::front::pages::packs::PackEntry;

use super::{Go, Screen};
use crate::art::{Country, Sprite};
use crate::paint::theme::{self, mix};
use crate::ui::Ui;
use crate::ui::view::*;

pub struct Packs(pub Vec<PackEntry>);

impl Screen for Packs {
    fn frame(&mut self, ui: &mut Ui, _: &mut Profile) -> Go {
        match Page::new("Packs of levels", column(self.0.iter().map(pack))).show(ui) {
            Reply::Back => Go::Back,
            Reply::Act(entry) => entry.open(),
            Reply::Nothing => Go::Stay,
        }
    }

    fn resume(&mut self, profile: &mut Profile) {
        self.0 = PackEntry::all(profile);
    }
}

fn pack(entry: &PackEntry) -> Node<'_, &PackEntry> {
    let pack = &entry.pack;
    let country = Country::named(pack.chapter_of(entry.latest()).scenery());
    let landmark = country.landmarks[pack.levels().len() % country.landmarks.len()];
    let stars = strip([sprite(Sprite::STAR, Span::Icon), heading(entry.stars())]).gap(Gap::Small);
    let tally = row([aside(entry.wins()).least(Span::Label), stars]);
    let words = column([title(pack.name()), text(pack.description()), tally]).gap(Gap::Small);
    card([strip([sprite(landmark, Span::Portrait), words.grow()])])
        .color(mix(theme::PAPER, country.field, 0.25))
        .id(pack.key())
        .on_press(entry)
}
