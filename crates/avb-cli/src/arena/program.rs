//! A conversation with a bot's program, in which nothing that it does can make the arena wait.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::family::Family;
use crate::reader::{BadLine, Line, Lines};

/// How much of the end of its standard error is kept.
const LAST_WORDS: usize = 1000;
/// How long a program that has closed its pipes is given to exit.
const PARTING: Duration = Duration::from_millis(500);

/// Why a bot lost a game without playing it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Forfeit {
    #[error("it exited with status {0}")]
    Exited(i32),
    #[error("it was killed or closed its pipes")]
    Closed,
    #[error("it did not answer within the move time")]
    Late,
    #[error("it wrote more than one short line for an answer")]
    Flooded,
    #[error("it gave thousands of commands and never ended the turn")]
    Stalled,
    #[error("it quit")]
    Quit,
}

pub struct Program {
    family: Family,
    questions: Sender<Vec<u8>>,
    answers: Receiver<Result<Line, Forfeit>>,
    last_words: Receiver<String>,
    has_answered: bool,
}

impl Program {
    pub fn start(line: &str, shows_stderr: bool) -> io::Result<Self> {
        let stderr = if shows_stderr { Stdio::inherit() } else { Stdio::piped() };
        let mut family = Family::start(line, stderr)?;
        let pipes = family.shell.stdin.take().zip(family.shell.stdout.take());
        let (mut input, output) = pipes.expect("both are piped");
        let ((questions, asked), (answer, answers)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
        // A pipe has no timeout, for writing or for reading, so a thread does both.
        thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            asked.iter().all(|it| answer.send(exchange(&it, &mut input, &mut output)).is_ok())
        })?;
        let (said, last_words) = mpsc::channel();
        if let Some(stderr) = family.shell.stderr.take() {
            thread::Builder::new().spawn(move || said.send(tail(stderr)))?;
        }
        Ok(Self { family, questions, answers, last_words, has_answered: false })
    }

    /// Sends one line, and waits for one.
    pub fn ask(&mut self, question: Vec<u8>, limit: Duration) -> Result<Line, Forfeit> {
        self.questions.send(question).ok();
        match self.answers.recv_timeout(limit) {
            Err(RecvTimeoutError::Timeout) => Err(Forfeit::Late),
            Err(RecvTimeoutError::Disconnected) | Ok(Err(Forfeit::Closed)) => Err(self.parting()),
            Ok(answer) => answer.inspect(|_| self.has_answered = true),
        }
    }

    /// Whether `forfeit` shows that there is no such program.
    pub fn never_ran(&self, forfeit: Forfeit) -> bool {
        !self.has_answered && Family::NOT_RUN.map(Forfeit::Exited).contains(&forfeit)
    }

    /// Ends it, and gives the end of what it wrote to standard error.
    pub fn stop(self) -> String {
        drop(self.family);
        self.last_words.recv_timeout(PARTING).unwrap_or_default()
    }

    /// Closes its input, and gives it a moment to finish, as by writing a file.
    pub fn dismiss(mut self) {
        self.questions = mpsc::channel().0;
        self.parting();
    }

    fn parting(&mut self) -> Forfeit {
        let start = Instant::now();
        while start.elapsed() < PARTING {
            if let Ok(Some(status)) = self.family.shell.try_wait() {
                return status.code().map_or(Forfeit::Closed, Forfeit::Exited);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Forfeit::Closed
    }
}

fn exchange(
    question: &[u8],
    input: &mut ChildStdin,
    output: &mut BufReader<ChildStdout>,
) -> Result<Line, Forfeit> {
    input.write_all(question).map_err(|_| Forfeit::Closed)?;
    let line = Lines::new(&mut *output).next().and_then(Result::ok).ok_or(Forfeit::Closed)?;
    let floods = line == Err(BadLine::TooLong) || !output.buffer().is_empty();
    if floods { Err(Forfeit::Flooded) } else { Ok(line) }
}

fn tail(mut stderr: ChildStderr) -> String {
    let (mut kept, mut chunk) = (VecDeque::new(), [0; 8192]);
    while let Ok(length @ 1..) = stderr.read(&mut chunk) {
        kept.extend(&chunk[..length]);
        kept.drain(..kept.len().saturating_sub(LAST_WORDS));
    }
    String::from_utf8_lossy(kept.make_contiguous()).into_owned()
}
