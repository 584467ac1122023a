//! Which bees' goes cannot be told from their aims alone.

use crate::insect::Ways;
use crate::{Board, Body, Heeds, Place, Target};

pub(super) enum Tangle {
    /// Every aim tells the truth.
    None,
    /// Those at these places in line must be played out together. The rest choose on their own.
    Among(Vec<usize>),
    /// Any bee's go may depend on any other's.
    Unknown,
}

/// Why a bee's go may differ from its aim.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Doubt {
    /// Only if an ant dies before its go.
    IfAnAntDies,
    /// A guard, an ant on its way or a storm of the nest has a say in it.
    Always,
}

struct Flight<'a> {
    /// Its place in line.
    index: usize,
    bee: &'a Body,
    ways: Ways,
    doubt: Option<Doubt>,
}

impl Tangle {
    pub fn of(board: &Board) -> Self {
        let level = board.level();
        if board.bees().any(|bee| level[bee.species].heeds() == Heeds::Anything) {
            return Self::Unknown;
        }
        let has_guards =
            level.species().iter().any(|it| it.guards() && board.count_ants(it.id()) > 0);
        let flights = board.bees.iter().enumerate().filter_map(|(index, bee)| {
            let ways = board.ways(bee)?;
            Some(Flight { index, bee, ways, doubt: doubt(board, bee, ways, has_guards) })
        });
        let has_doubts = flights.clone().any(|flight| flight.doubt.is_some());
        let is_steered = |flight: &Flight| board.is_steered(flight.bee);
        let has_steering = board.may_steer() && flights.clone().any(|it| is_steered(&it));
        if !(has_doubts || has_steering) {
            return Self::None;
        }
        // There is no telling what an outsider's ant does to the others.
        if board.ants().any(|ant| level[ant.species].is_unforeseen()) {
            return Self::everyone(board);
        }
        let frail =
            board.steerers().filter(|ant| has_steering && may_stop(ant, flights.clone(), board));
        let frail = Vec::from_iter(frail);
        if has_doubts && !frail.is_empty() {
            return Self::everyone(board);
        } else if !has_doubts {
            let matters = |flight: &Flight| {
                frail.iter().any(|ant| is_steered(flight) || flight.may_touch(ant, board))
            };
            return Self::Among(flights.filter(matters).map(|flight| flight.index).collect());
        }
        let mut flights = Vec::from_iter(flights);
        flights
            .truncate(flights.iter().rposition(|it| it.doubt.is_some()).map_or(0, |last| last + 1));
        let at_stake = at_stake(board, &flights);
        let (mut tangled, mut may_have_killed) = (Vec::new(), false);
        let is_always = flights.iter().any(|flight| flight.doubt == Some(Doubt::Always));
        for flight in &flights {
            let stings = flight.stings(board).any(|ant| at_stake.contains(&ant.place));
            // A bee that heals or slows its neighbours may change what an ant does to a later one.
            let meddles = is_always && level[flight.bee.species].reach() > 0;
            let is_in_doubt = flight.doubt.is_some_and(|it| it == Doubt::Always || may_have_killed);
            tangled.extend((stings || meddles || is_in_doubt).then_some(flight.index));
            may_have_killed |= stings;
        }
        Self::Among(tangled)
    }

    fn everyone(board: &Board) -> Self {
        Self::Among((0..board.bees.len()).collect())
    }
}

