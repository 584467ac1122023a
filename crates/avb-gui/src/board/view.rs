//! Plays a timeline, and paints the board in layers.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::time::Duration;

use avb_core::front::{Condition, Description, Forecast, Foresight, Preview, Update, outlook};
use avb_core::store::Settings;
use avb_core::{Board, Body, Command, InsectStatus, Outcome, Place, Side, Target};

use super::insects::{self, Mood};
use super::{Layout, badges, danger, effects, ground, marks, omens};
use crate::animation::{Effect, Tally, Timeline, arc};
use crate::art::{Country, Sprite};
use crate::grid::{Cell, Grid};
use crate::paint::{Rect, RectExt, Stamp, Vec2, theme, vec2};
use crate::ui::{Input, Ui};

/// A board of more places times insects than this is heard only through its cursor.
const MOST_SPOKEN: usize = 20_000;

pub struct BoardView {
    timeline: Timeline,
    clock: f32,
    /// Whether the timeline is of an ended turn, and not just of a placement.
    is_turn: bool,
    forecast: Forecast,
    foresight: Foresight,
    /// Those of the preview, while there is one.
    arrows: OnceCell<BTreeSet<(Place, Target)>>,
    country: Country,
    /// What a screen reader says of each place and queen.
    spoken: OnceCell<Vec<(Target, String, String)>>,
}

impl BoardView {
    /// `board` at rest.
    pub fn new(board: &Board) -> Self {
        Self::of(Timeline::new(board, &[], board), board, Country::of(board.level()))
    }

    fn of(timeline: Timeline, board: &Board, country: Country) -> Self {
        Self {
            timeline,
            clock: 0.0,
            is_turn: false,
            forecast: Forecast::of(board),
            foresight: Foresight::default(),
            arrows: OnceCell::new(),
            country,
            spoken: OnceCell::new(),
        }
    }

    /// Takes in what has just changed, which has left the game on `board`.
    pub fn show(&mut self, update: Update, board: &Board) {
        let (timeline, is_turn) = match update {
            Update::Played { before, events } => {
                (Timeline::new(&before, &events, board), before.turn() < board.turn())
            }
            Update::Jumped => (Timeline::new(board, &[], board), false),
            Update::Nothing | Update::Hinted => return,
        };
        *self = Self { is_turn, ..Self::of(timeline, board, self.country) };
    }

    pub fn is_at_rest(&self) -> bool {
        self.clock >= self.timeline.end()
    }

    /// Whether an ended turn is still playing, so that nothing should tell how it comes out.
    pub fn is_in_a_turn(&self) -> bool {
        self.is_turn && !self.is_at_rest()
    }

    /// Shows the odds and the arrows as `command` would leave them.
    pub fn try_out(&mut self, command: Option<Command>, board: &Board) {
        if self.foresight.try_out(command.filter(|_| !self.is_in_a_turn()), board) {
            self.arrows.take();
        }
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.foresight.preview()
    }

