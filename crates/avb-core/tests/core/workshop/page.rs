use avb_core::campaign::Pack;
use avb_core::front::editor::{Draft, Line};
use avb_core::front::pages::workshop::{Action, Status, WaveAction, WorkshopPage};
use avb_core::{Place, Roster, Target};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Home;

/// One of the changes that the page offers, or a stroke that strays off the board.
fn any_change(page: &WorkshopPage, rng: &mut ChaCha8Rng) -> Action {
    let (draft, small) = (page.draft(), rng.random_range(0..12));
    let place = Target::Place(Place::new(rng.random_range(0..7), rng.random_range(0..9)));
    let dials = draft.size_dials().into_iter().chain(draft.dials()).chain(draft.dice_dials());
    match rng.random_range(0..16) {
        0 => Action::Pick(page.brushes().choose(rng).unwrap()),
        1 => Action::Paint(vec![place]),
        2 => Action::PaintOn(vec![place, Target::Queen(small as usize)]),
        3 => Action::Erase(place),
        4 => Action::ToggleCard(page.cards().choose(rng).unwrap().0.clone()),
        5 => Action::Turn(dials.choose(rng).unwrap(), small),
        6 => Action::Waves(WaveAction::GoTo(small)),
        7 => Action::Waves(WaveAction::From(small as usize % 3)),
        8 => Action::Waves(WaveAction::Count(page.waves().bees[small as usize].0.clone(), small)),
        9 => Action::Waves(WaveAction::Shift(if small < 6 { -1 } else { 1 })),
        10 => Action::Waves(WaveAction::Switch),
        11 => Action::Write(Line::all().choose(rng).unwrap().0, "é\"\\ß".repeat(small as usize)),
        12 => Action::Waves(WaveAction::Wave(small as usize % 3)),
        13 => Action::Waves(WaveAction::Armor(Some(small).filter(|&armor| armor > 3))),
        14 => Action::Waves(WaveAction::Exit(small as usize % 3)),
        _ => Action::Undo,
    }
}

#[test]
fn any_changes_outlast_a_restart_and_can_all_be_undone() {
    for (seed, level) in (0..).zip(Pack::campaign().levels()) {
        let (home, rng) = (Home::new(&[]), &mut ChaCha8Rng::seed_from_u64(seed));
        let first = Draft::of_level(&level.level(), &Roster::new());
        let mut profile = home.start();
        let mut page = WorkshopPage::new(Some(first.clone()), &mut profile);
        for step in 1..=120 {
            page.act(any_change(&page, rng), &mut profile);
            if let Status::Fault(fault) = page.status(false) {
                assert!(!fault.contains(['_', '=', '[', '@', ':']), "a file's syntax: {fault}");
            }
            if step % 30 == 0 {
                let left = std::mem::replace(&mut page, WorkshopPage::new(None, &mut profile));
                assert_eq!((page.draft(), page.history()), (left.draft(), left.history()));
            }
        }
        while page.history()[0] {
            page.act(Action::Undo, &mut profile);
        }
        assert_eq!((page.draft(), profile.take_notices()), (&first, Vec::new()));
    }
}
