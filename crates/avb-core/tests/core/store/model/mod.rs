//! Random play, undoing, ending, drafting, exporting and importing between three data folders, with
//! two programs on each and a failure at any write, against a model that only remembers what was made.

mod ledger;
mod program;

use avb_core::front::File;
use avb_core::store::Storage;
use proptest::prelude::*;

use super::shaky::{DAY, Fault, NOON, Shaky};
use crate::support::cases;
use ledger::{Ledger, Owed};
use program::{Deed, LEVELS, Program};

#[derive(Clone, Debug)]
enum Step {
    /// By the first or the second program.
    Do(usize, Deed),
    Export,
    /// One of the files that have been exported so far, from any folder.
    Import(prop::sample::Index),
    /// So many runs begun and abandoned, to bring on the pruning.
    Churn(usize),
    /// By so many days from the true time.
    SetClock(i32),
}

fn step() -> impl Strategy<Value = (usize, Step, Fault)> {
    let deed = prop_oneof![
        2 => (0..LEVELS).prop_map(Deed::BeginGame),
        1 => Just(Deed::BeginRun),
        5 => (0..4_usize).prop_map(Deed::Open),
        5 => (0..3_usize).prop_map(Deed::Place),
        5 => Just(Deed::End),
        2 => Just(Deed::EndAll),
        3 => Just(Deed::Undo),
        2 => Just(Deed::Draft),
    ];
    let step = prop_oneof![
        40 => (0..2_usize, deed).prop_map(|(program, deed)| Step::Do(program, deed)),
        5 => Just(Step::Export),
        6 => any::<prop::sample::Index>().prop_map(Step::Import),
        1 => (4..8_usize).prop_map(Step::Churn),
        1 => (-400..400).prop_map(Step::SetClock),
    ];
    let fault = prop_oneof![
        5 => Just(Fault::None),
        1 => (0..6_usize).prop_map(Fault::Once),
        1 => (0..6_usize).prop_map(Fault::From),
    ];
    (prop_oneof![3 => Just(0), 2 => Just(1), 1 => Just(2)], step, fault)
}

struct Folder {
    storage: Shaky,
    programs: [Program; 2],
    /// All that it has been seen to take, and so must still have.
    owed: Owed,
}

impl Folder {
    fn new() -> Self {
        let storage = Shaky::at(NOON);
        for number in 0..LEVELS {
            let level = format!("name = 'L{number}'\nsize = 3\nbees = 1\nfood = 9");
            storage.write(&format!("levels/pack/{number}.toml"), &level).unwrap();
        }
        Self { programs: [0, 1].map(|_| Program::start(&storage)), storage, owed: Owed::default() }
    }

    fn take(&mut self, step: Step, ledger: &mut Ledger, files: &mut Vec<(File, Owed)>) {
        match step {
            Step::Do(program, deed) => self.programs[program].act(deed, ledger, &mut self.owed),
            Step::Export => {
                let file = self.programs[0].profile.export();
                let held = ledger.held_in(&file.text);
                files.push((file, held));
            }
            Step::Import(_) if files.is_empty() => {}
            Step::Import(index) => {
                let (file, held) = index.get(files);
                let failure = self.programs[0].profile.import(file).unwrap().failure;
                self.owed.add_imported(held, failure.is_none());
            }
            Step::Churn(runs) => {
                for deed in [Deed::BeginRun, Deed::EndAll].repeat(runs) {
                    self.programs[1].act(deed, ledger, &mut self.owed);
                }
            }
            Step::SetClock(days @ ..0) => self.storage.set_clock(NOON - DAY * days.unsigned_abs()),
            Step::SetClock(days) => self.storage.set_clock(NOON + DAY * days.unsigned_abs()),
        }
    }
}

/// The games, the drafts and the records of a copy of `storage`, once it has taken in `files`.
fn after_importing(
    storage: &Shaky,
    files: &[&File],
    ledger: &Ledger,
) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut profile = Program::start(&storage.copied()).profile;
    for file in files {
        assert!(profile.import(file).unwrap().failure.is_none());
    }
    (ledger.held_in(&profile.export().text).summary(), profile.records())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(12) })]

    #[test]
    fn nothing_is_lost_or_doubled(steps in prop::collection::vec(step(), 90..110)) {
        let (mut folders, mut ledger, mut files) = ([0, 1, 2].map(|_| Folder::new()), Ledger::default(), Vec::new());
        for (folder, step, fault) in steps {
            let folder = &mut folders[folder];
            folder.storage.fail(fault);
            folder.take(step.clone(), &mut ledger, &mut files);
            if folder.storage.fail(Fault::None) == 0 {
                continue;
            }
            // After a fault, only the next start has to put things right.
            if let (Fault::From(_), Step::Do(killed, _)) = (fault, &step) {
                folder.programs[*killed] = Program::start(&folder.storage);
            } else if !matches!(fault, Fault::None) {
                Program::start(&folder.storage);
            }
            ledger.check(&folder.storage, &folder.owed);
        }

        let [first, second, third] = &mut folders;
        let (a, b) = (first.programs[0].profile.export(), second.programs[0].profile.export());
        let once = after_importing(&third.storage, &[&a, &b], &ledger);
        prop_assert_eq!(&once, &after_importing(&third.storage, &[&b, &a], &ledger));
        prop_assert_eq!(&once, &after_importing(&third.storage, &[&a, &b, &a, &b], &ledger));
    }
}
