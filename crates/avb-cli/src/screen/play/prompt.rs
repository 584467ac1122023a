//! The command line under the board.

use avb_core::palette::PAPER;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use textwrap::core::display_width;

use crate::screen::app::Act;
use crate::screen::paint::theme;

const LONGEST: usize = 4_096;

#[derive(Debug, Default)]
pub struct Prompt {
    open: bool,
    /// The text before the caret, and the text from it on.
    before: String,
    after: String,
    history: Vec<String>,
    /// Which of the history is shown. Its length stands for a new line.
    recalled: usize,
}

impl Prompt {
    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn open(&mut self, text: String) {
        (self.open, self.recalled) = (true, self.history.len());
        (self.before, self.after) = (text, String::new());
    }

    /// Edits the line, and returns it once it is entered.
    pub fn edit(&mut self, act: Act) -> Option<String> {
        let (before, after) = (&mut self.before, &mut self.after);
        let first = after.chars().next().map_or(0, char::len_utf8);
        match act {
            Act::Key(KeyCode::Enter) => {
                let line = format!("{before}{after}");
                self.history.extend(
                    (!line.is_empty() && self.history.last() != Some(&line)).then(|| line.clone()),
                );
                self.open = false;
                return Some(line);
            }
            Act::Key(KeyCode::Esc) => self.open = false,
            Act::Key(KeyCode::Char(typed))
                if before.len() + after.len() < LONGEST && !typed.is_control() =>
            {
                before.push(typed);
            }
            Act::Key(KeyCode::Backspace) => self.open = before.pop().is_some() || !after.is_empty(),
            Act::Key(KeyCode::Delete) => after.replace_range(..first, ""),
            Act::Key(KeyCode::Left) => {
                before.pop().into_iter().for_each(|passed| after.insert(0, passed))
            }
            Act::Key(KeyCode::Right) => before.extend(after.drain(..first)),
            Act::Key(KeyCode::Home) | Act::Control('a') => {
                after.insert_str(0, &std::mem::take(before))
            }
            Act::Key(KeyCode::End) | Act::Control('e') => before.push_str(&std::mem::take(after)),
            Act::Control('u') => before.clear(),
            Act::Control('w') => {
                before.truncate(before.trim_end().rfind(' ').map_or(0, |space| space + 1))
            }
            Act::Key(KeyCode::Up) => self.recall(self.recalled.saturating_sub(1)),
            Act::Key(KeyCode::Down) => self.recall(self.recalled + 1),
            _ => {}
        }
        None
    }

    fn recall(&mut self, index: usize) {
        let index = index.min(self.history.len());
        if index != self.recalled {
            self.open(self.history.get(index).cloned().unwrap_or_default());
            self.recalled = index;
        }
    }

    /// The line, scrolled to keep the caret within `width`.
    pub fn line(&self, width: u16) -> Line<'_> {
        let fits = |start: &usize| display_width(&self.before[*start..]) + 4 <= width.into();
        let starts = self.before.char_indices().rev().map(|(start, _)| start);
        let start = starts.take_while(fits).last().unwrap_or(0);
        let mut after = self.after.chars();
        let caret = Span::styled(after.next().unwrap_or(' ').to_string(), theme::chip(PAPER));
        let sign = Span::styled(": ", theme::TITLE);
        Line::from(vec![sign, Span::raw(&self.before[start..]), caret, Span::raw(after.as_str())])
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    fn entered(prompt: &mut Prompt, text: &str, acts: &[Act]) -> String {
        prompt.open(text.to_owned());
        acts.iter().for_each(|&act| assert_eq!(prompt.edit(act), None));
        prompt.edit(Act::Key(Enter)).unwrap()
    }

    #[test]
    fn edits_at_the_caret_and_recalls_earlier_lines() {
        let prompt = &mut Prompt::default();
        let keys =
            [Left, Left, Backspace, Char('é'), Home, Delete, Right, Char('_'), End, Char('!')];
        assert_eq!(entered(prompt, "añoño", &keys.map(Act::Key)), "ñ_éño!");
        assert_eq!(entered(prompt, "t b3 b4 ", &[Act::Control('w')]), "t b3 ");
        assert_eq!(entered(prompt, "", &[Up, Up, Up].map(Act::Key)), "ñ_éño!");
        assert_eq!(entered(prompt, "", &[Up, Up, Down, Down].map(Act::Key)), "");
    }

    #[test]
    fn a_long_line_scrolls_to_the_caret() {
        let mut prompt = Prompt::default();
        prompt.open("save 蜂蜂蜂/game.json".to_owned());
        assert_eq!(prompt.line(16).to_string(), ": 蜂/game.json ");
    }
}
