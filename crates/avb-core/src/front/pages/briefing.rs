//! Before a level of a pack: a look at the map and the swarm, and the choice of cards.

use crate::campaign::{Chapter, HandError, Pack, PackLevel};
use crate::front::{Game, Go, Route};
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
    /// The key of the insect that the player last pointed at.
    read: Option<&'static str>,
    is_refused: bool,
    /// Where there is no room for both, whether the map and the swarm are shown in place of the cards.
    pub is_scouting: bool,
}

/// What the player can do on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Has the card or the bee of this key described.
    Read(&'static str),
    /// Takes the card at this index into the hand, or puts it back.
    Toggle(usize),
    /// Reads that card, or toggles it if it is being read. A finger cannot point without pressing.
    Press(usize),
    /// Goes back to the level's default hand.
    Reset,
    /// Turns to the map and the swarm, or else to the cards.
    Scout(bool),
    /// Starts the game.
    Start,
}

/// A few words on the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// A sentence.
    pub text: &'static str,
    /// Whether something is amiss.
    pub is_warning: bool,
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
        let (chosen, read, is_refused, is_scouting) = (Vec::new(), None, false, false);
        let mut briefing = Self {
            source,
            chapter,
            opening,
            cards,
            chosen,
            newcomers,
            read,
            is_refused,
            is_scouting,
        };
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

    /// As in `Your cards: 4 of 6`.
    pub fn tally(&self) -> String {
        format!("Your cards: {} of {}", self.hand().count(), self.room())
    }

    fn room(&self) -> usize {
        self.cards.len().min(PackLevel::MAX_HAND)
    }

    /// What to do about the hand.
    pub fn advice(&self) -> Advice {
        let (text, is_warning) = match self.hand().count() {
            0 => ("Take at least one.", true),
            _ if self.is_refused => ("Put one back first.", true),
            held if held < self.room() => ("There is room for more.", true),
            held if held == self.cards.len() => ("They all come along.", false),
            _ => ("Choose to take or put back.", false),
        };
        Advice { text, is_warning }
    }

    /// Whether the last action was refused. The [advice](Self::advice) then says why.
    pub fn is_refused(&self) -> bool {
        self.is_refused
    }

    /// Whether the hand is the level's default.
    pub fn is_usual(&self) -> bool {
        let usual = self.level().ants();
        let is_usual = |card: &Species| usual.iter().any(|ant| ant.key() == card.key());
        self.hand().count() == usual.len() && self.hand().all(is_usual)
    }

    /// The cards on offer, and then the bees.
    pub fn species(&self) -> impl DoubleEndedIterator<Item = &Species> {
        self.cards.iter().chain(self.level().bee_species())
    }

    /// The insect that is being read, or else the one that most needs to be.
    pub fn described(&self) -> &Species {
        let need = |it: &&Species| (Some(it.key()) == self.read, it.is_boss(), self.is_new(it));
        self.species().rev().max_by_key(need).expect("a level has a card")
    }

    /// Does it.
    pub fn act(&mut self, action: Action) -> Go {
        self.is_refused = false;
        match action {
            Action::Read(key) => self.read = Some(key),
            Action::Press(card) if self.read != Some(self.cards[card].key()) => {
                self.read = Some(self.cards[card].key());
            }
            Action::Toggle(card) | Action::Press(card) => {
                self.is_refused = self.toggle(card).is_err()
            }
            Action::Reset => self.reset(),
            Action::Scout(is_scouting) => self.is_scouting = is_scouting,
            Action::Start => match self.game() {
                Ok(game) => return Go::Replace(Route::play(game)),
                Err(_) => self.is_refused = true,
            },
        }
        Go::Stay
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

    fn reset(&mut self) {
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
        // The default hand keeps its own order, and so is the game that `--level` gives.
        let hand: Vec<_> = match self.is_usual() {
            true => self.level().ants().iter().map(Species::key).collect(),
            false => self.hand().map(Species::key).collect(),
        };
        Ok(Game::new(Session::new(&self.source.with_hand(&hand)?, self.opening.seed())))
    }
}