    /// The board that the odds and the arrows are of, and those odds.
    fn foreseen<'a>(&'a self, board: &'a Board) -> (&'a Board, &'a Forecast) {
        self.preview().map_or((board, &self.forecast), |it| (&it.board, &it.forecast))
    }

    fn arrows(&self, board: &Board) -> impl Iterator<Item = (Place, Target)> {
        let (board, _) = self.foreseen(board);
        let ways = |bee: &Body| {
            let from = bee.place();
            outlook::ways(board, bee).into_iter().map(move |to| (from, to))
        };
        let bees = board.bees().filter(|_| board.outcome().is_none());
        self.arrows.get_or_init(|| bees.flat_map(ways).collect()).iter().copied()
    }

    pub fn describe<'a>(&self, board: &'a Board, target: Target) -> Description<'a> {
        Description::of(board, self.foreseen(board).1, target)
    }

    /// Names each place and queen for a screen reader, and returns one that was pressed through it.
    pub fn list_places(&self, ui: &mut Ui, layout: &Layout, board: &Board) -> Option<Target> {
        let spoken = self.spoken.get_or_init(|| {
            let places = board.rows() * board.cols();
            let is_small = places * (places + board.bees().count()) <= MOST_SPOKEN;
            let queens = (0..board.rows()).map(Target::Queen);
            let targets = queens.chain(board.places().map(Target::Place)).filter(|_| is_small);
            let about = |target| Description::of(board, &self.forecast, target).to_string();
            targets.map(|it| (it, outlook::name(it), about(it))).collect()
        });
        let mut pressed = None;
        for (target, name, about) in spoken {
            if ui.list_part(layout.grid.rect(*target), name, about) {
                pressed = Some(*target);
            }
        }
        pressed
    }

    pub fn tally(&self, board: &Board) -> Tally {
        self.timeline.tally(self.clock, board)
    }

    /// Skips to the end at any press, and leaves the press to do its own work.
    pub fn skip_at_any_press(&mut self, ui: &Ui) {
        let pressed = matches!(
            ui.input(),
            Some(Input::Press(_) | Input::RightClick | Input::Key { repeat: false, .. })
        );
        // A key arrives twice in one frame, as a character too, and must not skip what it began.
        if pressed && self.clock > 0.0 {
            self.clock = self.timeline.end();
        }
    }

    /// Lets time pass, fast enough to be done within `limit`.
    pub fn advance(&mut self, ui: &mut Ui, settings: &Settings, limit: Option<Duration>) {
        if !self.is_at_rest() {
            let speed = settings.animation_speed as f32 / 100.0;
            let rate = self.timeline.rate(speed, limit.map(|limit| limit.as_secs_f32()));
            let then = self.clock;
            self.clock += ui.time.step * rate;
            self.timeline.sounds(then, self.clock).for_each(|sound| ui.play(sound));
            ui.animate();
        }
    }

    /// Shows its moment `seconds` in, without a sound.
    pub fn seek(&mut self, seconds: f32) {
        self.clock = seconds.min(self.timeline.end());
    }

    /// In seconds.
    pub fn length(&self) -> f32 {
        self.timeline.end()
    }

    /// The whole board, with nothing of the player's on it.
    pub fn paint(&self, ui: &mut Ui, layout: &Layout, board: &Board, settings: &Settings) {
        self.paint_ground(ui, layout, board);
        self.paint_life(ui, layout, board, settings, |_| {});
    }

    /// The first layer. It clips a zoomed board, until the end of [`Self::paint_life`].
    pub fn paint_ground(&self, ui: &mut Ui, layout: &Layout, board: &Board) {
        ground::paint(ui, layout, board, self.country);
    }

    /// Everything that stands on the ground or flies over it, and the threat if it is to be shown.
    /// The player's `marks` go over the insects and under their words and figures.
    pub fn paint_life(
        &self,
        ui: &mut Ui,
        layout: &Layout,
        board: &Board,
        settings: &Settings,
        marks: impl FnOnce(&mut Ui),
    ) {
        let (grid, tally) = (&layout.grid, self.tally(board));
        let shows_threat =
            (settings.threat_map || self.preview().is_some()) && !self.is_in_a_turn();
        let (foreseen, forecast) = self.foreseen(board);
        omens::held_column(ui, grid, board);
        if shows_threat {
            danger::tint(ui, grid, foreseen, forecast);
        }
        let new_leaves = foreseen.bars().map(|it| it.0).filter(|&at| board.barred_for(at) == 0);
        marks::ground(ui, grid, foreseen, new_leaves);
        if !self.is_in_a_turn() {
            self.paint_ways(ui, grid, board);
        }
        let mood = match board.outcome() {
            _ if settings.reduced_motion => Mood::Still,
            Some(Outcome::Won) if self.is_at_rest() => Mood::Cheering,
            _ => Mood::Lively,
        };
        let first = ui.shapes().len();
        self.paint_queens(ui, grid, &tally, mood);
        board.hives().iter().for_each(|&hive| self.paint_hive(ui, grid, hive, tally.bees_in_hive));
        self.paint_insects(ui, layout, board, mood);
        for (from, insect) in self.preview().iter().flat_map(|it| &it.shifted) {
            marks::shift(ui, grid, Some(&board.level()[insect.species()]), *from, insect.place());
        }
        marks(ui);
        let is_needed = self.forecast.dangers().any(|it| matches!(it.0, Target::Queen(_)));
        let is_needed = is_needed && !self.is_in_a_turn();
        let time = ui.time.idle;
        (0..board.rows()).for_each(|row| omens::power(ui, grid, board, row, is_needed, time));
        let is_waiting = !self.is_in_a_turn() && board.outcome().is_none();
        let notes = if is_waiting { self.paint_intentions(ui, grid, board) } else { Vec::new() };
        insects::paint_counts(ui, grid, self.timeline.crowds(self.clock), &notes);
        if shows_threat {
            danger::odds(ui, grid, foreseen, forecast, &notes);
        }
        if let Some(progress) = self.queen_dying().filter(|_| !settings.reduced_motion) {
            let force = 9.0 * (1.0 - progress * 1.8).max(0.0);
            ui.shift_since(first, vec2((progress * 70.0).sin(), (progress * 53.0).cos()) * force);
            ui.veil(theme::fade(theme::DANGER, 0.3 * (1.0 - progress * 2.5)));
        }
        ground::finish(ui, layout);
    }

    pub fn paint_insects(&self, ui: &mut Ui, layout: &Layout, board: &Board, mood: Mood) {
        let grid = &layout.grid;
        let near = layout.room.inset(-grid.unit(), -grid.unit());
        let poses = self.timeline.poses(self.clock);
        let poses = Vec::from_iter(poses.filter(|pose| near.contains(grid.point(pose.centre))));
        let lent = |insect: &Body| {
            // Asking for each bee of a horde in every frame would be too slow.
            let is_ant = board.level()[insect.species()].side() == Side::Ant;
            let lent = (is_ant && !self.is_in_a_turn()).then(|| Condition::lent(insect, board));
            let in_play = Condition::in_play(insect, board);
            let in_play = in_play.filter(|&it| it == Condition::Marked || !self.is_in_a_turn());
            lent.into_iter().flatten().chain(in_play).collect()
        };
        insects::paint(ui, grid, board.level(), mood, &poses, lent);
        insects::paint_armors(ui, grid, self.timeline.crowds(self.clock));
    }

    /// What lies on the ground before a bee whose way is known.
    fn paint_ways(&self, ui: &mut Ui, grid: &Grid, board: &Board) {
        let time = ui.time.idle;
        for bee in board.bees().filter(|bee| bee.is(InsectStatus::Strengthened)) {
            if let Some(to) = outlook::one_way(board, bee) {
                marks::charge(ui, grid, bee.place(), to, time);
            }
        }
        self.arrows(board).for_each(|(from, to)| marks::shaft(ui, grid, from, to));
    }

    /// What the insects are known to be about to do. Returns where their words are.
    fn paint_intentions(&self, ui: &mut Ui, grid: &Grid, board: &Board) -> Vec<Rect> {
        let (mut notes, time) = (Vec::new(), ui.time.idle);
        for exit in board.exits() {
            match omens::announcement(ui, grid, board, exit) {
                Some(card) => notes.push(card),
                None => omens::flag(ui, grid, board, exit, time),
            }
        }
        omens::wind(ui, grid, board.wind(), time);
        self.arrows(board).for_each(|(from, to)| marks::arrowhead(ui, grid, from, to));
        let bosses =
            self.timeline.poses(self.clock).filter(|it| board.level()[it.body.species()].is_boss());
        let armors = Vec::from_iter(bosses.map(|pose| insects::armor_room(grid, &pose)));
        for pose in self.timeline.poses(self.clock) {
            let species = &board.level()[pose.body.species()];
            let Some(note) = species.note(&pose.body, board) else { continue };
            // A boss that stays where it is acts on all around it.
            if species.is_boss() && board.aims(&pose.body).next().is_none() {
                marks::reach_of(ui, grid, board, species, pose.body.place(), 0.0);
            }
            notes.extend(badges::paint_note(
                ui,
                grid,
                &pose,
                note,
                species.is_boss(),
                [&notes, &armors],
            ));
        }
        notes
    }

    /// What flies over everything else, the counters too.
    pub fn paint_effects(&self, ui: &mut Ui, layout: &Layout) {
        let is_number = |(effect, _): &(Effect, f32)| matches!(effect, Effect::Damage { .. });
        let (numbers, others): (Vec<_>, Vec<_>) =
            self.timeline.effects(self.clock).partition(is_number);
        let bounds = ui.bounds();
        ui.clip(if layout.is_zoomed() { layout.room } else { bounds });
        effects::paint(ui, layout, others.into_iter().chain(numbers));
        ui.clip(bounds);
    }

    fn queen_dying(&self) -> Option<f32> {
        let mut effects = self.timeline.effects(self.clock);
        effects.find_map(|(effect, progress)| {
            matches!(effect, Effect::QueenDies(_)).then_some(progress)
        })
    }

    fn paint_queens(&self, ui: &mut Ui, grid: &Grid, tally: &Tally, mood: Mood) {
        let unit = grid.unit();
        for (row, &alive) in tally.queens.iter().enumerate() {
            let (centre, time) =
                (grid.point(Target::Queen(row).centre()), ui.time.idle * 0.7 + row as f32 * 1.7);
            if alive {
                let afraid = self.is_at_rest() && self.forecast.at(Target::Queen(row)).is_some();
                let tremble = if afraid { 0.012 * unit * (ui.time.idle * 40.0).sin() } else { 0.0 };
                let sprite = insects::blinking(Sprite::QUEEN, time + 1.0, mood);
                ui.stamp(insects::breathing(
                    Stamp::new(sprite, centre + Vec2::X * tremble, unit * 0.86),
                    time,
                ));
            } else {
                let unlit = theme::fade(theme::INK, 0.55);
                ui.stamp(Stamp::filling(Sprite::CHAMBER, grid.chamber(row)).tinted(unlit));
                ui.sprite(Sprite::DEAD_QUEEN, centre, unit * 0.8);
            }
        }
    }

    fn paint_hive(&self, ui: &mut Ui, grid: &Grid, place: Place, bees: u32) {
        let (tile, unit) = (grid.tile(place), grid.unit());
        let mut effects = self.timeline.effects(self.clock);
        let launch =
            effects.find(|(effect, _)| *effect == Effect::Launch(place)).map_or(0.0, |it| it.1);
        let swing = 0.03 * (ui.time.idle * 1.3).sin() + 0.14 * arc(launch) * (launch * 20.0).sin();
        let hook = tile.center() - Vec2::Y * unit * 0.38;
        let centre = hook + Vec2::from_angle(swing).rotate(Vec2::Y * unit * 0.42);
        let hive = Stamp::new(Sprite::HIVE, centre, unit * 0.88)
            .turned(swing)
            .scaled(1.0 + 0.1 * arc(launch));
        ui.stamp(hive);
        if bees > 0 {
            ui.stamp(Stamp { sprite: Sprite::HIVE_EYES, ..hive });
        }
    }
}
