//! What the keys, the pointer and the clipboard do in a field.

use cosmic_text::Motion;

use crate::paint::theme::{self, fade};
use crate::paint::{Carets, Rect, RectExt, Style, TextEditor};
use crate::ui::{Answer, Errand, Id, Input, KeyCode, Ui, Use};

/// How far a field's box reaches beyond its text.
const MARGIN: f32 = 12.0;

impl Ui<'_> {
    /// A mouse begins typing as it presses the text in `rect`. A finger may be about to scroll.
    pub(super) fn is_typing_in(&mut self, id: Id, rect: Rect) -> bool {
        let rect = rect.inset(-MARGIN, -MARGIN);
        let begins = match self.is_finger() {
            true => self.clicked(rect),
            false => matches!(self.input, Some(Input::Press(_))) && self.hovers(rect),
        };
        if begins || self.requests.answer.as_ref().is_some_and(|it| it.is_for(id)) {
            self.memory.focus.type_in(id);
        }
        self.is_focused(id) && self.memory.focus.is_typing()
    }

    pub(super) fn sideways_in_field(&mut self) -> isize {
        let mut arrow = |key| {
            self.take(|it| matches!(it, Input::Key { code, shift: false, .. } if code == key))
        };
        isize::from(arrow(KeyCode::Right)) - isize::from(arrow(KeyCode::Left))
    }

    pub(super) fn edit(
        &mut self,
        editor: &mut TextEditor,
        id: Id,
        (rect, style): (Rect, Style),
        digits_only: bool,
    ) {
        match self.answer(|answer| answer.is_for(id) || matches!(answer, Answer::Pasted(_))) {
            Some(Answer::Pasted(text)) => editor.insert(text.trim_matches(['\r', '\n'])),
            Some(Answer::Used(_, Use::Type(text))) => *editor = TextEditor::new(&text),
            _ => {}
        }
        let Some(input) = self.input else { return };
        let (whole, text) = (rect.inset(-MARGIN, -MARGIN), editor.text());
        let place = |at| Carets::new(&text, rect, style).nearest(at);
        match input {
            Input::Char { character, .. } if digits_only && !character.is_ascii_digit() => {}
            Input::Char { character, .. } => editor.insert(&character.to_string()),
            Input::Key { code: KeyCode::Space, .. } => {}
            Input::Key { code, shift, .. } => match code {
                KeyCode::Left => editor.go(Motion::Left, shift),
                KeyCode::Right => editor.go(Motion::Right, shift),
                KeyCode::Home => editor.go_to(0, shift),
                KeyCode::End => editor.go_to(text.len(), shift),
                KeyCode::Backspace => editor.delete(Motion::Previous),
                KeyCode::Delete => editor.delete(Motion::Next),
                _ => return,
            },
            Input::Chord { code, shift } => self.chord(editor, code, shift),
            _ if self.is_finger() => return,
            Input::Press(_) if digits_only && self.hovers(whole) => editor.select_all(),
            Input::Press(at) if self.hovers(whole) => editor.go_to(place(at), false),
            Input::Move(at) if self.grips(whole) && !digits_only => editor.go_to(place(at), true),
            Input::SecondClick(_) if self.hovers(whole) => editor.select_word(),
            _ => return,
        }
        (self.input, self.requests.is_stale) = (None, true);
    }

    fn chord(&mut self, editor: &mut TextEditor, code: KeyCode, shift: bool) {
        let selected = editor.text()[editor.selection()].to_owned();
        match code {
            KeyCode::A => editor.select_all(),
            KeyCode::V => self.ask(Errand::Paste),
            KeyCode::C | KeyCode::X if !selected.is_empty() => {
                self.ask(Errand::Copy(selected));
                if code == KeyCode::X {
                    editor.insert("");
                }
            }
            KeyCode::Left => editor.go(Motion::LeftWord, shift),
            KeyCode::Right => editor.go(Motion::RightWord, shift),
            KeyCode::Backspace => editor.delete(Motion::PreviousWord),
            KeyCode::Delete => editor.delete(Motion::NextWord),
            _ => {}
        }
    }

    /// An untouched number may read as something other than its digits, and is selected whole.
    pub(super) fn paint_cursor(
        &mut self,
        editor: &TextEditor,
        entry: (Rect, Style),
        is_untouched: bool,
    ) {
        let ((rect, style), text, span) = (entry, editor.text(), editor.selection());
        let (carets, blue) =
            (Carets::new(&text, rect, style.unbroken(&text, rect.w)), fade(theme::SKY, 0.45));
        if span.is_empty() {
            let caret = carets.at(editor.cursor());
            self.fill(caret.inset(-1.0, 0.0), theme::INK);
        } else if is_untouched {
            self.round(rect, 4.0, blue);
        } else {
            carets.boxes(span).into_iter().for_each(|line| self.fill(line, blue));
        }
    }
}
