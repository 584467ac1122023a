//! The text of a level or a pack file that is renamed. It lists the names that it had, so its stars,
//! its saved games and its copies elsewhere still belong to it.

use std::cmp::Ordering;

use serde::Deserialize;
use toml::{Spanned, Table, Value};

use crate::order::sort_by_key;
use crate::text::without_bom;

#[derive(Deserialize)]
struct Names {
    name: Option<Spanned<String>>,
    formerly: Option<Spanned<Vec<String>>>,
}

impl Names {
    /// All that it has had, the earliest first. `unnamed` is its name while its file gives none.
    fn all(&self, unnamed: &str) -> Vec<String> {
        let name = self.name.as_ref().map(|name| name.get_ref().trim()).filter(|it| !it.is_empty());
        let former = self.formerly.iter().flat_map(|names| names.get_ref()).cloned();
        former.chain([name.unwrap_or(unnamed).to_owned()]).collect()
    }
}

/// `text` with another name, and with its comments and its layout. `None` if it is not TOML.
pub fn renamed(text: &str, unnamed: &str, name: &str) -> Option<String> {
    let mut text = without_bom(text).to_owned();
    let names: Names = toml::from_str(&text).ok()?;
    let mut values = [
        (names.formerly.as_ref().map(Spanned::span), "formerly", Value::from(names.all(unnamed))),
        (names.name.as_ref().map(Spanned::span), "name", Value::from(name)),
    ];
    // From the end backwards, so that no change moves the place of the next.
    sort_by_key(&mut values, |(span, ..)| std::cmp::Reverse(span.as_ref().map(|span| span.start)));
    for (span, key, value) in values {
        match span {
            Some(span) => text.replace_range(span, &value.to_string()),
            None => text.insert_str(0, &format!("{key} = {value}\n")),
        }
    }
    Some(text)
}

/// Which of two texts has been renamed more often, if nothing but renaming has made them differ.
pub fn order(ours: &str, theirs: &str, unnamed: &str) -> Option<Ordering> {
    if ours == theirs {
        return Some(Ordering::Equal);
    } else if !ours.contains("formerly") && !theirs.contains("formerly") {
        return None;
    }
    let take_apart = |text| {
        let names = toml::from_str::<Names>(without_bom(text)).ok()?.all(unnamed);
        let mut rest: Table = without_bom(text).parse().ok()?;
        rest.retain(|key, _| !matches!(key, "name" | "formerly"));
        Some((names, rest))
    };
    let ((ours, our_rest), (theirs, their_rest)) = (take_apart(ours)?, take_apart(theirs)?);
    let is_one = ours[0] == theirs[0] && our_rest == their_rest;
    is_one.then(|| (ours.len(), ours).cmp(&(theirs.len(), theirs)))
}

/// What stands for a level's name while its file gives none.
pub const UNNAMED_LEVEL: &str = "classic";
/// The same for a pack, which goes by a folder that may differ from one data folder to the next.
pub const UNNAMED_PACK: &str = "";
