//! The hives, their exits, and the waves that they launch.

use super::turn::Turn;
use crate::insect::Cues;
use crate::level::Rules;
use crate::limits::MAX_HIVES;
use crate::{Board, Body, Dice, Event, Ground, InsectId, Place, Wave};

/// The exits of some hives, in a list that is copied without allocating.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Exits {
    places: [Place; 2 * MAX_HIVES],
    count: u8,
}

impl Exits {
    fn push(&mut self, exit: Place) {
        self.places[usize::from(self.count)] = exit;
        self.count += 1;
    }

    /// A single exit uses no dice.
    #[inline]
    fn draw(&self, dice: &mut Dice) -> Place {
        let drawn = if self.count == 1 { 0 } else { dice.below(self.count.into()) };
        self.places[drawn as usize % self.places.len()]
    }
}

/// The row of a meadow's hive. A map has hives of its own, and uses no dice.
pub(super) fn draw_row(rules: &Rules, dice: &mut Dice) -> usize {
    if rules.map.is_drawn() {
        return 0;
    }
    let rows = rules.hive_rows();
    let skipped = 0..dice.below(rows.count_ones());
    skipped.fold(rows, |rows, _| rows & (rows - 1)).trailing_zeros() as usize
}

impl Board {
    pub(super) fn hang_hives(&mut self, meadow_row: usize) {
        let Self { level, grid, counters, .. } = self;
        let map = &level.rules().map;
        let own = [Place::new(meadow_row, map.cols - 1)];
        let hives = if map.is_drawn() { &map.hives[..] } else { &own };
        counters.hive = hives[0];
        for &hive in hives {
            grid.at_mut(hive).ground = Ground::Hive;
            for exit in map.exits_of(hive) {
                if !std::mem::replace(&mut grid.at_mut(exit).is_exit, true) {
                    counters.exits.push(exit);
                }
            }
        }
    }

    /// Where the hive is: the first of the [`hives`](Self::hives), if there are several.
    #[inline]
    pub fn hive(&self) -> Place {
        self.counters.hive
    }

    /// Where the hives are, in reading order.
    pub fn hives(&self) -> &[Place] {
        let map = self.map();
        if map.is_drawn() { &map.hives } else { std::slice::from_ref(&self.counters.hive) }
    }

    /// Whether bees land on `place`: it is directly above or below a hive.
    #[inline]
    pub fn is_exit(&self, place: Place) -> bool {
        self.grid.get(place).is_some_and(|cell| cell.is_exit)
    }

    /// The exits, hive by hive and the upper one first.
    pub fn exits(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let Exits { places, count } = self.counters.exits;
        places.into_iter().take(count.into())
    }

    /// The exits that a bee of `wave` may land on, each equally likely.
    pub fn exits_for(&self, wave: &Wave) -> impl Iterator<Item = Place> + Clone + use<> {
        let (hive, only) = (wave.hive(), wave.exit());
        self.exits().filter(move |&exit| match only {
            Some(only) => exit == only,
            None => hive.is_none_or(|hive| exit.adjoins(hive)),
        })
    }

    /// How many bees are still to be launched.
    #[inline]
    pub fn bees_in_hive(&self) -> u32 {
        self.counters.bees_in_hive
    }

    /// The scripted waves that are still to be launched, by turn.
    pub fn waves_to_come(&self) -> &[Wave] {
        self.level.rules().swarm.waves_from(self.turn())
    }

    /// The announced waves: those of the next turn that has any, which may be this one.
    pub fn next_waves(&self) -> &[Wave] {
        self.level.rules().swarm.next_waves(self.turn())
    }

    #[inline(never)]
    fn launch_by_dice(&mut self, rules: &Rules, dice: &mut Dice) {
        let (swarm, bees) = (&rules.swarm, &rules.cast.species[rules.cast.ants..]);
        let [least, most] = swarm.wave;
        let count = (least + dice.below(most - least + 1)).min(self.bees_in_hive());
        let hatch = |index: usize| Body::new(InsectId(0), &bees[index], Place::default());
        // A swarm of one species uses no dice.
        if swarm.weights.len() == 1 {
            let bee = hatch(0);
            self.launch_many(count, None, dice, |_| bee);
        } else {
            self.launch_many(count, None, dice, |dice| hatch(swarm.draw(dice)));
        }
    }

    #[inline(never)]
    fn launch_by_script(&mut self, rules: &Rules, dice: &mut Dice) {
        let turn = self.turn();
        for wave in rules.swarm.next_waves(turn).iter().filter(|wave| wave.turn() == turn) {
            let mut exits = Exits::default();
            self.exits_for(wave).for_each(|exit| exits.push(exit));
            for &(species, count) in wave.bees() {
                let species = &rules.cast.species[species.index()];
                let mut bee = Body::new(InsectId(0), species, Place::default());
                if let Some(armor) = wave.armor() {
                    (bee.armor, bee.full_armor) = (armor as u16, armor as u16);
                }
                self.launch_many(count, Some(&exits), dice, |_| bee);
            }
        }
    }

    /// Each bee draws its exit, and then `hatch` gives the rest of it.
    #[inline(always)]
    fn launch_many(
        &mut self,
        count: u32,
        exits: Option<&Exits>,
        dice: &mut Dice,
        hatch: impl Fn(&mut Dice) -> Body,
    ) {
        let (first, exits) = (self.counters.next_id, exits.unwrap_or(&self.counters.exits));
        self.bees.extend((0..count).map(|number| {
            let place = exits.draw(dice);
            self.grid.at_mut(place).bees += 1;
            Body { id: InsectId(first.wrapping_add(number)), place, ..hatch(dice) }
        }));
        self.counters.next_id = first.wrapping_add(count);
        self.counters.bees_in_hive -= count;
    }
}

impl Turn<'_> {
    /// Adds this turn's wave to the line of bees.
    #[inline(always)]
    pub(super) fn launch(&mut self, dice: &mut Dice, cues: Cues) {
        let (rules, first) = (self.rules, self.board.bees.len());
        if self.board.bees_in_hive() == 0 || self.board.turn() <= rules.swarm.calm {
            return;
        }
        match rules.swarm.script {
            Some(_) => self.board.launch_by_script(rules, dice),
            None => self.board.launch_by_dice(rules, dice),
        }
        if self.ledger.is_reporting() || cues.has_any(Cues::LAUNCHED) {
            let launched = first..self.board.bees.len();
            self.reborrow().announce(launched);
        }
    }

    #[inline(never)]
    fn announce(&mut self, launched: std::ops::Range<usize>) {
        for &bee in &self.board.bees[launched.clone()] {
            let hive = || self.board.hives().iter().find(|&&hive| bee.place.adjoins(hive));
            self.ledger.report(|| Event::Launched { bee, hive: *hive().unwrap_or(&bee.place) });
        }
        for bee in launched {
            self.run_launch_hook(bee);
        }
    }
}
