//! Scripted players with a person's reaction time and aim, and the difficulty that they find.

use std::collections::VecDeque;

use avb_core::Dice;
use avb_core::invaders::{Kind, Mode, SpaceInvaders, Sprite, Status};

use crate::invaders::{At, places, ship, steer};

#[derive(Clone, Copy)]
pub struct Skill {
    /// How many updates old the picture is that it acts on.
    reaction: usize,
    /// How far its aim is off at most, in pixels.
    wobble: u32,
    /// How much of a target's motion it allows for, in percent.
    lead: i32,
    /// How many bombs in 100 it never sees.
    blindness: u64,
    /// Updates between two shots.
    trigger: u64,
}

const NEWCOMER: Skill = Skill { reaction: 12, wobble: 24, lead: 50, blindness: 30, trigger: 14 };
const PRACTISED: Skill = Skill { reaction: 8, wobble: 12, lead: 85, blindness: 8, trigger: 9 };
pub const SHARPSHOOTER: Skill =
    Skill { reaction: 0, wobble: 0, lead: 100, blindness: 0, trigger: 6 };

/// What was on the screen at one moment.
struct Glimpse {
    targets: Vec<(u64, At)>,
    bombs: Vec<At>,
}

/// Plays from the sprites alone, with one step and one shot an update at most.
pub struct Pilot {
    skill: Skill,
    dice: Dice,
    salt: u64,
    memory: VecDeque<Glimpse>,
    error: i32,
    last_shot: u64,
}

impl Pilot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            skill,
            salt: dice.next_seed(),
            dice,
            memory: VecDeque::new(),
            error: 0,
            last_shot: 0,
        }
    }

    pub fn play(&mut self, game: &mut SpaceInvaders) {
        self.look(game);
        let (x, y) = ship(game);
        let aim = self.aim(x, y).map_or(x, |aim| aim + self.error);
        steer(game, self.safest(aim, (x, y)));

        let sheltered = places(game, Kind::Bunker).iter().any(|at| (at.0 - x).abs() < 32);
        let near = (aim - x).abs() < if sheltered { 8 } else { 8 + self.skill.wobble as i32 * 2 };
        if near && game.tick() >= self.last_shot + self.skill.trigger && game.shoot() {
            self.last_shot = game.tick();
            let wobble = self.skill.wobble;
            self.error = (self.dice.below(wobble + 1) + self.dice.below(wobble + 1)) as i32;
            self.error -= wobble as i32;
        }
    }

    fn look(&mut self, game: &SpaceInvaders) {
        let seen = |bomb: &&dyn Sprite| {
            let luck = (bomb.id() ^ self.salt).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
            bomb.kind() == Kind::Bomb && luck % 100 >= self.skill.blindness
        };
        let targets = game.items().filter(|item| item.kind() == Kind::Alien);
        self.memory.push_back(Glimpse {
            targets: targets.map(|item| (item.id(), (item.x(), item.y()))).collect(),
            bombs: game.items().filter(seen).map(|bomb| (bomb.x(), bomb.y())).collect(),
        });
        if self.memory.len() > self.skill.reaction + 5 {
            self.memory.pop_front();
        }
    }

    /// The glimpse that it acts on. The four older ones tell it the fleet's speed.
    fn noticed(&self) -> &Glimpse {
        &self.memory[4.min(self.memory.len() - 1)]
    }

    /// Where to stand to hit a low alien nearby.
    fn aim(&self, x: i32, y: i32) -> Option<i32> {
        let targets = &self.noticed().targets;
        let &(id, now) = targets.first()?;
        let earlier = self.memory[0].targets.iter().find(|target| target.0 == id);
        let moved = earlier.map_or(0, |(_, at)| now.0 - at.0);
        let columns = || targets.iter().map(|(_, at)| at.0);
        let (to_left, to_right) = (17 - columns().min()?, 623 - columns().max()?);
        let spots = targets.iter().map(|&(_, at)| {
            let flight = self.skill.reaction as i32 + (y - at.1 - 30) / 13;
            let travel = moved * flight / 4 * self.skill.lead / 100;
            let bounced = 2 * travel.clamp(to_left, to_right) - travel;
            (at.0 + bounced, at.1)
        });
        spots.min_by_key(|&(spot, low)| (spot - x).abs() - 2 * low).map(|(spot, _)| spot)
    }

    /// The spot nearest to `aim` that it can walk to without meeting a bomb that it has noticed.
    fn safest(&self, aim: i32, (x, y): At) -> i32 {
        let struck = |spot: i32, bomb: &At| {
            let fallen = bomb.1 + 5 * self.skill.reaction as i32;
            (0..20).any(|time| {
                let there = x + (spot - x).clamp(-6 * time, 6 * time);
                (there - bomb.0).abs() < 26 && (fallen + 5 * time - y).abs() < 20
            })
        };
        let spots = (-10..=10).map(|step| (x + 12 * step).clamp(17, 623)).chain([aim]);
        let risk = |spot| self.noticed().bombs.iter().filter(|bomb| struck(spot, bomb)).count();
        spots.min_by_key(|&spot| (risk(spot), (spot - aim).abs())).unwrap()
    }
}

/// In how many of 100 games the player clears each of the first six fleets.
fn fleets_cleared(name: &str, skill: Skill, mode: Mode) -> [u32; 6] {
    let mut cleared = [0; 6];
    for seed in 0..100 {
        let (mut game, mut pilot) = (SpaceInvaders::standard(mode, seed), Pilot::new(skill, seed));
        while game.status() == Status::Playing && game.fleet_number() <= 6 {
            pilot.play(&mut game);
            game.update();
        }
        let count = game.fleet_number() - u32::from(game.status() != Status::Won);
        cleared[..count as usize].iter_mut().for_each(|games| *games += 1);
    }
    println!("{name}, {mode}: {cleared:?}");
    cleared
}

#[test]
fn a_sharpshooter_wins_classic() {
    assert!(fleets_cleared("sharpshooter", SHARPSHOOTER, Mode::Classic)[0] >= 95);
}

#[test]
fn a_newcomer_clears_the_first_fleet_within_a_few_tries_but_never_the_fourth() {
    let arcade = fleets_cleared("newcomer", NEWCOMER, Mode::Arcade);
    assert!((40..=85).contains(&arcade[0]) && arcade[3] == 0);
    assert!((33..=85).contains(&fleets_cleared("newcomer", NEWCOMER, Mode::Classic)[0]));
}

#[test]
fn the_fourth_fleet_is_hard_for_a_practised_player() {
    let arcade = fleets_cleared("practised", PRACTISED, Mode::Arcade);
    assert!(arcade[1] >= 70 && (5..=35).contains(&arcade[3]));
}
