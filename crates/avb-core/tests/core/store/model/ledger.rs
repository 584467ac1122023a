//! The model: every move that was ever made, and what each folder owes its player.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use avb_core::store::{Storage, Store};
use serde_json::Value;

use crate::store::shaky::Shaky;
use avb_core::Roster;

/// The moves that stand, and every line of moves that has been played on the way to them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Past {
    standing: Vec<String>,
    lines: BTreeSet<Vec<String>>,
}

impl Past {
    pub fn make(&mut self, words: &str) {
        self.standing.push(words.to_owned());
        self.lines.insert(self.standing.clone());
    }

    pub fn undo(&mut self) {
        self.standing.pop();
    }
}

/// One copy of a game or a run. No two games have one seed.
#[derive(Clone, Debug)]
pub struct Copy {
    seed: String,
    past: Past,
    is_run: bool,
    has_ended: bool,
    is_assisted: bool,
    is_imported: bool,
    /// The name of its level, if it is a win.
    has_won: Option<String>,
}

impl Copy {
    fn is_a_stage_of(&self, later: &Self) -> bool {
        self.seed == later.seed && self.past.lines.is_subset(&later.past.lines)
    }
}

#[derive(Debug, Default)]
pub struct Owed {
    copies: Vec<Copy>,
    /// The runs that may have ended here or come here ended, in that order.
    endings: Vec<Copy>,
    pub strokes: BTreeSet<usize>,
    /// The strokes of each draft.
    drafts: Vec<BTreeSet<usize>>,
}

impl Owed {
    pub fn add_played(&mut self, copy: Copy, is_acknowledged: bool) {
        self.endings.extend((copy.is_run && copy.has_ended).then(|| copy.clone()));
        self.copies.extend(is_acknowledged.then_some(copy));
    }

    pub fn add_imported(&mut self, file: &Self, is_acknowledged: bool) {
        let imported = |copy: &Copy| Copy { is_imported: true, ..copy.clone() };
        self.endings.extend(file.endings.iter().map(imported));
        if is_acknowledged {
            self.copies.extend(file.copies.iter().map(imported));
            self.strokes.extend(&file.strokes);
        }
    }

    /// The moves of each game, and the strokes of each draft.
    pub fn summary(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        let games = self.copies.iter().map(|it| (it.seed.clone(), it.past.lines.clone()));
        (BTreeSet::from_iter(games), BTreeSet::from_iter(self.drafts.clone()), self.drafts.len())
    }

    /// Whether the stated pruning accounts for the loss of `copy`: it is a stage of a run that has
    /// ended, and either that came by import, or ten more have ended here since.
    fn may_be_pruned(&self, copy: &Copy) -> bool {
        self.endings.iter().enumerate().any(|(at, ended)| {
            let since = self.endings[at + 1..].iter().filter(|later| !later.is_imported).count();
            let is_pushed_out =
                if ended.is_imported { self.endings.len() > 10 } else { since >= 10 };
            copy.is_a_stage_of(ended) && is_pushed_out
        })
    }
}

#[derive(Default)]
pub struct Ledger {
    /// The past of each file that has been played, by what no store may change in it.
    pasts: BTreeMap<String, Past>,
    /// For each stroke, itself and all that led to it. A draft holds the number of its last.
    strokes: Vec<BTreeSet<usize>>,
    endings: Vec<Copy>,
    /// What each text has been found to hold, since most are seen again and again.
    read: RefCell<HashMap<String, Copy>>,
}

fn essence(file: &Value) -> String {
    let moves = |save: &Value| ["seed", "commands", "redo", "undone"].map(|key| save[key].clone());
    let battles = file["battles"].as_array().map(|all| Vec::from_iter(all.iter().map(moves)));
    let run = ["seed", "legs", "phase"].map(|key| &file["run"][key]);
    format!("{:?} {battles:?} {run:?}", moves(file))
}

impl Ledger {
    pub fn enter(&mut self, text: &str, past: &Past) -> Copy {
        self.pasts.insert(essence(&text.parse().unwrap()), past.clone());
        let copy = self.copy_in(text);
        self.endings.extend((copy.is_run && copy.has_ended).then(|| copy.clone()));
        copy
    }

    pub fn stroke_after(&mut self, draft: &str) -> usize {
        let (stroke, mut strokes) = (self.strokes.len(), self.strokes_of(draft));
        strokes.insert(stroke);
        self.strokes.push(strokes);
        stroke
    }

