//! Saves from each format version, which every release must open and replay as they were played.

use std::collections::BTreeSet;
use std::path::Path;

use avb_core::text::{ending, narrate};
use avb_core::{Bonus, Event, Replay, Roster, Session, Species};

fn recorded_games() -> Vec<(String, Session)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves");
    let games = std::fs::read_dir(folder).unwrap().map(|entry| {
        let path = entry.unwrap().path();
        let session = Session::from_json(&std::fs::read_to_string(&path).unwrap(), &Roster::new());
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), session.unwrap())
    });
    games.collect()
}

#[test]
fn each_replays_as_its_transcript_tells() {
    for (name, session) in recorded_games() {
        assert_eq!(session.diverged_at(), None, "{name}");
        let (mut replay, mut transcript) = (Replay::new(&session), String::new());
        while let Some(events) = replay.forward() {
            let (command, story) =
                (replay.last_command().unwrap(), narrate(&events, session.level()));
            transcript += &format!("> {command}\n  {}\n", story.join("\n  "));
        }
        insta::assert_snapshot!(name, transcript + &ending(replay.board()).unwrap_or_default());
    }
}

#[test]
fn between_them_each_of_their_species_acts_and_every_ending_is_reached() {
    let (mut cast, mut actors, mut endings) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for (_, session) in recorded_games() {
        endings.insert(format!("{:?}", session.board().outcome()));
        cast.extend(session.level().species().iter().map(Species::key));
        let mut replay = Replay::new(&session);
        for event in std::iter::from_fn(|| replay.forward()).flatten() {
            let level = session.level();
            let actor = match event {
                Event::Struck { ant: by, .. }
                | Event::Harvested { ant: by, .. }
                | Event::Stung { bee: by, .. }
                | Event::Guarded { guard: by, .. }
                | Event::Healed { by, .. }
                | Event::Stored { by, .. }
                | Event::StatusGiven { by, .. } => by,
                // An aura acts through the blows of others.
                Event::Placed { ant, .. } if level[ant.species()].aura() != Bonus::NONE => ant,
                _ => continue,
            };
            actors.insert(level[actor.species()].key());
        }
    }
    assert_eq!((cast.len(), actors), (28, cast), "all that a released save can hold");
    assert_eq!(endings.len(), 4, "three endings and an unfinished game: {endings:?}");
}
