//! Boards and species as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use crate::level::Novelty;
use crate::order::gather;
use crate::{
    Area, Board, Body, Bonus, Footing, GoalStanding, InsectId, Place, Position, Power, Side,
    Target, Wave, is_default, text,
};

/// The protocol's `state`: all that a player sees. A [`Board`] serializes as this.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct State {
    /// What [`Position::to_board`] makes a board of again.
    #[serde(flatten)]
    pub position: Position,
    /// The number of columns.
    pub cols: usize,
    /// Only on a level that uses a key or a species that the first release did not have, such as
    /// one of your own.
    #[serde(flatten)]
    pub extras: Option<Extras>,
}

/// The part of a [`State`] that follows from its position and its level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Extras {
    /// For each row, the [symbol](crate::Ground::symbol) of each place.
    pub ground: Vec<String>,
    /// Every hive.
    pub hives: Vec<Place>,
    /// Every exit.
    pub exits: Vec<Place>,
    /// The game is lost once fewer queens than this are alive.
    pub queens_needed: usize,
    /// The announced wave, if the level's waves are scripted and any is left.
    pub next_wave: Option<NextWave>,
    /// Where each bee may go next.
    pub aims: Vec<Aimed>,
    /// The [notes](crate::Insect::note) on the insects, after their ids.
    pub notes: Vec<(InsectId, String)>,
    /// The power of each row's queen, alive or dead, if the level gives them any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub powers: Vec<Power>,
    /// The level's goal, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalState>,
}

/// How a game stands with its [goal](crate::Goal). The level's `goal` key says what that is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GoalState {
    /// The goal in a sentence.
    pub text: String,
    /// Whether it is open, met or missed.
    pub standing: GoalStanding,
    /// The insects that it [marks](Board::is_marked).
    pub marked: Vec<InsectId>,
}

/// The bees that come out when `turn` ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NextWave {
    /// It is launched as this turn ends.
    pub turn: u32,
    /// How many bees of each key it has.
    pub bees: BTreeMap<String, u32>,
    /// The exits that they may land on.
    pub exits: Vec<Place>,
    /// The same bees wave by wave, in the order that they are launched.
    #[serde(default)]
    pub groups: Vec<Group>,
}

/// One of the [waves](Wave) of a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Group {
    /// How many bees of each key it has.
    pub bees: BTreeMap<String, u32>,
    /// The full armor of each, or `None` for its species' own.
    pub armor: Option<u32>,
    /// The exit that they all land on, if the level names one.
    pub exit: Option<Place>,
    /// The exits that they may land on.
    pub exits: Vec<Place>,
}

/// The [aims](Board::aims) of one bee, each equally likely.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Aimed {
    /// The bee.
    pub bee: InsectId,
    /// The places among them.
    pub places: Vec<Place>,
    /// The rows of the queens among them.
    pub queens: Vec<usize>,
}

impl State {
    /// All that a player sees of `board`.
    pub fn new(board: &Board) -> Self {
        let extras = (board.level().novelty() != Novelty::None).then(|| Extras::new(board));
        Self { position: board.to_position(), cols: board.cols(), extras }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        State::new(self).serialize(serializer)
    }
}

impl Extras {
    fn new(board: &Board) -> Self {
        let level = board.level();
        let row = |row| {
            (0..board.cols()).map(|col| board.ground(Place::new(row, col)).symbol()).collect()
        };
        let aims = board.bees().map(|bee| {
            let mut aimed = Aimed { bee: bee.id, places: Vec::new(), queens: Vec::new() };
            board.aims(bee).for_each(|target| match target {
                Target::Place(place) => aimed.places.push(place),
                Target::Queen(row) => aimed.queens.push(row),
            });
            aimed
        });
        let insects = board.ants().chain(board.bees());
        let notes = insects
            .clone()
            .filter_map(|body| Some((body.id, level[body.species].note(body, board)?.into())));
        Self {
            ground: (0..board.rows()).map(row).collect(),
            hives: board.hives().to_vec(),
            exits: board.exits().collect(),
            queens_needed: level.queens_needed(),
            next_wave: NextWave::new(board),
            aims: aims.collect(),
            notes: notes.collect(),
            powers: (0..board.rows()).map_while(|row| level.power(row)).collect(),
            goal: text::goal(level).zip(board.goal_standing()).map(|(text, standing)| {
                let marked = insects.filter(|insect| board.is_marked(insect)).map(Body::id);
                GoalState { text, standing, marked: marked.collect() }
            }),
        }
    }
}

impl NextWave {
    fn new(board: &Board) -> Option<Self> {
        let (waves, mut bees) = (board.next_waves(), BTreeMap::new());
        let groups = Vec::from_iter(waves.iter().map(|wave| Group::new(wave, board)));
        for (key, count) in groups.iter().flat_map(|group| &group.bees) {
            *bees.entry(key.clone()).or_default() += count;
        }
        let is_used = |exit: &Place| groups.iter().any(|group| group.exits.contains(exit));
        let exits = board.exits().filter(is_used).collect();
        Some(Self { turn: waves.first()?.turn(), bees, exits, groups })
    }
}

impl Group {
    fn new(wave: &Wave, board: &Board) -> Self {
        let bees = wave.bees().iter().map(|&(bee, count)| (board.level()[bee].key().into(), count));
        Self {
            bees: gather(bees),
            armor: wave.armor(),
            exit: wave.exit(),
            exits: board.exits_for(wave).collect(),
        }
    }
}

/// A [species](crate::Species) with the numbers that its level gives it. What is left out of the
/// JSON is as it is for a thrower.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is the method of the same name of crate::Species")]
pub struct Species {
    pub key: String,
    pub side: Side,
    pub cost: u32,
    pub armor: u32,
    pub damage: u32,
    pub blocks: bool,
    pub income: u32,
    pub reach: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub area: Area,
    #[serde(default, skip_serializing_if = "is_default")]
    pub recharge: u32,
    /// `water`, `among_bees`, or `on` and the key of the ant that it upgrades.
    #[serde(default, skip_serializing_if = "is_default")]
    pub footing: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bonus: Bonus,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aura: Bonus,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guards: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub boss: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stride: usize,
    /// The power of each of its card's traits, by key.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: BTreeMap<String, u32>,
}

impl From<&crate::Species> for Species {
    fn from(species: &crate::Species) -> Self {
        let stats = species.stats();
        Self {
            key: species.key().to_owned(),
            side: species.side(),
            cost: stats.cost(),
            armor: stats.armor(),
            damage: stats.damage(),
            blocks: species.blocks(),
            income: species.income(),
            reach: species.reach(),
            area: species.area(),
            recharge: species.recharge(),
            footing: match species.footing() {
                Footing::Land => String::new(),
                Footing::Water => "water".to_owned(),
                Footing::AmongBees => "among_bees".to_owned(),
                Footing::Anywhere => "anywhere".to_owned(),
                Footing::Upgrade(key) => format!("on {key}"),
            },
            bonus: species.bonus(),
            aura: species.aura(),
            guards: species.guards(),
            boss: species.is_boss(),
            stride: species.stride(),
            traits: gather(species.traits().iter().map(|it| (it.key().to_owned(), it.power()))),
        }
    }
}
