//! The program has no panic to order, so this test runs itself on a pseudo-terminal, with a bee
//! that has one.

use std::io::Read;
use std::num::NonZero;

use avb_core::front::{Game, Profile};
use avb_core::store::Store;
use avb_core::{BeeContext, Level, Roster, Session};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::double::{Double, FAULTY};
use crate::screen::{Route, run};

const INNER_HOME: &str = "AVB_PANIC_TEST_HOME";
const INNER_ABORTS: &str = "AVB_PANIC_TEST_ABORTS";

fn bug(_: &mut BeeContext) {
    if std::env::var_os(INNER_ABORTS).is_some() {
        std::process::abort();
    }
    panic!("a bug in a bee");
}

#[test]
fn a_panic_or_an_abort_restores_the_terminal_and_loses_no_finished_turn() {
    let roster = Roster::new().with_bee(Double { after_flight: bug, ..FAULTY }).unwrap();
    if let Some(home) = std::env::var_os(INNER_HOME) {
        let level = Level::from_toml("timer = 1\nswarm = { faulty = 1 }", &roster).unwrap();
        let game = Game::new(Session::new(&level, 0));
        return run(Route::play(game), Profile::native(roster, Store::at(home))).unwrap();
    }

    fail(&roster, None, "a bug in a bee");
    fail(&roster, Some(INNER_ABORTS), "the program was aborted");
}

fn fail(roster: &Roster, variable: Option<&str>, last_words: &str) {
    let home = tempfile::TempDir::new().unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_or_an_abort_restores", "--nocapture"]);
    command.env(INNER_HOME, home.path());
    command.env("RUST_BACKTRACE", "0");
    variable.into_iter().for_each(|name| command.env(name, "1"));
    command.cwd(home.path());
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
    assert!(!child.wait().unwrap().success());

    let mut parser = vt100::Parser::new(NonZero::new(24).unwrap(), NonZero::new(80).unwrap(), 0);
    parser.process(&output);
    let screen = parser.screen();
    assert!(screen.contents().contains(last_words), "{}", screen.contents());
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON"));
    let (_, saved) = Store::at(home.path()).unfinished(roster).next().unwrap();
    assert_eq!(saved.board().turn(), 2);
}
