//! Changing the size of a draft's board. What no longer fits is kept, and comes back with the room.
//!
//! Rows come and go at the bottom, and columns just before the last, where the hives usually are.

use serde::{Deserialize, Serialize};

use super::waves::{add, exit_of, find_like, hive_of, name};
use super::{Draft, Starter};
use crate::limits::MAX_SIZE;
use crate::{Ground, Place, WaveSpec};

/// What has been cut off, at its places on the largest board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Offcuts {
    ground: Vec<(Place, char)>,
    /// Each with its position among all, since bees fly in that order.
    starters: Vec<(usize, Starter)>,
    dead_queens: Vec<u32>,
    /// The waves whose hive or exit was cut off. Meanwhile their bees come from any that is left.
    pub waves: Vec<WaveSpec>,
}

impl Draft {
    pub(super) fn resize(&mut self, rows: usize, cols: usize) {
        let is_meadow = self.spec.size.take().is_some() || self.spare.is_meadow;
        if is_meadow {
            self.ground.iter_mut().for_each(|line| line.fill(Ground::Plain));
        }
        self.move_last_column(MAX_SIZE);
        self.cut_to(MAX_SIZE, MAX_SIZE);
        self.put_back_offcuts();
        let is_cut = |it: Place| it.row() >= rows || (cols - 1..MAX_SIZE - 1).contains(&it.col());
        self.spare.offcuts = self.offcuts(rows, is_cut);
        self.move_last_column(cols);
        self.cut_to(rows, cols);
        self.spare.is_meadow = is_meadow && rows != cols;
        self.spec.size = is_meadow.then_some(rows as u32);
        if self.spare.is_meadow {
            self.hang_hive();
        }
        self.tidy_waves();
    }

    /// Makes a plain meadow a map, whose hive has a place.
    pub(super) fn hang_hive(&mut self) {
        if self.spec.size.take().is_some() {
            let (row, col) = (self.rows() / 2, self.cols() - 1);
            self.ground[row][col] = Ground::Hive;
        }
    }

    /// Drops or adds rows at the bottom, and columns on the right.
    pub(super) fn cut_to(&mut self, rows: usize, cols: usize) {
        self.ground.resize(rows, Vec::new());
        self.ground.iter_mut().for_each(|line| line.resize(cols, Ground::Plain));
        self.starters.retain(|it| it.place.row() < rows && it.place.col() < cols);
        self.spec.dead_queens.retain(|&row| row as usize <= rows);
    }

    /// Drops or adds columns just before the last, until there are `cols`.
    fn move_last_column(&mut self, cols: usize) {
        let (was, last) = (self.cols() - 1, cols - 1);
        for line in &mut self.ground {
            let end = line.pop().unwrap_or_default();
            line.resize(last, Ground::Plain);
            line.push(end);
        }
        let moved = |place: Place| match place.col() {
            col if col == was => Some(Place::new(place.row(), last)),
            col => (col < last).then_some(place),
        };
        self.starters.retain_mut(|it| moved(it.place).map(|place| it.place = place).is_some());
        for wave in self.script_mut().into_iter().flatten() {
            // A place that is cut off is put where none can be, for `tidy_waves` to find.
            let moved = |place| name(moved(place).unwrap_or(Place::new(MAX_SIZE, 0)));
            (wave.from, wave.exit) = (hive_of(wave).map(moved), exit_of(wave).map(moved));
        }
    }

    fn offcuts(&mut self, rows: usize, is_cut: impl Fn(Place) -> bool) -> Offcuts {
        let features = self.places().filter(|&(it, ground)| is_cut(it) && ground != Ground::Plain);
        let starters = self.starters.iter().cloned().enumerate();
        let dead_queens = self.spec.dead_queens.iter().copied();
        let hives_left = Vec::from_iter(self.hives().filter(|&hive| !is_cut(hive)));
        let is_lost = |exit| is_cut(exit) || !hives_left.iter().any(|&hive| exit.adjoins(hive));
        let is_orphaned = |wave: &WaveSpec| {
            hive_of(wave).is_some_and(&is_cut) || exit_of(wave).is_some_and(is_lost)
        };
        Offcuts {
            ground: features.map(|(place, ground)| (place, ground.symbol())).collect(),
            starters: starters.filter(|(_, it)| is_cut(it.place)).collect(),
            dead_queens: dead_queens.filter(|&row| row as usize > rows).collect(),
            waves: self.script_mut().cloned().into_iter().flatten().filter(is_orphaned).collect(),
        }
    }

    fn put_back_offcuts(&mut self) {
        let Offcuts { ground, starters, dead_queens, waves } =
            std::mem::take(&mut self.spare.offcuts);
        for (place, symbol) in ground {
            if let Some(own) =
                self.ground.get_mut(place.row()).and_then(|it| it.get_mut(place.col()))
            {
                *own = Ground::of_symbol(symbol).unwrap_or_default();
            }
        }
        for (index, starter) in starters {
            self.starters.insert(index.min(self.starters.len()), starter);
        }
        self.spec.dead_queens.extend(dead_queens);
        let Some(script) = self.script_mut() else { return };
        let mut returned = Vec::new();
        for mut wave in waves {
            let without_exit = WaveSpec { exit: None, ..wave.clone() };
            let without_hive = WaveSpec { from: None, ..wave.clone() };
            let without_both = WaveSpec { from: None, ..without_exit.clone() };
            let stand_ins = [without_exit, without_hive, without_both];
            let Some(index) = stand_ins.iter().find_map(|it| find_like(script, it)) else {
                continue;
            };
            // Some of its bees may have been taken away meanwhile.
            let pooled = &mut script[index].bees;
            for (key, count) in &mut wave.bees {
                let left = pooled.entry(key.clone()).or_default();
                *count = (*count).min(*left);
                *left -= *count;
            }
            pooled.retain(|_, count| *count > 0);
            wave.bees.retain(|_, count| *count > 0);
            returned.push(wave);
        }
        returned.into_iter().for_each(|wave| add(script, wave));
    }
}
