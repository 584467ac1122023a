//! Thousands of seeded, random things that a player might do, through every screen.

use std::collections::{BTreeSet, HashMap};

use avb_core::Dice;
use avb_core::campaign::Pack;
use avb_core::store::{MemoryStorage, Storage};

use super::*;
use crate::ui::{Answer, Role, Use};
use KeyCode::*;

const STEPS: usize = 450;
/// All but the one that shows while a long game loads.
const SCREENS: usize = 18;
const KEYS: [KeyCode; 24] = [
    Up, Down, Left, Right, Tab, Tab, Enter, Enter, Space, Escape, Backspace, Delete, Home, End,
    PageUp, PageDown, F1, F2, F3, F4, F5, F6, F9, F12,
];
const LETTERS: [char; 16] =
    ['1', '2', '0', '9', 'a', 'c', 'e', 'p', 'r', 'u', 'w', '+', '?', 'é', 'ש', ' '];
const PASTES: [&str; 5] = ["60", "99999999999999999999999", "../a\\b\n\"c\"", "e\u{301}👩‍👩‍👧", ""];

struct Monkey {
    player: Player,
    dice: Dice,
    /// How often each thing on each screen has been pressed.
    presses: HashMap<(&'static str, String), u32>,
    seen: BTreeSet<&'static str>,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.dice.below(among.len() as u32) as usize].clone()
    }

    fn anywhere(&mut self) -> Vec2 {
        let size = self.player.frame.canvas.bounds().size();
        vec2(self.dice.below(size.x as u32) as f32, self.dice.below(size.y as u32) as f32)
    }

    /// A control, or words that may be one: the least pressed of a few, to get everywhere.
    fn target(&mut self) -> Vec2 {
        let is_control = |role| !matches!(role, Role::Text | Role::Heading | Role::Picture);
        let controls = self.player.widgets().iter().filter(|it| is_control(it.role));
        let controls =
            controls.filter(|it| !it.name.is_empty() && it.window.contains(it.rect.center()));
        let mut targets = Vec::from_iter(controls.map(|it| (it.name.clone(), it.rect.center())));
        if targets.is_empty() {
            targets
                .extend(self.player.lines().iter().map(|it| (it.text.clone(), it.rect.center())));
        }
        targets.push((String::new(), self.anywhere()));
        let screen = self.player.app.screens().last().copied().unwrap_or_default();
        let few = [(); 6].map(|()| self.pick(&targets));
        let presses = |name: &String| self.presses.get(&(screen, name.clone())).copied();
        let (name, at) = few.into_iter().min_by_key(|(name, _)| presses(name)).unwrap();
        *self.presses.entry((screen, name)).or_default() += 1;
        at
    }

    fn inputs(&mut self) -> Vec<Input> {
        use Input::*;
        let (at, to, shift) = (self.target(), self.anywhere(), self.dice.below(5) == 0);
        let key = |code, ctrl| vec![Key { code, shift, ctrl, repeat: false }, KeyUp(code)];
        let (finger, lifted) = (Touch([Some(at), None]), Touch([None; 2]));
        match self.dice.below(30) {
            0..8 => vec![Mouse, Move(at), Press(at), Release(at)],
            8..12 => vec![finger, Press(at), Release(at), lifted],
            12 => vec![Mouse, Move(to), Press(to), Release(to), SecondClick(to)],
            13 => vec![Mouse, Move(at), Press(at), Move(to), Release(to)],
            14 => vec![Mouse, Move(at), Press(at), Move(to), RightClick, Release(to)],
            15 => vec![finger, Press(at), Move(to), Release(to), lifted],
            16 => vec![finger, Press(at), LongPress(at), Move(to), LetGo, lifted],
            17 => {
                let pinch = Pinch { centre: at, zoom: self.pick(&[0.5, 3.0]), pan: to - at };
                vec![finger, Press(at), Touch([Some(at), Some(to)]), LetGo, pinch, lifted]
            }
            18 => vec![Mouse, Move(to), Wheel(self.pick(&[-1.0, 1.0, 1.0]))],
            19 => vec![FocusLost, FocusGained],
            20 => key(self.pick(&[Z, Y]), true),
            21 => vec![Chord { code: self.pick(&[A, X, Left, Right, Backspace, Delete]), shift }],
            22..25 => vec![Char { character: self.pick(&LETTERS), repeat: false }],
            _ => key(self.pick(&KEYS), false),
        }
    }

