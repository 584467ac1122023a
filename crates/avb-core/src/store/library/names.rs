//! Names for the levels and packs that are imported, which may be taken or forbidden here.

/// Bytes. It leaves room for a number within any file system's limit.
const LONGEST: usize = 200;
const DEVICES: [&str; 4] = ["CON", "PRN", "AUX", "NUL"];

/// Whether every system allows a file or a folder to be called `part`.
pub fn is_portable(part: &str) -> bool {
    portable(part) == part
}

/// The nearest name to `part` that every system allows.
pub fn portable(part: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c);
    let allowed = part.replace(is_forbidden, "-");
    let (stem, extension) = split(&allowed);
    let name = format!("{}{extension}", &stem[..stem.floor_char_boundary(LONGEST)]);
    match name.trim_end_matches(['.', ' ']) {
        name if name.is_empty() || is_device(name) => format!("_{name}"),
        name => name.into(),
    }
}

fn is_device(name: &str) -> bool {
    let word = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let port = word.strip_prefix("COM").or(word.strip_prefix("LPT"));
    DEVICES.contains(&&*word) || port.is_some_and(|it| it.len() == 1 && it.parse::<u8>().is_ok())
}

/// What `name` has in common with every name that [`free`] may give it, on any system.
pub fn family(name: &str) -> String {
    portable(unnumbered(split(name).0)).to_lowercase()
}

/// `name`, or else `name (2)` and so on, if one of those that are `taken` is it in any letter case.
pub fn free<'a>(name: &str, taken: impl Iterator<Item = &'a String>) -> String {
    let taken = Vec::from_iter(taken.map(|name| name.to_lowercase()));
    let (stem, extension) = split(name);
    let numbered = (2..).map(|number| format!("{} ({number}){extension}", unnumbered(stem)));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names.find(|name| !taken.contains(&name.to_lowercase())).expect("there is always a next number")
}

fn unnumbered(stem: &str) -> &str {
    match stem.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")) {
        Some((rest, number)) if number.parse::<u16>().is_ok() => rest,
        _ => stem,
    }
}

/// Takes `.toml` off a name that has it.
fn split(name: &str) -> (&str, &str) {
    let parts = name.split_at_checked(name.len().saturating_sub(".toml".len()));
    parts.filter(|(_, end)| end.eq_ignore_ascii_case(".toml")).unwrap_or((name, ""))
}
