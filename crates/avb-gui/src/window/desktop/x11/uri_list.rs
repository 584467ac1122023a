//! Reads `text/uri-list`, in which a file manager names the files that it drops.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;

/// What is not a file, such as a web address, is kept as it is, for the error to name it.
pub fn paths(list: &[u8]) -> impl Iterator<Item = PathBuf> {
    let lines = list.split(|byte| b"\r\n\0".contains(byte));
    lines.filter(|line| !line.is_empty() && !line.starts_with(b"#")).map(|uri| {
        let bytes =
            file_path(uri).map_or_else(|| uri.into(), |path| percent_decode(path).collect());
        OsString::from_vec(bytes).into()
    })
}

/// Programs write `file:/path`, `file:///path` or `file://this-host/path`.
fn file_path(uri: &[u8]) -> Option<&[u8]> {
    let rest = uri.strip_prefix(b"file:")?;
    let Some(hosted) = rest.strip_prefix(b"//") else { return Some(rest) };
    Some(&hosted[hosted.iter().position(|&byte| byte == b'/')?..])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(list: &str) -> Vec<Vec<u8>> {
        paths(list.as_bytes()).map(|path| path.into_os_string().into_vec()).collect()
    }

    #[test]
    fn each_way_to_write_a_file_gives_its_path() {
        let list = "# two\r\nfile:///a%20b/%E8%9F%BB%23%25.json\r\nfile://desk/c+d\nfile:/é/\r\n\0";
        assert_eq!(read(list), ["/a b/蟻#%.json", "/c+d", "/é/"].map(str::as_bytes));
        assert_eq!(read("file:///%FF%0A%"), [b"/\xff\n%"]);
    }

    #[test]
    fn what_names_no_file_is_left_whole() {
        let others = ["https://example.org/a%20b", "file://desk"];
        assert_eq!(read(&others.join("\r\n")), others.map(str::as_bytes));
        assert!(read("\r\n").is_empty());
    }
}
