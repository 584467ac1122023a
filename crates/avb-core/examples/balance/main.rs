//! Measures the balance of a pack of levels, and prints it as Markdown tables.
//!
//! `cargo run --release --example balance -- --help` lists the options. With `--pack` and `--set`,
//! a change to a level or to a species' numbers is measured without a rebuild.

mod farmer;
mod games;
mod report;
mod trial;

use std::error::Error;
use std::path::{Path, PathBuf};

use avb_core::campaign::Pack;
use avb_core::{Level, Roster};
use clap::Parser;

use trial::{Sample, Trial};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Lets bots play a pack of levels, and prints how they fare.
#[derive(Parser)]
struct Options {
    /// The folder of a pack, in place of the built-in campaign.
    #[arg(long)]
    pack: Option<PathBuf>,
    /// Only these levels, counted from 1.
    #[arg(long, value_delimiter = ',')]
    levels: Vec<usize>,
    /// How many levels at the start only teach, and are left out of the summary.
    #[arg(long, default_value_t = 3)]
    lessons: usize,
    /// Changes a key of every level, as in `stats.wood.cost=6` or `ants=["harvester","wood"]`.
    #[arg(long)]
    set: Vec<String>,
    #[command(flatten)]
    sample: Sample,
}

fn main() {
    if let Err(error) = measure(&Options::parse()) {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}

fn measure(options: &Options) -> Outcome<()> {
    let pack = options.pack.as_deref().map_or_else(|| Ok(Pack::campaign()), read_pack)?;
    let count = pack.levels().len();
    if let Some(number) = options.levels.iter().find(|number| !(1..=count).contains(number)) {
        return Err(format!("the levels run from 1 to {count}, so there is no {number}").into());
    }
    let mut trials = Vec::new();
    println!("{}", report::HEADING);
    for (index, listed) in pack.levels().iter().enumerate() {
        if options.levels.is_empty() || options.levels.contains(&(index + 1)) {
            let level = changed(listed.level(), &options.set)?;
            let new_ant = index.checked_sub(1).and_then(|before| pack.levels()[before].reward());
            let trial = Trial::run(index, &level, new_ant.map(|ant| ant.key()), &options.sample)?;
            println!("{}", report::row(&trial));
            trials.extend((index >= options.lessons).then_some(trial));
        }
    }
    print!("{}", report::summary(&pack, &trials));
    Ok(())
}

fn read_pack(folder: &Path) -> Outcome<Pack> {
    let read = |file: &str| std::fs::read_to_string(folder.join(file));
    let pack = Pack::read("measured", &Roster::new(), read)?;
    match pack.skipped().first() {
        Some(error) => Err(error.clone().into()),
        None => Ok(pack),
    }
}

/// `level` with each of `changes`, which are lines of a level file.
fn changed(level: Level, changes: &[String]) -> Outcome<Level> {
    let mut table: toml::Table = level.to_toml().parse()?;
    for change in changes {
        merge(&mut table, change.parse()?);
    }
    Ok(Level::from_toml(&table.to_string(), &Roster::new())?)
}

fn merge(table: &mut toml::Table, change: toml::Table) {
    for (key, value) in change {
        match (table.get_mut(&key), value) {
            (Some(toml::Value::Table(old)), toml::Value::Table(new)) => merge(old, new),
            (_, value) => drop(table.insert(key, value)),
        }
    }
}
