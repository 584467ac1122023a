//! A few turns of a real game in which a species shows its habit, for its page in the almanac.

use crate::front::almanac::Page;
use crate::front::scene::{Change, Exit, Origin, Scene};
use crate::{Board, Body, Colony, Command, Event, LevelSpec, Roster, Side, Species, WaveSpec};

/// Of the games that so many seeds give, the one in which most happens is shown.
const SEEDS: u64 = 24;

/// The commands of a short game, on the ground of a [`Page`].
#[derive(Clone, Debug)]
pub struct Showing {
    /// The position that it starts from.
    pub opening: Board,
    /// What each command did, and the position after it.
    pub steps: Vec<(Vec<Event>, Board)>,
}

/// The place of a species, the others that bring its habit out, and the turns that this takes.
type Setup = (&'static str, &'static [&'static str], usize);

/// An ant with no stage of its own is shown on whichever of these it does most on.
const FOR_ANY_ANT: [Setup; 4] = [
    ("d3", &["bee f3"], 2),
    ("d3", &["bee f2 f4"], 3),
    ("d3", &["bee e3 e3"], 2),
    ("c3", &["turtle d3:2", "thrower d2:1", "bee e2 e4"], 2),
];

fn setups(species: &Species) -> Vec<Setup> {
    vec![match (species.key(), species.side()) {
        ("harvester" | "honeypot", _) => ("d3", &[], 3),
        ("nasty", _) => ("d3", &["bee e3 e3"], 2),
        ("schwarzenegger" | "bullet", _) => ("d3", &["killer e3"], 3),
        ("skunk" | "weaver", _) => ("d3", &["bee g2 g4"], 3),
        ("wood", _) => ("a3", &["turtle c3", "digger g3"], 3),
        ("fire", _) => ("d3", &["bee e2 e3 e4"], 1),
        ("trapjaw", _) => ("c3", &["digger d3", "turtle b3"], 2),
        ("medic", _) => ("c3", &["turtle d3:2", "thrower d2:1"], 3),
        ("turtle", _) => ("c3", &["thrower d2 d4", "bee e2 e4"], 1),
        ("army", _) => ("c3", &["thrower d2 d3 d4", "robber e3"], 2),
        ("exploding", _) => ("d3", &["bee c2 d3 e2 e4 d4"], 0),
        ("wasp", _) => ("g3", &["harvester b3"], 3),
        ("carpenter", _) => ("e3", &["wood a3", "thrower d2 d3 d4"], 2),
        ("digger", _) => ("f3", &["turtle d3"], 3),
        ("robber", _) => ("f4", &["honeypot b2"], 3),
        ("nurse", _) => ("f3", &["killer f2:2 f4:2"], 2),
        ("cuckoo", _) => ("e3:2", &["thrower d2 d3 d4"], 2),
        ("hornet", _) => ("f2", &["harvester d3"], 3),
        ("hawk", _) => ("f3", &["wood c2", "thrower c4", "bee g2"], 4),
        ("carder", _) => ("f3", &["bee g2 g4"], 4),
        ("moth", _) => ("g1", &["harvester b3"], 5),
        ("matriarch", _) => ("f3", &["bee g3", "wood a2 a3 a4"], 4),
        (_, Side::Ant) => return FOR_ANY_ANT.into(),
        (_, Side::Bee) => ("f3", &["harvester c2 c4"], 3),
    }]
}

impl Showing {
    /// `None` for a species that cannot be set up there, as one that is placed on another.
    pub fn of(species: &Species, roster: &Roster) -> Option<Self> {
        let staged = setups(species).into_iter().filter_map(|it| Self::on(it, species, roster));
        staged.max_by_key(|showing| showing.habits(species.key()))
    }

    fn on((place, others, turns): Setup, species: &Species, roster: &Roster) -> Option<Self> {
        let (key, is_ant) = (species.key(), species.side() == Side::Ant);
        let own = format!("{key} {place}");
        let mut map = Page::MAP.to_owned();
        if is_ant && species.footing().floats() {
            map = map.replace(".......@", "...~...@");
        }
        let spec = LevelSpec {
            map: Some(map),
            food: Some(if is_ant { species.stats().cost() + 1 } else { 9 }),
            ants: is_ant.then(|| vec![key.to_owned()]),
            start: others.iter().map(|&it| it.to_owned()).chain((!is_ant).then_some(own)).collect(),
            // A wave that is still to come keeps the game from ending.
            waves: Some(vec![WaveSpec::new(99, [("bee", 1)])]),
            ..LevelSpec::default()
        };
        let level = spec.build(roster).ok()?;
        let placing = place.parse().ok().filter(|_| is_ant);
        let placing = placing.map(|place| Command::Place(level.ants()[0].id(), place));
        let play = |seed| {
            let mut colony = Colony::new(&level, seed);
            let opening = colony.board().clone();
            let mut steps = Vec::new();
            for command in placing.into_iter().chain([Command::End].repeat(turns)) {
                for command in intercepting(colony.board()).into_iter().chain([command]) {
                    steps.push((colony.apply(command).ok()?, colony.board().clone()));
                }
            }
            Some(Self { opening, steps })
        };
        (0..SEEDS).filter_map(play).max_by_key(|showing| showing.deeds())
    }

    /// All that happens but flights.
    fn deeds(&self) -> usize {
        let events = self.steps.iter().flat_map(|(events, _)| events);
        events.filter(|event| !matches!(event, Event::Moved { .. })).count()
    }

    /// What the species of this `key` brings about.
    fn changes(&self, key: &str) -> Vec<Change> {
        let (mut before, mut changes) = (&self.opening, Vec::new());
        for (events, after) in &self.steps {
            let own = Scene::of(before).beats(events).into_iter().filter(|it| {
                let doer = if let Change::Guard { .. } = it.change { it.insect } else { it.by };
                after.level()[doer.species()].key() == key
            });
            changes.extend(own.map(|beat| beat.change));
            before = after;
        }
        changes
    }

    /// How often it does more than be bought and die, or turns a bee.
    fn habits(&self, key: &str) -> usize {
        let is_habit = |change: &&Change| {
            !matches!(change, Change::Enter(Origin::Hand(_)) | Change::Leave(Exit::Died))
        };
        let steered = |board: &Board| board.bees().filter(|bee| board.is_steered(bee)).count();
        let steered: usize = self.steps.iter().map(|(_, board)| steered(board)).sum();
        steered + self.changes(key).iter().filter(is_habit).count()
    }
}

/// The move that puts an ant most squarely in the way of the bees, if any ant can be moved.
fn intercepting(board: &Board) -> Option<Command> {
    let from = board.ants().map(Body::place).find(|&at| board.moves_from(at).next().is_some())?;
    let threat = board.threat();
    let to = board.moves_from(from).max_by(|&a, &b| threat.place(a).total_cmp(&threat.place(b)))?;
    Some(Command::Move(from, to))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::front::scene::Flow;

    #[test]
    fn every_species_shows_its_habit() {
        let roster = Roster::new();
        for species in roster.species() {
            let (key, showing) = (species.key(), Showing::of(species, &roster).unwrap());
            let is_calm = |(_, board): &(_, Board)| board.queens_alive() == Page::ROWS;
            assert!(showing.steps.iter().all(is_calm), "no queen is in {key}'s picture");
            let is_habit = |change: &Change| match key {
                "harvester" | "honeypot" => matches!(change, Change::Food(..)),
                "robber" => matches!(change, Change::Food(Flow::Stolen, _)),
                "medic" | "nurse" => matches!(change, Change::Heal { .. }),
                "weaver" | "hawk" | "hornet" => matches!(change, Change::Status { .. }),
                "turtle" => matches!(change, Change::Guard { .. }),
                "cuckoo" | "bumble" => matches!(change, Change::Enter(Origin::Parent)),
                "trapjaw" | "digger" => matches!(change, Change::Move { .. }),
                "army" => matches!(change, Change::Enter(_)),
                "bullet" => matches!(change, Change::Leave(_) | Change::Hit { .. }),
                "carder" => matches!(change, Change::Wind(_)),
                "matriarch" => matches!(change, Change::Enter(Origin::Parent)),
                _ if setups(species) == FOR_ANY_ANT => showing.habits(key) > 0,
                _ => matches!(change, Change::Hit { .. }),
            };
            let changes = showing.changes(key);
            assert!(changes.iter().any(is_habit), "{key}: {changes:?}");
        }
    }
}
