//! Why a level is refused, and where.

use super::keys::{Key, Path};

/// Why some text or a [`LevelSpec`](crate::LevelSpec) is not a level, or a name is no level's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct LevelError {
    pub(super) line: Option<usize>,
    pub(super) cause: String,
}

impl LevelError {
    pub(crate) fn new(cause: String) -> Self {
        Self { line: None, cause }
    }

    /// The line of the level file, from 1, where the fault is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

/// What is wrong with a spec, under the key that a file's line can be found by.
#[derive(Debug)]
pub(crate) struct Fault {
    pub path: Vec<String>,
    /// The line within a value of several, such as a map, from 0.
    pub inner_line: usize,
    pub cause: String,
}

pub(super) type Checked<T = ()> = Result<T, Fault>;

impl Fault {
    pub fn at(path: Path, cause: impl Into<String>) -> Self {
        let path = path.iter().map(|&name| name.to_owned()).collect();
        Self { path, inner_line: 0, cause: cause.into() }
    }

    pub fn wrong(path: Path, found: &str) -> Self {
        Self::at(path, Key::at(path).expect("only known keys are checked").refuse(path, found))
    }
}

impl From<Fault> for LevelError {
    fn from(fault: Fault) -> Self {
        Self::new(fault.cause)
    }
}

/// `value`, if the key at `path` allows it.
pub(super) fn in_range(path: Path, value: u32) -> Checked<u32> {
    let allowed = Key::at(path).is_some_and(|key| key.allows(value));
    if allowed { Ok(value) } else { Err(Fault::wrong(path, &value.to_string())) }
}

/// A number that may be left out, and is then `usual`.
pub(super) fn number_or(path: Path, value: Option<u32>, usual: u32) -> Checked<u32> {
    value.map_or(Ok(usual), |value| in_range(path, value))
}
