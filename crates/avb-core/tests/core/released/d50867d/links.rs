//! Links that players have shared. They have no public API, so the calls may follow `front`.

use avb_core::front::Link;
use avb_core::{Command, Roster, Session};

use super::{contents, lines};

fn parse(address: &str) -> Link {
    Link::parse(address, &Roster::new()).unwrap().unwrap()
}

/// Each line has a link, its level, and its game after six turns with no move.
#[test]
fn each_link_names_the_same_game() {
    for line in lines("links.txt") {
        let address = line.split('\t').next().unwrap();
        let mut game = match parse(address) {
            Link::Daily(Some(daily)) => daily.session(),
            Link::Level { level, seed: Some(seed), timer } => {
                let mut game = Session::new(&level, seed);
                game.set_timer(timer.or(level.timer()));
                game
            }
            other => panic!("{address} names {other:?}"),
        };
        for _ in 0..6 {
            game.apply(Command::End).ok();
        }
        let (level, game) = (contents::level(game.level()), contents::game(&game));
        assert_eq!(format!("{address}\t{level}\t{game}"), line);
    }
}

#[test]
fn the_link_of_a_run_names_the_same_seed_and_rank_or_week() {
    assert!(matches!(parse("#expedition=12&rank=2"), Link::Expedition(12, 2, ..)));
    assert_eq!(parse("#week=2026-W52"), Link::Week("2026-W52".parse().ok()));
}
