//! The real program on a pseudo-terminal, seen through a terminal emulator.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::Screen;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// How long a finger takes to press one key again.
const FINGER: Duration = Duration::from_millis(150);
/// "Do you speak the kitty keyboard protocol?", and then "What are you?".
const QUERY: &[u8] = b"\x1b[?u\x1b[c";

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    last_sent: String,
    /// Everything that the program has written.
    pub written: Vec<u8>,
    /// Whether the terminal says, when asked, that it can report key releases.
    pub reports_releases: bool,
}

impl Pty {
    /// Runs `avb` on an 80×24 true-colour terminal, with its data in `home`.
    pub fn avb(home: &Path, args: &[&str]) -> Self {
        Self::avb_with(home, args, &[])
    }

    /// The program inherits no variables: the tester's `CI` or `NO_COLOR` would change its output.
    pub fn avb_with(home: &Path, args: &[&str], env: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_avb"));
        command.args(args);
        Self::spawn(command, home, env)
    }

    /// Runs a shell `script`, in which `$AVB` is the program.
    pub fn shell(home: &Path, script: &str) -> Self {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        Self::spawn(command, home, &[("AVB", env!("CARGO_BIN_EXE_avb"))])
    }

    fn spawn(mut command: CommandBuilder, home: &Path, env: &[(&str, &str)]) -> Self {
        command.env_clear();
        command.env("AVB_HOME", home);
        for (name, value) in
            [("TERM", "xterm-256color"), ("COLORTERM", "truecolor")].iter().chain(env)
        {
            command.env(name, value);
        }
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (send, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            // Linux may report the end just before the last bytes, so it is believed the second time.
            for _ in 0..2 {
                while let Ok(count @ 1..) = reader.read(&mut buffer)
                    && send.send(buffer[..count].to_vec()).is_ok()
                {}
            }
        });
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            parser: vt100::Parser::new(side(24), side(80), 0),
            last_sent: String::new(),
            written: Vec::new(),
            reports_releases: false,
        }
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    /// Types `keys`. If they start with the key just typed, they wait, or it would pass for held.
    pub fn send(&mut self, keys: &str) {
        let last = std::mem::replace(&mut self.last_sent, keys.to_owned());
        if last.char_indices().any(|(start, _)| keys.starts_with(&last[start..])) {
            std::thread::sleep(FINGER);
        }
        self.send_at_once(keys);
    }

    pub fn send_at_once(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(side(rows), side(columns));
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Sends the program a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Reads until the screen satisfies `ready`.
    #[track_caller]
    pub fn wait_until(&mut self, mut ready: impl FnMut(&Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !ready(self.screen()) {
            let more = Instant::now() < deadline && self.read(deadline);
            assert!(more, "the screen stayed at:\n{}", self.screen().contents());
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    /// Waits for the program to end, checks that it left the terminal as it found it, and returns
    /// its exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) && Instant::now() < deadline {}
        assert!(Instant::now() < deadline, "it runs on at:\n{}", self.screen().contents());
        let status = self.child.wait().unwrap();
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!(self.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON"), "the terminal is still raw: {modes}");
        status.exit_code()
    }

    fn read(&mut self, deadline: Instant) -> bool {
        let Ok(bytes) = self.output.recv_timeout(deadline - Instant::now()) else { return false };
        let fresh = self.written.len().saturating_sub(QUERY.len() - 1);
        self.written.extend(&bytes);
        if self.written[fresh..].windows(QUERY.len()).any(|window| window == QUERY) {
            let answer = if self.reports_releases { "\x1b[?0u\x1b[?62c" } else { "\x1b[?62c" };
            self.send_at_once(answer);
        }
        self.parser.process(&bytes);
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = self.child.kill();
        }
    }
}

fn side(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}
