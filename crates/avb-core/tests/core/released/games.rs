//! A game of each released level and of some dailies, as release 0.1.0 saved them.

use std::path::Path;

use avb_core::campaign::{self, Daily};
use avb_core::text::Input;
use avb_core::{Command, Replay, Roster, Session};

const FREE_PLAY: [&str; 3] = ["classic", "standard", "hard"];
const CAMPAIGN: [&str; 14] = [
    "first-harvest",
    "hold-the-line",
    "read-the-wind",
    "the-trap",
    "first-blood",
    "the-wall",
    "bad-air",
    "close-quarters",
    "famine",
    "against-the-clock",
    "one-trick",
    "the-flood",
    "killer-swarm",
    "the-last-stand",
];
const DAILIES: [&str; 5] = ["2026-01-01", "2026-12-25", "2026-12-26", "2027-06-15", "2028-02-29"];

/// The recording named `name`, which must replay, and replay the same once it is written again.
fn recording(name: &str) -> Session {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released-games").join(name);
    let text = std::fs::read_to_string(path.with_extension("json"));
    let text = text.unwrap_or_else(|error| panic!("{name} has no recording: {error}"));
    let session = Session::from_json(&text, &Roster::new()).unwrap();
    assert_eq!(session.diverged_at(), None, "{name}");
    let again = Session::from_json(&session.to_json(), &Roster::new()).unwrap();
    assert_eq!((again.diverged_at(), again.colony()), (None, session.colony()), "{name}");
    assert_eq!(again.to_json(), session.to_json(), "{name}");
    session
}

/// A save carries its own level, so only a fresh game shows that the built-in one is unchanged.
fn assert_plays_as_recorded(mut fresh: Session, recorded: &Session) {
    let (mut replay, name) = (Replay::new(recorded), recorded.level().name());
    assert_eq!(fresh.level().timer(), recorded.level().timer(), "{name}");
    while let Some(events) = replay.forward() {
        let played = match Input::parse(&replay.last_command().unwrap(), fresh.level()) {
            Ok(Some(Input::Place(ant, places))) => fresh.place_all(ant, &places),
            _ => fresh.apply(Command::End),
        };
        assert_eq!(played, Ok(events), "{name}");
        let states = [fresh.board(), replay.board()].map(|it| serde_json::to_string(it).unwrap());
        assert_eq!(states[0], states[1], "{name}");
    }
    assert!(fresh.board().outcome().is_some(), "{name} is not recorded to its end");
    let numbers = |game: &Session| -> Vec<_> {
        game.level().species().iter().map(|species| (species.key(), species.stats())).collect()
    };
    assert_eq!(numbers(&fresh), numbers(recorded), "{name}");
}

#[test]
fn each_level_plays_as_it_was_recorded() {
    for name in FREE_PLAY.into_iter().chain(CAMPAIGN) {
        let (level, recorded) = (Roster::new().level(name).unwrap(), recording(name));
        assert_plays_as_recorded(Session::new(&level, recorded.seed()), &recorded);
    }
}

#[test]
fn the_released_lists_of_levels_keep_their_order_and_know_their_saves() {
    let roster = Roster::new();
    let free_play: Vec<_> = roster.levels().iter().map(|level| level.slug()).collect();
    assert_eq!(free_play[..3], FREE_PLAY);
    assert_eq!(roster.default_level().slug(), "standard");
    assert_eq!(campaign::levels().iter().map(|level| level.slug()).collect::<Vec<_>>(), CAMPAIGN);
    for (position, name) in CAMPAIGN.into_iter().enumerate() {
        assert_eq!(campaign::position(recording(name).level()), Some(position), "{name}");
    }
}

#[test]
fn each_daily_plays_as_it_was_recorded() {
    for date in DAILIES {
        let (daily, recorded) = (date.parse::<Daily>().unwrap(), recording(date));
        assert_eq!(Daily::of(&recorded), Some(daily));
        assert_plays_as_recorded(daily.session(), &recorded);
    }
}
