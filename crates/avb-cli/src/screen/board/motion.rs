//! A turn's events as a short film: one bee's go after another, the launch, the harvest.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use avb_core::store::Settings;
use avb_core::{Body, Event, InsectId, Place};

use super::{Scene, Square};

const BEAT: Duration = Duration::from_millis(340);
/// Beats are quickened to keep a turn within this.
const WHOLE: Duration = Duration::from_millis(2_400);
/// With more bees than this, several go at once.
const MOST_FLIGHT_BEATS: usize = 8;
const MOST_FLIGHTS_DRAWN: usize = 64;
/// The share of a beat that is spent in the air. The rest shows what came of it.
const IN_THE_AIR: f64 = 0.55;
const FRAME: Duration = Duration::from_millis(30);

/// A bee on its way.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub bee: Body,
    pub from: Place,
    pub to: Square,
    /// How much of the way it goes: a sting stops short.
    pub reach: f64,
}

/// What has just happened in one square.
#[derive(Clone, Copy, Debug, Default)]
pub struct Impact {
    pub damage: u32,
    pub death: bool,
    pub food: u32,
}

#[derive(Debug)]
pub struct Motion {
    pub scene: Scene,
    pub flights: Vec<Flight>,
    pub impacts: BTreeMap<Square, Impact>,
    beats: VecDeque<Vec<Event>>,
    beat: Duration,
    into_beat: Duration,
    landed: bool,
    glides: bool,
}

impl Motion {
    /// The film of `events`, which follow `scene`. `None` if there is nothing to see. In a timed
    /// game it leaves the player most of the `timer`.
    pub fn new(
        scene: Scene,
        events: &[Event],
        settings: &Settings,
        timer: Option<Duration>,
    ) -> Option<Self> {
        let beats = beats(events);
        let share = |whole: Duration| whole.checked_div(beats.len() as u32);
        let beat = share(WHOLE)?.min(BEAT) * 100 / settings.animation_speed;
        let mut motion = Self {
            scene,
            flights: Vec::new(),
            impacts: BTreeMap::new(),
            beat: timer.and_then(|timer| share(timer / 4)).map_or(beat, |most| most.min(beat)),
            beats,
            into_beat: Duration::ZERO,
            landed: false,
            glides: !settings.reduced_motion,
        };
        motion.take_off();
        Some(motion)
    }

    /// How far the flights have come, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let time = (self.into_beat.div_duration_f64(self.beat) / IN_THE_AIR).min(1.0);
        if self.glides { time * time * (3.0 - 2.0 * time) } else { 0.0 }
    }

    pub fn wake_in(&self) -> Duration {
        if self.landed { self.beat.saturating_sub(self.into_beat) } else { FRAME }
    }

    /// Lets `elapsed` pass, and says whether there is more to show.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.into_beat += elapsed;
        while !self.beats.is_empty() {
            if !self.landed
                && (self.flights.is_empty() || self.into_beat >= self.beat.mul_f64(IN_THE_AIR))
            {
                self.land();
            }
            if self.into_beat < self.beat {
                return true;
            }
            self.into_beat -= self.beat;
            self.beats.pop_front();
            self.take_off();
        }
        false
    }

    fn take_off(&mut self) {
        (self.landed, self.impacts) = (false, BTreeMap::new());
        let events = self.beats.front().into_iter().flatten();
        let flights = events.filter_map(|&event| flight(event, self.scene.hive));
        self.flights = flights.take(MOST_FLIGHTS_DRAWN).collect();
        for flight in &self.flights {
            self.scene.remove(flight.from, flight.bee.id());
        }
    }

    fn land(&mut self) {
        self.landed = true;
        self.flights.clear();
        for &event in &self.beats[0] {
            self.scene.apply(event);
            let (square, damage, death, food) = match event {
                Event::Stung { ant: hurt, damage, .. }
                | Event::Struck { bee: hurt, damage, .. } => {
                    (Square::Place(hurt.place()), damage, false, 0)
                }
                Event::Died { insect, .. } => (Square::Place(insect.place()), 0, true, 0),
                Event::ReachedQueen { row, killed, .. } => (Square::Queen(row), 0, killed, 0),
                Event::Harvested { ant, food, .. } => (Square::Place(ant.place()), 0, false, food),
                _ => continue,
            };
            let impact = self.impacts.entry(square).or_default();
            impact.damage = impact.damage.saturating_add(damage);
            impact.death |= death;
            impact.food += food;
        }
    }
}

fn flight(event: Event, hive: Place) -> Option<Flight> {
    let (bee, from, to, reach) = match event {
        Event::Launched { bee, .. } => (bee, hive, Square::Place(bee.place()), 1.0),
        Event::Moved { bee, from, .. } => (bee, from, Square::Place(bee.place()), 1.0),
        Event::Stung { bee, ant, .. } => (bee, bee.place(), Square::Place(ant.place()), 0.65),
        Event::ReachedQueen { bee, row, .. } => (bee, bee.place(), Square::Queen(row), 1.0),
        _ => return None,
    };
    Some(Flight { bee, from, to, reach })
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Go(InsectId),
    Launch,
    Harvest,
}

/// Splits `events` where another bee or another phase begins. A placement is no part of a film.
fn beats(events: &[Event]) -> VecDeque<Vec<Event>> {
    let mut parts: Vec<(Phase, Vec<Event>)> = Vec::new();
    for &event in events {
        let phase = match event {
            Event::Moved { bee, .. }
            | Event::Stung { bee, .. }
            | Event::ReachedQueen { bee, .. } => Phase::Go(bee.id()),
            Event::Launched { .. } => Phase::Launch,
            Event::Harvested { .. } => Phase::Harvest,
            Event::Placed { .. } | Event::Ended { .. } => continue,
            _ => parts.last().map_or(Phase::Harvest, |(phase, _)| *phase),
        };
        match parts.last_mut() {
            Some((last, part)) if *last == phase => part.push(event),
            _ => parts.push((phase, vec![event])),
        }
    }
    let goes = parts.iter().take_while(|(phase, _)| matches!(phase, Phase::Go(_))).count();
    let (flight, rest) = parts.split_at(goes);
    let groups = flight.chunks(goes.div_ceil(MOST_FLIGHT_BEATS).max(1)).chain(rest.chunks(1));
    groups.map(|group| group.iter().flat_map(|(_, part)| part).copied().collect()).collect()
}

#[cfg(test)]
mod tests {
    use avb_core::bot::named;
    use avb_core::{Colony, Command, Dice, Level};

    use super::*;

    #[test]
    fn a_film_ends_on_the_board_that_the_turn_left() {
        let mut most_beats = 0;
        for seed in 0..40 {
            let level = Level::hard().with_food(30).unwrap().with_size(9).unwrap();
            let (mut colony, mut dice) = (Colony::new(&level, seed), Dice::new(seed));
            let mut bot = named("random").unwrap();
            while colony.board().outcome().is_none() {
                for command in bot.plan(colony.board(), &mut dice) {
                    colony.apply(command).unwrap();
                }
                let (before, events) =
                    (Scene::of(colony.board()), colony.apply(Command::End).unwrap());
                let mut film = Motion::new(before, &events, &Settings::default(), None).unwrap();
                most_beats = most_beats.max(film.beats.len());
                assert!(film.advance(FRAME) && !film.advance(WHOLE));
                film.scene.turn += 1;
                film.scene.over = colony.board().outcome().is_some();
                assert_eq!(film.scene, Scene::of(colony.board()), "seed {seed}");
            }
        }
        assert_eq!(most_beats, MOST_FLIGHT_BEATS + 2);
    }
}
