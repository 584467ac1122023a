//! The threat of the bees whose aims do not tell it, by playing their goes.

use super::{SLOTS, Threat, slot, slots_come_at};
use crate::colony::board::Activity;
use crate::dice::Script;
use crate::{Board, Body, Colony, Command, Event, Place, Target};

const TRIALS: u32 = 400;
/// The trials overrule the aims where they differ by more than this many standard errors.
const STANDARD_ERRORS: f64 = 4.0;
/// The chance that is given to what can happen, but did in no trial.
const TOO_RARE_TO_SEE: f64 = 0.5 / TRIALS as f64;

/// The exact threat, with every way played out that the bees at `tangled` can go. `None` if those
/// are more than there would be trials.
pub(super) fn every_way(board: &Board, tangled: &[usize]) -> Option<Threat> {
    let ways = tangled.iter().filter_map(|&bee| board.ways(&board.bees[bee]));
    if ways.map(|ways| ways.count().max(1)).fold(1, u32::saturating_mul) > TRIALS {
        return None;
    }
    let mut threat = Threat::of_aims(board, |bee| tangled.binary_search(&bee).is_err());
    if tangled.is_empty() {
        return Some(threat);
    }
    let (mut colony, mut script) = (board.fork(0), Box::<Script>::default());
    // A count says that a target is certain, which a sum of chances would miss by a rounding.
    let (mut hits, mut events, mut slots) = ([(0.0, 0); SLOTS], Vec::new(), Vec::new());
    for played in 1..=TRIALS {
        script = colony.fly_by(script, tangled, &mut events);
        slots_come_at(board, &events, &mut slots);
        let chance = script.chance();
        slots.iter().for_each(|&slot| hits[slot] = (hits[slot].0 + chance, hits[slot].1 + 1));
        if !script.turn_over() {
            let used = slot(Target::Place(Place::new(board.rows(), 0)));
            for (safe, &(chance, count)) in threat.safe.iter_mut().zip(&hits).take(used) {
                *safe *= if count == played { 0.0 } else { 1.0 - chance };
            }
            return Some(threat);
        }
        colony.board.clone_from(board);
    }
    None
}

impl Colony {
    /// Gives these bees their goes with the rolls of `script`, and gives that back.
    fn fly_by(
        &mut self,
        script: Box<Script>,
        bees: &[usize],
        events: &mut Vec<Event>,
    ) -> Box<Script> {
        events.clear();
        self.ledger.start_reporting(std::mem::take(events), self.level.rules().cast.ants);
        self.flight_dice.script = Some(script);
        self.turn().0.during(Activity::Ending, |turn| turn.fly_only(bees));
        self.ledger.orders.clear();
        *events = self.ledger.stop_reporting();
        self.flight_dice.script.take().unwrap_or_default()
    }
}

/// The threat by the aims, corrected by whole turns that are played with random dice.
pub(super) fn sampled(board: &Board) -> Threat {
    let mut colony = board.fork(0);
    colony.ledger.rehearsing = true;
    let turns = (0..TRIALS).map(|trial| {
        board.fork_into(&mut colony, trial.into());
        colony.apply(Command::End).unwrap_or_default()
    });
    let (mut threat, tried) = (Threat::of_aims(board, |_| true), Threat::counted(board, turns));
    for (safe, &seen) in threat.safe.iter_mut().zip(&tried.safe) {
        let noise = STANDARD_ERRORS * (*safe * (1.0 - *safe) / f64::from(TRIALS)).sqrt();
        if (*safe - seen).abs() > noise {
            *safe = seen;
        }
    }
    for target in behind_ants_that_may_fall(board).into_iter().chain(unsteered(board)) {
        threat.safe[slot(target)] = threat.safe[slot(target)].min(1.0 - TOO_RARE_TO_SEE);
    }
    threat
}

/// Where steered bees fly if an older one has stung an ant that steers them.
fn unsteered(board: &Board) -> impl Iterator<Item = Target> {
    let stings = |bee: &Body| board.aims(bee).any(|aim| board.blocker_at(aim).is_some());
    let later = board.bees().skip_while(move |bee| !stings(bee)).skip(1);
    later.filter(move |bee| board.is_steered(bee)).flat_map(move |bee| {
        let ways = board.ways_if_ants_fall(bee).into_iter();
        ways.flat_map(move |ways| ways.iter().flat_map(move |first| board.course(bee, ways, first)))
    })
}

/// Where a dash gets to only if older bees kill the ants in its way.
fn behind_ants_that_may_fall(board: &Board) -> Vec<Target> {
    let mut targets = Vec::new();
    for (index, bee) in board.bees.iter().enumerate() {
        let Some(ways) = board.ways(bee).filter(|ways| ways.is_dash()) else { continue };
        let may_fall = |ant: &Body| {
            let stings = |it: &&Body| board.aims(it).any(|aim| aim == Target::Place(ant.place));
            let stingers =
                board.bees[..index].iter().filter(stings).chain(ways.is_charge.then_some(bee));
            stingers.map(|it| board.sting_damage(it, ant)).sum::<u32>() >= ant.armor()
        };
        for first in ways.iter() {
            let passes = |target: &Target| board.blocker_at(*target).is_none_or(may_fall);
            let open = ways.path(first, board.map()).take_while(passes).count();
            let first_ant =
                ways.path(first, board.map()).position(|it| board.blocker_at(it).is_some());
            targets.extend(
                ways.path(first, board.map())
                    .take(open + 1)
                    .skip(first_ant.map_or(usize::MAX, |at| at + 1)),
            );
        }
    }
    targets
}
