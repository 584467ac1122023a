//! The packs that are compiled in. A level's file is named after its slug, behind a number, so
//! that a level can be found without reading the others.

use super::Pack;
use super::pack_file::{LevelFile, PackFile};
use crate::Roster;

/// A folder of `levels/`.
struct Folder {
    key: &'static str,
    pack: &'static str,
    levels: &'static [(&'static str, &'static str)],
}

macro_rules! folder {
    ($key:literal: $($file:literal,)+) => {
        Folder {
            key: $key,
            pack: include_str!(concat!("../../levels/", $key, "/pack.toml")),
            levels: &[$(($file, include_str!(concat!("../../levels/", $key, "/", $file)))),+],
        }
    };
}

const CAMPAIGN: Folder = folder! { "campaign":
    "01-morning-dew.toml",
    "02-clover-patch.toml",
    "03-crosswind.toml",
    "04-the-long-grass.toml",
    "05-daylight-robbery.toml",
    "06-swarming-day.toml",
    "07-loose-stones.toml",
    "08-heavy-boots.toml",
    "09-the-chute.toml",
    "10-undermined.toml",
    "11-shoulder-to-shoulder.toml",
    "12-hard-hats.toml",
    "13-the-old-dame.toml",
    "14-wet-feet.toml",
    "15-lean-times.toml",
    "16-silk-road.toml",
    "17-cuckoo-spit.toml",
    "18-shell-island.toml",
    "19-the-reed-cutter.toml",
    "20-windfall.toml",
    "21-the-cider-press.toml",
    "22-night-nurse.toml",
    "23-one-shot.toml",
    "24-rotten-apples.toml",
    "25-too-close-to-home.toml",
    "26-the-old-tree.toml",
};

const ORIGINAL: Folder = folder! { "original":
    "01-first-harvest.toml",
    "02-hold-the-line.toml",
    "03-read-the-wind.toml",
    "04-the-trap.toml",
    "05-first-blood.toml",
    "06-the-wall.toml",
    "07-bad-air.toml",
    "08-close-quarters.toml",
    "09-famine.toml",
    "10-against-the-clock.toml",
    "11-one-trick.toml",
    "12-the-flood.toml",
    "13-killer-swarm.toml",
    "14-the-last-stand.toml",
};

const PUZZLES: Folder = folder! { "puzzles":
    "01-the-narrows.toml",
    "02-wait-and-see.toml",
    "03-make-room.toml",
    "04-no-way-under.toml",
    "05-daily-bread.toml",
    "06-short-fuse.toml",
    "07-shell-game.toml",
    "08-reload.toml",
    "09-sticky-going.toml",
    "10-all-together-now.toml",
    "11-break-the-jar.toml",
    "12-there-and-back-again.toml",
    "13-bodyguard.toml",
    "14-bait.toml",
    "15-bad-smell.toml",
    "16-honeydew.toml",
    "17-no-through-road.toml",
    "18-on-the-march.toml",
    "19-by-royal-command.toml",
    "20-led-by-the-nose.toml",
};

/// The key of the pack whose records have the place that the first release gave them.
pub(super) const ORIGINAL_KEY: &str = ORIGINAL.key;

impl Pack {
    /// The campaign, whose key is `campaign`.
    pub fn campaign() -> Self {
        CAMPAIGN.pack()
    }

    /// The fourteen levels of the first release's campaign, whose key is `original`.
    pub fn original() -> Self {
        ORIGINAL.pack()
    }

    /// Set positions that can be won whatever the dice do, whose key is `puzzles`.
    pub fn puzzles() -> Self {
        PUZZLES.pack()
    }

    /// Every built-in pack, in the order of a menu.
    pub fn built_in() -> Vec<Self> {
        vec![Self::campaign(), Self::original(), Self::puzzles()]
    }
}

impl Folder {
    fn pack(&self) -> Pack {
        let source = |file: &str| {
            let listed = self.levels.iter().find(|(name, _)| *name == file);
            let (_, text) = listed.ok_or("it is not listed in built_in.rs")?;
            let slug =
                file.split_once('-').map_or(file, |(_, rest)| rest).trim_end_matches(".toml");
            Ok(LevelFile {
                slug: slug.to_owned(),
                record_key: slug.to_owned(),
                text: (*text).into(),
            })
        };
        PackFile::parse(self.pack)
            .and_then(|file| file.assemble(self.key.to_owned(), Roster::new(), source))
            .expect("the tests read every built-in pack")
    }
}
