use std::io::{self, Write};

use avb_core::campaign::Daily;
use avb_core::front::Profile;
use avb_core::front::options::{named, typed_name};
use avb_core::front::pages::packs::{PackEntry, Standing};
use avb_core::text::printable;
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
    match &args.command {
        Some(LevelsCommand::Show { name }) => {
            Ok(write!(io::stdout(), "{}", ascii::toml(&named(name, roster)?.to_toml()))?)
        }
        Some(LevelsCommand::Check { path, no_bots }) => super::check::run(path, !no_bots, roster),
        None => list(args.json, roster),
    }
}

fn list(json: bool, roster: &Roster) -> Result {
    let mut profile = Profile::own(roster.clone());
    let (free, packs) = (profile.levels(), PackEntry::all(&mut profile));
    let mut out = console::out();
    warn(profile.take_notices());
    if json {
        return Ok(crate::json::print(&listed(free, &packs))?);
    }
    writeln!(out, "{}", paint(WARM, "Free play"))?;
    for level in &free {
        writeln!(out, "  {}", row("", level))?;
    }
    packs.iter().try_for_each(write_pack)?;
    let (play, daily) = (paint(STRONG, "avb --level NAME"), paint(STRONG, "avb --daily"));
    writeln!(out, "\nPlay one with {play}, or the hive of {} with {daily}.", Daily::today())?;
    Ok(writeln!(
        out,
        "Your own level files, and folders of them, go in {}",
        profile.levels_folder()
    )?)
}

fn listed(free: Vec<Level>, packs: &[PackEntry]) -> Vec<Listed<'_>> {
    let entry = |level: Level, pack: Option<_>, chapter| Listed {
        slug: typed_name(&level),
        level,
        campaign: pack.is_some(),
        pack,
        chapter,
    };
    let mut listed: Vec<_> = free.into_iter().map(|level| entry(level, None, None)).collect();
    for PackEntry { pack, .. } in packs {
        for level in pack.levels() {
            let chapter = (pack.chapters().len() > 1).then_some(level.chapter() + 1);
            listed.push(entry(level.level(), Some(pack.key()), chapter));
        }
    }
    listed
}

fn write_pack(entry: &PackEntry) -> io::Result<()> {
    let (pack, mut out) = (&entry.pack, console::out());
    writeln!(out, "\n{}", paint(WARM, format!("Campaign: {}", pack.name())))?;
    for chapter in pack.chapters() {
        if pack.chapters().len() > 1 {
            writeln!(out, " {}", paint(STRONG, chapter.name()))?;
        }
        for index in chapter.levels() {
            let (mark, style) = match entry.standing(index) {
                Standing::Locked => ("-".to_owned(), FAINT),
                Standing::Open => ("new".to_owned(), PLAIN),
                Standing::WonWithHelp => ("won".to_owned(), PLAIN),
                Standing::Won(record) => ("*".repeat(record.stars().into()), PLAIN),
            };
            let row = row(&mark, &pack.levels()[index].level());
            writeln!(out, "  {}", paint(style, row))?;
        }
    }
    Ok(())
}

fn row(progress: &str, level: &Level) -> String {
    let row =
        format!("{progress:<4}{:<17}  {}", printable(&typed_name(level)), level.description());
    row.trim_end().to_owned()
}
