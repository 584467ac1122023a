//! Runs the real binary over pipes, in a folder and with an environment of its own.

use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `avb` with `args`, which are split at spaces.
    pub fn command(&self, args: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_avb"));
        command.args(args.split_whitespace()).current_dir(self.0.path());
        command.env_clear().env("AVB_HOME", self.path("home"));
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(input.as_ref()).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    /// The output of a run that must go well.
    #[track_caller]
    pub fn out(&self, args: &str, input: impl AsRef<[u8]>) -> String {
        let ran = self.run(args, input);
        assert_eq!((ran.status, &*ran.err), (0, ""));
        ran.out
    }

    #[track_caller]
    pub fn json(&self, args: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        self.out(args, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The message of a run that must fail with `status`, and print nothing else.
    #[track_caller]
    pub fn fails(&self, args: &str, status: i32) -> String {
        let ran = self.run(args, "");
        assert_eq!((ran.status, &*ran.out), (status, ""), "avb {args}");
        ran.err
    }
}
