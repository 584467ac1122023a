//! Small helpers for messages, which know nothing of either game.

/// The most characters of someone's input that a message repeats.
const EXCERPT_LEN: usize = 40;

/// `text` on one line, without the characters that a terminal would obey rather than show.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown =
        |c: char| if c.is_control() || reorders(c) { char::REPLACEMENT_CHARACTER } else { c };
    let spaced = |c: char| if c.is_whitespace() { ' ' } else { shown(c) };
    text.replace("\r\n", "\n").chars().map(spaced).collect()
}

/// The start of `text`, safe to repeat in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LEN) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// A reader's error, safe to show. serde repeats the value that it did not expect, however long.
pub(crate) fn brief(error: impl ToString) -> String {
    printable(&error.to_string()).chars().take(200).collect()
}

/// The line of `text`, from 1, that the byte at `offset` lies in.
pub(crate) fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

pub(crate) fn capitalised(mut text: String) -> String {
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// Windows editors begin a file with a byte-order mark.
pub(crate) fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Names a space in `line` that TOML refuses. It would be shown as a plain one, and look right.
pub(crate) fn unusual_space(line: &str) -> Option<String> {
    Some(match line.chars().find(|&c| c.is_whitespace() && !matches!(c, ' ' | '\t'))? {
        '\r' => "lines must end in LF or CRLF, not in CR alone".to_owned(),
        space => format!("it has an unusual space, U+{:04X}", u32::from(space)),
    })
}

pub(crate) fn article(noun: &str) -> &'static str {
    if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" }
}

/// `1234567` as `1,234,567`.
pub fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// `1 bee`, `2 bees`.
pub fn counted(count: u64, noun: &str) -> String {
    let noun = if count == 1 { noun.to_owned() } else { plural(noun) };
    format!("{} {noun}", with_commas(count))
}

fn plural(noun: &str) -> String {
    let is_consonant = |letter: char| !"aeiou".contains(letter);
    if let Some(stem) = noun.strip_suffix('y').filter(|stem| stem.ends_with(is_consonant)) {
        format!("{stem}ies")
    } else if let Some(stem) = noun.strip_suffix("lf") {
        format!("{stem}lves")
    } else if ["s", "x", "z", "ch", "sh"].iter().any(|hiss| noun.ends_with(hiss)) {
        format!("{noun}es")
    } else {
        format!("{noun}s")
    }
}

/// A chance from 0 to 1 as `37%`. Only a certainty rounds to `0%` or `100%`.
pub fn percent(chance: f64) -> String {
    let (least, most) = (f64::from(chance > 0.0), 100.0 - f64::from(chance < 1.0));
    format!("{:.0}%", (chance * 100.0).clamp(least, most))
}

/// So many `seconds` since 1970, as in `2026-12-25 14:03 UTC`.
pub(crate) fn date_and_time(seconds: u64) -> Option<String> {
    let time = jiff::Timestamp::from_second(seconds.try_into().ok()?).ok()?;
    let time = jiff::tz::Offset::UTC.to_datetime(time);
    Some(format!("{} {:02}:{:02} UTC", time.date(), time.hour(), time.minute()))
}

/// `a, b and c`, with `last` for the `and`.
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    joined(&Vec::from_iter(items.into_iter().map(|item| item.to_string())), last)
}

fn joined(items: &[String], last: &str) -> String {
    match items.split_last() {
        Some((end, rest @ [_, ..])) => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The one of `known` that `word` is most likely a slip for, if any is close.
pub(crate) fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    let slips = |name: &str| match word.len() > 2 && name.starts_with(&word) {
        true => 1,
        false => strsim::damerau_levenshtein(&word, name),
    };
    let scored = known.map(|name| (slips(name), name));
    let close = scored.filter(|(slips, name)| *slips <= (name.len() + 1) / 3);
    close.min_by_key(|&(slips, _)| slips).map(|(_, name)| name)
}

/// Says that `word` is no known `kind`, with the nearest name or else all of them.
pub(crate) fn not_known<'a>(
    kind: &str,
    word: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> String {
    let advice = match nearest(word, known.clone()) {
        Some(name) => format!("did you mean '{name}'?"),
        None => format!("use {}", list(known, "or")),
    };
    format!("'{}' is not a known {kind}: {advice}", excerpt(word))
}
