//! A level that is being made. Any change can be made to it, even one that leaves it wrong.

use serde::{Deserialize, Serialize};

use super::size::Offcuts;
use super::waves::DiceWaves;
use crate::level::{read_ground, read_start, write_ground, write_start};
use crate::limits::SIZE;
use crate::words::{capitalised, list};
use crate::{Ground, LevelSpec, Place, Roster, Side, Species, Target, WaveSpec};

/// What is painted on a place.
#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    /// This ground, under whoever stands there.
    Ground(Ground),
    /// An ant in place of whoever stands there, or one more bee.
    Insect(Species),
    /// Takes away the insects, or else the ground's feature.
    Eraser,
}

impl Brush {
    /// What it paints.
    pub fn name(&self) -> String {
        match self {
            Self::Ground(ground) => capitalised(ground.name().into()),
            Self::Insect(species) => species.name().into(),
            Self::Eraser => "Eraser".into(),
        }
    }
}

/// An insect that is on the board in turn 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Starter {
    /// Its species' key.
    pub key: String,
    /// Where it stands.
    pub place: Place,
    /// Its armor, if it is wounded.
    pub armor: Option<u16>,
}

/// A [`LevelSpec`], with its map and its start taken apart so that they can be painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// With no `map` and no `start`. It has a `size` until the ground is first changed.
    pub(super) spec: LevelSpec,
    pub(super) ground: Vec<Vec<Ground>>,
    pub(super) starters: Vec<Starter>,
    pub(super) spare: Spare,
}

/// What is no part of the level at present, but comes back if its maker changes their mind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Spare {
    pub offcuts: Offcuts,
    /// Whether it is a plain meadow that has a map only because it is not square.
    pub is_meadow: bool,
    /// The waves that were written out, while the dice draw them.
    pub script: Option<Vec<WaveSpec>>,
    /// The dice's numbers, while the waves are written out.
    pub dice: Option<DiceWaves>,
}

impl From<Draft> for LevelSpec {
    fn from(Draft { mut spec, ground, starters, .. }: Draft) -> Self {
        spec.map = spec.size.is_none().then(|| write_ground(ground.iter().map(Vec::as_slice)));
        // Bees fly in the order of the list, so only neighbours in it are joined.
        for alike in starters.chunk_by(|a, b| a.key == b.key) {
            spec.start
                .push(write_start(&alike[0].key, alike.iter().map(|it| (it.place, it.armor))));
        }
        spec
    }
}

impl Starter {
    /// Its species, unless this program lacks that.
    pub fn species<'a>(&self, roster: &'a Roster) -> Option<&'a Species> {
        roster.find(&self.key)
    }

    pub(super) fn is(&self, side: Side, roster: &Roster) -> bool {
        self.species(roster).is_some_and(|species| species.side() == side)
    }
}

impl Default for Draft {
    /// A small level that can already be played.
    fn default() -> Self {
        let waves =
            [(2, 2), (4, 4), (6, 7)].map(|(turn, bees)| WaveSpec::new(turn, [("bee", bees)]));
        let spec = LevelSpec {
            name: "My level".into(),
            map: Some("........\n........\n.......@\n........\n........".into()),
            food: Some(4),
            queens_needed: Some(4),
            ants: Some(vec!["harvester".into(), "thrower".into()]),
            waves: Some(waves.into()),
            ..LevelSpec::default()
        };
        Self::of_spec(spec).expect("it has a map and no start")
    }
}

impl Draft {
    /// `None` if its size, its map or its start cannot be read.
    pub(super) fn of_spec(mut spec: LevelSpec) -> Option<Self> {
        let side =
            Some(spec.size.unwrap_or(LevelSpec::USUAL_SIZE)).filter(|it| SIZE.contains(it))?;
        let (size, ground) = match spec.map.take() {
            Some(map) => (None, read_ground(&map).ok()?),
            None => (Some(side), vec![vec![Ground::Plain; side as usize]; side as usize]),
        };
        let mut starters = Vec::new();
        for item in spec.start.drain(..) {
            let (key, insects) = read_start(&item).ok()?;
            starters.extend(insects.into_iter().map(|(place, armor)| Starter {
                key: key.clone(),
                place,
                armor,
            }));
        }
        let spec = LevelSpec { size, ..spec };
        let mut draft = Self { spec, ground, starters, spare: Spare::default() };
        draft.cut_to(draft.rows(), draft.cols());
        draft.tidy_waves();
        Some(draft)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.ground.len()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.ground[0].len()
    }

