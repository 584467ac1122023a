//! A few numbers on a whole game, for its ending.

use crate::text::{some_of, with_commas};
use crate::words::list;
use crate::{Event, Level, Replay, Session, Side, Species, SpeciesId};

/// A game of more events than this would keep its ending waiting.
const MOST_EVENTS: usize = 200_000;

/// What a game came to.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    /// The turns that were ended.
    pub turns: u64,
    /// The bees that died.
    pub bees_killed: u64,
    /// The ants that died. A dismissed one did not.
    pub ants_lost: u64,
    /// All the food that came in.
    pub food_gathered: u64,
    /// The ant that killed the most bees, and how many.
    pub best_ant: Option<(Species, u64)>,
    /// What killed the queens that died, in a sentence.
    pub cause: Option<String>,
}

impl Statistics {
    /// Plays `session` again to count. `None` if it is too long for that.
    pub fn of(session: &Session) -> Option<Self> {
        let (level, mut replay) = (session.level(), Replay::new(session));
        let (first_turn, mut seen) = (replay.board().turn(), 0);
        let (mut all, mut kills) = (Self::default(), vec![0; level.species().len()]);
        let (mut turn, mut deaths) = (first_turn, Vec::new());
        while let Some(events) = replay.forward() {
            seen += events.len() + 1;
            if seen > MOST_EVENTS || events.len() > Event::MOST_REPORTED {
                return None;
            }
            for event in &events {
                match event {
                    Event::Struck { ant, bee, .. } if !bee.is_alive() => {
                        kills[ant.species().index()] += 1
                    }
                    Event::Died { insect } => match level[insect.species()].side() {
                        Side::Ant => all.ants_lost += 1,
                        Side::Bee => all.bees_killed += 1,
                    },
                    Event::Harvested { food, .. } | Event::Released { food, .. } => {
                        all.food_gathered += u64::from(*food);
                    }
                    Event::ReachedQueen { bee, row, killed: true } => {
                        deaths.push((turn, *row, bee.species()))
                    }
                    _ => {}
                }
            }
            turn = replay.board().turn();
        }
        let killers = level.species().iter().zip(kills).filter(|&(_, kills)| kills > 0);
        let best_ant =
            killers.max_by_key(|&(_, kills)| kills).map(|(ant, kills)| (ant.clone(), kills));
        let turns = (session.board().turn() - first_turn).into();
        Some(Self { turns, best_ant, cause: cause(&deaths, level), ..all })
    }

    /// Each count as a label and a number, such as `Bees killed` and `31`.
    pub fn rows(&self) -> [(&'static str, String); 4] {
        [
            ("Turns", self.turns),
            ("Bees killed", self.bees_killed),
            ("Ants lost", self.ants_lost),
            ("Food gathered", self.food_gathered),
        ]
        .map(|(label, count)| (label, with_commas(count)))
    }
}

/// Each of the `deaths` is a turn, a queen's row, and the species of the bee that reached her.
fn cause(deaths: &[(u32, usize, SpeciesId)], level: &Level) -> Option<String> {
    if let Some(&(turn, _, boss)) = deaths.iter().find(|it| level[it.2].is_boss()) {
        let boss = level[boss].name().to_lowercase();
        return Some(format!(
            "The {boss} reached the nest in turn {turn}, and killed every queen."
        ));
    }
    let of_species = |bee: &Species| {
        let count = deaths.iter().filter(|it| it.2 == bee.id()).count();
        (count > 0).then(|| some_of(bee, count as u64))
    };
    let bees = list(level.bee_species().iter().filter_map(of_species), "and");
    let &(turn, row, _) = deaths.first()?;
    let when = format!("in row {}, in turn {turn}", row + 1);
    Some(match deaths.len() {
        1 => format!("A queen fell to {bees}, {when}."),
        _ => format!("The queens fell to {bees}. The first died {when}."),
    })
}
