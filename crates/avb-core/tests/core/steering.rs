//! The bots, hints and agents on levels that bend the wind.

use avb_core::bot::{Bot, Greedy, Hint, Review, Search, simulate};
use avb_core::{Colony, Command, Dice, Level, Roster, Session, agent, conformance, text};

use crate::support::level;

const FIELD: &str =
    "map = \"......@\\n.......\\n.......\\n.......\\n.......\"\nwaves = []\nqueens_needed = 5\n";

fn field(keys: &str) -> Colony {
    Colony::new(&level(&format!("{FIELD}{keys}")), 0)
}

fn plan(colony: &Colony) -> Vec<String> {
    let commands = Greedy::default().plan(colony.board(), &mut Dice::new(0));
    commands.into_iter().map(|command| text::typed(command, colony.board().level())).collect()
}

fn built_in(name: &str) -> Level {
    Roster::new().level(name).unwrap()
}

#[test]
fn random_play_with_steering_powers_and_a_goal_conforms() {
    conformance::check(&Roster::new(), &built_in("windy-ridge"), 0..4).unwrap();
    for boss in ["carder", "moth", "matriarch"] {
        let keys = format!(
            "size = 7\nants = ['thrower', 'citronella', 'dairy', 'leafcutter', 'turtle', 'skunk']\n\
             start = ['{boss} f4', 'bee f3 f5', 'wasp f2', 'robber f6']\nbees = 8\n\
             powers = ['gust', 'carry']\ngoal = {{ hold = 'b' }}"
        );
        conformance::check(&Roster::new(), &level(&keys), [1, 3]).expect(boss);
    }
}

#[test]
fn an_agent_has_an_action_for_each_move_and_power() {
    let colony = field("start = ['driver a1 c3', 'bee d3']\npowers = ['gust', 'carry', 'shield']");
    let (board, level) = (colony.board(), colony.board().level());
    assert_eq!(agent::action_count(level), 1 + 35 * (2 + 9 + 1 + 35 + 1 + 1 + 35));
    let mask = agent::mask(board);
    for (action, &is_legal) in mask.iter().enumerate() {
        let command = agent::command(level, action).unwrap();
        assert_eq!(board.check(command).is_ok(), is_legal, "{command:?}");
        assert!(!is_legal || agent::action(level, command) == Some(action), "{command:?}");
    }
    assert_eq!(mask.iter().filter(|&&it| it).count(), board.legal_commands().count());
    assert_eq!(agent::command(level, mask.len()), None);
}

#[test]
fn greedy_moves_an_ant_into_a_bees_way() {
    assert_eq!(plan(&field("food = 0\nstart = ['driver a2', 'wasp c3']")).len(), 1);
    assert!(plan(&field("food = 0\nstart = ['driver a2', 'wasp c3']"))[0].ends_with('3'));
}

#[test]
fn greedy_plays_a_power_when_that_saves_a_queen_and_not_before() {
    let keys =
        |bee| format!("food = 0\npowers = ['shield', 'gust']\nstart = ['thrower c1', 'bee {bee}']");
    assert_eq!(plan(&field(&keys("a3"))), ["power 2 a3"]);
    assert_eq!(plan(&field(&keys("d3"))), [""; 0]);
}

#[test]
fn search_finds_the_use_of_each_ant_that_steers() {
    for name in ["bad-smell", "honeydew", "no-through-road", "led-by-the-nose"] {
        assert!(
            simulate(&built_in(name), &mut Search::with_rollouts(800), 0..3, 20).won() >= 2,
            "{name}"
        );
    }
}

#[test]
fn a_hint_says_whom_the_bees_are_turned_towards() {
    let keys = "food = 2\nants = ['citronella']\nstart = ['schwarzenegger c1', 'bee d2 d2 d2']";
    let hint = Hint::new(field(keys).board());
    assert!(
        hint.reason().ends_with("would turn 3 bees towards the schwarzenegger at c1."),
        "{hint:?}"
    );
}

#[test]
fn a_hint_names_a_lure_a_bait_and_a_move() {
    let advice = |colony: Colony| Hint::new(colony.board()).advice(colony.board().level());
    let of_puzzle = |name| advice(Colony::new(&built_in(name), 0));
    assert!(of_puzzle("honeydew").contains("bees together."), "{}", of_puzzle("honeydew"));
    assert!(
        of_puzzle("led-by-the-nose").contains("would be bait for the death's-head moth at c2.")
    );
    assert!(of_puzzle("on-the-march").contains("would win over 99%"));
    assert!(
        advice(field("food = 0\nstart = ['driver a2', 'wasp c3']"))
            .starts_with("The bot would move a2 to ")
    );
}

#[test]
fn a_hint_and_a_review_name_the_power_that_meets_the_goal() {
    let mut session = Session::new(&built_in("by-royal-command"), 0);
    let reason =
        "The Shield of row 4's queen would keep the thrower in row 3 unhurt for two turns.";
    assert_eq!(Hint::new(session.board()).reason(), reason);
    let gust = Command::Power { row: 0, place: "c3".parse().unwrap(), to: None };
    session.apply_all(&[gust, Command::End]).unwrap();
    let mut review = Review::new(&session);
    review.advance();
    assert_eq!(
        (&review.turns()[0].played[..], &review.turns()[0].reason[..]),
        (&[gust][..], reason)
    );
}
