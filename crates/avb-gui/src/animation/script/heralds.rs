//! What no insect does: a queen's power, a leaf's end, and the goal's.

use avb_core::{Event, Target};

use super::{FLIGHT, Script};
use crate::animation::Effect;
use crate::art::{Missile, Sprite};
use crate::grid::Cell;
use crate::paint::vec2;
use crate::sound::effects;

impl Script<'_> {
    /// A queen throws her power to its place. Returns when what it does may begin.
    pub(super) fn power(&mut self, events: &[Event]) -> f32 {
        for event in events {
            if let Event::PowerPlayed { row, power, place, .. } = *event {
                let (sprite, from) = (Sprite::of_power(power), Target::Queen(row).centre());
                let (missile, to) = (Missile::Lobbed(sprite), place.centre());
                self.effect(0.0, FLIGHT, Effect::Missile { missile, from, to });
                self.effect(FLIGHT, 0.6, Effect::Herald(sprite, to));
                self.sound(FLIGHT / 2.0, effects::of_power(power));
                return FLIGHT;
            }
        }
        0.0
    }

    /// What comes once the insects are done.
    pub(super) fn aftermath(&mut self, events: &[Event]) {
        let end = self.timeline.end;
        let middle = vec2(self.after.cols() as f32, self.after.rows() as f32) / 2.0;
        self.now = 0.0;
        for event in events {
            let (sprite, sound) = match *event {
                Event::GoalMet { .. } => (Sprite::STAR, effects::GOAL_MET),
                Event::GoalMissed { .. } => (Sprite::NO_ENTRY, effects::GOAL_MISSED),
                Event::Unbarred { place, .. } => {
                    self.effect(0.0, end + 0.2, Effect::Withering(place));
                    continue;
                }
                _ => continue,
            };
            self.effect(end, 0.8, Effect::Herald(Sprite::GOAL, middle));
            self.effect(end + 0.15, 0.65, Effect::Herald(sprite, middle));
            self.sound(end, sound);
        }
    }
}
