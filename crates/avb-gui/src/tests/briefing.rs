//! The choice of cards before a level.

use avb_core::campaign::Pack;

use super::*;

fn briefed(slug: &str) -> Player {
    let (Player { home, roster, pixels, .. }, pack) = (Player::new(""), Pack::campaign());
    let mut profile = Profile::native(roster.clone(), Store::at(home.path().join("data")));
    let index = pack.levels().iter().position(|level| level.slug() == slug).unwrap();
    let route = profile.open_level(&pack, index);
    let mut app = App::new(profile, Some(route));
    let frame = app.frame(pixels, 0.0, &[]).unwrap();
    let player = Player { app, home, roster, pixels, frame };
    player.expect("Your cards");
    player
}

#[test]
fn a_briefing_fits_with_few_cards_and_with_all() {
    for slug in ["the-reed-cutter", Pack::campaign().levels().last().unwrap().slug()] {
        briefed(slug).check_page();
    }
}

#[test]
fn every_card_is_in_view_and_the_battle_is_beside_them_or_a_tab_away() {
    let mut player = briefed(Pack::campaign().levels().last().unwrap().slug());
    assert!(player.sees("The swarm") && !player.sees("The battle"));
    for (width, height, text_size) in [(1280.0, 720.0, 200), (360.0, 640.0, 100)] {
        player.app.profile().settings.text_size = text_size;
        player.resize(width, height);
        let cards = player.widgets().iter().filter(|it| it.name.contains(", costs "));
        assert!(
            cards.clone().count() > 15
                && cards.clone().all(|it| it.window.contains(it.rect.center()))
        );
    }
    player.click("The battle");
    player.expect("The swarm");
    player.check_page();
}

#[test]
fn a_finger_reads_a_card_before_it_drops_it_and_a_mouse_needs_one_click() {
    let mut player = briefed("the-reed-cutter");
    player.resize(360.0, 640.0);
    let at = player.reach("Thrower").unwrap();
    player.find("Thrower");
    for is_held in [true, false, true] {
        player.send(&[Input::Touch([Some(at), None]), Input::Press(at)]);
        player.send(&[Input::Touch([None; 2]), Input::Release(at)]);
        player.expect(Level::standard().find("thrower").unwrap().description());
        assert_eq!(player.widget("Thrower").is_on, Some(is_held));
    }

    let mut player = briefed("the-reed-cutter");
    player.click("Thrower");
    assert_eq!(player.widget("Thrower").is_on, Some(false));
    player.click("Take the usual hand");
    assert_eq!(player.widget("Thrower").is_on, Some(true));
}

#[test]
fn the_map_is_turned_as_the_board_will_be() {
    let mut player = briefed("the-reed-cutter");
    player.resize(360.0, 640.0);
    player.click("The battle");
    for ((width, height), is_turned) in [((360.0, 640.0), true), ((1280.0, 720.0), false)] {
        player.resize(width, height);
        let queens = player.sprites(Sprite::QUEEN);
        let along = queens[queens.len() - 1] - queens[0];
        assert_eq!(along.x > along.y, is_turned);
    }
}
