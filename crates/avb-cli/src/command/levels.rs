use std::io::{self, Write};

use avb_core::campaign::{Daily, Pack, Progress};
use avb_core::store::Store;
use avb_core::{Level, Roster};
use serde::Serialize;

use crate::args::{Levels, LevelsCommand};
use crate::error::{Result, warn};
use crate::line::style::{FAINT, PLAIN, STRONG, WARM, paint};
use crate::{ascii, console};

#[derive(Serialize)]
struct Listed<'a> {
    #[serde(flatten)]
    level: Level,
    slug: String,
    campaign: bool,
    pack: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chapter: Option<usize>,
}

pub fn run(args: &Levels, roster: &Roster) -> Result {
    if let Some(LevelsCommand::Show { name }) = &args.command {
        return Ok(write!(io::stdout(), "{}", ascii::toml(&roster.level(name)?.to_toml()))?);
    }
    let (free, packs) = (roster.levels(), Pack::built_in());
    if args.json {
        return Ok(crate::json::print(&listed(free, &packs))?);
    }
    let mut store = Store::open().read_only();
    let (records, mut out) = (store.records(), console::out());
    warn(store.take_notices());
    writeln!(out, "{}", paint(WARM, "Free play"))?;
    for level in &free {
        writeln!(out, "  {}", row("", level))?;
    }
    for pack in &packs {
        write_pack(pack, &records.progress(pack))?;
    }
    let (play, daily) = (paint(STRONG, "avb --level NAME"), paint(STRONG, "avb --daily"));
    Ok(writeln!(out, "\nPlay one with {play}, or the hive of {} with {daily}.", Daily::today())?)
}

fn listed(free: Vec<Level>, packs: &[Pack]) -> Vec<Listed<'_>> {
    let entry = |level: Level, pack: Option<_>, chapter| Listed {
        slug: level.slug(),
        level,
        campaign: pack.is_some(),
        pack,
        chapter,
    };
    let mut listed: Vec<_> = free.into_iter().map(|level| entry(level, None, None)).collect();
    for pack in packs {
        for level in pack.levels() {
            let chapter = (pack.chapters().len() > 1).then_some(level.chapter() + 1);
            listed.push(entry(level.level(), Some(pack.key()), chapter));
        }
    }
    listed
}

fn write_pack(pack: &Pack, progress: &Progress) -> io::Result<()> {
    let mut out = console::out();
    writeln!(out, "\n{}", paint(WARM, format!("Campaign: {}", pack.name())))?;
    for chapter in pack.chapters() {
        if pack.chapters().len() > 1 {
            writeln!(out, " {}", paint(STRONG, chapter.name()))?;
        }
        for index in chapter.levels() {
            let open = index < progress.levels_open();
            let mark = match progress.record(index) {
                _ if !open => "-".to_owned(),
                Some(record) => "*".repeat(record.stars().into()),
                None if progress.is_cleared(index) => "won".to_owned(),
                None => "new".to_owned(),
            };
            let row = row(&mark, &pack.levels()[index].level());
            writeln!(out, "  {}", paint(if open { PLAIN } else { FAINT }, row))?;
        }
    }
    Ok(())
}

fn row(progress: &str, level: &Level) -> String {
    format!("{progress:<4}{:<17}  {}", level.slug(), level.description())
}
