//! Why a turn is a good one, in one sentence.

use std::cmp::Reverse;
use std::mem::discriminant;

use super::study::{Cover, Fork, Study, cell_at, cell_of};
use crate::text::{noun, sentence, some_of};
use crate::words::{counted, list};
use crate::{Board, Body, Command, Place, Power, Species, Target};

/// More places than this are counted, and not named.
const MOST_NAMED: usize = 2;

/// What a command is for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose<'a> {
    /// It hits so many bees as it is placed, and kills so many of them.
    Blast(usize, usize),
    /// It changes the ways of so many bees, and sends them towards this ant if towards any.
    Steer(usize, Option<&'a Body>),
    /// It draws so many bees towards itself.
    Lure(usize),
    /// This boss goes another way for it.
    Bait(&'a Body),
    /// It will change the ways of bees that are still to come.
    Funnel,
    /// It is moved out of the way of this bee.
    Dodge(&'a Body),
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
    /// Where it is moved from, if it is not bought.
    from: Option<Place>,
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
            if let Some(rescue) = rescue(command, &before) {
                return sentence(rescue);
            }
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

/// What `command` would do, if it plays a power. No other reason weighs as much.
fn rescue(command: Command, board: &Board) -> Option<String> {
    let Command::Power { row, place, to } = command else { return None };
    let power = board.level().power(row)?;
    let touched = board.touched_by(power, place);
    let whom = match (touched.clone().count(), &board.level()[touched.clone().next()?.species()]) {
        (1, species) => format!("the {}", noun(species)),
        (count, species) => counted(count as u64, &species.side().to_string()),
    };
    let deed = match power {
        Power::Gust => format!("blow {whom} at {place} back from the nest"),
        Power::Hold => format!("keep {whom} around {place} from flying for two turns"),
        Power::Carry => format!("bring {whom} from {place} to the fight at {}", to?),
        Power::Shield => format!("keep {whom} in row {} unhurt for two turns", place.row() + 1),
        Power::Rally => format!("double the blows of {whom} around {place}"),
    };
    Some(format!("the {} of row {}'s queen would {deed}", power.name(), row + 1))
}

/// The bees whose ways differ on the two boards, for a new ant in `place`, and the armed ant that gains
/// most of them.
fn steering<'a>(
    place: Place,
    turn: &'a Board,
    [before, after]: [&Board; 2],
    study: &Study,
) -> Option<Purpose<'a>> {
    let fork = |board: &Board, bee: &Body| board.ways(bee).map(|ways| Fork::of(ways, board));
    let is_turned = |bee: &Body| fork(before, bee) != fork(after, bee);
    let turned = after.bees().filter(|bee| is_turned(bee));
    let turned = Vec::from_iter(
        turned.filter(|bee| after.is_steered(bee) || after.bars().ne(before.bars())),
    );
    let share = |ant: &Body, board: &Board| {
        let fire = study.ant(ant.species()).fire.as_ref();
        let is_met = |aim: &Target| {
            let (from, to) = (cell_at(ant.place(), board), cell_of(*aim, board));
            from == to || fire.is_some_and(|volley| volley.cover.includes(from, to))
        };
        let each = |bee: &&Body| {
            60 * board.aims(bee).filter(is_met).count() / board.aims(bee).count().max(1)
        };
        turned.iter().map(each).sum::<usize>()
    };
    let armed = turn.ants().filter(|ant| study.ant(ant.species()).is_armed());
    let gains = armed.map(|ant| (share(ant, after).saturating_sub(share(ant, before)), ant));
    let towards = gains.filter(|it| it.0 > 0).max_by_key(|it| it.0).map(|it| it.1);
    let off_row = |bee: &Body, board: &Board| {
        board.aims(bee).map(|aim| aim.row().abs_diff(place.row())).max()
    };
    let is_drawn = |bee: &&Body| off_row(bee, after) < off_row(bee, before);
    let is_baited = |bee: &&Body| {
        turn.level()[bee.species()].is_boss() && after.ant_at(place).is_some() && is_turned(bee)
    };
    match (turned.len(), towards) {
        (0, _) => turn.bees().find(is_baited).map(Purpose::Bait),
        (bees, None) if turned.iter().all(is_drawn) => Some(Purpose::Lure(bees)),
        (bees, _) => Some(Purpose::Steer(bees, towards)),
    }
}

impl<'a> Move<'a> {
    /// `turn` is the board before any command, and the pair are those around this one.
    fn new(command: Command, turn: &'a Board, boards: [&Board; 2], study: &Study) -> Option<Self> {
        let [before, after] = boards;
        let (id, place, from) = match command {
            Command::Place(id, place) => (id, place, None),
            Command::Move(from, to) => (before.ant_at(from)?.species(), to, Some(from)),
            Command::Dismiss(place) => {
                let ant = &turn.level()[before.ant_at(place)?.species()];
                let food = after.food().saturating_sub(before.food());
                let purpose = if food > 0 { Purpose::Cash(food) } else { Purpose::Room };
                return Some(Self { ant, place, from: None, purpose });
            }
            Command::End | Command::Power { .. } => return None,
        };
        let (ant, profile) = (&turn.level()[id], study.ant(id));
        let hit = before.bees().filter(|&bee| after.insect(bee.id()) != Some(bee));
        let killed = hit.clone().filter(|bee| after.insect(bee.id()).is_none()).count();
        let alive = turn.bees().filter(|bee| after.insect(bee.id()).is_some());
        let comes = |bee: &&Body| after.aims(bee).any(|aim| aim == Target::Place(place));
        let comer = alive.clone().filter(comes).max_by_key(|bee| bee.armor());
        let covers = |cover: &Cover, other: &Body| {
            cover.includes(cell_at(place, turn), cell_at(other.place(), turn))
        };
        let in_range = |bee: &&Body| profile.fire.as_ref().is_some_and(|it| covers(&it.cover, bee));
        let target = alive.filter(in_range).max_by_key(|bee| bee.armor());
        let aid = profile.aid.as_ref().map(|(aid, cover)| {
            let wards = after.ants().filter(|it| it.place() != place && covers(cover, it));
            (aid.verb(), wards.count())
        });
        let income = turn.income_at(ant, place) + profile.forage.round() as u32;
        let stings = |bee: &&Body| {
            from.is_some_and(|from| before.aims(bee).any(|aim| aim == Target::Place(from)))
        };
        let purpose = match (hit.count(), aid, target, comer) {
            (hit @ 1.., ..) => Purpose::Blast(hit, killed),
            _ if let Some(steering) = steering(place, turn, boards, study) => steering,
            (_, Some((verb, wards @ 1..)), ..) => Purpose::Aid(verb, wards),
            (.., Some(bee), _) => Purpose::Fire(bee),
            (.., Some(bee)) => Purpose::Meet(bee),
            _ if let Some(bee) = turn.bees().find(stings) => Purpose::Dodge(bee),
            _ if from.is_some() => Purpose::Ambush,
            _ if income > 0 => Purpose::Gather(income),
            _ if profile.savings.is_some() => Purpose::Store,
            _ if profile.detours.is_some() => Purpose::Funnel,
            _ => Purpose::Ambush,
        };
        Some(Self { ant, place, from, purpose })
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.ant, self.from) == (other.ant, other.from)
            && discriminant(&self.purpose) == discriminant(&other.purpose)
    }

    /// Its food, and more if it cannot wait.
    fn weight(&self) -> u32 {
        let cost = self.ant.stats().cost();
        match self.purpose {
            Purpose::Meet(_) if self.place.col() == 0 => 8 * cost,
            Purpose::Blast(..) | Purpose::Meet(_) => 3 * cost,
            Purpose::Fire(_) | Purpose::Aid(..) | Purpose::Gather(_) | Purpose::Store => 2 * cost,
            Purpose::Bait(_) => 8 * cost,
            Purpose::Steer(bees, _) | Purpose::Lure(bees) => 3 * cost.max(2 * bees as u32),
            Purpose::Cash(food) => food,
            Purpose::Ambush | Purpose::Funnel | Purpose::Dodge(_) => cost,
            Purpose::Room => 0,
        }
    }

    /// What it and the others of its `group` would do, of the `planned` ants of its species.
    fn told(&self, group: &[&Move], planned: usize, board: &Board) -> String {
        let (name, ants) = (noun(self.ant), |count| some_of(self.ant, count as u64));
        let who = match group.len() {
            _ if let Some(from) = self.from => {
                format!("the {name}, moved from {from} to {},", self.place)
            }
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
            Purpose::Steer(bees, Some(ant)) => {
                let bees = if bees == 1 { "a bee".into() } else { counted(bees as u64, "bee") };
                format!("turn {bees} towards {}", the(ant))
            }
            Purpose::Steer(1, None) => "leave a bee fewer ways to fly".to_owned(),
            Purpose::Steer(bees, None) => {
                format!("leave {} fewer ways to fly", counted(bees as u64, "bee"))
            }
            Purpose::Lure(1) => "draw a bee towards it".to_owned(),
            Purpose::Lure(bees) => format!("draw {bees} bees together"),
            Purpose::Bait(boss) => format!("be bait for {}", the(boss)),
            Purpose::Funnel => "narrow the way for the bees that are to come".to_owned(),
            Purpose::Dodge(bee) => format!("be out of the way of {}", the(bee)),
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
