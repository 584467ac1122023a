//! Corrected rules: what they now give, and that games which met the old faults still replay.
//!
//! Each file of `tests/rulings` is a game of one fault, as release d50867d saved it.

use avb_core::campaign::Pack;
use avb_core::{
    Command, Effect, Event, Gift, InsectStatus, Level, Place, Replay, Roster, Session, Stats,
    Target, Whom, conformance,
};

use crate::double::Double;
use crate::support::{game, level, type_in};

fn released(name: &str) -> Session {
    let path = format!("{}/tests/rulings/{name}.json", env!("CARGO_MANIFEST_DIR"));
    Session::from_json(&std::fs::read_to_string(path).unwrap(), &Roster::new()).unwrap()
}

/// A new game of the level of that file.
fn anew(name: &str, script: &str) -> Session {
    game(released(name).level(), 1, script)
}

fn at(name: &str) -> Place {
    name.parse().unwrap()
}

fn bees(session: &Session) -> Vec<String> {
    let board = session.board();
    let told = |bee: &avb_core::Body| {
        format!("{} {} {}", board.level()[bee.species()].key(), bee.place(), bee.armor())
    };
    board.bees().map(told).collect()
}

fn note(session: &Session) -> &'static str {
    let bee = session.board().bees().next().unwrap();
    session.level()[bee.species()].note(bee, session.board()).unwrap()
}

fn on(map: &str, keys: &str, script: &str) -> Session {
    game(
        &level(&format!(
            "food = 50\nwaves = []\n{keys}\nmap = \"\"\"\n{}\"\"\"",
            map.replace('/', "\n")
        )),
        1,
        script,
    )
}

