//! The New game form: any level, its size, the seed, the timer, and who plays.

mod resize;

use std::time::Duration;

use self::resize::resized;
use crate::campaign::{Pack, PackLevel};
use crate::front::{Game, Go, Profile, Route, title};
use crate::text::waves;
use crate::{Board, Colony, Level, Roster, Session, bot};

/// Seconds a turn. The first is the level's own.
const TIMERS: [Option<u64>; 8] =
    [None, Some(60), Some(30), Some(15), Some(10), Some(5), Some(3), Some(2)];

/// A row of the form that steps through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Free play, or a pack.
    From,
    /// One of its levels.
    Level,
    /// Its rows and columns.
    Board,
    /// The time for a turn.
    Timer,
    /// The player, and then the bots from the strongest down.
    Player,
}

impl Field {
    /// From the top of the form.
    pub const ALL: [Self; 5] = [Self::From, Self::Level, Self::Board, Self::Timer, Self::Player];

    /// What the row is called.
    pub fn label(self) -> &'static str {
        ["From", "Level", "Board", "Timer", "Player"][self as usize]
    }
}

/// What the player can do on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Takes the choice at this place, or else the last.
    Choose(Field, usize),
    /// With none, the game draws one.
    Seed(Option<u64>),
    /// Begins the game that the form describes.
    Start,
}

/// What has been chosen so far.
#[derive(Debug)]
pub struct NewGamePage {
    seed: Option<u64>,
    roster: Roster,
    free_play: Vec<Level>,
    packs: Vec<Pack>,
    /// Those of the chosen pack, or of free play.
    levels: Vec<Level>,
    /// The chosen level, at every size that it can have.
    sizes: Vec<Level>,
    chosen: [usize; Field::ALL.len()],
    opening: Board,
}

impl NewGamePage {
    /// It opens on the level that is played when none is named.
    pub fn new(profile: &mut Profile) -> Self {
        let (roster, packs) = (profile.roster.clone(), profile.packs());
        let (free_play, levels, sizes) = (profile.levels(), Vec::new(), Vec::new());
        let opening = opening(&roster.default_level());
        let mut page =
            Self { seed: None, roster, free_play, packs, levels, sizes, chosen: [0; _], opening };
        page.choose(Field::From, 0);
        page
    }

    /// Does what the player has asked.
    pub fn act(&mut self, action: Action, profile: &mut Profile) -> Go {
        match action {
            Action::Choose(field, index) => self.choose(field, index),
            Action::Seed(seed) => self.seed = seed,
            Action::Start => return Go::Start(Route::play(self.game(profile))),
        }
        Go::Stay
    }

    /// The seed that has been typed.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The level's board before the first move.
    pub fn opening(&self) -> &Board {
        &self.opening
    }

    /// The level's numbers, in one line.
    pub fn numbers(&self) -> String {
        let level = self.level();
        let needed = match level.queens_needed() {
            1 => String::new(),
            queens => format!(" · keep {queens} queens"),
        };
        format!("{} · {} food to start{needed}", waves(level), level.food())
    }

    /// Which of its choices `field` shows, from 0.
    pub fn index(&self, field: Field) -> usize {
        self.chosen[field as usize]
    }

    /// How many choices `field` has.
    pub fn count(&self, field: Field) -> usize {
        match field {
            Field::From => 1 + self.packs.len(),
            Field::Level => self.levels.len(),
            Field::Board => self.sizes.len(),
            Field::Timer => TIMERS.len(),
            Field::Player => 1 + bot::NAMES.len(),
        }
    }

    /// What `field` shows.
    pub fn value(&self, field: Field) -> String {
        match field {
            Field::From => self.pack().map_or("Free play", Pack::name).to_owned(),
            Field::Level => title(self.level()).to_owned(),
            Field::Board => format!("{} × {}", self.level().cols(), self.level().rows()),
            Field::Timer => {
                self.timer().map_or("Off".into(), |time| format!("{} s a turn", time.as_secs_f32()))
            }
            Field::Player => self.bot().map_or("You".into(), |name| format!("The {name} bot")),
        }
    }

    fn choose(&mut self, field: Field, index: usize) {
        self.chosen[field as usize] = index.min(self.count(field) - 1);
        if field == Field::From {
            let of_pack = |pack: &Pack| pack.levels().iter().map(PackLevel::level).collect();
            self.levels = self.pack().map_or_else(|| self.free_play.clone(), of_pack);
            let usual = self.roster.default_level();
            self.choose(Field::Level, self.levels.iter().position(|it| *it == usual).unwrap_or(0));
        } else if field == Field::Level {
            let level = &self.levels[self.index(Field::Level)];
            let resize = |size| resized(level, size, &self.roster).ok();
            self.sizes = (0..level.rows()).filter_map(resize).collect();
            self.chosen[Field::Board as usize] = self.sizes.len();
            self.sizes.push(level.clone());
            self.sizes.extend((level.rows() + 1..).map_while(resize));
        }
        self.opening = opening(self.level());
    }

    /// The level, at the chosen size.
    pub fn level(&self) -> &Level {
        &self.sizes[self.index(Field::Board)]
    }

    fn game(&self, profile: &Profile) -> Game {
        let mut session = Session::new(self.level(), self.seed.unwrap_or_else(profile.new_seed));
        session.set_timer(self.timer());
        match self.bot() {
            Some(name) => Game::watched(name, session),
            None => Game::new(session),
        }
    }

    fn pack(&self) -> Option<&Pack> {
        self.packs.get(self.index(Field::From).checked_sub(1)?)
    }

    fn timer(&self) -> Option<Duration> {
        TIMERS[self.index(Field::Timer)].map(Duration::from_secs).or(self.level().timer())
    }

    fn bot(&self) -> Option<&'static str> {
        bot::NAMES.iter().rev().nth(self.index(Field::Player).checked_sub(1)?).copied()
    }
}

fn opening(level: &Level) -> Board {
    Colony::new(level, 0).board().clone()
}
