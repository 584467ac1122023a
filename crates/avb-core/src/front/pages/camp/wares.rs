//! The offers as a page lays them out: the things to have, and then the ways on.

use super::Camp;
use crate::campaign::{Offer, OfferKind, Phase};

/// An offer, or a ware of a market that is only shown.
#[derive(Clone, Copy, Debug)]
pub struct Ware<'a> {
    pub offer: &'a Offer,
    /// Its index among the [offers](Camp::offers). `None` if it is too dear.
    pub pick: Option<usize>,
}

impl Camp {
    /// At a market their order does not depend on the nectar, so that none moves as that is spent.
    pub fn wares(&self) -> Vec<Ware<'_>> {
        let offers =
            self.offers().iter().zip(0..).map(|(offer, at)| Ware { offer, pick: Some(at) });
        let too_dear = self.too_dear().iter().map(|offer| Ware { offer, pick: None });
        let mut wares = Vec::from_iter(offers.chain(too_dear));
        if self.run().is_at_market() && self.run().phase() == Phase::Reward {
            wares.sort_by_key(|it| {
                (it.is_way_on(), it.offer.kind() == OfferKind::Leave, &it.offer.title)
            });
        }
        wares
    }

    /// The offer to start on. A second Enter must not give up a card, or pay for a deal.
    pub fn first_choice(&self) -> usize {
        let wares = self.wares().into_iter().filter_map(|ware| Some((ware, ware.pick?)));
        let order = |(ware, _): &(Ware, usize)| match ware.offer.kind() {
            OfferKind::GoBack => 0,
            _ if !ware.is_way_on() => 1,
            OfferKind::Leave => 2,
            _ => 3,
        };
        wares.min_by_key(order).map_or(0, |(_, pick)| pick)
    }
}

impl Ware<'_> {
    /// Whether it is something to do, which a button says all of, and not a thing to look at.
    pub fn is_way_on(self) -> bool {
        use OfferKind::{Deal, GoBack, Leave, Nectar, Sell};
        matches!(self.offer.kind(), Nectar | Sell | Deal | Leave | GoBack)
    }

    /// What taking it is called, with any nectar that changes hands.
    pub fn verb(self) -> String {
        let Offer { title, price, nectar, .. } = self.offer;
        match self.offer.kind() {
            OfferKind::Battle | OfferKind::FierceBattle | OfferKind::Boss => "Fight".into(),
            OfferKind::Nectar => format!("Take {title} instead"),
            OfferKind::Deal => format!("Deal for {price} nectar"),
            _ if self.is_way_on() => title.clone(),
            _ if self.pick.is_none() => format!("Needs {price} nectar"),
            _ if *price > 0 => format!("Buy for {price} nectar"),
            OfferKind::GiveUp if *nectar > 0 => format!("Sell for {nectar} nectar"),
            OfferKind::GiveUp => "Give up".into(),
            OfferKind::Pact => "Seal it".into(),
            _ => "Take it".into(),
        }
    }
}
