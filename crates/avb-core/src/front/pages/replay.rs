//! A recorded game being watched.

use std::time::Duration;

use super::remarks::Remarks;
use super::sequel::{Sequel, TakeUp};
use crate::front::{Go, Profile, Question, Update};
use crate::store::Settings;
use crate::text::{ending, narrate};
use crate::{Board, Replay, Session};

/// The pause before each command while it plays by itself, at the usual speed.
const REST: Duration = Duration::from_millis(350);

/// A way to move through a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// Plays one command.
    Forward,
    /// Takes one back.
    Back,
    /// To the start of the next turn.
    NextTurn,
    /// To the start of this turn, or from there to that of the one before.
    PreviousTurn,
    /// To just after this many commands, or to the end if there are fewer.
    To(usize),
    /// Plays by itself, from the start if it was at the end, or stops doing so.
    PlayOrStop,
}

/// The replay viewer. It opens at the start, playing by itself.
#[derive(Debug)]
pub struct Viewer {
    session: Session,
    replay: Replay,
    story: Vec<String>,
    remarks: Remarks,
    /// While it plays by itself, how long it has rested since the last command.
    rested: Option<Duration>,
    sequel: Sequel,
}

impl Viewer {
    /// Why [`allows`](Self::allows) may say no.
    pub const HIDDEN: &str = "a timed game can be watched or reviewed only once it is over";

    /// Whether a menu may offer the replay or the review of `session`. Those of a timed game in
    /// progress would show its board with no clock running.
    pub fn allows(session: &Session) -> bool {
        session.timer().is_none() || session.is_assisted() || session.board().outcome().is_some()
    }

    /// Opens the replay of `session`.
    pub fn new(session: &Session) -> Self {
        let (replay, session) = (Replay::new(session), session.clone());
        let sequel = Sequel::of(&session);
        let (story, remarks) = Default::default();
        Self { session, replay, story, remarks, rested: Some(Duration::ZERO), sequel }
    }

    /// The same, for a game that the arena has kept.
    #[must_use]
    pub fn with_remarks(self, remarks: Remarks) -> Self {
        Self { remarks, ..self }
    }

    /// What the arena refused at the cursor, and at the end why the game was forfeited.
    pub fn remarks(&self) -> Vec<String> {
        let refused = self.remarks.refused_after(self.replay.position());
        let mut told = Vec::from_iter(refused.map(|refused| refused.told()));
        told.dedup();
        told.extend(if self.is_at_end() { self.remarks.ending() } else { Vec::new() });
        told
    }

    /// The whole game.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The cursor in it.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The board at the cursor.
    pub fn board(&self) -> &Board {
        self.replay.board()
    }

    /// What the command before the cursor did.
    pub fn story(&self) -> &[String] {
        &self.story
    }

    /// Whether it is playing by itself.
    pub fn is_playing(&self) -> bool {
        self.rested.is_some()
    }

    /// Whether every command has been played.
    pub fn is_at_end(&self) -> bool {
        self.replay.position() == self.replay.len()
    }

    /// Moves the cursor. Any move stops it playing by itself.
    pub fn seek(&mut self, seek: Seek) -> Update {
        let was_playing = self.rested.take().is_some();
        match seek {
            Seek::Forward => return self.forward(),
            Seek::Back => self.replay.back(),
            Seek::NextTurn => self.replay.seek_turn(self.board().turn().saturating_add(1)),
            Seek::PreviousTurn => {
                self.replay.back();
                self.replay.seek_turn(self.board().turn());
            }
            Seek::To(position) if position == self.replay.position() => return Update::Jumped,
            Seek::To(position) => self.replay.seek(position),
            Seek::PlayOrStop if was_playing => return Update::Nothing,
            Seek::PlayOrStop => {
                self.rested = Some(Duration::ZERO);
                if !self.is_at_end() {
                    return Update::Nothing;
                }
                self.replay.seek(0);
            }
        }
        self.story.clear();
        if self.replay.position() > 0 {
            // Arriving by a step is what gives the story.
            self.replay.back();
            self.forward();
        }
        Update::Jumped
    }

    /// Lets time pass. Call it only while nothing is being animated.
    pub fn advance(&mut self, elapsed: Duration, settings: &Settings) -> Update {
        self.rested = self.rested.map(|rested| rested + elapsed);
        if self.wake_in(settings) != Some(Duration::ZERO) {
            return Update::Nothing;
        }
        let update = self.forward();
        self.rested = (!self.is_at_end()).then_some(Duration::ZERO);
        update
    }

    /// How soon [`advance`](Self::advance) will play a command, if it will.
    pub fn wake_in(&self, settings: &Settings) -> Option<Duration> {
        Some((REST * 100 / settings.animation_speed).saturating_sub(self.rested?))
    }

    /// Plays on from the cursor, in a save of its own, unless the game is over there.
    pub fn play_from_here(&mut self, said: TakeUp, profile: &mut Profile) -> Go {
        self.rested = None;
        self.sequel.take(said, &self.replay, profile)
    }

    /// The question that the player must be shown.
    pub fn question(&self) -> Option<&Question> {
        self.sequel.question.as_ref()
    }

    fn forward(&mut self) -> Update {
        let before = Box::new(self.board().clone());
        let Some(events) = self.replay.forward() else { return Update::Nothing };
        self.story = narrate(&events, before.level());
        self.story.extend(ending(self.board()));
        Update::Played { before, events }
    }
}
