//! Waits for a file that another program holds, as a virus scanner does just after each write.

use std::io::{self, ErrorKind};
use std::time::Duration;

/// Each pause is twice as long as the one before, from a millisecond: about a second in all.
const PAUSES: u32 = 10;

/// Repeats `attempt` while its file is held. If the hold outlasts that, the error is the last one.
pub(super) fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(attempt, std::thread::sleep)
}

fn retry<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    mut pause: impl FnMut(Duration),
) -> io::Result<T> {
    for doublings in 0..PAUSES {
        match attempt() {
            Err(error) if is_held(&error) => pause(Duration::from_millis(1 << doublings)),
            result => return result,
        }
    }
    attempt()
}

fn is_held(error: &io::Error) -> bool {
    /// What Windows says of a file that is to be replaced while it is open.
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    match error.raw_os_error() {
        Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION) if cfg!(windows) => true,
        // Other systems say this of a file on a drive that Windows shares.
        _ => error.kind() == ErrorKind::ResourceBusy,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome of a task that fails so many times in this way, and the milliseconds waited.
    fn failing(times: usize, kind: ErrorKind) -> (Result<(), ErrorKind>, u128) {
        let (mut failures, mut waited) = (std::iter::repeat_n(kind, times), 0);
        let attempt = || failures.next().map_or(Ok(()), |kind| Err(kind.into()));
        let result = retry(attempt, |pause| waited += pause.as_millis());
        (result.map_err(|error| error.kind()), waited)
    }

    #[test]
    fn only_a_held_file_is_waited_for_and_not_for_ever() {
        use ErrorKind::{ResourceBusy, StorageFull};
        assert_eq!(failing(0, ResourceBusy), (Ok(()), 0));
        assert_eq!(failing(3, ResourceBusy), (Ok(()), 7));
        assert_eq!(failing(usize::MAX, ResourceBusy), (Err(ResourceBusy), 1023));
        assert_eq!(failing(1, StorageFull), (Err(StorageFull), 0));
    }

    #[cfg(windows)]
    #[test]
    fn a_rename_outlasts_a_scanner_that_holds_either_file() {
        use std::fs;
        use std::os::windows::fs::OpenOptionsExt;

        const SHARE_READ: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let (fresh, save) = (folder.path().join("fresh"), folder.path().join("save"));
        for held in [&fresh, &save] {
            fs::write(&fresh, "new").unwrap();
            fs::write(&save, "old").unwrap();
            let open = fs::File::options().read(true).share_mode(SHARE_READ).open(held);
            let mut scanner = Some(open.unwrap());
            retry(|| fs::rename(&fresh, &save), |_| scanner = None).unwrap();
            assert!(scanner.is_none(), "the hold was in the way");
            assert_eq!(fs::read_to_string(&save).unwrap(), "new");
        }
    }
}
