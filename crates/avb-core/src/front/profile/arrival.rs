//! What comes from outside while a program runs, as a link or a file, and progress that goes out.

use super::Profile;
use crate::campaign::Week;
use crate::front::pages::remarks::Remarks;
use crate::front::{Camp, Game, Link, Route};
use crate::store::{Account, Cause, Filed};
use crate::text::{excerpt, without_bom};
use crate::{Level, SaveError, Session};

/// A text to hand to the player, or one that they have chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// With no folder.
    pub name: String,
    /// All of it.
    pub text: String,
}

impl File {
    /// One that a browser has read.
    ///
    /// # Errors
    /// It is empty or an archive, as this notice says.
    pub fn chosen(name: String, text: String) -> Result<Self, String> {
        check(&text).map_err(|cause| not_opened(&name, cause))?;
        Ok(Self { name, text })
    }

    /// The notice for one that is not text, and begins with `head`.
    pub fn refusal(name: &str, head: &[u8]) -> String {
        match Cause::unless_archive(head) {
            Err(cause) => not_opened(name, cause),
            Ok(()) => not_opened(name, "it is not UTF-8 text"),
        }
    }
}

fn check(text: &str) -> Result<&str, Cause> {
    Cause::unless_archive(text.as_bytes()).and_then(|()| Cause::unless_empty(text))
}

fn not_opened(name: &str, cause: impl std::fmt::Display) -> String {
    format!("{} was not opened: {cause}", excerpt(name))
}

/// What a file leads to.
#[derive(Debug)]
pub enum Arrival {
    /// A game or an expedition to play or watch.
    Route(Route),
    /// Progress has been added. If all of it was, this sentence says what; if not, a notice does.
    Progress(Option<String>),
}

impl Profile {
    /// To the game that `address` names: the one left unfinished, if there is one. For a bad link
    /// there is a notice.
    pub fn follow(&mut self, address: &str) -> Option<Route> {
        let link = Link::parse(address, &self.roster);
        let link = link.map_err(|error| self.notify(format!("the link was not opened: {error}")));
        Some(match link.ok()?? {
            Link::Daily(date) => self.open_daily(date.unwrap_or_else(self.today)),
            Link::Week(week) => {
                Camp::weekly(week.unwrap_or_else(|| Week::of((self.today)())), self).route()
            }
            Link::Expedition(seed, rank, colony) => Camp::seeded(colony, seed, rank, self).route(),
            Link::Level { level, seed, timer } => {
                let begun = self.go_on_with(|game| {
                    let game = game.summary();
                    seed.is_none_or(|it| it == game.seed())
                        && game.level().is_same_challenge(&level)
                });
                begun.unwrap_or_else(|| {
                    let mut session = Session::new(&level, seed.unwrap_or_else(self.new_seed));
                    session.set_timer(timer.or(level.timer()));
                    Route::play(Game::new(session))
                })
            }
        })
    }

    /// Plays a level, opens a save or a run at the latest stage that there is of it, or adds all
    /// progress, whichever `file` is. For a bad file there is a notice, and nothing changes.
    pub fn open_file(&mut self, file: &File) -> Option<Arrival> {
        self.arrive(&file.text).map_err(|cause| self.notify(not_opened(&file.name, cause))).ok()?
    }

    fn arrive(&mut self, text: &str) -> Result<Option<Arrival>, Cause> {
        if let Some(level) = self.level_in(text)? {
            return Ok(Some(Arrival::Route(Route::play(self.begin(&level)))));
        }
        Ok(match self.add(text)? {
            (_, Some(filed)) => match (self.open(filed), Remarks::in_file(text)) {
                (Some(Route::Replay(viewer)), Some(remarks)) => {
                    Some(Arrival::Route(Route::Replay(Box::new(viewer.with_remarks(remarks)))))
                }
                (route, _) => route.map(Arrival::Route),
            },
            (account, None) if account.failure.is_some() => {
                self.notify(account.to_string());
                Some(Arrival::Progress(None))
            }
            (account, None) => Some(Arrival::Progress(Some(account.to_string()))),
        })
    }

    /// Adds all progress, a save, a run or a level, whichever `file` is, and opens nothing.
    ///
    /// # Errors
    /// It is none of those, and nothing has changed.
    pub fn import(&mut self, File { name, text }: &File) -> Result<Account, Cause> {
        if self.level_in(text)?.is_none() {
            return Ok(self.add(text)?.0);
        }
        let stem = name.rsplit_once('.').map_or(&**name, |(stem, _)| stem);
        Ok(self.store.adopt_level(&format!("{stem}.toml"), text))
    }

    /// All progress, in one file.
    pub fn export(&mut self) -> File {
        let name = format!("ants-versus-bees-{}.json", (self.today)());
        File { name, text: self.store.export() }
    }

    /// `None` if `text` is JSON, as all but a level file are.
    fn level_in(&mut self, text: &str) -> Result<Option<Level>, Cause> {
        if without_bom(check(text)?).trim_start().starts_with('{') {
            return Ok(None);
        }
        let level = Level::from_toml(text, &self.roster)?;
        level.warnings().iter().for_each(|warning| self.notify(warning));
        Ok(Some(level))
    }

    /// Adds a save or a run, and then gives it as it is filed, or else adds all progress.
    fn add(&mut self, text: &str) -> Result<(Account, Option<Filed>), Cause> {
        let account = match self.store.import(text, &self.roster) {
            Err(Cause::Save(SaveError::NotASave)) => {
                return self.store.adopt(text, &self.roster, (self.today)());
            }
            account => account?,
        };
        if account.settings {
            self.settings = self.store.settings();
        }
        Ok((account, None))
    }
}
