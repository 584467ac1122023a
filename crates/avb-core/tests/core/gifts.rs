//! Gifts, dusk and dead queens, as a level file grants them.

use avb_core::text::narrate;
use avb_core::{Command, Gift, Level, Outcome, Roster, Session, conformance};

use crate::support::{game, level};

/// Row 2 is a lane, so a bee flies straight. Bees have 9 armor, and the last wave is far off.
const LANE: &str = "food = 20\ndismiss = true\nwaves = [{ turn = 99, bees = { bee = 1 } }]
ants = ['harvester', 'thrower', 'fire', 'wood', 'turtle']
map = '''\n. # # # # # #\n. . . ~ * . .\n# # # # # # @'''";
const NUMBERS: &str = "[stats]\nbee = { armor = 9 }\nwood = { damage = 2, reach = 4 }
fire = { damage = 3, reach = 1 }\nturtle = { armor = 7, reach = 0 }";

fn played(keys: &str, start: &str, script: &str) -> Session {
    let start = Vec::from_iter(start.split(", ").filter(|it| !it.is_empty()));
    game(&level(&format!("{keys}\nstart = {start:?}\n{LANE}\n{NUMBERS}")), 1, script)
}

/// The food, and each insect's place, armor and statuses.
fn seen(session: &Session) -> String {
    let board = session.board();
    let insects = board.ants().chain(board.bees()).map(|it| {
        let statuses: String =
            it.statuses().map(|(status, _)| format!(" {}", status.name())).collect();
        format!(", {} {}{statuses}", it.place(), it.armor())
    });
    board.food().to_string() + &String::from_iter(insects)
}

/// A gift with its power, the start, the commands, and what is seen afterwards.
const SCENES: &[(&str, &str, &str, &str)] = &[
    ("spark = 1", "fire b2, bee c2", "dismiss b2", "20, c2 5"),
    ("salvage = 1", "thrower b2", "dismiss b2", "21"),
    ("compost = 2", "harvester b2, bee c2", "end", "22, c2 9"),
    ("shroud = 1", "harvester b2, bee c2", "end", "20, c2 9 slowed"),
    ("alarm = 1", "thrower a2, harvester b2, bee c2", "end", "20, a2 2 strengthened, c2 9"),
    ("wax = 1", "bee c2", "thrower b2; end", "18, b2 2, c2 7"),
    ("ambush = 1", "bee c2", "thrower b2; end", "18, b2 1, c2 5"),
    ("nettles = 2", "turtle b2, bee c2", "end", "20, b2 6, c2 7"),
    ("springs = 1", "thrower b2, bee c2", "end", "20, b2 1, d2 7"),
    ("scouts = 2", "thrower b2, bee c2", "end", "20, b2 1, c2 5"),
    ("phalanx = 1", "thrower a1, thrower a2, bee b2", "end; end; end; end; end", "20, a1 2, a2 2"),
    ("sentries = 1", "harvester a2, bee c2", "end", "21, a2 1, b2 8"),
    ("slings = 2", "harvester a1, bee d2", "end", "21, a1 1, c2 7"),
    ("mist = 1", "wood a2, bee d2 e2", "end", "20, a2 2, c2 6, d2 8"),
    ("lilies = 1", "", "thrower d2; end", "19, d2 2"),
    ("undertow = 2", "bee e2", "end", "20, d2 7"),
    ("honeydew = 1", "bee f2", "end; end", "20, e2 9"),
    ("venom = 1", "wood a2, bee e2", "end", "20, a2 2, d2 7 slowed"),
    (
        "puffballs = 2",
        "turtle b2, wood a2, sweat c2, bee d2 e2",
        "end",
        "20, a2 2, b2 6, c2 7, d2 9",
    ),
    ("mayflies = 1", "", "thrower b2", "19, b2 1"),
    ("titans = 3", "bee c2", "thrower b2; end", "17, b2 4, c2 6"),
    ("raiders = 2", "sweat c2", "thrower b2; end", "19, b2 1"),
    ("fury = 2", "wood a2, bee d2", "end; end", "20, a2 2, b2 1"),
    ("fury = 2", "wood a2, sweat d2", "end", "20"),
    ("hermits = 2", "thrower b2, bee c2", "end", "20, b2 1, c2 5"),
    ("hermits = 2", "thrower a2 b2, bee c2", "end", "20, a2 2, c2 7"),
    ("feast = 1", "harvester a2, turtle b2, bee c2", "end", "22, a2 1, b2 5, c2 9"),
    ("bulwark = 1", "wood a2, turtle b2, bee d2", "end", "20, a2 2, b2 7, c2 6"),
    ("flotilla = 1", "raft d2, bee e2", "end; dismiss d2", "22, e2 6"),
    ("embers = 2", "harvester b2, bee c2", "end", "21, c2 7"),
    ("crush = 1", "bee c2 c2 c2", "end", "20, b2 9, b2 9, b2 8"),
];

