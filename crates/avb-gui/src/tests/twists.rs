//! Steering, moving, powers, goals and waiting, by mouse, finger, keys and screen reader.

use KeyCode::{Down, Enter, Escape, Left, Right};

use super::*;
use crate::ui::{Answer, Use};

impl Player {
    pub(super) fn with_every_twist() -> Self {
        let level = include_str!("../../../avb-core/tests/levels/every-twist.toml");
        let roster = Roster::new().with_level(level).unwrap();
        Self::with("--level every-twist --seed 1", roster, TempDir::new().unwrap())
    }

    fn at(&self, name: &str) -> Vec2 {
        self.widget(name).rect.center()
    }

    fn holds_an_ant(&self, place: &str) -> bool {
        self.saved().board().ant_at(place.parse().unwrap()).is_some()
    }

    fn odds(&self) -> Vec<&str> {
        self.texts().into_iter().filter(|text| text.len() < 5 && text.ends_with('%')).collect()
    }
}

#[test]
fn a_card_that_turns_bees_shows_their_odds_before_it_is_bought() {
    let mut player = Player::with_every_twist();
    let (usual, d2) = (["56%"; 3], player.at("d2"));
    assert_eq!(player.odds(), usual);
    player.click("Leafcutter ant");
    player.send(&[Input::Move(d2)]);
    player.wait(1.0);
    assert_eq!((player.odds(), player.sprites(Sprite::LEAF).len()), (vec!["75%"; 2], 1));
    player.expect("It changes the way of 2 bees.");
    player.send(&[Input::Move(Vec2::ZERO)]);
    assert_eq!(player.odds(), usual);

    player.resize(360.0, 640.0);
    player.touch(player.at("Dairy ant"));
    player.touch(player.at("c4"));
    assert!(!player.sprites(Sprite::ONE_WAY).is_empty());
    assert_eq!(player.store().unfinished(&player.roster).count(), 0, "nothing has been bought");
}

#[test]
fn an_ant_is_moved_by_a_click_a_drag_a_finger_or_the_keys_once_in_a_turn() {
    let ways: [fn(&mut Player); 4] = [
        |it| ["c2", "d2"].into_iter().for_each(|place| it.click(place)),
        |it| it.drag(it.at("c2"), it.at("d2")),
        |it| ["c2", "d2", "d2"].into_iter().for_each(|place| it.touch(it.at(place))),
        |it| it.press(&[Right, Right, Right, Down, Enter, Right, Enter]),
    ];
    for (index, moves) in ways.into_iter().enumerate() {
        let mut player = Player::with_every_twist();
        assert_eq!(player.sprites(Sprite::MOBILE).len(), 1);
        moves(&mut player);
        player.wait(2.0);
        assert!(player.holds_an_ant("d2") && player.sprites(Sprite::MOBILE).is_empty(), "{index}");
    }
}

#[test]
fn a_power_is_played_by_its_queen_and_then_no_other_is_offered() {
    let ways: [fn(&mut Player); 3] = [
        |it| ["queen 3", "b4", "f1"].into_iter().for_each(|name| it.click(name)),
        |it| {
            it.write("000");
            ["b4", "f1"].into_iter().for_each(|name| it.click(name));
        },
        |it| {
            for name in ["queen 3", "b4", "f1"] {
                it.app.hear([Answer::Used(it.widget(name).id, Use::Press)]);
                it.wait(0.1);
            }
        },
    ];
    for (index, carries) in ways.into_iter().enumerate() {
        let mut player = Player::with_every_twist();
        assert!(player.widget("queen 1").about.contains("Gust: Blows"));
        carries(&mut player);
        player.wait(3.0);
        assert!(player.holds_an_ant("f1") && player.sprites(Sprite::GUST).is_empty(), "{index}");
    }
    let mut player = Player::with_every_twist();
    player.press(&[Left, Left, Enter]);
    player.expect("Choose where.");
    player.press(&[Escape]);
    assert!(!player.sees("Choose where.") && !player.sees("Paused"));
}

#[test]
fn waiting_ends_the_turns_that_the_typed_command_does_and_is_no_help() {
    let mut player = Player::trying("food = 2\nwaves = [{ turn = 4, bees = { bee = 1 } }]");
    player.click("Wait");
    player.expect("Waiting until");
    player.rest();
    let (saved, mut typed) = (player.saved(), Session::new(player.saved().level(), 1));
    typed.wait().unwrap();
    assert_eq!((saved.board(), saved.board().turn()), (typed.board(), 5));
    assert!(!saved.is_assisted());
}

#[test]
fn the_goal_and_the_landings_are_shown_from_the_first_turn_and_the_goal_on_the_ending() {
    let mut player = Player::with_every_twist();
    player.expect("Goal: Keep every bee out of column b.");
    assert!(player.widget("h2").about.ends_with("as turn 1 ends: a wool carder bee and 2 wasps."));
    player.give_up();
    player.expect("Goal missed: Keep every bee out of column b.");
}

#[test]
fn a_power_that_is_pointed_somewhere_says_what_it_does() {
    for (queen, place, line) in [("queen 1", "e3", "Gust: Blows"), ("queen 4", "b4", "Shield: ")] {
        let mut player = Player::with_every_twist();
        player.click(queen);
        player.send(&[Input::Move(player.at(place))]);
        player.wait(1.0);
        player.expect("to spend the power.");
        assert!(player.texts().iter().any(|text| text.starts_with(line)), "{line}");
    }
}

#[test]
fn a_place_that_a_bee_is_sure_to_come_to_has_its_number() {
    let level = "start = ['digger c3']\nwaves = [{ turn = 4, bees = { bee = 1 } }]";
    assert_eq!(Player::trying(level).odds(), ["100%"]);
}

#[test]
fn a_full_top_bar_keeps_to_one_row() {
    let mut player = Player::trying(
        "dusk = 20\ngoal = { hold = 'c' }\nmap = '''\n. . . . . . .\n. . . . . . .\n. . . . . . @\n'''\n\
         waves = [{ turn = 3, bees = { bee = 2, digger = 2 }, exit = 'g2' }]",
    );
    player.resize(1280.0, 720.0);
    let usual = ["Pause and menu (Esc)", "a1"].map(|name| player.at(name));
    player.press(&[KeyCode::F2, Enter]);
    player.until(|player| player.sees("Assisted"));
    assert_eq!(["Pause and menu (Esc)", "a1"].map(|name| player.at(name)), usual);
}

#[test]
fn every_twist_fits() {
    let mut player = Player::with_every_twist();
    player.check_page();
    for _ in 0..3 {
        player.write("0e");
        player.check_fit_everywhere();
    }
}
