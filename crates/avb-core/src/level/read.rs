//! Reads a level file, and says where and why it is wrong.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{
    ARMOR, BEES, COST, DAMAGE, Definition, FOOD, Level, LevelError, Moment, Rules, SIZE,
    out_of_range,
};
use crate::text::{excerpt, not_known, printable, without_bom};
use crate::{Roster, Side, Species, Stats};

const WAVE: RangeInclusive<u32> = 1..=1_000;
const CALM: RangeInclusive<u32> = 0..=1_000;
const TIMER: RangeInclusive<u32> = 1..=3_600;
const WEIGHT: RangeInclusive<u32> = 0..=1_000_000;

const KEYS: [&str; 12] = [
    "name",
    "description",
    "size",
    "food",
    "bees",
    "wave",
    "calm",
    "timer",
    "ants",
    "swarm",
    "stats",
    "tips",
];

type Value<'a> = Spanned<DeValue<'a>>;
type Read<T> = Result<T, LevelError>;

impl Level {
    /// Reads the text of a level file. A key that is left out takes `classic`'s value.
    ///
    /// # Errors
    /// The text is too long or not TOML, a key or a species of it is not known to `roster`, or a
    /// number is out of range.
    pub fn from_toml(text: &str, roster: &Roster) -> Result<Self, LevelError> {
        if text.len() > Self::MAX_BYTES {
            return Err(LevelError::new("a level file may be up to 1 MiB".into()));
        }
        let reader = Reader { text: without_bom(text), roster };
        let table = DeTable::parse(reader.text).map_err(|error| reader.not_toml(&error))?;
        Ok(Self(Arc::new(reader.definition(table.get_ref())?)))
    }
}

struct Reader<'a> {
    text: &'a str,
    roster: &'a Roster,
}

impl<'a> Reader<'a> {
    fn definition(&self, table: &DeTable) -> Read<Definition> {
        self.only(table, "key", &KEYS)?;
        let number = |key, range, default| {
            table.get(key).map_or(Ok(default), |value| self.number(key, value, range))
        };
        let line =
            |key| table.get(key).map_or(Ok(String::new()), |value| self.line_of_text(key, value));
        let ants = match table.get("ants") {
            Some(ants) => self.ants(ants)?,
            None => self.built_in(&["harvester", "thrower"]),
        };
        let (bees, swarm) = match table.get("swarm") {
            Some(swarm) => self.swarm(swarm)?,
            None => (self.built_in(&["bee"]), vec![1]),
        };
        let stats = table.get("stats").map_or(Ok(Vec::new()), |stats| self.all_stats(stats))?;
        let species = ants.iter().chain(&bees).enumerate().map(|(index, species)| {
            let tuned = stats.iter().find(|(key, _)| *key == species.key());
            species.cast_as(index, tuned.map_or(species.stats(), |&(_, stats)| stats))
        });
        let timer = table.get("timer").map(|timer| self.number("timer", timer, TIMER));
        Ok(Definition {
            name: Some(line("name")?).filter(|name| !name.is_empty()).unwrap_or("classic".into()),
            description: line("description")?,
            tips: table.get("tips").map_or(Ok(Vec::new()), |tips| self.tips(tips))?,
            timer: timer.transpose()?,
            rules: Rules {
                size: number("size", SIZE, 5)?,
                food: number("food", FOOD, 2)?,
                bees: number("bees", BEES, 50)?,
                wave: table.get("wave").map_or(Ok([1, 5]), |wave| self.wave(wave))?,
                calm: number("calm", CALM, 0)?,
                species: species.collect(),
                swarm,
            },
        })
    }

