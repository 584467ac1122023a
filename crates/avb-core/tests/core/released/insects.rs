//! Species, the roster, levels, and an outsider's insects that use every hook.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::{Index, RangeInclusive};
use std::time::Duration;

use avb_core::conformance::{self, Failure};
use avb_core::{
    Aim, Ant, AntContext, Bee, BeeContext, Board, Body, Colony, Command, HarvesterAnt, Insect,
    InsectId, KillerBee, Level, LevelError, NastyAnt, Place, Roster, RosterError,
    SchwarzeneggerAnt, Side, SkunkAnt, Species, SpeciesId, Stats, ThrowerAnt, Tips, WorkerBee,
};
use serde::Serialize;

#[test]
fn signatures_and_traits() {
    signatures! {
        Roster::new => fn() -> Roster;
        Roster::with_level => fn(Roster, &str) -> Result<Roster, RosterError>;
        Roster::species => fn(&Roster) -> &[Species];
        Roster::levels => fn(&Roster) -> Vec<Level>;
        Roster::default_level => fn(&Roster) -> Level;
        Roster::level => fn(&Roster, &str) -> Result<Level, LevelError>;
        Species::id => fn(&Species) -> SpeciesId;
        Species::key => fn(&Species) -> &'static str;
        Species::name => fn(&Species) -> &'static str;
        Species::description => fn(&Species) -> &'static str;
        Species::letter => fn(&Species) -> char;
        Species::side => fn(&Species) -> Side;
        Species::stats => fn(&Species) -> Stats;
        Species::blocks => fn(&Species) -> bool;
        Species::income => fn(&Species) -> u32;
        Species::reach => fn(&Species) -> usize;
        SpeciesId::index => fn(SpeciesId) -> usize;
        Level::classic => fn() -> Level;
        Level::standard => fn() -> Level;
        Level::hard => fn() -> Level;
        Level::from_toml => fn(&str, &Roster) -> Result<Level, LevelError>;
        Level::to_toml => fn(&Level) -> String;
        Level::with_size => fn(&Level, usize) -> Result<Level, LevelError>;
        Level::with_food => fn(&Level, u32) -> Result<Level, LevelError>;
        Level::with_bees => fn(&Level, u32) -> Result<Level, LevelError>;
        Level::name => fn(&Level) -> &str;
        Level::description => fn(&Level) -> &str;
        Level::size => fn(&Level) -> usize;
        Level::food => fn(&Level) -> u32;
        Level::bees => fn(&Level) -> u32;
        Level::wave => fn(&Level) -> RangeInclusive<u32>;
        Level::calm => fn(&Level) -> u32;
        Level::timer => fn(&Level) -> Option<Duration>;
        Level::species => fn(&Level) -> &[Species];
        Level::ants => fn(&Level) -> &[Species];
        Level::find => for<'a> fn(&'a Level, &str) -> Option<&'a Species>;
        Level::slug => fn(&Level) -> String;
        Level::MAX_BYTES => usize;
        LevelError::line => fn(&LevelError) -> Option<usize>;
        Tips::due => for<'a> fn(&mut Tips, &'a Board) -> Option<&'a str>;
        Failure::seed => fn(&Failure) -> u64;
        Failure::turn => fn(&Failure) -> u32;
        RosterError::DuplicateKey => fn(&'static str) -> RosterError;
        RosterError::BadKey => fn(&'static str) -> RosterError;
        RosterError::BadStats => fn(&'static str) -> RosterError;
        RosterError::Full => RosterError;
        RosterError::DuplicateLevel => fn(String) -> RosterError;
        RosterError::Level => fn(LevelError) -> RosterError;
    }
    implement! {
        [Clone + Default] Roster, Tips;
        [Clone + Eq] Species;
        [Clone + Eq + Serialize + Index<SpeciesId, Output = Species>] Level;
        [Copy + Eq + Hash] Aim, Stats;
        [Copy + Ord + Hash] SpeciesId;
        [Copy + Eq + Hash + Display + Serialize] Side;
        [Clone + Eq + Error] LevelError, Failure;
        [Clone + Eq + Error + From<LevelError>] RosterError;
        [Copy + Default + Ant] HarvesterAnt, ThrowerAnt, NastyAnt, SchwarzeneggerAnt, SkunkAnt;
        [Copy + Default + Bee] WorkerBee, KillerBee;
    }
    fn swarm<'a>(_: impl Iterator<Item = (&'a Species, f64)> + Clone) {}
    swarm(Level::hard().swarm());
}

