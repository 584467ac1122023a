//! An outsider's insects and bot, which use every hook that the release added.

use avb_core::bot::{self, Bot, Seat};
use avb_core::{
    Aim, Ant, AntContext, Area, Bee, BeeContext, Board, Body, Bonus, Effect, Footing, Insect,
    InsectId, InsectStatus, Level, Place, Roster, Stats, Whom, conformance,
};

struct Warden;

impl Insect for Warden {
    fn key(&self) -> &'static str {
        "old_warden"
    }
    fn stats(&self) -> Stats {
        Stats::ant(2, 3, 1)
    }
    fn area(&self) -> Area {
        Area::Row
    }
    fn bonus(&self) -> Bonus {
        Bonus::deals(1)
    }
    fn aura(&self) -> Bonus {
        Bonus::takes(-1)
    }
    fn note(&self, me: &Body, _: &Board) -> Option<&'static str> {
        me.is(InsectStatus::Shielded).then_some("settling in")
    }
}

impl Ant for Warden {
    fn reach(&self) -> usize {
        2
    }
    fn footing(&self) -> Footing {
        Footing::Water
    }
    fn recharge(&self) -> u32 {
        1
    }
    fn guards(&self) -> bool {
        true
    }
    fn on_placed(&self, colony: &mut AntContext<'_>) {
        colony.affect(Whom::Me, Effect::Give(InsectStatus::Shielded, 1));
    }
    fn on_turn_end(&self, colony: &mut AntContext<'_>) {
        colony.affect(Whom::BeesInReach, Effect::Hit(colony.species().stats().damage()));
        colony.affect(Whom::AntsInReach, Effect::Heal(1));
    }
    fn on_dismissed(&self, colony: &mut AntContext<'_>) {
        colony.affect(Whom::BeesInReach, Effect::Push { rows: 0, cols: 1 });
    }
}

struct Matron;

impl Insect for Matron {
    fn key(&self) -> &'static str {
        "old_matron"
    }
    fn stats(&self) -> Stats {
        Stats::bee(5, 2)
    }
    fn offspring(&self) -> &'static [&'static str] {
        &["bee"]
    }
}

impl Bee for Matron {
    fn aim(&self, _: &Body, board: &Board) -> Aim {
        if board.turn() % 3 == 1 { Aim::dash(2, &[0]) } else { Aim::FORWARD }
    }
    fn reach(&self) -> usize {
        1
    }
    fn is_boss(&self) -> bool {
        false
    }
    fn on_launched(&self, colony: &mut BeeContext<'_>) {
        colony.affect(Whom::Me, Effect::Spawn("bee"));
    }
    fn on_struck(&self, colony: &mut BeeContext<'_>, _: InsectId) {
        colony.affect(Whom::Me, Effect::Steal(1));
    }
    fn on_death(&self, colony: &mut BeeContext<'_>) {
        colony.affect(Whom::Me, Effect::Release);
    }
}

/// Buys an ant for column b whenever it can, and dismisses the one in b1 every fourth turn.
struct Restless;

impl Bot for Restless {
    fn play(&mut self, seat: &mut Seat<'_>) {
        if seat.board().turn() % 4 == 3 {
            seat.dismiss(Place::new(0, 1)).ok();
        }
        let ant = seat.board().level().ants()[0].id();
        for row in 0..seat.board().rows() {
            seat.place(ant, Place::new(row, 1)).ok();
        }
    }
}

#[test]
fn an_outsiders_insects_conform_and_play_the_same_games() {
    let roster = Roster::new().with_ant(Warden).unwrap().with_bee(Matron).unwrap();
    let file = "ants = ['old_warden']\nfood = 40\nbees = 12\ncalm = 3\n\
                dismiss = true\nswarm.old_matron = 1";
    let level = Level::from_toml(file, &roster).unwrap();
    assert_eq!(conformance::check(&roster, &level, 0..3), Ok(()));
    let tally = bot::simulate(&level, &mut Restless, 0..20, 1_000);
    assert_eq!((tally.won(), tally.queens_saved(), tally.turns()), (17, 27, 254));
}
