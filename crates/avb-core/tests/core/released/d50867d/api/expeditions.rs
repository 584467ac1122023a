//! Expeditions.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use avb_core::bot::Bot;
use avb_core::campaign::{
    Choosing, Daily, Expedition, ExpeditionError, Offer, ParseWeekError, Phase, PickError,
    RunRecord, Week,
};
use avb_core::{Board, Command, Event, Gift, Refusal, Roster, Session, Species};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[test]
fn signatures_and_traits() {
    signatures! {
        Expedition::play_out => fn(&mut Expedition, &mut (dyn Bot + 'static), Choosing);
        Expedition::MAX_BYTES => usize;
        Expedition::to_json => fn(&Expedition) -> String;
        Expedition::from_json => fn(&str, &Roster) -> Result<Expedition, ExpeditionError>;
        Expedition::offers => fn(&Expedition) -> Vec<Offer>;
        Expedition::pick => fn(&mut Expedition, usize) -> Result<(), PickError>;
        Expedition::apply => fn(&mut Expedition, Command) -> Result<Vec<Event>, Refusal>;
        Expedition::score => fn(&Expedition) -> u32;
        Expedition::story => fn(&Expedition) -> Vec<String>;
        Expedition::share => fn(&Expedition) -> Option<String>;
        Expedition::MAX_HAND => usize;
        Expedition::TOP_RANK => u8;
        Expedition::new => fn(u64, u8, &Roster) -> Expedition;
        Expedition::seed => fn(&Expedition) -> u64;
        Expedition::rank => fn(&Expedition) -> u8;
        Expedition::handicaps => fn(&Expedition) -> &[String];
        Expedition::week => fn(&Expedition) -> Option<Week>;
        Expedition::phase => fn(&Expedition) -> Phase;
        Expedition::is_over => fn(&Expedition) -> bool;
        Expedition::is_assisted => fn(&Expedition) -> bool;
        Expedition::length => fn(&Expedition) -> usize;
        Expedition::battles => fn(&Expedition) -> &[Session];
        Expedition::battle => fn(&Expedition) -> Option<&Session>;
        Expedition::battles_won => fn(&Expedition) -> usize;
        Expedition::queens => fn(&Expedition) -> &[bool];
        Expedition::hand => fn(&Expedition) -> Vec<(Species, u32)>;
        Expedition::gifts => fn(&Expedition) -> Vec<Gift>;
        ExpeditionError::Newer => fn(u64) -> ExpeditionError;
        ExpeditionError::UnknownSpecies => fn(String) -> ExpeditionError;
        ExpeditionError::Damaged => fn(String) -> ExpeditionError;
        Offer::swarm => fn(&Offer) -> Vec<(&Species, u32)>;
        PickError::NoSuchOffer => fn(usize) -> PickError;
        Week::of => fn(Daily) -> Week;
        Week::expedition => fn(Week) -> Expedition;
        [Choosing::Trying, Choosing::AtRandom] => [Choosing; 2];
        ExpeditionError::TooLarge => ExpeditionError;
        ExpeditionError::NotAnExpedition => ExpeditionError;
        ExpeditionError::CutShort => ExpeditionError;
        [Phase::Route, Phase::Battle, Phase::Reward] => [Phase; 3];
        [Phase::GiveUp, Phase::Won, Phase::Lost] => [Phase; 3];
        [PickError::InBattle, PickError::Over] => [PickError; 2];
    }
    fields! {
        Offer {
            kind: &'static str, title: String, line: String, detail: String,
            species: Option<Species>, gift: Option<Gift>, hatches: bool, board: Option<Board>,
        }
        RunRecord {
            score: u32, seed: u64, rank: u8, battles_won: usize, complete: bool, queens: usize,
            date: String,
        }
    }
    implement! {
        [Copy + Eq + Hash] Choosing;
        [Clone] Expedition;
        [Clone + Eq + Error] ExpeditionError, ParseWeekError;
        [Clone + Default + Eq] Offer;
        [Copy + Eq + Hash + Serialize + DeserializeOwned] Phase;
        [Copy + Eq + Error] PickError;
        [Clone + Eq + Serialize + DeserializeOwned] RunRecord;
        [Copy + Ord + Hash + Display + FromStr<Err = ParseWeekError>] Week;
    }
}
