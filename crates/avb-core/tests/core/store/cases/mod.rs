//! What players do with their games, and what they must find afterwards.

mod copies;
mod endings;
mod imports;

use avb_core::campaign::{Daily, Expedition};
use avb_core::front::pages::lobby::Lobby;
use avb_core::front::{Action, Camp, File, Game, Go, Profile, Route, Shelf, Way};
use avb_core::store::Store;
use avb_core::{Level, Roster, Session};

use super::shaky::{NOON, Shaky};
use crate::front::act;

fn christmas() -> Daily {
    "2026-12-25".parse().unwrap()
}

fn start(storage: &Shaky) -> Profile {
    Profile::new(Roster::new(), Store::new(storage.clone()), || 7, christmas)
}

fn new_profile() -> Profile {
    start(&Shaky::at(NOON))
}

fn file(text: String) -> File {
    File { name: "file.json".into(), text }
}

fn import(file: &File, profile: &mut Profile) -> String {
    profile.import(file).unwrap().to_string()
}

/// Each entry's name and status.
fn listed(shelf: Shelf, profile: &mut Profile) -> Vec<String> {
    shelf.list(usize::MAX, profile).iter().map(|it| format!("{}, {}", it.name, it.status)).collect()
}

fn end_turns(game: &mut Game, turns: usize, profile: &mut Profile) {
    act(game, profile, &vec![Action::EndTurn; turns]);
}

fn play_out(game: &mut Game, profile: &mut Profile) {
    while game.act(Action::EndTurn, profile).is_ok() {}
}

fn classic(seed: u64) -> Game {
    Game::new(Session::new(&Level::classic(), seed))
}

/// Plays the commands of `recorded` in `game`, up to the one that ends it.
fn all_but_the_last_turn(recorded: &Session, game: &mut Game, profile: &mut Profile) {
    let mut replay = avb_core::Replay::new(recorded);
    while replay.forward().is_some() && replay.position() < replay.len() {
        let action =
            match avb_core::text::Input::parse(&replay.last_command().unwrap(), recorded.level()) {
                Ok(Some(avb_core::text::Input::Place(ant, places))) => Action::Place(ant, places),
                _ => Action::EndTurn,
            };
        act(game, profile, &[action]);
    }
}

/// Where `Continue` leads.
fn continued(profile: &mut Profile) -> Route {
    let Go::Push(route) = profile.left_last().unwrap().take(Way::Continue, profile) else {
        panic!()
    };
    route
}

fn new_run(seed: u64, profile: &mut Profile) -> Camp {
    Camp::new(Expedition::new(seed, 0, &profile.roster), profile)
}

/// Takes the choice `pick` each time, and places nothing.
fn lose(mut camp: Camp, pick: usize, profile: &mut Profile) -> Expedition {
    while !camp.run().is_over() {
        if let Some(mut battle) = camp.battle().or_else(|| camp.pick(pick, profile).unwrap()) {
            play_out(&mut battle, profile);
            camp = battle.camp().unwrap();
        }
    }
    camp.run().clone()
}
