//! Waves that set their bees' armor and exit, and turns with several of them.

use avb_core::bot::{Bot, Greedy};
use avb_core::{
    Body, Colony, Dice, Effect, Level, Position, Roster, Session, Stats, Whom, conformance, text,
};
use serde_json::json;

use crate::double::Double;
use crate::support::{game, level, type_in};

const MAP: &str = "map = '''\n. . . . . . .\n. . . . . . @\n. . . . . . .\n. . . . . . @\n'''\n";
const WAVES: &str = "waves = [
    { turn = 1, bees = { bee = 2 }, armor = 5 },
    { turn = 1, bees = { wasp = 3 }, exit = 'g1' },
    { turn = 4, bees = { bee = 1, bumble = 1 }, armor = 9, exit = 'g3', from = 'g4' },
]";

fn mixed() -> Level {
    level(&format!("{MAP}{WAVES}"))
}

#[test]
fn each_wave_of_a_turn_lands_with_its_own_armor_and_exit() {
    for seed in 0..20 {
        let session = game(&mixed(), seed, "end");
        let bees = Vec::from_iter(session.board().bees());
        let usual = session.level().find("wasp").unwrap().stats().armor();
        let armors = Vec::from_iter(bees.iter().map(|bee| [bee.armor(), bee.full_armor()]));
        assert_eq!(armors, [[5; 2], [5; 2], [usual; 2], [usual; 2], [usual; 2]]);
        assert!(bees[2..].iter().all(|wasp| wasp.place().to_string() == "g1"));
    }
    let twice = "waves = [{ turn = 1, bees = { bee = 1 } }, { turn = 1, bees = { bee = 2 } }]";
    assert_eq!(game(&level(twice), 1, "end").board().bees().count(), 3);
}

#[test]
fn a_bee_is_healed_up_to_its_waves_armor_and_a_boss_loses_a_quarter_of_it() {
    let ant =
        |key, on_placed| Double { on_placed, reach: 9, ..Double::new(key, Stats::ant(1, 1, 0)) };
    let hitter = ant("hitter", |colony| colony.affect(Whom::BeesInReach, Effect::Hit(30)));
    let healer = ant("healer", |colony| colony.affect(Whom::BeesInReach, Effect::Heal(500)));
    let roster = Roster::new().with_ant(hitter).unwrap().with_ant(healer).unwrap();
    let toml = "food = 9\nants = ['hitter', 'healer']\nwaves = [
        { turn = 1, bees = { bee = 1, bumble = 1 }, armor = 100 },
        { turn = 1, bees = { bumble = 1 }, armor = 8 },
    ]";
    let level = Level::from_toml(&format!("{MAP}{toml}"), &roster).unwrap();
    let armors = |session: &Session| Vec::from_iter(session.board().bees().map(Body::armor));
    let mut session = game(&level, 1, "end; hitter a1");
    assert_eq!(armors(&session), [70, 75, 6]);

    // A game that starts from a position is saved with that position.
    let saved = Session::from_board(session.board(), 1).to_json();
    let mut loaded = Session::from_json(&saved, &roster).unwrap();
    for session in [&mut session, &mut loaded] {
        type_in(session, "healer a2");
        assert_eq!(armors(session), [100, 100, 8]);
    }
}

#[test]
fn the_keys_are_written_only_where_they_are_set() {
    assert_eq!(level(&mixed().to_toml()), mixed());
    assert_eq!(conformance::check(&Roster::new(), &mixed(), 0..3), Ok(()));
    let plain = level("waves = [{ turn = 2, bees = { bee = 1 } }]");
    let waves = &serde_json::to_value(&plain).unwrap()["waves"];
    assert_eq!(*waves, json!([{ "turn": 2, "bees": { "bee": 1 } }]));
}

#[test]
fn they_are_announced_in_words_and_in_json() {
    let colony = Colony::new(&mixed(), 1);
    assert_eq!(
        text::next_wave(colony.board()).unwrap(),
        "2 bees with 5 armor; 3 wasps landing at g1, this turn"
    );
    let next = &serde_json::to_value(colony.board()).unwrap()["next_wave"];
    let [g1, g3] = [0, 2].map(|row| json!({ "row": row, "col": 6 }));
    assert_eq!(next["bees"], json!({ "bee": 2, "wasp": 3 }));
    assert_eq!(
        next["groups"],
        json!([
            { "bees": { "bee": 2 }, "armor": 5, "exit": null, "exits": [g1, g3] },
            { "bees": { "wasp": 3 }, "armor": null, "exit": g1, "exits": [g1] },
        ])
    );
}

#[test]
fn a_position_may_have_only_the_full_armor_that_a_wave_gives() {
    let level = mixed();
    let board = |key, full| {
        let mut position = Position::empty(&level);
        position.add(level.find(key).unwrap(), "c1".parse().unwrap()).full_armor = Some(full);
        position.to_board(&level).map(drop).map_err(|error| error.to_string())
    };
    assert_eq!(board("bee", 9), Ok(()));
    assert_eq!(board("wasp", 9), Err("no wave gives bee 1 a full armor of 9".into()));
    assert!(board("thrower", 5).is_err() && board("bee", 65_545).is_err());
}

#[test]
fn an_exit_must_be_one_of_the_waves_hive_on_a_map() {
    let refusal = |toml: String| Level::from_toml(&toml, &Roster::new()).unwrap_err().to_string();
    let wave = |keys| format!("waves = [{{ turn = 2, bees = {{ bee = 1 }}, {keys} }}]");
    assert_eq!(
        refusal(MAP.to_owned() + &wave("from = 'g4', exit = 'g1'")),
        "line 7: the wave of turn 2: exit must be g3, next to the hive at g4, not 'g1'"
    );
    assert!(refusal(wave("exit = 'e1'")).contains("exit needs a map"));
}

#[test]
fn the_greedy_bot_plans_for_a_waves_armor_as_for_a_species_own() {
    let plans = |keys: &str| {
        let ants = "food = 30\nants = ['harvester', 'thrower', 'schwarzenegger', 'nasty']\n";
        let session = game(&level(&format!("{MAP}{ants}{keys}")), 1, "end; end; end; end");
        Greedy::default().plan(session.board(), &mut Dice::new(1))
    };
    let by_wave = plans("waves = [{ turn = 1, bees = { bee = 3 }, armor = 8 }]");
    assert_ne!(by_wave, plans("waves = [{ turn = 1, bees = { bee = 3 } }]"));
    let later = "{ turn = 6, bees = { bee = 3 }";
    assert_eq!(
        plans(&format!(
            "waves = [{{ turn = 1, bees = {{ bee = 3 }}, armor = 8 }}, {later}, armor = 8 }}]"
        )),
        plans(&format!(
            "stats.bee.armor = 8\nwaves = [{{ turn = 1, bees = {{ bee = 3 }} }}, {later} }}]"
        )),
    );
}
