//! The queens' powers: when one may be played, and what it does.

use super::turn::{Turn, Who};
use crate::{Board, Body, Command, Effect, Event, InsectStatus, Place, Power, Refusal};

const GUST: Effect = Effect::Push { rows: 0, cols: 2 };
const TURNS: u8 = 2;

impl Board {
    /// The powers that may still be played, each after its queen's row: those of the living queens,
    /// until one has been.
    pub fn powers(&self) -> impl Iterator<Item = (usize, Power)> + Clone {
        let rows = 0..if self.counters.is_power_used { 0 } else { self.rows() };
        let living = rows.filter(|&row| self.is_queen_alive(row));
        living.map_while(|row| Some((row, self.level.power(row)?)))
    }

    /// Whether a power has been played in this game.
    pub fn is_power_used(&self) -> bool {
        self.counters.is_power_used
    }

    /// The insects that `power` would act on, if it were played on `place`.
    pub fn touched_by(&self, power: Power, place: Place) -> impl Iterator<Item = &Body> + Clone {
        let behind = Place::new(place.row(), place.col() + 1);
        let ants = self.ants().filter(move |ant| match power {
            Power::Gust | Power::Hold => false,
            Power::Carry => ant.place == place,
            Power::Shield => ant.place.row() == place.row(),
            Power::Rally => ant.place.distance(place) <= 1,
        });
        ants.chain(self.bees().filter(move |bee| match power {
            Power::Gust => bee.place == place && self.admits_bees(behind),
            Power::Hold => bee.place.distance(place) <= 1 && !bee.is(InsectStatus::Slowed),
            Power::Carry | Power::Shield | Power::Rally => false,
        }))
    }

    /// Every way in which the queen of `row` may play her power.
    pub(crate) fn plays_of(&self, row: usize, power: Power) -> impl Iterator<Item = Command> {
        let places = self.places().filter(move |&at| self.touched_by(power, at).next().is_some());
        places.flat_map(move |place| {
            let carried = self.ant_at(place).filter(|_| power.takes_two_places());
            let ends = carried.into_iter().flat_map(|ant| {
                self.places().filter(|&to| self.obstacle_to(ant, to).is_none()).map(Some)
            });
            let ends = ends.chain((!power.takes_two_places()).then_some(None));
            ends.map(move |to| Command::Power { row, place, to })
        })
    }

    pub(super) fn check_power(
        &self,
        row: usize,
        place: Place,
        to: Option<Place>,
    ) -> Result<(), Refusal> {
        let power = match self.level.power(row) {
            _ if self.level.power(0).is_none() => return Err(Refusal::NoPowers),
            _ if self.is_power_used() => return Err(Refusal::PowerUsed),
            Some(power) if self.is_queen_alive(row) => power,
            _ => return Err(Refusal::NoQueen(row)),
        };
        let touched = self.touched_by(power, place).next();
        match (touched, to) {
            _ if to.is_some() != power.takes_two_places() => Err(Refusal::WrongPlaces(power)),
            _ if !self.contains(place) => Err(self.off_board(place)),
            (None, _) => Err(Refusal::Pointless(power, place)),
            (Some(ant), Some(to)) => self.obstacle_to(ant, to).map_or(Ok(()), Err),
            (Some(_), None) => Ok(()),
        }
    }
}

impl Turn<'_> {
    /// A queen is no insect of the board, so each of those that she touches counts as its own cause.
    pub(super) fn play_power(&mut self, row: usize, place: Place, to: Option<Place>) {
        let Some(power) = self.board.level.power(row) else { return };
        self.board.counters.is_power_used = true;
        self.ledger.report(|| Event::PowerPlayed { row, power, place, to });
        let effect = match power {
            Power::Gust => GUST,
            Power::Hold => Effect::Give(InsectStatus::Slowed, TURNS),
            Power::Carry => Effect::MoveTo(to.unwrap_or(place)),
            Power::Shield => Effect::Give(InsectStatus::Shielded, TURNS),
            Power::Rally => Effect::Give(InsectStatus::Strengthened, TURNS),
        };
        let who = |insect: &Body| {
            let ant = || Who::Ant(self.board.grid.cell_of(insect.place));
            self.find_bee(insect.id).map_or_else(ant, Who::Bee)
        };
        let touched = Vec::from_iter(self.board.touched_by(power, place).map(who));
        self.between_turns(|turn| {
            touched.into_iter().for_each(|who| turn.apply(who, who, effect, false));
        });
    }
}