    fn step(mut self) -> Self {
        self.seen.extend(self.player.app.screens());
        let inputs = match self.dice.below(200) {
            0 => return Self { player: self.player.restart(""), ..self },
            1..5 => return self.go_back(),
            5..13 => {
                self.player.pixels = self.pick(&[&fit::PHONES[..], &fit::WINDOWS].concat()).into();
                Vec::new()
            }
            13..17 => {
                let text = self.pick(&PASTES).repeat(self.pick(&[1, 1, 500]));
                self.player.app.hear([Answer::Pasted(text)]);
                Vec::new()
            }
            17..21 if !self.player.widgets().is_empty() => {
                let widgets = self.player.widgets().to_vec();
                let how = self.pick(&[Use::Press, Use::Focus, Use::Type("7".into())]);
                let answer = Answer::Used(self.pick(&widgets).id, how);
                self.player.app.hear([answer]);
                Vec::new()
            }
            _ => self.inputs(),
        };
        let seconds = self.pick(&[0.0, 0.02, 0.3, 2.0]);
        match self.player.app.frame(self.player.pixels, seconds, &inputs) {
            Some(frame) => self.player.frame = frame,
            None => self.player = self.player.restart(""),
        }
        let Player { frame, app, pixels, .. } = &self.player;
        assert_eq!(frame.requests.faults, [""; 0], "in {pixels} on {:?}", app.screens());
        self
    }

    /// Escape leaves every screen but a game, where it opens the menu that has the way out.
    fn go_back(mut self) -> Self {
        for _ in 0..30 {
            self.player.send(&[Input::Mouse]);
            self.player.wait(3.0);
            if self.player.app.screens().len() == 1 {
                self.player.check_store();
                return self;
            }
            let is_there = |name: &&str| {
                self.player.texts().contains(name) || self.player.reach(name).is_some()
            };
            match ["Leave", "Back to title"].into_iter().find(is_there) {
                Some(way_out) => self.player.click(way_out),
                None => self.player.press(&[Escape]),
            }
        }
        panic!("no way back from {:?}, on {:?}", self.player.app.screens(), self.player.texts())
    }
}

/// Lets a monkey loose on each of `starts`, and gives the screens that they reached.
fn roam(starts: [Player; 6], first_seed: u64) -> BTreeSet<&'static str> {
    let (mut presses, mut seen) = Default::default();
    for (player, seed) in starts.into_iter().zip(first_seed..) {
        let monkey = Monkey { player, dice: Dice::new(seed), presses, seen };
        let monkey = (0..STEPS).fold(monkey, |monkey, _| monkey.step()).go_back();
        (presses, seen) = (monkey.presses, monkey.seen);
    }
    seen
}

#[test]
fn whatever_is_done_nothing_panics_back_leads_to_the_title_and_the_store_is_sound() {
    let levels = Pack::campaign().levels().to_vec();
    let with_reward = levels.iter().find(|it| it.reward().is_some()).unwrap();
    let after = |mut player: Player, names: &[&str]| {
        for name in names {
            player.click(name);
            player.rest();
        }
        player
    };
    let lost = || {
        let mut player = Player::new("--seed 1");
        player.give_up();
        player
    };
    let finished = || Player::winning(&levels[levels.len() - 1].level());
    // What is rarely come upon by chance is started from.
    let starts = || {
        [
            Player::new(""),
            Player::new("--size 26 --timer 5 --seed 1"),
            Player::new("--size 3 --bees 4 --seed 1"),
            Player::new("--invaders"),
            after(Player::new(""), &["Workshop"]),
            after(Player::winning(&with_reward.level()), &["Next level"]),
        ]
    };
    let later_starts = || {
        [
            after(lost(), &["Replay"]),
            after(lost(), &["Review"]),
            Player::camping(&expedition::first_camp(expedition::is_shopping)),
            finished(),
            after(after(finished(), &["The end"]).restart(""), &["Campaign", "Play"]),
            Player::with_every_twist(),
        ]
    };
    // This is by far the longest test, so it takes two cores.
    let seen = std::thread::scope(|scope| {
        let later = scope.spawn(|| roam(later_starts(), 6));
        &roam(starts(), 0) | &later.join().unwrap()
    });
    assert!(seen.len() >= SCREENS, "only {} screens were reached: {seen:#?}", seen.len());
}

impl Player {
    fn check_store(&self) {
        let (data, storage) = (self.home.path().join("data"), MemoryStorage::default());
        let mut paths = Vec::from_iter(data.exists().then(|| data.clone()));
        while let Some(path) = paths.pop() {
            match path.read_dir() {
                Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) => {
                    let name = path.strip_prefix(&data).unwrap().to_str().unwrap();
                    let text = std::fs::read_to_string(&path).unwrap();
                    storage.write(&name.replace('\\', "/"), &text).unwrap();
                }
            }
        }
        invariants::assert_sound(&storage, &self.roster);
    }
}
