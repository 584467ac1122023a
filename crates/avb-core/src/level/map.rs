//! The ground of a level, and where on it a bee may fly.

use super::fault::{Checked, Fault};
use crate::limits::{MAX_HIVES, MAX_SIZE, SIZE};
use crate::words::{excerpt, list};
use crate::{Place, Species};

/// What a place is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ground {
    /// Takes ants and bees alike.
    #[default]
    Plain,
    /// Stops ants and bees alike.
    Rock,
    /// Bees cross it, and most ants cannot stand in it.
    Water,
    /// An ant that has an income gathers 1 more here.
    Flowers,
    /// Bees come out of it, and nothing goes in.
    Hive,
}

impl Ground {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Plain, Self::Rock, Self::Water, Self::Flowers, Self::Hive];

    /// What stands for it in a map: `.`, `#`, `~`, `*` or `@`.
    pub const fn symbol(self) -> char {
        match self {
            Self::Plain => '.',
            Self::Rock => '#',
            Self::Water => '~',
            Self::Flowers => '*',
            Self::Hive => '@',
        }
    }

    pub(crate) fn of_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|ground| ground.symbol() == symbol)
    }

    /// The food that an insect of `species` adds each turn here.
    #[inline]
    pub(crate) fn income_of(self, species: &Species) -> u32 {
        let thrives = self == Self::Flowers && species.income() > 0;
        species.income().saturating_add(thrives.into())
    }

    /// What a player calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "ground",
            Self::Rock => "rock",
            Self::Water => "water",
            Self::Flowers => "flowers",
            Self::Hive => "hive",
        }
    }

    pub(crate) const fn is_solid(self) -> bool {
        matches!(self, Self::Rock | Self::Hive)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    pub rows: usize,
    pub cols: usize,
    /// In reading order. Empty for a plain meadow, whose one hive hangs in a random row.
    ground: Vec<Ground>,
    pub hives: Vec<Place>,
    /// For each column, a bit for each row from which a bee can fly on to the queens.
    open: [u32; MAX_SIZE],
}

impl Map {
    pub(super) fn meadow(size: usize) -> Self {
        let open = [(1 << size) - 1; MAX_SIZE];
        Self { rows: size, cols: size, ground: Vec::new(), hives: Vec::new(), open }
    }

    pub(super) fn parse(text: &str) -> Checked<Self> {
        let lines = read_ground(text)?;
        let (rows, cols, ground) = (lines.len(), lines[0].len(), lines.concat());
        let mut map = Self { rows, cols, ground, hives: Vec::new(), open: [0; MAX_SIZE] };
        map.hives = map.places().filter(|&place| map.ground(place) == Ground::Hive).collect();
        for col in 0..cols {
            let leads_on = |&row: &usize| {
                col == 0 || map.ahead(Place::new(row, col)).any(|next| map.is_open(next))
            };
            let passable = (0..rows).filter(|&row| !map.ground(Place::new(row, col)).is_solid());
            map.open[col] = passable.filter(leads_on).fold(0, |bits, row| bits | 1 << row);
        }
        map.check_hives().map_err(|(place, cause)| fault(text, place.row(), cause))?;
        Ok(map)
    }

    pub(super) fn text(&self) -> String {
        write_ground(self.ground.chunks(self.cols))
    }

    fn check_hives(&self) -> Result<(), (Place, String)> {
        if self.hives.is_empty() {
            return Err((Place::default(), "it needs a hive, @".into()));
        }
        if let Some(&hive) = self.hives.get(MAX_HIVES) {
            return Err((hive, format!("{hive} is one hive too many: the limit is {MAX_HIVES}")));
        }
        if let Some(&hive) = self.hives.iter().find(|&&hive| self.exits_of(hive).next().is_none()) {
            return Err((hive, format!("the hive at {hive} needs an exit just above or below it")));
        }
        match self.dead_end(self.hives.iter().flat_map(|&hive| self.exits_of(hive))) {
            Some(place) => Err((place, stuck_at(place))),
            None => Ok(()),
        }
    }

    /// A place that regular bees can reach from `starts`, and can never leave.
    pub(super) fn dead_end(&self, starts: impl Iterator<Item = Place>) -> Option<Place> {
        let mut reached = [0_u32; MAX_SIZE];
        starts.for_each(|place| reached[place.col()] |= 1 << place.row());
        for col in (1..self.cols).rev() {
            for place in (0..self.rows).map(|row| Place::new(row, col)) {
                if reached[col] >> place.row() & 1 == 1 {
                    let ways = self.ahead(place).fold(0, |bits, next| bits | 1 << next.row());
                    if ways == 0 {
                        return Some(place);
                    }
                    reached[col - 1] |= ways;
                }
            }
        }
        None
    }

