//! A game as the end of a web address, such as `#level=hard&seed=7`.

use std::collections::BTreeMap;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::campaign::{
    self, ColonyKind, Daily, Expedition, HandError, ParseColonyError, ParseDailyError,
    ParseWeekError, Week,
};
use crate::text::excerpt;
use crate::{Countdown, Level, LevelError, Roster, Session};

/// Each way to name a game, and the keys that may come with it.
const KINDS: [(&str, &[&str]); 5] = [
    ("daily", &[]),
    ("week", &[]),
    ("expedition", &["colony", "rank"]),
    ("level", &["cards", "seed", "timer"]),
    ("custom", &["seed", "timer"]),
];
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// The game that an address names.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// A daily hive. With no date, today's.
    Daily(Option<Daily>),
    /// A week's expedition. With no week, this one's.
    Week(Option<Week>),
    /// The expedition of a seed, a rank and a colony.
    Expedition(u64, u8, ColonyKind),
    /// A level, built in or carried by the link.
    Level {
        /// With the link's cards.
        level: Level,
        /// With none, the player gets a new one.
        seed: Option<u64>,
        /// In place of the level's own.
        timer: Option<Duration>,
    },
}

/// Why an address names no game.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each has its message")]
pub enum LinkError {
    #[error("it is over {} characters long", Link::MAX_LENGTH)]
    TooLong,
    #[error("the level in it is over {} KiB", Link::MAX_LEVEL >> 10)]
    LevelTooLarge,
    #[error("the level in it is damaged or cut short")]
    Damaged,
    #[error("it names no game")]
    NoGame,
    #[error("'{0}' has no place in it")]
    Unexpected(String),
    #[error("'{0}' is not {1}")]
    Value(String, &'static str),
    #[error(transparent)]
    Date(#[from] ParseDailyError),
    #[error(transparent)]
    Week(#[from] ParseWeekError),
    #[error(transparent)]
    Colony(#[from] ParseColonyError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Hand(#[from] HandError),
}

impl Link {
    /// The longest that chat programs and servers can be trusted to carry.
    pub const MAX_LENGTH: usize = 8000;
    /// The most bytes that a level may unpack to.
    pub const MAX_LEVEL: usize = 64 << 10;

    /// Reads a whole address, or its end. `None` if that is only the address of the title.
    ///
    /// # Errors
    /// It has a `#` part, or a `?` part with a game's key, but names no game.
    pub fn parse(address: &str, roster: &Roster) -> Result<Option<Self>, LinkError> {
        if address.len() > Self::MAX_LENGTH {
            return Err(LinkError::TooLong);
        }
        let Some(mut values) = values_of(address.trim())? else { return Ok(None) };
        let named = KINDS.into_iter().find(|(kind, _)| values.contains_key(kind));
        let (kind, others) = named.ok_or(LinkError::NoGame)?;
        let name = values.remove(kind).unwrap_or_default();
        if let Some(key) = values.keys().find(|key| !others.contains(key)) {
            return Err(LinkError::Unexpected(excerpt(key)));
        }
        let date = Some(&name).filter(|name| !name.is_empty());
        let level = match (kind, values.get("cards")) {
            ("daily", _) => return Ok(Some(Self::Daily(date.map(|it| it.parse()).transpose()?))),
            ("week", _) => return Ok(Some(Self::Week(date.map(|it| it.parse()).transpose()?))),
            ("expedition", _) => {
                let rank = values.get("rank").map_or(Ok(0), |text| value(text, "a rank", rank))?;
                let colony = values.get("colony").map(|key| key.parse()).transpose()?;
                return Ok(Some(Self::Expedition(seed(&name)?, rank, colony.unwrap_or_default())));
            }
            ("custom", _) => Level::from_toml(&unpack(&name)?, roster)?,
            (_, None) => built_in(&name, roster)?,
            (_, Some(cards)) => with_cards(&built_in(&name, roster)?, cards)?,
        };
        let seed = values.get("seed").map(|text| seed(text)).transpose()?;
        let seconds = "a number of seconds from 0.1 to 3600";
        let timer = values.get("timer").map(|text| value(text, seconds, timer)).transpose()?;
        Ok(Some(Self::Level { level, seed, timer }))
    }

    /// The `#` part that starts the game of `session` afresh. `None` if its level is too large.
    pub(crate) fn of(session: &Session, roster: &Roster) -> Option<String> {
        if let Some(daily) = Daily::of(session) {
            return Some(format!("#daily={daily}"));
        }
        let level = session.level();
        let mut link = format!("{}&seed={}", Self::of_level(level, roster)?, session.seed());
        if let Some(timer) = session.timer().filter(|&timer| Some(timer) != level.timer()) {
            link += &format!("&timer={}", timer.as_secs_f64());
        }
        Some(link)
    }

    /// The same for an expedition.
    pub fn of_run(run: &Expedition) -> String {
        match run.week() {
            Some(week) => format!("#week={week}"),
            None => {
                format!("#expedition={}&rank={}&colony={}", run.seed(), run.rank(), run.colony())
            }
        }
    }

    /// The same for `level`, with a new seed for each player.
    pub fn of_level(level: &Level, roster: &Roster) -> Option<String> {
        /// For the host, its path, a seed and a timer.
        const SPARE: usize = 500;
        let name = utf8_percent_encode(&level.slug(), ESCAPED).to_string();
        let cards = Vec::from_iter(level.ants().iter().map(|ant| ant.key())).join(",");
        // A name stands only for a level that has the same words too.
        let is_it = |link: &String| {
            matches!(Self::parse(link, roster),
                Ok(Some(Self::Level { level: named, .. })) if named == *level)
        };
        let named = [format!("#level={name}"), format!("#level={name}&cards={cards}")];
        named.into_iter().find(is_it).or_else(|| {
            let text = Some(level.to_toml()).filter(|text| text.len() <= Self::MAX_LEVEL)?;
            let packed = BASE64.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 9));
            (packed.len() + SPARE <= Self::MAX_LENGTH).then(|| format!("#custom={packed}"))
        })
    }
}

/// Other sites add keys of their own to the `?` part, so there only ours are read.
fn values_of(address: &str) -> Result<Option<BTreeMap<&str, String>>, LinkError> {
    let (before, fragment) = address.split_once('#').unwrap_or((address, ""));
    let query = before.split_once('?').map_or("", |(_, query)| query);
    let is_ours = |key| KINDS.iter().any(|(kind, others)| *kind == key || others.contains(&key));
    let pairs = if fragment.is_empty() { query } else { fragment }.split('&');
    let mut values = BTreeMap::new();
    for pair in pairs.filter(|pair| !pair.is_empty()) {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        let value = percent_decode_str(value).decode_utf8_lossy().into_owned();
        if (is_ours(key) || !fragment.is_empty()) && values.insert(key, value).is_some() {
            return Err(LinkError::Unexpected(format!("a second {}", excerpt(key))));
        }
    }
    Ok(Some(values).filter(|values| !values.is_empty()))
}

fn unpack(packed: &str) -> Result<String, LinkError> {
    let bytes = BASE64.decode(packed.trim_end_matches('=')).map_err(|_| LinkError::Damaged)?;
    match decompress_to_vec_with_limit(&bytes, Link::MAX_LEVEL) {
        Ok(text) => String::from_utf8(text).map_err(|_| LinkError::Damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(LinkError::LevelTooLarge),
        Err(_) => Err(LinkError::Damaged),
    }
}

/// The roster's own error lists every name, which is no use to someone who was sent a link.
fn built_in(name: &str, roster: &Roster) -> Result<Level, LinkError> {
    roster.level(name).map_err(|_| LinkError::Value(excerpt(name), "a level of this game"))
}

fn with_cards(level: &Level, cards: &str) -> Result<Level, HandError> {
    let (pack, index) = campaign::find(level).ok_or(HandError::Fixed)?;
    pack.levels()[index].with_hand(&Vec::from_iter(cards.split(',')))
}

/// What `read` makes of `text`, which should be `what`.
fn value<T>(text: &str, what: &'static str, read: fn(&str) -> Option<T>) -> Result<T, LinkError> {
    read(text).ok_or_else(|| LinkError::Value(excerpt(text), what))
}

fn seed(text: &str) -> Result<u64, LinkError> {
    value(text, "a seed", |text| text.parse().ok())
}

fn rank(text: &str) -> Option<u8> {
    text.parse().ok().filter(|&rank| rank <= Expedition::TOP_RANK)
}

/// The time for a turn, if `seconds` is one that is allowed.
pub(super) fn timer(seconds: &str) -> Option<Duration> {
    let time = Duration::try_from_secs_f64(seconds.parse().ok()?).ok();
    time.filter(|time| Countdown::LIMITS.contains(time))
}
