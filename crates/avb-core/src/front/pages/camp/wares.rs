//! The offers as a page lays them out: the things to have, and then the ways on.

use super::Camp;
use crate::campaign::{Offer, OfferKind, Phase};
use crate::order::sort_by_key;

/// An offer, or a ware of a market that is only shown.
#[derive(Clone, Copy, Debug)]
pub struct Ware<'a> {
    pub offer: &'a Offer,
    pub stock: Stock,
}

/// Whether a [`Ware`] can be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    /// It has this index among the [offers](Camp::offers).
    Offered(usize),
    TooDear,
    /// It has been bought, or another purchase has left it no use.
    Gone,
}

impl Camp {
    /// At a market each keeps its position until the player leaves, so that a number typed twice, or
    /// a second tap, never means another thing.
    pub fn wares(&self) -> Vec<Ware<'_>> {
        let offers = self.offers.iter().zip((0..).map(Stock::Offered));
        let too_dear = self.too_dear.iter().map(|offer| (offer, Stock::TooDear));
        let wares = offers.chain(too_dear).map(|(offer, stock)| Ware { offer, stock });
        if !self.is_shopping() {
            return wares.collect();
        }
        let as_it_stands = |offer| {
            let ware = wares.clone().find(|ware| is_same(ware.offer, offer));
            ware.unwrap_or(Ware { offer, stock: Stock::Gone })
        };
        self.shelf.iter().map(as_it_stands).collect()
    }

    /// The position of the ware to start on. A second Enter must not give up a card, or buy another thing.
    pub fn first_choice(&self) -> usize {
        let wares = self.wares();
        let order = |&at: &usize| match wares[at].offer.kind() {
            _ if self.is_shopping() && self.last_picked == Some(at) => 0,
            _ if wares[at].pick().is_none() => 5,
            OfferKind::GoBack => 1,
            _ if !wares[at].is_way_on() => 2,
            OfferKind::Leave => 3,
            _ => 4,
        };
        (0..wares.len()).min_by_key(order).unwrap_or(0)
    }

    pub(super) fn is_shopping(&self) -> bool {
        self.run.is_at_market() && self.run.phase() == Phase::Reward
    }

    /// Lays a market's wares out on the `shelf` as it was. New things take the places of those that
    /// are gone.
    pub(super) fn stock(&mut self, mut shelf: Vec<Offer>) {
        let mut wares = Vec::from_iter(self.offers.iter().chain(&self.too_dear));
        wares.retain(|_| self.is_shopping());
        sort_by_key(&mut wares, |it| (is_way_on(it), it.kind() == OfferKind::Leave));
        for &ware in &wares {
            let is_free = |old: &Offer| {
                !is_way_on(old) && !is_way_on(ware) && !wares.iter().any(|it| is_same(it, old))
            };
            let own = shelf.iter().position(|old| is_same(old, ware));
            match own.or_else(|| shelf.iter().position(is_free)) {
                Some(at) => shelf[at] = ware.clone(),
                None => shelf.push(ware.clone()),
            }
        }
        self.shelf = if self.run.is_at_market() { shelf } else { Vec::new() };
    }
}

fn is_same(one: &Offer, other: &Offer) -> bool {
    (one.kind(), &one.title) == (other.kind(), &other.title)
}

fn is_way_on(offer: &Offer) -> bool {
    use OfferKind::{Deal, GoBack, Leave, Nectar, Sell};
    matches!(offer.kind(), Nectar | Sell | Deal | Leave | GoBack)
}

impl Ware<'_> {
    /// Its index among the [offers](Camp::offers), if it can be had.
    pub fn pick(self) -> Option<usize> {
        if let Stock::Offered(index) = self.stock { Some(index) } else { None }
    }

    /// Whether it is something to do, which a button says all of, and not a thing to look at.
    pub fn is_way_on(self) -> bool {
        is_way_on(self.offer)
    }

    /// Why it cannot be had, if it cannot.
    pub fn refusal(self) -> Option<String> {
        let Offer { title, price, .. } = self.offer;
        match self.stock {
            Stock::Offered(_) => None,
            Stock::TooDear => Some(format!("'{title}' needs {price} nectar")),
            Stock::Gone => Some(format!("'{title}' is no longer on offer")),
        }
    }

    /// What taking it is called, with any nectar that changes hands.
    pub fn verb(self) -> String {
        let Offer { title, price, nectar, .. } = self.offer;
        match self.offer.kind() {
            OfferKind::Battle | OfferKind::FierceBattle | OfferKind::Boss => "Fight".into(),
            OfferKind::Nectar => format!("Take {title} instead"),
            OfferKind::Deal => format!("Deal for {price} nectar"),
            _ if self.is_way_on() => title.clone(),
            _ if self.stock == Stock::Gone => "Sold out".into(),
            _ if self.stock == Stock::TooDear => format!("Needs {price} nectar"),
            _ if *price > 0 => format!("Buy for {price} nectar"),
            OfferKind::GiveUp if *nectar > 0 => format!("Sell for {nectar} nectar"),
            OfferKind::GiveUp => "Give up".into(),
            OfferKind::Pact => "Seal it".into(),
            _ => "Take it".into(),
        }
    }
}
