use super::*;

fn in_the_workshop() -> Player {
    let mut player = Player::new("");
    player.click("Workshop");
    player
}

#[test]
fn a_level_is_painted_named_played_and_saved() {
    let mut player = in_the_workshop();
    player.click("d1");
    player.drag(player.find("d2"), player.find("d5"));
    player.expect("would be stuck for ever");
    player.send(&[Input::Key { code: KeyCode::Z, shift: false, ctrl: true, repeat: false }]);
    player.until(|player| player.sees("Wins:"));

    player.click("Words");
    player.click("My level");
    player.write(" 2");
    player.click("Play");
    player.press(&[KeyCode::Escape]);
    player.expect("My level 2");
    player.click("Leave");

    let mut player = player.restart("");
    for label in ["Workshop", "File", "Save"] {
        player.click(label);
    }
    let level = player.store().own_level("my-level-2.toml", &player.roster).unwrap();
    assert!(level.to_spec().map.unwrap().starts_with(". . . # . . . .\n. . . . . . . .\n"));
    for label in ["Map", "e1", "File", "Save"] {
        player.click(label);
    }
    player.expect("Replace it?");
}

#[test]
fn a_turn_of_a_replay_opens_as_a_level() {
    let mut player = Player::new("--seed 1");
    player.press(&[KeyCode::Space]);
    player.rest();
    player.press(&[KeyCode::Escape]);
    player.click("Replay so far");
    player.press(&[KeyCode::End]);
    player.write("w");
    player.click("File");
    player.expect("standard from turn 2");
}

#[test]
fn every_page_fits() {
    let mut player = in_the_workshop();
    for page in ["Map", "Cards", "Waves", "Rules", "Words", "File", "Open a level"] {
        player.click(page);
        player.check_fit_everywhere();
    }
}
