//! Nothing is cut short, off the screen or on top of something else, in any window.

use avb_core::{Ant, Bee, Insect, Stats};

use super::*;
use crate::ui::TARGET;
use crate::ui::view::audit::IS_WORDY;

pub const WINDOWS: [(f32, f32); 7] = [
    (800.0, 600.0),
    (1000.0, 720.0),
    (1280.0, 720.0),
    (900.0, 1400.0),
    (1920.0, 1080.0),
    (3440.0, 1000.0),
    (3840.0, 2160.0),
];

/// The least of each way up, and then the usual.
pub const PHONES: [(f32, f32); 4] =
    [(360.0, 640.0), (700.0, 340.0), (390.0, 844.0), (844.0, 390.0)];

impl Player {
    #[track_caller]
    pub(super) fn check_fit(&mut self) {
        self.check_fit_in(&WINDOWS);
    }

    #[track_caller]
    pub(super) fn check_fit_everywhere(&mut self) {
        self.check_fit_in(&[&WINDOWS[..], &PHONES].concat());
    }

    #[track_caller]
    pub(super) fn check_fit_in(&mut self, windows: &[(f32, f32)]) {
        let faults = self.faults_in(windows);
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    /// The page on show, in every kind of window, at every text size, and with longer words too.
    #[track_caller]
    pub(super) fn check_page(&mut self) {
        let windows =
            [PHONES[0], PHONES[1], PHONES[2], WINDOWS[0], WINDOWS[2], WINDOWS[3], WINDOWS[6]];
        let (usual, mut faults) = (self.app.settings().text_size, Vec::new());
        for (size, is_wordy) in [100, 150, 200].into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            self.app.profile().settings.text_size = size;
            IS_WORDY.set(is_wordy);
            let words = if is_wordy { "long words" } else { "text" };
            faults.extend(
                self.faults_in(&windows).iter().map(|it| format!("{words} at {size}%, {it}")),
            );
        }
        IS_WORDY.set(false);
        self.app.profile().settings.text_size = usual;
        self.wait(0.0);
        assert!(
            faults.is_empty(),
            "{} faults:\n{}",
            faults.len(),
            faults[..faults.len().min(30)].join("\n")
        );
    }

    fn faults_in(&mut self, windows: &[(f32, f32)]) -> Vec<String> {
        self.send(&[Input::Move(Vec2::ZERO)]);
        self.wait(3.0);
        let mut faults = Vec::new();
        for &(width, height) in windows {
            self.resize(width, height);
            faults
                .extend(self.misfits().iter().map(|fault| format!("{width} by {height}: {fault}")));
        }
        self.resize(1280.0, 720.0);
        faults
    }

    fn misfits(&self) -> Vec<String> {
        let (canvas, lines, mut faults) =
            (&self.frame.canvas, self.lines(), self.frame.requests.faults.clone());
        let is_off = |rect: Rect| canvas.bounds().combine_with(rect) != canvas.bounds();
        // Only a question is meant to lie over other things.
        let may_cover = self.sees("Yes No") || self.app.focus().is_some_and(|it| it.is_covered());
        let mut clip = canvas.bounds();
        for shape in canvas.shapes() {
            let line = match shape {
                Shape::Text(line) if !self.is_scrolled_away(line, clip) => line,
                Shape::Clip(rect) => {
                    clip = *rect;
                    continue;
                }
                _ => continue,
            };
            let Some(index) = lines.iter().position(|&seen| std::ptr::eq(seen, line)) else {
                faults.extend((!may_cover).then(|| format!("{:?} is covered", line.text)));
                continue;
            };
            // A word may lie on itself, as its own shadow.
            let hits = |other: &&Line| other.text != line.text && other.rect.overlaps(&line.rect);
            let checks = [
                (line.text.ends_with('…'), "is cut short"),
                (is_off(line.rect), "is off the screen"),
                (line.style.size / canvas.pixel() < 9.0, "is too small"),
                (lines[..index].iter().any(hits), "is on other text"),
            ];
            let failed = checks.into_iter().filter(|check| check.0);
            faults.extend(failed.map(|(_, fault)| format!("{:?} {fault}", line.text)));
        }
        let is_awkward = |&&rect: &&Rect| rect.size().min_element() < TARGET - 0.1 || is_off(rect);
        let awkward = self.frame.requests.targets.iter().filter(is_awkward);
        faults.extend(
            awkward.filter(|_| canvas.is_phone()).map(|it| format!("{it:?} is hard to tap")),
        );
        faults
    }
}

