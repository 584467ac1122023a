//! What a win offers, and what taking it does.

use serde::{Deserialize, Serialize};

use super::draw;
use super::kit::{Card, Kit, Upgrade};
use super::plan::Plan;
use super::site::Site;
use crate::{Area, Dice, Footing, Gift, Roster, Side, Species};

const ON_OFFER: usize = 3;
/// With a queen dead, one fierce battle in so many has an egg among its rewards.
const EGG_ODDS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reward {
    Ant(Card),
    Upgrade(String, Upgrade),
    /// With its power.
    Gift(String, u32),
    /// Hatches the dead queen who is nearest the middle.
    Egg,
}

impl Reward {
    /// For each site, an ant, an upgrade and a gift. The first is the one that the route shows,
    /// and it is of another kind at each site.
    pub fn draw(
        sites: &[Site],
        plan: &Plan,
        kit: &Kit,
        roster: &Roster,
        dice: &mut Dice,
    ) -> Vec<Vec<Self>> {
        let mut decks =
            Self::decks(plan, kit, roster).map(|deck| draw::some(deck, usize::MAX, dice));
        let first_shown = draw::index(decks.len(), dice);
        let spoils = |(index, site): (usize, &Site)| {
            let has_egg = site.fierce && kit.queens.contains(&false) && dice.below(EGG_ODDS) == 0;
            let mut spoils = Vec::from_iter(has_egg.then_some(Self::Egg));
            // Going round again makes up for a kind that has run out.
            for turn in 0..ON_OFFER * decks.len() {
                let deck = &mut decks[(first_shown + index + turn) % ON_OFFER];
                if spoils.len() < ON_OFFER && deck.first().is_some_and(|it| !spoils.contains(it)) {
                    spoils.push(deck[0].clone());
                    deck.rotate_left(1);
                }
            }
            spoils
        };
        sites.iter().enumerate().map(spoils).collect()
    }

    fn decks(plan: &Plan, kit: &Kit, roster: &Roster) -> [Vec<Self>; ON_OFFER] {
        let hand: Vec<_> = kit.hand.iter().map(|card| card.species(roster)).collect();
        let can_stand = |card: &&Card| match card.species(roster).footing() {
            Footing::Upgrade(base) => kit.card(base).is_some(),
            _ => true,
        };
        let ants = plan.ants.iter().filter(|card| kit.card(&card.key).is_none()).filter(can_stand);
        let upgrades = kit.hand.iter().flat_map(|card| {
            card.wanted(roster).into_iter().map(|upgrade| Self::Upgrade(card.key.clone(), upgrade))
        });
        let gifts = plan.gifts.iter().filter(|(key, _)| !kit.gifts.contains_key(*key));
        let is_wanted = |gift| hand.iter().any(|ant| is_of_use(gift, ant, roster));
        let gifts = gifts.filter(|(key, _)| roster.gift(key, 1).is_some_and(is_wanted));
        [
            ants.cloned().map(Self::Ant).collect(),
            upgrades.collect(),
            gifts.map(|(key, &power)| Self::Gift(key.clone(), power)).collect(),
        ]
    }

    /// Whether it still does something, now that another has been taken.
    pub fn suits(&self, kit: &Kit) -> bool {
        match self {
            Self::Ant(card) => kit.card(&card.key).is_none(),
            Self::Upgrade(key, _) => kit.card(key).is_some(),
            Self::Gift(key, _) => !kit.gifts.contains_key(key),
            Self::Egg => kit.queens.contains(&false),
        }
    }

    pub fn add_to(&self, kit: &mut Kit) {
        match self {
            Self::Ant(card) => kit.hand.push(card.clone()),
            Self::Upgrade(key, upgrade) => {
                for card in kit.hand.iter_mut().filter(|card| card.key == *key) {
                    *card = card.upgraded(*upgrade);
                }
            }
            Self::Gift(key, power) => kit.gifts.extend([(key.clone(), *power)]),
            Self::Egg => {
                let (rows, queens) = (kit.queens.len(), kit.queens.iter_mut().enumerate());
                let dead = queens.filter(|(_, alive)| !**alive);
                if let Some((_, alive)) = dead.min_by_key(|(row, _)| row.abs_diff(rows / 2)) {
                    *alive = true;
                }
            }
        }
    }
}

/// A gift that needs a kind of ant is offered only to a hand that has one.
fn is_of_use(gift: Gift, ant: &Species, roster: &Roster) -> bool {
    let card = gift.card().and_then(|key| roster.find(key)).filter(|it| it.side() == Side::Ant);
    match gift.key() {
        _ if gift.is_own => card.is_none_or(|card| card.key() == ant.key()),
        "mist" => ant.area() == Area::Row,
        "venom" => ant.reach() > 1 && ant.stats().damage() > 0,
        "nettles" => ant.blocks() && ant.stats().damage() == 0,
        _ => true,
    }
}
