//! Events and endings as a few plain sentences.

use super::words::{article, counted, list};
use crate::{Board, Body, Command, Event, Level, Outcome, Side};

/// More places or rows than this are counted rather than named.
const MOST_NAMED: usize = 4;

/// What one command did, grouped into a few sentences however many bees there were.
///
/// The ending is left to [`ending`].
pub fn narrate(events: &[Event], level: &Level) -> Vec<String> {
    let mut story = Story::default();
    for &event in events {
        story.note(event, level);
    }
    let sentences = [
        story.placements(level),
        story.flight(),
        story.kills(level),
        story.losses(level),
        story.queens(),
        story.launch(level),
        (story.food > 0).then(|| format!("your ants gathered {} food", story.food)),
    ];
    let mut told: Vec<_> = sentences.into_iter().flatten().map(sentence).collect();
    if told.is_empty() {
        told.push("Nothing stirred.".to_owned());
    }
    told
}

/// Why the game ended and how many queens lived, or `None` while it goes on.
pub fn ending(board: &Board) -> Option<String> {
    let (alive, size) = (board.queens_alive(), board.size());
    let turns = counted((board.turn() - 1).into(), "turn");
    Some(match board.outcome()? {
        Outcome::Won if alive == size => {
            format!(
                "A perfect win! The last bee is gone after {turns}, and all {size} queens lived."
            )
        }
        Outcome::Won => {
            format!(
                "You won! The last bee is gone after {turns}, and {alive} of {size} queens lived."
            )
        }
        Outcome::QueensLost => {
            format!("You lost: every queen is dead, all {size} of them, after {turns}.")
        }
        Outcome::Starved => format!(
            "You lost: the colony starved, with no food and no ant after {turns}. \
             {alive} of {size} queens lived."
        ),
    })
}

/// `harvester a1 a2, thrower d3`, much as it is typed, or `nothing`.
pub(crate) fn placing(commands: &[Command], level: &Level) -> String {
    let groups = level.ants().iter().filter_map(|ant| {
        let places = commands.iter().filter_map(|command| match command {
            Command::Place(species, place) if *species == ant.id() => Some(format!(" {place}")),
            _ => None,
        });
        Some(places.collect::<String>())
            .filter(|at| !at.is_empty())
            .map(|at| ant.key().to_owned() + &at)
    });
    joined(groups).unwrap_or_else(|| "nothing".to_owned())
}

#[derive(Default)]
struct Story {
    placed: Vec<Body>,
    moved: u64,
    stings: u64,
    wounded: Vec<Body>,
    killed: Vec<Body>,
    lost: Vec<Body>,
    dead_queens: Vec<usize>,
    escaped: u64,
    launched: Vec<Body>,
    food: u64,
}

impl Story {
    fn note(&mut self, event: Event, level: &Level) {
        match event {
            Event::Placed { ant } => self.placed.push(ant),
            Event::Launched { bee } => self.launched.push(bee),
            Event::Moved { .. } => self.moved += 1,
            Event::Stung { .. } => self.stings += 1,
            Event::Struck { bee, .. } => self.wounded.push(bee),
            Event::Died { insect } => match level[insect.species()].side() {
                Side::Ant => self.lost.push(insect),
                Side::Bee => self.killed.push(insect),
            },
            Event::ReachedQueen { row, killed: true, .. } => self.dead_queens.push(row + 1),
            Event::ReachedQueen { .. } => self.escaped += 1,
            Event::Harvested { food, .. } => self.food += u64::from(food),
            Event::Ended { .. } => {}
        }
    }

    fn placements(&self, level: &Level) -> Option<String> {
        Some(format!("you placed {}{}", census(&self.placed, level)?, at(&self.placed)))
    }

    fn flight(&self) -> Option<String> {
        let deeds = [(self.moved, "flew closer"), (self.stings, "stung your ants")];
        let deeds = deeds.into_iter().filter(|&(count, _)| count > 0);
        joined(deeds.map(|(count, deed)| format!("{} {deed}", counted(count, "bee"))))
    }

    fn kills(&self, level: &Level) -> Option<String> {
        let mut struck: Vec<_> = self.wounded.iter().map(Body::id).collect();
        struck.sort_unstable();
        struck.dedup();
        let survivors = struck.len().saturating_sub(self.killed.len()) as u64;
        let killed = census(&self.killed, level).map(|bees| format!("killed {bees}"));
        let noun = if killed.is_some() { "other" } else { "bee" };
        let wounded = (survivors > 0).then(|| format!("wounded {}", counted(survivors, noun)));
        let deeds: Vec<_> = killed.into_iter().chain(wounded).collect();
        (!deeds.is_empty()).then(|| format!("your ants {}", deeds.join(", and ")))
    }

    fn losses(&self, level: &Level) -> Option<String> {
        Some(format!("you lost {}{}", census(&self.lost, level)?, at(&self.lost)))
    }

    fn queens(&self) -> Option<String> {
        let mut rows = self.dead_queens.clone();
        rows.sort_unstable();
        let killed = match &rows[..] {
            [] => None,
            [row] => Some(format!("the queen of row {row} was killed")),
            _ if rows.len() > MOST_NAMED => Some(format!("{} queens were killed", rows.len())),
            _ => Some(format!("the queens of rows {} were killed", list(rows, "and"))),
        };
        let bees = counted(self.escaped, "bee");
        let escaped = (self.escaped > 0).then(|| format!("{bees} left through an empty chamber"));
        joined(killed.into_iter().chain(escaped))
    }

    fn launch(&self, level: &Level) -> Option<String> {
        Some(format!("the hive launched {}{}", census(&self.launched, level)?, at(&self.launched)))
    }
}

/// `2 bees and a killer`, or `None` for nobody.
fn census(insects: &[Body], level: &Level) -> Option<String> {
    joined(level.species().iter().filter_map(|species| {
        let mut noun = species.name().to_lowercase();
        // "Nasty" has no plural of its own.
        if species.side() == Side::Ant && noun.ends_with(['y', 's', 'x']) {
            noun += " ant";
        }
        match insects.iter().filter(|insect| insect.species() == species.id()).count() {
            0 => None,
            1 => Some(format!("{} {noun}", article(&noun))),
            count => Some(counted(count as u64, &noun)),
        }
    }))
}

/// ` at b2 and b3`, or nothing if the places are many.
fn at(insects: &[Body]) -> String {
    let mut places: Vec<_> = insects.iter().map(Body::place).collect();
    places.sort_unstable();
    places.dedup();
    if places.len() > MOST_NAMED { String::new() } else { format!(" at {}", list(places, "and")) }
}

fn joined(parts: impl Iterator<Item = String>) -> Option<String> {
    Some(list(parts, "and")).filter(|text| !text.is_empty())
}

fn sentence(mut words: String) -> String {
    words[..1].make_ascii_uppercase();
    words + "."
}
