use avb_core::front::Link;
use avb_core::front::editor::{Brush, Draft, Editor, Line};
use avb_core::store::Storage;
use avb_core::{Ground, Level, Place, Roster};

use super::Home;

use crate::support::Opened;

/// As the release before drafts had files wrote it, but for the waves and the spaces.
const WORKBENCH: &str = r#"{"version": 1,
  "draft": {"name": "Open", "description": "", "map": ". . .\n. ~ @\n. . .\n", "stats": {}},
  "pristine": {"name": "hard", "description": "", "size": 5, "stats": {}},
  "set_aside": {"name": "Aside", "description": "", "size": 7, "stats": {}}}"#;

struct Window(Editor, Opened);

impl Window {
    fn on(home: &Home) -> Self {
        let mut profile = home.start();
        Self(Editor::new(&mut profile), profile)
    }

    fn call(mut self, name: &str) -> Self {
        self.0.edit(None, &mut self.1, |draft| draft.write(Line::Name, name.into()));
        self
    }

    fn open(mut self, level: Level) -> Self {
        self.0.open(Draft::of_level(&level, &Roster::new()), &mut self.1);
        self
    }

    fn undo(mut self) -> Self {
        self.0.undo(&mut self.1);
        self
    }

    fn name(&self) -> &str {
        self.0.draft().text(Line::Name)
    }
}

fn names(home: &Home) -> Vec<String> {
    let drafts = Editor::drafts(&mut home.start());
    let mut names = Vec::from_iter(drafts.iter().map(|it| it.draft.text(Line::Name).to_owned()));
    names.sort();
    names
}

#[test]
fn each_draft_has_a_history_of_its_own_that_outlasts_a_restart() {
    let home = Home::new(&[]);
    Window::on(&home).call("A").open(Level::hard()).call("B1").call("B2").open(Level::classic());
    assert_eq!(names(&home), ["A", "B2", "classic"]);
    let mut window = Window::on(&home);
    assert_eq!((window.name(), window.0.history()), ("classic", [false; 2]));

    let all = Editor::drafts(&mut window.1);
    let b = all.iter().find(|it| it.changes == 2).unwrap();
    window.0.resume(&b.id, &mut window.1);
    assert_eq!(Window::on(&home).undo().name(), "B1");
    let mut window = Window::on(&home).undo().undo();
    assert_eq!(window.name(), "hard");
    window.0.redo(&mut window.1);
    assert_eq!(names(&home), ["A", "B1", "classic"]);

    window.0.delete(&b.id, &mut window.1);
    assert_ne!(window.name(), "B1");
    assert_eq!(names(&home), ["A", "classic"]);
}

#[test]
fn looking_at_a_level_twice_makes_one_draft() {
    let home = Home::new(&[]);
    Window::on(&home).open(Level::hard()).open(Level::classic()).open(Level::hard());
    assert_eq!(names(&home), ["classic", "hard"]);
    assert_eq!(Window::on(&home).name(), "hard");
}

#[test]
fn the_last_500_strokes_on_the_largest_board_are_stored_in_little_room() {
    let (home, roster) = (Home::new(&[]), Roster::new());
    let mut window = Window::on(&home).open(Level::classic().with_size(26).unwrap());
    for stroke in 0..520 {
        let (place, brush) = (Place::new(stroke / 25, stroke % 25), Brush::Ground(Ground::Water));
        window.0.edit(None, &mut window.1, |draft| draft.paint(place, &brush, &roster));
    }
    let bytes = |file: &avb_core::store::Entry| home.read(&file.name, 1 << 20).unwrap().len();
    assert!(home.list("drafts").iter().map(bytes).sum::<usize>() < 12_000);
    let window = (0..510).fold(Window::on(&home), |window, _| window.undo());
    assert_eq!(window.0.draft().places().filter(|it| it.1 == Ground::Water).count(), 20);
}

#[test]
fn two_windows_that_change_one_draft_each_keep_theirs() {
    let home = Home::new(&[]);
    let (left, right) = (Window::on(&home).call("Both"), Window::on(&home));
    let (left, mut right) = (left.call("Left"), right.call("Right"));
    assert_eq!(right.1.take_notices(), ["this draft was changed elsewhere too, so both are kept"]);
    let (_, mut right) = (left.call("Left 2"), right.call("Right 2"));
    assert_eq!(names(&home), ["Left 2", "Right 2"]);
    let details = Vec::from_iter(Editor::drafts(&mut right.1).iter().map(|it| it.details()));
    assert_eq!(details, ["Branch 2 of 2, 5 × 8, 3 changes", "Branch 1 of 2, 5 × 8, 3 changes"]);
}

