//! What an ant does, in the few terms that the greedy bot reasons in.

use super::arena::{Arena, CENTRE, DUMMY_ARMOR};
use super::trial::{Toll, Trigger};
use super::{Cover, Detours};
use crate::{Board, Bonus, Command, InsectStatus, Place, Species, SpeciesId};

/// Long enough to see an ant rest, or fill up.
const TURNS: u32 = 12;
const STINGS: u32 = 6;
/// An ant that hits this many at once is taken to hit any number, or so many times as many.
const CROWD: usize = 16;
const BOUNDLESS: f32 = 1e3;

#[derive(Debug)]
pub(in crate::bot) struct AntProfile {
    pub id: SpeciesId,
    pub cost: u32,
    /// 0 if it is gone as soon as it is placed.
    pub armor: u32,
    pub blocks: bool,
    /// Whether it is gone after the first bee that it meets, whatever its armor.
    pub is_spent_at_once: bool,
    /// What it does to a bee that stings it or enters its place, and to what share of a stream.
    pub answer: Harm,
    pub answer_rate: f32,
    /// What it does to the bee that kills it, besides.
    pub revenge: Harm,
    /// What it does to other bees: when stung, when killed, each turn, and when placed.
    pub splash: Option<Volley>,
    pub burst: Option<Volley>,
    pub fire: Option<Volley>,
    pub blast: Option<Volley>,
    /// What it does for the ants around it.
    pub aid: Option<(Aid, Cover)>,
    /// The food that its hooks add in a turn.
    pub forage: f32,
    pub savings: Option<Savings>,
    pub detours: Option<Detours>,
}

/// One blow to one bee.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::bot) struct Harm {
    pub damage: f32,
    /// The turns that it costs the bee.
    pub delay: f32,
}

#[derive(Debug)]
pub(in crate::bot) struct Volley {
    pub harm: Harm,
    /// How often it hits a lone bee, and how many it can hit, each time or in each turn.
    pub rate: f32,
    pub capacity: f32,
    pub cover: Cover,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::bot) struct Aid {
    /// Added to each blow.
    pub damage: f32,
    /// The armor that is given back, or spared, in a turn.
    pub mending: f32,
    /// The armor of guards.
    pub guard: f32,
}

/// What dismissing it pays at the best time, and how long that takes.
#[derive(Clone, Copy, Debug)]
pub(in crate::bot) struct Savings {
    pub food: u32,
    pub turns: u32,
}

impl AntProfile {
    pub(super) fn measure(ant: &Species, board: &Board) -> Self {
        let (cost, armor) = (ant.stats().cost(), ant.stats().armor());
        let wall = Self {
            id: ant.id(),
            cost,
            armor,
            blocks: ant.blocks(),
            is_spent_at_once: false,
            answer: Harm::default(),
            answer_rate: 0.0,
            revenge: Harm::default(),
            splash: None,
            burst: None,
            fire: None,
            blast: None,
            aid: None,
            forage: 0.0,
            savings: None,
            detours: None,
        };
        let Some(arena) = &Arena::new(ant, board.level()) else { return wall };
        let volley = |trigger| Volley::measure(trigger, arena, ant, board);
        let blast = volley(Trigger::Placed);
        if arena.set_out(&[], &[], true).board().ant_at(CENTRE).is_none() {
            return Self { armor: 0, blocks: false, blast, ..wall };
        }
        let answers = arena.try_out(Trigger::Stung(STINGS), &[], STINGS + 3);
        let answered = answers.iter().filter(|toll| toll.is_some()).count();
        // In a queue of stingers, each also suffers what splashes from the others' answers.
        let alone = arena.try_out(Trigger::Stung(1), &[], 4);
        let (tolls, blows) = if alone[0].is_some() { (&alone, 1) } else { (&answers, answered) };
        let (forage, savings) = economy(arena, ant);
        Self {
            is_spent_at_once: !arena.outlasts_a_sting(),
            answer: Harm::mean(tolls, blows as u32),
            answer_rate: answered as f32 / STINGS as f32,
            revenge: Harm::mean(&arena.try_out(Trigger::Killed, &[], 3), 1),
            splash: volley(Trigger::Stung(1)),
            burst: volley(Trigger::Killed),
            fire: volley(Trigger::TurnsPass),
            blast,
            aid: aid(arena, ant, board),
            forage,
            savings,
            ..wall
        }
    }

    pub fn volleys(&self) -> impl Iterator<Item = &Volley> {
        [&self.splash, &self.burst, &self.fire, &self.blast].into_iter().flatten()
    }

    pub fn is_armed(&self) -> bool {
        self.harms().next().is_some()
    }

    /// The work of weighing it for one place, where that of a simple ant is 1.
    pub fn effort(&self) -> u64 {
        let covers = self.volleys().map(|it| &it.cover).chain(self.aid.as_ref().map(|it| &it.1));
        let per_cell = if self.fire.is_some() { 3 } else { 12 };
        let steering = if self.detours.is_some() { 6 } else { 0 };
        (1 + steering
            + usize::from(self.aid.is_some())
            + covers.map(|it| it.width).sum::<usize>() / per_cell) as u64
    }

    /// Every kind of blow that it deals.
    pub fn harms(&self) -> impl Iterator<Item = Harm> {
        let all = self.volleys().map(|volley| volley.harm).chain([self.answer, self.revenge]);
        all.filter(|harm| harm.damage + harm.delay > 0.0)
    }
}

