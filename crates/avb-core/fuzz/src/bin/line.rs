//! A typed line that is refused changes nothing, and what is played saves. The first line of an
//! input is a voice and a level, as in `p classic`, and any other name stands for an expedition.
#![no_main]

use std::collections::BTreeMap;
use std::sync::LazyLock;

use avb_core::campaign::{Expedition, Pack};
use avb_core::chat::{Chat, Reply, Voice};
use avb_core::{Level, Session};
use avb_fuzz::{ROSTER, check, seeds};
use libfuzzer_sys::fuzz_target;
use serde_json::Value;

static LEVELS: LazyLock<BTreeMap<String, Level>> = LazyLock::new(|| {
    let packs = Pack::built_in();
    let levels = packs.iter().flat_map(|pack| pack.levels()).map(|entry| entry.level());
    levels.chain(ROSTER.levels()).map(|level| (level.slug(), level)).collect()
});

/// One that has won its first battle.
static RUN: LazyLock<Expedition> = LazyLock::new(|| {
    let mut run = Expedition::new(7, 0, &ROSTER);
    run.pick(0).unwrap();
    seeds::fight(&mut run);
    run
});

fuzz_target!(init: seeds::plant(scripts), |script: &str| type_in(script));

fn scripts() -> Vec<String> {
    let moves =
        "t b3 b4\nmove b3 c3\npower 2 d3\nlook b3\ne\nu\nredo\ndismiss b4\nthreat\nwait\ncards";
    let voices = ["g", "p", "j"].into_iter().cycle();
    let games = LEVELS.keys().zip(voices).map(|(level, voice)| format!("{voice} {level}\n{moves}"));
    games.chain([format!("g run\nhelp\npick 1\n1\npick 2\n{moves}\nsave a b\nquit")]).collect()
}

fn type_in(script: &str) {
    let mut lines = script.split('\n');
    let (voice, level) = match lines.next().and_then(|first| first.split_once(' ')) {
        Some(("g", level)) => (Voice::Grid, level),
        Some(("p", level)) => (Voice::Prose, level),
        Some(("j", level)) => (Voice::Json, level),
        _ => return,
    };
    let mut chat = match LEVELS.get(level) {
        Some(level) => Chat::of_game(Session::new(level, 7), voice),
        None => Chat::of_run(RUN.clone(), voice),
    };
    // A hint takes nothing from its line, and plays thousands of games.
    for line in lines.take(20).filter(|line| !line.trim().eq_ignore_ascii_case("hint")) {
        let before = saved(&chat);
        let reply = chat.reply(line);
        if !matches!(reply, Reply::Done(_)) {
            assert_eq!(saved(&chat), before);
        }
        match reply {
            Reply::Done(text) | Reply::Refused(text) if voice == Voice::Json => {
                assert!(!text.contains('\n') && text.parse::<Value>().is_ok());
            }
            Reply::Done(text) => check::shown(&text),
            Reply::Refused(text) => check::refusal(text),
            Reply::Request(_) | Reply::Nothing => {}
        }
    }
    chat.session().into_iter().for_each(check::saves);
}

fn saved(chat: &Chat) -> Option<String> {
    chat.run().map(Expedition::to_json).or_else(|| chat.session().map(Session::to_json))
}
