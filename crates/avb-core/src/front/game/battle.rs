//! A game that is a battle of an expedition.

use super::{Game, Question};
use crate::Session;
use crate::campaign::Expedition;
use crate::front::{Camp, Profile};
use crate::store::{Slot, StoreError};

impl Game {
    pub(in crate::front) fn of_expedition(
        run: &Expedition,
        slot: &Slot,
        unsaved: bool,
    ) -> Option<Self> {
        let (mut game, asks) = (Self::new(run.battle()?.clone()), !run.is_assisted());
        game.recall_last_turn();
        Some(Self { run: Some(Box::new(run.clone())), slot: slot.clone(), unsaved, asks, ..game })
    }

    /// The expedition that it is a battle of. Such a game cannot be restarted, and once it is over
    /// it cannot be undone.
    pub fn expedition(&self) -> Option<&Expedition> {
        self.run.as_deref()
    }

    /// What is forfeited by help.
    pub fn cost_of_help(&self) -> &'static str {
        match self.run {
            Some(_) => "With help, this run sets no record and opens no rank.",
            None => Question::COST_OF_HELP,
        }
    }

    /// The camp of that expedition, as it stands.
    pub fn camp(&self) -> Option<Camp> {
        Some(Camp::of(self.expedition()?.clone(), self.slot.clone(), self.unsaved))
    }
}

/// Saves the run with its battle as `session` has it. One that ends joins the finished games too.
pub(super) fn save(
    run: &mut Expedition,
    session: &Session,
    slot: &mut Slot,
    profile: &mut Profile,
) -> Result<(), StoreError> {
    let ends = run.battle().is_some() && session.board().outcome().is_some();
    run.follow(session);
    let saved = profile.keep_run(slot, run);
    if ends { saved.and(profile.store.keep_battle(session, run)) } else { saved }
}
