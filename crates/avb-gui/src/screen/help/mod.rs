//! How to play: the rules in pictures, an almanac built from the roster, and the controls.

mod almanac;
mod controls;
mod lessons;

use avb_core::Species;
use avb_core::front::Profile;

use super::{Go, Screen};
use crate::ui::Ui;
use crate::ui::view::*;
use almanac::Almanac;
use lessons::Lessons;

const TABS: [(Tab, &str); 3] =
    [(Tab::Rules, "Rules"), (Tab::Almanac, "Almanac"), (Tab::Controls, "Controls")];

#[derive(Clone, Copy, PartialEq, Hash)]
enum Tab {
    Rules,
    Almanac,
    Controls,
}

enum Action {
    Show(Tab),
    Almanac(almanac::Action),
}

pub struct Help {
    tab: Tab,
    lessons: Lessons,
    almanac: Almanac,
}

impl Help {
    pub fn new(in_play: &[Species], profile: &Profile) -> Self {
        let almanac = Almanac::new(in_play, &profile.roster);
        Self { tab: Tab::Rules, lessons: Lessons::new(), almanac }
    }

    pub fn almanac(profile: &Profile) -> Self {
        Self { tab: Tab::Almanac, ..Self::new(&[], profile) }
    }
}

impl Screen for Help {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let (name, body) = match self.tab {
            Tab::Rules => ("How to play", self.lessons.view()),
            Tab::Almanac => ("The almanac", self.almanac.view(ui.sizes).map(Action::Almanac)),
            Tab::Controls => ("How to play", controls::view(ui.is_finger())),
        };
        let tabs = TABS.map(|(it, label)| {
            tab(label, it == self.tab, Action::Show(it)).autofocus(it == self.tab)
        });
        match Page::new(name, body.id(self.tab)).wide().tall().footer(tabs).show(ui) {
            Reply::Back if self.almanac.covers_index => self.almanac.covers_index = false,
            Reply::Back => return Go::Back,
            Reply::Act(Action::Show(tab)) => (self.tab, self.almanac.covers_index) = (tab, false),
            Reply::Act(Action::Almanac(action)) => self.almanac.act(action, ui, &profile.roster),
            Reply::Nothing => {}
        }
        Go::Stay
    }
}
