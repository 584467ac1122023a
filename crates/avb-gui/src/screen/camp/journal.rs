//! All that a run has come to: its story, its colony, and each battle to look back on.

use avb_core::campaign::Expedition;
use avb_core::front::{Camp, Profile, Share};
use avb_core::text::counted;
use avb_core::{Outcome, Session};

use super::story::Story;
use super::{Wish, colony};
use crate::art::Sprite;
use crate::paint::{Form, Rect, RectExt, theme, vec2};
use crate::screen::parts::{Sheet, Sizes, paged, transfer};
use crate::screen::{Go, Route};
use crate::ui::{Button, Errand, Ui};

#[derive(Clone, Copy)]
pub enum Tab {
    Story,
    Colony,
    Battles,
}

pub struct Journal {
    tab: usize,
    page: usize,
    story: Story,
}

impl Journal {
    pub fn new(tab: Tab) -> Self {
        Self { tab: tab as usize, page: 0, story: Story::new() }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        camp: &Camp,
        run: &Expedition,
        profile: &Profile,
    ) -> Option<Wish> {
        let age = self.story.advance(ui, run, &profile.settings);
        let (sizes, mut sheet) = (Sizes::of(ui), Sheet::open(ui, "Expedition", vec2(968.0, 668.0)));
        let mut tabs = sheet.room.cut_bottom(sizes.button);
        let mut wish = None;
        if let Some(share) = Share::of_run(run) {
            let mut row = tabs;
            if ui.form() == Form::Upright {
                tabs = sheet.room.cut_bottom(sizes.button + sizes.gap).cut_top(sizes.button);
            } else {
                row = tabs.cut_right(row.w * 0.48).cut_right(row.w * 0.44);
            }
            let [copy, again] = row.columns(10.0);
            wish = Button::new("Set out again").primary().show(ui, again).then_some(Wish::Pick(0));
            if transfer::share_button(ui, copy) {
                ui.ask(Errand::Share(share));
            }
        }
        if ui.tabs(
            tabs.centred(tabs.w.min(480.0), tabs.h),
            ["Story", "Colony", "Battles"],
            &mut self.tab,
        ) {
            self.page = 0;
        }
        sheet.room.cut_bottom(sizes.gap);
        match [Tab::Story, Tab::Colony, Tab::Battles][self.tab] {
            Tab::Story => Story::paint(ui, sheet.room, camp, run, age),
            Tab::Colony => colony::list(ui, sheet.room, run, &mut self.page),
            Tab::Battles => wish = wish.or(self.battles(ui, sheet.room, camp)),
        }
        sheet.way_back(ui).then_some(Wish::Close).or(wish)
    }

    fn battles(&mut self, ui: &mut Ui, room: Rect, camp: &Camp) -> Option<Wish> {
        let sizes = Sizes::of(ui);
        let ended: Vec<_> = camp.trail().into_iter().filter_map(|stop| stop.ended).collect();
        if ended.is_empty() {
            ui.paragraph(
                "Each battle is kept here, to replay or review.",
                room,
                sizes.body.centred(),
            );
        }
        let size = vec2(if ui.is_phone() { 320.0 } else { 440.0 }, sizes.button + 8.0);
        let rows = paged(ui, room, ended.len(), size, &mut self.page).into_iter();
        let routes: Vec<_> =
            rows.filter_map(|(nth, rect)| battle(ui, rect, nth, ended[nth])).collect();
        routes.into_iter().next().map(|route| Wish::Go(Go::Push(route)))
    }
}

fn battle(ui: &mut Ui, rect: Rect, nth: usize, session: &Session) -> Option<Route> {
    let (sizes, board) = (Sizes::of(ui), session.board());
    ui.round(rect, 12.0, theme::SAND);
    let mut inside = rect.centred(rect.w - 16.0, sizes.button);
    let mut buttons = inside.cut_right(3.0 * sizes.button);
    let result = if board.outcome() == Some(Outcome::Won) { "Won" } else { "Lost" };
    let queens = counted(board.queens_alive() as u64, "queen");
    ui.text(
        &format!("{}. {}", nth + 1, board.level().name()),
        inside.cut_top(inside.h * 0.55),
        sizes.heading,
    );
    ui.text(&format!("{result} in turn {}, {queens}", board.turn() - 1), inside, sizes.aside);
    let replay = Button::new("").icon(Sprite::PLAY).tip("Replay");
    let replayed = replay.show(ui, buttons.cut_left(sizes.button)).then(|| Route::replay(session));
    buttons.cut_left(5.0);
    Button::new("Review").show(ui, buttons).then(|| Route::review(session)).or(replayed)
}
