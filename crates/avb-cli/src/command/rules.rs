use avb_core::Roster;
use avb_core::chat::words::guide;
use avb_core::text::{FURTHER_RULES, HOW_TO_PLAY};

use crate::console;
use crate::error::Result;
use crate::line::style::{PEN, WARM, paint, wrapped};

pub fn run(roster: &Roster) -> Result {
    let mut out = console::out();
    for (heading, paragraph) in HOW_TO_PLAY.iter().chain(FURTHER_RULES) {
        writeln!(out, "{}\n{}\n", paint(WARM, heading), wrapped(paragraph, "  "))?;
    }
    writeln!(out, "{}\n{}", paint(WARM, "The insects"), guide::almanac(PEN, roster.species()))?;
    let places = "A place is named as on a spreadsheet: b3 is the second column of the third row.";
    writeln!(out, "{}\n{}\n", paint(WARM, "Typed commands"), wrapped(places, "  "))?;
    Ok(write!(out, "{}", guide::table(PEN, guide::commands(None).iter().chain(&guide::QUERIES)))?)
}
