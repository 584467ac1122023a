//! Events sorted by topic, to be told in a few sentences. A new event does not compile until it has
//! an arm here.

use std::collections::BTreeSet;

use crate::order::sort_by_key;
use crate::words::{article, counted, list};
use crate::{Body, Event, GoalStanding, Level, Place, Power, Side, Species, SpeciesId};

/// More places or rows than this are counted rather than named.
pub(super) const MOST_NAMED: usize = 4;

/// What one sentence is about. Where it names a species, that is the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Placed,
    Dismissed,
    Flight,
    Fight,
    Losses,
    Queens,
    Launched,
    Gathered,
    Swerved,
    Waited,
    Stormed,
    Untold,
    Guarded(SpeciesId),
    /// With the verb, such as `healed`.
    Affected(SpeciesId, &'static str),
    /// The same for an insect that is its own cause, as it is when a gift acts on it.
    Befell(&'static str),
    Stole(SpeciesId),
    Stored(SpeciesId),
    Released(SpeciesId),
    Spawned(SpeciesId),
    Left,
    Charged,
    Flung,
    Walked,
    Barred(SpeciesId, u32),
    Unbarred,
    Doomed,
    Marched,
    Power(usize, Power),
    Wind(i8),
    Goal(GoalStanding),
}

/// All that happened under one topic.
#[derive(Debug)]
struct Thread {
    topic: Topic,
    /// Whether it came after the flight, and so is told apart from what came during it.
    is_late: bool,
    /// Those who did it: the bees that stung, or the ants that struck.
    doers: Vec<Body>,
    /// Those it was done to, or who moved.
    subjects: Vec<Body>,
    killed: Vec<Body>,
    /// The rows of the queens that died, each after the species that killed her.
    rows: Vec<(SpeciesId, usize)>,
    places: Vec<Place>,
    amount: u64,
}

/// The threads of one command, in the order that each began.
#[derive(Debug)]
pub(super) struct Story<'a> {
    level: &'a Level,
    threads: Vec<Thread>,
    is_late: bool,
}

impl<'a> Story<'a> {
    pub fn of(events: &[Event], level: &'a Level) -> Self {
        let mut story = Self { level, threads: Vec::new(), is_late: false };
        events.iter().for_each(|event| story.note(event));
        story
    }

    #[inline]
    fn thread(&mut self, topic: Topic) -> &mut Thread {
        let key = (topic, self.is_late);
        let known = self.threads.iter().position(|thread| (thread.topic, thread.is_late) == key);
        let index = known.unwrap_or_else(|| self.begin(topic));
        &mut self.threads[index]
    }

    #[cold]
    fn begin(&mut self, topic: Topic) -> usize {
        let (is_late, (doers, subjects, killed, rows, places)) = (self.is_late, Default::default());
        self.threads.push(Thread {
            topic,
            is_late,
            doers,
            subjects,
            killed,
            rows,
            places,
            amount: 0,
        });
        self.threads.len() - 1
    }

    fn deed(
        &mut self,
        topic: impl FnOnce(SpeciesId) -> Topic,
        by: Body,
        subject: Body,
        amount: u32,
    ) {
        let thread = self.thread(topic(by.species));
        thread.doers.push(by);
        thread.subjects.push(subject);
        thread.amount += u64::from(amount);
    }

    fn effect(&mut self, verb: &'static str, by: Body, subject: Body) {
        match by.id == subject.id {
            true => self.thread(Topic::Befell(verb)).subjects.push(subject),
            false => self.deed(|by| Topic::Affected(by, verb), by, subject, 0),
        }
    }

