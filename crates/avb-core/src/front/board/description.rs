//! All that there is to say of whatever the player points at.

use std::fmt;

use super::{Condition, Forecast, outlook};
use crate::order::sort_by_key;
use crate::text::{counted, some_of, wind};
use crate::words::list;
use crate::{Board, Body, Ground, InsectStatus, Place, Species, Target};

/// A place that holds more species than this tells only of the first.
const MOST: usize = 4;

/// Of a place, a queen or a card, the most needed first.
#[derive(Clone, Debug, Default)]
pub struct Description<'a> {
    /// Who and what is there.
    pub entries: Vec<Entry<'a>>,
    /// Sentences on how those stand, and what they will do.
    pub states: Vec<String>,
    /// What the next turn may bring, or what a card costs.
    pub outlook: Option<String>,
}

/// One thing in a [`Description`].
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// What to show a picture of.
    pub subject: Subject<'a>,
    /// Such as `Wasp × 3`.
    pub name: String,
    /// Its numbers, in lower case.
    pub facts: String,
    /// A sentence that is true of all its kind.
    pub about: &'static str,
}

/// What an [`Entry`] is about.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// One or more insects.
    Species(&'a Species),
    /// A queen, and whether she lives.
    Queen(bool),
    /// The ground of this place. An exit counts as a hive.
    Ground(Ground, Place),
    /// What bars a place for a while.
    Leaf,
}

impl<'a> Description<'a> {
    /// Of `target` on `board`.
    pub fn of(board: &'a Board, forecast: &Forecast, target: Target) -> Self {
        let outlook = forecast.at(target).map(|(danger, chance)| danger.told(chance));
        let place = match target {
            Target::Queen(row) => {
                let power = outlook::power(board, row).map(outlook::about);
                let states = Vec::from_iter(power.map(|it| format!("Choose her to play {it}")));
                return Self { entries: vec![queen(board, row)], states, outlook };
            }
            Target::Place(place) => place,
        };
        let bees = board.bees().filter(|bee| bee.place() == place);
        let mut here = Vec::from_iter(board.ant_at(place).into_iter().chain(bees));
        sort_by_key(&mut here, |it| (!board.level()[it.species()].is_boss(), it.species()));
        let crowds = || here.chunk_by(|one, next| one.species() == next.species()).take(MOST);
        let entries = crowds().map(|crowd| insects(board, crowd)).chain(ground(board, place));
        let wind = wind(board).filter(|_| board.count_bees_at(place) > 0);
        let named = crowds().flat_map(|crowd| crowd.iter().take(MOST));
        let mut states = Vec::new();
        for state in named
            .flat_map(|insect| states_of(board, insect))
            .chain(landing(board, place))
            .chain(wind)
        {
            if !states.contains(&state) {
                states.push(state);
            }
        }
        states.extend(
            board
                .ant_at(place)
                .iter()
                .flat_map(|ant| outlook::traits(&board.level()[ant.species()])),
        );
        Self { entries: entries.collect(), states, outlook }
    }

    /// Of the card for `ant`.
    pub fn of_card(ant: &'a Species, board: &Board) -> Self {
        let entries = vec![Entry::of(ant)];
        Self { entries, states: outlook::traits(ant), outlook: Some(outlook::terms(ant, board)) }
    }

    /// Whether it is of a plain place that nothing is in, or coming to.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.outlook.is_none()
    }
}

/// A few sentences, less what is true of every insect of a kind.
impl fmt::Display for Description<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let free = self.entries.is_empty().then(|| "Free.".to_owned());
        let entries = self.entries.iter().map(Entry::to_string).chain(free);
        let rest = self.states.iter().chain(&self.outlook).cloned();
        f.write_str(&Vec::from_iter(entries.chain(rest)).join(" "))
    }
}

impl<'a> Entry<'a> {
    /// Of a species, with its usual numbers.
    pub fn of(species: &'a Species) -> Self {
        let (stats, about) = (species.stats(), species.description());
        let facts = format!("armor {}, damage {}", stats.armor(), stats.damage());
        Self { subject: Subject::Species(species), name: species.name().into(), facts, about }
    }
}

/// Its name and its numbers, as a sentence.
impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.name, self.facts)
    }
}

