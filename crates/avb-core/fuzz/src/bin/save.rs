//! A save that opens agrees with its summary, saves the same, replays to its end and plays on.
#![no_main]

use avb_core::{Replay, SaveSummary, Session};
use avb_fuzz::{ROSTER, check, json, seeds};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(init: seeds::plant(saves), |text: &str| {
    match Session::from_json(text, &ROSTER) {
        Ok(session) => opened(text, session),
        Err(cause) => check::refusal(cause),
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    json::mutate(data, size, max_size, seed)
});

/// The samples, and the middle of each as a game that starts there.
fn saves() -> Vec<String> {
    let samples = seeds::files(&["tests"], ".json");
    let mut saves = Vec::new();
    for (text, session) in samples.iter().map(|text| (text, Session::from_json(text, &ROSTER))) {
        let Ok(session) = session else { continue };
        let mut replay = Replay::new(&session);
        replay.seek(replay.len() / 2);
        saves.extend([text.clone(), Session::from_board(replay.board(), 1).to_json()]);
    }
    saves
}

fn opened(text: &str, mut session: Session) {
    let summary = SaveSummary::from_json(text, &ROSTER).expect("a save that opens is listed");
    assert_eq!((summary.seed(), summary.turn()), (session.seed(), session.board().turn()));
    check::saves(&session);

    let mut replay = Replay::new(&session);
    replay.seek(replay.len());
    assert!(replay.board() == session.board());

    let before = session.board().clone();
    if session.undo().is_ok() {
        session.redo().expect("what was undone can be redone");
        assert!(*session.board() == before);
    }
    // The commands to redo are not checked until they are played.
    drop(session.redo());
    check::plays(session);
}
