//! What each species of a level really does, found once by small trials in the engine.
//!
//! A declaration is believed only where the engine itself applies it: armor, income, blocking,
//! bonuses, guarding and footing. Whatever a hook does is measured, so an ant that declares damage
//! and never strikes is known for a wall.

mod ant;
mod arena;
mod bee;
mod cover;
mod detour;
mod trial;

pub(super) use ant::{Aid, AntProfile, Harm, Volley};
pub(super) use bee::{BeeProfile, Fork, Route, cell_at, cell_of};
pub(super) use cover::Cover;
pub(super) use detour::{Detour, Detours};

use crate::{Level, Side, SpeciesId};

#[derive(Debug)]
pub(super) struct Study {
    level: Level,
    /// In the order of the level's species, where the ants come first.
    ants: Vec<AntProfile>,
    bees: Vec<BeeProfile>,
    /// The distinct ways in which the level's bees cross its map.
    pub routes: Vec<Route>,
    /// Every blow that an ant deals is a multiple of this.
    pub damage_unit: u32,
    /// Whether any ant fires on bees elsewhere, or aids other ants.
    pub has_reach: bool,
    /// Whether any card changes where bees fly.
    pub has_detours: bool,
    /// Whether the level is an open meadow with waves by dice, and no ant has such a reach.
    pub is_plain: bool,
    /// How many cards harm bees, and the cost of the dearest.
    pub fighters: usize,
    pub dearest_fighter: f32,
    /// Whether any ant pays when it is dismissed, and whether any brings more food than it declares.
    pub has_savings: bool,
    pub has_hidden_income: bool,
}

impl Study {
    pub fn of(level: &Level) -> Self {
        let (level, mut routes) = (level.clone(), Vec::new());
        // A bee's route must not depend on the position in which a bot first meets it.
        let opening = crate::Colony::new(&level, 0);
        let board = opening.board();
        let ants = level.species().iter().filter(|species| species.side() == Side::Ant);
        let mut ants: Vec<_> = ants.map(|ant| AntProfile::measure(ant, board)).collect();
        let bees = level.bee_species().iter();
        let bees = bees.map(|bee| BeeProfile::measure(bee, board, &mut routes)).collect();
        for (profile, card) in ants.iter_mut().zip(level.ants()) {
            profile.detours = Detours::measure(card, &routes, board);
        }
        let has_detours = ants.iter().any(|ant| ant.detours.is_some());
        let blows = ants.iter().flat_map(AntProfile::harms).filter(|harm| !harm.kills_outright());
        let cards = &ants[..level.ants().len()];
        let fighters = cards.iter().filter(|ant| ant.is_armed());
        let has_reach = ants.iter().any(|ant| ant.fire.is_some() || ant.aid.is_some());
        Self {
            damage_unit: blows.map(|harm| harm.damage as u32).fold(0, gcd).max(1),
            has_reach,
            has_detours,
            is_plain: !(has_reach || has_detours || level.has_map() || level.waves().is_some()),
            fighters: fighters.clone().count(),
            dearest_fighter: fighters.map(|ant| ant.cost).max().unwrap_or(1) as f32,
            has_savings: ants.iter().any(|ant| ant.savings.is_some()),
            has_hidden_income: ants.iter().any(|ant| ant.savings.is_some() || ant.forage != 0.0),
            level,
            ants,
            bees,
            routes,
        }
    }

    /// Equal levels may come from rosters that give one key different hooks, so they will not do.
    pub fn is_of(&self, level: &Level) -> bool {
        std::ptr::eq(self.level.species(), level.species())
    }

    #[inline]
    pub fn ant(&self, species: SpeciesId) -> &AntProfile {
        &self.ants[species.index()]
    }

    #[inline]
    pub fn bee(&self, species: SpeciesId) -> &BeeProfile {
        &self.bees[species.index() - self.ants.len()]
    }

    /// The ants that are for sale.
    pub fn cards(&self) -> &[AntProfile] {
        &self.ants[..self.level.ants().len()]
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
