//! Level files as people write them, right and wrong.

use avb_core::bot::{Random, simulate};
use avb_core::{Colony, Command, Level, Roster, Stats, Tips, campaign};

use crate::support::level;

const TOUGH: &str = "name = \"Tough bees\"\nsize = 6  # wide\n\n[swarm]\nbee = 9\nkiller = 1\n\n[stats.bee]\narmor = 3\n";

fn error(toml: &str) -> String {
    Level::from_toml(toml, &Roster::new()).unwrap_err().to_string()
}

#[test]
fn a_key_that_is_left_out_takes_the_value_of_classic() {
    let description = format!("description = '{}'", Level::classic().description());
    assert_eq!(level(&description), Level::classic());
    assert_eq!(level(TOUGH).find("bee").unwrap().stats(), Stats::bee(3, 1));
}

#[test]
fn classic_and_standard_are_as_the_rules_give_them() {
    for (level, ants, bees) in [(Level::classic(), 2, 1), (Level::standard(), 5, 2)] {
        assert_eq!((level.size(), level.food(), level.bees(), level.wave()), (5, 2, 50, 1..=5));
        assert_eq!((level.ants().len(), level.swarm().count()), (ants, bees));
    }
    assert_eq!(Roster::new().default_level(), Level::standard());
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    assert_eq!(level(&format!("\u{feff}{}", TOUGH.replace('\n', "\r\n"))), level(TOUGH));
    assert_eq!(error("\u{feff}\r\n\r\nsize = 2\r\n"), error("\n\nsize = 2"));
}

#[test]
fn every_built_in_level_is_found_by_name_and_survives_being_written_out() {
    let roster = Roster::new();
    for built_in in roster.levels().into_iter().chain(campaign::levels()) {
        assert_eq!(level(&built_in.to_toml()), built_in);
        for name in [built_in.slug(), built_in.name().to_uppercase()] {
            assert_eq!(roster.level(&name).unwrap(), built_in);
        }
    }
    let unknown = roster.level("standerd").unwrap_err().to_string();
    assert_eq!(unknown, "'standerd' is not a known level: did you mean 'standard'?");
}

#[test]
fn a_wrong_file_is_refused_with_its_line_its_key_and_the_way_out() {
    let wrong = [
        "\nsise = 5",
        "colour = 'red'",
        "size = 27",
        "size = '5'",
        "food = 1000001",
        "bees = 2.5",
        "bees = -1",
        "bees = 99999999999999999999999",
        "wave = 3",
        "wave = [5, 1]",
        "wave = [\n1,\n1001]",
        "timer = 0",
        "name = 7",
        "ants = []",
        "ants = ['harvester', 'throwr']",
        "ants = ['bee']",
        "swarm = { thrower = 1 }",
        "gifts = { piercing = 1 }",
        "ants = ['skunk', 'skunk']",
        "[swarm]\nbee = 1\nkiler = 1",
        "[swarm]\nbee = 0",
        "[swarm]\nbee = 1\nsize = 4",
        "[stats.bee]\narmour = 3",
        "[stats.skunk]\ndamage = 1001",
        "stats = 3",
        "[tips]\nstrat = 'Go.'",
        "size = 5\nsize = 6",
        "name = Tough bees",
        "name = “Tough”",
        "wave = 1-5",
        "wave = [1, 2, 3]",
        "bees = 1,000",
        "bees =",
        "dismiss = yes",
        "name = 'Tough' bees",
        "waves = [\n{ turn = two, bees.bee = 1 },\n]",
        "ants = [\n'harvester',\nthrower]",
        "[stats.bee]\narmor = three",
        "[swarm]\nbee = 1\nname = 'Mine'",
        "[stats.bee]\nfood = 3",
        "[tips]\ntimer = 3",
        "size\u{a0}= 5",
        "size = 5\rfood = 3",
    ];
    let report =
        wrong.map(|toml| format!("{}\n    {}\n", toml.replace(['\n', '\r'], " ⏎ "), error(toml)));
    insta::assert_snapshot!(report.concat());
}

#[test]
fn text_from_a_file_cannot_command_a_terminal() {
    let hostile = r#""a\u001b[2Jb\u009bc\u202ed\ne""#;
    let read = level(&format!("name = {hostile}\ndescription = {hostile}"));
    assert_eq!([read.name(), read.description()], ["a�[2Jb�c�d e"; 2]);
    for toml in [format!("{hostile} = 1"), format!("ants = [{hostile}]"), "\x1b[2J".to_owned()] {
        assert!(!error(&toml).contains(char::is_control), "{:?}", error(&toml));
    }
}

#[test]
fn the_limits_themselves_are_allowed_and_nothing_overflows() {
    let largest = level(
        "size = 26\nfood = 1000000\nbees = 1000000\nwave = [1000, 1000]\n\
         ants = ['harvester', 'skunk']\nswarm = { bee = 1000000, killer = 1000000 }\n\
         stats.skunk = { cost = 1000, armor = 1000, damage = 1000 }\n\
         stats.killer = { armor = 1000, damage = 1000 }",
    );
    assert_eq!(simulate(&largest, &mut Random, [u64::MAX], 12).turns(), 12);
    assert_eq!(level(&"#".repeat(Level::MAX_BYTES)).size(), 5);
    assert_eq!(error(&"#".repeat(Level::MAX_BYTES + 1)), "a level file may be up to 1 MiB");
    assert!(largest.with_size(2).is_err() && largest.with_bees(0).is_err());
}

#[test]
fn two_levels_cannot_have_names_that_are_typed_alike() {
    let roster = Roster::new().with_level("name = 'v1.2'").unwrap();
    assert_eq!(roster.level("v1-2").unwrap().name(), "v1.2");
    for name in ["v1.2", "V1 2", "hard."] {
        assert!(roster.clone().with_level(&format!("name = '{name}'")).is_err(), "{name}");
    }
}

#[test]
fn a_misspelt_scenery_gets_a_warning() {
    let warning = "'Marsh' is not a known scenery: did you mean 'marsh'?";
    assert_eq!(level("scenery = 'Marsh'").warnings(), [warning]);
    assert!(level("scenery = 'marsh'").warnings().is_empty());
}

#[test]
fn a_queen_that_starts_dead_does_not_bring_the_tip_for_a_lost_one() {
    let level = level("dead_queens = [5]\nstart = ['bee a1']\ntips.queen_lost = 'Alas.'");
    let (mut colony, mut tips) = (Colony::new(&level, 1), Tips::default());
    assert_eq!(tips.due(colony.board()), None);
    colony.apply(Command::End).unwrap();
    assert_eq!(tips.due(colony.board()), Some("Alas."));
}

#[test]
fn a_species_that_is_like_no_other_is_refused_with_a_list_of_them_all() {
    let roster = Roster::new();
    let error = Level::from_toml("[stats.gnat]\narmor = 1", &roster).unwrap_err().to_string();
    assert!(error.starts_with("line 1: stats: 'gnat' is not a known species: use "), "{error}");
    assert!(roster.species().iter().all(|species| error.contains(species.key())), "{error}");
}