#[test]
fn a_window_that_catches_up_makes_no_branch() {
    let home = Home::new(&[]);
    let mut first = Window::on(&home).call("One");
    Window::on(&home).call("Two");
    first.0.catch_up(&mut first.1);
    assert_eq!(first.call("Three").undo().name(), "Two");
    assert_eq!(names(&home), ["Two"]);
}

#[test]
fn work_that_could_not_be_stored_is_not_left_unasked_and_is_stored_later() {
    let home = Home::new(&[]);
    let window = Window::on(&home).call("Stored");
    home.fail_after(0);
    let mut window = window.call("Not yet").open(Level::hard());
    assert_eq!((window.1.take_notices().len(), window.name()), (2, "Not yet"));
    assert!(!window.0.is_kept());
    home.mend();
    window.open(Level::hard());
    assert_eq!(names(&home), ["Not yet", "hard"]);
}

#[test]
fn both_drafts_of_a_released_workbench_are_kept_whichever_write_fails() {
    for writes in 0..6 {
        let home = Home::new(&[("workbench.json", WORKBENCH)]);
        assert_eq!(names(&home), ["Aside", "Open"]);
        let (before, window) = (home.export(), Window::on(&home));
        assert!(window.0.draft().to_toml().contains(". ~ @"));
        home.fail_after(writes);
        let window = window.call("Changed");
        assert_eq!(names(&home).len(), 2);
        home.mend();
        window.call("Again");
        assert!(home.import(&before) && !home.exists("workbench.json"));
        assert_eq!(names(&home), ["Again", "Aside"]);
    }
}

#[test]
fn of_the_copies_of_a_draft_only_the_last_of_each_branch_stays_in_any_order() {
    let (here, there) = (Home::new(&[]), Home::new(&[]));
    let window = Window::on(&here).call("Early");
    let early = here.export();
    there.import(&early);
    Window::on(&there).call("Middle");
    let middle = there.export();
    Window::on(&there).call("Late");
    window.call("Branch");
    let files = [early, middle, there.export(), here.export()];
    for order in [[0, 1, 2, 3], [3, 2, 1, 0], [1, 3, 0, 2], [0, 3, 1, 2]] {
        let home = Home::new(&[]);
        order.iter().chain(&order).for_each(|&file| assert!(home.import(&files[file])));
        here.import(&home.export());
        assert_eq!([names(&home), names(&here)], [["Branch", "Late"]; 2]);
    }
    assert_eq!(Window::on(&here).undo().name(), "Early");
}

#[test]
fn a_damaged_draft_is_set_aside_and_one_with_a_path_for_its_id_is_left_out() {
    let (home, other) = (Home::new(&[("drafts/0_1.json", "{")]), Home::new(&[]));
    assert_eq!(Window::on(&home).call("Sound").1.take_notices().len(), 1);
    assert!(home.exists("drafts/0_1.json.damaged-1"));
    let mut profile = other.start();
    let file = home.export().replace(r#"\"id\":\""#, r#"\"id\":\"../"#);
    profile.store.import(&file, &Roster::new()).unwrap();
    assert!(
        profile.store.take_notices()[0].starts_with("a draft was left out")
            && names(&other).is_empty()
    );
}

#[test]
fn a_link_carries_every_word_of_a_level() {
    let roster = Roster::new();
    assert_eq!(Link::of_level(&Level::hard(), &roster).unwrap(), "#level=hard");
    for line in [Line::Tip("start"), Line::Description] {
        let mut window = Window::on(&Home::new(&[])).open(Level::hard());
        window.0.edit(None, &mut window.1, |draft| draft.write(line, "Mind the gap.".into()));
        let link = Link::of_level(window.0.level().unwrap(), &roster).unwrap();
        let Ok(Some(Link::Level { level, .. })) = Link::parse(&link, &roster) else { panic!() };
        assert_eq!(Draft::of_level(&level, &roster).text(line), "Mind the gap.");
    }
}
