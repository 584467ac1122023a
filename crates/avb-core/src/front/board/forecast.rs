//! What the threat means: who will be hurt, and where a bee gets through.

use std::collections::{BTreeMap, BTreeSet};

use crate::order::gather;
use crate::text::percent;
use crate::{Board, Command, Event, Place, Side, Target, Threat};

/// One bee's rarest way is still seen in so many trials.
const TRIALS: u32 = 64;

/// What may happen in a place next turn, from the least to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    /// A bee flies into it.
    Visit,
    /// A bee stings at the ant there, whose guard takes the sting.
    Guarded,
    /// The ant there is hurt.
    Wound,
    /// The ant or the queen there is hurt, and more often than not dies of it.
    Death,
    /// A bee comes to rest in it, one flight from a living queen.
    Breach,
}

impl Danger {
    /// In a sentence.
    pub fn told(self, chance: f64) -> String {
        let what = match self {
            Self::Visit => "a bee flies here",
            Self::Guarded => "of a sting, which its guard takes",
            Self::Wound => "of a sting",
            Self::Death => "it dies",
            Self::Breach => "a bee gets through here, one flight from a queen",
        };
        format!("{} chance {what}.", percent(chance))
    }
}

/// The [`Threat`], less what does no harm: an ant that blocks, and that no bee will sting at, has no danger.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast(BTreeMap<Target, (Danger, f64)>);

/// In how many of the trials each thing happened in a place.
#[derive(Clone, Copy, Default)]
struct Seen {
    hurt: u32,
    died: u32,
    guarded: u32,
    breached: u32,
}

impl Forecast {
    /// For the end of this turn, if nothing more is placed. Keep it while the board stays the same.
    pub fn of(board: &Board) -> Self {
        if board.outcome().is_some() || board.bees().next().is_none() {
            return Self::default();
        }
        let threat = board.threat();
        let trials = (board.bees().count() <= Threat::MOST_BEES_TRIED).then(|| try_out(board));
        let of_place = |place: Place| {
            let chance = threat.place(place);
            let seen = match &trials {
                Some(trials) => trials.get(&place).copied().unwrap_or_default(),
                None if chance > 0.0 => guess(board, place),
                None => return None,
            };
            let danger = match seen {
                Seen { hurt: 1.., .. } if 2 * seen.died > seen.hurt => Danger::Death,
                Seen { hurt: 1.., .. } => Danger::Wound,
                Seen { guarded: 1.., .. } => Danger::Guarded,
                _ if chance == 0.0 => return None,
                Seen { breached: 1.., .. } => Danger::Breach,
                _ if board.is_blocked(place) => return None,
                _ => Danger::Visit,
            };
            let tried = f64::from(seen.hurt.max(seen.guarded)) / f64::from(TRIALS);
            let mut chance = if chance > 0.0 { chance } else { tried };
            // A number beside a skull is read as the chance of death.
            if danger == Danger::Death {
                chance *= (f64::from(seen.died) / f64::from(seen.hurt)).min(1.0);
            }
            Some((Target::Place(place), (danger, chance)))
        };
        let at_risk = |&row: &usize| board.is_queen_alive(row) && threat.queen(row) > 0.0;
        let of_queen = |row| (Target::Queen(row), (Danger::Death, threat.queen(row)));
        let queens = (0..board.rows()).filter(at_risk).map(of_queen);
        Self(gather(board.places().filter_map(of_place).chain(queens)))
    }

    /// What may happen at `target`, and the chance of it. That of a death is true to about 0.1.
    pub fn at(&self, target: Target) -> Option<(Danger, f64)> {
        self.0.get(&target).copied()
    }

    /// Every danger, with its chance.
    pub fn dangers(&self) -> impl Iterator<Item = (Target, Danger, f64)> {
        self.0.iter().map(|(&target, &(danger, chance))| (target, danger, chance))
    }
}

fn try_out(board: &Board) -> BTreeMap<Place, Seen> {
    let (mut seen, mut colony) = (BTreeMap::<Place, Seen>::new(), board.fork(0));
    for trial in 0..TRIALS {
        board.fork_into(&mut colony, trial.into());
        let (mut hurt, mut guarded) = (BTreeSet::new(), BTreeSet::new());
        for event in colony.apply(Command::End).unwrap_or_default() {
            match event {
                Event::Stung { ant, damage: 1.., .. } if hurt.insert(ant.place()) => {
                    seen.entry(ant.place()).or_default().hurt += 1;
                }
                Event::Guarded { ant, .. } if guarded.insert(ant.place()) => {
                    seen.entry(ant.place()).or_default().guarded += 1;
                }
                Event::Died { insect } if board.level()[insect.species()].side() == Side::Ant => {
                    seen.entry(insect.place()).or_default().died += 1;
                }
                _ => {}
            }
        }
        let after = colony.board();
        let is_queen = |aim| matches!(aim, Target::Queen(row) if after.is_queen_alive(row));
        for bee in after.bees().filter(|bee| after.aims(bee).any(is_queen)) {
            seen.entry(bee.place()).or_default().breached += 1;
        }
    }
    seen
}

/// For a place that a horde comes at, where trials would be too slow.
fn guess(board: &Board, place: Place) -> Seen {
    let is_guarded = board.ant_at(place).is_some_and(|ant| board.guard_of(ant).is_some());
    let stung = (board.is_blocked(place) && !is_guarded).into();
    Seen {
        hurt: stung,
        died: stung,
        guarded: is_guarded.into(),
        breached: (place.col() == 0).into(),
    }
}
