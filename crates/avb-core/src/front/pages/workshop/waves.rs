//! The tab of waves: the turn that is being filled, and its bees.

use std::ops::RangeInclusive;

use super::WorkshopPage;
use crate::front::Profile;
use crate::front::editor::{Stroke, WaveId, exit_of};
use crate::limits::{ARMOR, TURN};
use crate::{Place, Side, Species};

/// What the player can do on the tab.
#[derive(Clone, Debug)]
pub enum WaveAction {
    /// Goes on to fill this turn.
    GoTo(u32),
    /// Goes on to fill the wave of the hive at this place among the choices.
    From(usize),
    /// Goes on to fill this one of the waves of the turn and the hive, or after the last a new one.
    Wave(usize),
    /// Gives the wave's bees this full armor, or else their species' own.
    Armor(Option<u32>),
    /// Has the wave land on the exit at this place among the choices.
    Exit(usize),
    /// Puts so many bees of this species in the wave, or gives it this weight.
    Count(Species, u32),
    /// Moves the wave, and all after it, by so many turns.
    Shift(i32),
    /// Goes over from turns to dice, or back.
    Switch,
}

/// Which wave is being filled.
#[derive(Debug, Default)]
pub(super) struct Cursor {
    turns_before: u32,
    hive: Option<Place>,
    index: usize,
    /// The bees whose numbers have been changed in it. Their rows stay, even at none.
    counted: Vec<Species>,
}

/// What is chosen, in words, with its place among the choices and their number.
pub type Chosen = (String, (usize, usize));

/// The armor of a wave's bees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaveArmor {
    /// Each has its species' own, and this is the most of those.
    Usual(u32),
    /// All have this.
    Set(u32),
}

/// What the tab shows.
#[derive(Debug)]
pub struct Waves<'a> {
    /// What to do here.
    pub hint: String,
    /// The turn that is being filled, unless the dice draw the waves.
    pub turn: Option<u32>,
    /// The hive that launches it, if there are several.
    pub hive: Option<Chosen>,
    /// Which wave of that turn and hive it is, if they have any.
    pub wave: Option<Chosen>,
    /// Where it lands, if it has bees and a map.
    pub exit: Option<Chosen>,
    /// Its armor, if it has bees.
    pub armor: Option<WaveArmor>,
    /// Whether it can be moved to the turn before, and to the turn after.
    pub can_shift: [bool; 2],
    /// Each bee, and how many of it the wave has, or else its weight.
    pub bees: Vec<(&'a Species, u32)>,
    /// Those of them that have a row to type that number in.
    pub rows: Vec<(&'a Species, u32)>,
    /// What it may be.
    pub counts: RangeInclusive<u32>,
}

impl Waves<'_> {
    /// The turns that a wave may have.
    pub const TURNS: RangeInclusive<u32> = TURN;
    /// The armor that it may give.
    pub const ARMOR: RangeInclusive<u32> = ARMOR;
}