impl Flight<'_> {
    /// The ants that it may sting, as the board stands.
    fn stings<'a>(&self, board: &'a Board) -> impl Iterator<Item = &'a Body> + use<'a> {
        let ways = self.ways;
        ways.iter().filter_map(move |first| {
            ways.path(first, board.map()).find_map(|it| board.blocker_at(it))
        })
    }

    /// Whether it may sting `ant` or its wards, or end its go with `ant` in its reach.
    fn may_touch(&self, ant: &Body, board: &Board) -> bool {
        let (own, other) = (&board.level()[self.bee.species], &board.level()[ant.species]);
        let guarded = if other.guards() { other.reach() } else { 0 };
        // A bee that is steered may fly otherwise, so no more than its speed is counted on.
        let landings = self.ways.iter().flat_map(|it| self.ways.path(it, board.map()));
        let speed = landings.map(|it| match it {
            Target::Place(place) => place.distance(self.bee.place),
            Target::Queen(_) => self.bee.place.col() + 1,
        });
        let speed = speed.fold(1, usize::max) + usize::from(board.wind().unsigned_abs());
        ant.place.distance(self.bee.place) <= speed + own.reach().max(guarded)
    }

    /// Whether `place` lies on one of its ways, or one step ahead, where another aim may lead.
    fn may_come_to(&self, place: Place, board: &Board) -> bool {
        let (here, ways) = (self.bee.place, self.ways);
        let is_a_step_ahead = place.col() + 1 == here.col() && place.distance(here) == 1;
        is_a_step_ahead
            || ways
                .iter()
                .flat_map(|it| ways.path(it, board.map()))
                .any(|it| it == Target::Place(place))
    }
}

/// Whether an ant that steers may die, leave or be slowed in the middle of `flights`.
fn may_stop<'a>(ant: &Body, flights: impl Iterator<Item = Flight<'a>>, board: &Board) -> bool {
    let (level, mut blows) = (board.level(), 0);
    let species = &level[ant.species];
    for Flight { bee, .. } in flights.filter(|flight| flight.may_touch(ant, board)) {
        blows += board.sting_damage(bee, ant);
        let is_only_a_sting =
            species.blocks() && species.gifts().is_empty() && level[bee.species].reach() == 0;
        if blows >= ant.armor() || !is_only_a_sting {
            return true;
        }
    }
    false
}

fn doubt(board: &Board, bee: &Body, ways: Ways, has_guards: bool) -> Option<Doubt> {
    let species = &board.level()[bee.species];
    let mut doubt = (species.heeds() == Heeds::Ants).then_some(Doubt::IfAnAntDies);
    if !(has_guards || ways.is_dash() || species.is_boss()) {
        return doubt;
    }
    for target in ways.iter().flat_map(|first| ways.path(first, board.map())) {
        let ant = match target {
            Target::Queen(_) if species.is_boss() => return Some(Doubt::Always),
            Target::Queen(_) => continue,
            Target::Place(place) => board.ant_at(place),
        };
        match ant.map(|ant| (ant, board.level()[ant.species].blocks())) {
            Some((ant, true)) if ways.is_charge || board.guard_of(ant).is_some() => {
                return Some(Doubt::Always);
            }
            Some((_, false)) if ways.is_dash() => return Some(Doubt::Always),
            Some((_, true)) if ways.is_dash() => doubt = Some(Doubt::IfAnAntDies),
            _ => {}
        }
    }
    doubt
}

/// The places of the ants whose wounds may change a go of one of `flights`.
fn at_stake(board: &Board, flights: &[Flight]) -> Vec<Place> {
    let level = board.level();
    let is_at_stake = |ant: &&Body| {
        // A bee that is in doubt may end up stinging any ant that is near.
        let may_sting = |flight: &&Flight| match flight.doubt {
            Some(_) => flight.may_come_to(ant.place, board),
            None => flight.stings(board).any(|stung| stung.id == ant.id),
        };
        let concerns = |flight: &Flight| {
            flight.doubt.is_some()
                && (level[flight.bee.species].heeds() == Heeds::Ants
                    || flight.may_come_to(ant.place, board))
        };
        let blows = flights.iter().filter(may_sting).map(|it| board.sting_damage(it.bee, ant));
        level[ant.species].guards()
            || (flights.iter().any(concerns) && blows.sum::<u32>() >= ant.armor())
    };
    board.ants().filter(is_at_stake).map(Body::place).collect()
}
