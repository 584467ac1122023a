//! Work on another thread, so that the window never freezes while a bot thinks.

use std::sync::mpsc::{self, Receiver, Sender};

/// Dropping it makes the worker's next `send` fail, which is its cue to stop.
pub struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    /// Work with one result.
    pub fn new(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::streaming(|results| results.send(work()).ok())
    }

    /// Work that sends its results as it goes.
    pub fn streaming(work: impl FnOnce(Sender<T>) -> Option<()> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || work(sender));
        Self(receiver)
    }

    /// The next result, if it is ready.
    pub fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
