//! How to play: the rules in pictures, an almanac built from the roster, and the controls.

mod almanac;
mod controls;
mod lessons;

use avb_core::Species;
use avb_core::front::Profile;

use super::parts::{Sheet, Sizes};
use super::{Go, Screen};
use crate::art::Scenery;
use crate::paint::{Form, RectExt, vec2};
use crate::ui::Ui;
use almanac::Almanac;
use lessons::Lessons;

const TABS: [&str; 3] = ["Rules", "Almanac", "Controls"];
const ALMANAC: usize = 1;

pub struct Help {
    tab: usize,
    lessons: Lessons,
    almanac: Almanac,
}

impl Help {
    pub fn new(in_play: &[Species], profile: &Profile) -> Self {
        Self { tab: 0, lessons: Lessons::new(), almanac: Almanac::new(in_play, &profile.roster) }
    }

    pub fn almanac(profile: &Profile) -> Self {
        Self { tab: ALMANAC, ..Self::new(&[], profile) }
    }
}

impl Screen for Help {
    fn first_focus(&self) -> usize {
        self.tab
    }

    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        ui.scenery(Scenery::Meadow);
        let heading = if self.tab == ALMANAC { "The almanac" } else { "How to play" };
        let mut sheet = Sheet::open(ui, heading, vec2(968.0, 668.0));
        let sizes = Sizes::of(ui);
        let row = sheet.room.cut_bottom(sizes.button);
        sheet.room.cut_bottom(if ui.form() == Form::Sideways { 3.0 } else { sizes.gap });
        if ui.tabs(row.centred(row.w.min(480.0), row.h), TABS, &mut self.tab) {
            self.almanac.covers_index = false;
        }
        match self.tab {
            0 => self.lessons.show(ui, sheet.room),
            ALMANAC => self.almanac.show(ui, sheet.room, &profile.roster),
            _ => controls::show(ui, sheet.room),
        }
        let closes_page = self.almanac.covers_index && ui.is_phone();
        match sheet.way_back(ui) {
            true if closes_page => self.almanac.covers_index = false,
            true => return Go::Back,
            false => {}
        }
        Go::Stay
    }
}
