//! Tells the page of the widgets on show, for `web/controls.js` to give each an element.

use serde_json::{Value, json};

use super::page::tell;
use crate::paint::{Rect, RectExt};
use crate::ui::{Focus, Id, Role, Widget};

/// What the page was last told.
#[derive(Default, PartialEq)]
pub struct Controls {
    widgets: Vec<Widget>,
    focus: (Option<Id>, bool),
    points: f32,
}

impl Controls {
    /// A unit of the canvas is this many of the page's `points`.
    pub fn describe(&mut self, focus: &Focus, points: f32) {
        let held = (focus.current(), focus.is_typing());
        if (&self.widgets[..], self.focus, self.points) != (focus.widgets(), held, points) {
            *self = Self { widgets: focus.widgets().to_vec(), focus: held, points };
            let named = self.widgets.iter().filter(|widget| !widget.name.is_empty());
            let widgets = Vec::from_iter(named.map(|widget| self.element(widget)));
            tell(json!(["describe", widgets, held.0.map(|id| id.to_string()), held.1]));
        }
    }

    fn element(&self, widget: &Widget) -> Value {
        let role = match widget.role {
            Role::Heading => "heading",
            Role::Text => "text",
            Role::Picture => "img",
            Role::Board => "application",
            Role::Button => "button",
            Role::Switch => "switch",
            Role::Slider => "slider",
            Role::Stepper => "spinbutton",
            Role::Field => "field",
            Role::Digits => "digits",
            Role::Number => "number",
        };
        let (rect, size) = widget.entry.unwrap_or((widget.rect, 0.0));
        let Rect { x, y, w, h } = rect.within(widget.window);
        let place = [x, y, w, h, size].map(|length| length * self.points);
        json!({
            "id": widget.id.to_string(),
            "role": role,
            "name": widget.name,
            "value": widget.value,
            "about": widget.about,
            "on": widget.is_on,
            "enabled": widget.is_enabled,
            "focusable": widget.is_focusable,
            "place": place,
        })
    }
}
