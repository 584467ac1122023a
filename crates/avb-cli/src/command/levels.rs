use std::io::{self, Write};

use avb_core::campaign::{self, Daily, Records};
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
    level: &'a Level,
    slug: String,
    campaign: bool,
}

pub fn run(args: &Levels, roster: &Roster) -> Result {
    if let Some(LevelsCommand::Show { name }) = &args.command {
        return Ok(write!(io::stdout(), "{}", ascii::toml(&roster.level(name)?.to_toml()))?);
    }
    let (free, campaign) = (roster.levels(), campaign::levels());
    if args.json {
        let levels = free.iter().map(|level| (level, false));
        let levels = levels.chain(campaign.iter().map(|level| (level, true)));
        let listed = levels.map(|(level, campaign)| Listed { level, slug: level.slug(), campaign });
        return Ok(crate::json::print(&listed.collect::<Vec<_>>())?);
    }
    let mut store = Store::open().read_only();
    let (records, mut out) = (store.records(), console::out());
    warn(store.take_notices());
    writeln!(out, "{}", paint(WARM, "Free play"))?;
    for level in &free {
        writeln!(out, "  {}", row("", level))?;
    }
    writeln!(out, "\n{}", paint(WARM, "Campaign"))?;
    for (index, level) in campaign.iter().enumerate() {
        let open = index < records.levels_open();
        let row = row(&if open { progress(level, &records) } else { "-".into() }, level);
        writeln!(out, "  {}", paint(if open { PLAIN } else { FAINT }, row))?;
    }
    let (play, daily) = (paint(STRONG, "avb --level NAME"), paint(STRONG, "avb --daily"));
    Ok(writeln!(out, "\nPlay one with {play}, or the hive of {} with {daily}.", Daily::today())?)
}

fn row(progress: &str, level: &Level) -> String {
    format!("{progress:<4}{:<17}  {}", level.slug(), level.description())
}

fn progress(level: &Level, records: &Records) -> String {
    match records.campaign(level) {
        Some(record) => "*".repeat(record.stars().into()),
        None if records.is_cleared(level) => "won".to_owned(),
        None => "new".to_owned(),
    }
}
