//! The insects that are on the board in turn 1.

use super::fault::{Checked, Fault};
use super::map::stuck_at;
use super::{LevelSpec, Rules, cast};
use crate::limits::MAX_SIZE;
use crate::words::{article, excerpt};
use crate::{Ground, Place, Roster, Side, Species};

/// Enough for a crowd in every place of the largest board.
const MAX_INSECTS: usize = 4 * MAX_SIZE * MAX_SIZE;

/// One insect of a spec's `start`.
pub(super) struct Starter {
    /// The item of the list that names it.
    pub item: usize,
    pub key: &'static str,
    pub place: Place,
    pub armor: Option<u16>,
}

pub(super) fn fault(item: usize, cause: &str) -> Fault {
    Fault::at(&["start", &item.to_string()], format!("start: {cause}"))
}

/// An insect's place, and its armor if it is wounded.
type Stand = (Place, Option<u16>);

/// The key and the insects of one item of a spec's `start`, such as `bee d1 d2:1`.
pub(crate) fn read_start(item: &str) -> Result<(String, Vec<Stand>), String> {
    let item = item.to_lowercase();
    let words = item.split(|c: char| c == ',' || c.is_whitespace());
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let (Some(key), Some(_)) = (words.next(), words.peek()) else {
        return Err(format!(
            "'{}' needs an insect and its place, as in 'thrower b2'",
            excerpt(&item)
        ));
    };
    let read = |word: &str| {
        let (place, armor) = word.split_once(':').map_or((word, None), |it| (it.0, Some(it.1)));
        let wrong = |_| format!("'{}' needs armor after its colon, as in b2:1", excerpt(word));
        let armor = armor.map(str::parse).transpose().map_err(wrong)?;
        Ok((place.parse::<Place>().map_err(|error| error.to_string())?, armor))
    };
    Ok((key.to_owned(), words.map(read).collect::<Result<_, String>>()?))
}

/// The item that [`read_start`] reads.
pub(crate) fn write_start(key: &str, insects: impl IntoIterator<Item = Stand>) -> String {
    insects.into_iter().fold(key.to_owned(), |item, (place, armor)| match armor {
        Some(armor) => format!("{item} {place}:{armor}"),
        None => format!("{item} {place}"),
    })
}

pub(super) fn parse(spec: &LevelSpec, roster: &Roster) -> Checked<Vec<Starter>> {
    let mut starters = Vec::new();
    for (item, text) in spec.start.iter().enumerate() {
        let (key, insects) = read_start(text).map_err(|cause| fault(item, &cause))?;
        let key = cast::find(roster, &["start", &item.to_string()], &key, None)?.key();
        if starters.len() + insects.len() > MAX_INSECTS {
            return Err(fault(item, "it may have up to 2,704 insects"));
        }
        starters.extend(insects.into_iter().map(|(place, armor)| Starter {
            item,
            key,
            place,
            armor,
        }));
    }
    Ok(starters)
}

impl Rules {
    fn starters(&self) -> impl Iterator<Item = (&Species, Place)> + Clone {
        self.start.iter().map(|&(id, place, _)| (&self.cast.species[id.index()], place))
    }

    /// The first insect of the start that cannot be where it is, by its index, and why.
    pub(super) fn misplaced(&self) -> Option<(usize, String)> {
        let mut numbered = self.starters().enumerate();
        numbered.find_map(|(index, (species, place))| {
            Some((index, self.obstacle(index, species, place)?))
        })
    }

    fn obstacle(&self, index: usize, species: &Species, place: Place) -> Option<String> {
        let (map, key, is_ant) = (&self.map, species.key(), species.side() == Side::Ant);
        if !map.contains(place) {
            let last = Place::new(map.rows - 1, map.cols - 1);
            return Some(format!("{place} is off the board, which runs from a1 to {last}"));
        }
        let full = species.stats().armor();
        if self.start[index].2.is_some_and(|armor| !(1..=full).contains(&armor.into())) {
            return Some(format!("the {key} at {place} needs armor from 1 to {full}"));
        }
        let is_exit = map.hives.iter().any(|&hive| map.exits_of(hive).any(|exit| exit == place));
        let clashes = |other: &Species| {
            (is_ant && other.side() == Side::Ant) || species.blocks() || other.blocks()
        };
        let earlier =
            self.starters().take(index).find(|&(other, at)| at == place && clashes(other));
        match map.ground(place) {
            Ground::Rock => Some(format!("{place} is rock")),
            Ground::Hive => Some(format!("{place} is a hive")),
            Ground::Water if is_ant && !species.footing().floats() => {
                Some(format!("{place} is water, which the {key} ant cannot stand in"))
            }
            _ if is_ant && is_exit => Some(format!("{place} is an exit of a hive, and stays open")),
            _ => match earlier {
                Some((other, _)) => {
                    Some(format!("{place} already holds {} {}", article(other.key()), other.key()))
                }
                None if is_ant => None,
                None => map.dead_end([place].into_iter()).map(stuck_at),
            },
        }
    }

    /// A bit for each row in which a meadow's hive may hang: clear of the start, with no ant on an exit.
    #[inline]
    pub(crate) fn hive_rows(&self) -> u32 {
        let in_its_column = self.starters().filter(|(_, place)| place.col() + 1 == self.map.cols);
        in_its_column.fold((1 << self.map.rows) - 1, |rows, (species, place)| {
            let around: u32 = if species.side() == Side::Ant { 0b111 } else { 0b010 };
            rows & !(around << place.row() >> 1)
        })
    }
}
