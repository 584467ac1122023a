//! Sound, motion, and the sizes of the text and the window.

use avb_core::front::Profile;
use avb_core::front::pages::settings::{Action, Control, SettingsPage};

use super::{Go, Screen};
use crate::ui::Ui;
use crate::ui::view::*;

const CREDIT: &str = match crate::IN_BROWSER {
    true => {
        "Set in Fredoka and DejaVu Sans. Their licences are in font-licenses.txt, beside this page."
    }
    false => "Set in Fredoka and DejaVu Sans. For their licences, run avb-gui --licenses.",
};

impl Screen for SettingsPage {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let rows = self.rows(&profile.settings).into_iter().map(setting);
        let body = column([grid(Span::Column, rows).gap(Gap::Small), aside(CREDIT).centred()]);
        match Page::new("Settings", body).show(ui) {
            Reply::Back => return Go::Back,
            Reply::Act(action) => self.act(action, profile),
            Reply::Nothing => {}
        }
        Go::Stay
    }
}

fn setting((label, control): (&str, Control)) -> Node<'static, Action> {
    match control {
        Control::Switch(which, is_on) => toggle(label, is_on, move |to| Action::Turn(which, to)),
        Control::Volume(which, now) => slider(label, now, move |to| Action::Slide(which, to)),
        Control::Scale { scale, shown, index, count } => {
            stepper(label, shown, (index, count), move |to| Action::Choose(scale, to))
        }
    }
}
