//! What it is worth to change where the bees fly.

use super::worth::Appraiser;
use crate::bot::study::{AntProfile, Detour, Detours, Fork};

impl Appraiser<'_> {
    /// What the detours of `ant` would spare the colony from the cell `from`, in food.
    pub fn steering(&self, ant: &AntProfile, detours: &Detours, from: usize) -> f32 {
        let (w, routes) = (self.weights, &self.field.routes);
        let wall = ant.blocks.then(|| (from, w.own_wear * ant.cost as f32 / ant.armor as f32));
        let (mut now, mut soon) = (0.0, 0.0);
        for detour in &detours.from[from] {
            let stream = &self.field.streams[detour.cell * routes.len() + detour.route];
            let gain = |fork| self.gain(fork, detours.bend(fork, detour), detour, wall);
            if let (armor @ 0.1.., fork) = stream.leaving {
                now += armor * gain(fork);
            }
            if let armor @ 0.001.. = stream.arriving.armor + stream.launched.armor {
                soon += armor * gain(routes[detour.route].forks[detour.cell]);
            }
        }
        let taste = if detours.bars { w.barring } else { 1.0 };
        (now * w.steer_now + soon * w.steer_soon) * taste * self.outlook.food_per_armor
    }

    /// For each point of armor that takes the `new` ways in place of the `old`. An ant that blocks
    /// will stand in the cell of `wall`, and a sting will cost it that much food.
    fn gain(&self, old: Fork, new: Fork, detour: &Detour, wall: Option<(usize, f32)>) -> f32 {
        if old == new {
            return 0.0;
        }
        let (w, routes) = (self.weights, self.field.routes.len());
        let (here, armor) = (&self.field.cells[detour.cell], self.outlook.usual_bee.armor);
        let held = |danger: f32| danger * w.held - w.exposure * here.fire.min(armor) / armor;
        let cost = |target: usize, wall: Option<(usize, f32)>| {
            let danger = self.field.streams[target * routes + detour.route].danger;
            match wall.filter(|wall| wall.0 == target) {
                Some((_, wear)) => held(danger) + wear / self.outlook.food_per_armor,
                None => danger - w.exposure * self.field.cells[target].welcome.min(armor) / armor,
            }
        };
        let mean =
            |fork: Fork, wall| fork.targets().map(|it| cost(it, wall)).sum::<f32>() * fork.chance;
        if new.targets().next().is_none() {
            return mean(old, None) - held(here.danger);
        }
        mean(old, None) - mean(new, wall)
    }
}
