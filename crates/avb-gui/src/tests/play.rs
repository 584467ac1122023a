//! Playing a game.

use avb_core::bot::{Bot, Greedy, Hint};
use avb_core::text::ending;
use avb_core::{Command, Dice};

use super::*;
use KeyCode::{Backspace, Down, Enter, Escape, Left, Right, Space, Tab, Up};

/// Has `player` make the greedy bot's moves, and holds each one to the core's own game.
fn play_out(level: &Level, mut player: Player, make: impl Fn(&mut Player, &Level, Command)) {
    let mut colony = Colony::new(level, 5);
    while colony.board().outcome().is_none() {
        let plan = Greedy::default().plan(colony.board(), &mut Dice::new(0));
        for command in plan.into_iter().chain([Command::End]) {
            make(&mut player, level, command);
            // Far too soon for the animation, which the next move must skip.
            player.wait(0.05);
            colony.apply(command).unwrap();
            assert_eq!(player.saved().colony(), &colony);
        }
    }
    player.rest();
    player.expect(&ending(colony.board()).unwrap());
    player.expect("seed 5");
}

#[test]
fn the_mouse_alone_plays_a_whole_game_while_the_window_changes_size() {
    play_out(&Level::standard(), Player::new("--seed 5"), |player, level, command| {
        let (width, height) = fit::WINDOWS[player.frame.canvas.shapes().len() % fit::WINDOWS.len()];
        player.resize(width, height);
        let Command::Place(species, place) = command else { return player.click("End turn") };
        player.send(&[Input::Move(Vec2::ZERO)]);
        let (card, tile) = (player.find(level[species].name()), player.tile(&place.to_string(), 5));
        if place.row() % 2 == 0 {
            player.drag(card, tile);
        } else {
            player.click_at(card);
            player.click_at(tile);
        }
    });
}

#[test]
fn keys_that_every_layout_has_play_a_whole_game() {
    play_out(&Level::classic(), Player::new("--level classic --seed 5"), |player, _, command| {
        let Command::Place(species, place) = command else { return player.press(&[Space]) };
        let picked = |player: &Player| {
            player.widget(["Harvester", "Thrower"][species.index()]).is_on == Some(true)
        };
        while !picked(player) {
            player.press(&[Tab]);
        }
        let keys = [
            &[Left; 7][..],
            &[Up; 5],
            &vec![Right; place.col() + 1],
            &vec![Down; place.row()],
            &[Enter],
        ];
        player.press(&keys.concat());
    });
}

#[test]
fn inputs_in_one_frame_all_count_and_in_order() {
    let mut player = Player::new("--seed 5");
    player.write("1");
    player.press(&[Right, Enter, Down, Enter, Backspace, Right, Enter, Space, Space]);
    let saved = player.saved();
    let places: Vec<_> = saved.board().ants().map(|ant| ant.place().to_string()).collect();
    assert_eq!((places, saved.board().turn()), (vec!["a1".into(), "b2".into()], 3));
}

#[test]
fn a_key_that_ends_the_turn_does_not_skip_it_but_the_next_one_does() {
    let mut player = Player::new("--seed 5");
    player.write("e");
    player.wait(0.01);
    assert_eq!(player.frame.pace, Pace::Full);
    let board = player.layout(5).grid.area();
    let sees_odds = |player: &Player| {
        player.lines().iter().any(|line| line.text.ends_with('%') && board.overlaps(&line.rect))
    };
    assert!(!sees_odds(&player), "the threat shows only when the bees have landed");
    player.press(&[Tab]);
    assert!(sees_odds(&player));
}

#[test]
fn pointing_tells_the_cores_reason_and_describes_an_insect() {
    let mut player = Player::new("--seed 5");
    player.click("Skunk");
    player.send(&[Input::Move(player.tile("a1", 5))]);
    player.rest();
    let cost = Level::standard().find("skunk").unwrap().stats().cost();
    player.expect(&format!("A skunk costs {cost} food, and you have 2."));
    player.drag(player.find("Thrower"), player.tile("b2", 5));
    player.send(&[Input::Move(player.tile("a1", 5)), Input::Move(player.tile("b2", 5))]);
    player.rest();
    player.expect("Armor 2 of 2, damage 2");
    player.send(&[Input::Move(player.tile("a1", 5))]);
    player.wait(1.0);
    player.expect("A thrower costs 2 food, and you have 0.");
}

#[test]
fn the_timer_ends_turns_alike_at_any_frame_rate() {
    for rate in [4, 32, 256] {
        let mut player = Player::new("--seed 5 --timer 2");
        (0..7 * rate).for_each(|_| player.wait(1.0 / rate as f32));
        assert_eq!(player.saved().board().turn(), 4, "at {rate} frames a second");
        player.expect("1.0");
    }
}

#[test]
fn a_pause_stops_the_clock_and_hides_the_board() {
    let mut player = Player::new("--seed 5 --timer 2");
    player.wait(0.5);
    for pause in [Input::FocusLost, Input::Char { character: 'p', repeat: false }] {
        player.send(&[pause]);
        player.wait(60.0);
        assert!(player.sprites(Sprite::HIVE).is_empty());
        player.press(&[Escape]);
        assert!(!player.sprites(Sprite::HIVE).is_empty());
        player.expect("Turn 1");
        player.expect("1.5");
    }
}

#[test]
fn one_click_on_a_ghost_accepts_the_whole_hint() {
    let mut colony = Colony::new(&Level::standard().with_food(7).unwrap(), 5);
    let hint = Hint::new(colony.board());
    let mut player = Player::new("--seed 5 --food 7");
    player.click("Hint");
    player.until(|player| player.sees("Accept"));
    player.expect(&hint.odds());
    let &[_, .., Command::Place(_, place)] = hint.placements() else { panic!("{hint:?}") };
    player.click_at(player.tile(&place.to_string(), 5));
    hint.placements().iter().for_each(|&command| drop(colony.apply(command).unwrap()));
    assert_eq!(player.saved().colony(), &colony);
    assert!(player.saved().is_assisted());
}

#[test]
fn the_form_starts_the_game_that_it_shows() {
    let mut player = Player::new("");
    player.click("New game");
    player.press(&[Down, Right, Down, Right, Right, Down, Right, Right, Down, Down]);
    player.write("184467440737095516159");
    assert!(!player.widget("Start").is_enabled, "a seed that is too large is not cut to another");
    player.press(&[Backspace, Enter, Space]);
    let (saved, hard) = (player.saved(), Level::hard());
    assert_eq!((saved.level().name(), saved.level().size()), ("hard", hard.size() + 2));
    assert!(saved.level().bees() > hard.bees(), "a larger board gets a swarm to match");
    assert_eq!((saved.seed(), saved.timer()), (u64::MAX, Some(Duration::from_secs(30))));
}

#[test]
fn an_ending_outlasts_a_player_who_keeps_ending_the_turn_and_retry_keeps_the_seed() {
    let mut player = Player::new("--seed 5");
    player.give_up();
    player.press(&[Space, Space]);
    player.click("Retry");
    player.press(&[Space]);
    assert_eq!((player.saved().seed(), player.saved().board().turn()), (5, 2));
}

#[test]
fn a_waves_armor_and_exit_are_announced() {
    let toml = "map = '''\n......\n.....@\n......\n'''\nwaves = [
        { turn = 1, bees = { bee = 2 }, armor = 5 },
        { turn = 1, bees = { wasp = 3 }, exit = 'f1' },
    ]";
    let mut player = Player::trying(toml);
    assert!(player.sees("at f1") && player.sees("armor 5"));
    player.check_page();
}
