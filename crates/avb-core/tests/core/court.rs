//! The hooks that steer, move, bar, refuse and doom, and a program's own gifts.

use avb_core::bot::{Greedy, Hint, simulate};
use avb_core::campaign::Expedition;
use avb_core::scenario::{AHEAD, DOWN, LOWER, ONLY, Scenario, UP, UPPER, at};
use avb_core::{
    Ant, AntContext, Colony, Command, Gift, Ground, HarvesterAnt, Hook, Insect, Level, Outcome,
    Roster, RosterError, SaveError, Session, Stats, agent, conformance, text,
};

#[path = "../../examples/royal_court/roster.rs"]
mod example;

fn roster() -> Roster {
    example::roster().unwrap()
}

fn scene(insects: &str) -> Scenario {
    Scenario::new(&roster().default_level(), insects)
}

fn narrated(scene: &mut Scenario, command: Command) -> String {
    text::narrate(&scene.apply(command).unwrap(), scene.board().level()).join(" ")
}

#[test]
fn the_court_conforms_and_the_bots_play_it() {
    let (roster, level) = (roster(), roster().default_level());
    conformance::check(&roster, &level, 0..4).unwrap();
    assert!(simulate(&level, &mut Greedy::default(), 0..20, 200).won() > 0);
}

#[test]
fn the_queen_ant_cannot_be_dismissed_by_anyone() {
    let mut scene = scene("queen c4, bee f1");
    let dismissal = Command::Dismiss(at("c4"));
    let refusal = scene.tell(dismissal).unwrap_err().to_string();
    assert_eq!(refusal, "the queen in c4 stays: she will not leave her colony");
    assert!(scene.board().legal_commands().all(|command| command != dismissal));
    assert!(!agent::mask(scene.board())[agent::action(scene.board().level(), dismissal).unwrap()]);
}

#[test]
fn her_death_loses_the_game() {
    let mut scene = scene("queen c4, bee d4");
    scene.edit(|position| position.ants[0].armor = 1);
    assert_eq!(
        scene.end_with(&[AHEAD]),
        ["2 stung 1 for 1", "1 died", "1 doomed 7 queens", "QueensLost"]
    );
}

#[test]
fn a_hint_saves_her() {
    let mut scene = scene("queen c4, bee e4");
    scene.edit(|position| (position.ants[0].armor, position.food) = (1, 2));
    let hint = Hint::new(scene.board());
    hint.placements().iter().for_each(|&command| drop(scene.apply(command)));
    assert_eq!(scene.board().food(), 0, "{hint:?}");
}

#[test]
fn a_lure_steers_the_bees_within_its_reach_and_the_odds_follow() {
    let mut scene = scene("lure b2, bee d3, bee e3");
    let threat = scene.board().threat();
    assert_eq!(["c2", "c3"].map(|place| threat.place(at(place))), [1.0, 0.0]);
    assert_eq!(scene.end_with(&[ONLY, DOWN]), ["2 moved to c2", "3 moved to d4"]);
}

#[test]
fn the_odds_know_that_a_lure_may_fall_first() {
    let mut scene = scene("lure b2, bee c2, bee d3");
    scene.edit(|position| position.ants[0].armor = 1);
    assert!((scene.board().threat().place(at("c4")) - 1.0 / 3.0).abs() < 1e-9);
}

#[test]
fn a_barred_place_is_rock_until_it_opens() {
    let mut scene = scene("bee d4, bee g1");
    assert_eq!(scene.place("mason", "b4").unwrap(), ["3 placed at b4", "3 barred c4 for 2"]);
    assert_eq!(
        scene.place("thrower", "c4").unwrap_err().to_string(),
        "c4 is barred for 2 more turns"
    );
    assert_eq!(scene.board().threat().place(at("c3")), 0.5);
    assert_eq!(scene.end_with(&[UPPER, LOWER]), ["1 moved to c3", "2 moved to f2"]);
    assert_eq!(serde_json::to_value(scene.board()).unwrap()["ground"][3], "..#...@");
    assert!(scene.end_with(&[UP, UP]).contains(&"c4 opened".to_owned()));
    assert_eq!(scene.board().ground(at("c4")), Ground::Plain);
}

#[test]
fn a_species_may_refuse_a_place() {
    let mut scene = scene("bee d4");
    let refusal = scene.place("mason", "c4").unwrap_err().to_string();
    assert_eq!(refusal, "a mason cannot go in c4: it needs a free place ahead to build on");
    let mason = scene.board().level().find("mason").unwrap().id();
    let told = narrated(&mut scene, Command::Place(mason, at("a1")));
    assert_eq!(told, "You placed a mason at a1. A mason barred b1 for 2 turns.");
}