    fn strokes_of(&self, draft: &str) -> BTreeSet<usize> {
        let last = draft.split(['<', '>']).nth(1).map(|number| number.parse::<usize>().unwrap());
        last.map(|last| self.strokes[last].clone()).unwrap_or_default()
    }

    pub fn past_of(&self, text: &str) -> Past {
        self.copy_in(text).past
    }

    fn copy_in(&self, text: &str) -> Copy {
        self.read.borrow_mut().entry(text.to_owned()).or_insert_with(|| self.parse(text)).clone()
    }

    fn parse(&self, text: &str) -> Copy {
        let file: Value = text.parse().unwrap();
        let (run, outcome) = (&file["run"], &file["state"]["outcome"]);
        Copy {
            seed: format!("{} {}", file["seed"], run["seed"]),
            past: self.pasts.get(&essence(&file)).expect("nobody played this").clone(),
            is_run: !run.is_null(),
            has_ended: !outcome.is_null() || run["phase"] == "lost" || run["phase"] == "abandoned",
            is_assisted: file["assisted"] == true,
            is_imported: file["imported"] == true,
            has_won: file["level"]["name"].as_str().filter(|_| outcome == "won").map(str::to_owned),
        }
    }

    /// What a file of all progress holds.
    pub fn held_in(&self, progress: &str) -> Owed {
        let file: Value = progress.parse().unwrap();
        let texts = |key: &str| {
            Vec::from_iter(
                file[key].as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned()),
            )
        };
        self.held(&texts("saves"), &texts("drafts"), &file["pruned"].to_string())
    }

    fn held(&self, saves: &[String], drafts: &[String], pruned: &str) -> Owed {
        // A battle that has ended is also listed by itself, and is no game of the player's choosing.
        let is_played =
            |text: &&str| text.contains("expedition") || text.contains(r#""pack":"pack""#);
        let copies = Vec::from_iter(
            saves.iter().map(String::as_str).filter(is_played).map(|text| self.copy_in(text)),
        );
        let strokes = |draft: &str| {
            self.strokes_of(draft.parse::<Value>().unwrap()["text"].as_str().unwrap())
        };
        let drafts =
            Vec::from_iter(drafts.iter().map(|it| strokes(it)).filter(|it| !it.is_empty()));
        // The file also tells of the runs that its store has pruned.
        let is_told_of = |ended: &&Copy| {
            let stem = format!("\"{}_0\"", ended.seed.split('"').nth(1).unwrap());
            copies.iter().any(|it| it.has_ended && it.seed == ended.seed) || pruned.contains(&stem)
        };
        let endings = self.endings.iter().filter(is_told_of).cloned().collect();
        Owed { endings, strokes: drafts.iter().flatten().copied().collect(), copies, drafts }
    }

    pub fn check(&self, storage: &Shaky, owed: &Owed) {
        let mut store = Store::new(storage.texts.clone()).read_only();
        let texts = |folders: &[&str]| {
            let files = folders.iter().flat_map(|folder| storage.list(folder));
            let files = files.filter(|file| file.name.ends_with(".json"));
            Vec::from_iter(files.map(|file| storage.read(&file.name, usize::MAX).unwrap()))
        };
        let saves = texts(&["unfinished", "finished", "expeditions", "expeditions-ended"]);
        let held = self.held(&saves, &texts(&["drafts"]), "");
        for (at, copy) in held.copies.iter().enumerate() {
            let mut others = held.copies.iter().enumerate().filter(|other| other.0 != at);
            assert!(!others.any(|(_, other)| copy.is_a_stage_of(other)), "doubled: {copy:?}");
        }
        for (at, draft) in held.drafts.iter().enumerate() {
            let mut others = held.drafts.iter().enumerate().filter(|other| other.0 != at);
            assert!(!others.any(|(_, other)| draft.is_subset(other)), "doubled: draft {draft:?}");
        }
        for copy in &owed.copies {
            let keeps = |own: &Copy| copy.is_a_stage_of(own) && own.is_assisted >= copy.is_assisted;
            assert!(held.copies.iter().any(keeps) || owed.may_be_pruned(copy), "lost: {copy:?}");
        }
        assert!(owed.strokes.is_subset(&held.strokes), "lost: strokes {:?}", owed.strokes);

        let wins = Vec::from_iter(held.copies.iter().filter_map(|copy| copy.has_won.as_ref()));
        if !wins.is_empty() {
            let pack = store.own_packs(&Roster::new()).pop().unwrap();
            let progress = store.records().progress(&pack);
            for level in wins {
                assert!(progress.is_cleared(level[1..].parse().unwrap()), "unrecorded: {level}");
            }
        }
    }
}
