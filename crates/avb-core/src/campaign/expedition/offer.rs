//! The choices between battles, ready to be shown.

use serde::Serialize;

use super::kit::Card;
use super::site::Site;
use super::{Expedition, Phase, Reward};
use crate::text::{counted, some_of};
use crate::words::{capitalised, list};
use crate::{Board, Colony, Gift, Level, Species};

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
    /// A gift.
    Gift,
    /// A royal egg.
    Rare,
    /// A card to leave behind, to make room for another.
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
    /// The ant that it gives, upgrades or gives up, with its numbers afterwards. For a battle,
    /// that of the reward which is shown.
    pub species: Option<Species>,
    /// The gift that it gives. For a battle, likewise.
    pub gift: Option<Gift>,
    /// Whether it hatches a queen. For a battle, likewise.
    pub hatches: bool,
    /// A battle's board as it will open, with its level.
    pub board: Option<Board>,
    typed_kind: OfferKind,
}

impl Offer {
    fn new(kind: OfferKind, title: impl Into<String>, line: impl Into<String>) -> Self {
        let (title, line) = (title.into(), line.into());
        Self { kind: kind.label(), typed_kind: kind, title, line, ..Self::default() }
    }

    /// What sort of thing it is.
    pub fn kind(&self) -> OfferKind {
        self.typed_kind
    }

    /// The numbers of its ant, each with its name.
    #[doc(hidden)]
    pub fn numbers(&self) -> Vec<String> {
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

    /// A battle's bees, each with how many the hives will send.
    pub fn swarm(&self) -> Vec<(&Species, u32)> {
        self.board.as_ref().map(|board| swarm(board.level())).unwrap_or_default()
    }
}

/// Any boss first, and then the most numerous.
fn swarm(level: &Level) -> Vec<(&Species, u32)> {
    let count = |share: f64| (share * f64::from(level.bees())).round() as u32;
    let mut bees: Vec<_> = level.swarm().map(|(bee, share)| (bee, count(share))).collect();
    bees.sort_by_cached_key(|&(bee, count)| std::cmp::Reverse((bee.is_boss(), count)));
    bees
}

impl Expedition {
    /// What can be [picked](Self::pick) now. There is nothing in a battle, or at the end.
    pub fn offers(&self) -> Vec<Offer> {
        match self.phase() {
            Phase::Route => {
                let routes = self.sites().iter().zip(&self.state.spoils);
                routes.map(|(site, spoils)| self.route(site, spoils.first())).collect()
            }
            Phase::Reward => self.rewards().iter().map(|reward| self.reward(reward)).collect(),
            Phase::GiveUp => {
                let cards =
                    self.state.kit.hand.iter().map(|card| self.card(OfferKind::GiveUp, card));
                let back = Offer::new(
                    OfferKind::GoBack,
                    "Keep this hand",
                    "Choose another reward instead.",
                );
                cards.chain([back]).collect()
            }
            Phase::Battle | Phase::Won | Phase::Lost | Phase::Abandoned => Vec::new(),
        }
    }

    /// In [`Phase::GiveUp`], the ant that waits for room.
    pub(crate) fn newcomer(&self) -> Option<Offer> {
        let reward = self.rewards().get(self.state.waiting);
        reward.filter(|_| self.phase() == Phase::GiveUp).map(|reward| self.reward(reward))
    }

    fn route(&self, site: &Site, shown: Option<&Reward>) -> Offer {
        let (level, shown) = (self.level_at(site), shown.map(|reward| self.reward(reward)));
        let bees = swarm(&level).into_iter().map(|(bee, count)| some_of(bee, count.into()));
        let waves = counted(level.waves().unwrap_or_default().len() as u64, "wave");
        let tougher = level.swarm().filter(|(bee, _)| !bee.is_boss()).find_map(|(bee, _)| {
            bee.stats().armor().checked_sub(self.state.plan.bees.get(bee.key())?.armor?)
        });
        let veterans = tougher
            .filter(|&more| more > 0)
            .map(|more| format!(", with {more} more armor than usual"));
        let detail = match &shown {
            None => "Win, and the expedition is complete.".to_owned(),
            Some(Offer { title, line, .. }) => {
                let count = if site.fierce { "Take two rewards. One on offer" } else { "On offer" };
                format!("{count}: {title}. {line}")
            }
        };
        let kind = match site {
            Site { boss: Some(_), .. } => OfferKind::Boss,
            Site { fierce: true, .. } => OfferKind::FierceBattle,
            Site { .. } => OfferKind::Battle,
        };
        let line = format!("{} in {waves}{}.", list(bees, "and"), veterans.unwrap_or_default());
        let Offer { species, gift, hatches, .. } = shown.unwrap_or_default();
        let board = Some(Colony::new(&level, 0).board().clone());
        let battle = Offer::new(kind, level.name(), capitalised(line));
        Offer { detail, species, gift, hatches, board, ..battle }
    }

    fn reward(&self, reward: &Reward) -> Offer {
        match reward {
            Reward::Ant(card) => self.card(OfferKind::NewAnt, card),
            Reward::Upgrade(key, upgrade) => {
                let Some(old) = self.state.kit.card(key) else { return Offer::default() };
                let (new, (better, number)) = (old.upgraded(*upgrade), upgrade.words());
                let [from, to] =
                    [old.stats, new.stats].map(|mut it| upgrade.number(&mut it).unwrap_or(0));
                let offer = self.card(OfferKind::Upgrade, &new);
                Offer {
                    title: format!("{better} {}", offer.title.to_lowercase()),
                    line: format!("Its {number} goes from {from} to {to}."),
                    ..offer
                }
            }
            Reward::Gift(key, power) => {
                let Some(gift) = self.roster.gift(key, *power) else { return Offer::default() };
                Offer {
                    gift: Some(gift),
                    ..Offer::new(OfferKind::Gift, gift.name(), gift.description())
                }
            }
            Reward::Egg => {
                let line = "A new queen hatches in an empty chamber.";
                Offer { hatches: true, ..Offer::new(OfferKind::Rare, "Royal egg", line) }
            }
        }
    }

    fn card(&self, kind: OfferKind, card: &Card) -> Offer {
        let ant = card.species(&self.roster);
        let offer = Offer::new(kind, ant.name(), ant.description());
        let offer = Offer { species: Some(ant), ..offer };
        Offer { detail: offer.numbers().join(", ") + ".", ..offer }
    }
}
