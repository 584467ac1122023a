//! The keys that bend a level's rules: gifts, traits, dusk, and queens that are dead from the start.

use super::fault::{Checked, Fault, in_range};
use super::{LevelSpec, cast};
use crate::words::not_known;
use crate::{Gift, Level, Roster, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Twists {
    /// In the order of [`Roster::gifts`].
    pub gifts: Vec<Gift>,
    /// Each for its card.
    pub traits: Vec<Gift>,
    pub dusk: Option<u32>,
    /// One bit for each row.
    pub dead_queens: u32,
}

impl Twists {
    pub(super) fn new(spec: &LevelSpec, roster: &Roster) -> Checked<Self> {
        let keys = roster.gifts().iter().copied().map(Gift::key);
        for (key, &power) in &spec.gifts {
            if !keys.clone().any(|known| known == key) {
                return Err(Fault::at(&["gifts", key], not_known("gift", key, keys)));
            }
            in_range(&["gifts", key], power)?;
        }
        let gifts = keys.filter_map(|key| roster.gift(key, *spec.gifts.get(key)?)).collect();
        let mut dead_queens = 0;
        for (index, &row) in spec.dead_queens.iter().enumerate() {
            dead_queens |= 1 << (in_range(&["dead_queens", &index.to_string()], row)? - 1);
        }
        let dusk = spec.dusk.map(|turn| in_range(&["dusk"], turn)).transpose()?;
        Ok(Self { gifts, traits: traits(spec, roster)?, dusk, dead_queens })
    }

    pub(super) fn check(&self, rows: usize, queens_needed: u32) -> Checked {
        let cause = if self.dead_queens >> rows != 0 {
            format!("dead_queens names a row past the last, which is {rows}")
        } else if self.dead_queens.count_ones() + queens_needed > rows as u32 {
            format!("dead_queens must leave at least {queens_needed} alive")
        } else {
            return Ok(());
        };
        Err(Fault::at(&["dead_queens"], cause))
    }

    pub(super) fn write(&self, spec: &mut LevelSpec) {
        spec.gifts = self.gifts.iter().map(|gift| (gift.key().to_owned(), gift.power())).collect();
        for gift in &self.traits {
            let card = spec.traits.entry(gift.card().unwrap_or_default().to_owned()).or_default();
            card.insert(gift.key().to_owned(), gift.power());
        }
        spec.dusk = self.dusk;
        spec.dead_queens =
            (1..=u32::BITS).filter(|row| self.dead_queens >> (row - 1) & 1 == 1).collect();
    }
}

fn traits(spec: &LevelSpec, roster: &Roster) -> Checked<Vec<Gift>> {
    let mut traits = Vec::new();
    for (card, powers) in &spec.traits {
        let ant = cast::find(roster, &["traits", card], card, Some(Side::Ant))?;
        for (key, &power) in powers {
            let path = ["traits", card, key];
            let unknown = || not_known("trait", key, Gift::traits().map(Gift::key));
            let gift = Gift::find_trait(key).ok_or_else(|| Fault::at(&path, unknown()))?;
            traits.push(gift.for_card(ant.key()).with_power(in_range(&path, power)?));
        }
    }
    Ok(traits)
}

impl Level {
    /// The gifts that bend its rules.
    pub fn gifts(&self) -> &[Gift] {
        &self.rules().twists.gifts
    }

    /// The turn from which every bee flies over everything, straight to the queen of its row.
    pub fn dusk(&self) -> Option<u32> {
        self.rules().twists.dusk
    }

    /// How many queens are alive in turn 1.
    pub fn queens(&self) -> usize {
        self.rows() - self.rules().twists.dead_queens.count_ones() as usize
    }
}