/// A card's traits, and then the same.
const TRAIT_SCENES: &[(&str, &str, &str, &str)] = &[
    ("wood.piercing = 1", "wood a2, bee c2 e2 f2", "end", "20, a2 2, b2 7, d2 8, e2 9"),
    ("wood.splashing = 1", "wood a2, bee c2 c2 d2", "end", "20, a2 2, b2 7, b2 8, c2 9"),
    ("wood.sticky = 1", "wood a2, bee c2", "end", "20, a2 2, b2 7 slowed"),
    ("wood.shoving = 2", "wood a2, bee c2", "end", "20, a2 2, d2 7"),
    ("wood.deadly = 2", "wood a2, bee d2:4 e2:5", "end; end", "20, a2 2, c2 3"),
    ("wood.veteran = 1", "wood a2, sweat d2 e2, bee f2", "end; end; end", "20, a2 2, c2 6"),
    ("wood.scavenging = 2", "wood a2, sweat c2", "end", "22, a2 2"),
    ("thrower.relentless = 1", "thrower b2, sweat c2 c2 c2", "end", "20, b2 2"),
    ("harvester.spitting = 1", "harvester a2, bee c2 d2", "end", "21, a2 1, b2 8, c2 9"),
    ("thrower.thorny = 1", "thrower b2, bee c2", "end", "20, b2 1, c2 6"),
    ("harvester.bursting = 2", "harvester b2, bee c2", "end", "20, c2 7"),
    ("thrower.pouncing = 2", "bee c2 d2", "thrower b2", "18, b2 2, c2 7, d2 9"),
    (
        "turtle.rallying = 1",
        "wood a2, turtle b2, bee c2",
        "end",
        "20, a2 2 strengthened, b2 6, c2 5",
    ),
    ("thrower.sweet = 2", "thrower a1, bee b2", "end", "20, a1 1, b2 7"),
    ("thrower.nimble = 2", "thrower a2", "move a2 c2", "20, c2 2"),
    // A blow that a shell stops sets nothing off.
    ("thrower = { pouncing = 1, sticky = 1 }", "carpenter c2", "thrower b2", "18, b2 2, c2 3"),
    ("thrower.floating = 1", "", "thrower d2; end", "19, d2 2"),
    ("turtle.foraging = 1", "turtle a2, bee e2", "end; end", "21, a2 7, c2 9"),
    ("fire.teeming = 1", "", "fire b2; fire c2", "14, b2 1, c2 1"),
    ("thrower.giant = 2", "bee c2", "thrower b2; end", "16, b2 3, c2 5"),
    // What one trait kills, another feeds on.
    ("wood = { splashing = 1, scavenging = 1 }", "wood a2, sweat c2 c2 c2", "end", "23, a2 2"),
];

#[test]
fn each_trait_bends_a_rule_of_its_card() {
    for (given, start, script, expected) in TRAIT_SCENES {
        assert_eq!(seen(&played(&format!("traits.{given}"), start, script)), *expected, "{given}");
    }
    for key in Gift::traits().map(Gift::key) {
        assert!(TRAIT_SCENES.iter().any(|it| it.0.contains(key)), "{key} has no scene");
    }
}

#[test]
fn a_trait_is_for_one_card_and_changes_its_numbers_once_however_often_it_is_saved() {
    let game = played("traits.thrower.giant = 2", "", "thrower b2");
    let loaded = Session::from_json(&game.to_json(), &Roster::new()).unwrap();
    let card = |key| loaded.level().find(key).map(|ant| (ant.stats().cost(), ant.traits().len()));
    assert_eq!([card("thrower"), card("wood")], [Some((4, 1)), Some((4, 0))]);
    assert_eq!((loaded.level(), loaded.diverged_at()), (game.level(), None));
}

#[test]
fn every_trait_at_once_conforms() {
    let all = Vec::from_iter(Gift::traits().map(|gift| format!("{} = 1", gift.key()))).join(", ");
    let keys = format!("traits.thrower = {{ {all} }}\ntraits.wood = {{ {all} }}\ndusk = 12\n");
    let level = level(&(keys + include_str!("../../levels/wild-meadow.toml")));
    conformance::check(&Roster::new(), &level, 1..2).unwrap();
}