    fn note(&mut self, event: &Event) {
        match *event {
            Event::Launched { .. } | Event::Harvested { .. } => self.is_late = true,
            // A wait has several turns, whose flights are told as one.
            Event::Moved { .. } | Event::Stung { .. } | Event::Waited { .. } => {
                self.is_late = false
            }
            _ => {}
        }
        match *event {
            Event::Placed { ant } => self.thread(Topic::Placed).subjects.push(ant),
            Event::Dismissed { ant } => self.thread(Topic::Dismissed).subjects.push(ant),
            Event::Launched { bee, .. } => self.thread(Topic::Launched).subjects.push(bee),
            Event::Moved { bee, from } if from.col() == bee.place.col() => {
                self.thread(Topic::Swerved).subjects.push(bee)
            }
            Event::Moved { bee, .. } => self.thread(Topic::Flight).subjects.push(bee),
            Event::Stung { bee, .. } => self.thread(Topic::Flight).doers.push(bee),
            Event::Struck { damage: 0, .. } => self.thread(Topic::Fight).amount += 1,
            Event::Struck { bee, .. } if bee.is_alive() => {
                self.thread(Topic::Fight).subjects.push(bee)
            }
            Event::Struck { bee, .. } => self.thread(Topic::Fight).killed.push(bee),
            Event::Hurt { by, insect, .. } => {
                // An ant's death is told among the losses.
                let is_bee = self.level[insect.species].side() == Side::Bee;
                let verb = if is_bee && !insect.is_alive() { "killed" } else { "hurt" };
                self.effect(verb, by, insect)
            }
            Event::Died { insect } if self.level[insect.species].side() == Side::Ant => {
                self.thread(Topic::Losses).subjects.push(insect)
            }
            Event::ReachedQueen { bee, row, killed: true } => {
                self.thread(Topic::Queens).rows.push((bee.species, row + 1))
            }
            Event::ReachedQueen { .. } => self.thread(Topic::Queens).amount += 1,
            Event::Stormed { bee, .. } => self.thread(Topic::Stormed).doers.push(bee),
            Event::Harvested { food, .. } => self.thread(Topic::Gathered).amount += u64::from(food),
            Event::Waited { bee } => self.thread(Topic::Waited).subjects.push(bee),
            Event::Left { insect, .. } => self.thread(Topic::Left).subjects.push(insect),
            Event::Guarded { guard, ant, .. } => self.deed(Topic::Guarded, guard, ant, 1),
            Event::Healed { by, insect, .. } => self.effect("healed", by, insect),
            Event::Pushed { by, bee, from } if bee.place.col() < from.col() => {
                match by.id == bee.id {
                    true => self.thread(Topic::Charged).subjects.push(bee),
                    false => self.effect("pulled", by, bee),
                }
            }
            Event::Pushed { by, bee, .. } if by.id == bee.id => {
                self.thread(Topic::Flung).subjects.push(bee)
            }
            Event::Pushed { by, bee, .. } => self.effect("flung", by, bee),
            Event::StatusGiven { by, insect, status, .. } => self.effect(status.name(), by, insect),
            Event::Stole { insect, food, .. } => self.deed(Topic::Stole, insect, insect, food),
            Event::Stored { insect, food, .. } => self.deed(Topic::Stored, insect, insect, food),
            Event::Released { insect, food, .. } => {
                self.deed(Topic::Released, insect, insect, food)
            }
            Event::Spawned { by, bee } => self.deed(Topic::Spawned, by, bee, 0),
            Event::Walked { ant, .. } => self.thread(Topic::Walked).subjects.push(ant),
            Event::Barred { by, place, turns } => {
                // An ant that leaves a bar in its place is told of by that.
                self.threads.retain(|it| {
                    it.topic != Topic::Left || it.subjects.iter().any(|it| it.id != by.id)
                });
                let thread = self.thread(Topic::Barred(by.species, turns));
                thread.doers.push(by);
                thread.places.push(place);
            }
            Event::Unbarred { place } => self.thread(Topic::Unbarred).places.push(place),
            Event::Doomed { by, .. } => self.thread(Topic::Doomed).doers.push(by),
            Event::Marched { ant, .. } => self.thread(Topic::Marched).subjects.push(ant),
            Event::PowerPlayed { row, power, place, .. } => {
                self.thread(Topic::Power(row, power)).places.push(place)
            }
            Event::WindRose { by, rows } => self.thread(Topic::Wind(rows)).doers.push(by),
            Event::GoalMissed {} => _ = self.thread(Topic::Goal(GoalStanding::Missed)),
            Event::GoalMet {} => _ = self.thread(Topic::Goal(GoalStanding::Met)),
            Event::Summarised { events, .. } => self.thread(Topic::Untold).amount += events,
            // A bee's death is told with its blow, an upgrade with its placing, and an ending by itself.
            Event::Died { .. }
            | Event::Replaced { .. }
            | Event::StatusEnded { .. }
            | Event::Ended { .. } => {}
        }
    }

