//! One intention is one action, whatever the hands and the layout.

use KeyCode::{Backspace, Escape, F5, F6, F7, F9, F10, F12};

use super::*;

impl Player {
    fn double_click(&mut self, text: &str) {
        let at = self.find(text);
        self.click_at(at);
        self.send(&[Input::SecondClick(at)]);
    }
}

#[test]
fn a_double_click_ends_one_turn_but_undoes_two_ants() {
    let mut player = Player::new("--seed 5");
    player.double_click("End turn");
    assert_eq!(player.saved().board().turn(), 2);
    player.write("1");
    player.press(&[KeyCode::Right, KeyCode::Enter, KeyCode::Down, KeyCode::Enter]);
    assert_eq!(player.saved().board().ants().count(), 2);
    player.double_click("Undo");
    assert_eq!(player.saved().board().ants().count(), 0);
}

#[test]
fn a_double_click_does_not_fall_through_a_button_that_vanishes() {
    let mut player = Player::new("--daily 2026-12-25");
    player.write("1h");
    let no = player.find("No");
    player.double_click("No");
    assert_eq!(player.store().unfinished(&player.roster).count(), 0);
    player.click_at(no);
    assert_eq!(player.saved().board().ants().count(), 1, "there is a place under the button");
}

#[test]
fn one_click_too_many_on_end_turn_neither_shares_nor_leaves_the_ending() {
    let mut player = Player::new("--seed 5");
    let end_turn = player.find("End turn");
    player.give_up();
    player.click_at(end_turn);
    assert!(player.frame.requests.errands.is_empty());
    player.click("Back");
    player.expect("Share");
}

#[test]
fn a_card_let_go_outside_the_window_is_not_dropped() {
    let mut player = Player::new("--seed 5");
    player.press(&[F5]);
    let (card, tile) = (player.find("Harvester"), player.tile("a1", 5));
    player.send(&[Input::Press(card), Input::LetGo, Input::Move(tile), Input::Release(tile)]);
    assert_eq!(player.saved().board().ants().count(), 0);
}

#[test]
fn the_function_keys_are_the_terminals() {
    let mut player = Player::new("--seed 5");
    player.write("1");
    player.press(&[KeyCode::Right, KeyCode::Enter, Backspace, F6, F5, F7]);
    player.expect("Paused");
    assert_eq!((player.saved().board().ants().count(), player.saved().board().turn()), (1, 2));
    player.press(&[F7]);
    player.give_up();
    for key in [F9, F12] {
        player.press(&[key]);
        player.until(|player| player.sees("Play from here"));
        player.press(&[Escape]);
    }
    player.press(&[F6]);
    player.expect("Turn 1");
    let quit = Input::Key { code: F10, shift: false, ctrl: false, repeat: false };
    assert!(player.app.frame(player.pixels, 0.0, &[quit]).is_none());
}

#[test]
fn caps_lock_changes_nothing_and_another_script_is_told_the_keys() {
    let mut player = Player::new("--seed 5");
    player.write("Eé");
    assert!(player.saved().board().turn() == 2 && !player.sees("Latin"));
    player.write("у");
    player.expect("F5 ends the turn");
}
