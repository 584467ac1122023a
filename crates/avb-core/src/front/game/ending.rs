//! How a game ended, and where the player may go from it.

use crate::campaign::{self, Daily, Expedition, Pack};
use crate::front::{Briefing, Camp, Celebration, Game, Go, Profile, Route, Share, Statistics};
use crate::{Level, Outcome, Session, text};

/// All that there is to say when a game is over.
#[derive(Clone, Debug)]
pub struct Ending {
    /// Whether the player won.
    pub won: bool,
    /// A word or two, such as `Victory!`.
    pub headline: &'static str,
    /// Why it ended, and how many queens lived.
    pub story: String,
    /// Further sentences: that the campaign is complete, or why a win earned no stars.
    pub remarks: Vec<String>,
    /// What to do better: the cause of a loss, or the queens that more stars take.
    pub lesson: Option<String>,
    /// The stars earned, from 0 to 3.
    pub stars: u8,
    /// Whether the records keep this level's stars, as for the campaign and the daily hive.
    pub is_recorded: bool,
    /// A daily hive's lines for a friend.
    pub share: Option<Share>,
    /// What this win has given, to be shown before the choices.
    pub celebration: Option<Celebration>,
    /// A few numbers on the game, unless it was too long to count.
    pub statistics: Option<Statistics>,
    /// What to offer, the likeliest first.
    pub choices: Vec<Choice>,
}

/// A way on from an [`Ending`].
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// The campaign's next level.
    Next(Level),
    /// On to the camp of the expedition that this was a battle of.
    Onward,
    /// The same level and seed.
    Retry,
    /// The same level and seed, with the cards chosen again.
    ChangeCards,
    /// The same level with a new seed.
    NewSeed,
    /// To the list of levels. With another seed, a daily hive would be one in name only.
    ChooseLevel,
    /// To the review of this game.
    Review,
    /// To its replay.
    Replay,
}

impl Ending {
    /// `None` while the game goes on.
    pub(super) fn of(session: &Session, profile: &mut Profile) -> Option<Self> {
        let (board, level) = (session.board(), session.level());
        let (outcome, story) = (board.outcome()?, text::ending(board)?);
        let story = Vec::from_iter([story].into_iter().chain(text::prose::goal(board))).join(" ");
        let won = outcome == Outcome::Won;
        let (stars, share) =
            (campaign::stars_awarded(session), Share::of_daily(session, &profile.roster));
        let in_pack = profile.pack_of(level).filter(|_| !session.is_trial);
        // A pack of the player's own may have changed, or gone, since the game began.
        let is_recorded =
            is_recorded(session) && (in_pack.is_some() || level.pack_folder().is_none());

        let (mut remarks, mut next, mut celebration) = (Vec::new(), None, None);
        if let Some((pack, index)) = in_pack.as_ref().filter(|_| won && session.is_from_opening()) {
            let mut records = profile.records();
            // The store may not have taken this win.
            records.enter_played(session, Some(pack), (profile.today)());
            let progress = records.progress(pack);
            remarks.extend(progress.is_complete().then(|| "The campaign is complete.".to_owned()));
            next = pack.levels().get(index + 1).map(|next| Choice::Next(next.level()));
            let is_first = records.to_celebrate().any(|won| won == (pack.key(), *index));
            celebration = Celebration::of(pack, *index, &progress, is_first);
        }
        if won && is_recorded && stars == 0 {
            let cause = match session.is_from_opening() {
                true => "Won with help",
                false => "This game does not replay from the level's opening",
            };
            remarks.push(format!("{cause}: no stars, and no record."));
        }

        // Another hive would be the same in a puzzle, and wherever the hive sends no bees.
        let is_puzzle = in_pack.as_ref().is_some_and(|it| it.0.key() == Pack::puzzles().key());
        let has_a_hive = !is_puzzle && level.waves().is_none_or(|waves| !waves.is_empty());
        let another = match share {
            Some(_) => Some(Choice::ChooseLevel),
            None => has_a_hive.then_some(Choice::NewSeed),
        };
        let chooses_hand = in_pack.is_some_and(|(pack, at)| pack.levels()[at].chooses_hand());
        let (retry, change) = (Some(Choice::Retry), chooses_hand.then_some(Choice::ChangeCards));
        let again = if won { [next, another, change.or(retry)] } else { [retry, change, another] };
        let choices = again.into_iter().flatten().chain([Choice::Review, Choice::Replay]);
        let headline = match outcome {
            Outcome::Won if campaign::stars(board) == 3 => "Perfect!",
            Outcome::Won => "Victory!",
            Outcome::Starved => "Starved",
            Outcome::QueensLost => "The nest has fallen",
        };
        let statistics = Statistics::of(session);
        let lesson = match outcome {
            Outcome::QueensLost => statistics.as_ref().and_then(|it| it.cause.clone()),
            _ => more_stars(stars, level),
        };
        let choices = choices.collect();
        Some(Self {
            won,
            headline,
            story,
            remarks,
            lesson,
            stars,
            is_recorded,
            share,
            celebration,
            statistics,
            choices,
        })
    }

