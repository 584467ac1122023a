//! The system's events, in the order that each system sends them.

use Input::{LetGo, Move, Press, Release, SecondClick};
use MouseButton::Left;

use super::*;

const HERE: Vec2 = vec2(10.0, 10.0);
const THERE: Vec2 = vec2(300.0, 10.0);
const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };

fn key(code: KeyCode, ctrl: bool, repeat: bool) -> Input {
    Input::Key { code, shift: false, ctrl, repeat }
}

impl Reader {
    fn new() -> Self {
        Self { scale: 1.0, ..Self::default() }
    }

    fn frame(&mut self) -> Vec<Input> {
        self.finish(0.05, false)
    }

    fn click(&mut self, at: Vec2) -> Vec<Input> {
        self.mouse_button_down_event(Left, at.x, at.y);
        self.mouse_button_up_event(Left, at.x, at.y);
        self.frame()
    }

    /// X11 sends the character, and then its key.
    fn strike(
        &mut self,
        character: char,
        code: KeyCode,
        mods: KeyMods,
        repeat: bool,
    ) -> Vec<Input> {
        self.char_event(character, mods, repeat);
        self.key_down_event(code, mods, repeat);
        self.frame()
    }
}

#[test]
fn only_a_quick_click_in_the_same_place_is_a_double() {
    let mut reader = Reader::new();
    assert_eq!(reader.click(HERE), [Press(HERE), Release(HERE)]);
    reader.finish(2.0, false);
    assert_eq!(reader.click(HERE + 3.0), [SecondClick(HERE + 3.0)], "one slow frame is no pause");
    assert_eq!(reader.click(THERE), [Press(THERE), Release(THERE)]);
    (0..6).for_each(|_| drop(reader.frame()));
    assert_eq!(reader.click(THERE), [Press(THERE), Release(THERE)]);
    reader.strike('1', KeyCode::Key1, PLAIN, false);
    assert_eq!(reader.click(THERE), [Press(THERE), Release(THERE)]);
}

#[test]
fn a_card_can_be_dragged_straight_after_it_is_clicked() {
    let mut reader = Reader::new();
    reader.click(HERE);
    reader.mouse_button_down_event(Left, HERE.x, HERE.y);
    reader.mouse_motion_event(THERE.x, THERE.y);
    assert_eq!(reader.finish(0.0, true), [Press(HERE), Move(THERE)]);
}

#[test]
fn a_drag_that_leaves_the_window_ends_where_the_button_comes_up() {
    let mut reader = Reader::new();
    reader.mouse_button_down_event(Left, HERE.x, HERE.y);
    reader.mouse_button_up_event(Left, THERE.x, THERE.y);
    assert_eq!(
        reader.finish(0.0, true),
        [Press(HERE), Move(THERE)],
        "it has come back, still held"
    );
    reader.mouse_button_up_event(Left, THERE.x, THERE.y);
    reader.mouse_button_up_event(Left, HERE.x, HERE.y);
    assert_eq!(reader.frame(), [Move(THERE), Release(HERE)]);

    reader.mouse_button_down_event(Left, THERE.x, THERE.y);
    reader.mouse_button_up_event(MouseButton::Unknown, HERE.x, HERE.y);
    assert_eq!(reader.frame(), [Press(THERE), LetGo, Move(HERE)]);
}

#[test]
fn a_key_that_came_up_unseen_is_fresh_when_the_focus_returns() {
    let mut reader = Reader::new();
    let both = |repeat| [Input::Char { character: 'e', repeat }, key(KeyCode::E, false, repeat)];
    assert_eq!(reader.strike('e', KeyCode::E, PLAIN, false), both(false));
    assert_eq!(reader.strike('e', KeyCode::E, PLAIN, true), both(true));
    reader.window_minimized_event();
    reader.window_restored_event();
    assert_eq!(reader.strike('e', KeyCode::E, PLAIN, true), both(false));
    assert_eq!(reader.strike('e', KeyCode::E, PLAIN, true), both(true));
}

#[test]
fn a_window_that_only_moves_on_macos_keeps_the_focus() {
    let mut reader = Reader { surely_has_focus: true, ..Reader::new() };
    reader.window_minimized_event();
    assert_eq!(reader.frame(), []);
    reader.surely_has_focus = false;
    reader.window_minimized_event();
    assert_eq!(reader.frame(), [Input::FocusLost]);
}

