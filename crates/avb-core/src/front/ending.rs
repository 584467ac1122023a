//! How a game ended, and where the player may go from it.

use super::{Game, Profile};
use crate::campaign::{self, Daily};
use crate::{Level, Outcome, Session, text};

/// All that there is to say when a game is over.
#[derive(Clone, Debug)]
pub struct Ending {
    /// Whether the player won.
    pub won: bool,
    /// A word or two, such as `Victory!`.
    pub headline: &'static str,
    /// Why it ended, and how many queens lived.
    pub story: String,
    /// Further sentences: that the campaign is complete, or why a win earned no stars.
    pub remarks: Vec<String>,
    /// The stars earned, from 0 to 3.
    pub stars: u8,
    /// Whether the records keep this level's stars, as for the campaign and the daily hive.
    pub is_recorded: bool,
    /// A daily hive's lines for a friend.
    pub share: Option<String>,
    /// What to offer, the likeliest first.
    pub choices: Vec<Choice>,
}

/// A way on from an [`Ending`].
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// The campaign's next level.
    Next(Level),
    /// The same level and seed.
    Retry,
    /// The same level with a new seed.
    NewSeed,
    /// To the list of levels. With another seed, a daily hive would be one in name only.
    ChooseLevel,
    /// To the review of this game.
    Review,
    /// To its replay.
    Replay,
}

impl Ending {
    /// `None` while the game goes on.
    pub(super) fn of(session: &Session, profile: &mut Profile) -> Option<Self> {
        let (board, level) = (session.board(), session.level());
        let (outcome, story) = (board.outcome()?, text::ending(board)?);
        let won = outcome == Outcome::Won;
        let (stars, share) = (campaign::stars_awarded(session), Daily::share(session));
        let is_recorded = is_recorded(session);

        let mut remarks = Vec::new();
        if won && campaign::position(level).is_some() {
            let mut records = profile.store.records();
            // The store may not have taken this win.
            records.enter(session);
            if records.is_campaign_complete(level) {
                remarks.push("The campaign is complete.".to_owned());
            }
        }
        if won && is_recorded && stars == 0 {
            let cause = match session.is_from_opening() {
                true => "Won with help",
                false => "This game does not replay from the level's opening",
            };
            remarks.push(format!("{cause}: no stars, and no record."));
        }

        let next = campaign::level_after(level).filter(|_| won).map(Choice::Next);
        let another = if share.is_some() { Choice::ChooseLevel } else { Choice::NewSeed };
        let again = if won { [another, Choice::Retry] } else { [Choice::Retry, another] };
        let choices = next.into_iter().chain(again).chain([Choice::Review, Choice::Replay]);
        let headline = match outcome {
            Outcome::Won if campaign::stars(board) == 3 => "Perfect!",
            Outcome::Won => "Victory!",
            Outcome::Starved => "Starved",
            Outcome::QueensLost => "The nest has fallen",
        };
        let choices = choices.collect();
        Some(Self { won, headline, story, remarks, stars, is_recorded, share, choices })
    }
}

impl Choice {
    /// A word or two, for a button.
    pub fn label(&self) -> &'static str {
        match self {
            Self::Next(_) => "Next level",
            Self::Retry => "Retry",
            Self::NewSeed | Self::ChooseLevel => "New game",
            Self::Review => "Review",
            Self::Replay => "Replay",
        }
    }

    /// What it does, in a line.
    pub fn description(&self) -> String {
        match self {
            Self::Next(level) => format!("Carry on to {}", level.name()),
            Self::Retry => "Retry against the same hive".into(),
            Self::NewSeed => "New game, against a new hive".into(),
            Self::ChooseLevel => "New game, of another level".into(),
            Self::Review => "Review: bad luck or bad play?".into(),
            Self::Replay => "Watch the replay".into(),
        }
    }

    /// The game that follows `ended`, or `None` if this choice leads to another screen.
    pub fn game(&self, ended: &Game, profile: &mut Profile) -> Option<Game> {
        match self {
            Self::Next(level) => Some(profile.level_game(level)),
            Self::Retry => Some(ended.restarted()),
            Self::NewSeed => Some(Game::new(ended.session().restarted((profile.new_seed)()))),
            Self::ChooseLevel | Self::Review | Self::Replay => None,
        }
    }
}

/// Whether the records keep a win of this game.
pub(super) fn is_recorded(session: &Session) -> bool {
    campaign::position(session.level()).is_some() || Daily::of(session).is_some()
}
