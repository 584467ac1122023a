//! What the colony has: its queens, its cards and its gifts.

use avb_core::campaign::Expedition;
use avb_core::front::Camp;
use avb_core::front::pages::camp::{Belonging, Thing, belongings, gift_kind};

use crate::art::Sprite;
use crate::board::breathing;
use crate::paint::{Align, Rect, RectExt, Stamp, theme, vec2};
use crate::screen::parts::tiles;
use crate::ui::Ui;
use crate::ui::view::*;

/// All of it at a glance.
pub fn bar<'a, A: 'a>(camp: &'a Camp, sizes: Sizes) -> Node<'a, A> {
    let (run, things) = (camp.run(), belongings(camp.run()));
    let count = |picture, name: &str, number: String| {
        strip([sprite(picture, Span::Icon), heading(&number)])
            .gap(Gap::Fine)
            .named(format!("{number} {name}"))
            .unbroken()
    };
    let alive = run.queens().iter().filter(|&&is_alive| is_alive).count();
    let things =
        Vec::from_iter(things.into_iter().filter(|it| !matches!(it.thing, Thing::Handicap)));
    let parade = picture(move |ui, rect| {
        for (cell, Belonging { thing, name, line }) in rect.tiles(things.len()).zip(things) {
            paint(ui, cell, &thing);
            ui.tooltip(cell, format!("{name}: {line}"));
        }
    });
    let parts = [
        count(Sprite::CROWN, "queens", format!("{alive}/{}", run.queens().len())),
        parade.height(Span::Face).grow(),
        count(Sprite::NECTAR, "nectar", run.nectar().to_string()),
        caption(camp.points()).unbroken().when(sizes.is_roomy() && !sizes.is_enlarged()),
    ];
    card([strip(parts)]).color(theme::SAND).middle()
}

pub fn queens<'a, A: 'a>(run: &'a Expedition) -> Node<'a, A> {
    let queens = run.queens().iter().zip(0_u8..).map(|(&is_alive, nth)| {
        picture(move |ui, rect| {
            let (sprite, time) =
                if is_alive { (Sprite::QUEEN, ui.time.idle) } else { (Sprite::DEAD_QUEEN, 0.0) };
            let queen = Stamp::new(sprite, rect.center(), rect.size().min_element().floor());
            ui.stamp(breathing(queen, time + f32::from(nth)));
        })
        .grow()
    });
    let alive = run.queens().iter().filter(|&&is_alive| is_alive).count();
    let name = format!("{alive} of {} queens", run.queens().len());
    strip(queens).gap(Gap::None).stretched().named(name)
}

fn paint(ui: &mut Ui, rect: Rect, thing: &Thing) {
    let side = rect.size().min_element().floor();
    match thing {
        Thing::Gift(gift) => ui.sprite(Sprite::of_gift(*gift), rect.center(), side),
        Thing::Handicap => ui.sprite(Sprite::WARNING, rect.center(), side * 0.7),
        Thing::Card(ant, upgrades) => {
            tiles::alive(ui, rect, ant);
            let star = (side / 3.0).round();
            for nth in 0..(*upgrades).min(4) {
                let along = vec2(0.5 + 0.6 * nth as f32, -0.5) * star;
                ui.sprite(Sprite::STAR, vec2(rect.x, rect.bottom()) + along, star);
            }
        }
    }
}

/// Each card, gift and handicap, with what it does.
pub fn list<'a, A: 'a>(run: &Expedition) -> Node<'a, A> {
    let entry = |Belonging { thing, name, line }| {
        let note = match &thing {
            Thing::Card(ant, _) => {
                let it = ant.stats();
                format!("Cost {} · Armor {} · Damage {}", it.cost(), it.armor(), it.damage())
            }
            Thing::Gift(gift) => gift_kind(*gift).to_owned(),
            Thing::Handicap => "Handicap".to_owned(),
        };
        let head = row([heading(name).grow().unbroken(), aside(note).aligned(Align::Right)])
            .gap(Gap::Small);
        let picture = picture(move |ui, rect| paint(ui, rect, &thing)).square(Span::Target);
        well([strip([picture, column([head, text(line)]).gap(Gap::None).grow()])])
    };
    grid(Span::Column, belongings(run).into_iter().map(entry))
}
