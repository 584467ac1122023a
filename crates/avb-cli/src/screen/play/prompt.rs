//! The command line under the board.

use avb_core::front::palette::PAPER;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::text::{Line, Span};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::screen::keys::unchorded;
use crate::screen::paint::theme;

const LONGEST: usize = 4_096;

#[derive(Debug, Default)]
pub struct Prompt {
    /// `None` while it is closed.
    input: Option<Input>,
    history: Vec<String>,
    /// Which of the history is shown. Its length stands for a new line.
    recalled: usize,
}

impl Prompt {
    pub fn is_open(&self) -> bool {
        self.input.is_some()
    }

    pub fn open(&mut self, text: String) {
        (self.input, self.recalled) = (Some(text.into()), self.history.len());
    }

    /// Edits the line, and returns it once it is entered.
    pub fn edit(&mut self, key: KeyEvent) -> Option<String> {
        let input = self.input.as_mut()?;
        match unchorded(key) {
            Some(KeyCode::Enter) => return self.enter(),
            Some(KeyCode::Esc) => self.input = None,
            Some(KeyCode::Backspace) if input.value().is_empty() => self.input = None,
            Some(KeyCode::Up) => self.recall(self.recalled.saturating_sub(1)),
            Some(KeyCode::Down) => self.recall(self.recalled + 1),
            // The key that opened the prompt is still down.
            Some(KeyCode::Char(':')) if key.kind == KeyEventKind::Repeat => {}
            // As in a shell, this keeps what follows the caret.
            None if key == KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL) => {
                input.handle(InputRequest::DeleteFromStart);
            }
            _ => match to_input_request(&Event::Key(key))? {
                InputRequest::InsertChar(typed)
                    if typed.is_control() || input.value().len() >= LONGEST => {}
                request => _ = input.handle(request),
            },
        }
        None
    }

    fn enter(&mut self) -> Option<String> {
        let line = String::from(self.input.take()?);
        if !line.is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        Some(line)
    }

    fn recall(&mut self, index: usize) {
        let index = index.min(self.history.len());
        if index != self.recalled {
            self.open(self.history.get(index).cloned().unwrap_or_default());
            self.recalled = index;
        }
    }

    /// The line, scrolled to keep the caret within `width`.
    pub fn line(&self, width: u16) -> Line<'static> {
        let Some(input) = &self.input else { return Line::default() };
        let mut after = input.value().chars();
        let before: String = after.by_ref().take(input.cursor()).collect();
        let fits = |tail: &&str| Span::raw(*tail).width() + 4 <= width.into();
        let tails = before.char_indices().rev().map(|(start, _)| &before[start..]);
        Line::from(vec![
            Span::styled(": ", theme::TITLE),
            Span::raw(tails.take_while(fits).last().unwrap_or_default().to_owned()),
            Span::styled(after.next().unwrap_or(' ').to_string(), theme::chip(PAPER)),
            Span::raw(after.as_str().to_owned()),
        ])
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    fn entered(prompt: &mut Prompt, text: &str, keys: &[KeyEvent]) -> String {
        prompt.open(text.to_owned());
        keys.iter().for_each(|&key| assert_eq!(prompt.edit(key), None));
        prompt.edit(Enter.into()).unwrap()
    }

    #[test]
    fn edits_at_the_caret_and_recalls_earlier_lines() {
        let control = |letter| KeyEvent::new(Char(letter), KeyModifiers::CONTROL);
        let prompt = &mut Prompt::default();
        let keys =
            [Left, Left, Backspace, Char('é'), Home, Delete, Right, Char('_'), End, Char('!')];
        assert_eq!(entered(prompt, "añoño", &keys.map(Into::into)), "ñ_éño!");
        assert_eq!(entered(prompt, "t b3 b4 ", &[control('w')]), "t b3 ");
        assert_eq!(entered(prompt, "", &[Up, Up, Up].map(Into::into)), "ñ_éño!");
        assert_eq!(entered(prompt, "", &[Up, Up, Down, Down].map(Into::into)), "");
        assert_eq!(entered(prompt, "the", &[Left.into(), control('u')]), "e");
    }

    #[test]
    fn a_long_line_scrolls_to_the_caret() {
        let mut prompt = Prompt::default();
        prompt.open("save 蜂蜂蜂/game.json".to_owned());
        assert_eq!(prompt.line(16).to_string(), ": 蜂/game.json ");
    }
}
