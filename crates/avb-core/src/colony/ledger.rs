//! What a command keeps track of. Between commands it holds only room, and is no part of the game.

use std::ops::Range;

use super::nearby::Nearby;
use super::orders::Order;
use crate::{Body, Event};

#[derive(Debug, Default)]
pub(super) struct Ledger {
    /// `None` in a rollout, which reports nothing.
    report: Option<Report>,
    pub nearby: Nearby,
    /// The bee that last met an ant, and so the likeliest one for a hook to name.
    pub flying: usize,
    /// Whether the line of bees holds any that are dead or gone.
    pub gaps: bool,
    /// How many hooks are running, each set off by the one before.
    pub depth: u8,
    /// Whether a [`Hook::Blow`](crate::Hook::Blow) is running.
    pub is_following_up: bool,
    /// How many reactions this command has set off.
    pub reactions: u32,
    /// What is to be done as the command ends, each after its cause.
    pub orders: Vec<(Body, Order)>,
    /// How many bees area attacks have hit: the one cost of a turn that its board does not show.
    pub area_hits: u64,
    /// Whether this turn is a trial for the threat map, in which every bee gets its go.
    pub rehearsing: bool,
    /// In such a trial, the bees whose go is still to come. No ant can touch them.
    pub spared: Range<usize>,
}

#[derive(Debug)]
struct Report {
    events: Vec<Event>,
    /// The length of `events` at which this command has reported its share.
    limit: usize,
    /// How many of the level's species are ants. They come first.
    ants: usize,
    left_out: u64,
    bees_killed: u32,
}

impl Report {
    /// Takes back the event that has gone past the limit, unless it is vital.
    #[cold]
    fn leave_out_last(&mut self) {
        // There can be no more of these than the board has places.
        let is_vital = |event: &Event| match *event {
            Event::Died { insect } => insect.species.index() < self.ants,
            Event::ReachedQueen { killed, .. } => killed,
            Event::Stormed { .. } | Event::Doomed { .. } | Event::Ended { .. } => true,
            _ => matches!(event, Event::GoalMissed {} | Event::GoalMet {}),
        };
        if let Some(event) = self.events.pop_if(|event| !is_vital(event)) {
            self.left_out += 1;
            self.bees_killed += u32::from(matches!(event, Event::Died { .. }));
        }
    }
}

impl Ledger {
    pub fn start_reporting(&mut self, events: Vec<Event>, ants: usize) {
        let limit = events.len() + Event::MOST_REPORTED;
        self.report = Some(Report { events, limit, ants, left_out: 0, bees_killed: 0 });
    }

    pub fn stop_reporting(&mut self) -> Vec<Event> {
        let Some(Report { mut events, left_out, bees_killed, .. }) = self.report.take() else {
            return Vec::new();
        };
        if left_out > 0 {
            let ending = events.pop_if(|last| matches!(last, Event::Ended { .. }));
            events.push(Event::Summarised { events: left_out, bees_killed });
            events.extend(ending);
        }
        events
    }

    #[inline(always)]
    pub fn is_reporting(&self) -> bool {
        self.report.is_some()
    }

    #[inline(always)]
    pub fn report(&mut self, event: impl FnOnce() -> Event) {
        if let Some(report) = &mut self.report {
            std::hint::cold_path();
            report.events.push(event());
            if report.events.len() > report.limit {
                report.leave_out_last();
            }
        }
    }
}
