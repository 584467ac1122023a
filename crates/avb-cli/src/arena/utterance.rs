//! What a line from a program is meant as.

use avb_core::text::Input;
use avb_core::{Level, Roster, Side};

use crate::model::Question;
use crate::reader::Line;

pub enum Utterance {
    /// A command on some level, though perhaps not on this one.
    Command(String),
    Question(Result<Question, String>),
    Blank,
    /// A hint, an undo or the like.
    Forbidden,
    Quit,
    /// No answer at all, such as a greeting. The program's next line would answer the wrong object.
    Stray,
}

impl Utterance {
    /// `level` is the one being played, if any is.
    pub fn of(line: &Line, level: Option<&Level>, roster: &Roster) -> Self {
        let Ok(line) = line else { return Self::Stray };
        let text = line.trim_start_matches('\u{feff}').trim();
        if let Some(question) = Question::read(text) {
            return Self::Question(question);
        }
        let Some(command) = wrapped_command(text) else {
            return Self::of_bare(text, level, roster);
        };
        match Self::of_bare(command.trim(), level, roster) {
            Self::Stray => Self::Command(command),
            meant => meant,
        }
    }

    fn of_bare(text: &str, level: Option<&Level>, roster: &Roster) -> Self {
        if text.is_empty() {
            return Self::Blank;
        }
        let is_number = |word: &str| word.trim().parse::<i64>().is_ok();
        let is_pick = text.to_lowercase().strip_prefix("pick ").is_some_and(is_number);
        if is_pick || (level.is_none() && is_number(text)) {
            return Self::Command(text.to_owned());
        }
        let level = level.cloned().unwrap_or_else(Level::classic);
        match Input::parse(text, &level) {
            Ok(None) => Self::Stray,
            Ok(Some(Input::Quit)) => Self::Quit,
            Ok(Some(Input::Hint | Input::Undo | Input::Redo | Input::Pause | Input::Save(_))) => {
                Self::Forbidden
            }
            Ok(Some(_)) => Self::Command(text.to_owned()),
            Err(_) if places_an_absent_ant(text, &level, roster) => Self::Command(text.to_owned()),
            Err(_) => Self::Stray,
        }
    }
}

/// The command in `{"command": "..."}`. That is surely meant as an answer, however it is spelt.
pub fn wrapped_command(line: &str) -> Option<String> {
    let object: serde_json::Value =
        line.starts_with('{').then(|| serde_json::from_str(line))?.ok()?;
    let command = object.as_object().filter(|it| it.len() == 1)?.get("command")?;
    command.as_str().map(str::to_owned)
}

/// Whether `line` names an ant of the roster, and would be a placement with one of `level` instead.
fn places_an_absent_ant(line: &str, level: &Level, roster: &Roster) -> bool {
    let line = line.to_lowercase();
    let mut words = line.split_whitespace().skip_while(|word| *word == "place");
    let word = words.next().unwrap_or_default();
    let mut ants = roster.species().iter().filter(|species| species.side() == Side::Ant);
    let is_ant = ants.any(|ant| {
        ant.key().starts_with(word) || word.chars().eq([ant.letter().to_ascii_lowercase()])
    });
    let placement = format!("{} {}", level.ants()[0].key(), Vec::from_iter(words).join(" "));
    is_ant && Input::parse(&placement, level).is_ok()
}

#[test]
fn a_line_is_stray_only_if_no_level_has_such_a_command() {
    let is_stray = |line: &str| {
        let (line, level) = (Ok(line.to_owned()), Level::classic());
        matches!(Utterance::of(&line, Some(&level), &Roster::new()), Utterance::Stray)
    };
    let answers = "|  |end|END turn|thrower z26|raft b2,b3|place Wood a1|d b3|dismiss b3|pick 9|hint|wait|move a1 a2|power 2 d3";
    for line in answers.split('|').chain([r#"{"ask": "nonsense"}"#, r#"{"command": "hello"}"#]) {
        assert!(!is_stray(line), "{line}");
    }
    let strays = "hello|# turn 3|3|end of turn|trying b3|thrower|thrower placed at b3|bee b3|wait for it|{'a': 1}";
    for line in strays.split('|').chain([r#"{"ok": true}"#, r#"{"command": "end", "score": 3}"#]) {
        assert!(is_stray(line), "{line}");
    }
}
