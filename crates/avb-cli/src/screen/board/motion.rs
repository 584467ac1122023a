//! A turn as a short animation: one bee's go after another, the launch, and then the ants.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use avb_core::front::scene::{self, Beat, Change, Exit, Flow, Mover, Origin, Range};
use avb_core::store::Settings;
use avb_core::{Body, Event, Place, Side};

use super::{Scene, Square};

const STEP: Duration = Duration::from_millis(340);
/// Steps are quickened to keep a turn within this.
const WHOLE: Duration = Duration::from_millis(2_400);
/// With more bees than this, several go at once.
const MOST_BEE_STEPS: usize = 8;
const MOST_FLIGHTS_DRAWN: usize = 64;
/// The share of a step that is spent in the air. The rest shows what came of it.
const IN_THE_AIR: f64 = 0.55;
const FRAME: Duration = Duration::from_millis(30);
/// The share of the way that a bee goes towards what it stings.
const LUNGE: f64 = 0.65;

/// An insect on its way, or something that it has thrown.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub insect: Body,
    pub is_missile: bool,
    pub from: Place,
    pub to: Square,
    /// How much of the way it goes.
    pub reach: f64,
}

/// What has just happened in one square.
#[derive(Clone, Copy, Debug, Default)]
pub struct Impact {
    pub damage: u32,
    pub healed: u32,
    pub death: bool,
    pub food: u32,
    /// A word for what has no number.
    pub note: Option<&'static str>,
}

#[derive(Debug)]
pub struct Motion {
    pub scene: Scene,
    pub flights: Vec<Flight>,
    pub impacts: BTreeMap<Square, Impact>,
    /// The insects that are out of the scene while they are in the air.
    lifted: Vec<Body>,
    /// The beats of a step are shown together.
    steps: VecDeque<Vec<Beat>>,
    step: Duration,
    into_step: Duration,
    landed: bool,
    glides: bool,
}

impl Motion {
    /// The animation of `events`, which follow `scene`. `None` if there is nothing to see. It
    /// takes no longer than `most`.
    pub fn new(
        scene: Scene,
        events: &[Event],
        settings: &Settings,
        most: Option<Duration>,
    ) -> Option<Self> {
        let steps = steps(&scene.beats(events));
        let share = |whole: Duration| whole.checked_div(steps.len() as u32);
        let step = share(WHOLE)?.min(STEP) * 100 / settings.animation_speed;
        let mut motion = Self {
            scene,
            flights: Vec::new(),
            impacts: BTreeMap::new(),
            lifted: Vec::new(),
            step: most.and_then(share).map_or(step, |most| most.min(step)),
            steps,
            into_step: Duration::ZERO,
            landed: false,
            glides: !settings.reduced_motion,
        };
        motion.take_off();
        Some(motion)
    }

    /// How far the flights have come, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let time = (self.into_step.div_duration_f64(self.step) / IN_THE_AIR).min(1.0);
        if self.glides { time * time * (3.0 - 2.0 * time) } else { 0.0 }
    }

    pub fn wake_in(&self) -> Duration {
        if self.landed { self.step.saturating_sub(self.into_step) } else { FRAME }
    }

    /// Lets `elapsed` pass, and says whether there is more to show.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.into_step += elapsed;
        while !self.steps.is_empty() {
            if !self.landed
                && (self.flights.is_empty() || self.into_step >= self.step.mul_f64(IN_THE_AIR))
            {
                self.land();
            }
            if self.into_step < self.step {
                return true;
            }
            self.into_step -= self.step;
            self.steps.pop_front();
            self.take_off();
        }
        false
    }

    fn take_off(&mut self) {
        (self.landed, self.impacts) = (false, BTreeMap::new());
        let beats = self.steps.front().into_iter().flatten();
        let flights = beats.filter_map(|beat| flight(beat, &self.scene));
        self.flights = flights.take(MOST_FLIGHTS_DRAWN).collect();
        let airborne = self.flights.iter().filter(|flight| !flight.is_missile);
        self.lifted = airborne.filter_map(|it| self.scene.lift(it.from, it.insect.id())).collect();
    }

    fn land(&mut self) {
        self.landed = true;
        self.flights.clear();
        self.lifted.drain(..).for_each(|insect| self.scene.put(insect));
        for beat in &self.steps[0] {
            self.scene.apply(beat);
            let square = match beat.change {
                Change::Leave(Exit::Queen { row, .. }) => Square::Queen(row),
                _ => Square::Place(beat.insect.place()),
            };
            self.impacts.entry(square).or_default().add(beat.change);
        }
    }
}

