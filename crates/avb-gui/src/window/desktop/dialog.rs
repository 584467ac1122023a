//! The system's dialogs for a file, which stay open while frames go on.

use std::path::Path;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use avb_core::store::{read_file, write_file};
use avb_core::text::printable;
use rfd::{AsyncFileDialog, FileHandle};

use crate::ui::{Answer, File};

/// A dialog that cannot open looks like one that was cancelled, but nobody cancels this quickly.
const NEVER_SEEN: Duration = Duration::from_millis(400);
const NO_DIALOG: &str =
    "this desktop has no dialog for files: install xdg-desktop-portal or zenity";

pub struct Dialog {
    choice: Pin<Box<dyn Future<Output = Option<FileHandle>>>>,
    to_write: Option<String>,
    opened: Instant,
}

impl Dialog {
    pub fn open() -> Self {
        let choice = Box::pin(AsyncFileDialog::new().pick_file());
        Self { choice, to_write: None, opened: Instant::now() }
    }

    pub fn save(File { name, text }: File) -> Self {
        let choice = Box::pin(AsyncFileDialog::new().set_file_name(name).save_file());
        Self { choice, to_write: Some(text), opened: Instant::now() }
    }

    /// Once it has closed, there is an answer unless it was cancelled.
    pub fn poll(&mut self) -> Poll<Option<Answer>> {
        let choice = self.choice.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        choice.map(|file| match (file, &self.to_write) {
            (Some(file), Some(text)) => Some(write(file.path(), text)),
            (Some(file), None) => Some(read(file.path())),
            (None, _) => {
                (self.opened.elapsed() < NEVER_SEEN).then(|| Answer::Failed(NO_DIALOG.into()))
            }
        })
    }
}

pub fn read(path: &Path) -> Answer {
    match read_file(path) {
        Ok(text) => Answer::Opened(File { name: name_of(path), text }),
        Err(error) => Answer::Failed(error.to_string()),
    }
}

fn write(path: &Path, text: &str) -> Answer {
    match write_file(path, text) {
        Ok(()) => Answer::Saved(name_of(path)),
        Err(error) => Answer::Failed(error.to_string()),
    }
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