#[test]
fn the_pause_and_the_title_fit() {
    let mut player = Player::new("--daily 2026-12-25");
    player.press(&[KeyCode::Space, KeyCode::Escape]);
    player.check_fit_everywhere();
    player.click("Leave");
    player.check_fit_everywhere();
}

/// To add a page, add the names of the controls that lead to it from the title.
#[test]
fn every_page_fits_or_scrolls_at_every_size_of_window_and_text() {
    let paths: &[&[&str]] = &[
        &["Settings"],
        &["New game"],
        &["Records", "Insects"],
        &["More levels"],
        &["Saved games"],
        &["Saved games", "Finished"],
        &["How to play"],
        &["How to play", "Controls"],
        &["How to play", "Powers"],
        &["Almanac"],
        &["Campaign"],
        &[],
    ];
    for path in paths {
        let mut player = Player::new("--seed 18446744073709551615");
        player.press(&[KeyCode::Space]);
        let mut player = player.restart("");
        path.iter().for_each(|name| player.click(name));
        player.check_page();
    }
}

#[test]
fn every_stop_of_every_map_fits() {
    for pack in avb_core::campaign::Pack::built_in() {
        let mut player = Player::new("");
        player.click("More levels");
        player.click(pack.name());
        for _ in pack.levels() {
            player.check_fit_in(&[WINDOWS[0], PHONES[0], PHONES[1]]);
            player.press(&[KeyCode::Right]);
        }
    }
}

#[test]
fn a_game_fits_on_every_board() {
    let (windows, mut faults) = ([&WINDOWS[..], &PHONES].concat(), Vec::new());
    for size in 3..=26 {
        let mut player = Player::new(&format!(
            "--size {size} --food 1000000 --bees 1000000 --timer 3600 --seed 1"
        ));
        player.press(&[KeyCode::Space; 3]);
        faults.extend(player.faults_in(&windows).iter().map(|it| format!("{size} in {it}")));
        player.expect("End turn");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_campaign_level_fits() {
    let (windows, mut faults) = ([&WINDOWS[..], &PHONES].concat(), Vec::new());
    let packs = avb_core::campaign::Pack::built_in();
    let slugs = packs.iter().flat_map(|pack| pack.levels()).map(|it| it.level().slug());
    for slug in slugs.chain(["wild-meadow".into()]) {
        let mut player = Player::new(&format!("--level {slug} --seed 1"));
        for _ in 0..3 {
            faults.extend(player.faults_in(&windows).iter().map(|it| format!("{slug} in {it}")));
            player.press(&[KeyCode::Space; 3]);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

struct Stranger(&'static str);

impl Insect for Stranger {
    fn key(&self) -> &'static str {
        self.0
    }

    fn stats(&self) -> Stats {
        Stats::ant(1000, 1000, 1000)
    }
}

impl Ant for Stranger {}
impl Bee for Stranger {}

#[test]
fn any_number_of_species_without_art_can_be_played() {
    let keys = ["alder", "birch", "cedar", "elm", "fir", "hazel", "larch", "oak", "pine", "yew"];
    for count in [6, 7, 10] {
        let add = |roster: Roster, &key| roster.with_ant(Stranger(key)).unwrap();
        let roster =
            keys[..count].iter().fold(Roster::new(), add).with_bee(Stranger("midge")).unwrap();
        let level =
            format!("name = 'wood'\nfood = 1000\nants = {:?}\nswarm.midge = 1", &keys[..count]);
        let mut player = Player::with(
            "--level wood --seed 1",
            roster.with_level(&level).unwrap(),
            TempDir::new().unwrap(),
        );
        for _ in 0..count {
            player.press(&[KeyCode::Tab]);
            player.check_fit();
        }
        player.drag(player.find(keys[count - 1]), player.tile("a1", 5));
        player.press(&[KeyCode::Space]);
        player.rest();
        let saved = player.saved();
        assert_eq!(saved.board().count_ants(saved.level().ants()[count - 1].id()), 1);
        let area = player.layout(5).grid.area();
        let midges = player.sprites(Sprite::ANY_BEE).into_iter().filter(|&at| area.contains(at));
        assert_eq!(midges.count(), saved.board().bees().count());
        player.press(&[KeyCode::F1]);
        player.click("Almanac");
        player.check_fit();
    }
}

#[test]
fn space_invaders_fits() {
    let mut player = Player::new("");
    player.click("Space Invaders");
    player.check_page();
    player.click("Arcade");
    player.send(&[Input::Touch([None; 2])]);
    for (width, height) in PHONES {
        player.resize(width, height);
        player.expect("Fire");
        assert_eq!(player.misfits(), [""; 0], "{width} by {height}");
    }
    player.check_page();
    player.press(&[KeyCode::Escape]);
    player.check_page();
}
