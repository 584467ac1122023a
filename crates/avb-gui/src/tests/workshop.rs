use avb_core::Ground;
use avb_core::front::editor::{Draft, Editor, Line};

use super::*;
use crate::ui::{Answer, Errand, File};

const UNDO: Input = Input::Key { code: KeyCode::Z, shift: false, ctrl: true, repeat: false };

fn in_the_workshop() -> Player {
    let mut player = Player::new("");
    player.click("Workshop");
    player
}

impl Player {
    fn follow(&mut self, path: &[&str]) {
        path.iter().for_each(|name| self.click(name));
    }

    /// As they are stored, the one that is open first.
    fn drafts(&mut self) -> Vec<Draft> {
        Editor::drafts(self.app.profile()).into_iter().map(|it| it.draft).collect()
    }

    fn rocks(&mut self) -> Vec<usize> {
        let rocks = |it: &Draft| it.places().filter(|it| it.1 == Ground::Rock).count();
        self.drafts().iter().map(rocks).collect()
    }

    fn enter(&mut self, field: &str, text: &str) {
        self.reach(field);
        self.click_at(self.widget(field).entry.unwrap().0.center());
        self.write(text);
        self.press(&[KeyCode::Enter]);
    }

    fn drop_level(&mut self, text: &str) {
        self.app.hear([Answer::Opened(File { name: "level.toml".into(), text: text.into() })]);
        self.wait(0.0);
    }
}

#[test]
fn a_level_is_painted_named_played_and_saved() {
    let mut player = in_the_workshop();
    player.click("d1");
    player.drag(player.find("d2"), player.find("d5"));
    player.expect("would be stuck for ever");
    player.send(&[UNDO]);
    player.until(|player| player.sees("won by bots:"));

    player.follow(&["Words", "Name"]);
    player.write(" 2");
    player.click("Play");
    player.press(&[KeyCode::Escape]);
    player.expect("My level 2");
    player.click("Leave");

    let mut player = player.restart("");
    player.follow(&["Workshop", "File", "Save"]);
    let level = player.store().own_level("my-level-2.toml", &player.roster).unwrap();
    assert!(level.to_spec().map.unwrap().starts_with(". . . # . . . .\n. . . . . . . .\n"));
    player.follow(&["Map", "e1", "File", "Save"]);
    player.expect("Replace it?");
    player.click("Replace it");
    player.expect("is saved as my-level-2.toml");
}

#[test]
fn undo_after_a_restart_takes_back_one_stroke_of_the_draft_that_is_open() {
    let mut player = in_the_workshop();
    player.follow(&["a1", "File", "New level", "b1", "c1", "d1"]);
    let mut player = player.restart("");
    player.follow(&["Workshop", "Undo (Ctrl+Z)"]);
    assert_eq!(player.rocks(), [2, 1]);
    player.follow(&["File", "Delete the draft My level", "Keep it"]);
    assert_eq!(player.rocks(), [2, 1]);
    player.follow(&["Delete the draft My level", "Delete it"]);
    assert_eq!(player.rocks(), [2]);
}

#[test]
fn a_turn_of_a_test_game_becomes_a_draft_beside_the_one_that_is_tested() {
    let mut player = in_the_workshop();
    player.follow(&["a1", "Play"]);
    player.press(&[KeyCode::Space]);
    player.rest();
    player.press(&[KeyCode::Escape]);
    player.click("Replay so far");
    player.press(&[KeyCode::End]);
    player.write("w");
    player.follow(&["b1", "c1"]);
    player.press(&[KeyCode::Escape, KeyCode::Escape]);
    player.follow(&["Leave", "d1"]);
    let names = Vec::from_iter(player.drafts().iter().map(|it| it.text(Line::Name).to_owned()));
    assert_eq!(names, ["My level", "My level from turn 2"]);
    assert_eq!(player.rocks(), [2, 3]);
}

#[test]
fn a_saved_level_is_renamed_and_deleted() {
    let mut player = in_the_workshop();
    player.follow(&["File", "Save", "Rename My level"]);
    player.enter("Name", &"!".repeat(36));
    player.expect("The name has 44 characters, and the limit is 40.");
    player.press(&[KeyCode::Backspace; 36]);
    player.enter("Name", " too");
    player.expect("my-level-too.toml");
    player.follow(&["Delete My level too", "Delete it"]);
    assert!(player.store().own_levels(&player.roster).is_empty());
}

#[test]
fn typing_stays_in_its_line_and_a_name_that_is_too_long_is_kept() {
    let mut player = in_the_workshop();
    player.follow(&["Words", "Name"]);
    player.send(&[Input::Move(player.widget("Description").rect.center())]);
    player.write(&"!".repeat(36));
    let mut player = player.restart("");
    player.follow(&["Workshop", "Words"]);
    player.expect("The name has 44 characters, and the limit is 40.");
    assert_eq!(["Name", "Description"].map(|it| player.widget(it).value.len()), [44, 0]);
}

