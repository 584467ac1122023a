//! How a run goes on: by picks between battles, and by commands in them.

use super::{Expedition, Phase, Reward};
use crate::{Command, Event, Place, Refusal, Session, SpeciesId};

/// Why a pick was not made. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PickError {
    /// There are only this many offers. Its text is for a player, and so counts from 1.
    #[error("pick a number from 1 to {0}")]
    NoSuchOffer(usize),
    /// A battle is being fought.
    #[error("there is nothing to pick until this battle is over")]
    InBattle,
    /// The run has ended.
    #[error("the expedition is over")]
    Over,
}

impl Expedition {
    /// Takes the [offer](Self::offers) at `index`, from 0.
    ///
    /// # Errors
    /// There is no such offer.
    pub fn pick(&mut self, index: usize) -> Result<(), PickError> {
        let (count, cards) = (self.count_offers(), self.state.kit.hand.len());
        match self.phase() {
            Phase::Battle => return Err(PickError::InBattle),
            Phase::Won | Phase::Lost | Phase::Abandoned => return Err(PickError::Over),
            _ if index >= count => return Err(PickError::NoSuchOffer(count)),
            Phase::Route => self.begin_battle(index),
            Phase::Reward => match self.affordable()[index] {
                (at, reward) if reward.takes_a_card(&self.state.kit) => {
                    (self.state.phase, self.state.waiting) = (Phase::GiveUp, at);
                }
                (at, _) => self.take(at),
            },
            Phase::GiveUp if index == cards => self.state.phase = Phase::Reward,
            Phase::GiveUp => {
                let card = self.state.kit.hand.remove(index);
                Reward::Nectar(self.paid_for(&card)).add_to(&mut self.state.kit);
                self.last_leg().gave_up.push(card.key);
                self.take(self.state.waiting);
            }
        }
        Ok(())
    }

    /// Carries out `command` in the battle. If that ends it, the run moves on.
    ///
    /// # Errors
    /// The command is not legal, or no battle is being fought. That is [`Refusal::GameOver`] here and
    /// below, even before the first [pick](Self::pick).
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.in_battle(|battle| battle.apply(command))
    }

    /// Places an ant in each of `places`, all of them or none. One undo takes them all back.
    ///
    /// # Errors
    /// One of them cannot be placed, or no battle is being fought.
    pub fn place_all(&mut self, ant: SpeciesId, places: &[Place]) -> Result<Vec<Event>, Refusal> {
        self.in_battle(|battle| battle.place_all(ant, places))
    }

    /// Carries out `commands` in order, all of them or none. One undo takes them all back.
    ///
    /// # Errors
    /// One of them is not legal, or no battle is being fought.
    pub fn apply_all(&mut self, commands: &[Command]) -> Result<Vec<Event>, Refusal> {
        self.in_battle(|battle| battle.apply_all(commands))
    }

    /// See [`Session::wait`].
    ///
    /// # Errors
    /// No battle is being fought.
    pub fn wait(&mut self) -> Result<Vec<Event>, Refusal> {
        self.in_battle(Session::wait)
    }

    /// Takes back the battle's last command. Taking back an ended turn marks the run as assisted.
    ///
    /// # Errors
    /// There is nothing to take back. A pick is final, and so is a battle that has ended.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.in_battle(Session::undo)
    }

    /// Plays again the last command that was taken back.
    ///
    /// # Errors
    /// Nothing has been taken back since the last new command, or no battle is being fought.
    pub fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        self.in_battle(Session::redo)
    }

    /// Marks the run as [assisted](Self::is_assisted), and with it any battle that is being fought.
    /// Call it when the player is shown a hint, or a bot plays or picks.
    pub fn mark_assisted(&mut self) {
        match self.battle_mut() {
            Some(battle) => battle.mark_assisted(),
            None => self.helped = true,
        }
    }

    /// Ends the run where it stands, unless it is over. It keeps the score of the battles that it won.
    pub fn abandon(&mut self) {
        if !self.is_over() {
            self.state.phase = Phase::Abandoned;
        }
    }

    pub(crate) fn in_battle<T>(
        &mut self,
        change: impl FnOnce(&mut Session) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let changed = change(self.battle_mut().ok_or(Refusal::GameOver)?)?;
        self.settle();
        Ok(changed)
    }

    fn battle_mut(&mut self) -> Option<&mut Session> {
        self.battles.last_mut().filter(|_| self.state.phase == Phase::Battle)
    }
}
