//! Moving progress between two data folders, through the real binary.

use avb_core::store::{Slot, Store};
use avb_core::{Command, Level, Session};

use crate::pipe::Sandbox;

/// A player who has left one game after so many turns, and exported everything.
fn exported_after(turns: usize) -> Sandbox {
    let (sandbox, mut session) = (Sandbox::new(), Session::new(&Level::classic(), 3));
    for _ in 0..turns {
        session.apply(Command::End).unwrap();
    }
    Store::at(sandbox.path("home")).autosave(&mut Slot::default(), &session).unwrap();
    assert_eq!(sandbox.out("progress export all.json", ""), "Your progress is in all.json.\n");
    sandbox
}

#[test]
fn an_import_says_what_it_added_and_the_later_stage_goes_on() {
    let home = Sandbox::new();
    let import = |turns| {
        home.write("all.json", exported_after(turns).read("all.json"));
        home.out("progress import all.json", "")
    };
    assert_eq!(import(2), "Added 1 game.\n");
    assert_eq!(import(3), "Added later moves of 1 saved game.\n");
    assert_eq!(import(1), "Nothing was added: all of it is here already.\n");
    assert_eq!(home.json("--json --continue", "")[0]["state"]["turn"], 4);
}

#[test]
fn a_save_a_run_and_a_level_each_import_by_themselves() {
    let home = Sandbox::new();
    home.out("--json --seed 1", "end\nsave game.json");
    home.out("expedition --json --seed 1", "pick 1\nsave run.json");
    home.write("mine.toml", "\u{feff}name = 'Mine'\r\nsize = 4\r\n");
    let said = ["game.json", "run.json", "mine.toml"]
        .map(|it| home.out(&format!("progress import {it}"), ""));
    assert_eq!(said, ["Added 1 game.\n", "Added 1 expedition.\n", "Added 1 level.\n"]);
    assert!(home.out("levels", "").contains("mine"));
}

#[test]
fn an_export_replaces_only_an_earlier_export_and_a_cut_file_adds_nothing() {
    let sandbox = exported_after(1);
    sandbox.out("progress export all.json", "");
    sandbox.write("notes.txt", "mine");
    sandbox.fails("progress export notes.txt", 1);
    assert_eq!(sandbox.read("notes.txt"), "mine");

    let home = Sandbox::new();
    home.write("backup.json", sandbox.read("all.json"));
    assert!(
        home.fails("progress export backup.json", 1).contains("holds progress that is not here")
    );
    assert_eq!(home.read("backup.json"), sandbox.read("all.json"));
    home.write(
        "junk.json",
        r#"{"format": "ants-versus-bees-progress", "version": 1, "saves": ["junk"]}"#,
    );
    assert_eq!(
        home.run("progress import junk.json", "").out,
        "Nothing was added: 1 game could not be read.\n"
    );
    home.write("cut.json", &sandbox.read("all.json")[..200]);
    assert!(home.fails("progress import cut.json", 1).contains("cut short"));
    home.fails("--json --continue", 1);
}