#[test]
fn numbers_are_typed_and_a_shared_link_has_them() {
    let mut player = in_the_workshop();
    player.follow(&["File", "Open a level", "hard", "Rules"]);
    player.enter("Timer, seconds", "60");
    player.follow(&["File", "Share"]);
    let [Errand::Share(share)] = &player.frame.requests.errands[..] else { panic!("no link") };
    assert!(share.link.starts_with("#custom="));
    assert!(player.drafts()[0].to_toml().contains("timer = 60"));
}

#[test]
fn a_second_wave_of_a_turn_has_its_own_armor_and_exit() {
    let mut player = in_the_workshop();
    player.follow(&["Waves", "Turn 4", "More Wave", "Add Wasp", "More Exit", "Set armor"]);
    player.enter("Armor", "7");
    player.check_page();
    let level = player.drafts()[0].to_toml();
    let level = avb_core::Level::from_toml(&level, &avb_core::Roster::new()).unwrap();
    let waves = level.waves().unwrap().iter().filter(|wave| wave.turn() == 4);
    let waves = Vec::from_iter(waves.map(|wave| (wave.count(), wave.armor(), wave.exit())));
    assert_eq!(waves, [(4, None, None), (1, Some(7), "h2".parse().ok())]);
}

#[test]
fn a_wave_stays_in_view_however_much_later_it_is_made() {
    let mut player = in_the_workshop();
    player.follow(&["Waves", "Turn 6", "Add Wasp"]);
    player.click("Less Wasp");
    player.enter("Wasp", "30");
    player.resize(360.0, 640.0);
    for turn in 7..30 {
        player.click("Later");
        let wave = player.widget(&format!("Turn {turn}"));
        assert_eq!(wave.name, format!("Turn {turn}, 7 Bee, 30 Wasp"));
        assert!(wave.window.overlaps(&wave.rect));
    }
}

#[test]
fn a_finger_paints_by_a_tap_or_a_slide_and_never_as_it_rests_or_pinches() {
    let mut player = in_the_workshop();
    player.drop_level("size = 26");
    player.resize(360.0, 640.0);
    let at = player.widget("The board").rect.center();
    let (down, up, far) = (Input::Touch([Some(at), None]), Input::Touch([None; 2]), at + 40.0);
    let pinch = Input::Pinch { centre: at, zoom: 6.0, pan: Vec2::ZERO };
    let second = Input::Touch([Some(at), Some(far)]);

    player.send(&[down, Input::Press(at), Input::LongPress(at), Input::Move(far)]);
    player.expect(": ground");
    player.send(&[Input::LetGo, up]);
    assert!(!player.texts().contains(&"m13"));
    player.send(&[down, Input::Press(at), Input::Move(far), second, Input::LetGo, pinch, up]);
    assert_eq!(player.rocks(), [0]);
    assert!(player.texts().contains(&"m13"), "it is large enough for places to be named");

    player.send(&[down, Input::Press(at), Input::Release(at), up]);
    assert_eq!(player.rocks(), [1]);
    player.send(&[down, Input::Press(far + 30.0), Input::Move(at), Input::Release(at), up]);
    assert!(player.rocks()[0] > 1);
}

#[test]
fn the_keyboard_paints_and_the_board_is_in_view_as_its_size_changes() {
    let mut player = in_the_workshop();
    while player.focused() != "The board" {
        player.press(&[KeyCode::Tab]);
    }
    player.press(&[KeyCode::Right, KeyCode::Enter, KeyCode::Down, KeyCode::Enter, KeyCode::Delete]);
    assert!(player.drafts()[0].to_toml().contains(". # . . . . . .\n. . . . . . . .\n"));
    player.click("More Columns");
    player.find("i5");
}

#[test]
fn an_empty_file_is_refused() {
    let mut player = in_the_workshop();
    player.drop_level("");
    assert_eq!(player.app.profile().take_notices(), ["the file was not opened: it is empty"]);
}

#[test]
fn every_page_fits() {
    let mut player = in_the_workshop();
    let paths: [&[&str]; 10] = [
        &["a1"],
        &["Cards"],
        &["Waves", "Turn 2"],
        &["Use dice"],
        &["Rules"],
        &["Words"],
        &["File", "Save"],
        &["Rename My level"],
        &["Cancel", "Delete My level"],
        &["Keep it", "Open a level"],
    ];
    for path in paths {
        println!("{path:?}");
        player.resize(1280.0, 720.0);
        player.follow(path);
        player.check_page();
    }
}
