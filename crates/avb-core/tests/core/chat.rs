//! Games and runs by typed lines, as an embedder has them.

use avb_core::bot::{Bot, Greedy};
use avb_core::campaign::{Expedition, Phase};
use avb_core::chat::{Chat, Reply, Request, Voice};
use avb_core::{Command, Dice, Level, Roster, Session, text, wire};
use serde_json::Value;

const VOICES: [Voice; 3] = [Voice::Grid, Voice::Prose, Voice::Json];

fn game(voice: Voice) -> Chat {
    Chat::of_game(Session::new(&Level::classic(), 7), voice)
}

fn run(voice: Voice) -> Chat {
    Chat::of_run(Expedition::new(7, 0, &Roster::new()), voice)
}

fn done(chat: &mut Chat, line: &str) -> String {
    match chat.reply(line) {
        Reply::Done(text) => text,
        other => panic!("{line}: {other:?}"),
    }
}

#[test]
fn a_game_is_played_to_its_ending_as_a_session_is() {
    for voice in VOICES {
        let (mut chat, mut session) = (game(voice), Session::new(&Level::classic(), 7));
        let mut last = chat.opening();
        while !chat.is_over() {
            last = done(&mut chat, "end");
            session.apply(Command::End).unwrap();
        }
        assert_eq!(chat.session().unwrap().to_json(), session.to_json());
        match voice {
            Voice::Json => assert!(serde_json::from_str::<wire::Reply>(&last).unwrap().ok),
            _ => assert!(last.ends_with(&text::ending(session.board()).unwrap()), "{last}"),
        }
    }
}

#[test]
fn what_reaches_outside_the_game_is_left_to_the_caller() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json").display().to_string();
    for mut chat in VOICES.into_iter().flat_map(|voice| [game(voice), run(voice)]) {
        let save = Reply::Request(Request::Save(file.clone()));
        assert_eq!(chat.reply(&format!("save {file}")), save);
        assert_eq!(chat.reply("quit"), Reply::Request(Request::Quit));
        assert_eq!(chat.reply(" # hello"), Reply::Nothing);
    }
    assert_eq!(game(Voice::Grid).reply("pause"), Reply::Request(Request::Pause));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn requests_are_granted_and_refused_in_the_chats_voice() {
    assert_eq!(game(Voice::Prose).grant("Kept."), "Kept.");
    assert_eq!(game(Voice::Grid).refuse("not here"), "Refused: not here");
    let json = |line: String| serde_json::from_str::<Value>(&line).unwrap();
    assert_eq!(json(game(Voice::Json).grant("Kept."))["ok"], true);
    let refused = json(run(Voice::Json).refuse("not here"));
    assert_eq!((&refused["ok"], &refused["error"]), (&false.into(), &"not here".into()));
    assert_eq!(refused["expedition"]["phase"], "route");
}

#[test]
fn a_hint_marks_the_run_and_can_be_accepted() {
    let mut chat = run(Voice::Prose);
    assert_eq!(chat.board(), None);
    done(&mut chat, "pick 1");
    assert!(!chat.run().unwrap().is_assisted());
    assert!(done(&mut chat, "hint").contains("accept"));
    assert!(chat.run().unwrap().is_assisted());
    assert!(done(&mut chat, "accept").starts_with("You placed"));
}

#[test]
fn a_run_passes_from_a_battle_to_its_rewards_and_not_back() {
    for voice in VOICES {
        let (mut chat, mut bot) = (run(voice), Greedy::default());
        let mut last = done(&mut chat, "1");
        while let Some(battle) = chat.run().unwrap().battle().cloned() {
            let plan = bot.plan(battle.board(), &mut Dice::new(1));
            for command in plan.into_iter().chain([Command::End]) {
                last = done(&mut chat, &text::typed(command, battle.level()));
            }
        }
        assert_eq!((chat.run().unwrap().phase(), chat.is_over()), (Phase::Reward, false));
        assert!(last.contains(&chat.run().unwrap().offers()[0].title), "{last}");
        assert!(matches!(chat.reply("undo"), Reply::Refused(_)));
    }
}

