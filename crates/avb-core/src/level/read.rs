//! Reads a level file, and finds the line of whatever is wrong with it.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fault::Fault;
use super::keys::{Key, Path};
use super::{Level, LevelError, LevelSpec};
use crate::Roster;
use crate::order::sort_by_key;
use crate::words::{excerpt, line_at, not_known, printable, unusual_space, without_bom};

type Value<'a> = Spanned<DeValue<'a>>;

impl Level {
    /// Reads the text of a level file. A key that is left out takes `classic`'s value, so an
    /// empty text gives `classic`.
    ///
    /// # Errors
    /// The text is too long or not TOML, a key or a species of it is not known to `roster`, a
    /// number is out of range, or its map, start or waves cannot be played.
    pub fn from_toml(text: &str, roster: &Roster) -> Result<Self, LevelError> {
        if text.len() > Self::MAX_BYTES {
            return Err(LevelError::new("a level file may be up to 1 MiB".into()));
        }
        let source = LevelText(without_bom(text));
        let (table, errors) = DeTable::parse_recoverable(source.0);
        let root = Spanned::new(table.span(), DeValue::Table(table.get_ref().clone()));
        errors.first().map_or(Ok(()), |error| Err(source.not_toml(&root, error)))?;
        source.check_names(&root, &mut Vec::new(), roster)?;
        let spec = LevelSpec::deserialize(toml::de::Deserializer::from(table))
            .map_err(|error| source.wrong_shape(&root, &error))?;
        spec.check(roster).map_err(|fault| source.locate(&root, fault))
    }
}

/// What a table or a list holds, in the order of the file, each with its name or index.
fn children<'v, 'i>(value: &'v Value<'i>) -> Vec<(String, &'v Value<'i>)> {
    let mut children: Vec<_> = match value.get_ref() {
        DeValue::Table(table) => {
            table.iter().map(|(key, v)| (key.get_ref().to_string(), v)).collect()
        }
        DeValue::Array(items) => {
            items.iter().enumerate().map(|(i, v)| (i.to_string(), v)).collect()
        }
        _ => Vec::new(),
    };
    sort_by_key(&mut children, |(_, value)| value.span().start);
    children
}

fn borrowed(path: &[String]) -> Vec<&str> {
    path.iter().map(String::as_str).collect()
}

/// The text of a level file.
struct LevelText<'a>(&'a str);

