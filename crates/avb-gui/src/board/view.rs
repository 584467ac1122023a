//! Plays a timeline, and paints the board in layers.

use std::collections::BTreeSet;
use std::time::Duration;

use avb_core::front::Update;
use avb_core::store::Settings;
use avb_core::{Board, Body, Place, Side, Target, Threat, Wave};

use super::badges::{self, Badge};
use super::{Layout, effects, insects, marks};
use crate::animation::{Actor, Effect, Pose, Tally, Timeline, arc};
use crate::art::{Country, Nest, Scenery, Sprite};
use crate::grid::{Cell, Grid};
use crate::paint::{Stamp, Style, Vec2, theme, vec2};
use crate::ui::{Input, Ui};

pub struct BoardView {
    timeline: Timeline,
    clock: f32,
    threat: Threat,
    only_ways: BTreeSet<(Place, Target)>,
    country: Country,
}

impl BoardView {
    /// `board` at rest.
    pub fn new(board: &Board) -> Self {
        let (timeline, country) = (Timeline::new(board, &[], board), Country::of(board.level()));
        Self {
            timeline,
            clock: 0.0,
            threat: board.threat(),
            only_ways: marks::only_ways(board),
            country,
        }
    }

    /// Takes in what has just changed, which has left the game on `board`.
    pub fn show(&mut self, update: Update, board: &Board) {
        self.timeline = match update {
            Update::Played { before, events } => Timeline::new(&before, &events, board),
            Update::Jumped => Timeline::new(board, &[], board),
            Update::Nothing | Update::Hinted => return,
        };
        (self.clock, self.threat, self.only_ways) = (0.0, board.threat(), marks::only_ways(board));
    }

    pub(super) fn nest(&self, grid: &Grid, board: &Board) -> Nest {
        Nest::new(*grid, board, self.country)
    }

    pub fn is_at_rest(&self) -> bool {
        self.clock >= self.timeline.end()
    }

    pub fn threat(&self) -> &Threat {
        &self.threat
    }

    pub(super) fn actors(&self) -> impl Iterator<Item = (&Actor, Pose)> {
        self.timeline.actors(self.clock)
    }