impl Harm {
    fn mean(tolls: &[Toll], blows: u32) -> Self {
        let mean = |part: fn(&Toll) -> u32| {
            tolls.iter().map(part).sum::<u32>() as f32 / blows.max(1) as f32
        };
        Self { damage: mean(|toll| toll.damage), delay: mean(|toll| toll.delay) }
    }

    pub fn kills_outright(self) -> bool {
        self.damage >= DUMMY_ARMOR as f32
    }
}

impl Volley {
    fn measure(trigger: Trigger, arena: &Arena, ant: &Species, board: &Board) -> Option<Self> {
        let is_among_bees = ant.footing().is_among_bees();
        let posts = Arena::places().filter(|&place| place != CENTRE || is_among_bees);
        let touched = arena.footprint(trigger, posts.collect());
        if touched.is_empty() {
            return None;
        }
        let crowd: Vec<_> = touched.iter().copied().cycle().take(CROWD).collect();
        let tolls = arena.try_out(trigger, &crowd, TURNS);
        let (times, blows): (u32, fn(&Toll) -> u32) = match trigger {
            Trigger::TurnsPass => (TURNS, |toll| toll.turns),
            _ => (1, |toll| toll.is_some().into()),
        };
        let (tolls, times) = (&tolls[..CROWD], times as f32);
        let total = tolls.iter().map(blows).sum::<u32>().max(1);
        let (harm, capacity) = (Harm::mean(tolls, total), total as f32 / times);
        let is_boundless = tolls.iter().all(|toll| *toll == tolls[0]);
        let capacity = if is_boundless { capacity * BOUNDLESS } else { capacity };
        // One that picks a single target has rested by the time that a lone bee comes.
        let is_ready = capacity <= 1.0 || harm.kills_outright();
        let rate = if is_ready { 1.0 } else { tolls.iter().map(blows).max()? as f32 / times };
        Some(Self { harm, rate, capacity, cover: Cover::new(&touched, ant, board) })
    }
}

/// Surrounds the ant with wounded ones, and sees what becomes of them.
fn aid(arena: &Arena, ant: &Species, board: &Board) -> Option<(Aid, Cover)> {
    const TURNS: u32 = 4;
    let mut setup = arena.setup();
    Arena::places().filter(|&place| place != CENTRE).for_each(|place| setup.patient(place));
    setup.subject();
    let mut colony = setup.start();
    let mut gains: Vec<(Place, Aid)> = Arena::places().map(|it| (it, Aid::default())).collect();
    for turn in 1..=TURNS {
        colony.apply_silently(Command::End).ok();
        let trial = colony.board();
        for (place, gain) in gains.iter_mut().filter(|(place, _)| *place != CENTRE) {
            let Some(patient) = trial.ant_at(*place) else { continue };
            let is_near = trial.in_reach(ant, CENTRE, *place);
            let aura = if is_near { ant.aura() } else { Bonus::NONE };
            let has = |status| f32::from(patient.is(status));
            let healed = if turn == TURNS { patient.armor() - 1 } else { 0 };
            // A status is reckoned on blows of 2, the usual kind.
            gain.damage += aura.deals as f32 + 2.0 * has(InsectStatus::Strengthened);
            gain.mending += healed as f32 - aura.takes as f32 + 2.0 * has(InsectStatus::Shielded);
            gain.guard = if is_near && ant.guards() { ant.stats().armor() as f32 } else { 0.0 };
        }
    }
    gains.retain(|(_, gain)| *gain != Aid::default());
    let (touched, gains): (Vec<_>, Vec<_>) = gains.into_iter().unzip();
    let Aid { damage, mending, guard } = *gains.first()?;
    let aid = Aid { damage: damage / TURNS as f32, mending: mending / TURNS as f32, guard };
    Some((aid, Cover::new(&touched, ant, board)))
}

/// Leaves the ant alone for some turns, and tries dismissing it after each.
fn economy(arena: &Arena, ant: &Species) -> (f32, Option<Savings>) {
    let mut colony = arena.set_out(&[], &[], true);
    let (start, mut best) = (colony.board().food(), None::<Savings>);
    let profit = |it: Savings| (it.food as f32 - ant.stats().cost() as f32) / it.turns as f32;
    for turns in 1..=TURNS {
        colony.apply_silently(Command::End).ok();
        let mut fork = colony.clone();
        fork.apply_silently(Command::Dismiss(CENTRE)).ok();
        let food = fork.board().food().saturating_sub(colony.board().food());
        if profit(Savings { food, turns }) > best.map_or(0.0, profit) {
            best = Some(Savings { food, turns });
        }
    }
    let gathered = (i64::from(colony.board().food()) - i64::from(start)) as f32 / TURNS as f32;
    (gathered - ant.income() as f32, best)
}

impl Aid {
    /// What it chiefly does.
    pub fn verb(self) -> &'static str {
        match self {
            Self { guard, .. } if guard > 0.0 => "guard",
            Self { damage, .. } if damage > 0.0 => "strengthen",
            _ => "look after",
        }
    }
}

impl std::ops::Add for Aid {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (damage, mending) = (self.damage + other.damage, self.mending + other.mending);
        Self { damage, mending, guard: self.guard + other.guard }
    }
}
