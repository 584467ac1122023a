//! The offers, each as a card: a battle with its map, swarm and reward, or a reward itself.

use avb_core::campaign::{Offer, OfferKind, Phase};
use avb_core::front::Camp;
use avb_core::front::pages::camp::{Action, verb};

use crate::art::{Country, Sprite};
use crate::paint::theme::{self, mix};
use crate::paint::{Color, Rect, RectExt, Stamp, Vec2};
use crate::screen::parts::{plan, scouting, tiles};
use crate::ui::Ui;
use crate::ui::view::*;

const VIOLET: Color = theme::rgb([214, 170, 255]);

pub fn all(camp: &Camp) -> Node<'_, Action> {
    let country = Country::named(camp.scenery());
    let offers = camp.offers().iter().enumerate().map(|(index, offer)| {
        let take = button(verb(offer.kind()), Action::Pick(index)).color(color(offer));
        let take = take.named(format!("{}, {}", verb(offer.kind()), offer.title));
        (offer, take.id(index).autofocus(index == camp.first_choice()))
    });
    match camp.run().phase() {
        Phase::GiveUp => grid(Span::Column, offers.map(|(offer, take)| small(offer, take)))
            .gap(Gap::Small)
            .grow(),
        _ => split(offers.map(|(offer, take)| {
            column([large(offer, take, country).width(Span::Dialog).grow()]).grow()
        })),
    }
}

fn large<'a>(offer: &'a Offer, take: Node<'a, Action>, country: Country) -> Node<'a, Action> {
    let kind = well([caption(offer.kind().label())]).color(color(offer));
    let head = row([title(&offer.title).grow(), kind]).gap(Gap::Small);
    let (picture, words) = match &offer.board {
        Some(board) => (plan::map(board, country).height(Span::Picture), battle(offer)),
        None => {
            let words = column([text(&offer.line).ink(theme::INK), aside(&offer.detail)]);
            (picture(|ui, rect| medal(ui, rect, offer)).height(Span::Portrait), words.centred())
        }
    };
    let picture = picture.least(Span::Label).share(u8::MAX);
    card([head, pane([picture, words.gap(Gap::Small).least(Span::Card)]).gap(Gap::Small), take])
}

fn battle(offer: &Offer) -> Node<'_, Action> {
    // Later regions give bees more armor than usual.
    let bees = offer.swarm().into_iter().map(|(bee, count)| {
        let tile = scouting::bee(bee, format!("×{count}"), Some(bee.stats().armor()));
        tile.width(Span::Tile).tip(format!("{}: {}", bee.name(), bee.description()))
    });
    let prize = picture(|ui, rect| prize(ui, rect, offer)).square(Span::Target);
    let reward = row([prize, aside(&offer.detail).ink(theme::SOIL).least(Span::Label)]);
    column([row(bees).gap(Gap::Small).middle(), well([reward.gap(Gap::Small).middle()])])
}

fn small<'a>(offer: &'a Offer, take: Node<'a, Action>) -> Node<'a, Action> {
    let words = [heading(&offer.title), aside(&offer.line).ink(theme::SOIL), aside(&offer.detail)];
    let medal = picture(|ui, rect| medal(ui, rect, offer)).square(Span::Portrait);
    card([strip([medal, column(words).gap(Gap::None).grow()]).grow(), take])
}

fn color(offer: &Offer) -> Color {
    match offer.kind() {
        OfferKind::Battle => theme::BEE,
        OfferKind::FierceBattle | OfferKind::Boss | OfferKind::GiveUp => {
            mix(theme::DANGER, theme::PAPER, 0.3)
        }
        OfferKind::NewAnt => theme::FOOD,
        OfferKind::Upgrade => theme::SKY,
        OfferKind::Gift | OfferKind::Rare => VIOLET,
        _ => theme::SAND,
    }
}

/// What it gives, on a disc of its colour.
fn medal(ui: &mut Ui, rect: Rect, offer: &Offer) {
    let side = rect.size().min_element().min(ui.sizes.span(Span::Board));
    ui.dot(rect.center(), side / 2.0, mix(color(offer), theme::PAPER, 0.55));
    prize(ui, rect.centred(side * 0.75, side * 0.75), offer);
}

fn prize(ui: &mut Ui, rect: Rect, offer: &Offer) {
    let side = rect.size().min_element().floor();
    let centre = rect.center() + Vec2::Y * 0.02 * side * (ui.time.idle * 2.0).sin();
    match (&offer.species, offer.gift) {
        (Some(ant), _) => tiles::alive(ui, rect, ant),
        (None, Some(gift)) => ui.sprite(Sprite::of_gift(gift), centre, side),
        _ if offer.hatches => ui.sprite(Sprite::EGG, centre, side),
        _ if offer.board.is_some() => ui.sprite(Sprite::CROWN, centre, side),
        _ => ui.stamp(Stamp::new(Sprite::UNDO, centre, side * 0.7).tinted(theme::SOIL)),
    }
}