    pub(super) fn crowds(&self) -> &[(Place, u32)] {
        self.timeline.crowds(self.clock)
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

    /// The ground, with its letters and numbers, and the threat if it is to be shown.
    pub fn paint_ground(&self, ui: &mut Ui, layout: &Layout, board: &Board, settings: &Settings) {
        let grid = &layout.grid;
        ui.scenery(Scenery::Nest(self.nest(grid, board)));
        let style = Style::banner((grid.unit() * 0.72).min(16.0).round(), theme::PAPER);
        for place in (0..board.cols()).map(|col| Place::new(0, col)) {
            let above = vec2(grid.tile(place).center().x, grid.area().y - 16.0);
            ui.label(&place.letter().to_string(), above, style);
        }
        for (row, chamber) in (0..board.rows()).map(|row| (row, grid.chamber(row))) {
            ui.label(&(row + 1).to_string(), vec2(chamber.x - 14.0, chamber.center().y), style);
        }
        marks::ground(ui, grid, board, board.places());
        if settings.threat_map && self.is_at_rest() {
            marks::threat_tint(ui, grid, marks::threatened(board, &self.threat));
        }
    }

    /// Everything that stands on the ground or flies over it.
    pub fn paint_life(&self, ui: &mut Ui, layout: &Layout, board: &Board, settings: &Settings) {
        let grid = &layout.grid;
        let tally = self.tally(board);
        let first = ui.shapes().len();
        self.paint_queens(ui, layout, &tally);
        board
            .hives()
            .iter()
            .for_each(|&hive| self.paint_hive(ui, grid, board, hive, tally.bees_in_hive));
        insects::paint(ui, grid, board.level(), self.actors(), |insect| self.lent(insect, board));
        if settings.threat_map && self.is_at_rest() {
            marks::threat_odds(ui, grid, marks::threatened(board, &self.threat));
        }
        insects::paint_counts(ui, grid, self.crowds().iter().copied());
        if self.is_at_rest() {
            self.paint_intentions(ui, grid, board);
        }
        if let Some(progress) = self.queen_dying().filter(|_| !settings.reduced_motion) {
            let force = 9.0 * (1.0 - progress * 1.8).max(0.0);
            ui.shift_since(first, vec2((progress * 70.0).sin(), (progress * 53.0).cos()) * force);
            ui.veil(theme::fade(theme::DANGER, 0.3 * (1.0 - progress * 2.5)));
        }
    }

    /// The badges that an ant has from its neighbours, once they have all settled.
    pub(super) fn lent(&self, insect: &Body, board: &Board) -> Vec<Badge> {
        // Asking for each bee of a horde in every frame would be too slow.
        let is_ant = board.level()[insect.species()].side() == Side::Ant;
        if is_ant && self.is_at_rest() { badges::lent(insect, board) } else { Vec::new() }
    }

    /// What the insects are known to be about to do.
    fn paint_intentions(&self, ui: &mut Ui, grid: &Grid, board: &Board) {
        self.only_ways.iter().for_each(|&(from, to)| marks::arrow(ui, grid, from, to));
        for (actor, pose) in self.actors().filter(|_| board.outcome().is_none()) {
            let species = &board.level()[actor.species];
            if let Some(note) = species.note(&pose.body, board) {
                badges::paint_note(ui, grid, &pose, note, species.is_boss());
            }
        }
    }

    /// What flies over everything else, the counters too.
    pub fn paint_effects(&self, ui: &mut Ui, layout: &Layout) {
        let is_number = |(effect, _): &(Effect, f32)| matches!(effect, Effect::Damage { .. });
        let (numbers, others): (Vec<_>, Vec<_>) =
            self.timeline.effects(self.clock).partition(is_number);
        effects::paint(ui, layout, others.into_iter().chain(numbers));
    }

    fn queen_dying(&self) -> Option<f32> {
        let mut effects = self.timeline.effects(self.clock);
        effects.find_map(|(effect, progress)| {
            matches!(effect, Effect::QueenDies(_)).then_some(progress)
        })
    }

    fn paint_queens(&self, ui: &mut Ui, layout: &Layout, tally: &Tally) {
        let (grid, unit) = (&layout.grid, layout.grid.unit());
        for (row, &alive) in tally.queens.iter().enumerate() {
            let centre = grid.point(Target::Queen(row).centre());
            if alive {
                let afraid = self.is_at_rest() && self.threat.queen(row) > 0.0;
                let tremble = if afraid { 0.012 * unit * (ui.time.idle * 40.0).sin() } else { 0.0 };
                let queen = Stamp::new(Sprite::QUEEN, centre + Vec2::X * tremble, unit * 0.86);
                let time = ui.time.idle * 0.7 + row as f32 * 1.7;
                ui.stamp(insects::breathing(queen, time));
            } else {
                let unlit = theme::fade(theme::INK, 0.55);
                ui.stamp(Stamp::filling(Sprite::CHAMBER, grid.chamber(row)).tinted(unlit));
                ui.sprite(Sprite::DEAD_QUEEN, centre, unit * 0.8);
            }
        }
    }

    fn paint_hive(&self, ui: &mut Ui, grid: &Grid, board: &Board, place: Place, bees: u32) {
        let (tile, unit) = (grid.tile(place), grid.unit());
        let mut effects = self.timeline.effects(self.clock);
        let launch =
            effects.find(|(effect, _)| *effect == Effect::Launch(place)).map_or(0.0, |it| it.1);
        let swing = 0.03 * (ui.time.idle * 1.3).sin() + 0.14 * arc(launch) * (launch * 20.0).sin();
        let hook = tile.center() - Vec2::Y * unit * 0.48;
        let centre = hook + Vec2::from_angle(swing).rotate(Vec2::Y * unit * 0.48);
        let hive =
            Stamp::new(Sprite::HIVE, centre, unit).turned(swing).scaled(1.0 + 0.1 * arc(launch));
        ui.stamp(hive);
        if bees > 0 {
            ui.stamp(Stamp { sprite: Sprite::HIVE_EYES, ..hive });
        }
        let sends =
            |wave: &Wave| wave.turn() == board.turn() && wave.hive().is_none_or(|it| it == place);
        if self.is_at_rest() && board.outcome().is_none() && board.next_waves().iter().any(sends) {
            ui.sprite(
                Sprite::WAVE,
                tile.center() + vec2(-0.26, -0.16) * unit,
                (unit * 0.5).round(),
            );
        }
    }
}
