//! The controls that are typed in. A field keeps an edit while it is typed in, and for as long as
//! the page cannot be sent what it holds.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use avb_core::text::with_commas;

use super::content::{heading, text};
use super::node::{Node, Value};
use crate::paint::{Rect, Style, TextEditor, theme};
use crate::ui::{Id, Input, KeyCode, Role, Ui};

pub(super) enum Field {
    Text { text: String, limit: usize },
    Digits(Option<u64>),
    Number { value: u32, range: RangeInclusive<u32> },
}

pub struct Edit {
    pub(super) editor: TextEditor,
    /// What the page has, unless it has just been sent something.
    given: Option<String>,
    is_wrong: bool,
}

pub type Edits = HashMap<Id, Edit>;

impl Ui<'_> {
    /// Whether a field of this screen is complaining of what has been typed in it.
    pub fn has_wrong_field(&self) -> bool {
        self.memory.edits.values().any(|edit| edit.is_wrong)
    }
}

impl Field {
    pub fn role(&self) -> Role {
        match self {
            Self::Text { .. } => Role::Field,
            Self::Digits(_) => Role::Digits,
            Self::Number { .. } => Role::Number,
        }
    }

    fn given(&self) -> String {
        match self {
            Self::Text { text, .. } => text.clone(),
            Self::Digits(number) => number.map(|it| it.to_string()).unwrap_or_default(),
            Self::Number { value, .. } => value.to_string(),
        }
    }

    pub fn text(&self, ui: &Ui, id: Id) -> String {
        ui.memory.edits.get(&id).map_or_else(|| self.given(), |edit| edit.editor.text())
    }

    /// What `typed` would send, or what is wrong with it.
    fn read(&self, typed: &str) -> Result<Value, String> {
        let within = |least: u64, most: u64| {
            let number = typed.trim().parse().ok().filter(|it| (least..=most).contains(it));
            let [least, most] = [least, most].map(with_commas);
            number.ok_or_else(|| format!("Type a whole number from {least} to {most}."))
        };
        let number = match self {
            Self::Text { limit, .. } => match typed.chars().count() {
                count if count <= *limit => None,
                count => return Err(format!("{count} characters: the limit is {limit}.")),
            },
            Self::Digits(_) if typed.trim().is_empty() => None,
            Self::Digits(_) => Some(within(0, u64::MAX)?),
            Self::Number { range, .. } => {
                Some(within((*range.start()).into(), (*range.end()).into())?)
            }
        };
        Ok(Value { number, text: typed.to_owned() })
    }

    pub fn complaint(&self, ui: &Ui, id: Id) -> Option<String> {
        let edit = ui.memory.edits.get(&id).filter(|edit| edit.is_wrong)?;
        self.read(&edit.editor.text()).err()
    }

    /// The words in its box. An edit gives way to what the page has changed by itself, as by Undo.
    pub fn entry<'a, A: 'a>(&self, ui: &mut Ui, id: Id, shown: String) -> Node<'a, A> {
        let given = self.given();
        let is_outdated =
            |edit: &mut Edit| *edit.given.get_or_insert_with(|| given.clone()) != given;
        if ui.memory.edits.get_mut(&id).is_some_and(is_outdated) {
            ui.memory.edits.remove(&id);
        }
        let typed = self.text(ui, id);
        // The space keeps an empty box a line high.
        match self {
            Self::Number { .. } if typed == given && !shown.is_empty() => heading(shown),
            _ if !typed.is_empty() => heading(typed),
            Self::Number { .. } => heading(" "),
            _ => text(shown + " ").ink(theme::PENCIL),
        }
    }

    fn edit(&self) -> Edit {
        let mut editor = TextEditor::new(&self.given());
        if let Self::Number { .. } = self {
            editor.select_all();
        }
        Edit { editor, given: Some(self.given()), is_wrong: false }
    }

    /// `entry` is the place and the style of its text, and `step` is what its arrows ask.
    pub fn operate(
        &self,
        ui: &mut Ui,
        id: Id,
        entry: (Rect, Style),
        mut step: isize,
        may_send: bool,
    ) -> Option<Value> {
        let is_number = matches!(self, Self::Number { .. });
        let is_typed_in = ui.is_typing_in(id, entry.0);
        let edit = ui.memory.edits.remove(&id);
        let mut edit = edit.or_else(|| (is_typed_in || step != 0).then(|| self.edit()))?;
        let before = edit.editor.text();
        let is_untouched = is_number && before == self.given();
        if is_typed_in {
            step += if is_untouched { ui.sideways_in_field() } else { 0 };
            ui.edit(&mut edit.editor, id, entry, !matches!(self, Self::Text { .. }));
            ui.paint_cursor(&edit.editor, entry, is_untouched);
        }
        let typed = edit.editor.text();
        let value = self.read(&typed);
        if let (Self::Number { value: given, range }, true) = (self, step != 0) {
            let from = value.ok().and_then(|it| it.number).map_or(*given, |it| it as u32);
            let to = from.saturating_add_signed(step as i32).clamp(*range.start(), *range.end());
            ui.requests.is_stale = true;
            return self.read(&to.to_string()).ok().filter(|_| to != *given);
        }
        if typed != before {
            edit.is_wrong = value.is_err() && !(is_number && typed.is_empty());
            ui.memory.focus.reveal(id);
        }
        // Half a number may mean something else altogether, so a number waits to be finished.
        let is_enter = |input| matches!(input, Input::Key { code: KeyCode::Enter, .. });
        let is_finished = !is_typed_in || is_number && !is_untouched && ui.take(is_enter);
        let is_sent = if is_number { is_finished && !is_untouched } else { typed != before };
        if is_sent && !is_number && value.is_ok() {
            edit.given = None;
        }
        if !is_finished || edit.is_wrong || is_sent && !may_send {
            ui.memory.edits.insert(id, edit);
        } else {
            ui.requests.is_stale = true;
        }
        value.ok().filter(|_| is_sent)
    }
}
