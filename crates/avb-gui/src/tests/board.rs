//! The board under a mouse and a finger: runs of ants, the report, shortcuts, zoom and phones.

use KeyCode::{F5, F9, F12, Space};

use super::*;

/// Three lanes with rock between them, so that no bee has a choice.
fn lanes(keys: &str) -> Player {
    let map = "map = '''\n. . . . .\n# # # . @\n. . . . .\n'''";
    Player::trying(&format!("ants = ['harvester', 'thrower']\n{map}\n{keys}\nstats.bee.armor = 2"))
}

impl Player {
    fn ants(&self) -> Vec<String> {
        let mut store = self.store();
        let saved = store.unfinished(&self.roster).next();
        saved.iter().flat_map(|it| it.1.board().ants()).map(|ant| ant.place().to_string()).collect()
    }

    pub(super) fn touch(&mut self, at: Vec2) {
        self.send(&[Input::Touch([Some(at), None]), Input::Press(at)]);
        self.send(&[Input::Release(at), Input::Touch([None; 2])]);
    }
}

#[test]
fn a_drag_places_a_run_as_far_as_the_food_goes_and_one_undo_takes_it_back() {
    let mut player = Player::new("--seed 5 --food 7");
    player.click("Thrower");
    player.drag(player.tile("b5", 5), player.tile("c1", 5));
    assert_eq!(player.ants(), ["b3", "b4", "b5"]);
    player.click("Undo");
    assert_eq!(player.ants(), [""; 0]);

    let edge = player.tile("a1", 5).midpoint(player.tile("b1", 5));
    player.drag(edge - Vec2::X * 3.0, edge + Vec2::X * 3.0);
    assert_eq!(player.ants(), ["a1"], "a slip is no drag");
    player.drag(player.tile("a2", 5), Vec2::ZERO);
    assert_eq!(player.ants(), ["a1"], "letting go off the board calls it off");
}

#[test]
fn a_touch_shows_before_it_commits_and_a_game_survives_a_rotation() {
    let mut player = Player::new("--seed 5 --food 6");
    for (placed, ((width, height), place)) in
        fit::PHONES[2..].iter().copied().zip(["a2", "c4"]).enumerate()
    {
        player.resize(width, height);
        player.wait(2.0);
        let card = player.widget("Thrower").rect.center();
        player.touch(card);
        player.expect("Costs 2 food.");
        player.touch(player.tile("b1", 5));
        player.touch(player.tile(place, 5));
        player.expect("Touch it again to place the ant.");
        assert_eq!(player.ants().len(), placed);
        player.touch(player.tile(place, 5));
        assert_eq!(player.ants()[placed], place);
    }
    player.resize(390.0, 844.0);
    assert!(player.tile("a1", 5).y > player.tile("e1", 5).y, "bees fly downwards");
}

#[test]
fn the_report_waits_for_the_animation_and_its_losses_are_rebuilt_with_one_key() {
    let mut player = lanes("food = 3\nstart = ['harvester b1', 'bee c1']");
    player.press(&[Space]);
    player.wait(0.05);
    assert!(!player.sees("Lost") && !player.sees("Rebuild"));
    player.wait(5.0);
    let unlit = player.frame.canvas.shapes().len();
    player.send(&[Input::Move(player.find("Lost a harvester"))]);
    assert!(player.frame.canvas.shapes().len() > unlit + 14, "the other places are dimmed");
    player.press(&[F9]);
    assert_eq!((player.ants(), player.saved().is_assisted()), (vec!["b1".into()], false));
}

#[test]
fn a_game_that_is_won_already_plays_itself_out_and_ends_beside_its_board() {
    let mut player =
        lanes("start = ['thrower a1', 'thrower a3']\nwaves = [{ turn = 3, bees = { bee = 1 } }]");
    player.press(&[F5]);
    player.until(|player| player.sees("Play it out"));
    player.press(&[F12]);
    player.until(|player| player.sees("Perfect!"));
    player.expect("Best ant: Thrower, with 1 kill");
    assert!(!player.saved().is_assisted());
    let (sheet, queens) = (player.find("Perfect!"), player.sprites(Sprite::QUEEN));
    assert!(queens.len() == 3 && queens.iter().all(|queen| queen.x > 2.0 * sheet.x));
}

#[test]
fn a_large_board_zooms_about_the_pointer_and_pans() {
    let mut player = Player::new("--size 26 --food 9 --seed 5");
    let at = player.tile("m13", 26);
    player.click("Thrower");
    player.send(&[Input::Move(at)]);
    player.send(&[Input::Wheel(-1.0); 5]);
    player.click_at(at);
    assert_eq!(player.ants(), ["m13"]);
    player.send(&[Input::RightClick]);
    player.drag(at, at + Vec2::X * 200.0);
    player.click("Thrower");
    player.click_at(at);
    assert_eq!(player.ants(), ["k13", "m13"], "a place is over 80 units wide");
}

#[test]
fn an_untimed_pause_leaves_the_board_in_sight() {
    let mut player = Player::new("--seed 5");
    player.press(&[KeyCode::Escape]);
    player.expect("Paused");
    assert_eq!(player.sprites(Sprite::QUEEN).len(), 5);
}
