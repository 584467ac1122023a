//! What a win gives beside its stars: a new ant, or the end of a pack's story. It waits until it has
//! been seen, even over a restart.

use crate::campaign::{Pack, PackLevel, Progress};
use crate::front::{Go, Profile, Route};
use crate::{Level, Species, text};

/// One or two highlights, to be shown before an ending's choices.
#[derive(Clone, Debug)]
pub struct Celebration {
    level: Level,
    /// The key of the level's pack, and its index there.
    won: (String, usize),
    highlights: Vec<Highlight>,
}

/// One thing to celebrate.
#[derive(Clone, Debug)]
pub enum Highlight {
    /// The ant that a level gives, once.
    NewAnt(Species),
    /// The last level has been won.
    Finale(Finale),
}

impl Highlight {
    /// Over a new ant.
    pub const NEW_ANT: &str = "A new ant joins you!";
}

/// How a pack ends.
#[derive(Clone, Debug)]
pub struct Finale {
    /// The pack's name.
    pub title: String,
    /// A paragraph.
    pub story: String,
    /// The stars earned and the levels left, as in `61 of 72 stars`.
    pub tally: String,
    /// The ants that the player has by now.
    pub ants: Vec<Species>,
}

impl Finale {
    fn of(pack: &Pack, progress: &Progress) -> Option<Self> {
        let mut tally = format!("{} of {} stars", progress.stars(), progress.most_stars());
        let left = (0..pack.levels().len()).filter(|&index| !progress.is_cleared(index)).count();
        if left > 0 {
            tally += &format!(", and {} still to win", text::counted(left as u64, "level"));
        }
        let story = Some(pack.ending()).filter(|story| !story.is_empty())?.to_owned();
        let ants = pack.levels().last().map(PackLevel::cards)?;
        Some(Self { title: pack.name().to_owned(), story, tally, ants })
    }
}

impl Celebration {
    /// For a win of the level at `index`. `None` if that gives nothing.
    pub(in crate::front) fn of(
        pack: &Pack,
        index: usize,
        progress: &Progress,
        is_first: bool,
    ) -> Option<Self> {
        let level = pack.levels().get(index)?;
        let ant = level.reward().filter(|_| is_first).cloned().map(Highlight::NewAnt);
        let finale = Finale::of(pack, progress).filter(|_| index + 1 == pack.levels().len());
        let highlights = Vec::from_iter(ant.into_iter().chain(finale.map(Highlight::Finale)));
        let won = (pack.key().to_owned(), index);
        (!highlights.is_empty()).then(|| Self { level: level.level(), won, highlights })
    }

    /// The level that was won.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// What is to be shown now.
    pub fn highlight(&self) -> &Highlight {
        &self.highlights[0]
    }

    /// Notes that the player has seen that. Returns what is left to show.
    pub fn seen(mut self, profile: &mut Profile) -> Option<Self> {
        self.highlights.remove(0);
        if !self.highlights.is_empty() {
            return Some(self);
        }
        // If this fails, it is only shown once more.
        profile.store.update_records(|it| it.note_celebrated(&self.won.0, self.won.1)).ok();
        None
    }

    /// The same, on a page of its own: to what is left to show, or else back.
    pub fn dismiss(&self, profile: &mut Profile) -> Go {
        self.clone().seen(profile).map_or(Go::Back, |rest| Go::Replace(rest.into()))
    }
}

impl From<Celebration> for Route {
    fn from(celebration: Celebration) -> Self {
        Self::Celebration(Box::new(celebration))
    }
}

impl Profile {
    /// What was won, but left before it had been seen. Show it as the program starts.
    pub fn missed_celebration(&mut self) -> Option<Celebration> {
        let records = self.records();
        records.to_celebrate().find_map(|(key, index)| {
            let pack = self.packs().into_iter().find(|pack| pack.key() == key)?;
            Celebration::of(&pack, index, &records.progress(&pack), true)
        })
    }
}
