//! The controls that are typed in. A field keeps a draft of what the page has not taken.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::content::{heading, text};
use super::node::{Node, Value};
use crate::paint::{Rect, Style, theme};
use crate::ui::{Id, Input, KeyCode, Role, Ui};

pub(super) enum Field {
    Text { text: String, limit: usize },
    Digits(Option<u64>),
    Number { value: u32, range: RangeInclusive<u32> },
}

pub type Drafts = HashMap<Id, String>;

impl Field {
    pub fn role(&self) -> Role {
        if let Self::Text { .. } = self { Role::Field } else { Role::NumberField }
    }

    fn given(&self) -> String {
        match self {
            Self::Text { text, .. } => text.clone(),
            Self::Digits(number) => number.map(|it| it.to_string()).unwrap_or_default(),
            Self::Number { value, .. } => value.to_string(),
        }
    }

    pub fn text(&self, ui: &Ui, id: Id) -> String {
        ui.memory.drafts.get(&id).cloned().unwrap_or_else(|| self.given())
    }

    /// What `typed` would send, or what is wrong with it.
    fn read(&self, typed: &str) -> Result<Value, String> {
        let within = |least: u64, most: u64| {
            let number = typed.trim().parse().ok().filter(|it| (least..=most).contains(it));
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

    /// The words in its box, and its complaint if it has one.
    pub fn entry<'a, A: 'a>(&self, ui: &Ui, id: Id, shown: String) -> (Node<'a, A>, String) {
        let (typed, has_draft) = (self.text(ui, id), ui.memory.drafts.contains_key(&id));
        let complaint = self.read(&typed).err().filter(|_| has_draft).unwrap_or_default();
        let entry = match self {
            Self::Number { .. } if !has_draft && !shown.is_empty() => heading(shown),
            _ if !typed.is_empty() => heading(typed),
            Self::Number { .. } => heading(" "),
            _ => text(shown + " ").ink(theme::PENCIL),
        };
        (entry, complaint)
    }

    pub fn operate(
        &self,
        ui: &mut Ui,
        id: Id,
        _row: Rect,
        _entry: (Rect, Style),
        step: isize,
        may_send: bool,
    ) -> Option<Value> {
        let is_focused = ui.is_focused(id);
        let is_number = matches!(self, Self::Number { .. });
        if let Self::Number { value, range } = self {
            let step = step + ui.stepped(is_focused);
            if step != 0 {
                ui.memory.drafts.remove(&id);
                let to = value.saturating_add_signed(step as i32);
                return range.contains(&to).then(|| self.read(&to.to_string()).ok())?;
            }
            let has_draft = ui.memory.drafts.contains_key(&id);
            if has_draft && may_send && (!is_focused || ui.key(KeyCode::Enter)) {
                ui.requests.is_stale = true;
                return self.read(&ui.memory.drafts.remove(&id)?).ok();
            }
        }
        let mut typed = match is_number {
            true => ui.memory.drafts.get(&id).cloned().unwrap_or_default(),
            false => self.text(ui, id),
        };
        match ui.input().filter(|_| is_focused)? {
            Input::Key { code: KeyCode::Backspace, .. } => _ = typed.pop(),
            Input::Char { character, .. } => typed.push(character),
            _ => return None,
        }
        ui.take(|_| true);
        let value = self.read(&typed).ok().filter(|_| !is_number);
        match value {
            Some(_) => ui.memory.drafts.remove(&id),
            None => ui.memory.drafts.insert(id, typed),
        };
        value
    }
}
