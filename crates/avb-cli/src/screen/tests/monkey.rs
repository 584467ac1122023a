//! No size and no run of input may make a screen panic.

use avb_core::campaign::Expedition;
use avb_core::{Command, Dice, Session};
use ratatui::crossterm::event::{MouseButton, MouseEventKind};

use super::expedition::{after_a_win, at_a_market, at_camp};
use super::twists::every_twist;
use super::{ColorDepth, Input, Player, ROSTER, level, meadow};

/// Without `s`, which could save a file, and `h` and `v`, which think for long.
const KEYS: &str = "\n\n\n\t⎋←→↑↓⇤⇥    eeeeeurtpawncgkildz0?:125蜂";
const DEPTHS: [ColorDepth; 3] = [ColorDepth::Mono, ColorDepth::Ansi16, ColorDepth::TrueColor];

fn extreme() -> Session {
    let toml = format!(
        "name = '{}'\nsize = 26\nfood = 1000000\nbees = 1000000\nwave = [150, 150]\ntimer = 3600\n\
         [stats.thrower]\ncost = 1000\narmor = 1000\ndamage = 1000",
        "蜂".repeat(30)
    );
    Session::new(&level(&toml), u64::MAX)
}

#[test]
fn every_screen_is_drawn_at_any_size() {
    let mut lost = Session::new(&meadow().with_size(3).unwrap(), 1);
    while lost.apply(Command::End).is_ok() {}
    let menu = || Player::at_the_menu();
    let screens = [
        (menu(), ""),
        (menu(), "\n"),
        (menu(), "↓↓↓\n"),
        (Player::in_battle(&meadow()), "⎋d"),
        (Player::in_battle(&meadow()), "⎋⇥↑↑\n"),
        (Player::in_battle(&meadow()), "⎋⇥↑↑\nd"),
        (menu(), "⇥↑↑\n"),
        (Player::in_battle(&meadow()), "t"),
        (Player::in_battle(&meadow()), "e"),
        (Player::in_battle(&meadow()), "?"),
        (Player::in_battle(&meadow()), "?←"),
        (Player::in_battle(&meadow()), "i"),
        (Player::in_battle(&meadow()), "l"),
        (Player::at(avb_core::front::Route::NewGame.into()), ""),
        (Player::at(avb_core::front::Route::Records.into()), ""),
        (at_camp(Expedition::new(1, 0, &ROSTER)), ""),
        (at_camp(after_a_win()), ""),
        (at_camp(after_a_win()), "w"),
        (at_camp(at_a_market()), ""),
        (Player::at(avb_core::front::Route::Lobby.into()), "⇥"),
        (Player::playing(Session::new(&ROSTER.level("wild-meadow").unwrap(), 1)), "ee "),
        (Player::playing(every_twist()), "3→→→↑"),
        (Player::playing(every_twist()), "ee 000"),
        (Player::playing(extreme()), "e t⇥:"),
        (Player::playing(lost.clone()), ""),
        (Player::playing(lost.clone()), "w↓↓"),
        (Player::playing(lost), "v"),
    ];
    for (mut player, keys) in screens {
        player.keys(keys).pass(50).pass(50).pass(50);
        for width in [1, 39, 40, 41, 61, 63, 64, 73, 74, 110, 200] {
            for (height, colors) in
                [1, 13, 14, 15, 17, 18, 22, 31, 60].into_iter().zip(DEPTHS.into_iter().cycle())
            {
                player.colors = colors;
                player.terminal.backend_mut().resize(width, height);
                let text = player.text();
                assert_eq!(
                    text.contains("Too small") || width == 1,
                    width < 40 || height < 14,
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn random_input_is_survived() {
    let keys: Vec<char> = KEYS.chars().collect();
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let mut below = |limit: usize| dice.below(limit as u32) as usize;
        let level = meadow().with_size(3 + below(8)).unwrap().with_bees(12).unwrap();
        let mut player = Player::playing(match seed {
            0 => extreme(),
            10.. => every_twist(),
            _ => Session::new(&level, seed),
        });
        player.colors = DEPTHS[below(3)];
        for _ in 0..250 {
            let (x, y) = (below(80) as u16, below(24) as u16);
            match below(20) {
                0 => player.resize(36 + x, 12 + y),
                1 => player.input(Input::Away),
                2 => player.mouse(MouseEventKind::Moved, x, y),
                3 => player.mouse(MouseEventKind::Drag(MouseButton::Left), x, y),
                // Clear of the key bar, which has a button that saves.
                4 | 5 => player.mouse(MouseEventKind::Down(MouseButton::Left), x, y / 2),
                6..9 => player.pass(below(600) as u64),
                _ => player.keys(&keys[below(keys.len())].to_string()),
            };
        }
        player.input(Input::Quit);
        assert_eq!(player.resize(80, 24).text().trim(), "", "a screen is left, with seed {seed}");
    }
}
