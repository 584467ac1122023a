//! The choice of a run: one that was left, a colony and its rank, or the week's.

use avb_core::front::Profile;
use avb_core::front::pages::lobby::{ColonyEntry, Entry, Lobby};

use crate::art::{Country, Scenery, Sprite};
use crate::paint::theme::{self, mix};
use crate::paint::{Align, RectExt};
use crate::screen::parts::tiles;
use crate::screen::{Go, Screen};
use crate::ui::Ui;
use crate::ui::view::*;

impl Screen for Lobby {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let (is_roomy, entries) = (ui.sizes.is_roomy(), self.entries.iter().enumerate());
        let colonies = self.colonies.iter().filter_map(|colony| colony.entry);
        let first = colonies.clone().min().unwrap_or(0);
        let (before, after): (Vec<_>, Vec<_>) = entries
            .filter(|it| !colonies.clone().any(|index| index == it.0))
            .partition(|it| it.0 < first);
        let list = |entries: Vec<_>| {
            let is_any = !entries.is_empty();
            let entries = entries.into_iter().map(|it| entry(it, is_roomy).least(Span::Column));
            buttons(entries).gap(Gap::Small).when(is_any)
        };
        let remark = self.remark.as_deref().filter(|_| self.colonies.is_empty());
        let body = column([
            text(self.line).centred(),
            aside(remark.unwrap_or_default()).centred(),
            list(before),
            buttons(self.colonies.iter().map(|it| colony(it, &self.entries, is_roomy)))
                .gap(Gap::Small),
            list(after),
        ]);
        let page = Page::new(self.heading, body.id(self.heading));
        match page.scenery(Scenery::Land(Country::MEADOW)).wide().show(ui) {
            Reply::Nothing => Go::Stay,
            Reply::Back => self.back(profile),
            Reply::Act(index) => self.act(index, profile),
        }
    }
}

fn entry((index, entry): (usize, &Entry), is_roomy: bool) -> Node<'_, usize> {
    let (name, rest) =
        if is_roomy { (Type::Heading, Type::Aside) } else { (Type::Subheading, Type::Fine) };
    let about = words(rest, format!("{} {}", entry.line, entry.detail).trim_end()).ink(theme::SOIL);
    let words = column([words(name, &entry.title), about]).gap(Gap::None);
    card([strip([words.grow(), icon(Sprite::RIGHT)])])
        .color(if index == 0 { theme::BEE } else { theme::SAND })
        .height(Span::Target)
        .middle()
        .on_press(index)
        .autofocus(index == 0)
}

fn colony<'a>(colony: &'a ColonyEntry, entries: &[Entry], is_roomy: bool) -> Node<'a, usize> {
    let emblem = sprite(
        colony.rule.map_or(Sprite::QUEEN, Sprite::of_gift),
        if is_roomy { Span::Portrait } else { Span::Face },
    );
    let head = row([emblem, heading(colony.kind.name())]).gap(Gap::Small).middle();
    let cards = picture(|ui, room| {
        for (cell, ant) in room.tiles(colony.cards.len()).zip(&colony.cards) {
            tiles::alive(ui, cell, ant);
            ui.tooltip(cell, format!("{}: {}", ant.name(), ant.description()));
        }
    });
    let names = Vec::from_iter(colony.cards.iter().map(|ant| ant.name())).join(", ");
    let rule = words(Type::Fine, colony.rule.map(|it| it.description()).unwrap_or_default());
    let (mark, label, paper, ink) = match colony.entry {
        Some(_) => (Sprite::PLAY, format!("Start · {}", colony.standing), theme::BEE, theme::INK),
        None => (Sprite::LOCK, colony.standing.clone(), theme::SOIL, theme::PAPER),
    };
    let standing = strip([icon(mark), caption(label)]).gap(Gap::Small).middle();
    let face = card([
        head,
        cards.height(Span::Face).named(names),
        aside(colony.kind.description()).ink(theme::INK).when(is_roomy),
        rule.grow(),
        counter([standing]).height(Span::Badge).color(paper).ink(ink),
    ]);
    let face = face.aligned(Align::Centre).least(Span::Label).id(colony.kind);
    match colony.entry {
        Some(index) => {
            let Entry { title, line, detail, .. } = &entries[index];
            let face = face
                .named(format!("{title}, {}", colony.standing))
                .note(format!("{line} {detail}"));
            face.on_press(index).autofocus(index == 0)
        }
        None => face.color(mix(theme::SAND, theme::FADED, 0.6)),
    }
}
