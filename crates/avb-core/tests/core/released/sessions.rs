//! Sessions, replays, the campaign and text.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use avb_core::campaign::{self, Daily, ParseDailyError, Record, Records};
use avb_core::invaders::{Mode, SpaceInvaders};
use avb_core::text::{self, Input, InputError};
use avb_core::{
    Board, Colony, Command, Countdown, Event, Level, ParsePlaceError, Place, Refusal, Replay,
    Roster, SaveError, Session, SpeciesId,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

type Played = Result<Vec<Event>, Refusal>;

#[test]
fn signatures_and_traits() {
    signatures! {
        Session::new => fn(&Level, u64) -> Session;
        Session::restarted => fn(&Session, u64) -> Session;
        Session::board => fn(&Session) -> &Board;
        Session::colony => fn(&Session) -> &Colony;
        Session::level => fn(&Session) -> &Level;
        Session::seed => fn(&Session) -> u64;
        Session::apply => fn(&mut Session, Command) -> Played;
        Session::place_all => fn(&mut Session, SpeciesId, &[Place]) -> Played;
        Session::undo => fn(&mut Session) -> Result<(), Refusal>;
        Session::redo => fn(&mut Session) -> Played;
        Session::can_undo => fn(&Session) -> bool;
        Session::can_redo => fn(&Session) -> bool;
        Session::is_assisted => fn(&Session) -> bool;
        Session::mark_assisted => fn(&mut Session);
        Session::timer => fn(&Session) -> Option<Duration>;
        Session::set_timer => fn(&mut Session, Option<Duration>);
        Session::diverged_at => fn(&Session) -> Option<u32>;
        Session::divergence_notice => fn(&Session) -> Option<String>;
        Session::to_json => fn(&Session) -> String;
        Session::from_json => fn(&str, &Roster) -> Result<Session, SaveError>;
        Session::MAX_BYTES => usize;
        [SaveError::TooLarge, SaveError::NotASave, SaveError::CutShort] => [SaveError; 3];
        SaveError::Newer => fn(u64) -> SaveError;
        SaveError::UnknownSpecies => fn(String) -> SaveError;
        SaveError::Damaged => fn(String) -> SaveError;
        Replay::new => fn(&Session) -> Replay;
        Replay::board => fn(&Replay) -> &Board;
        Replay::seed => fn(&Replay) -> u64;
        Replay::len => fn(&Replay) -> usize;
        Replay::is_empty => fn(&Replay) -> bool;
        Replay::position => fn(&Replay) -> usize;
        Replay::last_turn => fn(&Replay) -> u32;
        Replay::last_command => fn(&Replay) -> Option<String>;
        Replay::forward => fn(&mut Replay) -> Option<Vec<Event>>;
        Replay::back => fn(&mut Replay);
        Replay::seek => fn(&mut Replay, usize);
        Replay::seek_turn => fn(&mut Replay, u32);
        Replay::resume => fn(&Replay) -> Session;
        Countdown::LIMITS => RangeInclusive<Duration>;
        Countdown::new => fn(Duration) -> Countdown;
        Countdown::advance => fn(&mut Countdown, Duration) -> bool;
        Countdown::restart => fn(&mut Countdown);
        Countdown::left => fn(&Countdown) -> Duration;
        Countdown::allowed => fn(&Countdown) -> Duration;
        Countdown::is_paused => fn(&Countdown) -> bool;
        Countdown::set_paused => fn(&mut Countdown, bool);
        campaign::levels => fn() -> Vec<Level>;
        campaign::position => fn(&Level) -> Option<usize>;
        campaign::level_after => fn(&Level) -> Option<Level>;
        campaign::stars => fn(&Board) -> u8;
        campaign::stars_awarded => fn(&Session) -> u8;
        Daily::of => fn(&Session) -> Option<Daily>;
        Daily::session => fn(Daily) -> Session;
        Daily::share => fn(&Session) -> Option<String>;
        Record::stars => fn(&Record) -> u8;
        Record::queens => fn(&Record) -> usize;
        Record::turns => fn(&Record) -> u32;
        Records::enter => fn(&mut Records, &Session);
        Records::is_cleared => fn(&Records, &Level) -> bool;
        Records::levels_open => fn(&Records) -> usize;
        Records::campaign => fn(&Records, &Level) -> Option<Record>;
        Records::total_stars => fn(&Records) -> u32;
        Records::daily => fn(&Records, Daily) -> Option<Record>;
        Records::best_score => fn(&Records, Mode) -> u32;
        Records::enter_score => fn(&mut Records, &SpaceInvaders);
        Input::parse => fn(&str, &Level) -> Result<Option<Input>, InputError>;
        text::typed => fn(Command, &Level) -> String;
        text::narrate => fn(&[Event], &Level) -> Vec<String>;
        text::ending => fn(&Board) -> Option<String>;
        text::printable => fn(&str) -> String;
        text::HOW_TO_PLAY => &[(&str, &str)];
    }
    #[cfg(feature = "options")]
    signatures! { Daily::today => fn() -> Daily; }
    implement! {
        [Clone] Session, Replay;
        [Copy + Eq] Countdown;
        [Clone + Eq] Input;
        [Clone + Eq + Error] SaveError, ParseDailyError;
        [Clone + Eq + Error + From<ParsePlaceError>] InputError;
        [Copy + Ord + Hash + Display + FromStr<Err = ParseDailyError>] Daily;
        [Copy + Eq + Serialize + DeserializeOwned] Record;
        [Clone + Eq + Default + Serialize + DeserializeOwned] Records;
    }
}

#[test]
fn each_typed_command_keeps_its_meaning() {
    let level = Level::standard();
    let thrower = level.find("thrower").unwrap().id();
    let (b3, b4) = (Place::new(2, 1), Place::new(3, 1));
    for (lines, input) in [
        ("thrower b3;t b3;thr B3;place thrower b3", Input::Place(thrower, vec![b3])),
        ("t b3 b4;t b3,b4", Input::Place(thrower, vec![b3, b4])),
        ("end;e", Input::End),
        ("undo;u", Input::Undo),
        ("redo", Input::Redo),
        ("hint", Input::Hint),
        ("threat", Input::Threat),
        ("save my game.json", Input::Save("my game.json".to_owned())),
        ("pause", Input::Pause),
        ("help;?", Input::Help),
        ("quit;q", Input::Quit),
    ] {
        for line in lines.split(';') {
            assert_eq!(Input::parse(line, &level), Ok(Some(input.clone())), "{line}");
        }
    }
    assert_eq!(Input::parse("# a comment", &level), Ok(None));
    assert_eq!(text::typed(Command::Place(thrower, b3), &level), "thrower b3");
}
