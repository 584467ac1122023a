//! Lines of input, none of which is ever held whole if it is too long.

use std::io::{self, BufRead, Read};

const MAX_LINE_BYTES: usize = 64 << 10;

/// A line that is refused, after which reading goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("the line is too long: the limit is 64 KiB")]
    TooLong,
    #[error("the line is not UTF-8 text")]
    NotUtf8,
    #[error("lines must end in LF or CRLF, not in CR alone")]
    BareReturn,
}

/// A line without its ending.
pub type Line = Result<String, BadLine>;

#[derive(Debug)]
pub struct Lines<R> {
    input: R,
    /// The rest of a long line is skipped only when the next is wanted, so its refusal is prompt.
    in_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, in_long_line: false }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        if std::mem::take(&mut self.in_long_line) {
            self.input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let most = (MAX_LINE_BYTES + "\r\n".len()) as u64;
        if self.input.by_ref().take(most).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let ended = bytes.pop_if(|byte| *byte == b'\n').is_some();
        bytes.pop_if(|byte| *byte == b'\r');
        if bytes.len() > MAX_LINE_BYTES {
            self.in_long_line = !ended;
            return Ok(Some(Err(BadLine::TooLong)));
        }
        if bytes.trim_ascii().contains(&b'\r') {
            return Ok(Some(Err(BadLine::BareReturn)));
        }
        // A comment is skipped unread, so its encoding does not matter.
        if bytes.trim_ascii_start().starts_with(b"#") {
            bytes = b"#".into();
        }
        Ok(Some(String::from_utf8(bytes).map_err(|_| BadLine::NotUtf8)))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
