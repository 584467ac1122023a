//! Whether a run that was read can be played on. A check value shows damage, but anyone can mend one.

use super::file::{ExpeditionError, damaged};
use super::kit::Card;
use super::{Expedition, Phase, Reward, State, terrain};
use crate::Outcome;
use crate::text::printable;

const MOST_STAGES: usize = 99;
/// A screen has room for so many sites or rewards.
const MOST_OFFERS: usize = Expedition::MAX_HAND + 1;

pub(super) fn require(holds: bool, cause: &str) -> Result<(), ExpeditionError> {
    if holds { Ok(()) } else { Err(damaged(cause)) }
}

impl Expedition {
    /// Whether its phase follows from its battles.
    pub(super) fn check_course(&self) -> Result<(), ExpeditionError> {
        let State { plan, legs, kit, spoils, waiting, .. } = &self.state;
        require(self.rank() <= Self::TOP_RANK, "its rank is past the highest")?;
        let are_few = plan.stages.iter().all(|sites| (1..=MOST_OFFERS).contains(&sites.len()));
        let lead_on = plan.stages.windows(2).all(|pair| {
            pair[0].iter().flat_map(|site| &site.next).all(|&next| next < pair[1].len())
        });
        require(
            are_few && lead_on && (legs.len()..=MOST_STAGES).contains(&self.length()),
            "its route is impossible",
        )?;
        let are_few =
            spoils.len() <= MOST_OFFERS && spoils.iter().all(|it| it.len() <= MOST_OFFERS);
        require(
            are_few && (1..=Self::MAX_HAND).contains(&kit.hand.len()),
            "it has too many cards or rewards",
        )?;
        for (stage, (leg, battle)) in legs.iter().zip(&self.battles).enumerate() {
            let site = plan.stages[stage].get(leg.site);
            let may_end_so = match (battle.board().outcome(), self.phase()) {
                (outcome, _) if stage + 1 < legs.len() => outcome == Some(Outcome::Won),
                (None, phase) => matches!(phase, Phase::Battle | Phase::Abandoned),
                (Some(Outcome::Won), phase) => !matches!(phase, Phase::Battle | Phase::Lost),
                (Some(Outcome::QueensLost | Outcome::Starved), phase) => phase == Phase::Lost,
            };
            let agrees = site.is_some_and(|site| u64::from(site.seed) == battle.seed())
                && battle.board().rows() == terrain::ROWS
                && may_end_so;
            require(agrees, &format!("battle {} is not the one that the run had", stage + 1))?;
        }
        let goes_on = legs.len() < self.length() && kit.queens_alive() > 0;
        let follows = match self.phase() {
            Phase::Route => goes_on && spoils.len() == self.sites().len(),
            Phase::Abandoned => self.battles_won() < self.length(),
            _ if legs.is_empty() => false,
            Phase::Reward | Phase::GiveUp => {
                let waits = self.phase() == Phase::GiveUp;
                let has_cause = self.rewards().get(*waiting).is_some_and(|it| it.takes_a_card(kit));
                goes_on && self.count_offers() > 0 && (!waits || has_cause)
            }
            Phase::Won => legs.len() == self.length(),
            Phase::Battle => kit.queens_alive() > 0,
            Phase::Lost => true,
        };
        require(
            follows && kit.queens.len() == terrain::ROWS,
            "its phase does not follow from its battles",
        )
    }

    /// Whether every battle that it may come to can be built.
    pub(super) fn check_numbers(&self) -> Result<(), ExpeditionError> {
        let State { plan, kit, spoils, .. } = &self.state;
        let (mut cards, mut gifts) = (Vec::from_iter(&plan.ants), plan.gifts.clone());
        gifts.extend(plan.pacts.clone());
        for reward in spoils.iter().flatten() {
            match reward {
                Reward::Ant(card) => require(cards.contains(&card), "it offers an unknown ant")?,
                Reward::Gift(key, power) => {
                    require(gifts.get(key) == Some(power), "it offers an unknown gift")?
                }
                Reward::Trait(_, key, power) => {
                    require(plan.traits.get(key) == Some(power), "it offers an unknown trait")?
                }
                Reward::Sale | Reward::Deal | Reward::Leave => {
                    require(self.phase() != Phase::Route, "it offers a market as a reward")?
                }
                Reward::Upgrade(..) | Reward::Egg | Reward::Nectar(_) => {}
            }
        }
        require(
            spoils.iter().flatten().all(|it| it.fits(kit)) || self.is_over(),
            "it offers what it has",
        )?;
        cards.extend(&kit.hand);
        let with_every_trait = Card { traits: plan.traits.clone(), ..kit.hand[0].clone() };
        cards.push(&with_every_trait);
        gifts.extend(kit.gifts.clone());
        let build = |card: &&Card| card.level(&Default::default(), &self.roster).map(drop);
        cards.iter().try_for_each(build).map_err(damaged)?;
        let fullest = super::Kit { gifts, queens: vec![true; terrain::ROWS], ..kit.clone() };
        plan.stages.iter().flatten().try_for_each(|site| {
            let level = plan.level(site, &fullest, &self.roster).map_err(damaged)?;
            let is_usual = level.rows() == terrain::ROWS && level.queens_needed() == 1;
            require(is_usual, "a battle does not have one row for each queen")
        })?;
        require(
            plan.handicaps.iter().all(|it| printable(it) == *it),
            "a handicap is not plain text",
        )
    }
}
