//! Why a file could not be used.

use std::ffi::OsString;
use std::io;

use crate::campaign::{ExpeditionError, PackError};
use crate::text::{printable, without_bom};
use crate::{LevelError, SaveError};

/// A file that could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable(&location.to_string_lossy()))]
pub struct StoreError {
    location: OsString,
    cause: Cause,
}

/// What was wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is longer than this many bytes.
    #[error("the file is too large: the limit is {} MiB", .0 >> 20)]
    TooLarge(usize),
    /// It is not UTF-8 from this line on.
    #[error("line {0} is not UTF-8 text: save the file as UTF-8")]
    NotUtf8(usize),
    /// It is not a level.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// It is not a pack.
    #[error(transparent)]
    Pack(#[from] PackError),
    /// It is not a save that can be loaded.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// It is not the settings or the records that its name promises.
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// It holds settings or records in this format version, from a later release.
    #[error("the file has format version {0}, from a newer release, and is left as it is")]
    Newer(u64),
    /// Saving would overwrite something else.
    #[error("it exists and is not an Ants versus Bees save, so it was not overwritten")]
    Occupied,
    /// There is no folder to keep it in.
    #[error("there is no home folder to keep it in: set AVB_HOME")]
    NoHome,
    /// It is not an expedition that can be loaded.
    #[error(transparent)]
    Expedition(#[from] ExpeditionError),
    /// It is a zip, or another archive.
    #[error("it is an archive: unpack it, and use the files or the folder inside")]
    Archive,
    /// It has nothing in it but white space.
    #[error("the file is empty")]
    Empty,
}

impl Cause {
    /// Refuses an archive, by the `head` of its file.
    pub(crate) fn unless_archive(head: &[u8]) -> Result<(), Self> {
        if super::archive::begins(head) { Err(Self::Archive) } else { Ok(()) }
    }

    /// Refuses the `text` of a file that says nothing, though as TOML it would be a level.
    pub(crate) fn unless_empty<T: AsRef<str>>(text: T) -> Result<T, Self> {
        if without_bom(text.as_ref()).trim().is_empty() { Err(Self::Empty) } else { Ok(text) }
    }

    /// Whether no release and no roster could read the file.
    pub(super) fn is_damage(&self) -> bool {
        match self {
            Self::Save(SaveError::Newer(_)) | Self::Expedition(ExpeditionError::Newer(_)) => false,
            Self::Save(_) | Self::Expedition(_) => !self.lacks_a_species(),
            _ => matches!(
                self,
                Self::TooLarge(_) | Self::NotUtf8(_) | Self::Archive | Self::Damaged(_)
            ),
        }
    }

    pub(super) fn lacks_a_species(&self) -> bool {
        matches!(
            self,
            Self::Save(SaveError::UnknownSpecies(_) | SaveError::UnknownGift(_))
                | Self::Expedition(
                    ExpeditionError::UnknownSpecies(_) | ExpeditionError::UnknownGift(_)
                )
        )
    }

    pub(crate) fn is(&self, kind: io::ErrorKind) -> bool {
        matches!(self, Self::Io(error) if error.kind() == kind)
    }
}

impl StoreError {
    pub(super) fn new(location: impl Into<OsString>, cause: impl Into<Cause>) -> Self {
        Self { location: location.into(), cause: cause.into() }
    }

    pub(super) fn into_cause(self) -> Cause {
        self.cause
    }

    /// The file.
    #[cfg(feature = "store")]
    pub fn path(&self) -> &std::path::Path {
        self.location.as_ref()
    }

    /// What was wrong with it.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}
