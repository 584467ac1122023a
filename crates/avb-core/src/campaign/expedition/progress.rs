//! How a run goes on: by picks between battles, and by commands in them.

use super::site::Site;
use super::{Expedition, Leg, Phase, Reward};
use crate::dice::Stream;
use crate::{Command, Dice, Event, Level, Outcome, Place, Refusal, Session, SpeciesId};

/// Why a pick was not made. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PickError {
    /// There are only this many offers.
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
            Phase::Reward => match self.rewards()[index] {
                Reward::Ant(_) if cards >= Self::MAX_HAND => {
                    (self.state.phase, self.state.waiting) = (Phase::GiveUp, index);
                }
                _ => self.take(index),
            },
            Phase::GiveUp if index == cards => self.state.phase = Phase::Reward,
            Phase::GiveUp => {
                let card = self.state.kit.hand.remove(index);
                self.last_leg().gave_up.push(card.key);
                self.take(self.state.waiting);
            }
        }
        Ok(())
    }

    /// Carries out `command` in the battle. If that ends it, the run moves on.
    ///
    /// # Errors
    /// The command is not legal, or no battle is being fought.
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

    fn in_battle<T>(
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

    pub(super) fn count_offers(&self) -> usize {
        match self.phase() {
            Phase::Route => self.sites().len(),
            Phase::Reward => self.rewards().len(),
            Phase::GiveUp => self.state.kit.hand.len() + 1,
            Phase::Battle | Phase::Won | Phase::Lost | Phase::Abandoned => 0,
        }
    }

    /// Those of the next battle.
    pub(super) fn sites(&self) -> &[Site] {
        self.state.plan.stages.get(self.battles.len()).map_or(&[], Vec::as_slice)
    }

    /// Those of the last battle that are still to be had.
    pub(super) fn rewards(&self) -> &[Reward] {
        self.state.spoils.first().map_or(&[], Vec::as_slice)
    }

    /// How many more rewards the last battle gives.
    pub(crate) fn picks_left(&self) -> usize {
        let Some(leg) = self.state.legs.last() else { return 0 };
        (1 + usize::from(self.site(self.battles.len() - 1).fierce)).saturating_sub(leg.took.len())
    }

    pub(super) fn level_at(&self, site: &Site) -> Level {
        let level = self.state.plan.level(site, &self.state.kit, &self.roster);
        level.expect("a run checks its sites and cards as it begins or loads")
    }

    pub(super) fn offer_routes(&mut self) {
        let (state, sites) = (&self.state, self.sites());
        let mut dice = Dice::on(Stream::Expedition, sites[0].seed.into());
        self.state.spoils = match self.battles.len() + 1 == self.length() {
            true => vec![Vec::new(); sites.len()],
            false => Reward::draw(sites, &state.plan, &state.kit, &self.roster, &mut dice),
        };
        self.state.phase = Phase::Route;
    }

    fn begin_battle(&mut self, index: usize) {
        let site = &self.sites()[index];
        self.battles.push(Session::new(&self.level_at(site), site.seed.into()));
        self.state.legs.push(Leg { site: index, took: Vec::new(), gave_up: Vec::new() });
        self.state.spoils = vec![self.state.spoils.swap_remove(index)];
        self.state.phase = Phase::Battle;
    }

    fn settle(&mut self) {
        let Some(board) = self.battles.last().map(Session::board) else { return };
        let Some(outcome) = board.outcome() else { return };
        self.state.kit.queens = (0..board.rows()).map(|row| board.is_queen_alive(row)).collect();
        match outcome {
            Outcome::Won if self.battles.len() == self.length() => self.state.phase = Phase::Won,
            Outcome::Won => self.offer_rewards(),
            Outcome::QueensLost | Outcome::Starved => self.state.phase = Phase::Lost,
        }
    }

    fn offer_rewards(&mut self) {
        let state = &mut self.state;
        state.spoils.iter_mut().for_each(|left| left.retain(|reward| reward.suits(&state.kit)));
        state.phase = Phase::Reward;
        if self.picks_left() == 0 || self.rewards().is_empty() {
            self.offer_routes();
        }
    }

    fn take(&mut self, index: usize) {
        let reward = self.state.spoils[0].remove(index);
        reward.add_to(&mut self.state.kit);
        self.last_leg().took.push(reward);
        self.offer_rewards();
    }

    fn last_leg(&mut self) -> &mut Leg {
        self.state.legs.last_mut().expect("a reward follows a battle")
    }
}
