//! The first corpus of each target, from the repository's own levels and samples.

use std::fs;
use std::path::Path;

use avb_core::bot::{Bot, Greedy};
use avb_core::campaign::Expedition;
use avb_core::{Command, Dice};

/// The text of each file that ends in `ending`, in or below these folders of the core.
pub fn files(folders: &[&str], ending: &str) -> Vec<String> {
    let core = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    folders.iter().flat_map(|folder| below(&core.join(folder), ending)).collect()
}

fn below(path: &Path, ending: &str) -> Vec<String> {
    if path.is_dir() {
        let mut paths = Vec::from_iter(path.read_dir().unwrap().map(|it| it.unwrap().path()));
        paths.sort();
        paths.iter().flat_map(|path| below(path, ending)).collect()
    } else if path.to_string_lossy().ends_with(ending) {
        vec![fs::read_to_string(path).unwrap()]
    } else {
        Vec::new()
    }
}

/// Plays the battle that `run` is in, if any, to its end.
pub fn fight(run: &mut Expedition) {
    let (mut bot, mut dice) = (Greedy::default(), Dice::new(1));
    while let Some(battle) = run.battle() {
        for command in bot.plan(battle.board(), &mut dice).into_iter().chain([Command::End]) {
            drop(run.apply(command));
        }
    }
}

/// Writes them to the folder that `CORPUS` names. With none, as when a find is run again, it does nothing.
pub fn plant<S: IntoIterator<Item = String>>(seeds: impl FnOnce() -> S) {
    let Some(corpus) = std::env::var_os("CORPUS") else { return };
    fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in seeds().into_iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("seed-{number}")), seed).unwrap();
    }
}