#[test]
fn the_board_is_text_without_escape_codes() {
    let mut chat = game(Voice::Grid);
    let said = [chat.opening(), done(&mut chat, "t b3"), done(&mut chat, "help")].concat();
    assert!(!said.contains('\x1b'));
    assert_eq!(chat.board().unwrap(), done(&mut chat, "board"));
    assert!(chat.board().unwrap().contains("T2"));
}

#[test]
fn a_crowd_is_counted_whole_however_its_bees_differ() {
    let toml = "food = 9\nstart = ['bee c3', 'killer c3', 'bee c3', 'bee c3']";
    let level = Level::from_toml(toml, &Roster::new()).unwrap();
    let chat = Chat::of_game(Session::new(&level, 7), Voice::Grid);
    let board = chat.board().unwrap();
    assert!(board.contains("3b+1k") && board.contains("Bees: 4 out"), "{board}");
}

#[test]
fn a_listener_is_warned_of_a_horde_once_it_aims_at_a_queen() {
    let level = Level::from_toml("bees = 5000\nwave = [400, 400]", &Roster::new()).unwrap();
    let (mut chat, mut warnings) = (Chat::of_game(Session::new(&level, 7), Voice::Prose), 0);
    for _ in 0..level.size() {
        let is_warned = done(&mut chat, "end").contains("Queens in danger");
        let board = chat.session().unwrap().board();
        if board.outcome().is_some() {
            break;
        }
        let threat = board.threat();
        assert_eq!(is_warned, (0..board.rows()).any(|row| threat.queen(row) > 0.0));
        warnings += u32::from(is_warned);
    }
    assert_eq!(warnings, 1);
}

#[test]
fn a_chat_can_be_kept_by_a_server() {
    fn is_send(_: impl Send) {}
    is_send(game(Voice::Grid));
}

#[test]
fn words_tell_of_powers_the_goal_leaves_the_wind_and_who_can_move() {
    let level = Level::from_toml(include_str!("../levels/every-twist.toml"), &Roster::new());
    for voice in [Voice::Grid, Voice::Prose] {
        let mut chat = Chat::of_game(Session::new(level.as_ref().unwrap(), 1), voice);
        let mut told = chat.opening();
        told.extend(["leafcutter a1", "end", "end", "help"].map(|line| done(&mut chat, line)));
        let told = Vec::from_iter(told.split_whitespace()).join(" ");
        let expected = [
            "Gust: Blows the bees",
            "Powers, by row: 1 Gust, 2 Hold",
            "Goal: Keep every bee out of column b.",
            "You can move the ant at c2.",
            "A leaf bars a1 for 2 turns.",
            "A wind blows every bee 1 row towards row 1",
            "move b3 b4",
            "power 2 d3",
        ];
        expected.iter().for_each(|words| assert!(told.contains(words), "{words} in {told}"));
    }
}

#[test]
fn every_level_has_wait_and_only_some_have_moves_and_powers() {
    for voice in VOICES {
        let help = done(&mut game(voice), "help");
        assert!(help.contains("wait") && !help.contains("move b3") && !help.contains("power 2"));
    }
    let level = Level::from_toml("waves = [{ turn = 4, bees = { bee = 1 } }]", &Roster::new());
    let mut chat = Chat::of_game(Session::new(&level.unwrap(), 1), Voice::Prose);
    assert!(done(&mut chat, "wait").starts_with("You waited 4 turns.\n"));
}

#[test]
fn a_wait_tells_of_its_flights_once() {
    let level = Roster::new().level("clover-patch").unwrap();
    let mut chat = Chat::of_game(Session::new(&level, 1), Voice::Prose);
    let told = ["wait"; 2].map(|line| done(&mut chat, line))[1].clone();
    assert!(told.starts_with("You waited 2 turns.") && told.matches("flew closer").count() == 1);
}

#[test]
fn a_listener_hears_the_powers_and_the_goal_at_the_start_and_on_request() {
    let level = Roster::new().level("windy-ridge").unwrap();
    let mut chat = Chat::of_game(Session::new(&level, 1), Voice::Prose);
    let told = [chat.opening(), done(&mut chat, "end"), done(&mut chat, "board")];
    for words in ["Powers, by row", "Goal: "] {
        assert_eq!(told.each_ref().map(|it| it.matches(words).count()), [1, 0, 1], "{words}");
    }
}