#[test]
fn each_gift_bends_its_rule() {
    for (gift, start, script, expected) in SCENES {
        assert_eq!(
            seen(&played(&format!("gifts = {{ {gift} }}"), start, script)),
            *expected,
            "{gift}"
        );
    }
    let unseen = Gift::all().filter(|gift| !SCENES.iter().any(|it| it.0.starts_with(gift.key())));
    assert_eq!(Vec::from_iter(unseen.map(Gift::key)), ["pollen"]);
}

#[test]
fn what_a_gift_does_is_not_told_as_the_insects_own_deed() {
    for (gift, start, told) in [
        ("undertow = 2", "bee e2", "A bee was hurt at d2."),
        ("undertow = 9", "bee e2 e2", "2 bees were killed at d2."),
        ("honeydew = 1", "bee f2", "A bee was slowed at e2."),
    ] {
        let mut session = played(&format!("gifts = {{ {gift} }}"), start, "end; undo");
        let events = session.apply(Command::End).unwrap();
        assert_eq!(narrate(&events, session.level())[1], told);
    }
}

#[test]
fn pollen_is_paid_for_tough_bees_that_are_killed() {
    let level = level(
        "gifts = { pollen = 2 }\nfood = 0\nstart = ['schwarzenegger b2']
         waves = [{ turn = 1, bees = { bee = 1, robber = 1 } }]\nmap = '''###\n...\n##@'''",
    );
    let session = game(&level, 1, "end; end; end");
    assert_eq!((session.board().bees().count(), session.board().food()), (0, 2));
}

#[test]
fn placing_and_dismissing_never_makes_food() {
    let gifts = "gifts = { spark = 1, salvage = 1, flotilla = 1, compost = 5 }";
    assert_eq!(seen(&played(gifts, "", "thrower b2; dismiss b2")), "19");
}

#[test]
fn at_dusk_bees_fly_over_everything() {
    let before = played("dusk = 2", "turtle b2, bee f2", "end");
    assert_eq!(before.board().threat().queen(1), 1.0);
    let after = played("dusk = 2", "turtle b2, bee f2", "end; end");
    assert_eq!((seen(&after).as_str(), after.board().is_queen_alive(1)), ("20, b2 7", false));
}

#[test]
fn queens_may_be_dead_from_the_start() {
    let session = played("dead_queens = [1, 3]\ndusk = 1", "bee f2", "end");
    assert_eq!(
        (session.level().queens(), session.board().outcome()),
        (1, Some(Outcome::QueensLost))
    );
}

#[test]
fn every_gift_at_once_conforms_and_is_saved() {
    let gifts = Vec::from_iter(Gift::all().map(|gift| format!("{} = 1", gift.key()))).join(", ");
    let keys = format!("gifts = {{ {gifts} }}\ndusk = 12\ndead_queens = [2]\nscenery = 'marsh'\n");
    let level = level(&(keys + include_str!("../../levels/wild-meadow.toml")));
    assert_eq!(Level::from_toml(&level.to_toml(), &Roster::new()).unwrap(), level);
    conformance::check(&Roster::new(), &level, 1..2).unwrap();
}

#[test]
fn wrong_keys_are_refused_with_the_cause() {
    let refusal = |toml| Level::from_toml(toml, &Roster::new()).unwrap_err().to_string();
    assert!(refusal("gifts = { compots = 1 }").contains("did you mean 'compost'?"));
    assert!(refusal("gifts = { compost = 0 }").contains("from 1 to 100"));
    assert!(refusal("traits.thrower.stiky = 1").contains("did you mean 'sticky'?"));
    assert!(refusal("traits.thrower.sticky = 0").contains("from 1 to 100"));
    assert!(refusal("traits.bee.sticky = 1").contains("'bee' is a bee, and only ants go here"));
    assert!(refusal("dead_queens = [6]").contains("a row past the last, which is 5"));
    assert!(refusal("dead_queens = [0]").contains("from 1 to 26"));
    assert!(refusal("size = 3\ndead_queens = [1, 2, 3]").contains("at least 1 alive"));
}

#[test]
fn a_gift_for_a_card_that_the_level_lacks_gets_a_warning() {
    for (card, warnings) in
        [("thrower", &[][..]), ("throwr", &["gifts.sap does nothing: the level has no throwr"])]
    {
        let roster = Roster::new().with_gift(Gift::new("sap", "Sap", "", &[]).for_card(card));
        let level = Level::from_toml("gifts = { sap = 1 }", &roster.unwrap()).unwrap();
        assert_eq!(level.warnings(), warnings);
    }
}
