//! Packs and records.

use std::error::Error;
use std::ops::Range;

use avb_core::campaign::{
    self, Chapter, Daily, Expedition, HandError, Pack, PackError, PackLevel, Progress, Record,
    Records, RunRecord, Week,
};
use avb_core::{Level, LevelError, Roster, Session, Species};

#[test]
fn signatures_and_traits() {
    signatures! {
        Chapter::name => fn(&Chapter) -> &str;
        Chapter::scenery => fn(&Chapter) -> &str;
        Chapter::problem => fn(&Chapter) -> &str;
        Chapter::levels => fn(&Chapter) -> Range<usize>;
        Pack::campaign => fn() -> Pack;
        Pack::original => fn() -> Pack;
        Pack::puzzles => fn() -> Pack;
        Pack::built_in => fn() -> Vec<Pack>;
        Pack::key => fn(&Pack) -> &str;
        Pack::name => fn(&Pack) -> &str;
        Pack::description => fn(&Pack) -> &str;
        Pack::ending => fn(&Pack) -> &str;
        Pack::chapters => fn(&Pack) -> &[Chapter];
        Pack::levels => fn(&Pack) -> &[PackLevel];
        Pack::chapter_of => fn(&Pack, usize) -> &Chapter;
        Pack::position => fn(&Pack, &Level) -> Option<usize>;
        Pack::skipped => fn(&Pack) -> &[PackError];
        Pack::warnings => fn(&Pack) -> &[String];
        Pack::FILE => &str;
        Pack::read
            => fn(&str, &Roster, fn(&str) -> Result<String, String>) -> Result<Pack, PackError>;
        HandError::Size => fn(usize) -> HandError;
        HandError::NotWon => fn(String) -> HandError;
        HandError::Level => fn(LevelError) -> HandError;
        PackLevel::MAX_HAND => usize;
        PackLevel::slug => fn(&PackLevel) -> &str;
        PackLevel::file => fn(&PackLevel) -> &str;
        PackLevel::chapter => fn(&PackLevel) -> usize;
        PackLevel::level => fn(&PackLevel) -> Level;
        PackLevel::reward => fn(&PackLevel) -> Option<&Species>;
        PackLevel::chooses_hand => fn(&PackLevel) -> bool;
        PackLevel::cards => fn(&PackLevel) -> Vec<Species>;
        PackLevel::with_hand => fn(&PackLevel, &[&str]) -> Result<Level, HandError>;
        Progress::is_cleared => fn(&Progress, usize) -> bool;
        Progress::record => fn(&Progress, usize) -> Option<Record>;
        Progress::levels_open => fn(&Progress) -> usize;
        Progress::next => fn(&Progress) -> Option<usize>;
        Progress::is_complete => fn(&Progress) -> bool;
        Progress::stars => fn(&Progress) -> u32;
        Progress::most_stars => fn(&Progress) -> u32;
        Records::enter_expedition => fn(&mut Records, &Expedition, Daily);
        Records::rank_open => fn(&Records) -> u8;
        Records::best_expeditions => fn(&Records) -> &[RunRecord];
        Records::week_score => fn(&Records, Week) -> Option<u32>;
        Records::new_weekly_expedition => fn(&Records, Week) -> Expedition;
        Records::enter_in => fn(&mut Records, &Pack, &Session);
        Records::progress => fn(&Records, &Pack) -> Progress;
        Records::new_daily_game => fn(&Records, Daily) -> Session;
        Records::daily_streak => fn(&Records, Daily) -> u32;
        Records::longest_daily_streak => fn(&Records) -> u32;
        campaign::find => fn(&Level) -> Option<(Pack, usize)>;
        HandError::Fixed => HandError;
    }
    implement! {
        [Clone + Eq] Chapter, Progress;
        [Clone] Pack, PackLevel;
        [Clone + Eq + Error] PackError;
        [Clone + Eq + Error + From<LevelError>] HandError;
    }
}