#[test]
fn a_game_that_met_a_fault_keeps_its_turns_and_a_new_one_is_corrected() {
    for name in
        ["hornet-rock", "hornet-springs", "hornet-nasty", "cuckoo", "venom-skunk", "ambush-nettles"]
    {
        let old = released(name);
        let mut again = Session::from_json(&old.to_json(), &Roster::new()).unwrap();
        assert_eq!((old.diverged_at(), again.diverged_at()), (None, None), "{name}");
        assert!(old.to_json().contains(r#""rulings":"first""#) && old.can_set_records(), "{name}");
        while again.undo().is_ok() {}
        assert_eq!(again.board().turn(), 1);
        while again.redo().is_ok() {}
        assert_eq!(again.colony(), old.colony(), "{name}");

        let (mut replay, mut new) = (Replay::new(&old), old.restarted(1));
        let differs = std::iter::from_fn(|| {
            replay.forward()?;
            type_in(&mut new, &replay.last_command()?);
            Some(new.board() != replay.board())
        });
        assert!(differs.into_iter().any(|differs| differs), "{name}");
    }
}

#[test]
fn a_released_game_that_met_no_fault_goes_on_under_the_corrected_rules() {
    let old = Session::from_json(include_str!("../saves/v2-map.json"), &Roster::new()).unwrap();
    assert!(old.to_json().contains(r#""rulings":"second""#));
}

#[test]
fn with_rock_ahead_the_hornet_takes_one_regular_step_and_says_so() {
    let mut session = anew("hornet-rock", "end; end");
    assert_eq!(note(&session), "Next: flies");
    assert_eq!(["e1", "e3"].map(|place| session.board().threat().place(at(place))), [0.5; 2]);
    type_in(&mut session, "end");
    assert_eq!(session.board().bees().next().unwrap().place().col(), 4);
}

#[test]
fn the_hornet_goes_on_only_if_its_sting_killed_and_it_was_not_flung() {
    assert_eq!(bees(&anew("hornet-springs", "end; end; end")), ["hornet g2 25"]);
    let jaws =
        on("......@/......./.......", "start = ['hornet e1', 'trapjaw d2']", "end; end; end");
    assert_eq!((bees(&jaws), jaws.board().ants().count()), (vec!["hornet g2 26".to_owned()], 0));
}

#[test]
fn a_charge_that_will_kill_is_shown_to_its_end_and_meets_the_ants_on_its_way() {
    let mut session = anew("hornet-nasty", "end; end");
    let (board, hornet) = (session.board(), session.board().bees().next().unwrap());
    assert_eq!(
        ["f2", "e2", "d2", "c2"].map(|place| board.threat().place(at(place))),
        [1.0, 1.0, 1.0, 0.0]
    );
    assert_eq!(Vec::from_iter(board.aims(hornet)), [Target::Place(at("d2"))]);
    type_in(&mut session, "end");
    assert_eq!(bees(&session), ["hornet d2 24"]);
}

#[test]
fn a_note_says_what_a_boss_will_really_do() {
    let barred = on("...#.@/....../...#..", "start = ['hornet d2']", "harvester a1");
    let walled =
        on(".....@/....../......", "start = ['hornet d2', 'thrower d1 d3']", "harvester a1");
    let slowed = on(".....@/....../......", "start = ['bumble d2', 'weaver b2']", "end");
    assert_eq!(
        [&barred, &walled, &slowed].map(note),
        ["Next: flies", "Next: stings", "Next: waits"]
    );
}

#[test]
fn a_cuckoo_lets_its_brood_out_under_an_exploding_ant() {
    for place in ["e2", "d2"] {
        assert_eq!(bees(&anew("cuckoo", &format!("exploding {place}"))), ["sweat e2 1"; 2]);
    }
}

#[test]
fn venom_works_for_an_ant_that_has_died_of_the_sting() {
    let session = anew("venom-skunk", "end");
    assert_eq!(session.board().ants().count(), 0);
    assert!(session.board().bees().next().unwrap().is(InsectStatus::Slowed));
}

#[test]
fn gifts_work_together() {
    let session = anew("ambush-nettles", "harvester b2; end; exploding a1");
    assert_eq!(bees(&session), ["killer c2 5"]);
    let among_bees = on(
        "~~~.@/~~~../~~~..",
        "gifts.lilies = 1\nants = ['exploding']\nstart = ['bee b2']",
        "exploding b2",
    );
    assert_eq!(bees(&among_bees), [""; 0]);
}

const LANE: &str = ".######/......./######@";

#[test]
fn a_guarded_ant_that_bees_aim_at_has_a_chance_and_so_has_its_guard() {
    let threat =
        on(LANE, "start = ['turtle a2', 'thrower b2', 'bee c2']", "harvester a1").board().threat();
    assert_eq!(["a2", "b2"].map(|place| threat.place(at(place))), [1.0; 2]);
}

#[test]
fn the_odds_behind_an_ant_that_older_bees_may_kill_are_exact() {
    let start = "start = ['thrower c2', 'bee d2 d2', 'wasp d2']";
    let threat = on(".....@/....../......", start, "harvester a1").board().threat();
    assert!((threat.place(at("b2")) - 1.0 / 9.0).abs() < 1e-12, "{}", threat.place(at("b2")));
    assert_eq!(threat.place(at("c2")), 1.0);
}

#[test]
fn a_status_does_not_count_the_turn_in_which_it_is_given() {
    let session = on(LANE, "start = ['weaver b2', 'bee e2']", "end");
    assert_eq!(
        Vec::from_iter(session.board().bees().next().unwrap().statuses()),
        [(InsectStatus::Slowed, 1)]
    );
}

#[test]
fn a_hornet_that_is_slowed_after_winding_up_charges_unstrengthened() {
    let keys = "ants = ['weaver']\nstart = ['hornet e1', 'turtle d2']";
    let session = on("......@/......./.......", keys, "end; weaver f3; end; end; end");
    assert_eq!(session.board().ant_at(at("d2")).unwrap().armor(), 8 - 3);
}

#[test]
fn a_slowed_bee_waits_at_dusk() {
    let mut session = on(LANE, "dusk = 2\nstart = ['weaver b2', 'bee e2']", "end");
    assert_eq!(note(&session), "Next: waits");
    assert!(matches!(session.apply(Command::End).unwrap()[0], Event::Waited { .. }));
}

#[test]
fn a_slowed_fire_ant_still_bursts() {
    let session = on(LANE, "start = ['fire b2', 'hawk d2']", "end; end; end");
    assert_eq!(
        (bees(&session), session.board().ants().count()),
        (vec!["hawk c2 30".to_owned()], 0)
    );
}

#[test]
fn a_gift_for_stings_works_for_both_a_turtle_and_its_ward() {
    let session =
        on(LANE, "gifts.nettles = 2\nstart = ['turtle a2', 'harvester b2', 'killer c2']", "end");
    assert_eq!(bees(&session), ["killer c2 5"]);
}

#[test]
fn the_royal_guard_hits_a_brood_that_it_has_just_let_out() {
    let session = on(LANE, "gifts.sentries = 3\nstart = ['harvester a2', 'cuckoo c2']", "end");
    assert_eq!(bees(&session), [""; 0]);
}

#[test]
fn only_some_ants_answer_a_sting() {
    let answers = |ant: &&avb_core::Species| {
        let keys = format!("start = ['{} b2:1', 'killer c2']\nstats.killer.damage = 0", ant.key());
        let events = on(LANE, &keys, "harvester a1").apply(Command::End).unwrap();
        matches!(events[..], [Event::Stung { .. }, Event::Struck { .. }, ..])
            && ant.area() == avb_core::Area::Around
    };
    let roster = Roster::new();
    let keys = "harvester thrower nasty skunk schwarzenegger wood fire trapjaw weaver medic turtle \
                army honeypot raft exploding";
    let ants = roster.species().iter().filter(|it| keys.split(' ').any(|key| key == it.key()));
    assert_eq!(
        Vec::from_iter(ants.filter(answers).map(|ant| ant.key())),
        ["thrower", "raft", "trapjaw", "skunk", "schwarzenegger"]
    );
}

/// It moves itself after its flight, whatever it says that it `heeds`.
fn skidding(heeds: avb_core::Heeds) -> Result<(), conformance::Failure> {
    let after_flight = |colony: &mut avb_core::BeeContext| {
        colony.affect(Whom::Me, Effect::Push { rows: 0, cols: -1 })
    };
    let roster = Roster::new()
        .with_bee(Double { after_flight, heeds, ..Double::new("skid", Stats::bee(2, 1)) })
        .unwrap();
    conformance::check(
        &roster,
        &Level::from_toml("swarm = { skid = 1 }\nbees = 6", &roster).unwrap(),
        [0],
    )
}

#[test]
fn conformance_catches_a_bee_that_ends_where_the_map_gave_no_chance() {
    assert_eq!(skidding(avb_core::Heeds::Anything), Ok(()));
    assert!(skidding(avb_core::Heeds::Nothing).unwrap_err().to_string().contains("gave no chance"));
}

#[test]
fn every_built_in_level_conforms() {
    let (roster, packs) = (Roster::new(), Pack::built_in());
    let in_packs = packs.iter().flat_map(Pack::levels).map(|level| level.level());
    for level in roster.levels().into_iter().chain(in_packs) {
        assert_eq!(conformance::check(&roster, &level, [1]), Ok(()), "{}", level.name());
    }
}

#[test]
fn each_gift_conforms_among_every_species() {
    let roster = Roster::new();
    for (gift, seed) in Gift::all().zip((1..).step_by(2)) {
        let mut spec = roster.level("wild-meadow").unwrap().to_spec();
        spec.gifts.insert(gift.key().to_owned(), 1);
        assert_eq!(
            conformance::check(&roster, &spec.build(&roster).unwrap(), [seed]),
            Ok(()),
            "{gift:?}"
        );
    }
}
