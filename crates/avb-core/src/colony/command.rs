//! What a player can do, and why it may be refused.

use crate::insect::Cues;
use crate::words::{article, counted};
use crate::{Board, Footing, Ground, Place, Power, Species, SpeciesId};

/// One move. People and bots send the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Buys an ant of this species and puts it in this place.
    Place(SpeciesId, Place),
    /// Lets the bees fly, the hive launch and the harvesters gather.
    End,
    /// Takes the ant in this place off the board, if the level [allows](crate::Level::allows_dismissing)
    /// that. Only the food that it has stored comes back.
    Dismiss(Place),
    /// Moves the ant in the first place to the second, which must be free and within its
    /// [stride](crate::Ant::stride). An ant moves once in a turn.
    Move(Place, Place),
    /// Plays a queen's [power](crate::Level::power), which may be done once in a game.
    Power {
        /// Her row, from 0.
        row: usize,
        /// Where it is played.
        place: Place,
        /// The second place, of a power that [takes two](Power::takes_two_places).
        to: Option<Place>,
    },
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
    /// The place is rock.
    #[error("{0} is rock")]
    Rock(Place),
    /// The place is water, and the ant cannot stand in it.
    #[error("{0} is water, which this ant cannot stand in")]
    Water(Place),
    /// The ant is an upgrade, and the place does not hold the ant that it goes on.
    #[error("this ant goes on top of {} {key}, and {place} has none", article(key))]
    #[non_exhaustive]
    NothingToUpgrade {
        /// The place asked for.
        place: Place,
        /// The species that it goes on.
        key: &'static str,
    },
    /// The card was bought too lately.
    #[error("the {key} card is ready again in {}", counted((*turns).into(), "turn"))]
    #[non_exhaustive]
    Recharging {
        /// The species asked for.
        key: &'static str,
        /// How many turns must end first.
        turns: u32,
    },
    /// Several ants of a card that recharges were asked for at once.
    #[error("the {0} card recharges, so it buys one ant at a time")]
    OneAtATime(&'static str),
    /// The level does not allow dismissing.
    #[error("this level does not let you dismiss an ant")]
    NoDismissing,
    /// There is no ant in the place to dismiss or move.
    #[error("{0} holds no ant")]
    NoAnt(Place),
    /// The place is barred.
    #[error("{place} is barred for {}", counted((*turns).into(), "more turn"))]
    #[non_exhaustive]
    Barred {
        /// The place asked for.
        place: Place,
        /// How many turns must end first.
        turns: u32,
    },
    /// The ant's species [will not have it there](crate::Ant::refuses_place).
    #[error("{} {key} cannot go in {place}: {reason}", article(key))]
    #[non_exhaustive]
    Unsuited {
        /// The place asked for.
        place: Place,
        /// The species asked for.
        key: &'static str,
        /// Why not, in its own words.
        reason: &'static str,
    },
    /// The ant in the place [will not leave](crate::Ant::refuses_dismissal).
    #[error("the {key} in {place} stays: {reason}")]
    #[non_exhaustive]
    Stays {
        /// The place asked for.
        place: Place,
        /// The species of the ant that is there.
        key: &'static str,
        /// Why, in its own words.
        reason: &'static str,
    },
    /// The ant in the place has no [stride](crate::Ant::stride).
    #[error("the {key} in {place} cannot be moved")]
    #[non_exhaustive]
    Rooted {
        /// The place asked for.
        place: Place,
        /// The species of the ant that is there.
        key: &'static str,
    },
    /// The ant in the place has been moved in this turn.
    #[error("the ant in {0} has moved already in this turn")]
    HasMoved(Place),
    /// The place is beyond the ant's stride.
    #[error("{place} is too far: {} {key} moves {}", article(key), counted(*stride as u64, "place"))]
    #[non_exhaustive]
    TooFar {
        /// The place asked for.
        place: Place,
        /// The species of the ant.
        key: &'static str,
        /// How far it can go.
        stride: usize,
    },
    /// The level gives its queens no powers.
    #[error("the queens of this level have no powers")]
    NoPowers,
    /// A power has been played in this game.
    #[error("a power has been played already, and a battle has only one")]
    PowerUsed,
    /// This row, from 0, has no living queen.
    #[error("no queen lives in row {}", .0.saturating_add(1))]
    NoQueen(usize),
    /// The power takes another number of places.
    #[error("{} takes {}", .0.key(), if .0.takes_two_places() { "two places, the ant's and a free one" } else { "one place" })]
    WrongPlaces(Power),
    /// The power would touch no insect from the place, and so is not spent.
    #[error("{}", pointless(*.0, *.1))]
    Pointless(Power, Place),
}

