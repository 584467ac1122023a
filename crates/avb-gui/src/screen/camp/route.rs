//! The choice of the next battle: the region's map, and beside it the chosen site.

use avb_core::campaign::{Access, Offer, Waypoint};
use avb_core::front::Camp;
use avb_core::front::pages::camp::{Action, Stock, Ware};

use super::region::Region;
use super::{Wish, offer};
use crate::art::{Country, Sprite};
use crate::notice::sentence;
use crate::paint::theme::{self, mix};
use crate::screen::parts::{plan, scouting};
use crate::ui::view::*;

/// The line under the map tells of the site that is `read`.
pub(super) fn view<'a>(
    camp: &'a Camp,
    region: Region<'a>,
    read: Option<&Waypoint>,
    sizes: Sizes,
) -> Node<'a, Wish> {
    let line = read.map_or_else(
        || camp.line(),
        |site| {
            let more = match (site.access, &site.boss) {
                (_, Some(boss)) => boss.description(),
                (Access::Open(index), _) if !sizes.is_roomy() => opening(&camp.offers()[index]),
                _ => "",
            };
            format!("{} {more}", sentence(&format!("{}: {}", site.name, site.summary())))
        },
    );
    let line = fitting([Type::Aside, Type::Fine, Type::Tiny], move |size| {
        column([words(size, &line).ink(theme::SOIL)]).centred()
    });
    let ware = Ware { offer: &camp.offers()[region.chosen], stock: Stock::Offered(region.chosen) };
    let site = site(ware, region.country, sizes).map(Wish::Act);
    let land = leaf(move |ui, land| region.show(ui, land)).height(Span::Region).share(u8::MAX);
    let name = title(camp.heading()).centred().when(sizes.is_roomy());
    let map = card([name, land, line.height(Span::Couplet)]);
    split([map.share(if sizes.is_wide() { 4 } else { 1 }), site.share(5)]).gap(Gap::Small)
}

fn site(ware: Ware<'_>, country: Country, sizes: Sizes) -> Node<'_, Action> {
    let (offer, is_roomy) = (ware.offer, sizes.is_roomy());
    let head = strip([title(&offer.title).grow(), offer::kind(offer)]).gap(Gap::Small);
    let width = if is_roomy || sizes.is_enlarged() { Span::Tile } else { Span::Thumb };
    let told = move |(size, is_stacked)| {
        // Later regions give bees more armor than usual.
        let bees = offer.swarm().into_iter().map(|(bee, count)| {
            let face = if is_roomy { Span::Face } else { Span::Cast };
            let tile = scouting::bee(bee, format!("×{count}"), Some(bee.stats().armor()), face);
            tile.width(width).tip(format!("{}: {}", bee.name(), bee.description()))
        });
        let bees = row(bees).gap(Gap::Small).middle();
        let map = column(
            offer.board.as_ref().map(|it| plan::map(it, country).height(Span::Chart).grow()),
        );
        let sight = match is_stacked {
            true => {
                let map = map.height(if is_roomy { Span::Chart } else { Span::Picture }).grow();
                column([words(size, opening(offer)), map, bees])
            }
            false => strip([
                map.share(if sizes.is_wide() { 4 } else { 2 }),
                column([bees]).middle().share(5),
            ])
            .stretched(),
        };
        column([sight.gap(Gap::Small).grow(), terms(offer, size)]).gap(Gap::Small)
    };
    let ways = match is_roomy {
        true => [(Type::Aside, true), (Type::Fine, true), (Type::Fine, false)],
        false => [(Type::Fine, true), (Type::Fine, false), (Type::Tiny, false)],
    };
    let body = in_full(fitting(ways, told).id(ware.pick())).height(Span::Portrait);
    card([head, body, offer::take(ware).id("fight").autofocus(true)])
}

fn opening(offer: &Offer) -> &str {
    offer.board.as_ref().map_or("", |board| board.level().description())
}

/// What would beat this hand, the goal, and the pay.
fn terms(offer: &Offer, size: Type) -> Node<'_, Action> {
    let term = |mark, line: &String, color| {
        let line = counter([strip([mark, words(size, line).grow()])]).when(!line.is_empty());
        line.color(mix(theme::PAPER, color, 0.25)).ink(theme::INK)
    };
    let prize = picture(|ui, rect| offer::prize(ui, rect, offer)).square(Span::Badge);
    column([
        term(sprite(Sprite::WARNING, Span::Badge), &offer.warning, theme::DANGER),
        term(sprite(Sprite::GOAL, Span::Badge), &offer.goal, theme::SKY),
        term(prize, &offer.detail, theme::FOOD),
    ])
    .gap(Gap::Fine)
}
