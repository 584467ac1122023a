//! What can be asked of the forward model.

use avb_core::wire::Command;
use serde::Deserialize;

/// Each is about the game itself, unless it names a `copy`.
#[derive(Debug, Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case", deny_unknown_fields)]
pub enum Question {
    Legal { copy: Option<usize> },
    Threat { copy: Option<usize> },
    Observe { copy: Option<usize> },
    Fork { copy: Option<usize>, into: usize, seed: Option<u64> },
    Play { copy: usize, commands: Vec<Command> },
    Rollouts(Rollouts),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rollouts {
    pub copy: Option<usize>,
    /// Each is the first commands of its rollouts.
    pub plans: Option<Vec<Vec<Command>>>,
    pub count: u32,
    pub bot: Option<String>,
    pub turns: Option<u32>,
    pub seed: Option<u64>,
}

impl Question {
    /// The question in `line`, or what is wrong with it. `None` if it is not meant as one.
    pub fn read(line: &str) -> Option<Result<Self, String>> {
        let object = line.trim_start().starts_with('{').then(|| serde_json::from_str(line))?;
        let object: serde_json::Value = object.ok()?;
        object.get("ask")?;
        Some(Self::deserialize(object).map_err(|cause| format!("the question is wrong: {cause}")))
    }
}
