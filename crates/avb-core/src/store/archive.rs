//! Tells a zip or another archive, in which packs of levels are often passed on.

/// So many bytes from the start of a file are enough to tell.
#[cfg(feature = "store")]
pub(super) const HEAD: usize = 512;

/// What each kind of archive holds at a fixed offset, and the extensions of its files.
const KINDS: [(usize, &[u8], &[&str]); 9] = [
    (0, b"PK\x03\x04", &["zip"]),
    (0, b"PK\x05\x06", &[]),
    (0, b"\x1f\x8b", &["gz", "tgz"]),
    (0, b"7z\xbc\xaf", &["7z"]),
    (0, b"Rar!\x1a", &["rar"]),
    (0, b"\xfd7zXZ", &["xz"]),
    (0, b"\x28\xb5\x2f\xfd", &["zst"]),
    (4, b"1AY&SY", &["bz2"]),
    (257, b"ustar\0", &["tar"]),
];
/// GNU's tar marks its files a little differently.
const GNU_TAR: (usize, &[u8]) = (257, b"ustar  \0");

/// Whether a file that begins with `head` is one.
pub(super) fn begins(head: &[u8]) -> bool {
    let mut marks = KINDS.iter().map(|&(at, mark, _)| (at, mark)).chain([GNU_TAR]);
    marks.any(|(at, mark)| head.get(at..at + mark.len()) == Some(mark))
}

/// The name of an archive's `file` without its extensions. `None` for any other file.
pub(super) fn stem(file: &str) -> Option<&str> {
    let (rest, extension) = file.rsplit_once('.')?;
    let mut known = KINDS.iter().flat_map(|&(.., extensions)| extensions);
    known.any(|it| it.eq_ignore_ascii_case(extension)).then(|| stem(rest).unwrap_or(rest))
}
