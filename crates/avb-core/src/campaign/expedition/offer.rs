//! The choices between battles, ready to be shown.

use super::kit::Card;
use super::site::Site;
use super::{Expedition, Phase, Reward};
use crate::text::{counted, some_of};
use crate::words::{capitalised, list};
use crate::{Board, Colony, Gift, Level, Species};

/// One thing that the player may pick. Its texts are to show, and a release may reword them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// Its sort, in a word or two: `Battle`, `Fierce battle`, `Boss`, `New ant`, `Gift`.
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
}

impl Offer {
    pub(crate) fn new(
        kind: &'static str,
        title: impl Into<String>,
        line: impl Into<String>,
    ) -> Self {
        Self { kind, title: title.into(), line: line.into(), ..Self::default() }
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
    bees.sort_by_key(|&(bee, count)| std::cmp::Reverse((bee.is_boss(), count)));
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
                let cards = self.state.kit.hand.iter().map(|card| self.card("Give up", card));
                let back =
                    Offer::new("Go back", "Keep this hand", "Choose another reward instead.");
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
        Offer {
            kind: match site {
                Site { boss: Some(_), .. } => "Boss",
                Site { fierce: true, .. } => "Fierce battle",
                Site { .. } => "Battle",
            },
            title: level.name().to_owned(),
            line: capitalised(format!(
                "{} in {waves}{}.",
                list(bees, "and"),
                veterans.unwrap_or_default()
            )),
            detail,
            board: Some(Colony::new(&level, 0).board().clone()),
            ..shown.unwrap_or_default()
        }
    }

    fn reward(&self, reward: &Reward) -> Offer {
        match reward {
            Reward::Ant(card) => self.card("New ant", card),
            Reward::Upgrade(key, upgrade) => {
                let Some(old) = self.state.kit.card(key) else { return Offer::default() };
                let (new, (better, number)) = (old.upgraded(*upgrade), upgrade.words());
                let [from, to] =
                    [old.stats, new.stats].map(|mut it| upgrade.number(&mut it).unwrap_or(0));
                let offer = self.card("Upgrade", &new);
                Offer {
                    title: format!("{better} {}", offer.title.to_lowercase()),
                    line: format!("Its {number} goes from {from} to {to}."),
                    ..offer
                }
            }
            Reward::Gift(key, power) => {
                let Some(gift) = Gift::find(key, *power) else { return Offer::default() };
                Offer { gift: Some(gift), ..Offer::new("Gift", gift.name(), gift.description()) }
            }
            Reward::Egg => {
                let line = "A new queen hatches in an empty chamber.";
                Offer { hatches: true, ..Offer::new("Rare", "Royal egg", line) }
            }
        }
    }

    fn card(&self, kind: &'static str, card: &Card) -> Offer {
        let ant = card.species(&self.roster);
        let stats = ant.stats();
        let numbers = [
            ("Cost", stats.cost()),
            ("armor", stats.armor()),
            ("damage", stats.damage()),
            ("income", ant.income()),
            ("reach", ant.reach() as u32),
            ("recharge", ant.recharge()),
        ];
        let told = numbers.iter().filter(|it| it.1 > 0).map(|(name, n)| format!("{name} {n}"));
        Offer {
            detail: told.collect::<Vec<_>>().join(", ") + ".",
            species: Some(ant.clone()),
            ..Offer::new(kind, ant.name(), ant.description())
        }
    }
}