impl WorkshopPage {
    /// The tab of waves.
    pub fn waves(&self) -> Waves<'_> {
        let (draft, id, hives) = (self.draft(), self.wave_id(), self.hives());
        let (is_scripted, last) = (draft.is_scripted(), draft.last_wave());
        let hint = match last {
            _ if !is_scripted => {
                "The dice draw each wave. A bee's number says how often it hatches.".into()
            }
            Some(turn) => format!("Pick a turn, then a bee. The last wave is in turn {turn}."),
            None => "Pick a turn, then a bee.".into(),
        };
        let name = id.hive.map_or("Any hive".into(), |hive| hive.to_string());
        let index = hives.iter().position(|&hive| hive == id.hive).unwrap_or(0);
        let has_choice = hives.len() > 2 || draft.names_a_hive();
        let moves = last.filter(|&last| last >= id.turn);
        let count = |bee: &Species| draft.bees(id, bee.key());
        let bees = Vec::from_iter(self.species_of(Side::Bee).map(|bee| (bee, count(bee))));
        let has_row =
            |(bee, count): &(&Species, u32)| *count > 0 || self.waves.counted.contains(bee);
        let usual = bees.iter().filter(|it| it.1 > 0).map(|(bee, _)| bee.stats().armor()).max();
        let usual = WaveArmor::Usual(usual.unwrap_or(1));
        Waves {
            hint,
            wave: self.wave_choice(),
            exit: self.exit_choice(),
            armor: draft.wave(id).map(|wave| wave.armor.map_or(usual, WaveArmor::Set)),
            turn: is_scripted.then_some(id.turn),
            hive: (is_scripted && has_choice).then_some((name, (index, hives.len()))),
            can_shift: [
                id.turn > 1 && moves.is_some(),
                moves.is_some_and(|it| it < *Waves::TURNS.end()),
            ],
            rows: bees.iter().copied().filter(has_row).collect(),
            bees,
            counts: 0..=draft.most_bees(),
        }
    }

    fn wave_choice(&self) -> Option<Chosen> {
        let (index, count) = (self.wave_id().index, self.draft().count_waves(self.wave_id()));
        let name = if index < count { format!("{} of {count}", index + 1) } else { "New".into() };
        (count > 0).then_some((name, (index, count + 1)))
    }

    fn exit_choice(&self) -> Option<Chosen> {
        let (exit, exits) = (exit_of(self.draft().wave(self.wave_id())?), self.exits());
        let name = exit.map_or("Any exit".into(), |exit| exit.to_string());
        let index = exits.iter().position(|&it| it == exit).unwrap_or(0);
        (exits.len() > 1).then_some((name, (index, exits.len())))
    }

    /// The bees that `turn` launches, from all its hives.
    pub fn bees_of_turn(&self, turn: u32) -> Vec<(&Species, u32)> {
        let bees = self.draft().bees_of_turn(turn);
        self.species_of(Side::Bee).filter_map(|bee| Some((bee, *bees.get(bee.key())?))).collect()
    }

    pub(super) fn change_waves(&mut self, action: WaveAction, profile: &mut Profile) {
        let id = self.wave_id();
        match action {
            WaveAction::GoTo(turn) => self.go_to(turn),
            WaveAction::From(index) => {
                self.waves.hive = self.hives().get(index).copied().flatten();
                self.waves.index = 0;
            }
            WaveAction::Wave(index) => {
                self.waves.index = index;
                self.waves.counted.clear();
            }
            WaveAction::Armor(armor) => {
                let stroke = Some(Stroke::Armor(id));
                self.editor.edit(stroke, profile, |draft| draft.set_armor(id, armor));
            }
            WaveAction::Exit(index) => {
                let exit = self.exits().get(index).copied().flatten();
                self.editor.edit(None, profile, |draft| draft.set_exit(id, exit));
            }
            WaveAction::Count(bee, count) => {
                let stroke = Stroke::Count(id, bee.key());
                self.editor.edit(Some(stroke), profile, |it| it.set_bees(id, bee.key(), count));
                self.waves.index = id.index;
                self.waves.counted.retain(|other| *other != bee);
                self.waves.counted.push(bee);
            }
            WaveAction::Shift(by) => {
                self.editor.edit(None, profile, |draft| draft.shift_waves(id.turn, by));
                self.go_to(id.turn.saturating_add_signed(by));
            }
            WaveAction::Switch => self.editor.edit(None, profile, |draft| draft.toggle_script()),
        }
    }

    fn go_to(&mut self, turn: u32) {
        self.waves.turns_before = turn.clamp(1, *Waves::TURNS.end()) - 1;
        self.waves.index = 0;
        self.waves.counted.clear();
    }

    /// `None` stands for any hive.
    fn hives(&self) -> Vec<Option<Place>> {
        [None].into_iter().chain(self.draft().hives().map(Some)).collect()
    }

    /// `None` stands for any exit.
    fn exits(&self) -> Vec<Option<Place>> {
        [None].into_iter().chain(self.draft().exits_of(self.wave_id().hive).map(Some)).collect()
    }

    fn wave_id(&self) -> WaveId {
        let hive = self.waves.hive.filter(|&hive| self.draft().hives().any(|it| it == hive));
        let first = WaveId::first(self.waves.turns_before + 1, hive);
        WaveId { index: self.waves.index.min(self.draft().count_waves(first)), ..first }
    }
}
