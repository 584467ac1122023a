//! All that a run has come to: its story, what its colony has, and each battle to look back on.

use super::Camp;
use crate::campaign::Expedition;
use crate::front::outlook;
use crate::text::{counted, printable};
use crate::words::capitalised;
use crate::{Gift, GiftKind, Outcome, Session, Species};

/// A paragraph of a run's story.
#[derive(Clone, Debug)]
pub struct Passage<'a> {
    /// The key of the country that it tells of, or `None` if it tells how the run ended.
    pub scenery: Option<&'a str>,
    /// Its words.
    pub text: String,
}

/// Something that a colony carries along.
#[derive(Clone, Debug)]
pub struct Belonging {
    /// What it is.
    pub thing: Thing,
    /// What it is called.
    pub name: String,
    /// What it does.
    pub line: String,
}

/// What a [`Belonging`] is.
#[derive(Clone, Debug)]
pub enum Thing {
    /// A card, and how many upgrades it has had.
    Card(Species, u32),
    /// A gift.
    Gift(Gift),
    /// What a rank adds.
    Handicap,
}

impl Camp {
    /// The story so far.
    pub fn story(&self) -> Vec<Passage<'_>> {
        let mut paragraphs = self.run().story();
        let end = paragraphs.pop_if(|_| self.run().is_over());
        let regions = self.trail().into_iter().map(|region| Some(region[0].scenery));
        let passages = regions.zip(paragraphs).chain(end.map(|text| (None, text)));
        passages.map(|(scenery, text)| Passage { scenery, text }).collect()
    }

    /// The battles that have ended, from the first.
    pub fn fought(&self) -> impl Iterator<Item = &Session> {
        self.run().battles().iter().filter(|battle| battle.board().outcome().is_some())
    }
}

/// The cards of `run`, and then its gifts and its handicaps.
pub fn belongings(run: &Expedition) -> Vec<Belonging> {
    let cards = run.hand().into_iter().map(|(ant, upgrades)| {
        let line = [vec![ant.description().to_owned()], outlook::traits(&ant)].concat().join(" ");
        Belonging { name: full_name(&ant), line, thing: Thing::Card(ant, upgrades) }
    });
    let gifts = run.gifts().into_iter().map(|gift| Belonging {
        name: gift.name().to_owned(),
        line: gift.description(),
        thing: Thing::Gift(gift),
    });
    let handicaps = (1..).zip(run.handicaps()).map(|(rank, handicap)| Belonging {
        name: format!("Rank {rank}"),
        line: printable(handicap),
        thing: Thing::Handicap,
    });
    cards.chain(gifts).chain(handicaps).collect()
}

/// With its traits, as in `Giant thorny thrower`.
pub fn full_name(ant: &Species) -> String {
    let traits = String::from_iter(ant.traits().iter().map(|it| format!("{} ", it.name())));
    if traits.is_empty() {
        ant.name().to_owned()
    } else {
        capitalised((traits + ant.name()).to_lowercase())
    }
}

/// A word or two for what `gift` is to a run.
pub fn gift_kind(gift: Gift) -> &'static str {
    match gift.kind() {
        GiftKind::Gift => "Gift",
        GiftKind::Trait => "Trait",
        GiftKind::Pact => "Pact",
        GiftKind::Rule => "The colony's rule",
    }
}

/// A plus for each upgrade of a card. An edited file may claim any number.
pub fn pluses(upgrades: u32) -> String {
    "+".repeat(upgrades.min(9) as usize)
}

/// How a battle ended, as in `Won in turn 12, 4 queens`.
pub fn result(battle: &Session) -> String {
    let board = battle.board();
    let result = if board.outcome() == Some(Outcome::Won) { "Won" } else { "Lost" };
    let queens = counted(board.queens_alive() as u64, "queen");
    format!("{result} in turn {}, {queens}", board.turn() - 1)
}
