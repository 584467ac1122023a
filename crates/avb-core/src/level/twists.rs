//! The keys that bend a level's rules: gifts, traits, dusk, a goal, and the queens' powers and deaths.

use super::fault::{Checked, Fault, in_range};
use super::{LevelSpec, Rules, cast};
use crate::order::gather;
use crate::words::not_known;
use crate::{Gift, Goal, Level, Power, Roster, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Twists {
    /// In the order of [`Roster::gifts`].
    pub gifts: Vec<Gift>,
    /// Each for its card.
    pub traits: Vec<Gift>,
    pub dusk: Option<u32>,
    /// One bit for each row.
    pub dead_queens: u32,
    /// From the top row. A short list repeats.
    pub powers: Vec<Power>,
    pub goal: Option<Goal>,
}

impl Twists {
    pub(super) fn new(spec: &LevelSpec, roster: &Roster) -> Checked<Self> {
        let keys = roster.gifts().iter().copied().map(Gift::key);
        for (key, &power) in &spec.gifts {
            if !keys.clone().any(|known| known == key) {
                let cause = match Gift::find_trait(key) {
                    Some(_) => format!("'{key}' is a trait: give it to one ant, under traits"),
                    None => not_known("gift", key, keys),
                };
                return Err(Fault::at(&["gifts", key], cause));
            }
            in_range(&["gifts", key], power)?;
        }
        let gifts = keys.filter_map(|key| roster.gift(key, *spec.gifts.get(key)?)).collect();
        let mut dead_queens = 0;
        for (index, &row) in spec.dead_queens.iter().enumerate() {
            dead_queens |= 1 << (in_range(&["dead_queens", &index.to_string()], row)? - 1);
        }
        let dusk = spec.dusk.map(|turn| in_range(&["dusk"], turn)).transpose()?;
        let powers = spec.powers.iter().enumerate().map(|(index, key)| {
            let known = Power::ALL.iter().copied();
            let unknown = || not_known("power", key, known.clone().map(Power::key));
            let power = known.clone().find(|power| power.key() == key);
            power.ok_or_else(|| Fault::at(&["powers", &index.to_string()], unknown()))
        });
        let (traits, powers) = (traits(spec, roster)?, powers.collect::<Checked<_>>()?);
        Ok(Self { gifts, traits, dusk, dead_queens, powers, goal: None })
    }

    pub(super) fn check(&self, rules: &Rules) -> Checked {
        let (rows, queens_needed) = (rules.map.rows, rules.queens_needed);
        self.goal.map_or(Ok(()), |goal| goal.check(rules))?;
        if self.powers.len() > rows {
            return Err(Fault::at(
                &["powers"],
                format!("powers lists more than the {rows} queens"),
            ));
        }
        let cause = if self.dead_queens >> rows != 0 {
            format!("dead_queens names a row past the last, which is {rows}")
        } else if self.dead_queens.count_ones() + queens_needed > rows as u32 {
            format!("dead_queens must leave at least {queens_needed} alive")
        } else {
            return Ok(());
        };
        Err(Fault::at(&["dead_queens"], cause))
    }

    pub(super) fn write(&self, rules: &Rules, spec: &mut LevelSpec) {
        spec.powers = self.powers.iter().map(|power| power.key().to_owned()).collect();
        spec.goal = self.goal.map(|goal| goal.to_spec(rules));
        spec.gifts = gather(self.gifts.iter().map(|gift| (gift.key().to_owned(), gift.power())));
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

    /// The power of the queen of `row`, if its queens have any.
    pub fn power(&self, row: usize) -> Option<Power> {
        let powers = &self.rules().twists.powers;
        (row < self.rows()).then_some(*powers.get(row.checked_rem(powers.len())?)?)
    }

    /// What it asks for beside the win.
    pub fn goal(&self) -> Option<Goal> {
        self.rules().twists.goal
    }

    /// How many queens are alive in turn 1.
    pub fn queens(&self) -> usize {
        self.rows() - self.rules().twists.dead_queens.count_ones() as usize
    }
}