#[test]
fn the_released_species_are_trait_objects_and_in_the_roster() {
    let ants: [&dyn Ant; 5] =
        [&HarvesterAnt, &ThrowerAnt, &NastyAnt, &SchwarzeneggerAnt, &SkunkAnt];
    let bees: [&dyn Bee; 2] = [&WorkerBee, &KillerBee];
    let (ants, bees) = (ants.map(|ant| ant as &dyn Insect), bees.map(|bee| bee as &dyn Insect));
    let roster = Roster::new();
    for insect in ants.iter().chain(&bees) {
        let species = roster.species().iter().find(|it| it.key() == insect.key()).unwrap();
        let kin = match species.side() {
            Side::Ant => &ants[..],
            Side::Bee => &bees[..],
        };
        assert!(kin.iter().any(|it| it.key() == species.key()));
        assert_eq!((species.stats(), species.name()), (insect.stats(), insect.name()));
    }
}

/// Counts its hooks in its memory.
struct Sentry;

const SENTRY: Stats = Stats::ant(2, 3, 1);
const _: [u32; 3] = [SENTRY.cost(), SENTRY.armor(), SENTRY.damage()];

impl Insect for Sentry {
    fn key(&self) -> &'static str {
        "old_sentry"
    }
    fn stats(&self) -> Stats {
        SENTRY
    }
    fn name(&self) -> &'static str {
        "sentry"
    }
    fn description(&self) -> &'static str {
        "Keeps watch."
    }
    fn letter(&self) -> char {
        'y'
    }
}

impl Ant for Sentry {
    fn blocks(&self) -> bool {
        true
    }
    fn income(&self) -> u32 {
        1
    }
    fn reach(&self) -> usize {
        1
    }
    fn on_stung(&self, colony: &mut AntContext<'_>, bee: InsectId) {
        colony.strike(bee);
    }
    fn on_entered(&self, colony: &mut AntContext<'_>, bee: InsectId) {
        colony.strike(bee);
    }
    fn on_turn_end(&self, colony: &mut AntContext<'_>) {
        let (turn, roll): (u32, u32) = (colony.board().turn(), colony.roll(6));
        *colony.memory_mut() = [turn, roll];
        colony.harvest(colony.me().armor());
    }
    fn acts_at_turn_end(&self) -> bool {
        true
    }
    fn on_death(&self, colony: &mut AntContext<'_>) {
        colony.strike_all_in_reach();
    }
}

/// Hovers on every third turn, leaps now and then, and stings the place below it.
struct Drifter;

impl Insect for Drifter {
    fn key(&self) -> &'static str {
        "old_drifter"
    }
    fn stats(&self) -> Stats {
        const { Stats::bee(2, 1) }
    }
}

impl Bee for Drifter {
    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        match (board.turn() % 3, bee.memory()[0]) {
            (0, _) => Aim::HOVER,
            (_, 1) => const { Aim::new(2, &[0, 1]) },
            _ => Aim::FORWARD,
        }
    }
    fn after_flight(&self, colony: &mut BeeContext<'_>) {
        colony.memory_mut()[0] = colony.roll(2);
    }
    fn on_death(&self, colony: &mut BeeContext<'_>) {
        let here = colony.me().place();
        colony.sting(Place::new((here.row() + 1) % colony.board().size(), here.col()));
    }
}

#[test]
fn an_outsiders_insects_conform_and_play_the_same_game() {
    let roster = Roster::new().with_ant(Sentry).unwrap().with_bee(Drifter).unwrap();
    let file = "ants = ['old_sentry']\nfood = 9\nbees = 30\nswarm.old_drifter = 1";
    let level = Level::from_toml(file, &roster).unwrap();
    assert_eq!(conformance::check(&roster, &level, 0..3), Ok::<(), Failure>(()));

    let (mut colony, mut events) = (Colony::new(&level, 5), Vec::new());
    while colony.board().outcome().is_none() {
        let command = colony.board().legal_commands().filter(|&it| it != Command::End).last();
        colony.apply_into(command.unwrap_or(Command::End), &mut events).unwrap();
    }
    let board = colony.board();
    assert_eq!((board.turn(), board.food(), board.queens_alive()), (15, 1016, 5));
}
