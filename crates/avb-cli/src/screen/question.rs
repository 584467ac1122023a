//! Asks before help costs a game its stars.

use avb_core::front::palette::HIVE;
use avb_core::front::{Question, TakeUp};
use ratatui::crossterm::event::KeyCode;
use ratatui::text::Line;

use super::app::Act;
use super::paint::theme::ink;
use super::paint::{Binding, wrap};

pub fn words(question: &Question, width: u16) -> Vec<Line<'static>> {
    let asked = format!("{} {} Press y for yes.", question.text(), question.cost());
    wrap(&asked, width, ink(HIVE).bold())
}

pub fn bindings() -> Vec<Binding> {
    vec![Binding::letter('y', "yes"), Binding::letter('n', "no")]
}

/// Any other key or click is a no. `None` if `act` is neither.
pub fn answer(act: Act) -> Option<bool> {
    let is_yes = matches!(act, Act::Key(KeyCode::Char('y') | KeyCode::Enter));
    matches!(act, Act::Key(_) | Act::Shift(_) | Act::Click(_)).then_some(is_yes)
}

/// What `act` says to `Play from here`, where that may have raised a `question`.
pub fn take_up(act: Act, question: Option<&Question>) -> Option<TakeUp> {
    match question {
        Some(_) => answer(act).map(|yes| if yes { TakeUp::Confirm } else { TakeUp::Decline }),
        None => matches!(act, Act::Key(KeyCode::Enter)).then_some(TakeUp::Ask),
    }
}
