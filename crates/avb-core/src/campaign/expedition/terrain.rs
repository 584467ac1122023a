//! Draws a battle's map.

use super::draw;
use super::tuning::Country;
use crate::{Board, Colony, Dice, Ground, LevelSpec, Roster};

pub(super) const ROWS: usize = 5;
/// Nothing but plain ground lies in so many columns at the nest, so any hand can hold every row.
const PLAIN_COLUMNS: usize = 1;
const MOST_ROCKS_IN_A_COLUMN: usize = 2;
/// The rows that the hives may hang in.
const HIVES: [&[usize]; 7] = [&[1], &[2], &[3], &[1, 3], &[0, 4], &[0, 3], &[1, 4]];

struct Terrain(Vec<[Ground; ROWS]>);

/// A map of `country` in which no bee can be stuck: as a level's `map`, and as an empty board.
pub(super) fn map(
    country: &Country,
    more_water: usize,
    roster: &Roster,
    dice: &mut Dice,
) -> (String, Board) {
    loop {
        let map = Terrain::draw(country, more_water, dice).text();
        let spec = LevelSpec { map: Some(map.clone()), ..LevelSpec::default() };
        if let Ok(level) = spec.build(roster) {
            return (map, Colony::new(&level, 0).board().clone());
        }
    }
}

impl Terrain {
    fn draw(country: &Country, more_water: usize, dice: &mut Dice) -> Self {
        let [fewest, most] = country.columns;
        let cols = fewest + draw::index(most + 1 - fewest, dice);
        let mut terrain = Self(vec![[Ground::Plain; ROWS]; cols]);
        for &row in HIVES[draw::index(HIVES.len(), dice)] {
            terrain.0[cols - 1][row] = Ground::Hive;
        }
        let mut about = |usual: usize| usual + draw::index(2, dice);
        let [rocks, water, flowers] =
            [country.rocks, country.water + more_water, country.flowers].map(&mut about);
        for _ in 0..rocks {
            terrain.lay(Ground::Rock, dice, |terrain, col, _| {
                let rocks = terrain.0[col].iter().filter(|&&ground| ground == Ground::Rock);
                rocks.count() < MOST_ROCKS_IN_A_COLUMN
            });
        }
        for laid in 0..water {
            // Ponds of about four places, clear of the nest.
            terrain.lay(Ground::Water, dice, |terrain, col, row| {
                col > PLAIN_COLUMNS && (laid % 4 == 0 || terrain.touches(Ground::Water, col, row))
            });
        }
        for _ in 0..flowers {
            terrain.lay(Ground::Flowers, dice, |_, col, _| col > PLAIN_COLUMNS);
        }
        terrain
    }

    /// Turns a plain place that `suits` into `ground`, between the nest and the hives' column.
    fn lay(
        &mut self,
        ground: Ground,
        dice: &mut Dice,
        suits: impl Fn(&Self, usize, usize) -> bool,
    ) {
        let cols = PLAIN_COLUMNS..self.0.len() - 1;
        let places = cols.flat_map(|col| (0..ROWS).map(move |row| (col, row)));
        let free = places.filter(|&(col, row)| self.0[col][row] == Ground::Plain);
        if let Some((col, row)) = draw::one(free.filter(|&(col, row)| suits(self, col, row)), dice)
        {
            self.0[col][row] = ground;
        }
    }

    fn touches(&self, ground: Ground, col: usize, row: usize) -> bool {
        let around = [(col - 1, row), (col + 1, row), (col, row.wrapping_sub(1)), (col, row + 1)];
        around.into_iter().any(|(col, row)| self.0[col].get(row) == Some(&ground))
    }

    fn text(&self) -> String {
        let row = |row: usize| self.0.iter().map(move |col| col[row].symbol()).chain(['\n']);
        (0..ROWS).flat_map(row).collect()
    }
}