    /// A sentence for each thread, without its capital and its full stop.
    pub fn clauses(self) -> impl Iterator<Item = String> {
        self.threads.into_iter().map(|thread| thread.tell(self.level))
    }
}

impl Thread {
    fn tell(mut self, level: &Level) -> String {
        for insects in [&mut self.doers, &mut self.subjects, &mut self.killed] {
            // An insect counts once, however many times it stung or was struck.
            if !insects.is_sorted_by_key(Body::id) {
                sort_by_key(insects, Body::id);
            }
            insects.dedup_by_key(|insect| insect.id);
        }
        let (doers, subjects, amount) =
            (census(&self.doers, level), census(&self.subjects, level), self.amount);
        let places = at(&self.subjects);
        let were = if self.subjects.len() == 1 { "was" } else { "were" };
        match self.topic {
            Topic::Placed => format!("you placed {}", located(&self.subjects, level)),
            Topic::Dismissed => format!("you dismissed {subjects}{places}"),
            Topic::Flight => self.flight(),
            Topic::Fight => self.fight(level),
            Topic::Losses => format!("you lost {}", located(&self.subjects, level)),
            Topic::Queens => self.queens(level),
            Topic::Launched => format!("the hive launched {subjects}{places}"),
            Topic::Gathered => format!("your ants gathered {amount} food"),
            Topic::Swerved => format!("{subjects} flew sideways"),
            Topic::Waited => format!("{subjects} missed a go"),
            Topic::Stormed => format!("{doers} stormed the nest, and no queen is left"),
            Topic::Untold => format!("{} came too fast to tell", counted(amount, "more event")),
            Topic::Guarded(_) => {
                format!("{doers} took {} for {subjects}", counted(amount, "sting"))
            }
            Topic::Affected(_, verb) => format!("{doers} {verb} {subjects}"),
            Topic::Befell(verb) => format!("{subjects} {were} {verb}{places}"),
            Topic::Flung => {
                format!("{subjects} {were} flung{}", places.replacen(" at ", " to ", 1))
            }
            Topic::Charged => format!("{subjects} charged"),
            Topic::Walked => format!("{subjects} moved{}", places.replacen(" at ", " to ", 1)),
            Topic::Marched => format!("you moved {subjects}{}", places.replacen(" at ", " to ", 1)),
            Topic::Power(row, power) => {
                format!("the queen of row {} played {} on {}", row + 1, power.name(), self.ground())
            }
            Topic::Wind(0) => format!("{doers} stilled the wind"),
            Topic::Wind(rows) => format!("{doers} raised a wind {}", super::hive::wind_way(rows)),
            Topic::Goal(GoalStanding::Met) => "you met the goal".to_owned(),
            Topic::Goal(_) => "you missed the goal".to_owned(),
            Topic::Barred(_, turns) => {
                format!("{doers} barred {} for {}", self.ground(), counted(turns.into(), "turn"))
            }
            Topic::Unbarred => format!("the way through {} opened again", self.ground()),
            Topic::Doomed if self.doers.iter().any(Body::is_alive) => {
                format!("{doers} doomed the colony, and no queen is left")
            }
            Topic::Doomed => format!("the loss of {doers} doomed the colony, and no queen is left"),
            Topic::Stole(_) => format!("{doers} stole {amount} food"),
            Topic::Stored(_) => format!("{doers} stored {amount} food"),
            Topic::Released(_) => format!("you got {amount} food from {doers}"),
            Topic::Spawned(_) => format!("{doers} let out {subjects}{places}"),
            Topic::Left => format!("{subjects} left the board"),
        }
    }

