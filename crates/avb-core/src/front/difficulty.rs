//! How the built-in bots fare on a level, worked out in steps.

use crate::bot::Planning;
use crate::text::{counted, percent};
use crate::{Colony, Command, Level, Outcome};

/// Who plays, in turn from the weakest to the strongest and slowest, and how many games.
const PLAYERS: [(&str, u32); 4] = [("idle", 40), ("random", 40), ("greedy", 40), ("search", 10)];
/// A game that is still going after this many turns is unfinished, and not won.
const MOST_TURNS: u32 = 200;

/// An estimate of how hard a level is, which improves with each [`advance`](Self::advance). The
/// seeds are fixed, so one level always gets the same one. Make a new one when the level changes.
#[derive(Clone, Debug)]
pub struct Difficulty {
    fares: [Fare; PLAYERS.len()],
    /// The index of the bot whose game this is.
    playing: usize,
    colony: Colony,
    planning: Option<Planning>,
}

/// How one bot has fared so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Fare {
    /// One of [`bot::NAMES`](crate::bot::NAMES).
    pub bot: &'static str,
    /// The games that it has played.
    pub games: u32,
    /// Those that it won.
    pub won: u32,
    /// Those that it won with three stars.
    pub perfect: u32,
    /// Those that did not end.
    pub unfinished: u32,
    /// The living queens, summed over the games won.
    pub queens_saved: u32,
}

impl Fare {
    /// The share of its games that it won, once it has played one.
    pub fn share(&self) -> Option<f64> {
        (self.games > 0).then(|| f64::from(self.won) / f64::from(self.games))
    }

    /// As in "wins 85% of 40 games, and saves 3.4 queens a game".
    pub fn summary(&self) -> String {
        let Some(share) = self.share() else { return "has not finished a game yet".to_owned() };
        let queens = f64::from(self.queens_saved) / f64::from(self.games);
        let games = counted(self.games.into(), "game");
        format!("wins {} of {games}, and saves {queens:.1} queens a game", percent(share))
    }
}

impl Difficulty {
    /// No game has been played yet.
    pub fn new(level: &Level) -> Self {
        let fares = PLAYERS.map(|(bot, _)| Fare { bot, ..Fare::default() });
        Self { fares, playing: 0, colony: Colony::new(level, 0), planning: None }
    }

    /// Plays a turn, or thinks for a few milliseconds, and says whether every game has been played.
    /// Call it for as long as a frame can spare.
    pub fn advance(&mut self) -> bool {
        if self.is_done() {
            return true;
        }
        let (fare, board) = (self.fares[self.playing], self.colony.board());
        let seed = u64::from(fare.games * MOST_TURNS + board.turn());
        let begin = || Planning::new(fare.bot, board, seed).expect("the players are built in");
        let Some(plan) = self.planning.get_or_insert_with(begin).advance() else { return false };
        self.planning = None;
        for command in plan.into_iter().chain([Command::End]) {
            // Only the end of the turn can be refused, if a placement has won the game.
            self.colony.apply_silently(command).ok();
        }
        if self.colony.board().outcome().is_some() || self.colony.board().turn() > MOST_TURNS {
            self.count_game();
        }
        self.is_done()
    }

    /// The share of the games that have been played, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let all: u32 = PLAYERS.iter().map(|(_, games)| games).sum();
        self.fares.iter().map(|fare| fare.games).sum::<u32>() as f32 / all as f32
    }

    /// Each bot's games so far, from the weakest bot to the strongest.
    pub fn fares(&self) -> &[Fare] {
        &self.fares
    }

    /// A few words on the level, such as "hard", once enough has been played to tell.
    pub fn verdict(&self) -> Option<&'static str> {
        let [idle, random, greedy, search] = self.fares.map(|fare| fare.share());
        Some(match (idle?, random?, greedy?) {
            _ if self.fares[self.playing].bot != "search" => return None,
            (0.5.., ..) => "too easy: doing nothing wins",
            (_, 0.5.., _) => "very easy: random moves win",
            (.., 0.85..) => "easy",
            (.., 0.5..) => "fair",
            _ if search? >= 0.5 => "hard",
            _ if self.fares.iter().any(|fare| fare.won > 0) => "very hard",
            _ if self.fares.iter().any(|fare| fare.unfinished > 0) => "unwon, and it may never end",
            _ => "unwon: no bot wins it",
        })
    }

    fn is_done(&self) -> bool {
        self.fares[self.playing].games == PLAYERS[self.playing].1
    }

    fn count_game(&mut self) {
        let (fare, board) = (&mut self.fares[self.playing], self.colony.board());
        fare.games += 1;
        fare.unfinished += u32::from(board.outcome().is_none());
        fare.perfect += u32::from(crate::campaign::stars(board) == 3);
        if board.outcome() == Some(Outcome::Won) {
            fare.won += 1;
            fare.queens_saved += board.queens_alive() as u32;
        }
        if self.is_done() {
            self.playing = (self.playing + 1).min(PLAYERS.len() - 1);
        }
        self.colony.restart(self.fares[self.playing].games.into());
    }
}

#[test]
fn the_verdict_follows_from_who_wins() {
    let judged = |toml: &str| {
        let mut difficulty =
            Difficulty::new(&Level::from_toml(toml, &crate::Roster::new()).unwrap());
        assert_eq!((difficulty.verdict(), difficulty.progress()), (None, 0.0));
        while !difficulty.advance() {}
        assert_eq!(difficulty.progress(), 1.0);
        (difficulty.verdict().unwrap(), Vec::from_iter(difficulty.fares().iter().map(|it| it.won)))
    };
    assert_eq!(
        judged("size = 3\nbees = 1"),
        ("too easy: doing nothing wins", vec![40, 40, 40, 10])
    );
    let doomed = "size = 3\nqueens_needed = 3\nstart = ['bee a1']";
    assert_eq!(judged(doomed), ("unwon: no bot wins it", vec![0; 4]));
}
