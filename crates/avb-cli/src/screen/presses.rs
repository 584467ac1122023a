//! Tells a press from a key that is held down, and a click from the second half of a double click.
//!
//! Most terminals send a held key as the same bytes again and again. The first repeat looks just
//! like a second press, and only the next, which follows faster than a finger can, gives it away.
//! So a second press of one key waits for [`SLOWEST_REPEAT`] before it counts.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};

use super::Input;
use super::keys::is_navigation;

/// Keys closer together than this come from a paste or a script, and each counts.
const FASTEST_REPEAT: Duration = Duration::from_millis(8);
/// Keyboards repeat every 30 to 90 ms, and a finger needs about 140.
const SLOWEST_REPEAT: Duration = Duration::from_millis(110);
/// The longest that a keyboard waits before its first repeat.
const LONGEST_DELAY: Duration = Duration::from_millis(1_100);
const DOUBLE_CLICK: Duration = Duration::from_millis(350);

/// The latest key, as often as it has come with no other between.
struct Run {
    key: KeyEvent,
    latest: Instant,
    is_held: bool,
    /// Presses that may yet turn out to be repeats.
    in_doubt: usize,
}

pub struct Presses {
    /// The keys that are meant to be held, which are passed on at once.
    pub steers: fn(KeyCode) -> bool,
    run: Option<Run>,
    click: Option<(MouseEvent, Instant)>,
    ready: VecDeque<Input>,
}

impl Presses {
    pub fn new() -> Self {
        Self { steers: is_navigation, run: None, click: None, ready: VecDeque::new() }
    }

    /// Takes an event that arrived `at` that time.
    pub fn push(&mut self, event: Event, at: Instant) {
        let input = match event {
            Event::Key(key) if key.kind == KeyEventKind::Press && !(self.steers)(key.code) => {
                return self.press(key, at);
            }
            // A hand that rests on the mouse must not hide that the other holds a key.
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {
                return self.ready.push_back(Input::Mouse(mouse));
            }
            Event::Key(key) if key.kind == KeyEventKind::Release => Input::KeyUp(key.code),
            Event::Key(key) => Input::Key(key),
            Event::Mouse(mouse) => self.mouse(mouse, at),
            Event::Resize(..) => Input::Redraw,
            Event::FocusLost => Input::Away,
            Event::FocusGained | Event::Paste(_) => return,
        };
        self.end_run();
        self.ready.push_back(input);
    }

    pub fn pop(&mut self) -> Option<Input> {
        self.ready.pop_front()
    }

    /// When to call [`settle`](Self::settle), if nothing has arrived by then.
    pub fn due(&self) -> Option<Instant> {
        self.run.as_ref().filter(|run| run.in_doubt > 0).map(|run| run.latest + SLOWEST_REPEAT)
    }

    /// Lets the presses that were in doubt count.
    pub fn settle(&mut self) {
        if let Some(run) = &mut self.run {
            let count = std::mem::take(&mut run.in_doubt);
            self.ready.extend(std::iter::repeat_n(Input::Key(run.key), count));
        }
    }

    fn end_run(&mut self) {
        self.settle();
        self.run = None;
    }

    fn press(&mut self, key: KeyEvent, at: Instant) {
        self.click = None;
        if self.due().is_some_and(|due| due <= at) {
            self.settle();
        }
        let same = |run: &&mut Run| run.key == key && at - run.latest < LONGEST_DELAY;
        let Some(run) = self.run.as_mut().filter(same) else {
            self.end_run();
            self.run = Some(Run { key, latest: at, is_held: false, in_doubt: 0 });
            return self.ready.push_back(Input::Key(key));
        };
        let gap = at - std::mem::replace(&mut run.latest, at);
        if gap >= FASTEST_REPEAT {
            run.is_held = gap < SLOWEST_REPEAT;
        }
        run.in_doubt += 1;
        if run.is_held {
            let repeat = Input::Key(KeyEvent { kind: KeyEventKind::Repeat, ..key });
            self.ready.extend(std::iter::repeat_n(repeat, std::mem::take(&mut run.in_doubt)));
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, at: Instant) -> Input {
        if mouse.kind != MouseEventKind::Down(MouseButton::Left) {
            return Input::Mouse(mouse);
        }
        let doubles = |(first, then): (MouseEvent, Instant)| {
            let near = first.row == mouse.row && first.column.abs_diff(mouse.column) <= 1;
            near && at - then < DOUBLE_CLICK
        };
        if self.click.is_some_and(doubles) {
            return Input::SecondClick(mouse);
        }
        self.click = Some((mouse, at));
        Input::Mouse(mouse)
    }
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::KeyModifiers;

    use super::*;

    /// How many of `events`, each at its time in milliseconds, count as a press or a click.
    fn counted(events: impl IntoIterator<Item = (Event, u64)>) -> usize {
        let (mut presses, start) = (Presses::new(), Instant::now());
        for (event, time) in events {
            presses.push(event, start + Duration::from_millis(time));
        }
        presses.settle();
        let counts = |input: &Input| match input {
            Input::Key(key) => key.kind == KeyEventKind::Press,
            Input::Mouse(mouse) => mouse.kind != MouseEventKind::Moved,
            _ => false,
        };
        presses.ready.into_iter().filter(counts).count()
    }

    fn key(code: KeyCode, times: impl IntoIterator<Item = u64>) -> Vec<(Event, u64)> {
        times.into_iter().map(|time| (Event::Key(code.into()), time)).collect()
    }

    fn e(times: impl IntoIterator<Item = u64>) -> Vec<(Event, u64)> {
        key(KeyCode::Char('e'), times)
    }

    fn mouse(kind: MouseEventKind, column: u16, time: u64) -> (Event, u64) {
        (Event::Mouse(MouseEvent { kind, column, row: 0, modifiers: KeyModifiers::NONE }), time)
    }

    #[test]
    fn a_held_key_is_one_press_on_any_keyboard() {
        for (delay, period) in [(660, 40), (500, 33), (250, 15), (500, 90), (1_000, 100), (30, 30)]
        {
            let times = [0].into_iter().chain((delay..3_000).step_by(period));
            assert_eq!(counted(e(times)), 1, "after {delay} ms, every {period} ms");
        }
    }

    #[test]
    fn a_held_key_is_one_press_though_repeats_come_in_clumps_or_the_mouse_moves() {
        assert_eq!(counted(e([0, 560, 560, 560, 590, 620, 900, 900, 900, 930])), 1);
        let moved = vec![mouse(MouseEventKind::Moved, 0, 510)];
        assert_eq!(counted([e([0, 500]), moved, e([530, 560])].concat()), 1);
    }

    #[test]
    fn quick_play_a_paste_and_a_held_arrow_all_count() {
        assert_eq!(counted(e((0..10).map(|press| press * 140))), 10);
        assert_eq!(counted(e([0; 10])), 10);
        assert_eq!(counted(e([0, 500, 530, 560, 800, 1_000])), 3);
        assert_eq!(counted([e([0]), key(KeyCode::Enter, [20]), e([40])].concat()), 3);
        assert_eq!(counted(key(KeyCode::Left, [0, 500, 530, 560])), 4);
    }

    #[test]
    fn a_double_click_is_one_click() {
        let click = |(column, time)| mouse(MouseEventKind::Down(MouseButton::Left), column, time);
        assert_eq!(counted([(5, 0), (6, 200)].map(click)), 1);
        assert_eq!(counted([(5, 0), (5, 400)].map(click)), 2);
        assert_eq!(counted([(5, 0), (15, 100), (5, 200)].map(click)), 3);
    }
}
