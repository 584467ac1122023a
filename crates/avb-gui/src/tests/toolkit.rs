//! What every page gets from the toolkit: scrolling, the focus, repeats and dialogs.

use super::*;
use crate::paint::Canvas;
use crate::ui::view::*;
use crate::ui::{Devices, Memory, Requests, Time, Ui};
use KeyCode::{Down, Enter, Escape, Right, Tab};

fn in_settings(width: f32, height: f32, text_size: u32) -> Player {
    let mut player = Player::new("");
    player.click("Settings");
    player.app.profile().settings.text_size = text_size;
    player.resize(width, height);
    player
}

fn is_in_view(player: &Player, name: &str) -> bool {
    let widget = player.widget(name);
    widget.rect.within(widget.window).h > widget.rect.h - 1.0
}

#[test]
fn the_text_size_is_kept_and_its_row_stays_in_view() {
    let mut player = in_settings(360.0, 640.0, 100);
    player.press(&[Down, Down, Down, Right, Right, Right, Right, Right]);
    assert_eq!((player.focused(), &*player.widget("Text size").value), ("Text size", "200%"));
    assert!(is_in_view(&player, "Text size"));
    assert_eq!(player.restart("").app.settings().text_size, 200);
}

#[test]
fn the_focus_the_wheel_and_a_finger_each_scroll_a_long_page() {
    let mut player = in_settings(360.0, 640.0, 200);
    assert!(!is_in_view(&player, "Full screen"));
    player.press(&[Tab; 6]);
    assert_eq!(player.focused(), "Full screen");
    assert!(is_in_view(&player, "Full screen") && !is_in_view(&player, "Sound"));
    player.send(&[Input::Wheel(-1.0); 20]);
    assert!(is_in_view(&player, "Sound"));

    let (before, from) = (player.app.settings().clone(), player.widget("Effects").rect);
    let at = vec2(from.center().x, from.bottom() - 20.0);
    player.send(&[Input::Touch([Some(at), None])]);
    player.drag(at, at - vec2(5.0, 150.0));
    assert_eq!(player.widget("Effects").rect.y, from.y - 150.0);
    assert_eq!(*player.app.settings(), before, "a finger that scrolls moves no slider");
}

#[test]
fn a_page_glides_on_after_a_flick_but_not_after_a_finger_has_rested() {
    for (rest, glides) in [(0, true), (12, false)] {
        let mut player = in_settings(360.0, 640.0, 200);
        let (from, to) = (vec2(60.0, 400.0), vec2(60.0, 370.0));
        player.send(&[Input::Touch([Some(from), None]), Input::Press(from), Input::Move(to)]);
        (0..=rest).for_each(|_| player.wait(0.02));
        player.send(&[Input::Release(to), Input::Touch([None; 2])]);
        let lifted_at = player.widget("Sound").rect.y;
        player.rest();
        assert_eq!(player.widget("Sound").rect.y < lifted_at - 50.0, glides);
    }
}

#[test]
fn a_held_arrow_repeats_and_its_release_adds_no_step() {
    let mut player = in_settings(1280.0, 720.0, 100);
    let at = player.widget("Less Animation speed").rect.center();
    player.send(&[Input::Move(at), Input::Press(at)]);
    for (seconds, speed) in [(0.3, 100), (0.11, 75), (0.08, 50)] {
        player.wait(seconds);
        assert_eq!(player.app.settings().animation_speed, speed);
    }
    player.send(&[Input::Release(at)]);
    assert_eq!(player.app.settings().animation_speed, 50);
}

/// Runs `page` for each key, and for as long as it is out of date, as the program does.
fn run(memory: &mut Memory, keys: &[KeyCode], mut page: impl FnMut(&mut Ui)) {
    let key = |&code| Some(Input::Key { code, shift: false, ctrl: false, repeat: false });
    for input in [None].into_iter().chain(keys.iter().map(key)).flat_map(|it| [it, None, None]) {
        let (canvas, mut requests) = (Canvas::new(vec2(1280.0, 720.0)), Requests::default());
        let devices = Devices::default();
        let mut ui = Ui::new(canvas, 100, Time::default(), input, &devices, memory, &mut requests);
        page(&mut ui);
        ui.finish();
        assert_eq!(requests.faults, [""; 0]);
    }
}

