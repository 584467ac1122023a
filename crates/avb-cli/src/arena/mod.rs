//! The arena: entrants play the same seeds, on all cores.

mod args;
mod family;
mod keeping;
mod played;
mod player;
mod program;
mod referee;
mod report;
mod schedule;
mod sheet;
mod standing;
mod utterance;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

pub use args::Args;
use avb_core::Roster;
use avb_core::text::printable;
pub use keeping::Keeper;
use played::Played;
use player::Player;
pub use referee::MOST_COMMANDS_A_TURN;
pub use report::Results;
use schedule::Fixture;
pub use schedule::Schedule;
pub use sheet::Sheet;
use signal_hook::consts::{SIGINT, SIGTERM};
use standing::Standing;

use crate::error::{Error, Result};

/// How many programs may wait for their next games. Each takes memory, and four open files.
const MOST_WAITING: usize = 32;
/// With more, a program plays this many games at a stretch, and then makes way for another.
const STRETCH: u64 = 25;

/// Set when the games must stop. One that is being played then counts for nothing.
#[derive(Default)]
pub struct Stop(Arc<AtomicBool>);

pub struct Contest<'a> {
    pub args: &'a Args,
    pub schedule: &'a Schedule,
    pub roster: &'a Roster,
    pub stop: Stop,
}

/// Games of one challenge that an entrant plays on one thread.
struct Stretch {
    entrant: usize,
    challenge: usize,
    games: Range<u64>,
}

/// What the threads write in.
struct Books<'a> {
    standings: Vec<Standing>,
    keeper: &'a mut Keeper,
    /// The entrants that are programs.
    programs: Vec<usize>,
}

impl Stop {
    /// One that Ctrl-C sets, or a request to terminate.
    pub fn on_interrupt() -> Result<Self> {
        let stop = Self::default();
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, stop.0.clone())?;
        }
        Ok(stop)
    }

    fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}

impl Contest<'_> {
    /// Plays on the threads of the current pool, and gives each entrant's standing in the order named.
    pub fn play(&self, keeper: &mut Keeper) -> Result<Vec<Standing>> {
        let entrants = &self.args.lineup.entrants;
        let is_program = |&entrant: &usize| Player::new(&entrants[entrant]).is_program();
        let programs = Vec::from_iter((0..entrants.len()).filter(is_program));
        let all_wait = programs.len() <= (MOST_WAITING / rayon::current_num_threads()).max(1);
        let stretches = Mutex::new(self.stretches(if all_wait { 1 } else { STRETCH }));
        let standings = entrants.iter().map(Standing::new).collect();
        let books = Mutex::new(Books { standings, keeper, programs });
        let bar = crate::progress::bar(self.schedule.total() * entrants.len() as u64, "games");
        let next = || stretches.lock().ok()?.next().filter(|_| !self.stop.is_set());
        let work = || -> Result {
            let (mut players, mut last) = (Vec::from_iter(entrants.iter().map(Player::new)), 0);
            while let Some(Stretch { entrant, challenge, games }) = next() {
                // Levels share their seeds, so what a program remembered of one would foretell the next.
                if std::mem::replace(&mut last, challenge) != challenge {
                    players.iter_mut().for_each(Player::rest);
                }
                for fixture in games.map(|game| Fixture { challenge, game }) {
                    let played = players[entrant].play(self.schedule.begin(fixture), self);
                    if self.stop.is_set() {
                        return Ok(());
                    }
                    books
                        .lock()
                        .expect("no thread has panicked")
                        .enter(entrant, fixture, played)?;
                    bar.inc(1);
                }
                if !all_wait {
                    players[entrant].rest();
                }
            }
            players.iter_mut().for_each(Player::rest);
            Ok(())
        };
        let ends = rayon::broadcast(|_| work().inspect_err(|_| self.stop.0.store(true, Relaxed)));
        ends.into_iter().collect::<Result>()?;
        Ok(books.into_inner().expect("no thread has panicked").standings)
    }

    /// The entrants take turns, so that all have played about the same games if the arena is stopped.
    fn stretches(&self, length: u64) -> impl Iterator<Item = Stretch> + use<> {
        let (entrants, games) = (self.args.lineup.entrants.len(), self.schedule.games);
        (0..self.schedule.challenges.len()).flat_map(move |challenge| {
            // The first game stands alone, so that every entrant has soon been tried.
            let starts = (0..games).filter(move |game| *game == 1 || game % length == 0);
            starts.clone().zip(starts.skip(1).chain([games])).flat_map(move |(first, end)| {
                let games = first..end;
                (0..entrants).map(move |entrant| Stretch {
                    entrant,
                    challenge,
                    games: games.clone(),
                })
            })
        })
    }
}

impl Books<'_> {
    /// Fails once it is clear that no program can start.
    fn enter(&mut self, entrant: usize, fixture: Fixture, mut played: Played) -> Result {
        played.remarks.entrant = self.standings[entrant].name.clone();
        self.standings[entrant].enter(fixture, &played);
        self.keeper.enter(entrant, fixture, played);
        let mut programs = self.programs.iter().map(|&entrant| &self.standings[entrant]);
        match programs.next().and_then(|first| Some((first, first.failure_to_start()?))) {
            Some((first, said)) if programs.all(|it| it.failure_to_start().is_some()) => {
                Err(Error::NoBot { name: first.bot.clone(), said: printable(said.trim()) })
            }
            _ => Ok(()),
        }
    }
}
