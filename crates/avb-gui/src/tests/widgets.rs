//! Finding and using a page's widgets by their names.

use super::*;
use crate::ui::{Role, Widget};

impl Player {
    /// All that is on the page, in view or not.
    pub(super) fn widgets(&self) -> &[Widget] {
        self.app.focus().map_or(&[], |focus| focus.widgets())
    }

    /// The last control of this name, or else the first card whose words include it.
    fn control(&self, name: &str) -> Option<&Widget> {
        let is_control = |it: &&Widget| !matches!(it.role, Role::Text | Role::Heading);
        let mut controls = self.widgets().iter().filter(is_control);
        let exact = controls.clone().rfind(|it| it.name == name);
        exact.or_else(|| controls.find(|it| it.name.split(", ").any(|words| words == name)))
    }

    #[track_caller]
    pub(super) fn widget(&self, name: &str) -> &Widget {
        let names = || Vec::from_iter(self.widgets().iter().map(|it| &it.name));
        self.control(name).unwrap_or_else(|| panic!("no {name:?} in {:?}", names()))
    }

    /// The name of the control that the keyboard is on.
    pub(super) fn focused(&self) -> &str {
        let id = self.app.focus().and_then(|focus| focus.current());
        self.widgets().iter().find(|it| Some(it.id) == id).map_or("", |it| &it.name)
    }

    /// Turns the wheel until the control of this name is in view, and says where it then is.
    #[track_caller]
    pub(super) fn reach(&mut self, name: &str) -> Option<Vec2> {
        for _ in 0..500 {
            let Widget { rect, window, .. } = *self.control(name)?;
            if window.contains(rect.center()) {
                return Some(rect.center());
            }
            let over = vec2(rect.center().x, window.center().y);
            self.send(&[Input::Move(over), Input::Wheel((rect.center().y - over.y).signum())]);
        }
        panic!("{name:?} cannot be scrolled to")
    }
}
