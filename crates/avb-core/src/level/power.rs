//! The powers that a level may give its queens.

use serde::{Deserialize, Serialize};

/// A queen's rescue. One of them may be [played](crate::Command::Power) in a game, at no cost.
///
/// ```
/// use avb_core::{Colony, Command, Level, Power, Roster};
///
/// let level = Level::from_toml("powers = ['gust']\nstart = ['bee b2']", &Roster::new())?;
/// let mut colony = Colony::new(&level, 7);
/// assert_eq!(colony.board().powers().next(), Some((0, Power::Gust)));
///
/// colony.apply(Command::Power { row: 0, place: "b2".parse()?, to: None })?;
/// assert_eq!(colony.board().count_bees_at("d2".parse()?), 1);
/// assert!(colony.board().is_power_used());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Power {
    /// Blows the bees of one place two columns back.
    Gust,
    /// Makes the bees in and around one place miss two goes.
    Hold,
    /// Takes an ant to any free place.
    Carry,
    /// Shields the ants of one row for two turns.
    Shield,
    /// Strengthens the ants in and around one place for two turns.
    Rally,
}

impl Power {
    /// Every power.
    pub const ALL: &[Self] = &[Self::Gust, Self::Hold, Self::Carry, Self::Shield, Self::Rally];

    /// Its name in files and JSON.
    pub const fn key(self) -> &'static str {
        self.words()[0]
    }

    /// Its name on screen.
    pub const fn name(self) -> &'static str {
        self.words()[1]
    }

    /// One line on what it does.
    pub const fn description(self) -> &'static str {
        self.words()[2]
    }

    /// Whether it is played on two places, and not on one.
    pub const fn takes_two_places(self) -> bool {
        matches!(self, Self::Carry)
    }

    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Gust => ["gust", "Gust", "Blows the bees of one place two columns back."],
            Self::Hold => ["hold", "Hold", "The bees around one place miss two goes."],
            Self::Carry => ["carry", "Carry", "Takes an ant to any free place."],
            Self::Shield => ["shield", "Shield", "Shields the ants of one row for two turns."],
            Self::Rally => {
                ["rally", "Rally", "The ants around one place deal double for two turns."]
            }
        }
    }
}
