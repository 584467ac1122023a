//! What lies around the board and over it: that it fits, and what it tells.

use KeyCode::{Down, Enter, Escape, Right, Space};

use super::*;
use crate::ui::TARGET;

impl Player {
    fn heard(&self) -> String {
        self.frame.requests.announcements.join(" ")
    }
}

#[test]
fn a_game_its_question_and_its_pause_fit_at_every_size_of_window_and_text() {
    let mut player = Player::new("--level the-old-dame --seed 1 --timer 600");
    player.check_page();
    player.press(&[Space; 4]);
    player.check_page();
    player.write("2");
    player.check_page();
    player.write("h");
    player.expect("Take a hint?");
    player.check_page();
    player.press(&[Escape, Escape]);
    player.expect("Paused");
    player.check_page();
}

#[test]
fn an_ending_its_replay_and_its_review_fit_at_every_size_of_window_and_text() {
    let largest = "--size 26 --bees 3 --seed 18446744073709551615";
    for (options, has_stars) in [("--daily 2026-12-25", true), (largest, false)] {
        let mut player = Player::new(options);
        player.give_up();
        player.check_page();
        for page in ["Replay", "Review"] {
            player.click(page);
            player.rest();
            player.check_page();
            if has_stars {
                player.press(&[KeyCode::Home, Enter]);
                player.expect("Take back a turn?");
                player.click("No");
            }
            player.click("Back");
        }
    }
}

#[test]
fn a_finger_can_hit_every_place_of_five_rows_by_ten() {
    let mut player =
        Player::trying(&format!("map = \"\"\"\n{0}{0}.........@\n{0}{0}\"\"\"", "..........\n"));
    for (width, height) in [(390.0, 844.0), (390.0, 664.0), (844.0, 390.0), (750.0, 340.0)] {
        player.resize(width, height);
        let side = player.widget("e3").rect.size().min_element();
        let apart = player.widget("f4").rect.center() - player.widget("e3").rect.center();
        assert!(apart.abs().min_element() >= TARGET, "{side} and {apart} in {width} by {height}");
        player.expect("In the hive");
    }
}

#[test]
fn a_screen_reader_hears_what_prose_tells_and_can_read_each_place() {
    let mut player = Player::new("--level classic --seed 5");
    assert!(player.heard().contains("Turn 1. You have"), "{}", player.heard());
    player.write("1");
    player.press(&[Right, Down]);
    assert!(player.heard().ends_with("a2. Free."), "{}", player.heard());
    player.press(&[Enter]);
    assert!(player.widget("a2").about.starts_with("Harvester: armor 1 of 1"));
    player.press(&[Enter]);
    assert!(player.heard().contains("a2"), "a refusal is said: {}", player.heard());

    let mut session = player.saved();
    let events = session.apply(avb_core::Command::End).unwrap();
    player.press(&[Space]);
    let story = avb_core::text::prose::story(&events, session.level());
    let turn = avb_core::text::prose::turn(session.board()).join(" ");
    assert_eq!(player.heard(), format!("{story} {turn}"));
}

#[test]
fn a_tap_on_end_turn_as_the_clock_runs_out_ends_one_turn() {
    let mut player = Player::new("--seed 5 --timer 2");
    let end_turn = player.find("End turn");
    player.wait(1.9);
    player.send(&[Input::Move(end_turn), Input::Press(end_turn)]);
    player.wait(0.11);
    player.wait(0.2);
    player.send(&[Input::Release(end_turn)]);
    assert_eq!(player.saved().board().turn(), 2);
    player.wait(0.9);
    let mut player = player.restart("");
    player.click("Continue");
    player.click("Resume");
    player.expect("0.9");
}

#[test]
fn nothing_is_painted_over_a_bosses_note_in_a_game_or_its_review() {
    let mut notes = 0;
    let mut check = |player: &mut Player| {
        for (width, height) in [(360.0, 640.0), (700.0, 340.0), (1280.0, 720.0)] {
            player.resize(width, height);
            let (shapes, room) = (player.frame.canvas.shapes(), player.widget("The board").rect);
            let is_note = |shape: &Shape| {
                matches!(shape, Shape::Text(line) if room.contains(line.rect.center())
                    && ["flies", "lays"].iter().any(|word| line.text.contains(word)))
            };
            let Some(at) = shapes.iter().position(is_note) else { continue };
            let Shape::Text(note) = &shapes[at] else { unreachable!() };
            let covers = |shape: &&Shape| match shape {
                Shape::Text(line) => line.rect.overlaps(&note.rect),
                Shape::Box { rect, .. } => rect.overlaps(&note.rect) && rect.w < room.w,
                _ => false,
            };
            assert!(
                !shapes[at + 1..].iter().any(|it| covers(&it)),
                "{note:?} in {width} by {height}"
            );
            notes += 1;
        }
    };
    let mut player = Player::new("--level the-old-dame --seed 1");
    while !player.sees("Retry") {
        check(&mut player);
        player.press(&[Space]);
        player.rest();
    }
    player.click("Review");
    player.rest();
    player.press(&[KeyCode::Left; 20]);
    for _ in 0..8 {
        check(&mut player);
        player.press(&[Right]);
    }
    assert!(notes > 12, "{notes}");
}

#[test]
fn six_cards_keep_their_descriptions_beside_a_swarm_of_many_kinds() {
    let player = Player::new("--level windy-ridge --seed 1");
    let shown = player.texts().join(" ");
    for ant in Roster::new().level("windy-ridge").unwrap().ants() {
        assert!(shown.contains(ant.description()), "{} in {shown}", ant.key());
    }
}

#[test]
fn dismiss_does_not_look_like_quit() {
    assert!(Player::new("").sprites(Sprite::DISMISS).is_empty());
    assert!(Player::new("--level windy-ridge").sprites(Sprite::QUIT).is_empty());
}
