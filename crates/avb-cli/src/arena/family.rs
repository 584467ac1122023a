//! A command line that is running, with every process that it starts. They end together.

use std::io;
use std::process::{Child, Command, Stdio};

/// Set for a bot, so that a library can keep its prints away from the arena from the start.
const IN_THE_ARENA: &str = "AVB_ARENA";

/// Dropping it ends them all.
pub struct Family {
    pub shell: Child,
    /// Leads their process group, and kills it when its input closes. That happens however the arena
    /// ends, even by a signal that cannot be caught.
    #[cfg(unix)]
    keeper: Child,
}

impl Family {
    /// The statuses with which the shell says that it could not run the command. Windows gives 1
    /// for an unknown command, and 9009 for its stand-in for a Python that is not installed.
    pub const NOT_RUN: [i32; 2] = if cfg!(unix) { [126, 127] } else { [1, 9009] };

    #[cfg(unix)]
    pub fn start(line: &str, stderr: Stdio) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let sh = |script: &str| {
            let mut sh = Command::new("/bin/sh");
            sh.args(["-c", "--", script]).env(IN_THE_ARENA, "1").stdin(Stdio::piped());
            sh
        };
        let mut keeper = sh("trap '' HUP INT TERM; read line; kill -9 0");
        let keeper = keeper.process_group(0).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let group = keeper.id() as i32;
        let shell = sh(line).process_group(group).stdout(Stdio::piped()).stderr(stderr).spawn()?;
        Ok(Self { shell, keeper })
    }

    #[cfg(windows)]
    pub fn start(line: &str, stderr: Stdio) -> io::Result<Self> {
        use std::os::windows::process::CommandExt;

        // In a group of its own, Ctrl-C does not reach it, and so cannot cost it a game.
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        let mut cmd = Command::new("cmd");
        cmd.creation_flags(CREATE_NEW_PROCESS_GROUP).env(IN_THE_ARENA, "1");
        cmd.raw_arg(format!("/S /C \"{line}\"")).stdin(Stdio::piped()).stdout(Stdio::piped());
        Ok(Self { shell: cmd.stderr(stderr).spawn()? })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Waiting closes its input first.
        #[cfg(unix)]
        self.keeper.wait().ok();
        #[cfg(windows)]
        Command::new("taskkill")
            .args(["/T", "/F", "/PID", &self.shell.id().to_string()])
            .output()
            .ok();
        self.shell.kill().ok();
        self.shell.wait().ok();
    }
}
