//! Before a level of a pack: a look at the map and the swarm, and the choice of cards.

use crate::campaign::{Chapter, HandError, Pack, PackLevel};
use crate::front::Game;
use crate::{Board, Level, Session, Species};

/// A level whose cards are being chosen.
#[derive(Debug)]
pub struct Briefing {
    source: PackLevel,
    chapter: Chapter,
    /// The game as it will open, but for the hand.
    opening: Session,
    cards: Vec<Species>,
    /// Whether each of the cards is in the hand.
    chosen: Vec<bool>,
    /// The keys of the ant that the level before gave, and of the bees that none before had.
    newcomers: Vec<&'static str>,
}

impl Briefing {
    /// For the level at `index` of `pack`, starting from its default hand.
    pub fn new(pack: &Pack, index: usize, seed: u64) -> Self {
        let (source, chapter) = (pack.levels()[index].clone(), pack.chapter_of(index).clone());
        let (opening, cards) = (Session::new(&source.level(), seed), source.cards());
        let earlier: Vec<_> = pack.levels()[..index].iter().map(PackLevel::level).collect();
        let is_unmet = |bee: &&Species| earlier.iter().all(|level| level.find(bee.key()).is_none());
        let won = pack.levels()[..index].last().and_then(PackLevel::reward);
        let bees = opening.level().bee_species().iter().filter(is_unmet);
        let newcomers = bees.chain(won).map(Species::key).collect();
        let mut briefing = Self { source, chapter, opening, cards, chosen: Vec::new(), newcomers };
        briefing.reset();
        briefing
    }

    /// Its chapter.
    pub fn chapter(&self) -> &Chapter {
        &self.chapter
    }

    /// The level, with its default hand.
    pub fn level(&self) -> &Level {
        self.opening.level()
    }

    /// The board as the game will open.
    pub fn board(&self) -> &Board {
        self.opening.board()
    }

    /// The cards on offer, with their numbers in this level.
    pub fn cards(&self) -> &[Species] {
        &self.cards
    }

    /// Whether this level is the first of its pack to have this bee or this card.
    pub fn is_new(&self, species: &Species) -> bool {
        self.newcomers.contains(&species.key())
    }

    /// Whether the card at this index of [`cards`](Self::cards) is in the hand.
    pub fn is_chosen(&self, card: usize) -> bool {
        self.chosen[card]
    }

    /// The cards in the hand.
    pub fn hand(&self) -> impl Iterator<Item = &Species> {
        self.cards.iter().zip(&self.chosen).filter_map(|(card, &chosen)| chosen.then_some(card))
    }

    /// Takes a card into the hand, or puts it back.
    ///
    /// # Errors
    /// The hand is full.
    pub fn toggle(&mut self, card: usize) -> Result<(), HandError> {
        if !self.chosen[card] && self.hand().count() >= PackLevel::MAX_HAND {
            return Err(HandError::Size(self.hand().count() + 1));
        }
        self.chosen[card] ^= true;
        Ok(())
    }

    /// Goes back to the level's default hand.
    pub fn reset(&mut self) {
        self.hold(&self.level().clone());
    }

    /// Holds the hand that `level` was played with.
    pub(in crate::front) fn hold(&mut self, level: &Level) {
        let is_held = |card: &Species| level.ants().iter().any(|ant| ant.key() == card.key());
        self.chosen = self.cards.iter().map(is_held).collect();
    }

    /// The game, with this hand.
    ///
    /// # Errors
    /// The hand is empty.
    pub fn game(&self) -> Result<Game, HandError> {
        let (mut hand, usual) =
            (Vec::from_iter(self.hand().map(Species::key)), self.level().ants());
        // The default hand keeps its own order, and so is the game that `--level` gives.
        if hand.len() == usual.len() && usual.iter().all(|ant| hand.contains(&ant.key())) {
            hand = usual.iter().map(Species::key).collect();
        }
        Ok(Game::new(Session::new(&self.source.with_hand(&hand)?, self.opening.seed())))
    }
}
