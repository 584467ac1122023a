//! Sound, motion, and the sizes of the text and the window.

use avb_core::front::Profile;
use avb_core::front::pages::settings::{self, Control};
use avb_core::store::Settings;

use super::{Go, Screen};
use crate::ui::Ui;
use crate::ui::view::*;

const CREDIT: &str = match crate::IN_BROWSER {
    true => {
        "Set in Fredoka and DejaVu Sans. Their licences are in font-licenses.txt, beside this page."
    }
    false => "Set in Fredoka and DejaVu Sans. For their licences, run avb-gui --licenses.",
};

pub struct SettingsScreen;

type Change = Box<dyn Fn(&mut Settings)>;

impl Screen for SettingsScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let rows = settings::rows(&profile.settings).map(setting);
        let body = column([grid(Span::Column, rows).gap(Gap::Small), aside(CREDIT).centred()]);
        match Page::new("Settings", body).show(ui) {
            Reply::Back => return Go::Back,
            Reply::Act(change) => profile.set(change),
            Reply::Nothing => {}
        }
        Go::Stay
    }
}

fn setting((label, control): (&str, Control)) -> Node<'static, Change> {
    match control {
        Control::Switch(is_on, set) => toggle(label, is_on, move |to| change(set, to)),
        Control::Volume(now, set) => slider(label, now, move |to| change(set, to.min(100))),
        Control::Scale { shown, index, choices, set } => {
            let choose = move |to: usize| change(set, choices[to.min(choices.len() - 1)]);
            stepper(label, shown, (index, choices.len()), choose)
        }
    }
}

fn change<T: Copy + 'static>(set: fn(&mut Settings, T), to: T) -> Change {
    Box::new(move |settings| set(settings, to))
}
