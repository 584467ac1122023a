//! A pack reads nothing outside its folder, and each level that it keeps is found in it with any
//! hand. An input is `pack.toml` and then some level files, with a form feed before each.
#![no_main]

use avb_core::campaign::{Pack, PackLevel, Records};
use avb_fuzz::{ROSTER, check, seeds};
use libfuzzer_sys::fuzz_target;

fuzz_target!(init: seeds::plant(packs), |text: &str| {
    let mut files = text.split('\x0c');
    let read = |name: &str| {
        assert!(!name.contains(['/', '\\', ':']) && !name.starts_with('.'), "{name}");
        files.next().map(str::to_owned).ok_or("there is no such file")
    };
    match Pack::read("garden", &ROSTER, read) {
        Ok(pack) => opened(&pack),
        Err(cause) => check::refusal(cause),
    }
});

/// Each pack file of the repository, with each pair of levels.
fn packs() -> Vec<String> {
    let folders = ["levels/campaign", "levels/original", "levels/puzzles"];
    let mut packs = Vec::new();
    for folder in folders {
        let mut levels = seeds::files(&[folder], ".toml");
        let pack = levels.pop().expect("pack.toml follows the numbered files");
        packs.extend(levels.chunks(2).map(|pair| format!("{pack}\x0c{}", pair.join("\x0c"))));
    }
    let chosen = "cards = ['harvester']\n[[chapter]]\nname = 'A'\nchoose_hand = true\n\
        levels = [{ file = 'a.toml', gives = 'skunk' }, { file = 'b.toml' }]\
        \x0cname = 'a'\x0cname = 'b'\nants = ['thrower']\n[stats.skunk]\ncost = 3";
    packs.push(chosen.into());
    packs
}

fn opened(pack: &Pack) {
    [pack.name(), pack.description(), pack.ending()].into_iter().for_each(check::shown);
    pack.skipped().iter().for_each(check::refusal);
    pack.warnings().iter().for_each(check::refusal);
    assert_eq!(Records::default().progress(pack).next(), Some(0));
    for (index, entry) in pack.levels().iter().enumerate() {
        assert!(pack.chapter_of(index).levels().contains(&index));
        assert_eq!(pack.position(&entry.level()), Some(index));
        let cards = entry.cards();
        let hand = Vec::from_iter(cards.iter().take(PackLevel::MAX_HAND).map(|card| card.key()));
        match entry.with_hand(&hand) {
            Ok(level) => assert_eq!(pack.position(&level), Some(index)),
            Err(cause) => check::refusal(cause),
        }
    }
}