    /// This ending, for a battle of `run`.
    pub(super) fn of_battle(self, run: &Expedition) -> Self {
        let remark = match (run.is_over(), self.won) {
            (true, true) => "The expedition is complete!".to_owned(),
            (true, false) => "The expedition ends here.".to_owned(),
            _ => format!("That is {} of {} battles won.", run.battles_won(), run.length()),
        };
        // Nothing is perfect with a queen who died in an earlier battle.
        let headline =
            if self.won && run.queens().contains(&false) { "Victory!" } else { self.headline };
        let choices = vec![Choice::Onward, Choice::Review, Choice::Replay];
        let lesson = self.lesson.filter(|_| !self.won);
        Self { headline, remarks: vec![remark], lesson, stars: 0, choices, ..self }
    }
}

impl Choice {
    /// A word or two, for a button.
    pub fn label(&self) -> &'static str {
        match self {
            Self::Next(_) => "Next level",
            Self::Onward => "Onward",
            Self::Retry => "Retry",
            Self::ChangeCards => "Change cards",
            Self::NewSeed => "Another hive",
            Self::ChooseLevel => "New game",
            Self::Review => "Review",
            Self::Replay => "Replay",
        }
    }

    /// What it does, in a line.
    pub fn description(&self) -> String {
        match self {
            Self::Next(level) => format!("Carry on to {}", level.name()),
            Self::Onward => "Onward, to the camp".into(),
            Self::Retry => "Retry against the same hive".into(),
            Self::ChangeCards => "Retry with other cards".into(),
            Self::NewSeed => "New game, against a new hive".into(),
            Self::ChooseLevel => "New game, of another level".into(),
            Self::Review => "Review: bad luck or bad play?".into(),
            Self::Replay => "Watch the replay".into(),
        }
    }

    /// Whether it leads to the game that has ended, and not to another.
    pub fn looks_back(&self) -> bool {
        matches!(self, Self::Review | Self::Replay)
    }

    /// Where it leads from the game that has `ended`.
    pub fn take(&self, ended: &Game, profile: &mut Profile) -> Go {
        let session = ended.session();
        let route = match self {
            Self::Next(level) => match profile.pack_of(level) {
                // A new chapter is first seen on the map.
                Some((pack, index))
                    if pack.chapter_of(index).levels().start == index
                        && profile.records().progress(&pack).levels_open() == index + 1 =>
                {
                    return Go::Start(Route::Pack(Box::new(pack)));
                }
                found => found.map(|(pack, index)| profile.open_level(&pack, index)),
            },
            Self::Onward => ended.camp().map(Camp::route),
            Self::ChangeCards => profile.pack_of(session.level()).map(|(pack, index)| {
                let mut briefing = Briefing::new(&pack, index, session.seed());
                briefing.hold(session.level());
                Route::Briefing(Box::new(briefing))
            }),
            Self::Retry => Some(Route::play(ended.start_again(profile))),
            Self::NewSeed => Some(Route::play(Game::new(session.restarted((profile.new_seed)())))),
            Self::ChooseLevel => None,
            Self::Review => return Go::Push(Route::review(session)),
            Self::Replay => return Go::Push(Route::replay(session)),
        };
        Go::Replace(route.unwrap_or(Route::NewGame))
    }
}

fn more_stars(stars: u8, level: &Level) -> Option<String> {
    let (two, all) = (campaign::queens_for_two_stars(level), level.queens());
    match stars {
        1 if two < all => {
            Some(format!("Keep {two} queens for two stars, and all {all} for three."))
        }
        1 | 2 => Some("Keep every queen for three stars.".into()),
        _ => None,
    }
}

/// Whether the records keep a win of this game.
pub(super) fn is_recorded(session: &Session) -> bool {
    let level = session.level();
    let is_in_a_pack = level.pack_folder().is_some() || campaign::find(level).is_some();
    !session.is_trial && (is_in_a_pack || Daily::of(session).is_some())
}
