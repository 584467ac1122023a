//! What a game that the arena has kept tells besides its moves: the commands that were refused, and why it was forfeited.
#![allow(missing_docs, reason = "the keys are in the manual, under the arena")]

use serde::{Deserialize, Serialize};

use crate::text::{counted, printable, without_bom};

/// A bot that stalls may have two million commands refused in a game.
const MOST_REFUSALS: usize = 1_000;
/// How much of a bot's line is quoted.
const QUOTED: usize = 80;

/// The `arena` key of a save or of a run's file. The rules ignore it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Remarks {
    pub entrant: String,
    /// The first ones, and the last.
    pub refused: Vec<Refused>,
    /// How many more there were.
    pub left_out: u64,
    pub forfeit: Option<Forfeited>,
    /// A stray line in answer to the end of the game, which forfeits nothing.
    #[serde(skip)]
    pub afterthought: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refused {
    /// In an expedition, the battle from 1. Between two it is the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battle: Option<usize>,
    /// How many of the game's commands had been carried out.
    pub after: usize,
    pub turn: u32,
    pub command: String,
    pub error: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Forfeited {
    /// In an expedition, how many battles had been begun.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battle: Option<usize>,
    pub reason: String,
    /// The stray line, if that was the cause.
    pub line: Option<String>,
    /// The end of the program's standard error.
    pub stderr: String,
}

impl Remarks {
    /// All those in the text of a save or a run, if the arena wrote it.
    pub fn in_file(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Kept {
            arena: Remarks,
        }
        serde_json::from_str::<Kept>(without_bom(text)).ok().map(|kept| kept.arena)
    }

    /// Those in the file at `path`, if it has any, about the game or about one `battle` of the run.
    #[cfg(feature = "store")]
    pub fn read(path: &std::path::Path, battle: Option<usize>) -> Self {
        // A pipe has been read once already, and opening it again could wait for ever.
        let text = path.is_file().then(|| crate::store::read_file(path).ok()).flatten();
        let mut remarks = text.as_deref().and_then(Self::in_file).unwrap_or_default();
        remarks.refused.retain(|refused| refused.battle == battle);
        // Only the last battle of a run tells of its forfeit.
        remarks.forfeit.take_if(|forfeit| forfeit.battle > battle);
        remarks
    }

    /// `file`, which is a JSON object, with these as its last key.
    pub fn added_to(&self, file: &str) -> String {
        let open = file.trim_end().strip_suffix('}').expect("a save is an object");
        let remarks = serde_json::to_string(self).expect("they are text and whole numbers");
        // A run's file holds each battle's save with the end of its line.
        format!("{},\"arena\":{remarks}}}\n", open.replace('\n', ""))
    }

    pub fn refuse(&mut self, refused: Refused) {
        self.left_out += u64::from(self.refused.len() == MOST_REFUSALS);
        self.refused.truncate(MOST_REFUSALS - 1);
        self.refused.push(refused);
    }

    pub fn refused_after(&self, commands: usize) -> impl Iterator<Item = &Refused> {
        self.refused.iter().filter(move |refused| refused.after == commands)
    }

    /// Lines for the end of a replay.
    pub fn ending(&self) -> Vec<String> {
        let more = counted(self.left_out, "more command");
        let more = (self.left_out > 0).then(|| format!("The arena refused {more}."));
        let forfeit = self.forfeit.iter().flat_map(|forfeit| {
            let news = printable(&format!("{} forfeited: {}.", self.entrant, forfeit.reason));
            [news].into_iter().chain(forfeit.evidence())
        });
        more.into_iter().chain(forfeit).collect()
    }

    /// Lines that tell it all, without the game.
    pub fn told(&self) -> Vec<String> {
        let refused = self.refused.iter().map(|it| format!("Turn {}: {}", it.turn, it.told()));
        refused.chain(self.ending()).collect()
    }
}

impl Refused {
    pub fn told(&self) -> String {
        printable(&format!("'{}' was refused: {}", self.command, self.error))
    }
}

impl Forfeited {
    /// Indented lines.
    pub fn evidence(&self) -> Vec<String> {
        let stray = self.line.iter().map(|line| stray_advice(line));
        let said = self.stderr.lines().map(printable);
        stray.chain(said).map(|line| format!("  {line}")).collect()
    }
}

pub fn stray_advice(line: &str) -> String {
    format!("It wrote '{}'. Print all but commands to standard error.", printable(line))
}

/// As much of `line` as a report shows.
pub fn quoted(line: &str) -> String {
    let cut = if line.chars().nth(QUOTED).is_some() { "..." } else { "" };
    line.chars().take(QUOTED).chain(cut.chars()).collect()
}
