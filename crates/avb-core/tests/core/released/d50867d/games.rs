//! A won game of each level that the release added. `games.txt` lists them in their order.

use avb_core::campaign::{self, Pack};
use avb_core::text::Input;
use avb_core::{Command, Outcome, Replay, Roster, Session};

use super::{contents, lines, sample};

/// The names of the levels of `list`, each with its game.
fn recordings(list: &str) -> Vec<(String, Session)> {
    let read = |line: &String| {
        let name = line.strip_prefix(list)?.trim();
        let game = Session::from_json(&sample(&format!("games/{name}.json")), &Roster::new());
        Some((name.to_owned(), game.unwrap_or_else(|error| panic!("{name}: {error}"))))
    };
    lines("games.txt").iter().filter_map(read).collect()
}

fn all() -> Vec<(String, Session)> {
    let lists = ["free", "campaign", "puzzles"].map(recordings);
    assert_eq!(lists.each_ref().map(Vec::len), [2, 26, 14]);
    lists.concat()
}

#[test]
fn each_game_verifies_and_replays_the_same_when_it_is_saved_again() {
    for (name, game) in all() {
        assert_eq!(
            (game.diverged_at(), game.board().outcome()),
            (None, Some(Outcome::Won)),
            "{name}"
        );
        let again = Session::from_json(&game.to_json(), &Roster::new()).unwrap();
        assert_eq!(contents::game(&again), contents::game(&game));
    }
}

/// A save carries its own level, so only a fresh game shows that the built-in one is unchanged.
#[test]
fn each_level_plays_as_it_was_recorded() {
    for (name, recorded) in all() {
        let mut fresh = Session::new(&Roster::new().level(&name).unwrap(), recorded.seed());
        assert_eq!(contents::level(fresh.level()), contents::level(recorded.level()));
        assert_eq!(fresh.level().timer(), recorded.level().timer(), "{name}");
        let mut replay = Replay::new(&recorded);
        while let Some(events) = replay.forward() {
            let played = match Input::parse(&replay.last_command().unwrap(), fresh.level()) {
                Ok(Some(Input::Place(ant, places))) => fresh.place_all(ant, &places),
                Ok(Some(Input::Dismiss(place))) => fresh.apply(Command::Dismiss(place)),
                Ok(Some(Input::End)) => fresh.apply(Command::End),
                other => panic!("{name}: {other:?} is no move"),
            };
            assert_eq!(played, Ok(events), "{name}");
            assert_eq!(fresh.board().to_position(), replay.board().to_position(), "{name}");
        }
        assert_eq!(fresh.board().outcome(), Some(Outcome::Won), "{name}");
    }
}

#[test]
fn each_pack_knows_its_saves_and_keeps_their_order() {
    for (list, pack) in [("campaign", Pack::campaign()), ("puzzles", Pack::puzzles())] {
        let position = |(name, game): (String, Session)| {
            let (found, position) = campaign::find(game.level()).expect(&name);
            assert_eq!((found.key(), pack.levels()[position].slug()), (pack.key(), &*name));
            position
        };
        assert!(recordings(list).into_iter().map(position).is_sorted(), "{list}");
    }
}
