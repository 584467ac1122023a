//! The rewards, a market's wares or the cards to give up, over the ways on from them.

use avb_core::campaign::{Offer, OfferKind};
use avb_core::front::Camp;
use avb_core::front::pages::camp::{Action, Ware};

use crate::art::Sprite;
use crate::paint::theme::{self, mix};
use crate::paint::{Align, Color, Rect, RectExt, Vec2};
use crate::screen::parts::tiles;
use crate::ui::Ui;
use crate::ui::view::*;

const VIOLET: Color = theme::rgb([214, 170, 255]);

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Side by side, each with its picture above its words.
    Tall,
    Wide,
    /// The same, in small print.
    Tight,
}

pub fn all(camp: &Camp) -> Node<'_, Action> {
    let first = camp.wares().get(camp.first_choice()).map(|ware| ware.offer);
    let (ways, things): (Vec<_>, Vec<_>) = camp.wares().into_iter().partition(|it| it.is_way_on());
    let take = move |ware: Ware<'_>| match first.is_some_and(|it| std::ptr::eq(it, ware.offer)) {
        // What has just been bought keeps the focus, or a second Enter would press its neighbour.
        true if ware.pick().is_none() => {
            take(ware).enabled(true).color(theme::SAND).autofocus(true)
        }
        is_first => take(ware).autofocus(is_first),
    };
    let shelf =
        move |shape| match shape {
            Shape::Tall => {
                let tall = |&it: &_| {
                    column([tall(it, take(it)).width(Span::Column).grow()]).least(Span::Label)
                };
                buttons(things.iter().map(tall))
            }
            _ => column([grid(Span::Column, things.iter().map(|&it| wide(it, take(it), shape)))
                .gap(Gap::Small)])
            .middle(),
        };
    let line =
        [camp.remark(), Some(camp.line())].into_iter().flatten().collect::<Vec<_>>().join(" ");
    let words = column([banner(camp.heading()).ink(theme::BEE), words(Type::Subtitle, line)]);
    let ways = ways.into_iter().map(|it| take(it).tip(&it.offer.line).unbroken());
    column([
        words.gap(Gap::None),
        in_full(fitting([Shape::Tall, Shape::Wide, Shape::Tight], shelf)).height(Span::Picture),
        buttons(ways).gap(Gap::Small).width(Span::Sheet),
    ])
    .gap(Gap::Small)
}

pub fn take<'a>(ware: Ware<'_>) -> Node<'a, Action> {
    let take = button(ware.verb(), ware.pick().map_or(Action::PickInVain, Action::Pick));
    let name = if ware.is_way_on() {
        ware.verb()
    } else {
        format!("{}, {}", ware.verb(), ware.offer.title)
    };
    take.named(name).color(color(ware.offer.kind())).enabled(ware.pick().is_some())
}

pub fn kind<'a>(offer: &Offer) -> Node<'a, Action> {
    counter([caption(offer.kind().label())])
        .color(color(offer.kind()))
        .ink(theme::INK)
        .height(Span::Icon)
        .unbroken()
}

fn tall<'a>(Ware { offer, .. }: Ware<'a>, take: Node<'a, Action>) -> Node<'a, Action> {
    let words = column([
        heading(&offer.title),
        aside(&offer.line).ink(theme::INK),
        words(Type::Fine, &offer.detail),
    ]);
    let medal = picture(|ui, rect| medal(ui, rect, offer)).height(Span::Portrait).grow();
    card([
        row([kind(offer)]).middle().when(offer.kind() != OfferKind::GiveUp),
        medal,
        words.gap(Gap::Small).height(Span::Sketch).aligned(Align::Centre),
        take,
    ])
}

fn wide<'a>(
    Ware { offer, .. }: Ware<'a>,
    take: Node<'a, Action>,
    shape: Shape,
) -> Node<'a, Action> {
    let (name, line, side) = match shape {
        Shape::Tight => (Type::Subheading, Type::Tiny, Span::Face),
        _ => (Type::Heading, Type::Aside, Span::Portrait),
    };
    // A player knows the cards of their own hand.
    let is_told = shape != Shape::Tight || offer.kind() != OfferKind::GiveUp;
    let about = words(line, &offer.line).ink(theme::INK).when(is_told);
    let detail = words(if shape == Shape::Tight { line } else { Type::Fine }, &offer.detail);
    let words = column([words(name, &offer.title), about, detail]);
    let medal = picture(|ui, rect| medal(ui, rect, offer)).square(side).named(offer.kind().label());
    let about = strip([medal, words.gap(Gap::None).grow()]).gap(Gap::Small);
    card([row([about.least(Span::Card).share(u8::MAX), take.least(Span::Tile)]).gap(Gap::Small)])
        .middle()
}

pub fn color(kind: OfferKind) -> Color {
    match kind {
        OfferKind::Battle | OfferKind::Leave => theme::BEE,
        OfferKind::FierceBattle | OfferKind::Boss | OfferKind::GiveUp => {
            mix(theme::DANGER, theme::PAPER, 0.3)
        }
        OfferKind::NewAnt => theme::FOOD,
        OfferKind::Upgrade | OfferKind::Trait => theme::SKY,
        OfferKind::Gift | OfferKind::Rare | OfferKind::Pact => VIOLET,
        _ => theme::PAPER,
    }
}

/// What it gives, on a disc of its colour.
fn medal(ui: &mut Ui, rect: Rect, offer: &Offer) {
    let side = rect.size().min_element().min(ui.sizes.span(Span::Board));
    ui.dot(rect.center(), side / 2.0, mix(color(offer.kind()), theme::PAPER, 0.55));
    prize(ui, rect.centred(side * 0.8, side * 0.8), offer);
}

pub fn prize(ui: &mut Ui, rect: Rect, offer: &Offer) {
    let side = rect.size().min_element().floor();
    let centre = rect.center() + Vec2::Y * 0.02 * side * (ui.time.idle * 2.0).sin();
    match (&offer.species, offer.gift) {
        (Some(ant), _) => tiles::alive(ui, rect, ant),
        (None, Some(gift)) => ui.sprite(Sprite::of_gift(gift), centre, side),
        (None, None) => {
            ui.sprite(if offer.hatches { Sprite::EGG } else { Sprite::CROWN }, centre, side)
        }
    }
}
