//! The choices between battles, ready to be shown.

use serde::Serialize;

use super::{Expedition, Phase, Reward};
use crate::order::sort_by_key;
use crate::{Board, Gift, Species};

/// What sort of thing an [`Offer`] is. In JSON it is its name in snake case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OfferKind {
    /// A battle that gives one reward.
    Battle,
    /// A harder one that gives two.
    FierceBattle,
    /// The last battle of a region.
    Boss,
    /// A card for the hand.
    NewAnt,
    /// A better number for a card of the hand.
    Upgrade,
    /// A trait for a card of the hand.
    Trait,
    /// A gift with a drawback.
    Pact,
    /// Nectar, in place of a reward.
    Nectar,
    /// At a market, nectar for a card, which is chosen next.
    Sell,
    /// At a market, other wares.
    Deal,
    /// The way out of a market.
    Leave,
    /// A gift.
    Gift,
    /// A royal egg.
    Rare,
    /// A card to leave behind, to make room for another or for nectar.
    GiveUp,
    /// The way back to the rewards, with the hand as it is.
    #[default]
    GoBack,
}

impl OfferKind {
    /// A word or two to show, which a release may change.
    pub fn label(self) -> &'static str {
        match self {
            Self::Battle => "Battle",
            Self::FierceBattle => "Fierce battle",
            Self::Boss => "Boss",
            Self::NewAnt => "New ant",
            Self::Upgrade => "Upgrade",
            Self::Trait => "Trait",
            Self::Pact => "Pact",
            Self::Nectar => "Nectar",
            Self::Sell => "Sell",
            Self::Deal => "Deal",
            Self::Leave => "Leave",
            Self::Gift => "Gift",
            Self::Rare => "Rare",
            Self::GiveUp => "Give up",
            Self::GoBack => "Go back",
        }
    }
}

/// One thing that the player may pick. Its texts are to show, and a release may reword them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The [label](OfferKind::label) of its [kind](Self::kind()).
    pub kind: &'static str,
    /// Its name.
    pub title: String,
    /// A sentence on what it is. For a battle, its swarm.
    pub line: String,
    /// Another, maybe empty. For a battle, its reward, and for a card, its numbers.
    pub detail: String,
    /// The ant that it gives, changes or gives up, as that is afterwards. For a battle,
    /// that of the reward which is shown.
    pub species: Option<Species>,
    /// The gift, trait or pact that it gives. For a battle, likewise.
    pub gift: Option<Gift>,
    /// Whether it hatches a queen. For a battle, likewise.
    pub hatches: bool,
    /// A battle's board as it will open, with its level.
    pub board: Option<Board>,
    /// The nectar that it costs.
    pub price: u32,
    /// The nectar that it gives. For a battle, what its goal pays.
    pub nectar: u32,
    /// A sentence on a battle's goal and what that pays, or else empty.
    pub goal: String,
    /// A sentence on what a battle has that would beat this hand, or else empty.
    pub warning: String,
    pub(super) typed_kind: OfferKind,
}

impl Offer {
    pub(super) fn new(kind: OfferKind, title: impl Into<String>, line: impl Into<String>) -> Self {
        let (title, line) = (title.into(), line.into());
        Self { kind: kind.label(), typed_kind: kind, title, line, ..Self::default() }
    }

    /// What sort of thing it is.
    pub fn kind(&self) -> OfferKind {
        self.typed_kind
    }

    /// The numbers of its ant, each with its name.
    pub(super) fn numbers(&self) -> Vec<String> {
        let Some(ant) = &self.species else { return Vec::new() };
        let numbers = [
            ("Cost", ant.stats().cost()),
            ("armor", ant.stats().armor()),
            ("damage", ant.stats().damage()),
            ("income", ant.income()),
            ("reach", ant.reach() as u32),
            ("recharge", ant.recharge()),
        ];
        numbers.iter().filter(|it| it.1 > 0).map(|(name, n)| format!("{name} {n}")).collect()
    }

    /// A battle's bees, each with how many are out or will come.
    pub fn swarm(&self) -> Vec<(&Species, u32)> {
        self.board.as_ref().map(swarm).unwrap_or_default()
    }
}

/// The bees that are out on a game's first `board`, with those that the hives will send. Any boss is
/// first, and then the most numerous.
pub(crate) fn swarm(board: &Board) -> Vec<(&Species, u32)> {
    let level = board.level();
    let count = |bee: &Species| {
        let share = level.swarm().find(|it| it.0.id() == bee.id()).map_or(0.0, |it| it.1);
        let out = board.bees().filter(|it| it.species() == bee.id()).count();
        (share * f64::from(level.bees())).round() as u32 + out as u32
    };
    let mut bees = Vec::from_iter(level.bee_species().iter().map(|bee| (bee, count(bee))));
    bees.retain(|&(_, count)| count > 0);
    sort_by_key(&mut bees, |&(bee, count)| std::cmp::Reverse((bee.is_boss(), count)));
    bees
}

impl Expedition {
    /// What can be [picked](Self::pick) now. There is nothing in a battle, or at the end.
    pub fn offers(&self) -> Vec<Offer> {
        match self.phase() {
            Phase::Route => {
                let routes = self.sites().into_iter().zip(&self.state.spoils);
                routes.map(|(site, spoils)| self.route(site, spoils.first())).collect()
            }
            Phase::Reward => self.affordable().iter().map(|it| self.reward(it.1)).collect(),
            Phase::GiveUp => {
                let cards = self.state.kit.hand.iter().map(|card| Offer {
                    nectar: self.paid_for(card),
                    ..self.card(OfferKind::GiveUp, card)
                });
                let back =
                    Offer::new(OfferKind::GoBack, "Keep this hand", "Choose something else.");
                cards.chain([back]).collect()
            }
            Phase::Battle | Phase::Won | Phase::Lost | Phase::Abandoned => Vec::new(),
        }
    }

    /// The wares of a market that cost more nectar than there is. They are to show, and not to pick.
    pub fn too_dear(&self) -> Vec<Offer> {
        let wares = self.rewards().iter().filter(|_| self.phase() == Phase::Reward);
        wares.filter(|it| self.price(it) > self.nectar()).map(|it| self.reward(it)).collect()
    }

    /// In [`Phase::GiveUp`], the ant that waits for room. A sale has none.
    pub(crate) fn newcomer(&self) -> Option<Offer> {
        let reward = self.rewards().get(self.state.waiting).filter(|it| **it != Reward::Sale);
        reward.filter(|_| self.phase() == Phase::GiveUp).map(|reward| self.reward(reward))
    }
}