    fn ground(&self) -> String {
        match self.places.len() {
            ..=MOST_NAMED => list(&self.places, "and"),
            many => counted(many as u64, "place"),
        }
    }

    fn flight(&self) -> String {
        let deeds = [(&self.subjects, "flew closer"), (&self.doers, "stung your ants")];
        let deeds = deeds.into_iter().filter(|(bees, _)| !bees.is_empty());
        list(
            deeds.map(|(bees, deed)| format!("{} {deed}", counted(bees.len() as u64, "bee"))),
            "and",
        )
    }

    fn fight(&self, level: &Level) -> String {
        let survived = |bee: &&Body| self.killed.binary_search_by_key(&bee.id, Body::id).is_err();
        let survivors = self.subjects.iter().filter(survived).count() as u64;
        let killed = census(&self.killed, level);
        match (self.killed.is_empty(), survivors) {
            (true, 0) => format!("{} of your ants did no harm", counted(self.amount, "blow")),
            (true, _) => format!("your ants wounded {}", counted(survivors, "bee")),
            (false, 0) => format!("your ants killed {killed}"),
            (false, _) => {
                format!("your ants killed {killed}, and wounded {}", counted(survivors, "other"))
            }
        }
    }

    fn queens(mut self, level: &Level) -> String {
        self.rows.sort_unstable();
        let killed = self.rows.chunk_by(|one, next| one.0 == next.0).map(|deaths| {
            let rows = list(deaths.iter().map(|death| death.1), "and");
            let queens = match deaths.len() {
                1 => format!("the queen of row {rows}"),
                2..=MOST_NAMED => format!("the queens of rows {rows}"),
                many => format!("{many} queens"),
            };
            format!("{} killed {queens}", some_of(&level[deaths[0].0], deaths.len() as u64))
        });
        let bees = counted(self.amount, "bee");
        let escaped = (self.amount > 0).then(|| format!("{bees} left through an empty chamber"));
        list(killed.chain(escaped), "and")
    }
}

/// `killer bee` or `nasty ant`.
pub(crate) fn noun(species: &Species) -> String {
    let name = species.name().to_lowercase();
    // "Nasty" is no noun by itself.
    let is_adjective = species.side() == Side::Ant && name.ends_with(['y', 's', 'x']);
    if is_adjective { name + " ant" } else { name }
}

/// `a killer bee` or `2 nasty ants`.
pub fn some_of(species: &Species, count: u64) -> String {
    let noun = noun(species);
    if count == 1 { format!("{} {noun}", article(&noun)) } else { counted(count, &noun) }
}

/// `2 bees and a killer bee`.
fn census(insects: &[Body], level: &Level) -> String {
    let mut counts = vec![0; level.species().len()];
    insects.iter().for_each(|insect| counts[insect.species.index()] += 1);
    let groups = level.species().iter().zip(counts).filter(|&(_, count)| count > 0);
    let groups = groups.map(|(species, count)| some_of(species, count));
    list(groups, "and")
}

/// `a harvester at a4 and 2 throwers at c2 and c3`, with no places if they are many.
fn located(insects: &[Body], level: &Level) -> String {
    if at(insects).is_empty() {
        return census(insects, level);
    }
    let groups = level.species().iter().filter_map(|species| {
        let own = Vec::from_iter(insects.iter().copied().filter(|it| it.species == species.id()));
        (!own.is_empty()).then(|| some_of(species, own.len() as u64) + &at(&own))
    });
    list(groups, "and")
}

/// ` at b2 and b3`, or nothing if the places are many.
fn at(insects: &[Body]) -> String {
    let mut places = BTreeSet::new();
    for insect in insects {
        if places.insert(insect.place) && places.len() > MOST_NAMED {
            return String::new();
        }
    }
    format!(" at {}", list(places, "and"))
}
