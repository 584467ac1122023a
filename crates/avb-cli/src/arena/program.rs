//! A conversation with a bot's program, in which nothing that it does can make the arena wait.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::Stop;
use super::family::Family;
use crate::reader::{BadLine, Line, Lines};

/// How much of the end of its standard error is kept.
const LAST_WORDS: usize = 1000;
/// How long a program that has closed its pipes is given to exit.
const PARTING: Duration = Duration::from_millis(500);
/// How often a wait for an answer looks whether the program has exited, or the arena must stop.
const GLANCE: Duration = Duration::from_millis(20);

/// Why a bot lost a game without playing it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Forfeit {
    #[error("it could not be started")]
    NotStarted,
    #[error("it exited with status {0}")]
    Exited(i32),
    #[error("it was killed or closed its pipes")]
    Closed,
    #[error("it did not answer within the move time")]
    Late,
    #[error("it used up the game time")]
    OutOfTime,
    #[error("it wrote a line that is no command")]
    Stray,
    #[error("it wrote more than one short line for an answer")]
    Flooded,
    #[error("it gave thousands of commands and never ended the turn")]
    Stalled,
    #[error("it quit")]
    Quit,
}

/// A line that a program wrote.
pub struct Heard {
    pub line: Line,
    /// The same, to quote even if it is no proper text.
    pub text: String,
    /// As much of the line after it as had come already.
    pub next: Option<Line>,
}

pub struct Program {
    family: Family,
    questions: Sender<String>,
    answers: Receiver<Result<Heard, Forfeit>>,
    last_words: Receiver<String>,
    has_answered: bool,
}

impl Program {
    pub fn start(line: &str, shows_stderr: bool) -> io::Result<Self> {
        let stderr = if shows_stderr { Stdio::inherit() } else { Stdio::piped() };
        let mut family = Family::start(line, stderr)?;
        let pipes = family.shell.stdin.take().zip(family.shell.stdout.take());
        let (mut input, output) = pipes.expect("both are piped");
        let ((questions, asked), (answer, answers)) = (mpsc::channel::<String>(), mpsc::channel());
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

    /// Sends one line, and waits for one. A `stop` cuts the wait short, as if the time were up.
    pub fn ask(&mut self, line: String, limit: Duration, stop: &Stop) -> Result<Heard, Forfeit> {
        let (start, mut exit) = (Instant::now(), None);
        self.questions.send(line).ok();
        let forfeit = loop {
            let left = limit.checked_sub(start.elapsed()).filter(|_| !stop.is_set());
            let Some(left) = left else { break self.exit().unwrap_or(Forfeit::Late) };
            match (self.answers.recv_timeout(left.min(GLANCE)), exit) {
                // A child of its own may keep the pipe open. Its last answer has had time to arrive.
                (Err(RecvTimeoutError::Timeout), Some(exit)) => break exit,
                (Err(RecvTimeoutError::Timeout), None) => exit = self.exit(),
                (Err(RecvTimeoutError::Disconnected) | Ok(Err(Forfeit::Closed)), _) => {
                    break self.parting();
                }
                (Ok(answer), _) => return answer.inspect(|_| self.has_answered = true),
            }
        };
        let never_ran =
            !self.has_answered && Family::NOT_RUN.map(Forfeit::Exited).contains(&forfeit);
        Err(if never_ran { Forfeit::NotStarted } else { forfeit })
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
            if let Some(exit) = self.exit() {
                return exit;
            }
            thread::sleep(Duration::from_millis(1));
        }
        Forfeit::Closed
    }

    fn exit(&mut self) -> Option<Forfeit> {
        let status = self.family.shell.try_wait().ok()??;
        Some(status.code().map_or(Forfeit::Closed, Forfeit::Exited))
    }
}

fn exchange(
    question: &str,
    input: &mut ChildStdin,
    output: &mut BufReader<ChildStdout>,
) -> Result<Heard, Forfeit> {
    // If it has gone already, what it wrote first still tells why.
    input.write_all(question.as_bytes()).ok();
    let start = output.fill_buf().unwrap_or_default().split(|&byte| byte == b'\n').next();
    let start = String::from_utf8_lossy(start.unwrap_or_default()).trim_end().to_owned();
    let line = Lines::new(&mut *output).next().and_then(Result::ok).ok_or(Forfeit::Closed)?;
    // Of a comment, only the sign is read.
    let text = match &line {
        Err(BadLine::TooLong) => return Err(Forfeit::Flooded),
        Ok(text) if text != "#" => text.clone(),
        _ => start,
    };
    Ok(Heard { line, text, next: Lines::new(output.buffer()).next().and_then(Result::ok) })
}

fn tail(mut stderr: ChildStderr) -> String {
    let (mut kept, mut chunk) = (VecDeque::new(), [0; 8192]);
    while let Ok(length @ 1..) = stderr.read(&mut chunk) {
        kept.extend(&chunk[..length]);
        kept.drain(..kept.len().saturating_sub(LAST_WORDS));
    }
    String::from_utf8_lossy(kept.make_contiguous()).into_owned()
}
