//! Telling and loading a game of 200,000 bees, against playing it silently:
//! `cargo bench -p avb-core --bench horde`.

mod timing;

use std::hint::black_box;

use avb_core::chat::{Chat, Reply, Voice};
use avb_core::{Command, Level, Place, Roster, Session};
use timing::{percentiles, time};

/// The largest board and waves. Nothing can be hurt, so the bees pile up before the throwers.
const LEVEL: &str = "
    size = 26
    food = 1000000
    bees = 1000000
    wave = [1000, 1000]
    ants = ['harvester', 'thrower', 'nasty', 'skunk', 'schwarzenegger']
    swarm = { bee = 1, killer = 1 }
    stats.bee = { armor = 1000, damage = 0 }
    stats.killer = { armor = 1000, damage = 0 }
    stats.thrower = { armor = 1000, damage = 0 }
    stats.skunk = { armor = 1000, damage = 1 }";
const TURNS: u32 = 200;
/// Each round times every way, so that a machine whose speed drifts slows them all alike.
const ROUNDS: usize = 5;

fn silently(start: &Session) {
    let mut colony = start.colony().clone();
    (0..TURNS).for_each(|_| colony.apply_silently(Command::End).unwrap());
    black_box(colony);
}

fn typed(start: &Session, voice: Voice) -> Chat {
    let mut chat = Chat::of_game(start.clone(), voice);
    (0..TURNS).for_each(|_| assert!(matches!(chat.reply("end"), Reply::Done(_))));
    chat
}

fn main() {
    let roster = Roster::new();
    let level = Level::from_toml(LEVEL, &roster).unwrap();
    let (thrower, mut start) = (level.find("thrower").unwrap().id(), Session::new(&level, 1));
    start.place_all(thrower, &Vec::from_iter((0..26).map(|row| Place::new(row, 0)))).unwrap();
    let save = typed(&start, Voice::Grid).session().unwrap().to_json();

    let ways: [(&str, &dyn Fn()); 4] = [
        ("silently", &|| silently(&start)),
        ("with a grid", &|| drop(typed(&start, Voice::Grid))),
        ("in prose", &|| drop(typed(&start, Voice::Prose))),
        ("loading", &|| {
            assert_eq!(Session::from_json(&save, &roster).unwrap().diverged_at(), None)
        }),
    ];
    let rounds = [(); ROUNDS].map(|()| ways.map(|(_, way)| time(way).as_secs_f64()));
    for (way, (name, _)) in ways.iter().enumerate() {
        let [time] = percentiles(rounds.map(|round| round[way]), [50]);
        let [least, ratio, most] =
            percentiles(rounds.map(|round| round[way] / round[0]), [0, 50, 100]);
        println!("{name}: {time:.2} s, ratio {ratio:.1} (from {least:.1} to {most:.1})");
    }
}
