//! The scene, run without a display.

use avb_core::Roster;
use avb_core::invaders::{Kind, SpaceInvaders, Status};
use avb_core::store::Store;
use tempfile::TempDir;

use super::field::{View, blocks};
use super::*;
use crate::paint::{Canvas, Shape, theme, vec2};
use crate::ui::{Devices, Memory, Requests, Time};

struct Rig {
    scene: Invaders,
    profile: Profile,
    memory: Memory,
    devices: Devices,
    _folder: TempDir,
}

impl Rig {
    fn new(mode: Mode) -> Self {
        let folder = TempDir::new().unwrap();
        let mut profile = Profile::native(Roster::new(), Store::at(folder.path()));
        let scene = Invaders::new(mode, Some(1), &mut profile);
        Self {
            scene,
            profile,
            memory: Memory::default(),
            devices: Devices::default(),
            _folder: folder,
        }
    }

    /// Runs the scene once. Returns whether it stays, and the words that it shows.
    fn run(&mut self, step: f32, input: Option<Input>) -> (bool, String) {
        let (canvas, time) = (Canvas::new(vec2(1280.0, 720.0)), Time { step, idle: 0.0 });
        let mut requests = Requests::default();
        input.inspect(|&input| self.devices.before(input));
        let mut ui =
            Ui::new(canvas, 100, time, input, &self.devices, &mut self.memory, &mut requests);
        let stays = matches!(self.scene.frame(&mut ui, &mut self.profile), Go::Stay);
        let words = |shape: &Shape| match shape {
            Shape::Text(line) => format!("{}|", line.text),
            _ => String::new(),
        };
        (stays, ui.finish().shapes().iter().map(words).collect())
    }

    fn press(&mut self, code: KeyCode) -> bool {
        self.run(0.0, Some(Input::Key { code, shift: false, ctrl: false, repeat: false })).0
    }

    fn wait(&mut self, seconds: u32) -> String {
        (0..2 * seconds).map(|_| self.run(0.5, None).1).last().unwrap()
    }

    fn game(&self) -> &SpaceInvaders {
        self.scene.invaders.game()
    }
}

#[test]
fn keys_tapped_within_one_frame_move_and_fire() {
    let mut rig = Rig::new(Mode::Arcade);
    for key in [KeyCode::Left, KeyCode::Space] {
        rig.press(key);
        rig.run(0.0, Some(Input::KeyUp(key)));
    }
    rig.wait(1);
    let ship = rig.game().items().next().unwrap();
    let aliens = rig.game().items().filter(|item| item.kind() == Kind::Alien).count();
    assert_eq!((rig.game().tick(), ship.x(), aliens), (30, 314, 54));
}

#[test]
fn one_thumb_moves_while_the_other_fires() {
    let mut rig = Rig::new(Mode::Arcade);
    let (left, fire) = (Some(vec2(40.0, 600.0)), Some(vec2(1200.0, 600.0)));
    for fingers in [[left, None], [left, fire], [None, None]] {
        rig.run(0.0, Some(Input::Touch(fingers)));
    }
    assert!(rig.wait(1).contains("Fire|"));
    let aliens = rig.game().items().filter(|item| item.kind() == Kind::Alien).count();
    assert_eq!((rig.game().items().next().unwrap().x(), aliens), (314, 54));
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut rig = Rig::new(Mode::Arcade);
    rig.press(KeyCode::Right);
    rig.run(0.0, Some(Input::FocusLost));
    assert!(rig.wait(2).contains("Paused|"));
    rig.press(KeyCode::Escape);
    assert!(!rig.wait(1).contains("Paused|"));
    assert_eq!((rig.game().tick(), rig.game().items().next().unwrap().x()), (30, 320));
}

#[test]
fn a_lost_game_shows_its_record_and_ignores_the_fire_key() {
    let mut rig = Rig::new(Mode::Classic);
    rig.press(KeyCode::Space);
    while rig.game().status() == Status::Playing {
        rig.wait(1);
    }
    let score = rig.game().score();
    let words = rig.wait(2);
    assert!(
        words.contains("Game over|") && words.contains(&format!("{score} points: a new best!"))
    );
    assert_eq!(rig.profile.records().best_score(Mode::Classic), score);
    rig.press(KeyCode::Space);
    assert_eq!(rig.game().status(), Status::Lost);
    rig.press(KeyCode::Enter);
    assert_eq!((rig.game().status(), rig.game().score()), (Status::Playing, 0));
}

#[test]
fn closing_in_mid_game_keeps_the_best_score() {
    let mut rig = Rig::new(Mode::Arcade);
    rig.press(KeyCode::Space);
    rig.wait(1);
    let score = rig.game().score();
    drop(rig.scene);
    assert!(score > 0 && rig.profile.records().best_score(Mode::Arcade) == score);
}

#[test]
fn a_best_score_is_kept_as_soon_as_the_keys_are_let_go() {
    let mut rig = Rig::new(Mode::Arcade);
    rig.press(KeyCode::Space);
    rig.wait(1);
    assert_eq!(rig.profile.records().best_score(Mode::Arcade), 0, "no write disturbs the play");
    rig.run(0.0, Some(Input::KeyUp(KeyCode::Space)));
    rig.wait(1);
    let score = rig.game().score();
    assert!(score > 0 && rig.profile.records().best_score(Mode::Arcade) == score);
}

#[test]
fn the_game_fills_most_of_any_window_and_keeps_its_shape() {
    let game = SpaceInvaders::standard(Mode::Arcade, 0);
    for (width, height) in [(320, 200), (800, 600), (1280, 720), (1920, 1080), (700, 2000)] {
        let canvas = Canvas::new(vec2(width as f32, height as f32));
        let size = View::fit(&canvas, &game).rect.size();
        assert!((0.85..1.005).contains(&(size / canvas.bounds().size()).max_element()));
        assert!((size.x / size.y - 4.0 / 3.0).abs() < 0.001);
    }
}

#[test]
fn the_rectangles_of_a_grid_are_exactly_its_pixels() {
    for grid in SpaceInvaders::standard(Mode::Arcade, 0).items().map(|item| item.grid()) {
        let blocks = blocks(grid);
        let area: f32 = blocks.iter().map(|(block, _)| block.w * block.h).sum();
        assert_eq!(area as usize, grid.pixels().count());
        for (x, y, color) in grid.pixels() {
            let under = blocks.iter().find(|it| it.0.contains(vec2(x as f32, y as f32) + 0.5));
            assert_eq!(under.map(|it| it.1), Some(theme::rgb(color)));
        }
    }
}
