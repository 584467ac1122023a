//! Whether a game is safe to leave.

/// How a game stands with the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    /// The store has it as it stands.
    Saved,
    /// No move has been made that the store lacks.
    NothingNew,
    /// It only tries out a draft.
    Trial,
    /// The last autosave failed.
    Failed,
    /// The store lasts only as long as the program.
    Fleeting,
}

impl Saving {
    /// Whether leaving would lose something that the player would miss.
    pub fn is_a_warning(self) -> bool {
        matches!(self, Self::Failed | Self::Fleeting)
    }

    /// What to tell a player who has paused.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Saved => "The game is saved after every move.",
            Self::NothingNew => "There is no new move to keep yet.",
            Self::Trial => "A test of a draft is not kept.",
            Self::Failed => "The last moves could not be kept. If you leave, they may be lost.",
            Self::Fleeting => "This browser keeps nothing: the game ends when the page closes.",
        }
    }
}
