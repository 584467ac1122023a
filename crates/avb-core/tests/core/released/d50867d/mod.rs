//! What release d50867d added to the promise. It wrote every sample in `tests/released/d50867d`.

mod api;
mod contents;
mod games;
#[cfg(feature = "store")]
mod home;
mod links;
mod own_insects;
mod own_storage;
mod runs;

use std::path::{Path, PathBuf};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/d50867d").join(name)
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn lines(name: &str) -> Vec<String> {
    sample(name).lines().map(str::to_owned).collect()
}
