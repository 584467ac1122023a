//! The moments at which a level may give a tip.

/// When a tip is due. If several are, the first of these goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Start,
    QueenLost,
    QueenInDanger,
    ToughBee,
    BeesOut,
    BeesAdvancing,
    Rich,
    Broke,
    HiveEmpty,
}

impl Moment {
    pub const ALL: [Self; 9] = [
        Self::Start,
        Self::QueenLost,
        Self::QueenInDanger,
        Self::ToughBee,
        Self::BeesOut,
        Self::BeesAdvancing,
        Self::Rich,
        Self::Broke,
        Self::HiveEmpty,
    ];

    /// Its key under `[tips]` in a level file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::QueenLost => "queen_lost",
            Self::QueenInDanger => "queen_in_danger",
            Self::ToughBee => "tough_bee",
            Self::BeesOut => "bees_out",
            Self::BeesAdvancing => "bees_advancing",
            Self::Rich => "rich",
            Self::Broke => "broke",
            Self::HiveEmpty => "hive_empty",
        }
    }

    /// A few words on when it comes.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Start => "At the start",
            Self::QueenLost => "A queen dies",
            Self::QueenInDanger => "A bee is close",
            Self::ToughBee => "A tough bee",
            Self::BeesOut => "The first bee",
            Self::BeesAdvancing => "Bees advance",
            Self::Rich => "Much food",
            Self::Broke => "No food",
            Self::HiveEmpty => "The last wave",
        }
    }
}
