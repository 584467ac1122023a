//! What comes from outside while a program runs, as a link or a file, and what goes out to a friend.

use super::{Camp, Game, Link, Profile, Start};
use crate::campaign::{Daily, Expedition, ExpeditionError, Week};
use crate::store::{Cause, SavedGame};
use crate::text::{counted, ending, excerpt, without_bom};
use crate::{Level, SaveError, Session};

/// What a link or a file leads to.
#[derive(Debug)]
pub enum Arrival {
    /// A game or an expedition to play.
    Start(Start),
    /// A saved game to load.
    Saved(Box<SavedGame>),
    /// Progress has been added, as this sentence says.
    Progress(String),
}

impl Arrival {
    fn game(game: Game) -> Self {
        Self::Start(Start::Game(Box::new(game)))
    }
}

impl Profile {
    /// The game that `address` names: the one left unfinished, if there is one. For a bad link
    /// there is a notice.
    pub fn follow(&mut self, address: &str) -> Option<Arrival> {
        let link = Link::parse(address, &self.roster);
        let link = link.map_err(|error| self.notify(format!("the link was not opened: {error}")));
        let (level, seed, timer) = match link.ok()?? {
            Link::Daily(date) => {
                return Some(Arrival::game(self.daily_game(date.unwrap_or_else(self.today))));
            }
            Link::Week(week) => {
                let week = week.unwrap_or_else(|| Week::of((self.today)()));
                return Some(Arrival::Start(Camp::weekly(week, self).start()));
            }
            Link::Expedition(seed, rank) => {
                return Some(Arrival::Start(Camp::seeded(seed, rank, self).start()));
            }
            Link::Level { level, seed, timer } => (level, seed, timer),
        };
        let begun = self.store.list_unfinished(&self.roster).find(|game| {
            let game = game.summary();
            seed.is_none_or(|seed| seed == game.seed()) && game.level().is_same_challenge(&level)
        });
        Some(begun.map(|saved| Arrival::Saved(Box::new(saved))).unwrap_or_else(|| {
            let mut session = Session::new(&level, seed.unwrap_or_else(self.new_seed));
            session.set_timer(timer.or(level.timer()));
            Arrival::game(Game::new(session))
        }))
    }

    /// Takes in a save, an expedition, all progress or a level, whichever `text` is. For a bad file there is a
    /// notice, and nothing changes.
    pub fn open_file(&mut self, name: &str, text: &str) -> Option<Arrival> {
        let arrival = self.read_any(text);
        arrival
            .map_err(|cause| self.notify(format!("{} was not opened: {cause}", excerpt(name))))
            .ok()
    }

    fn read_any(&mut self, text: &str) -> Result<Arrival, Cause> {
        if !without_bom(text).trim_start().starts_with('{') {
            let level = Level::from_toml(text, &self.roster)?;
            level.warnings().iter().for_each(|warning| self.notify(warning));
            return Ok(Arrival::game(self.begin(&level)));
        }
        match self.store.adopt(text, &self.roster) {
            Err(Cause::Save(SaveError::NotASave)) => {}
            saved => return Ok(Arrival::Saved(Box::new(saved?))),
        }
        match Expedition::from_json(text, &self.roster) {
            Err(ExpeditionError::NotAnExpedition) => {}
            run => return Ok(Arrival::Start(Camp::new(run?, self).start())),
        }
        let games = counted(self.store.import(text, &self.roster)? as u64, "new saved game");
        self.settings = self.store.settings();
        Ok(Arrival::Progress(format!("The records were added, and {games}.")))
    }
}

/// A game, as it is told to a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// Which game it is and how it went, in a line or two.
    pub lines: String,
    /// The [`Link`] that starts it, from its `#` on.
    pub link: String,
    /// The command that does so where no page is served.
    pub command: String,
}

impl Share {
    /// `None`, with a notice, if the level is too large for a link.
    pub fn of(session: &Session, profile: &mut Profile) -> Option<Self> {
        let link = Link::of(session, &profile.roster);
        if let Some(result) = Daily::share(session) {
            return Self::of_result(&result, link?);
        }
        let mut share = Self::with(session.level(), link, profile)?;
        share.lines.extend(ending(session.board()).map(|story| format!("\n{story}")));
        Some(share)
    }

    /// The same for a level that is yet to be played.
    pub fn of_level(level: &Level, profile: &mut Profile) -> Option<Self> {
        Self::with(level, Link::of_level(level, &profile.roster), profile)
    }

    /// The same for an expedition, once it is over.
    pub fn of_run(run: &Expedition) -> Option<Self> {
        Self::of_result(&run.share()?, Link::of_run(run))
    }

    /// The last line of `result` is its command.
    fn of_result(result: &str, link: String) -> Option<Self> {
        let (lines, command) = result.rsplit_once('\n')?;
        Some(Self { lines: lines.into(), link, command: command.into() })
    }

    fn with(level: &Level, link: Option<String>, profile: &mut Profile) -> Option<Self> {
        let Some(link) = link else {
            profile.notify("this level is too large for a link: send it as a file");
            return None;
        };
        let lines = format!("Ants versus Bees: {}", level.name());
        Some(Self { lines, command: format!("avb-gui --link \"{link}\""), link })
    }
}
