//! Snapshots. After a deliberate change, `INSTA_UPDATE=always cargo test` writes them anew.

use std::collections::HashSet;

use avb_core::Session;
use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::{ColorDepth, Player, ROSTER, level, meadow};

const MARSH: &str = "
    name = 'Marsh'
    food = 30
    queens_needed = 3
    dismiss = true
    ants = ['harvester', 'thrower', 'wood', 'fire', 'weaver', 'schwarzenegger']
    start = ['harvester a1', 'thrower d2', 'wood b3', 'weaver f4']
    waves = [
        { turn = 1, bees = { bee = 3, wasp = 1 } },
        { turn = 3, bees = { bumble = 1 } },
        { turn = 5, bees = { killer = 2 } },
    ]
    map = '''
    . . . . ~ . * .
    . . . . ~ . . .
    . . # . . * . @
    . . . . . . . .
    . . . . ~ . . .
    '''";

#[test]
fn the_default_board_fits_80_by_24() {
    let mut player = Player::in_battle(&meadow());
    assert_snapshot!("battle", player.keys("t↑↓").text());
    assert_snapshot!("threat", player.keys("t→→").text());
}

#[test]
fn the_layout_follows_the_terminal() {
    let mut player = Player::in_battle(&meadow());
    assert_snapshot!("large", player.resize(120, 42).text());
    assert_snapshot!("least", player.resize(40, 14).text());
    assert_snapshot!("too_small", player.resize(20, 5).text());
    assert_eq!(player.resize(1, 1).text(), "!\n");
}

#[test]
fn a_large_board_goes_compact_and_then_scrolls() {
    assert_snapshot!("compact", Player::in_battle(&meadow().with_size(9).unwrap()).text());
    let mut player = Player::in_battle(&meadow().with_size(26).unwrap());
    assert_snapshot!("scrolled", player.keys("⇥").text());
    player.keys(&"↓".repeat(30)).sees("z26 Free.").sees("26 ♛").sees("◀▲ ");
}

#[test]
fn the_threat_map_hides_no_insect_in_a_small_square() {
    let mut player = Player::in_battle(&meadow());
    player.resize(40, 14).sees("56%").sees("N+b").sees("Z6");
    player.resize(60, 17).sees("56%").sees("Z6 70%");
}

#[test]
fn a_map_fits_80_by_24_with_its_boss_its_wave_and_six_cards() {
    assert_snapshot!(
        "map",
        Player::playing(Session::new(&level(MARSH), 2)).keys("eee").settle().text()
    );
}

#[test]
fn many_cards_and_a_great_swarm_leave_the_hand_and_the_wave_their_names() {
    let mut player = Player::playing(Session::new(&ROSTER.level("wild-meadow").unwrap(), 1));
    player.sees("turn 2: 3 bees").sees("Honeypot").misses("Exploding");
    player.click("▼").sees("Exploding").misses("Honeypot");
}

#[test]
fn crowds_and_odds_never_run_together() {
    let flood = ROSTER.level("the-flood").unwrap();
    let mut player = Player::playing(Session::new(&flood, 1));
    player.keys("eeee").settle().colors = ColorDepth::TrueColor;
    let screen = player.text();
    let board = screen.lines().take(21).flat_map(|line| line.chars().take(54).chain([' ']));
    let board = String::from_iter(board);
    let figures: Vec<_> = board.split(' ').filter(|word| word.contains(['b', 'k', '%'])).collect();
    let is_whole = |word: &&str| word.trim_start_matches(|c: char| c.is_ascii_digit()).len() == 1;
    assert!(figures.len() > 30 && figures.iter().all(is_whole), "{screen}");
}

#[test]
fn the_cursor_hides_no_figure_of_the_threat_map() {
    let mut player = Player::in_battle(&meadow());
    player.colors = ColorDepth::TrueColor;
    let before = player.text().matches("33%").count();
    player.keys("↓→").sees("b2 Free. 33%");
    assert_eq!(player.text().matches("33%").count(), before + 1);
}

#[test]
fn a_turn_is_shown_bee_by_bee() {
    let mut player = Player::in_battle(&meadow());
    assert_snapshot!("in_the_air", player.keys("e").pass(75).text());
    assert_snapshot!("landed", player.pass(130).text());
}

#[test]
fn the_ending_and_the_replay() {
    let mut player = Player::playing(Session::new(&meadow(), 3));
    assert_snapshot!("ending", player.keys(&"e".repeat(30)).settle().text());
    assert_snapshot!("replay", player.keys("w↓↓↓").text());
}

#[test]
fn the_help_and_the_pause() {
    let mut session = Session::new(&meadow(), 3);
    session.set_timer(Some(std::time::Duration::from_secs(10)));
    let mut player = Player::playing(session);
    assert_snapshot!("paused", player.pass(4_000).keys("p").text());
    assert_snapshot!("help", player.keys("?").text());
    player.keys("⇥").sees("save FILE").misses("▼").keys("⎋").sees("Paused");
}

/// Either every colour is the terminal's own or none is, so no background can hide the text.
#[test]
fn text_never_has_the_colour_of_its_background() {
    for colors in [ColorDepth::Mono, ColorDepth::Ansi16, ColorDepth::Ansi256, ColorDepth::TrueColor]
    {
        let (mut game, mut menu) = (Player::in_battle(&meadow()), Player::at_the_menu());
        let mut seen = HashSet::new();
        let mut check = |player: &mut Player| {
            player.colors = colors;
            for cell in player.frame().content.iter().filter(|cell| cell.symbol() != "▄") {
                let plain = colors == ColorDepth::Mono;
                assert_eq!([cell.fg == Color::Reset, cell.bg == Color::Reset], [plain; 2]);
                assert!(
                    plain || cell.fg != cell.bg || cell.symbol() == " ",
                    "{colors:?}: {cell:?}"
                );
                seen.insert((cell.fg, cell.modifier.contains(Modifier::REVERSED)));
            }
        };
        ["t", "4", ":", "⎋?", "⎋eeeeeeeeeeeeeeeeeeeeeeeeeeeeee", "w"]
            .iter()
            .for_each(|keys| check(game.keys(keys).settle()));
        ["", "\n", "↓"].iter().for_each(|keys| check(menu.keys(keys)));
        assert!(seen.iter().any(|&(_, reversed)| reversed), "{colors:?} picks nothing out");
        let named =
            |(color, _): &(Color, bool)| !matches!(color, Color::Rgb(..) | Color::Indexed(_));
        assert_eq!(seen.iter().all(named), colors <= ColorDepth::Ansi16);
    }
}
