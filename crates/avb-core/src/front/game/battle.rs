//! A game that is a battle of an expedition.

use super::{Game, Playable, Question};
use crate::campaign::Expedition;
use crate::front::{Camp, Profile};
use crate::store::{Slot, StoreError};

impl Game {
    pub(in crate::front) fn of_expedition(
        run: &Expedition,
        slot: &Slot,
        unsaved: bool,
    ) -> Option<Self> {
        run.battle()?;
        let mut game = Self::of(Playable::Battle(Box::new(run.clone())));
        game.recall_last_turn();
        Some(Self { slot: slot.clone(), unsaved, asks: !run.is_assisted(), ..game })
    }

    /// The expedition that it is a battle of. Such a game cannot be restarted, and once it is over
    /// it cannot be undone.
    pub fn expedition(&self) -> Option<&Expedition> {
        if let Playable::Battle(run) = &self.played { Some(run) } else { None }
    }

    /// What is forfeited by help.
    pub fn cost_of_help(&self) -> &'static str {
        match self.expedition() {
            Some(_) => "With help, this run sets no record and opens no rank or colony.",
            None => Question::COST_OF_HELP,
        }
    }

    /// Whether the game has had help, or the run that it is a battle of.
    pub fn is_assisted(&self) -> bool {
        self.expedition().map_or(self.session().is_assisted(), Expedition::is_assisted)
    }

    /// The camp of that expedition, as it stands.
    pub fn camp(&self) -> Option<Camp> {
        Some(Camp::of(self.expedition()?.clone(), self.slot.clone(), self.unsaved))
    }
}

/// Saves the run. A battle that has ended joins the finished games too.
pub(super) fn save(
    run: &mut Expedition,
    slot: &mut Slot,
    profile: &mut Profile,
) -> Result<(), StoreError> {
    let saved = profile.keep_run(slot, run);
    match run.battles().last().filter(|battle| battle.board().outcome().is_some()) {
        Some(ended) => saved.and(profile.store.keep_battle(ended, run)),
        None => saved,
    }
}