/// A `crowd` is one or more of a species.
fn insects<'a>(board: &'a Board, crowd: &[&Body]) -> Entry<'a> {
    let species = &board.level()[crowd[0].species()];
    let armor = range(crowd.iter().map(|it| it.armor()));
    let full = range(crowd.iter().map(|it| it.full_armor()));
    let damage = range(crowd.iter().take(MOST).map(|it| next_damage(board, it)));
    let name = match crowd.len() {
        1 => species.name().to_owned(),
        count => format!("{} × {count}", species.name()),
    };
    let facts = format!("armor {armor} of {full}, damage {damage}");
    Entry { name, facts, ..Entry::of(species) }
}

/// `2`, or `1-3` where they differ.
fn range(numbers: impl Iterator<Item = u32>) -> String {
    match numbers.fold((u32::MAX, 0), |(least, most), it| (least.min(it), most.max(it))) {
        (least, most) if least < most => format!("{least}-{most}"),
        (_, only) => only.to_string(),
    }
}

/// What the next blow of `insect` will deal. Its strength may wear off while it is slowed.
fn next_damage(board: &Board, insect: &Body) -> u32 {
    let turns = |status| insect.statuses().find(|it| it.0 == status).map_or(0, |it| it.1);
    let is_strong = turns(InsectStatus::Strengthened) > turns(InsectStatus::Slowed);
    match board.level()[insect.species()].stats().damage() {
        0 => 0,
        own => own.saturating_add_signed(board.bonus_of(insect).deals) * (1 + u32::from(is_strong)),
    }
}

fn states_of(board: &Board, insect: &Body) -> Vec<String> {
    let species = &board.level()[insect.species()];
    let note = species.note(insect, board).map(|note| format!("{note}."));
    let aim =
        outlook::one_way(board, insect).map(|it| format!("It aims at {}.", outlook::name(it)));
    let boss = species.is_boss().then(|| "If it reaches the nest, every queen dies.".to_owned());
    let conditions = [Condition::carried(insect, species.side()), Condition::lent(insect, board)];
    let conditions = conditions.into_iter().flatten().chain(Condition::in_play(insect, board));
    let conditions = conditions.map(|it| it.to_string());
    note.into_iter().chain(conditions).chain(aim).chain(boss).collect()
}

fn landing(board: &Board, exit: Place) -> Option<String> {
    if let Some((turn, bees)) = outlook::announced(board, exit) {
        let bees = list(bees.iter().map(|&(bee, count)| some_of(bee, count.into())), "and");
        return Some(format!("Will land here as turn {turn} ends: {bees}."));
    }
    let bees = Vec::from_iter(outlook::landing(board, exit).iter().map(|bee| bee.name()));
    (!bees.is_empty()).then(|| format!("May land here as this turn ends: {}.", bees.join(", ")))
}

fn ground(board: &Board, place: Place) -> Option<Entry<'_>> {
    if let turns @ 1.. = board.barred_for(place) {
        let facts = format!("bars the way for {}", counted(turns.into(), "more turn"));
        let about = "Bees must fly around it, and it takes no ant.";
        return Some(Entry { subject: Subject::Leaf, name: "Leaf".into(), facts, about });
    }
    let to_come = format!("{} to come", counted(board.bees_in_hive().into(), "bee"));
    let (name, facts, about) = match board.ground(place) {
        Ground::Hive => ("The hive", &*to_come, "Each wave lands on the honeycomb beside it."),
        _ if board.is_exit(place) => ("An exit of the hive", &*to_come, "New bees land here."),
        Ground::Rock => ("Rock", "takes no ant", "Bees must fly around it."),
        Ground::Water => ("Water", "takes only an ant that floats", "Bees fly straight over it."),
        Ground::Flowers => ("Flowers", "1 more food a turn", "For any ant that gathers food here."),
        Ground::Plain => return None,
    };
    let ground = if board.is_exit(place) { Ground::Hive } else { board.ground(place) };
    Some(Entry {
        subject: Subject::Ground(ground, place),
        name: name.into(),
        facts: facts.into(),
        about,
    })
}

fn queen(board: &Board, row: usize) -> Entry<'_> {
    let (facts, about) = match board.is_queen_alive(row) {
        true => ("alive", "One sting kills her."),
        false => ("dead", "A bee that comes here just leaves."),
    };
    let (subject, name) =
        (Subject::Queen(board.is_queen_alive(row)), format!("Queen of row {}", row + 1));
    Entry { subject, name, facts: facts.into(), about }
}
