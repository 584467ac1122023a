//! What is said before, beside and over a game.

use super::{Action, InvadersGame, PlayState};
use crate::front::Profile;
use crate::invaders::{Mode, Status};
use crate::text::with_commas;

/// A mode, as the lobby offers it.
#[derive(Clone, Debug)]
pub struct ModeEntry {
    /// Which it is.
    pub mode: Mode,
    /// Its name.
    pub name: &'static str,
    /// How it is played.
    pub line: &'static str,
    /// Its best score, in words.
    pub best: String,
}

/// Every mode, the usual one first.
pub fn modes(profile: &mut Profile) -> [ModeEntry; 2] {
    let records = profile.records();
    let entry = |mode, name, line| {
        let best = match records.best_score(mode) {
            0 => "No best score yet".to_owned(),
            best => format!("Best score {}", with_commas(best.into())),
        };
        ModeEntry { mode, name, line, best }
    };
    let arcade = "Fleet after fleet, ever faster. Three lives, and anthills for cover.";
    let classic = "One fleet, one life and nowhere to hide. Clear the sky to win.";
    [entry(Mode::Arcade, "Arcade", arcade), entry(Mode::Classic, "Classic", classic)]
}

/// A number that is shown beside the game.
#[derive(Clone, Debug)]
pub struct Figure {
    /// What it counts.
    pub name: &'static str,
    /// The number, if it has one.
    pub value: String,
    /// Whether this game has made it a record.
    pub is_record: bool,
}

impl Action {
    /// A word or two, for a button.
    pub fn label(self) -> &'static str {
        match self {
            Self::Pause => "Pause",
            Self::Resume => "Resume",
            Self::NewGame => "New game",
            Self::PlayAgain => "Play again",
            Self::OtherMode => "Other mode",
            Self::ChangeMode => "Change mode",
            Self::Leave => "Back to title",
        }
    }
}

impl InvadersGame {
    /// The score, the best score if one is kept, and the fleet or the mode.
    pub fn figures(&self) -> Vec<Figure> {
        let figure = |name, value: u32, is_record| Figure {
            name,
            value: with_commas(value.into()),
            is_record,
        };
        let stage = match self.game().mode() {
            Mode::Arcade => figure("Fleet", self.game().fleet_number(), false),
            Mode::Classic => Figure { name: "Classic", value: String::new(), is_record: false },
        };
        let best = self.best().map(|best| figure("Best", best, self.is_record()));
        [figure("Score", self.game().score(), false)]
            .into_iter()
            .chain(best)
            .chain([stage])
            .collect()
    }

    /// What to offer with the [verdict](Self::verdict), the likeliest first.
    pub fn choices(&self) -> &'static [Action] {
        match self.play_state() {
            PlayState::Running => &[],
            PlayState::Paused => {
                &[Action::Resume, Action::NewGame, Action::ChangeMode, Action::Leave]
            }
            PlayState::Over => &[Action::PlayAgain, Action::ChangeMode, Action::Leave],
        }
    }

    /// The heading and the lines to show over a game that is paused or over.
    pub fn verdict(&self) -> (&'static str, Vec<String>) {
        let game = self.game();
        let (heading, cause) = match game.status() {
            Status::Playing => ("Paused", None),
            Status::Won => ("You win!", Some("The swarm is beaten.")),
            Status::Lost if game.lives() == 0 => ("Game over", Some("You were stung.")),
            Status::Lost => ("Game over", Some("The swarm has landed.")),
        };
        let score = with_commas(game.score().into());
        let score = match self.best() {
            _ if self.is_record() => format!("{score} points: a new best!"),
            Some(best @ 1..) => {
                format!("{score} points. Your best is {}.", with_commas(best.into()))
            }
            _ => format!("{score} points."),
        };
        (heading, cause.map(str::to_owned).into_iter().chain([score]).collect())
    }
}
