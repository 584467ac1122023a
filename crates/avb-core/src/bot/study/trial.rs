//! One trial of an ant: dummies are set out, something happens, and their harm is read.

use super::arena::{Arena, CENTRE, DEADLY, DUMMY_ARMOR, HARMLESS};
use crate::order::sort_by;
use crate::{Colony, Command, Place};

/// What sets the ant off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trigger {
    Placed,
    TurnsPass,
    /// One harmless sting a turn, by so many bees.
    Stung(u32),
    Killed,
}

/// What one dummy suffered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Toll {
    pub damage: u32,
    /// The goes that it missed, and the columns that it was flung back.
    pub delay: u32,
    /// The turns in which it suffered either.
    pub turns: u32,
}

impl Toll {
    pub fn is_some(&self) -> bool {
        self.damage + self.delay > 0
    }

    fn beyond(self, other: Self) -> Self {
        Self {
            damage: self.damage.saturating_sub(other.damage),
            delay: self.delay.saturating_sub(other.delay),
            turns: self.turns.saturating_sub(other.turns),
        }
    }
}

const STINGERS_PLACE: Place = Place::new(CENTRE.row(), CENTRE.col() + 1);

impl Arena {
    /// What `trigger` alone does to a dummy on each of `posts`, and then to each bee that stings.
    pub(super) fn try_out(&self, trigger: Trigger, posts: &[Place], turns: u32) -> Vec<Toll> {
        let once = [(HARMLESS, 1)];
        let (trial, control) = match trigger {
            Trigger::TurnsPass => return self.run(posts, &[], false, turns),
            Trigger::Placed => {
                (self.run(posts, &[], true, turns), self.run(posts, &[], false, turns))
            }
            Trigger::Stung(stings) => {
                let stingers: Vec<_> = (1..=stings).map(|turn| (HARMLESS, turn)).collect();
                let idlers = vec![(HARMLESS, 0); stingers.len()];
                (self.run(posts, &stingers, false, turns), self.run(posts, &idlers, false, turns))
            }
            Trigger::Killed => (
                self.run(posts, &[(DEADLY, 1)], false, turns),
                self.run(posts, &once, false, turns),
            ),
        };
        trial.into_iter().zip(control).map(|(trial, control)| trial.beyond(control)).collect()
    }

    /// The places that `trigger` can harm, in reading order. An ant that picks one target shows
    /// them one by one, so those found are taken away until no more are.
    pub(super) fn footprint(&self, trigger: Trigger, mut posts: Vec<Place>) -> Vec<Place> {
        let mut touched = Vec::new();
        loop {
            let mut tolls = self.try_out(trigger, &posts, 4).into_iter();
            let known = touched.len();
            touched.extend(posts.extract_if(.., |_| tolls.next().is_some_and(|it| it.is_some())));
            if touched.len() == known {
                sort_by(&mut touched, Ord::cmp);
                return touched;
            }
        }
    }

    /// Whether the ant is still there after a harmless sting.
    pub(super) fn outlasts_a_sting(&self) -> bool {
        let mut colony = self.set_out(&[], &[(HARMLESS, 1)], false);
        colony.apply_silently(Command::End).ok();
        colony.board().ant_at(CENTRE).is_some()
    }

    pub(super) fn set_out(&self, posts: &[Place], stingers: &[Stinger], buy: bool) -> Colony {
        let mut setup = self.setup();
        posts.iter().for_each(|&post| setup.dummy(HARMLESS, post, 0));
        stingers.iter().for_each(|&(dummy, turn)| setup.dummy(dummy, STINGERS_PLACE, turn));
        if buy {
            setup.base()
        } else {
            setup.subject()
        }
        let mut colony = setup.start();
        if buy {
            colony.apply_silently(self.purchase()).ok();
        }
        colony
    }

    fn run(&self, posts: &[Place], stingers: &[Stinger], buy: bool, turns: u32) -> Vec<Toll> {
        let mut colony = self.set_out(posts, stingers, buy);
        let starts = posts.iter().copied().chain(stingers.iter().map(|_| STINGERS_PLACE));
        let mut tolls = vec![Toll::default(); posts.len() + stingers.len()];
        for turn in 1..=turns {
            colony.apply_silently(Command::End).ok();
            let mut bees = colony.board().bees().peekable();
            for ((toll, start), id) in tolls.iter_mut().zip(starts.clone()).zip(1..) {
                let now = match bees.next_if(|bee| u32::from(bee.id()) == id) {
                    Some(bee) => {
                        let flung = bee.place().col().saturating_sub(start.col()) as u32;
                        (DUMMY_ARMOR - bee.armor(), turn - bee.memory()[1] + flung)
                    }
                    None => (DUMMY_ARMOR, toll.delay),
                };
                toll.turns += u32::from(now != (toll.damage, toll.delay));
                (toll.damage, toll.delay) = now;
            }
        }
        tolls
    }
}

/// A dummy in front of the ant, and the turn in which it stings.
type Stinger = (super::arena::Dummy, u32);
