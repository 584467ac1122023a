//! The player's own levels and packs, on the command line.

use crate::pipe::Sandbox;

const EASY: &str = "size = 3\nbees = 1";

/// A loose level, a bad one, and a pack of two with a bad file between them.
fn stocked() -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("home/levels/My pack")).unwrap();
    for (file, text) in [
        ("loose.toml", format!("name = 'Loose One'\n{EASY}")),
        ("broken.toml", "size = 2".into()),
        ("My pack/2.toml", format!("name = 'First'\n{EASY}")),
        ("My pack/3.toml", "\nfod = 3".into()),
        ("My pack/10.toml", format!("name = 'Second'\n{EASY}")),
    ] {
        sandbox.write(&format!("home/levels/{file}"), text);
    }
    sandbox
}

#[test]
fn they_are_listed_and_played_by_name_and_each_bad_file_is_named() {
    let sandbox = stocked();
    let ran = sandbox.run("levels --json", "");
    let warnings: Vec<_> = ran.err.lines().collect();
    assert!(warnings.len() == 2 && warnings[0].contains("broken.toml: line 1"), "{}", ran.err);
    assert!(warnings[1].contains("My pack, 3.toml: line 2"), "{}", ran.err);
    let levels: Vec<serde_json::Value> = serde_json::from_str(&ran.out).unwrap();
    let slugs = levels.iter().filter(|it| it["pack"] == "own/My pack").map(|it| &it["slug"]);
    assert_eq!(Vec::from_iter(slugs), ["My pack/first", "My pack/second"]);

    assert!(sandbox.out("--level loose-one --seed 1", "").contains("Loose One, seed 1"));
    let mut first = assert_cmd::Command::from_std(sandbox.command("--seed 1 --level"));
    let played = first.arg("My pack/first").write_stdin("h a1\n".to_owned() + &"e\n".repeat(9));
    let played = String::from_utf8(played.unwrap().stdout).unwrap();
    assert!(played.contains("Next level:           avb --level 'My pack/second'"), "{played}");
    assert!(played.contains("again: avb --level 'My pack/first' --seed 1"), "{played}");
    assert!(!sandbox.path("home/records.json").exists());
}

#[test]
fn a_check_says_what_is_wrong_and_how_the_bots_fare() {
    let sandbox = stocked();
    let sound = sandbox.out("levels check home/levels/loose.toml", "");
    assert!(
        sound.contains("idle   wins 100% of 40 games") && sound.contains("too easy"),
        "{sound}"
    );
    assert!(sandbox.fails("levels check home/levels/broken.toml", 1).contains("line 1: size"));

    std::fs::rename(sandbox.path("home/levels/My pack"), sandbox.path("pack")).unwrap();
    let ran = sandbox.run("levels check --no-bots pack", "");
    assert!(ran.status == 1 && ran.err.contains("3.toml: line 2"), "{ran:?}");
    assert!(ran.out.starts_with("pack: 2 levels in 1 chapter.") && !ran.out.contains("greedy"));

    let chapter = "[[chapter]]\nname = 'One'\nscenery = 'mrash'\nlevels = [{ file = '2.toml' }]";
    sandbox.write("pack/pack.toml", format!("name = 'Mine'\n{chapter}"));
    let ran = sandbox.run("levels check --no-bots pack/pack.toml", "");
    assert!(ran.status == 0 && ran.out.starts_with("Mine: 1 level"), "{ran:?}");
    assert!(
        ran.err.contains("did you mean 'marsh'") && ran.err.contains("10.toml: pack.toml does not")
    );
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_a_pack() {
    let sandbox = stocked();
    let pack = sandbox.path("home/levels/My pack");
    std::os::unix::fs::symlink("../loose.toml", pack.join("4.toml")).unwrap();
    std::os::unix::fs::symlink(pack, sandbox.path("linked")).unwrap();
    let ran = sandbox.run("levels check --no-bots linked", "");
    assert!(ran.err.contains("4.toml: it is a link to a file outside the pack"), "{ran:?}");
    assert!(ran.out.contains("2 levels") && !ran.out.contains("Loose"), "{ran:?}");
}

#[test]
fn an_archive_gets_advice_to_unpack_it_and_an_empty_file_is_no_level() {
    let sandbox = stocked();
    let tar = format!("{:\0<257}ustar\0", "garden/");
    for (file, bytes) in [("garden.ZIP", &b"PK\x03\x04\xff"[..]), ("moor.tar", tar.as_bytes())] {
        let path = format!("home/levels/{file}");
        std::fs::write(sandbox.path(&path), bytes).unwrap();
        let advice = format!("{file}: it is an archive: unpack it");
        for command in
            ["levels".into(), format!("progress import {path}"), format!("--level {path}")]
        {
            let ran = sandbox.run(&command, "");
            assert!(ran.err.contains(&advice), "{command}: {}", ran.err);
        }
    }
    std::fs::create_dir(sandbox.path("home/levels/garden")).unwrap();
    assert!(!sandbox.run("levels", "").err.contains("garden.ZIP"), "it has been unpacked");

    sandbox.write("home/levels/blank.toml", "\u{feff} \r\n");
    sandbox.write("home/levels/My pack/4.toml", "");
    for command in ["levels", "progress import", "--level", "levels check"] {
        let file = if command == "levels" { "" } else { " home/levels/blank.toml" };
        let ran = sandbox.run(&format!("{command}{file}"), "");
        assert!(ran.err.contains("blank.toml: the file is empty"), "{command}: {}", ran.err);
    }
    assert!(sandbox.run("levels", "").err.contains("4.toml: the file is empty"));
}

#[test]
fn a_misspelt_card_is_answered_with_the_nearest() {
    let error = Sandbox::new().fails("--level the-old-tree --cards thrower,trap-jaw", 1);
    assert!(error.contains("did you mean 'trapjaw'?"), "{error}");
}
