//! A progress file that is refused changes nothing. One that is taken adds nothing the second time,
//! shows on the pages, and goes out and in again.
#![no_main]

use avb_core::front::pages::{records::RecordsPage, title::TitlePage};
use avb_core::front::{File, SavesPage};
use avb_fuzz::{check, json, profile, seeds};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde_json::{Value, json};

fuzz_target!(init: seeds::plant(parts), |text: &str| import(text));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    json::mutate(data, size, max_size, seed)
});

/// The sample in parts, each with one game, as it was released and as it is written today.
fn parts() -> Vec<String> {
    let sample: Value = seeds::files(&["tests/released"], "progress.json")[0].parse().unwrap();
    let mut parts = Vec::new();
    for (index, save) in sample["saves"].as_array().unwrap().iter().enumerate() {
        let mut part = sample.clone();
        part["saves"] = json!([save]);
        part[["levels", "documents"][index % 2]] = json!({});
        let (mut profile, text) = (profile(), part.to_string());
        profile.import(&file(&text)).unwrap();
        parts.extend([text, profile.export().text]);
    }
    parts.extend(seeds::files(&["fuzz/seeds"], "progress.json"));
    parts
}

fn file(text: &str) -> File {
    File { name: "progress.json".into(), text: text.into() }
}

fn import(text: &str) {
    let mut here = profile();
    let before = here.export();
    match here.import(&file(text)) {
        Ok(account) => assert!(account.failure.is_none(), "{account}"),
        Err(cause) => {
            assert_eq!(here.export(), before);
            return check::refusal(cause);
        }
    }
    let all = here.export();
    here.import(&file(text)).expect("it opens twice");
    assert_eq!(here.export(), all);

    drop((TitlePage::new(&mut here), RecordsPage::of(&mut here), SavesPage::new(&mut here)));
    here.take_notices().iter().for_each(check::refusal);
    let account = profile().import(&all).expect("an export opens");
    assert!(account.failure.is_none() && account.left_out == 0, "{account}");
}
