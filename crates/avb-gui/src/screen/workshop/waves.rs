//! Laying the waves out on a timeline.

use avb_core::Side;
use avb_core::front::editor::Launch;

use super::Work;
use super::map::{find, of_side};
use crate::art::Sprite;
use crate::paint::{Form, Rect, RectExt, Style, Vec2, theme};
use crate::screen::parts::{Sizes, paged, tiles};
use crate::sound::effects;
use crate::ui::{Button, Input, TARGET, Ui};

const LAST_TURN: u32 = 1_000;

#[derive(Default)]
pub struct WavesPage {
    /// The turn that is being filled, and the first in view. Both count from 0.
    turn: u32,
    first: u32,
    /// 0 for any hive, and then each in turn.
    hive: usize,
    is_removing: bool,
    shelf: usize,
}

impl WavesPage {
    pub fn frame(&mut self, ui: &mut Ui, mut room: Rect, work: &mut Work) {
        let sizes = Sizes::of(ui);
        let mut lower = match ui.form() {
            Form::Desktop => room.cut_bottom(170.0),
            Form::Upright => room.cut_bottom(4.0 * (TARGET + sizes.gap) + 8.0),
            Form::Sideways => room.cut_right(340.0).cut_right(334.0),
        };
        room.cut_bottom(sizes.gap);
        if work.draft().is_scripted() {
            ui.text(
                "Pick a turn, and then a bee.",
                room.cut_top(sizes.line),
                sizes.aside.centred(),
            );
            self.timeline(ui, room, work);
        } else {
            let text = "The dice draw each wave. The numbers on the bees say how often each hatches, \
                        and Rules has the sizes of the swarm and its waves.";
            ui.paragraph(text, room.inset(12.0, 0.0), sizes.body.centred());
        }
        let across = if ui.is_phone() { 3 } else { 5 };
        let tools =
            lower.cut_top((sizes.button + sizes.gap) * 5_usize.div_ceil(across) as f32 - sizes.gap);
        lower.cut_top(sizes.gap);
        let launch =
            self.tools(ui, &Vec::from_iter(tiles::places(tools, 5, across, sizes.gap)), work);
        self.bees(ui, lower, launch, work);
    }

    fn timeline(&mut self, ui: &mut Ui, mut room: Rect, work: &Work) {
        let (earlier, later) = (room.cut_left(TARGET), room.cut_right(TARGET));
        let in_view = ((room.w / if ui.is_phone() { 50.0 } else { 76.0 }) as u32).max(1);
        let arrow = |icon, rect: Rect, is_open, ui: &mut Ui| {
            Button::arrow(icon).enabled(is_open).show(ui, rect.centred(TARGET, 1.5 * TARGET))
        };
        if arrow(Sprite::LEFT, earlier, self.first > 0, ui) {
            self.first = self.first.saturating_sub(in_view);
        }
        if arrow(Sprite::RIGHT, later, self.first + in_view < LAST_TURN, ui) {
            self.first += in_view;
        }
        self.first = self.first.min(LAST_TURN - in_view);
        self.turn = self.turn.clamp(self.first, self.first + in_view - 1);
        let columns = tiles::places(room.inset(3.0, 0.0), in_view as usize, in_view as usize, 3.0);
        for (turn, rect) in (self.first..).zip(columns) {
            let focused = ui.focusable(rect);
            let mut inside = tiles::frame(
                ui,
                rect,
                if turn == self.turn { theme::BEE } else { theme::SAND },
                focused,
            );
            let sizes = Sizes::of(ui);
            let name =
                if ui.is_phone() { (turn + 1).to_string() } else { format!("Turn {}", turn + 1) };
            ui.text(
                &name,
                inside.cut_top(sizes.line),
                Style { size: 17.0, ..sizes.heading }.centred(),
            );
            let bees = work.draft().bees_of_turn(turn + 1);
            let height = (inside.h / bees.len() as f32).min(inside.w * 0.7);
            for (key, count) in bees {
                let mut row = inside.cut_bottom(height);
                let style = Style::bold(height.min(sizes.aside.size), theme::INK).centred();
                ui.text(&count.to_string(), row.cut_right(row.w * 0.38), style);
                find(&work.profile.roster, &key)
                    .into_iter()
                    .for_each(|bee| tiles::alive(ui, row, bee));
            }
            if ui.chosen(rect, focused) {
                self.turn = turn;
            }
        }
    }

    /// Returns the wave that is being filled.
    fn tools(&mut self, ui: &mut Ui, cells: &[Rect], work: &mut Work) -> Launch {
        let (is_scripted, turn) = (work.draft().is_scripted(), self.turn + 1);
        let hives = Vec::from_iter([None].into_iter().chain(work.draft().hives().map(Some)));
        let hive = hives[self.hive % hives.len()];
        let (mode, color) =
            if self.is_removing { ("Removing", theme::DANGER) } else { ("Adding", theme::FOOD) };
        let mode = Button::new(mode).colored(theme::mix(color, theme::PAPER, 0.5));
        self.is_removing ^=
            mode.tip("What a click on a bee does. A right click removes one.").show(ui, cells[0]);
        let from = hive.map_or("Any hive".into(), |hive| format!("From {hive}"));
        let from = Button::new(&from).enabled(is_scripted && hives.len() > 2).repeating();
        self.hive += usize::from(from.show(ui, cells[1]));
        let kind = Button::new(if is_scripted { "Use dice" } else { "Use turns" });
        if kind
            .tip("Whether the waves are drawn by the dice, or laid out by turns")
            .show(ui, cells[2])
        {
            work.edit(|draft| draft.toggle_script());
        }
        for (cell, label, by) in [(cells[3], "Sooner", -1), (cells[4], "Later", 1)] {
            let button = Button::new(label).tip("Moves this wave, and all after it").repeating();
            let moved = turn.checked_add_signed(by).filter(|turn| (1..=LAST_TURN).contains(turn));
            if button.enabled(is_scripted && moved.is_some()).show(ui, cell) {
                work.edit(|draft| draft.shift_waves(turn, by));
                self.turn = self.turn.saturating_add_signed(by);
                self.first = self.first.min(self.turn);
            }
        }
        Launch { turn, hive }
    }

    fn bees(&mut self, ui: &mut Ui, room: Rect, launch: Launch, work: &mut Work) {
        let bees = of_side(&work.profile.roster, Side::Bee);
        let size = Vec2::splat(if ui.is_phone() { TARGET } else { 70.0 });
        for (index, rect) in paged(ui, room, bees.len(), size, &mut self.shelf) {
            let (bee, focused) = (&bees[index], ui.focusable(rect));
            let count = work.draft().bees(launch, bee.key());
            let inside =
                tiles::frame(ui, rect, if count > 0 { theme::BEE } else { theme::SAND }, focused);
            tiles::alive(ui, inside, bee);
            if count > 0 {
                tiles::tag(ui, rect, None, &count.to_string());
            }
            ui.tooltip(rect, format!("{}: {}", bee.name(), bee.description()));
            let is_right = ui.hovers(rect) && ui.take(|input| input == Input::RightClick);
            if is_right || ui.chosen(rect, focused) || ui.clicked_again(rect) {
                ui.play(effects::CLICK);
                let more = if is_right || self.is_removing { -1 } else { 1 };
                work.edit(|draft| draft.add_bees(launch, bee.key(), more));
            }
        }
    }
}
