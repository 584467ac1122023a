//! Why a turn is a good one, in one sentence.

use std::cmp::Reverse;
use std::mem::discriminant;

use super::study::{Study, cell_at};
use crate::text::{noun, sentence, some_of};
use crate::words::{counted, list};
use crate::{Board, Body, Command, Place, Species, Target};

/// More places than this are counted, and not named.
const MOST_NAMED: usize = 2;

/// What a command is for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose<'a> {
    /// It hits so many bees as it is placed, and kills so many of them.
    Blast(usize, usize),
    /// It meets this bee next turn.
    Meet(&'a Body),
    /// It has this bee within its reach.
    Fire(&'a Body),
    /// It does this for so many ants.
    Aid(&'static str, usize),
    /// It brings so much food a turn.
    Gather(u32),
    Store,
    /// It is there for bees that are still to come.
    Ambush,
    /// Dismissing it pays so much food.
    Cash(u32),
    Room,
}

#[derive(Clone, Copy)]
struct Move<'a> {
    ant: &'a Species,
    place: Place,
    purpose: Purpose<'a>,
}

/// The main reason for those commands of `plan` that are not among the `known`.
pub(super) fn reason<'a>(
    plan: &[Command],
    known: &[Command],
    board: &'a Board,
    study: &Study,
) -> String {
    let (mut colony, mut moves) = (board.fork(0), Vec::new());
    for &command in plan {
        let before = colony.board().clone();
        colony.apply_silently(command).ok();
        if !known.contains(&command) {
            moves.extend(Move::new(command, board, [&before, colony.board()], study));
        }
    }
    let like = |one: Move<'a>| moves.iter().filter(move |other| one.is_like(other));
    let weight = |one: Move<'a>| (like(one).map(Move::weight).sum::<u32>(), one.weight());
    sentence(match moves.iter().copied().min_by_key(|&it| Reverse(weight(it))) {
        Some(main) => {
            let is_kin =
                |it: &&Command| matches!(it, Command::Place(id, _) if *id == main.ant.id());
            main.told(&Vec::from_iter(like(main)), plan.iter().filter(is_kin).count(), board)
        }
        None if board.level().ants().iter().any(|ant| board.can_buy(ant)) => {
            "the food would do more good in a later turn".to_owned()
        }
        None => "no card can be bought this turn".to_owned(),
    })
}

impl<'a> Move<'a> {
    /// `turn` is the board before any command, and the pair are those around this one.
    fn new(command: Command, turn: &'a Board, boards: [&Board; 2], study: &Study) -> Option<Self> {
        let [before, after] = boards;
        let (id, place) = match command {
            Command::Place(id, place) => (id, place),
            Command::Dismiss(place) => {
                let ant = &turn.level()[before.ant_at(place)?.species()];
                let food = after.food().saturating_sub(before.food());
                let purpose = if food > 0 { Purpose::Cash(food) } else { Purpose::Room };
                return Some(Self { ant, place, purpose });
            }
            Command::End | Command::Move(..) | Command::Power { .. } => return None,
        };
        let (ant, profile) = (&turn.level()[id], study.ant(id));
        let hit = before.bees().filter(|&bee| after.insect(bee.id()) != Some(bee));
        let killed = hit.clone().filter(|bee| after.insect(bee.id()).is_none()).count();
        let alive = turn.bees().filter(|bee| after.insect(bee.id()).is_some());
        let comes = |bee: &&Body| after.aims(bee).any(|aim| aim == Target::Place(place));
        let comer = alive.clone().filter(comes).max_by_key(|bee| bee.armor());
        let covers = |cover: &super::study::Cover, other: &Body| {
            cover.from(cell_at(place, turn)).0.any(|cell| cell == cell_at(other.place(), turn))
        };
        let in_range = |bee: &&Body| profile.fire.as_ref().is_some_and(|it| covers(&it.cover, bee));
        let target = alive.filter(in_range).max_by_key(|bee| bee.armor());
        let aid = profile.aid.as_ref().map(|(aid, cover)| {
            let wards = after.ants().filter(|it| it.place() != place && covers(cover, it));
            (aid.verb(), wards.count())
        });
        let income = turn.income_at(ant, place) + profile.forage.round() as u32;
        let purpose = match (hit.count(), aid, target, comer) {
            (hit @ 1.., ..) => Purpose::Blast(hit, killed),
            (_, Some((verb, wards @ 1..)), ..) => Purpose::Aid(verb, wards),
            (.., Some(bee), _) => Purpose::Fire(bee),
            (.., Some(bee)) => Purpose::Meet(bee),
            _ if income > 0 => Purpose::Gather(income),
            _ if profile.savings.is_some() => Purpose::Store,
            _ => Purpose::Ambush,
        };
        Some(Self { ant, place, purpose })
    }

