//! A level that opens is written and read back the same, as a file and as a link, and it plays.
#![no_main]

use avb_core::front::Link;
use avb_core::{Level, Session};
use avb_fuzz::{ROSTER, check, seeds};
use libfuzzer_sys::fuzz_target;

fuzz_target!(init: seeds::plant(|| seeds::files(&["levels", "tests"], ".toml")), |text: &str| {
    match Level::from_toml(text, &ROSTER) {
        Ok(level) => opened(&level),
        Err(cause) => check::refusal(cause),
    }
});

fn opened(level: &Level) {
    level.warnings().iter().for_each(check::refusal);
    let written = level.to_toml();
    let again = Level::from_toml(&written, &ROSTER).expect("a level's own file opens");
    assert!(again == *level);
    assert_eq!(again.to_toml(), written);
    if let Some(link) = Link::of_level(level, &ROSTER) {
        let Ok(Some(Link::Level { level: linked, .. })) = Link::parse(&link, &ROSTER) else {
            panic!("{link} does not open");
        };
        assert_eq!(linked.to_toml(), written);
    }
    check::plays(Session::new(level, 7));
}