    fn built_in(&self, keys: &[&str]) -> Vec<&'a Species> {
        keys.iter().filter_map(|key| self.roster.find(key)).collect()
    }

    fn wave(&self, value: &Value) -> Read<[u32; 2]> {
        let Some([least, most]) = value.get_ref().as_array().map(|array| &array[..]) else {
            return Err(self.expected("wave", "two numbers from 1 to 1,000, as in [1, 5]", value));
        };
        let wave = [self.number("wave", least, WAVE)?, self.number("wave", most, WAVE)?];
        if wave[0] > wave[1] {
            return Err(self.expected("wave", "the smaller number and then the larger", value));
        }
        Ok(wave)
    }

    fn ants(&self, value: &Value) -> Read<Vec<&'a Species>> {
        let wrong = |value| self.expected("ants", r#"a list like ["harvester", "thrower"]"#, value);
        let list = value.get_ref().as_array().filter(|list| !list.is_empty());
        let mut ants = Vec::new();
        for item in list.ok_or_else(|| wrong(value))?.iter() {
            let key = item.get_ref().as_str().ok_or_else(|| wrong(item))?;
            let ant = self.species("ants", key, item.span(), Some(Side::Ant))?;
            if ants.contains(&ant) {
                return Err(self.fault(item.span(), format!("ants lists '{key}' twice")));
            }
            ants.push(ant);
        }
        Ok(ants)
    }

    fn swarm(&self, value: &Value) -> Read<(Vec<&'a Species>, Vec<u32>)> {
        let mut swarm = Vec::new();
        for (key, weight) in self.table("swarm", value)? {
            let bee = self.species("swarm", key.get_ref(), key.span(), Some(Side::Bee))?;
            swarm.push((bee, self.number(&format!("swarm.{}", bee.key()), weight, WEIGHT)?));
        }
        swarm.retain(|&(_, weight)| weight > 0);
        // By key, so that neither the file's order nor the roster's changes the dice.
        swarm.sort_by_key(|(bee, _)| bee.key());
        if swarm.is_empty() {
            let cause = "swarm needs a bee with a weight from 1 to 1,000,000".to_owned();
            return Err(self.fault(value.span(), cause));
        }
        Ok(swarm.into_iter().unzip())
    }

    fn all_stats(&self, value: &Value) -> Read<Vec<(&'static str, Stats)>> {
        let entries = self.table("stats", value)?.iter().map(|(key, stats)| {
            let species = self.species("stats", key.get_ref(), key.span(), None)?;
            Ok((species.key(), self.stats(species, stats)?))
        });
        entries.collect()
    }

    fn stats(&self, species: &Species, value: &Value) -> Read<Stats> {
        let path = format!("stats.{}", species.key());
        let table = self.table(&path, value)?;
        self.only(table, &format!("key of [{path}]"), &["cost", "armor", "damage"])?;
        let number = |key, range, default| {
            let read = |value| self.number(&format!("{path}.{key}"), value, range);
            table.get(key).map_or(Ok(default), read)
        };
        let usual = species.stats();
        let cost = number("cost", COST, usual.cost())?;
        let armor = number("armor", ARMOR, usual.armor())?;
        let damage = number("damage", DAMAGE, usual.damage())?;
        Ok(match species.side() {
            Side::Ant => Stats::ant(cost, armor, damage),
            Side::Bee => Stats::bee(armor, damage),
        })
    }

    fn tips(&self, value: &Value) -> Read<Vec<(Moment, String)>> {
        let table = self.table("tips", value)?;
        self.only(table, "key of [tips]", &Moment::ALL.map(Moment::key))?;
        let tips = Moment::ALL.into_iter().filter_map(|moment| {
            let line = self.line_of_text(moment.key(), table.get(moment.key())?);
            Some(line.map(|line| (moment, line)))
        });
        tips.collect()
    }

    fn species(
        &self,
        within: &str,
        key: &str,
        at: Range<usize>,
        side: Option<Side>,
    ) -> Read<&'a Species> {
        let fits = |species: &&Species| side.is_none_or(|side| species.side() == side);
        self.roster.find(key).filter(fits).ok_or_else(|| {
            let known = self.roster.species().iter().filter(fits).map(Species::key);
            let kind = side.map_or("species".to_owned(), |side| format!("{side} species"));
            self.fault(at, format!("{within}: {}", not_known(&kind, key, known)))
        })
    }

    /// Refuses the first key of `table` that is not one of `keys`.
    fn only(&self, table: &DeTable, kind: &str, keys: &[&str]) -> Read<()> {
        let unknown = table.keys().filter(|key| !keys.contains(&&**key.get_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        Err(self.fault(key.span(), not_known(kind, key.get_ref(), keys.iter().copied())))
    }

    fn table<'v, 'i>(&self, key: &str, value: &'v Value<'i>) -> Read<&'v DeTable<'i>> {
        let wrong = || self.expected(key, &format!("a table, as in [{key}]"), value);
        value.get_ref().as_table().ok_or_else(wrong)
    }

    fn number(&self, key: &str, value: &Value, range: RangeInclusive<u32>) -> Read<u32> {
        let digits = value.get_ref().as_integer();
        let number = digits.and_then(|n| u32::from_str_radix(n.as_str(), n.radix()).ok());
        let wrong = || self.fault(value.span(), out_of_range(key, self.source(value), &range));
        number.filter(|number| range.contains(number)).ok_or_else(wrong)
    }

    fn line_of_text(&self, key: &str, value: &Value) -> Read<String> {
        let text = value.get_ref().as_str();
        text.map(|text| printable(text.trim()))
            .ok_or_else(|| self.expected(key, "text in quotes", value))
    }

    fn source(&self, value: &Value) -> &'a str {
        self.text.get(value.span()).unwrap_or_default()
    }

    fn expected(&self, key: &str, shape: &str, value: &Value) -> LevelError {
        let found = excerpt(self.source(value));
        self.fault(value.span(), format!("{key} must be {shape}, not {found}"))
    }

    fn not_toml(&self, error: &toml::de::Error) -> LevelError {
        let mut fault = self.fault(error.span().unwrap_or_default(), String::new());
        let line = fault.line.and_then(|line| self.text.lines().nth(line - 1)).unwrap_or_default();
        let cause = match line.chars().find(|&c| c.is_whitespace() && !matches!(c, ' ' | '\t')) {
            // It would be shown as a plain space, and the line would look right.
            Some('\r') => "lines must end in LF or CRLF, not in CR alone".to_owned(),
            Some(space) => format!("it has an unusual space, U+{:04X}", u32::from(space)),
            None => printable(error.message()),
        };
        fault.cause = format!("'{}' is not TOML: {cause}", excerpt(line.trim_matches([' ', '\t'])));
        fault
    }

    fn fault(&self, at: Range<usize>, cause: String) -> LevelError {
        let breaks = self.text.bytes().take(at.start).filter(|&byte| byte == b'\n').count();
        LevelError { line: Some(breaks + 1), cause }
    }
}
