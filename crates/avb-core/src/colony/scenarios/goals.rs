//! Goals beside the win.

use super::*;
use crate::GoalStanding;

fn misses(told: Vec<String>) -> bool {
    told.contains(&"goal missed".into())
}

#[test]
fn a_goal_is_met_only_by_a_win() {
    let mut scene = field("goal = { spare = 'harvester' }", "thrower b3, bee c3");
    assert_eq!(scene.board().goal_standing(), Some(GoalStanding::Open));
    assert_eq!(scene.end_with(&[AHEAD])[3..], ["goal met", "Won"]);
    assert_eq!(scene.board().goal_standing(), Some(GoalStanding::Met));

    let mut scene = field("goal = { spare = 'harvester' }\nqueens_needed = 5", "bee a3");
    scene.end();
    assert_eq!(scene.board().goal_standing(), Some(GoalStanding::Missed));
}

#[test]
fn missing_it_loses_nothing_else_and_is_told_once() {
    let mut scene =
        field("goal = { spare = 'harvester' }", "harvester b2, harvester b3, bee c2, bee c2");
    let told = scene.end_with(&[AHEAD, DOWN]);
    assert_eq!(told, ["3 stung 1 for 1", "1 died", "goal missed", "4 stung 2 for 1", "2 died"]);
    assert_eq!(
        (scene.board().goal_standing(), scene.board().outcome()),
        (Some(GoalStanding::Missed), None)
    );
}

#[test]
fn an_ant_that_is_dismissed_is_spared_but_not_kept() {
    let keys = "dismiss = true\nstart = ['harvester b2']\ngoal = ";
    let dismissal = |goal| field(&format!("{keys}{goal}"), "harvester b2").play("d b2").unwrap();
    assert!(!misses(dismissal("{ spare = 'harvester' }")));
    assert!(misses(dismissal("{ keep = 'b2' }")));
}

#[test]
fn only_the_ant_that_is_named_must_be_kept() {
    let keys = "start = ['harvester b1 b3']\ngoal = { keep = 'b3' }";
    let mut scene = field(keys, "harvester b1, harvester b3, bee c2");
    assert!(!misses(scene.end_with(&[UP])));
    assert!(misses(scene.end_with(&[DOWN])));
}

#[test]
fn a_marked_bee_must_not_get_away() {
    let mut scene = field("goal = { kill = 'robber' }", "bee a1, robber b3");
    assert!(!misses(scene.end_with(&[UPPER, AHEAD])));
    assert!(misses(scene.end_with(&[AHEAD])));
}

#[test]
fn with_a_turn_it_must_be_dead_when_that_ends() {
    let mut scene = field("goal = { kill = 'robber', by = 2 }", "robber f1");
    assert_eq!([misses(scene.end()), misses(scene.end())], [false, true]);
}

#[test]
fn a_win_in_the_turn_that_is_named_is_in_time() {
    let scene = field("goal = { win_by = 1 }\nbees = 1", "thrower b3, bee c3");
    assert!(scene.clone().end_with(&[AHEAD]).contains(&"goal met".into()));
    assert!(misses(scene.clone().end_with(&[UP])));
}

#[test]
fn a_column_is_lost_when_a_bee_enters_it_and_not_when_one_stings_into_it() {
    let mut scene = field("goal = { hold = 'b' }", "driver b3, bee d3");
    assert!(!misses(scene.end_with(&[AHEAD])) && !misses(scene.end_with(&[AHEAD])));
    assert!(misses(scene.end_with(&[UP])));
    assert!(misses(field("goal = { hold = 'b' }\ndusk = 1", "bee f1").end()));
}

#[test]
fn a_goal_that_is_wrong_or_hopeless_is_refused_with_its_cause() {
    let fault = |keys: &str| Level::from_toml(keys, &Roster::new()).unwrap_err().to_string();
    let waves = "\nwaves = [{ turn = 5, bees = { bee = 1 } }]";
    assert!(fault("goal = {}").contains("goal takes one of keep, kill"));
    assert!(fault("goal = { win_by = 3, hold = 'b' }").contains("goal takes one of"));
    assert!(fault("goal = { keep = 'b2' }").contains("an ant of start, not 'b2'"));
    assert!(fault("goal = { kill = 'wasp' }").contains("level's bees (bee), not 'wasp'"));
    assert!(fault("goal = { hold = 'e' }").contains("nearer to the queens than every hive"));
    assert!(fault(&format!("goal = {{ win_by = 4 }}{waves}")).contains("still land in turn 5"));
    assert!(fault("goal = { win_by = 9 }").contains("still land in turn 10"));
    assert!(fault("goal = { kill = 'bee', by = 9 }").contains("still land in turn 10"));
    assert!(fault("powers = ['gusts']").contains("did you mean 'gust'?"));
}