impl Impact {
    fn add(&mut self, change: Change) {
        match change {
            Change::Hit { damage, .. } => self.damage = self.damage.saturating_add(damage),
            Change::Heal { armor } => self.healed = self.healed.saturating_add(armor),
            Change::Food(Flow::Gathered, food) => self.food = self.food.saturating_add(food),
            Change::Food(Flow::Stolen, _) => self.note = Some("theft"),
            Change::Food(Flow::Stored, _) => self.note = Some("fills"),
            Change::Status { status, given } => {
                self.note = given.then(|| status.name()).or(self.note)
            }
            Change::Guard { .. } => self.note = Some("guards"),
            Change::Wait => self.note = Some("stuck"),
            Change::Wind(_) => self.note = Some("fans"),
            Change::Leave(Exit::Died) => self.death = true,
            Change::Leave(Exit::Queen { killed, .. }) => self.death |= killed,
            Change::Leave(Exit::Left | Exit::Dismissed) => self.note = Some("gone"),
            Change::Leave(Exit::Upgraded)
            | Change::Storm
            | Change::Bar(_)
            | Change::Enter(_)
            | Change::Move { .. } => {}
        }
    }
}

fn flight(&Beat { by, insect, change, .. }: &Beat, scene: &Scene) -> Option<Flight> {
    let here = Square::Place(insect.place());
    let flight = |insect, from, to| Flight { insect, is_missile: false, from, to, reach: 1.0 };
    let lunge = |to| Flight { reach: LUNGE, ..flight(by, by.place(), to) };
    match change {
        Change::Enter(Origin::Hive(from)) | Change::Move { from } => {
            Some(flight(insect, from, here))
        }
        Change::Enter(Origin::Parent) => Some(flight(insect, by.place(), here)),
        Change::Leave(Exit::Queen { row, .. }) => {
            Some(flight(insect, insect.place(), Square::Queen(row)))
        }
        Change::Hit { range: Range::Near, .. } => {
            (by.is_alive() && scene.level[by.species()].side() == Side::Bee).then(|| lunge(here))
        }
        Change::Hit { range: Range::Afar | Range::Area, .. }
        | Change::Heal { .. }
        | Change::Status { given: true, .. } => {
            Some(Flight { is_missile: true, ..flight(by, by.place(), here) })
        }
        Change::Enter(Origin::Hand(_))
        | Change::Status { given: false, .. }
        | Change::Guard { .. }
        | Change::Wait
        | Change::Storm
        | Change::Wind(_)
        | Change::Bar(_)
        | Change::Food(..)
        | Change::Leave(Exit::Died | Exit::Left | Exit::Dismissed | Exit::Upgraded) => None,
    }
}

/// A step for each bee's go, or for a few at a time, and one for each other mover. A placement
/// that sets nothing off is not animated.
fn steps(beats: &[Beat]) -> VecDeque<Vec<Beat>> {
    if scene::goes(beats).all(|go| go[0].mover == Mover::Player && go.len() == 1) {
        return VecDeque::new();
    }
    let split = |mover: &[Beat]| {
        let goes: Vec<_> = scene::goes(mover).collect();
        let most = if mover[0].mover == Mover::Bees { MOST_BEE_STEPS } else { 1 };
        goes.chunks(goes.len().div_ceil(most)).map(<[_]>::concat).collect::<Vec<_>>()
    };
    beats.chunk_by(|one, next| one.mover == next.mover).flat_map(split).collect()
}

#[cfg(test)]
mod tests {
    use avb_core::bot::named;
    use avb_core::{Colony, Command, Dice, Level, Roster};

    use super::*;
    use crate::double::SPITEFUL;

    /// Plays every turn of some games to its end, and holds each to the board that it left.
    fn watch(level: &Level, mut check: impl FnMut(&Motion, &[Event])) {
        for seed in 0..40 {
            let (mut colony, mut dice) = (Colony::new(level, seed), Dice::new(seed));
            let mut bot = named("random").unwrap();
            while colony.board().outcome().is_none() {
                for command in bot.plan(colony.board(), &mut dice) {
                    colony.apply(command).unwrap();
                }
                let (before, events) =
                    (Scene::of(colony.board()), colony.apply(Command::End).unwrap());
                let mut motion = Motion::new(before, &events, &Settings::default(), None).unwrap();
                check(&motion, &events);
                assert!(motion.advance(FRAME) && !motion.advance(WHOLE));
                motion.scene.turn += 1;
                motion.scene.over = colony.board().outcome().is_some();
                assert_eq!(motion.scene, Scene::of(colony.board()), "seed {seed}");
            }
        }
    }

    #[test]
    fn an_animation_ends_on_the_board_that_the_turn_left() {
        let mut most_steps = 0;
        let level = Level::hard().with_food(30).unwrap().with_size(9).unwrap();
        watch(&level, |motion, _| most_steps = most_steps.max(motion.steps.len()));
        assert_eq!(most_steps, MOST_BEE_STEPS + 2);
    }

    #[test]
    fn a_bee_that_stings_as_it_dies_stays_dead() {
        let roster = Roster::new().with_bee(SPITEFUL).unwrap();
        let level = Level::from_toml("food = 20\nswarm.spiteful = 1", &roster).unwrap();
        let mut last_stings = 0;
        watch(&level, |_, events| {
            let is_last = |it: &&Event| matches!(it, Event::Stung { bee, .. } if !bee.is_alive());
            last_stings += events.iter().filter(is_last).count();
        });
        assert!(last_stings > 10, "{last_stings}");
    }
}
