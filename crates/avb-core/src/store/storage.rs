//! Where a [`Store`](super::Store) keeps its texts.

use std::ffi::OsString;
use std::fmt::Debug;
use std::io::{self, ErrorKind};
use std::panic::RefUnwindSafe;
use std::time::Duration;

use super::Cause;

/// Texts with names like `settings.json` and `unfinished/classic_7_1.json`: files, memory, or a
/// browser's `localStorage`. A name that has no text gives [`ErrorKind::NotFound`].
pub trait Storage: Debug + Send + Sync + RefUnwindSafe {
    /// The texts whose names are `folder`, a `/` and a last part, in any order.
    fn list(&self, folder: &str) -> Vec<Entry>;

    /// The last parts of the names of the folders in `folder`, in any order. Each in `levels` is a pack.
    fn folders(&self, _folder: &str) -> Vec<String> {
        Vec::new()
    }

    /// Whether `name` is a link to something that is not in its folder.
    fn leads_outside(&self, _name: &str) -> bool {
        false
    }

    /// Whether a text or a folder can have `part` as the last part of its name. By default, only if
    /// Windows allows it. A level or a pack that is imported is otherwise given a name that is allowed.
    fn can_name(&self, part: &str) -> bool {
        super::library::is_portable(part)
    }

    /// The text called `name`.
    ///
    /// # Errors
    /// There is none, it cannot be read, or it is over `limit` bytes.
    fn read(&self, name: &str, limit: usize) -> Result<String, Cause>;

    /// Sets the text called `name`.
    ///
    /// # Errors
    /// It could not be written. What was there is still whole.
    fn write(&self, name: &str, text: &str) -> Result<(), Cause>;

    /// Deletes the text called `name`.
    ///
    /// # Errors
    /// It could not be deleted.
    fn remove(&self, name: &str) -> Result<(), Cause>;

    /// Deletes `folder` if it is empty, where a folder outlasts its texts.
    fn remove_folder(&self, _folder: &str) {}

    /// Whether `name` is taken, even by something that cannot be read.
    fn exists(&self, name: &str) -> bool {
        !self.read(name, 0).is_err_and(|cause| cause.is(ErrorKind::NotFound))
    }

    /// Writes a new text.
    ///
    /// # Errors
    /// It could not be written, or the name is taken: [`ErrorKind::AlreadyExists`].
    fn create(&self, name: &str, text: &str) -> Result<(), Cause> {
        if self.exists(name) {
            return Err(io::Error::from(ErrorKind::AlreadyExists).into());
        }
        self.write(name, text)
    }

    /// Gives a text another name.
    ///
    /// # Errors
    /// It could not be moved, and is still whole.
    fn rename(&self, from: &str, to: &str) -> Result<(), Cause> {
        self.write(to, &self.read(from, usize::MAX)?)?;
        self.remove(from)
    }

    /// Calls `work` once, while all others who share this storage wait to do the same.
    fn exclusively(&self, work: &mut dyn FnMut()) {
        work();
    }

    /// Where the player would look for `name`.
    fn locate(&self, name: &str) -> OsString {
        name.into()
    }

    /// The time since 1970, if this storage dates its texts.
    fn now(&self) -> Option<Duration> {
        None
    }
}

/// One text of a [`Storage`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its whole name, with the folder.
    pub name: String,
    /// When it was written, as the time since 1970, if that is known.
    pub modified: Option<Duration>,
}
