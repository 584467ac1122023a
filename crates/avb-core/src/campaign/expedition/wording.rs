//! Puts a site, a reward or a card into the words of an offer.

use std::collections::BTreeSet;

use super::kit::Card;
use super::offer::swarm;
use super::site::Site;
use super::{Expedition, Offer, OfferKind, Reward, warning};
use crate::order::gather;
use crate::text::{counted, goal, some_of};
use crate::words::{capitalised, list};
use crate::{Board, Colony, Gift, GiftKind, Wave};

impl Expedition {
    pub(super) fn route(&self, site: &Site, shown: Option<&Reward>) -> Offer {
        let (level, shown) = (self.level_at(site), shown.map(|reward| self.reward(reward)));
        let detail = match &shown {
            None => "Win, and the expedition is complete.".to_owned(),
            Some(Offer { title, line, .. }) => {
                let count = if site.fierce { "Take two rewards. One on offer" } else { "On offer" };
                let market = if site.market { " A market follows." } else { "" };
                format!("{count}: {title}. {line}{market}")
            }
        };
        let Offer { species, gift, hatches, .. } = shown.unwrap_or_default();
        let board = Colony::new(&level, 0).board().clone();
        let goal = goal(&level).map(|goal| format!("For {} nectar: {goal}", site.nectar));
        let line = self.swarm_told(&board);
        Offer {
            detail,
            species,
            gift,
            hatches,
            nectar: site.nectar,
            goal: goal.unwrap_or_default(),
            warning: warning::of(&board).unwrap_or_default(),
            board: Some(board),
            ..Offer::new(site.kind(), level.name(), line)
        }
    }

    fn swarm_told(&self, board: &Board) -> String {
        let level = board.level();
        let bees = swarm(board).into_iter().map(|(bee, count)| some_of(bee, count.into()));
        let turns: BTreeSet<_> = gather(level.waves().unwrap_or_default().iter().map(Wave::turn));
        let tougher = level.swarm().filter(|(bee, _)| !bee.is_boss()).find_map(|(bee, _)| {
            bee.stats().armor().checked_sub(self.state.plan.bees.get(bee.key())?.armor?)
        });
        let veterans = tougher
            .filter(|&more| more > 0)
            .map(|more| format!(", with {more} more armor than usual"));
        let waves = counted(turns.len() as u64, "wave");
        let (out, veterans) = (already_out(board), veterans.unwrap_or_default());
        capitalised(format!("{} in {waves}{out}{veterans}.", list(bees, "and")))
    }

    pub(super) fn reward(&self, reward: &Reward) -> Offer {
        Offer { price: self.price(reward), ..self.unpriced(reward).unwrap_or_default() }
    }

    fn unpriced(&self, reward: &Reward) -> Option<Offer> {
        let changed = |kind, card: &Card, how: &str, line| {
            let offer = self.card(kind, card);
            Offer { title: format!("{how} {}", offer.title.to_lowercase()), line, ..offer }
        };
        Some(match reward {
            Reward::Ant(card) => self.card(OfferKind::NewAnt, card),
            Reward::Upgrade(key, upgrade) => {
                let old = self.state.kit.card(key)?;
                let (new, (better, number)) = (upgrade.of(old), upgrade.words());
                let [from, to] =
                    [old.stats, new.stats].map(|mut it| upgrade.number(&mut it).unwrap_or(0));
                let line = format!("Its {number} goes from {from} to {to}.");
                changed(OfferKind::Upgrade, &new, better, line)
            }
            Reward::Trait(card, key, power) => {
                let card = self.state.kit.card(card)?.with_trait(key, *power);
                let gift = Gift::find_trait(key)?;
                let line = gift.with_power(*power).description();
                let offer = changed(OfferKind::Trait, &card, gift.name(), line);
                let gift = offer.species.as_ref()?.traits().iter().find(|it| it.key() == key);
                Offer { gift: gift.copied(), ..offer }
            }
            Reward::Gift(key, power) => {
                let gift = self.roster.gift(key, *power)?;
                let kind =
                    if gift.kind() == GiftKind::Pact { OfferKind::Pact } else { OfferKind::Gift };
                Offer { gift: Some(gift), ..Offer::new(kind, gift.name(), gift.description()) }
            }
            Reward::Egg => {
                let line = "A new queen hatches in an empty chamber.";
                Offer { hatches: true, ..Offer::new(OfferKind::Rare, "Royal egg", line) }
            }
            &Reward::Nectar(nectar) => {
                let (title, line) = (format!("{nectar} nectar"), "Keep it for a market.");
                Offer { nectar, ..Offer::new(OfferKind::Nectar, title, line) }
            }
            Reward::Sale => {
                Offer::new(OfferKind::Sell, "Sell a card", "One with traits brings more nectar.")
            }
            Reward::Deal => Offer::new(OfferKind::Deal, "Deal again", "See other wares."),
            Reward::Leave => Offer::new(OfferKind::Leave, "Leave", "Your nectar goes with you."),
        })
    }

    pub(super) fn card(&self, kind: OfferKind, card: &Card) -> Offer {
        let ant = self.state.kit.shown(card, &self.roster);
        let traits = Vec::from_iter(ant.traits().iter().map(|gift| gift.name().to_lowercase()));
        let offer = Offer::new(kind, ant.name(), ant.description());
        let offer = Offer { species: Some(ant), ..offer };
        Offer { detail: [offer.numbers(), traits].concat().join(", ") + ".", ..offer }
    }
}

fn already_out(board: &Board) -> String {
    match board.bees().count() {
        0 => String::new(),
        out => format!(", {out} of them out already"),
    }
}
