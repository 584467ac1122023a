//! What a player can do, and why it may be refused.

use crate::text::article;
use crate::{Board, Place, SpeciesId};

/// One move. People and bots send the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Buys an ant of this species and puts it in this place.
    Place(SpeciesId, Place),
    /// Lets the bees fly, the hive launch and the harvesters gather.
    End,
}

/// Why a command was not carried out. Nothing has changed, the dice included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The id is not that of one of the level's ants.
    #[error("that is not one of this level's ants")]
    NotAnAnt,
    /// The place is outside the board.
    #[error("{place} is off the board, which runs from a1 to {last}")]
    #[non_exhaustive]
    OffBoard {
        /// The place asked for.
        place: Place,
        /// The bottom right corner.
        last: Place,
    },
    /// The place is the hive.
    #[error("{0} is the hive")]
    Hive(Place),
    /// The place is one of the hive's exits.
    #[error("{0} is an exit of the hive, and stays open")]
    Exit(Place),
    /// The place holds an ant.
    #[error("{place} already holds {} {key}", article(key))]
    #[non_exhaustive]
    HoldsAnt {
        /// The place asked for.
        place: Place,
        /// The species of the ant that is there.
        key: &'static str,
    },
    /// The place holds one bee or more.
    #[error("{0} holds a bee")]
    HoldsBee(Place),
    /// The food does not pay for the ants.
    #[error("{}", too_dear(key, *count, *cost, *food))]
    #[non_exhaustive]
    TooDear {
        /// The species asked for.
        key: &'static str,
        /// How many were asked for.
        count: u32,
        /// What they cost together.
        cost: u32,
        /// The food in store.
        food: u32,
    },
    /// One command names the same place twice.
    #[error("{0} is named twice")]
    NamedTwice(Place),
    /// No command can be taken back.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// No command has been taken back.
    #[error("there is nothing to redo")]
    NothingToRedo,
}

fn too_dear(key: &str, count: u32, cost: u32, food: u32) -> String {
    match count {
        1 => format!("{} {key} costs {cost} food, and you have {food}", article(key)),
        _ => format!("{count} {key} ants cost {cost} food, and you have {food}"),
    }
}

impl Board {
    /// Whether `command` is legal now.
    ///
    /// # Errors
    /// The reason why it is not.
    #[inline(always)]
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Place(species, place) => self.check_placing(species, &[place]),
            Command::End => self.check_playing(),
        }
    }

    /// Every legal command: each affordable ant in each free place, then [`Command::End`].
    pub fn legal_commands(&self) -> impl Iterator<Item = Command> {
        let affordable = self.level().ants().iter().filter(|ant| ant.stats().cost() <= self.food());
        let placements = affordable
            .flat_map(|ant| self.free_places().map(move |place| Command::Place(ant.id(), place)));
        placements.chain([Command::End]).take_while(|_| self.outcome().is_none())
    }

    #[inline]
    fn check_playing(&self) -> Result<(), Refusal> {
        self.outcome().map_or(Ok(()), |_| Err(Refusal::GameOver))
    }

    /// Whether an ant of `species` can go in every one of `places` at once.
    #[inline(always)]
    pub(crate) fn check_placing(
        &self,
        species: SpeciesId,
        places: &[Place],
    ) -> Result<(), Refusal> {
        self.check_playing()?;
        let ant = self.level().ants().get(species.index()).ok_or(Refusal::NotAnAnt)?;
        for (index, &place) in places.iter().enumerate() {
            if !self.is_free(place) {
                return Err(self.why_taken(place));
            }
            if places[..index].contains(&place) {
                return Err(Refusal::NamedTwice(place));
            }
        }
        let count = places.len() as u32;
        let cost = count * ant.stats().cost();
        if cost > self.food() {
            return Err(Refusal::TooDear { key: ant.key(), count, cost, food: self.food() });
        }
        Ok(())
    }

    #[cold]
    fn why_taken(&self, place: Place) -> Refusal {
        if !self.contains(place) {
            Refusal::OffBoard { place, last: Place::new(self.size() - 1, self.size() - 1) }
        } else if place == self.hive() {
            Refusal::Hive(place)
        } else if self.is_exit(place) {
            Refusal::Exit(place)
        } else if let Some(ant) = self.ant_at(place) {
            Refusal::HoldsAnt { place, key: self.level()[ant.species()].key() }
        } else {
            Refusal::HoldsBee(place)
        }
    }
}
