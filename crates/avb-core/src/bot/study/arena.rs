//! An open field on which one species is tried against dummies.

use crate::limits::MAX_SIZE;
use crate::{
    Aim, Ant, AntContext, Bee, BeeContext, Board, Body, Colony, Command, Effect, Footing, Insect,
    Level, LevelSpec, Place, Position, Roster, Side, Species, Stats, WaveSpec, Whom,
};

const ROWS: usize = 9;
const COLS: usize = 14;
/// Where the subject stands. What it does at an edge it is taken to do beyond the edge too.
pub(super) const CENTRE: Place = Place::new(4, 4);
pub(super) const DUMMY_ARMOR: u32 = 1_000;

/// A bee that flies straight in the turn that its memory names, if any, and counts its goes.
#[derive(Clone, Copy)]
pub(super) struct Dummy {
    key: &'static str,
    damage: u32,
}

pub(super) const HARMLESS: Dummy = Dummy { key: "trial_harmless_bee", damage: 0 };
pub(super) const DEADLY: Dummy = Dummy { key: "trial_deadly_bee", damage: 1_000 };

impl Insect for Dummy {
    fn key(&self) -> &'static str {
        self.key
    }

    fn stats(&self) -> Stats {
        Stats::bee(DUMMY_ARMOR, self.damage)
    }
}

impl Bee for Dummy {
    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        if bee.memory()[0] == board.turn() { Aim::new(1, &[0]) } else { Aim::HOVER }
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        colony.memory_mut()[1] += 1;
    }
}

/// A wall that, if it is bought, deals the oldest bee the hardest blow that there is.
struct Post;

impl Insect for Post {
    fn key(&self) -> &'static str {
        "trial_post"
    }

    fn stats(&self) -> Stats {
        Stats::ant(1, DUMMY_ARMOR, 0)
    }
}

impl Ant for Post {
    fn on_placed(&self, colony: &mut AntContext) {
        let oldest = colony.board().bees().next().map(Body::id);
        colony.affect(oldest.map_or(Whom::BeesInReach, Whom::One), Effect::Kill);
    }
}

pub(super) struct Arena {
    level: Level,
    subject: Species,
}

impl Arena {
    /// `None` if the level's own species leave the dummies no room in a roster.
    pub fn new(subject: &Species, level: &Level) -> Option<Self> {
        let base = |it: &Species| subject.footing() == Footing::Upgrade(it.key());
        let is_needed = |it: &&Species| *it == subject || base(it) || it.side() == Side::Bee;
        let species: Vec<_> = level.species().iter().filter(is_needed).cloned().collect();
        let keys = |side| species.iter().filter(move |it| it.side() == side).map(Species::key);
        let row = ".".repeat(COLS);
        let bees = keys(Side::Bee).chain([HARMLESS.key, DEADLY.key]).map(|key| (key, 1));
        let spec = LevelSpec {
            map: Some(format!("{row}@{}", format!("\n{row}.").repeat(ROWS - 1))),
            ants: Some(keys(Side::Ant).chain([Post.key()]).map(String::from).collect()),
            // A wave that is still to come keeps the game from being won.
            waves: Some(vec![WaveSpec::new(1_000, bees)]),
            food: Some(10_000),
            dismiss: level.allows_dismissing(),
            ..LevelSpec::default()
        };
        let roster = Roster::of(species).with_ant(Post).ok()?;
        let level = spec.build(&roster.with_bee(HARMLESS).ok()?.with_bee(DEADLY).ok()?).ok()?;
        Some(Self { subject: level.find(subject.key())?.clone(), level })
    }

    /// Every place that a dummy may have, in reading order.
    pub fn places() -> impl Iterator<Item = Place> {
        Place::all(0..ROWS, 0..COLS)
    }

    /// The place that lies from the centre as `place` does from `from`, or the nearest to that.
    pub fn seen_from(from: Place, place: Place) -> Place {
        let row = (CENTRE.row() + place.row()).saturating_sub(from.row());
        let col = (CENTRE.col() + place.col()).saturating_sub(from.col());
        Place::new(row.min(ROWS - 1), col.min(COLS - 1))
    }

    /// How far from the centre `place` is. At an edge it stands for any distance.
    pub fn extent(place: Place) -> usize {
        let is_edge = [0, ROWS - 1].contains(&place.row()) || [0, COLS - 1].contains(&place.col());
        if is_edge { MAX_SIZE } else { place.distance(CENTRE) }
    }

    pub fn setup(&self) -> Setup<'_> {
        Setup { arena: self, position: Position::empty(&self.level) }
    }

    /// The command that buys the subject.
    pub fn purchase(&self) -> Command {
        Command::Place(self.subject.id(), CENTRE)
    }

    /// The command that kills the oldest bee, if one blow can.
    pub fn execution(&self) -> Command {
        Command::Place(self.species(Post.key()).id(), Place::new(0, 0))
    }

    fn species(&self, key: &str) -> &Species {
        self.level.find(key).expect("the arena has its dummies")
    }
}

/// A trial's opening position. Ids count from 1, in the order that insects are added.
pub(super) struct Setup<'a> {
    arena: &'a Arena,
    position: Position,
}

impl Setup<'_> {
    /// Adds a dummy, which flies in `turn`. In turn 0 it never does.
    pub fn dummy(&mut self, dummy: Dummy, place: Place, turn: u32) {
        self.position.add(self.arena.species(dummy.key), place).memory = [turn, 0];
    }

    /// Adds an ant that does nothing, and has 1 armor left.
    pub fn patient(&mut self, place: Place) {
        self.position.add(self.arena.species(Post.key()), place).armor = 1;
    }

    pub fn subject(&mut self) {
        self.position.add(&self.arena.subject, CENTRE);
    }

    /// Adds the ant that the subject is an upgrade of, if it is one.
    pub fn base(&mut self) {
        if let Footing::Upgrade(key) = self.arena.subject.footing()
            && let Some(base) = self.arena.level.find(key)
        {
            self.position.add(base, CENTRE);
        }
    }

    pub fn start(&self) -> Colony {
        self.position.to_board(&self.arena.level).expect("a trial's position is lawful").fork(0)
    }
}