    /// Where the regular flight leads from `place`, which is not in the first column.
    fn ahead(&self, place: Place) -> impl Iterator<Item = Place> {
        let rows = place.row().saturating_sub(1)..(place.row() + 2).min(self.rows);
        let places = rows.map(move |row| Place::new(row, place.col() - 1));
        places.filter(|&next| !self.ground(next).is_solid())
    }

    /// The places just above and below `hive` that a bee can land on, the upper one first.
    #[inline]
    pub fn exits_of(&self, hive: Place) -> impl Iterator<Item = Place> + Clone {
        let rows = [hive.row().checked_sub(1), Some(hive.row() + 1).filter(|&row| row < self.rows)];
        let places = rows.into_iter().flatten().map(move |row| Place::new(row, hive.col()));
        places.filter(|&exit| !self.ground(exit).is_solid())
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        Place::all(0..self.rows, 0..self.cols)
    }

    #[inline]
    pub fn contains(&self, place: Place) -> bool {
        place.row() < self.rows && place.col() < self.cols
    }

    /// Whether it is more than a plain meadow.
    #[inline]
    pub fn is_drawn(&self) -> bool {
        !self.ground.is_empty()
    }

    /// The ground of a place that is on the board.
    #[inline]
    pub fn ground(&self, place: Place) -> Ground {
        self.ground.get(place.row() * self.cols + place.col()).copied().unwrap_or_default()
    }

    /// A bit for each row of `col` that a bee may enter.
    #[inline]
    pub fn open_rows(&self, col: usize) -> u32 {
        self.open[col]
    }

    /// Whether a bee may enter `place`.
    #[inline]
    pub fn is_open(&self, place: Place) -> bool {
        self.contains(place) && self.open[place.col()] >> place.row() & 1 == 1
    }
}

pub(super) fn stuck_at(place: Place) -> String {
    format!("a bee that reaches {place} would be stuck for ever, with no way on to the left")
}

fn unknown(symbol: char, place: Place) -> String {
    let known = Ground::ALL.iter().map(|ground| format!("{} ({})", ground.symbol(), ground.name()));
    format!("'{}' at {place} is no ground: use {}", excerpt(&symbol.to_string()), list(known, "or"))
}

/// The rows of a spec's `map`, whether or not a game could be played on them.
pub(crate) fn read_ground(text: &str) -> Checked<Vec<Vec<Ground>>> {
    let lines = Vec::from_iter(rows_of(text).map(|(_, line)| line).take(MAX_SIZE + 1));
    let symbols = |row: usize| lines[row].chars().filter(|c| !c.is_whitespace());
    if !SIZE.contains(&(lines.len() as u32)) {
        return Err(fault(
            text,
            lines.len().saturating_sub(1),
            "it needs from 3 to 26 rows".into(),
        ));
    }
    let cols = symbols(0).count();
    if !SIZE.contains(&(cols as u32)) {
        return Err(fault(text, 0, format!("row 1 has {cols} places, and needs from 3 to 26")));
    }
    let read = |row: usize| {
        let ground = symbols(row).take(cols).enumerate().map(|(col, symbol)| {
            Ground::of_symbol(symbol).ok_or_else(|| unknown(symbol, Place::new(row, col)))
        });
        match (ground.collect::<Result<_, _>>()?, symbols(row).count()) {
            (ground, width) if width == cols => Ok(ground),
            (_, width) => Err(format!("row {} has {width} places, and row 1 has {cols}", row + 1)),
        }
    };
    (0..lines.len()).map(|row| read(row).map_err(|cause| fault(text, row, cause))).collect()
}

/// The text that [`read_ground`] reads.
pub(crate) fn write_ground<'a>(rows: impl Iterator<Item = &'a [Ground]>) -> String {
    let symbols = |row: &[Ground]| Vec::from_iter(row.iter().map(|it| it.symbol().to_string()));
    rows.map(|row| symbols(row).join(" ") + "\n").collect()
}

/// The lines that are not blank, each after its number from 0.
fn rows_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty())
}

fn fault(text: &str, row: usize, cause: String) -> Fault {
    let inner_line = rows_of(text).nth(row).map_or(0, |(number, _)| number);
    Fault { inner_line, ..Fault::at(&["map"], format!("map: {cause}")) }
}