#[test]
fn an_ant_moves_once_every_bee_has_flown_and_only_to_a_free_place() {
    let mut free = scene("scout c4, bee d4, bee d4");
    assert_eq!(free.end_with(&[AHEAD, AHEAD]).last().unwrap(), "1 walked to b4");
    assert_eq!(free.armors(), [2, 1, 1]);
    let mut held = scene("scout c4, thrower b4, bee d4");
    held.end_with(&[AHEAD]);
    assert!(held.board().ant_at(at("c4")).is_some());
}

#[test]
fn a_gift_for_one_card_leaves_the_others_alone() {
    let mut scene = scene("lure b1, harvester b7, bee c1, bee c7");
    let told = scene.end_with(&[ONLY, LOWER]);
    assert_eq!(told, ["3 stung 1 for 1", "1 harvested 1", "4 stung 2 for 1", "2 died"]);
}

const WINDFALL: Gift = Gift::new(
    "compost",
    "Windfall",
    "A new ant finds {n} food.",
    &[Hook::Placed(|it, n| it.harvest(n))],
);

#[test]
fn a_save_knows_a_programs_gift_from_the_built_in_one_of_that_key() {
    let own = Roster::new().with_gift(WINDFALL).unwrap();
    let save = |roster: &Roster| {
        Session::new(&Level::from_toml("gifts.compost = 3", roster).unwrap(), 1).to_json()
    };
    let name = |text: &str| Session::from_json(text, &own).unwrap().level().gifts()[0].name();
    assert_eq!([name(&save(&own)), name(&save(&Roster::new()))], ["Windfall", "Compost"]);
    let error = Session::from_json(&save(&own), &Roster::new()).unwrap_err();
    assert!(matches!(error, SaveError::UnknownGift(key) if key == "compost"));
    assert_eq!(own.with_gift(WINDFALL).unwrap_err(), RosterError::DuplicateGift("compost"));
}

#[test]
fn an_expedition_offers_a_programs_gift_and_needs_it_to_open() {
    let own = Roster::new().with_gift(WINDFALL.with_power(4)).unwrap();
    let is_shown = |run: &Expedition| {
        let mut gifts = run.offers().into_iter().filter_map(|offer| offer.gift);
        gifts.any(|gift| gift.description() == "A new ant finds 4 food.")
    };
    let run = (0..200).map(|seed| Expedition::new(seed, 0, &own)).find(is_shown).unwrap();
    assert!(is_shown(&Expedition::from_json(&run.to_json(), &own).unwrap()));
    assert!(Expedition::from_json(&run.to_json(), &Roster::new()).is_err());
}

/// Passes its first turn on to a species that has no such hook.
struct LateRiser;

impl Insect for LateRiser {
    fn key(&self) -> &'static str {
        "riser"
    }

    fn stats(&self) -> Stats {
        Stats::ant(1, 1, 0)
    }
}

impl Ant for LateRiser {
    fn on_turn_end(&self, colony: &mut AntContext) {
        match colony.board().turn() {
            1 => HarvesterAnt.on_turn_end(colony),
            _ => colony.harvest(5),
        }
    }
}

#[test]
fn a_hook_that_calls_a_default_is_not_taken_for_one() {
    let roster = Roster::new().with_ant(LateRiser).unwrap();
    let mut colony = Colony::new(&Level::from_toml("start = ['riser a1']", &roster).unwrap(), 1);
    (0..3).for_each(|_| colony.apply_silently(Command::End).unwrap());
    assert_eq!((colony.board().food(), colony.board().outcome()), (12, None::<Outcome>));
}

#[test]
fn a_scenario_chooses_seven_flights_and_a_wave() {
    let mut scene = Scenario::new(&Level::classic(), &"bee d3,".repeat(7));
    scene.edit(|position| position.bees_in_hive = 2);
    let told = scene.end_with_wave(&[AHEAD; 7], &[(1, 5), LOWER, UPPER]);
    assert_eq!(scene.board().count_bees_at(at("c3")), 7);
    assert_eq!(told[7..], ["8 launched to e4", "9 launched to e2"]);
}

#[test]
#[should_panic(expected = "the rolls that were made")]
fn a_scenario_refuses_rolls_that_the_turn_does_not_make() {
    Scenario::new(&Level::classic(), "bee d1").end_with(&[AHEAD]);
}
