//! A few turns of a real game in which a species shows its habit, for its page in the almanac.

use crate::front::almanac::Page;
use crate::{Board, Colony, Command, Event, LevelSpec, Roster, Side, Species, WaveSpec};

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

/// The place of `species`, the others that bring its habit out, and the turns that this takes.
fn stage(species: &Species) -> (&'static str, &'static [&'static str], usize) {
    match (species.key(), species.side()) {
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
        (_, Side::Ant) => ("d3", &["bee f3"], 2),
        (_, Side::Bee) => ("f3", &["harvester c2 c4"], 3),
    }
}

impl Showing {
    /// `None` for a species that cannot be set up there, as one that is placed on another.
    pub fn of(species: &Species, roster: &Roster) -> Option<Self> {
        let (place, others, turns) = stage(species);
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
            let commands = placing.into_iter().chain([Command::End].repeat(turns));
            let steps = commands.map(|it| Some((colony.apply(it).ok()?, colony.board().clone())));
            Some(Self { opening, steps: steps.collect::<Option<_>>()? })
        };
        (0..SEEDS).filter_map(play).max_by_key(|showing| showing.deeds())
    }

    /// All that happens but flights.
    fn deeds(&self) -> usize {
        let events = self.steps.iter().flat_map(|(events, _)| events);
        events.filter(|event| !matches!(event, Event::Moved { .. })).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::front::scene::{Change, Flow, Origin, Scene};

    /// What the species of this `key` brings about in its showing.
    fn changes(key: &str) -> Vec<Change> {
        let roster = Roster::new();
        let species = roster.species().iter().find(|it| it.key() == key).unwrap();
        let Showing { opening, steps } = Showing::of(species, &roster).expect(key);
        let (mut before, mut changes) = (&opening, Vec::new());
        for (events, after) in &steps {
            assert_eq!(after.queens_alive(), Page::ROWS, "no queen is in {key}'s picture");
            let beats = Scene::of(before).beats(events).into_iter();
            let own = beats.filter(|it| {
                let doer = if let Change::Guard { .. } = it.change { it.insect } else { it.by };
                after.level()[doer.species()].key() == key
            });
            changes.extend(own.map(|beat| beat.change));
            before = after;
        }
        changes
    }

    #[test]
    fn every_species_shows_its_habit() {
        for species in Roster::new().species() {
            let is_habit = |change: &Change| match species.key() {
                "harvester" | "honeypot" => matches!(change, Change::Food(..)),
                "robber" => matches!(change, Change::Food(Flow::Stolen, _)),
                "medic" | "nurse" => matches!(change, Change::Heal { .. }),
                "weaver" | "hawk" | "hornet" => matches!(change, Change::Status { .. }),
                "turtle" => matches!(change, Change::Guard { .. }),
                "cuckoo" | "bumble" => matches!(change, Change::Enter(Origin::Parent)),
                "trapjaw" | "digger" => matches!(change, Change::Move { .. }),
                "army" => matches!(change, Change::Enter(_)),
                "bullet" => matches!(change, Change::Leave(_) | Change::Hit { .. }),
                _ => matches!(change, Change::Hit { .. }),
            };
            let changes = changes(species.key());
            assert!(changes.iter().any(is_habit), "{}: {changes:?}", species.key());
        }
    }
}