#[test]
fn the_focus_follows_its_row_as_the_list_is_reordered() {
    let (mut order, mut memory) = (vec!['a', 'b', 'c', 'd'], Memory::default());
    run(&mut memory, &[Enter, Enter, Enter], |ui| {
        let rows = order.iter().map(|&it| row([text(it), button("Later", it)]).id(it));
        if let Some(moved) = ui.show(column(rows)) {
            let at = order.iter().position(|&it| it == moved).unwrap();
            order.swap(at, at + 1);
        }
    });
    assert_eq!(order, ['b', 'c', 'd', 'a']);
}

#[test]
fn a_dialog_takes_the_keys_and_gives_the_focus_back() {
    let (mut sent, mut memory) = (Vec::new(), Memory::default());
    run(&mut memory, &[Down, Enter, Escape, Enter, Enter], |ui| {
        let answers = [button("Yes", "yes"), button("No", "no").key(Escape)];
        let dialog = Dialog::new("Sure?", text("It is for good."), answers);
        let page = Page::new("Page", column([button("Other", "other"), button("Ask", "ask")]));
        match page.dialog((sent.last() == Some(&"ask")).then_some(dialog)).show(ui) {
            Reply::Act(action) => sent.push(action),
            Reply::Back => sent.push("back"),
            Reply::Nothing => {}
        }
    });
    assert_eq!(sent, ["ask", "no", "ask", "yes"]);
}

#[test]
fn every_kind_of_node_fits_in_a_small_window_with_large_text() {
    let long = "A description that goes on for long enough to need several lines on a phone.";
    let page = || {
        let tile =
            |n| card([sprite(Sprite::BEE, Span::Portrait), caption("Schwarzenegger")]).on_press(n);
        let entry = |n| {
            let words = column([heading("A saved game"), aside(long)]).least(Span::Card);
            let tools = buttons([
                button("Continue", n),
                button("Replay", n),
                tool(Sprite::BIN, "Delete", n),
            ]);
            well([row([sprite(Sprite::HIVE, Span::Target), words, tools.least(Span::Column)])])
                .id(n)
        };
        let form = [
            field("Name", long, 200, |_| 0),
            number("Timer", 60, 0..=3600, |_| 0).shown("60 s"),
            digits("Seed", Some(u64::MAX), |_| 0).note(long),
        ];
        let list =
            scroll([grid(Span::Tile, (0..9).map(tile)), grid(Span::Column, (0..3).map(entry))]);
        let facts = table(3, ["Score", "Rank", long, "1,000", "3", "Lost"].map(text));
        let board = picture(|_, _| {}).aspect(2.0);
        let body = split([
            column([board, strip([icon(Sprite::LOCK), text(long)])]).grow(),
            list.with(form).with([facts]),
        ]);
        let tabs = buttons([tab("Unfinished", true, 0), tab("Finished", false, 1)]);
        let footer = [button("Start", 0).icon(Sprite::PLAY).note("Any level"), button("Share", 1)];
        Page::new("Packs of levels", body)
            .wide()
            .header(tabs)
            .corner([tool(Sprite::UNDO, "Undo", 0)])
            .footer(footer)
    };
    let mut faults = Vec::new();
    for (width, height) in [&fit::PHONES[..], &fit::WINDOWS].concat() {
        for (size, is_wordy) in [(100, false), (100, true), (150, false), (200, true)] {
            audit::IS_WORDY.set(is_wordy);
            let (mut memory, mut requests, devices) = Default::default();
            let canvas = Canvas::new(vec2(width, height));
            let time = Time::default();
            _ = page().show(&mut Ui::new(
                canvas,
                size,
                time,
                None,
                &devices,
                &mut memory,
                &mut requests,
            ));
            faults.extend(
                requests.faults.iter().map(|it| format!("{width} by {height} at {size}%: {it}")),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