impl LevelText<'_> {
    /// Refuses the first key that is unknown, or that has strayed under a heading.
    fn check_names(
        &self,
        value: &Value,
        path: &mut Vec<String>,
        roster: &Roster,
    ) -> Result<(), LevelError> {
        for (name, child) in children(value) {
            let table = borrowed(path);
            let is_known = Key::at(&[&table[..], &[&name]].concat()).is_some();
            let fault = match Key::at(&table) {
                Some(key) if !is_known && (value.get_ref().is_array() || !key.takes_a_table()) => {
                    Some(key.refuse(&table, self.text(value)))
                }
                _ if value.get_ref().is_array() => None,
                _ => misnamed(&table, &name, is_known, roster),
            };
            if let Some(cause) = fault {
                return Err(self.error(child.span(), cause));
            }
            path.push(name);
            self.check_names(child, path, roster)?;
            path.pop();
        }
        Ok(())
    }

    /// Says what the key takes whose value serde could not read.
    fn wrong_shape(&self, root: &Value, error: &toml::de::Error) -> LevelError {
        let span = error.span().unwrap_or_default();
        let holds = |value: Range<usize>| value.start <= span.start && span.end <= value.end;
        let cause = innermost(root, &holds, &mut Vec::new()).and_then(|(path, value)| {
            let path = borrowed(&path);
            Some(Key::at(&path)?.refuse(&path, self.0.get(value)?))
        });
        self.error(span, cause.unwrap_or_else(|| printable(error.message())))
    }

    fn locate(&self, root: &Value, fault: Fault) -> LevelError {
        let child = |value, name: &String| children(value).into_iter().find(|(own, _)| own == name);
        let value = fault.path.iter().fold(root, |at, name| child(at, name).map_or(at, |(_, v)| v));
        let text = self.text(value);
        // TOML drops the line break that follows three opening quotes.
        let opens_alone = matches!(text.lines().next(), Some(r#"""""# | "'''"));
        let within = (fault.inner_line + usize::from(opens_alone)).min(text.matches('\n').count());
        LevelError { line: Some(self.line_at(value.span().start) + within), cause: fault.cause }
    }

    fn not_toml(&self, root: &Value, error: &toml::de::Error) -> LevelError {
        let span = error.span().unwrap_or_default();
        let line = self.0.lines().nth(self.line_at(span.start) - 1).unwrap_or_default();
        let not_toml =
            |why: &str| format!("'{}' is not TOML: {why}", excerpt(line.trim_matches([' ', '\t'])));
        let cause = unusual_space(line)
            .map(|why| not_toml(&why))
            .or_else(|| self.unreadable_value(root, span.start, line))
            .unwrap_or_else(|| not_toml(&printable(error.message())));
        self.error(span, cause)
    }

    /// If `offset`, in `line`, lies in a known key's value or just after it, says what that key takes.
    fn unreadable_value(&self, root: &Value, offset: usize, line: &str) -> Option<String> {
        let holds = |value: Range<usize>| {
            let before = self.0.get(..value.start).filter(|_| value.start <= offset);
            let gap = self.0.get(value.end..offset).unwrap_or_default();
            before.is_some_and(|it| it.trim_end().ends_with('=')) && gap.chars().all(|c| c == ' ')
        };
        let (path, value) = innermost(root, &holds, &mut Vec::new())?;
        let found = match self.line_at(value.start) == self.line_at(offset) {
            true => self.0.get(value.start..)?.lines().next().unwrap_or_default(),
            false => line,
        };
        let found = Some(found.trim()).filter(|found| !found.is_empty()).unwrap_or("nothing");
        Some(Key::at(&borrowed(&path))?.refuse(&borrowed(&path), found))
    }

    fn text(&self, value: &Value) -> &str {
        self.0.get(value.span()).unwrap_or_default()
    }

    fn line_at(&self, offset: usize) -> usize {
        line_at(self.0.as_bytes(), offset)
    }

    fn error(&self, at: Range<usize>, cause: String) -> LevelError {
        LevelError { line: Some(self.line_at(at.start)), cause }
    }
}

/// What is wrong with a key called `name` in `table`, if anything.
fn misnamed(table: Path, name: &str, is_known: bool, roster: &Roster) -> Option<String> {
    let is_own = Key::names_in(table).any(|own| own == name)
        || is_known && (roster.find(name).is_some() || table == ["tips"] && name == "start");
    let heading = excerpt(
        &table
            .iter()
            .filter(|name| name.parse::<usize>().is_err())
            .copied()
            .collect::<Vec<_>>()
            .join("."),
    );
    if !is_own && Key::at(&[name]).is_some() {
        Some(format!("{name} does not belong under [{heading}]: move it above the first [heading]"))
    } else if is_known {
        None
    } else if table.is_empty() {
        Some(not_known("key", name, Key::names_in(table)))
    } else {
        Some(not_known(&format!("key of [{heading}]"), name, Key::names_in(table)))
    }
}

/// The path and the span of the deepest known key whose value's span `holds`.
fn innermost(
    value: &Value,
    holds: &impl Fn(Range<usize>) -> bool,
    path: &mut Vec<String>,
) -> Option<(Vec<String>, Range<usize>)> {
    let within = children(value).into_iter().find_map(|(name, child)| {
        path.push(name);
        let found = Key::at(&borrowed(path)).and_then(|_| innermost(child, holds, path));
        path.pop();
        found
    });
    within
        .or_else(|| (!path.is_empty() && holds(value.span())).then(|| (path.clone(), value.span())))
}
