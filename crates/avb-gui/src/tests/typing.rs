//! Typing in a page's fields, and using its controls through a browser's elements.

use super::*;
use crate::paint::Canvas;
use crate::ui::view::*;
use crate::ui::{Answer, Devices, Errand, Memory, Requests, Time, Ui, Use, Widget};
use KeyCode::{A, Backspace, Delete, End, Enter, Home, Left, Right, Tab, V, X};

/// A form alone, run as the program runs a screen.
#[derive(Default)]
struct Form {
    name: String,
    about: String,
    timer: u32,
    timers_sent: Vec<u32>,
    is_saved: bool,
    memory: Memory,
    devices: Devices,
    requests: Requests,
}

enum Change {
    Name(String),
    About(String),
    Timer(u32),
    Save,
}

impl Form {
    fn new() -> Self {
        let mut form = Self::default();
        form.run(None);
        form
    }

    fn run(&mut self, input: Option<Input>) {
        input.inspect(|&input| self.devices.before(input));
        for input in [input, None, None] {
            let (canvas, time) = (Canvas::new(vec2(1280.0, 720.0)), Time::default());
            let (memory, requests) = (&mut self.memory, &mut self.requests);
            let mut ui = Ui::new(canvas, 100, time, input, &self.devices, memory, requests);
            match ui.show(column([
                button("Save", Change::Save).letter('s').key(KeyCode::Space).unfocusable(),
                field("Name", &self.name, 12, Change::Name),
                field("About", &self.about, 200, Change::About),
                number("Timer", self.timer, 0..=3600, Change::Timer),
            ])) {
                Some(Change::Name(name)) => self.name = name,
                Some(Change::About(about)) => self.about = about,
                Some(Change::Timer(timer)) => {
                    self.timer = timer;
                    self.timers_sent.push(timer);
                }
                Some(Change::Save) => self.is_saved = true,
                None => {}
            }
            ui.finish();
            input.inspect(|&input| self.devices.after(input));
            self.requests.answer = None;
        }
    }

    fn press(&mut self, keys: &[KeyCode], shift: bool) {
        let key = |&code| Input::Key { code, shift, ctrl: false, repeat: false };
        keys.iter().map(key).for_each(|key| self.run(Some(key)));
    }

    fn chord(&mut self, code: KeyCode) {
        self.run(Some(Input::Chord { code, shift: false }));
    }

    fn write(&mut self, text: &str) {
        for character in text.chars() {
            self.run(Some(Input::Char { character, repeat: false }));
            self.press(&[if character == ' ' { KeyCode::Space } else { KeyCode::Unknown }], false);
        }
    }

    fn hear(&mut self, answer: Answer) {
        self.requests.answer = Some(answer);
        self.run(None);
    }

    fn widget(&self, name: &str) -> &Widget {
        self.memory.focus.widgets().iter().find(|it| it.name == name).unwrap()
    }
}

#[test]
fn a_field_has_a_cursor_a_selection_and_the_clipboard() {
    let mut form = Form::new();
    form.write("féê sö");
    form.press(&[Home, Delete, Right], false);
    form.write("x");
    form.press(&[End, Left, Backspace], false);
    assert_eq!((&*form.name, form.is_saved), ("éxê ö", false));
    form.press(&[Left, Left], true);
    form.chord(X);
    form.chord(V);
    assert_eq!(form.name, "éxö");
    assert_eq!(form.requests.errands, [Errand::Copy("ê ".into()), Errand::Paste]);
    form.chord(A);
    form.hear(Answer::Pasted("two\nlines\n".into()));
    form.chord(Backspace);
    assert_eq!(form.name, "two ");
}

#[test]
fn a_click_places_the_cursor_and_typing_never_follows_the_mouse() {
    let mut form = Form::new();
    form.write("bc");
    let (text, _) = form.widget("Name").entry.unwrap();
    let start = vec2(text.x, text.center().y);
    let below = form.widget("About").rect.center();
    for input in [Input::Press(start), Input::Release(start), Input::Move(below)] {
        form.run(Some(input));
    }
    form.write("a");
    assert_eq!((&*form.name, &*form.about), ("abc", ""));
}

#[test]
fn text_past_the_limit_is_kept_until_it_is_shortened() {
    let mut form = Form::new();
    form.write("Twelve chars");
    form.hear(Answer::Pasted(" more".into()));
    form.press(&[Tab], false);
    let Widget { value, about, .. } = form.widget("Name");
    assert_eq!([&form.name, value], ["Twelve chars", "Twelve chars more"]);
    assert_eq!(about, "17 characters: the limit is 12.");
    form.press(&[Tab], true);
    form.press(&[Home, Delete, Delete, Delete, Delete, Delete], false);
    assert_eq!([&form.name, &form.widget("Name").about], ["e chars more", ""]);
}

#[test]
fn a_field_follows_what_the_page_changes_by_itself() {
    let mut form = Form::new();
    form.write("typed");
    form.name = "undone".into();
    form.write("!");
    assert_eq!(form.name, "undone!");
}

#[test]
fn a_number_is_sent_once_it_is_whole_and_within_its_range() {
    let mut form = Form::new();
    form.press(&[Tab, Tab], false);
    form.write("6s0");
    form.press(&[Enter, Right], false);
    form.write("3601");
    form.press(&[Enter], false);
    assert_eq!(form.widget("Timer").about, "Type a whole number from 0 to 3,600.");
    form.press(&[Backspace, Tab], false);
    assert_eq!(form.timers_sent, [60, 61, 360]);
}

#[test]
fn a_browsers_elements_press_buttons_and_fill_fields() {
    let mut form = Form::new();
    form.hear(Answer::Used(form.widget("About").id, Use::Type("蟻 féêteö".into())));
    form.hear(Answer::Used(form.widget("Timer").id, Use::Type("45".into())));
    form.hear(Answer::Used(form.widget("Name").id, Use::Focus));
    form.hear(Answer::Used(form.widget("Save").id, Use::Press));
    assert_eq!((&*form.about, form.timer, form.is_saved), ("蟻 féêteö", 45, true));
}

#[test]
fn a_notice_covers_nothing_and_the_next_tap_counts() {
    let mut player = Player::new("");
    player.resize(360.0, 640.0);
    player.click("Settings");
    player.app.profile().notify("the settings were not saved: the disk is full");
    player.wait(0.0);
    assert_eq!(
        player.frame.requests.announcements,
        ["The settings were not saved: the disk is full."]
    );
    player.app.profile().settings.text_size = 200;
    player.check_fit_everywhere();
    player.resize(360.0, 640.0);
    player.expect("the disk is full");
    player.click("Back");
    assert!(player.sees("Campaign") && !player.sees("the disk is full"));
}