fn pointless(power: Power, place: Place) -> String {
    match power {
        Power::Gust => format!("{place} holds no bee that can be blown back"),
        Power::Hold => format!("no bee that can be held is at or beside {place}"),
        Power::Carry => format!("{place} holds no ant to carry"),
        Power::Shield => format!("row {} holds no ant to shield", place.row() + 1),
        Power::Rally => format!("no ant is at or beside {place} to rally"),
    }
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
        self.check_playing()?;
        match command {
            Command::Place(species, place) => self.check_placing(species, &[place]),
            Command::End => Ok(()),
            Command::Dismiss(place) => self.check_dismissing(place),
            Command::Move(from, to) => self.check_moving(from, to),
            Command::Power { row, place, to } => self.check_power(row, place, to),
        }
    }

    /// Every legal command: each ant that can be bought in each place that takes it, each
    /// dismissal, each move, each play of a power, and then [`Command::End`].
    pub fn legal_commands(&self) -> impl Iterator<Item = Command> {
        let for_sale = self.level().ants().iter().filter(|ant| self.can_buy(ant));
        let placements = for_sale.flat_map(move |ant| {
            let places = self.places().filter(move |&place| self.takes(ant, place));
            places.map(|place| Command::Place(ant.id(), place))
        });
        let all = placements.chain(self.other_commands());
        all.chain([Command::End]).take_while(|_| self.outcome().is_none())
    }

    /// The dismissals, moves and powers that are legal, if the game goes on.
    pub(crate) fn other_commands(&self) -> impl Iterator<Item = Command> {
        let ants = self.ants().take_while(|_| self.level().allows_dismissing());
        let willing = ants.map(|ant| ant.place()).filter(|&place| self.holding_on(place).is_none());
        let powers = self.powers().flat_map(|(row, power)| self.plays_of(row, power));
        let mut all = willing.map(Command::Dismiss).chain(self.moves()).chain(powers);
        // Only its `next` is then compiled, and once, whatever its callers do with it.
        std::iter::from_fn(move || all.next())
    }

    /// Why the ant in `place` will not leave, if there is such an ant.
    fn holding_on(&self, place: Place) -> Option<Refusal> {
        let (ant, species) = self.ant_at(place).map(|ant| (ant, &self.level()[ant.species()]))?;
        let reason = species.ant().refuses_dismissal(ant, self)?;
        Some(Refusal::Stays { place, key: species.key(), reason })
    }

    /// Whether the food pays for `ant`, and its card is ready.
    #[inline]
    pub fn can_buy(&self, ant: &Species) -> bool {
        ant.stats().cost() <= self.food() && self.recharge_left(ant.id()) == 0
    }

    /// Whether `place` suits `ant` and its [footing](Species::footing), as it stands now.
    #[inline]
    pub fn takes(&self, ant: &Species, place: Place) -> bool {
        match ant.takes_any_free_place() {
            true => self.is_free(place),
            false => self.objection(ant, place).is_none(),
        }
    }

    #[inline(never)]
    fn objection(&self, ant: &Species, place: Place) -> Option<Refusal> {
        self.obstacle(ant.footing(), place).or_else(|| self.holding_on(place)).or_else(|| {
            let is_asked = ant.cues().has_any(Cues::REFUSAL);
            let reason = is_asked.then(|| ant.ant().refuses_place(place, self))??;
            Some(Refusal::Unsuited { place, key: ant.key(), reason })
        })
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
            if !self.takes(ant, place)
                && let Some(refusal) = self.objection(ant, place)
            {
                return Err(refusal);
            }
            if places[..index].contains(&place) {
                return Err(Refusal::NamedTwice(place));
            }
        }
        let count = places.len() as u32;
        if ant.recharge() > 0 {
            match self.recharge_left(species) {
                0 if count > 1 => return Err(Refusal::OneAtATime(ant.key())),
                0 => {}
                turns => return Err(Refusal::Recharging { key: ant.key(), turns }),
            }
        }
        let cost = count * ant.stats().cost();
        if cost > self.food() {
            return Err(Refusal::TooDear { key: ant.key(), count, cost, food: self.food() });
        }
        Ok(())
    }

    fn check_dismissing(&self, place: Place) -> Result<(), Refusal> {
        match self.ant_at(place) {
            _ if !self.level().allows_dismissing() => Err(Refusal::NoDismissing),
            _ if !self.contains(place) => Err(self.off_board(place)),
            None => Err(Refusal::NoAnt(place)),
            Some(_) => self.holding_on(place).map_or(Ok(()), Err),
        }
    }

    /// Why an ant of this footing cannot go in `place`, if it cannot.
    pub(super) fn obstacle(&self, footing: Footing, place: Place) -> Option<Refusal> {
        let held = self.ant_at(place).map(|ant| self.level()[ant.species()].key());
        let has_bees = self.count_bees_at(place) > 0;
        Some(match (self.ground(place), footing, held) {
            _ if !self.contains(place) => self.off_board(place),
            _ if self.barred_for(place) > 0 => {
                Refusal::Barred { place, turns: self.barred_for(place) }
            }
            (Ground::Rock, ..) => Refusal::Rock(place),
            (Ground::Hive, ..) => Refusal::Hive(place),
            _ if self.is_exit(place) => Refusal::Exit(place),
            (_, Footing::Upgrade(key), _) if held != Some(key) => {
                Refusal::NothingToUpgrade { place, key }
            }
            (_, Footing::Upgrade(_), _) => return has_bees.then_some(Refusal::HoldsBee(place)),
            (.., Some(key)) => Refusal::HoldsAnt { place, key },
            (Ground::Water, Footing::Land | Footing::AmongBees, _) => Refusal::Water(place),
            (_, Footing::Land | Footing::Water, _) if has_bees => Refusal::HoldsBee(place),
            _ => return None,
        })
    }

    pub(super) fn off_board(&self, place: Place) -> Refusal {
        Refusal::OffBoard { place, last: Place::new(self.rows() - 1, self.cols() - 1) }
    }
}
