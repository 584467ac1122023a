//! How to play: the rules in pictures, an almanac built from the roster, and the controls.

mod almanac;
mod controls;
mod lessons;

use avb_core::front::Profile;
use avb_core::front::almanac::{GOALS, POWERS};
use avb_core::{Power, Species};

use super::{Go, Screen};
use crate::art::Sprite;
use crate::ui::Ui;
use crate::ui::view::*;
use almanac::Almanac;
use lessons::Lessons;

const TABS: [(Tab, &str); 4] = [
    (Tab::Rules, "Rules"),
    (Tab::Almanac, "Almanac"),
    (Tab::Powers, "Powers"),
    (Tab::Controls, "Controls"),
];

#[derive(Clone, Copy, PartialEq, Hash)]
enum Tab {
    Rules,
    Almanac,
    Powers,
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

fn powers_and_goals<'a>() -> Node<'a, Action> {
    let entry = |picture, name: &str, about: &str| {
        let words = column([heading(name), aside(about)]).gap(Gap::None).grow();
        well([strip([sprite(picture, Span::Target), words])])
    };
    let powers =
        Power::ALL.iter().map(|&it| entry(Sprite::of_power(it), it.name(), it.description()));
    column([text(POWERS), grid(Span::Column, powers), entry(Sprite::GOAL, "Goals", GOALS)])
}

impl Screen for Help {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let (name, body) = match self.tab {
            Tab::Rules => ("How to play", self.lessons.view()),
            Tab::Almanac => ("The almanac", self.almanac.view(ui.sizes).map(Action::Almanac)),
            Tab::Powers => ("Powers and goals", powers_and_goals()),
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
