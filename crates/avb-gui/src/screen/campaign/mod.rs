//! The map of a pack, a leg at a time, with the stars earned so far.

mod country;
mod signs;
mod stop;

use std::ops::Range;

use avb_core::campaign::Pack;
use avb_core::front::Profile;
use avb_core::front::pages::levels::LevelsPage;

use super::{Go, Screen};
use crate::art::Trail;
use crate::paint::RectExt;
use crate::sound::effects;
use crate::ui::Ui;
use crate::ui::view::*;
use stop::Stop;

/// A leg is as much of a chapter as the map shows at once: at most this many levels.
const LONGEST_LEG: usize = 8;
/// The share of the window's height that the words above the trail may take, and so may those below.
const MOST_FOR_WORDS: f32 = 0.34;

enum Action {
    Show(usize),
    Play,
    Go(Go),
}

/// The leg that holds the level at `index`.
fn leg(pack: &Pack, index: usize) -> Range<usize> {
    let chapter = pack.chapter_of(index).levels();
    let length = chapter.len().div_ceil(chapter.len().div_ceil(LONGEST_LEG));
    let start = index - (index - chapter.start) % length;
    start..chapter.end.min(start + length)
}

impl Screen for LevelsPage {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let (mut field, leg) = (ui.bounds(), leg(&self.whole.pack, self.shown()));
        let (width, most) = (field.w, field.h * MOST_FOR_WORDS);
        let sky = field.cut_top(ui.measure(width, signs::header(self)).min(most));
        // There is room for the longest, so that the trail keeps still as the pointer moves along it.
        let needs = self.entries[leg.clone()].iter().map(|it| ui.measure(width, signs::level(it)));
        let soil = field.cut_bottom(needs.fold(0.0, f32::max).min(most));

        let trail = country::paint(ui, field, self, leg.clone());
        let on_the_trail = walk(ui, &trail, self, leg);
        let below = ui.show_in(soil, signs::level(&self.entries[self.shown()]));
        // A key that presses a button matters more than the stop that it finds the focus on.
        match ui.show_in(sky, signs::header(self)).or(below).or(on_the_trail) {
            Some(Action::Show(index)) => self.show(index),
            Some(Action::Go(go)) => return go,
            Some(Action::Play) => match self.play(profile) {
                Go::Stay => ui.play(effects::REFUSE),
                go => return go,
            },
            None => {}
        }
        Go::Stay
    }

    fn resume(&mut self, profile: &mut Profile) {
        self.refresh(profile);
    }
}

fn walk(ui: &mut Ui, trail: &Trail, page: &LevelsPage, leg: Range<usize>) -> Option<Action> {
    let mut action = None;
    for (index, &centre) in leg.zip(&trail.stops) {
        let (entry, is_shown) = (&page.entries[index], index == page.shown());
        let stop = Stop { entry, index, is_shown, is_next: page.whole.next() == Some(index) };
        let control = leaf(|ui, _| {
            stop.paint(ui, centre, trail.scale);
            let step = if ui.has_focus() { ui.sideways() } else { 0 };
            (step != 0).then(|| Action::Show(index.saturating_add_signed(step)))
        });
        // A finger's first tap only shows the level, as a mouse does on its way there.
        let control = control.on_press(if is_shown { Action::Play } else { Action::Show(index) });
        let control = control.on_point(Action::Show(index)).autofocus(is_shown).ringless();
        let control = control.named(format!("{}, {}", entry.name, entry.remark));
        action = action.or(ui.show_in(stop.rect(centre, trail.scale), control));
    }
    action
}