    fn is_like(&self, other: &Self) -> bool {
        self.ant == other.ant && discriminant(&self.purpose) == discriminant(&other.purpose)
    }

    /// Its food, and more if it cannot wait.
    fn weight(&self) -> u32 {
        let cost = self.ant.stats().cost();
        match self.purpose {
            Purpose::Meet(_) if self.place.col() == 0 => 8 * cost,
            Purpose::Blast(..) | Purpose::Meet(_) => 3 * cost,
            Purpose::Fire(_) | Purpose::Aid(..) | Purpose::Gather(_) | Purpose::Store => 2 * cost,
            Purpose::Cash(food) => food,
            Purpose::Ambush => cost,
            Purpose::Room => 0,
        }
    }

    /// What it and the others of its `group` would do, of the `planned` ants of its species.
    fn told(&self, group: &[&Move], planned: usize, board: &Board) -> String {
        let (name, ants) = (noun(self.ant), |count| some_of(self.ant, count as u64));
        let who = match group.len() {
            count @ ..=MOST_NAMED => {
                format!("{} at {}", ants(count), list(group.iter().map(|it| it.place), "and"))
            }
            count if count < planned => format!("{count} of the {}", ants(planned)),
            count => ants(count),
        };
        let the =
            |bee: &Body| format!("the {} at {}", noun(&board.level()[bee.species()]), bee.place());
        let others = |bee| match group.iter().all(|it| it.purpose == self.purpose) {
            true => the(bee),
            false => format!("{} and others", the(bee)),
        };
        let deed = match self.purpose {
            Purpose::Blast(hit, 0) => format!("hit {} at once", counted(hit as u64, "bee")),
            Purpose::Blast(_, killed) => format!("kill {} at once", counted(killed as u64, "bee")),
            Purpose::Meet(bee) if !self.ant.blocks() => format!("lie in wait for {}", others(bee)),
            Purpose::Meet(bee) if self.place.col() == 0 => {
                format!("stand between {} and the queens", the(bee))
            }
            Purpose::Meet(bee) => format!("block {}", others(bee)),
            Purpose::Fire(bee) => format!("have {} within reach", others(bee)),
            Purpose::Aid(verb, wards) => {
                format!("{verb} {} nearby", counted(wards as u64, "ant"))
            }
            Purpose::Gather(_) => {
                let food = |it: &&Move| if let Purpose::Gather(n) = it.purpose { n } else { 0 };
                let more: u32 = group.iter().map(food).sum();
                format!("bring {more} more food every turn, to pay for what is coming")
            }
            Purpose::Store => "fill with food for the later waves".to_owned(),
            Purpose::Ambush => "be ready where the bees are likely to come".to_owned(),
            Purpose::Cash(food) => {
                return format!("dismissing the {name} at {} would bring {food} food", self.place);
            }
            Purpose::Room => {
                return format!("the {name} at {} is in the way", self.place);
            }
        };
        format!("{who} would {deed}")
    }
}
