//! Moving ants, barring places and raising a wind. All wait until the command ends, so that no hook finds its ant
//! gone from under it, and the odds that were shown for a turn stay true.

use super::turn::Turn;
use crate::{Board, Body, Event, Footing, Ground, InsectId, Place};

#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    Move { ant: InsectId, to: Place },
    Bar { place: Place, turns: u8 },
    Wind { rows: i8 },
}

impl Turn<'_> {
    /// An order counts against the command's share of reactions, which bounds the list.
    pub(super) fn order(&mut self, by: Body, order: Order) {
        self.react(|turn| turn.ledger.orders.push((by, order)));
    }

    #[cold]
    pub(super) fn carry_out_orders(&mut self) {
        for index in 0..self.ledger.orders.len() {
            let (by, order) = self.ledger.orders[index];
            let by = self.board.insect(by.id).copied().unwrap_or(Body { armor: 0, ..by });
            match order {
                Order::Move { ant, to } => self.move_ant(by, ant, to),
                Order::Bar { place, turns } if self.board.bar(place, turns) => {
                    self.ledger.report(|| Event::Barred { by, place, turns: turns.into() });
                }
                Order::Wind { rows } if rows != self.board.wind() => {
                    self.board.counters.wind = rows;
                    self.ledger.report(|| Event::WindRose { by, rows });
                }
                Order::Bar { .. } | Order::Wind { .. } => {}
            }
        }
        self.ledger.orders.clear();
    }

    fn move_ant(&mut self, by: Body, id: InsectId, to: Place) {
        let Some(&before) = self.board.ants().find(|ant| ant.id == id) else { return };
        if self.board.obstacle_to(&before, to).is_none() {
            let (from, ant) = (before.place, self.relocate(before.place, to));
            let by = if by.id == id { ant } else { by };
            self.ledger.report(|| Event::Walked { by, ant, from });
        }
    }

    #[cold]
    pub(super) fn wear_off_bars(&mut self) {
        self.board.counters.has_bars = false;
        for place in self.board.places() {
            let cell = self.board.grid.at_mut(place);
            if cell.barred_for == 1 {
                cell.ground = self.rules.map.ground(place);
                self.ledger.report(|| Event::Unbarred { place });
            }
            cell.barred_for = cell.barred_for.saturating_sub(1);
            self.board.counters.has_bars |= cell.barred_for > 0;
        }
    }
}

impl Board {
    /// The places that are [barred](crate::AntContext::bar), in reading order, each with the ended
    /// turns that it will last through. Meanwhile its [ground](Self::ground) is rock.
    pub fn bars(&self) -> impl Iterator<Item = (Place, u32)> + Clone {
        let places = self.counters.has_bars.then(|| self.places()).into_iter().flatten();
        places.map(|place| (place, self.barred_for(place))).filter(|&(_, turns)| turns > 0)
    }

    /// The ended turns for which `place` stays barred. 0 if it is not.
    #[inline]
    pub fn barred_for(&self, place: Place) -> u32 {
        self.grid.get(place).map_or(0, |cell| cell.barred_for.into())
    }

    /// Bars `place` or lengthens its bar, and says whether it could.
    pub(super) fn bar(&mut self, place: Place, turns: u8) -> bool {
        let left = self.barred_for(place);
        let can =
            u32::from(turns) > left && (left > 0 || self.obstacle(Footing::Water, place).is_none());
        if can {
            let cell = self.grid.at_mut(place);
            (cell.ground, cell.barred_for, self.counters.has_bars) = (Ground::Rock, turns, true);
        }
        can
    }

    /// One bit for each row in which a bee may enter column `col`.
    #[inline]
    pub(crate) fn open_rows(&self, col: usize) -> u32 {
        // A plain meadow's map does not know where its hive hangs.
        let hive = u32::from(col == self.hive().col()) << self.hive().row();
        let rows = 0..if self.counters.has_bars { self.rows() } else { 0 };
        let barred = rows.filter(|&row| self.barred_for(Place::new(row, col)) > 0);
        barred.fold(self.map().open_rows(col) & !hive, |open, row| open & !(1 << row))
    }

    /// Whether nothing bars a bee that flies forward.
    #[inline]
    pub(crate) fn is_open_meadow(&self) -> bool {
        !(self.map().is_drawn() || self.counters.has_bars)
    }
}
