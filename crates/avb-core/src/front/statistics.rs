//! A few numbers on a whole game, for its ending.

use crate::text::with_commas;
use crate::{Event, Replay, Session, Side, Species};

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
}

impl Statistics {
    /// Plays `session` again to count. `None` if it is too long for that.
    pub fn of(session: &Session) -> Option<Self> {
        let (level, mut replay) = (session.level(), Replay::new(session));
        let (first_turn, mut seen) = (replay.board().turn(), 0);
        let (mut all, mut kills) = (Self::default(), vec![0; level.species().len()]);
        while let Some(events) = replay.forward() {
            seen += events.len() + 1;
            if seen > MOST_EVENTS || events.len() > Event::MOST_REPORTED {
                return None;
            }
            for event in events {
                match event {
                    Event::Struck { ant, bee, .. } if !bee.is_alive() => {
                        kills[ant.species().index()] += 1
                    }
                    Event::Died { insect } => match level[insect.species()].side() {
                        Side::Ant => all.ants_lost += 1,
                        Side::Bee => all.bees_killed += 1,
                    },
                    Event::Harvested { food, .. } | Event::Released { food, .. } => {
                        all.food_gathered += u64::from(food);
                    }
                    _ => {}
                }
            }
        }
        let killers = level.species().iter().zip(kills).filter(|&(_, kills)| kills > 0);
        let best_ant =
            killers.max_by_key(|&(_, kills)| kills).map(|(ant, kills)| (ant.clone(), kills));
        Some(Self { turns: (session.board().turn() - first_turn).into(), best_ant, ..all })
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