    /// Every place with its ground, in reading order.
    pub fn places(&self) -> impl Iterator<Item = (Place, Ground)> {
        self.ground.iter().enumerate().flat_map(|(row, line)| {
            line.iter().enumerate().map(move |(col, &ground)| (Place::new(row, col), ground))
        })
    }

    /// Where the hives are. A plain meadow has none until a game hangs one.
    pub(crate) fn hives(&self) -> impl Iterator<Item = Place> {
        self.places().filter(|&(_, ground)| ground == Ground::Hive).map(|(place, _)| place)
    }

    /// Where bees will land.
    pub fn exits(&self) -> impl Iterator<Item = Place> {
        let hives = Vec::from_iter(self.hives());
        let open = self.places().filter(|(_, ground)| !ground.is_solid()).map(|(place, _)| place);
        open.filter(move |&place| hives.iter().any(|&hive| place.adjoins(hive)))
    }

    /// The insects that are on the board in turn 1.
    pub fn starters(&self) -> &[Starter] {
        &self.starters
    }

    /// Whether the queen of `row` is alive in turn 1.
    pub fn is_queen_alive(&self, row: usize) -> bool {
        !self.spec.dead_queens.contains(&(row as u32 + 1))
    }

    /// Has the queen of `row` start dead, or alive again.
    pub(crate) fn toggle_queen(&mut self, row: usize) {
        toggle(&mut self.spec.dead_queens, row as u32 + 1);
        self.spec.dead_queens.sort_unstable();
    }

    /// The keys of the ants for sale, in the order shown.
    pub(crate) fn cards(&self) -> &[String] {
        self.spec.ants.as_deref().unwrap_or_default()
    }

    /// Adds the card of `ant` after the others, or takes it away.
    pub(crate) fn toggle_card(&mut self, ant: &Species) {
        toggle(self.spec.ants.get_or_insert_default(), ant.key().into());
    }

    /// Paints a place, or toggles a queen. What lies off the board is left alone.
    pub(crate) fn apply(&mut self, target: Target, brush: &Brush, roster: &Roster) {
        match target {
            Target::Queen(row) if row < self.rows() => self.toggle_queen(row),
            Target::Place(at) if self.ground_at(at).is_some() => self.paint(at, brush, roster),
            Target::Queen(_) | Target::Place(_) => {}
        }
    }

    /// What is there, as in `c3: water and Raft ant`.
    pub fn describe(&self, target: Target, roster: &Roster) -> String {
        match target {
            Target::Queen(row) if self.is_queen_alive(row) => format!("Queen {}: alive", row + 1),
            Target::Queen(row) => format!("Queen {}: dead from the start", row + 1),
            Target::Place(place) => {
                let here = self.starters.iter().filter(|it| it.place == place);
                let insects = here.filter_map(|it| it.species(roster).map(Species::name));
                let ground = self.ground_at(place).map(Ground::name);
                format!("{place}: {}", list(ground.into_iter().chain(insects), "and"))
            }
        }
    }

    fn ground_at(&self, place: Place) -> Option<Ground> {
        self.ground.get(place.row())?.get(place.col()).copied()
    }

    /// Paints one place of the board.
    pub fn paint(&mut self, place: Place, brush: &Brush, roster: &Roster) {
        let before = self.starters.len();
        let stays = |other: &Starter| match brush {
            Brush::Ground(ground) => !ground.is_solid(),
            Brush::Insect(species) => species.side() == Side::Bee && !other.is(Side::Ant, roster),
            Brush::Eraser => false,
        };
        self.starters.retain(|other| other.place != place || stays(other));
        match brush {
            Brush::Ground(ground) => self.lay(place, *ground),
            Brush::Insect(it) => {
                self.starters.push(Starter { key: it.key().into(), place, armor: None })
            }
            Brush::Eraser if self.starters.len() == before => self.lay(place, Ground::Plain),
            Brush::Eraser => {}
        }
    }

    fn lay(&mut self, place: Place, ground: Ground) {
        if self.ground[place.row()][place.col()] != ground {
            if ground != Ground::Hive {
                self.hang_hive();
            }
            (self.spec.size, self.spare.is_meadow) = (None, false);
            self.ground[place.row()][place.col()] = ground;
            self.tidy_waves();
        }
    }
}

fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|other| *other == item) {
        Some(index) => drop(items.remove(index)),
        None => items.push(item),
    }
}