#[test]
fn a_held_letter_repeats_even_where_the_system_does_not_say_so() {
    let mut reader = Reader::new();
    let p = |repeat| Input::Char { character: 'p', repeat };
    (0..2).for_each(|_| reader.char_event('p', PLAIN, false));
    reader.key_up_event(KeyCode::P, PLAIN);
    reader.char_event('p', PLAIN, false);
    assert_eq!(reader.frame(), [p(false), p(true), Input::KeyUp(KeyCode::P), p(false)]);
}

#[test]
fn a_held_f11_acts_once() {
    let mut reader = Reader::new();
    (0..3).for_each(|nth| reader.key_down_event(KeyCode::F11, PLAIN, nth > 0));
    reader.key_up_event(KeyCode::F11, PLAIN);
    assert_eq!(reader.frame(), [key(KeyCode::F11, false, false)]);
}

#[test]
fn the_desktops_chords_do_nothing_but_altgr_types() {
    for mods in [CTRL, ALT, KeyMods { logo: true, ..PLAIN }] {
        for (character, code) in
            [(' ', KeyCode::Space), ('\r', KeyCode::Enter), ('e', KeyCode::E), ('\0', KeyCode::F4)]
        {
            assert_eq!(Reader::new().strike(character, code, mods, false), []);
        }
    }
    let typed = Reader::new().strike('?', KeyCode::W, KeyMods { alt: true, ..CTRL }, false);
    assert_eq!(typed, [Input::Char { character: '?', repeat: false }]);
}

#[test]
fn ctrl_z_is_the_same_on_every_layout() {
    let undo = [key(KeyCode::Z, true, false)];
    for (character, code) in
        [('z', KeyCode::Z), ('Z', KeyCode::Z), ('z', KeyCode::Y), ('я', KeyCode::Z)]
    {
        assert_eq!(Reader::new().strike(character, code, CTRL, false), undo);
    }
    // Windows sends the key's place first: on QWERTZ, that of an American Y.
    let mut reader = Reader::new();
    reader.key_down_event(KeyCode::Y, CTRL, false);
    reader.char_event('\u{1a}', CTRL, false);
    assert_eq!(reader.frame(), undo);
}

#[test]
fn ctrl_v_is_the_same_on_every_layout() {
    for (character, code) in [('v', KeyCode::V), ('v', KeyCode::Period), ('м', KeyCode::V)] {
        let paste = Input::Chord { code: KeyCode::V, shift: false };
        assert_eq!(Reader::new().strike(character, code, CTRL, false), [paste]);
    }
}

#[test]
fn a_trackpad_turns_the_wheel_only_by_whole_notches() {
    let mut reader = Reader::new();
    (0..9).for_each(|_| reader.mouse_wheel_event(0.0, -WHEEL_NOTCH / 4.0));
    reader.mouse_wheel_event(0.0, WHEEL_NOTCH);
    assert_eq!(reader.frame(), [1.0, 1.0, -1.0].map(Input::Wheel));
}

impl Reader {
    /// One frame, with what it says of the fingers' places left out.
    fn touches(&mut self, events: &[(TouchPhase, u64, Vec2)]) -> Vec<Input> {
        events.iter().for_each(|&(phase, id, at)| self.touch_event(phase, id, at.x, at.y));
        self.frame().into_iter().filter(|input| !matches!(input, Input::Touch(_))).collect()
    }
}

#[test]
fn a_finger_taps_though_it_trembles_and_describes_if_it_rests() {
    use TouchPhase::{Ended, Moved, Started};
    let mut reader = Reader::new();
    let tap = [(Started, 4, HERE), (Moved, 4, HERE + 5.0), (Ended, 4, HERE + 5.0)];
    assert_eq!(reader.touches(&tap), [Press(HERE), Release(HERE)]);
    assert_eq!(reader.touches(&[(Started, 5, THERE)]), [Press(THERE)]);
    let rested = Vec::from_iter((0..20).flat_map(|_| reader.frame()));
    assert_eq!(rested, [Input::LongPress(THERE)]);
    assert_eq!(reader.touches(&[(Ended, 5, THERE)]), [LetGo]);
    assert_eq!(reader.click(HERE), [Input::Mouse, Press(HERE), Release(HERE)]);
}

#[test]
fn a_second_finger_makes_a_pinch_that_clicks_nothing() {
    use TouchPhase::{Ended, Moved, Started};
    let (near, far) = (vec2(110.0, 10.0), vec2(210.0, 10.0));
    let events = [
        (Started, 1, HERE),
        (Started, 2, near),
        (Moved, 2, far),
        (Ended, 1, HERE),
        (Ended, 2, far),
    ];
    let pinch = Input::Pinch { centre: near, zoom: 2.0, pan: vec2(50.0, 0.0) };
    assert_eq!(Reader::new().touches(&events), [Press(HERE), LetGo, pinch]);
}
