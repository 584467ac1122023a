//! The workshop: a tab for each part of the draft that is open, and one for its files.

mod files;
mod status;
mod waves;

use std::cell::OnceCell;

pub use files::{FileAction, Files, Question};
pub use status::Status;
pub use waves::{WaveAction, WaveArmor, Waves};

use crate::front::editor::{Brush, Dial, Draft, Editor, Line, Picker, Stroke, Twist};
use crate::front::{File, Game, Profile, Route, Share};
use crate::level::SCENERIES;
use crate::{Ground, Roster, Side, Species, Target};

/// Which part of the draft is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named as it is labelled")]
pub enum Tab {
    Map,
    Cards,
    Waves,
    Rules,
    Words,
    File,
}

impl Tab {
    /// In their order, each with its label.
    pub const ALL: [(Self, &str); 6] = [
        (Self::Map, "Map"),
        (Self::Cards, "Cards"),
        (Self::Waves, "Waves"),
        (Self::Rules, "Rules"),
        (Self::Words, "Words"),
        (Self::File, "File"),
    ];
}

/// What the player can do on the page.
#[derive(Clone, Debug)]
pub enum Action {
    /// Goes over to a tab.
    Show(Tab),
    /// Takes back the last change.
    Undo,
    /// Makes it again.
    Redo,
    /// Tries the level out.
    Play,
    /// Takes up this brush.
    Pick(Brush),
    /// Begins a stroke of the brush. On a queen, it has her start dead, or alive again.
    Paint(Vec<Target>),
    /// Goes on with that stroke. One undo takes it all back.
    PaintOn(Vec<Target>),
    /// Takes back that stroke, which has turned out to be the start of a pinch.
    CallOff,
    /// Uses the eraser, whatever the brush.
    Erase(Target),
    /// Puts this ant's card on sale, or takes it off.
    ToggleCard(Species),
    /// Something on the tab of waves.
    Waves(WaveAction),
    /// Sets a number.
    Turn(Dial, u32),
    /// Sets whether ants can be dismissed.
    AllowDismissing(bool),
    /// Sets its queens' powers, or its goal.
    Twist(Twist),
    /// Sets it in the country at this place among them.
    Country(usize),
    /// Shows the numbers of the species at this place in the roster.
    Inspect(usize),
    /// Has a line say this.
    Write(Line, String),
    /// Something on the tab of files.
    File(FileAction),
    /// The player has come back from elsewhere, where the drafts may have been changed.
    Return,
}

/// What an action leaves for the front end to do.
#[derive(Debug)]
pub enum Request {
    /// Opens this page, which comes back to the workshop.
    Push(Route),
    /// Writes this wherever the player chooses.
    Export(File),
    /// Hands this on.
    Share(Share),
    /// Has the player choose a file, for [`FileAction::OpenText`].
    ChooseFile,
}

/// The draft that is open, and where its maker is in it.
#[derive(Debug)]
pub struct WorkshopPage {
    editor: Editor,
    roster: Roster,
    tab: Tab,
    brush: Brush,
    /// The place in the roster of the species whose numbers are on show.
    inspected: usize,
    waves: waves::Cursor,
    files: Files,
    /// Worked out when they are first shown after a change.
    goal_pickers: OnceCell<Vec<Picker>>,
}

impl WorkshopPage {
    /// With no `draft` to begin, it goes on with the one that was open last.
    pub fn new(draft: Option<Draft>, profile: &mut Profile) -> Self {
        let mut editor = Editor::new(profile);
        if let Some(draft) = draft {
            editor.open(draft, profile);
        }
        let (roster, brush) = (profile.roster.clone(), Brush::Ground(Ground::Rock));
        let (waves, files, goal_pickers) = Default::default();
        Self { editor, roster, tab: Tab::Map, brush, inspected: 0, waves, files, goal_pickers }
    }

    /// The tab that is on show.
    pub fn tab(&self) -> Tab {
        self.tab
    }

    /// The level as it stands.
    pub fn draft(&self) -> &Draft {
        self.editor.draft()
    }

    /// The species that it may use.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Whether there is something to undo, and something to redo.
    pub fn history(&self) -> [bool; 2] {
        self.editor.history()
    }

    /// Whether it can be played, saved and shared.
    pub fn is_sound(&self) -> bool {
        self.editor.level().is_ok()
    }

    /// A draft that cannot be stored may be exported with its faults, since it has no other way out.
    pub fn can_export(&self) -> bool {
        self.is_sound() || !self.editor.is_kept()
    }

    /// The brush that is in use.
    pub fn brush(&self) -> &Brush {
        &self.brush
    }

    /// All that there are.
    pub fn brushes(&self) -> impl Iterator<Item = Brush> {
        let grounds = Ground::ALL.iter().map(|&ground| Brush::Ground(ground));
        let insects = self.roster.species().iter().cloned().map(Brush::Insect);
        [Brush::Eraser].into_iter().chain(grounds).chain(insects)
    }

    /// The key of its country, with its place among them and their number.
    pub fn country(&self) -> (&'static str, (usize, usize)) {
        let index = SCENERIES.iter().position(|&key| Some(key) == self.draft().scenery());
        (SCENERIES[index.unwrap_or(0)], (index.unwrap_or(0), SCENERIES.len()))
    }

    /// Each ant, with the number of its card from 1 if it is on sale.
    pub fn cards(&self) -> impl Iterator<Item = (&Species, Option<usize>)> {
        let place = |ant: &Species| self.draft().cards().iter().position(|key| key == ant.key());
        self.species_of(Side::Ant).map(move |ant| (ant, place(ant).map(|place| place + 1)))
    }

    /// The species whose numbers are on show, with its place among them and their number.
    pub fn inspected(&self) -> (&Species, (usize, usize)) {
        let all = self.roster.species();
        let index = self.inspected.min(all.len() - 1);
        (&all[index], (index, all.len()))
    }

    /// The rows that set the goal.
    pub fn goal_pickers(&self) -> &[Picker] {
        self.goal_pickers.get_or_init(|| self.draft().goal_pickers(&self.roster))
    }

    /// Carries out `action`. Every change is stored at once.
    pub fn act(&mut self, action: Action, profile: &mut Profile) -> Option<Request> {
        self.goal_pickers.take();
        let editor = &mut self.editor;
        if matches!(action, Action::Show(_) | Action::Paint(_) | Action::Erase(_)) {
            editor.end_stroke();
        }
        match action {
            Action::Show(tab) => self.tab = tab,
            Action::Undo => editor.undo(profile),
            Action::Redo => editor.redo(profile),
            Action::Play => {
                let game = Game::trial(editor.level().ok()?, profile);
                return Some(Request::Push(Route::play(game)));
            }
            Action::Pick(brush) => self.brush = brush,
            Action::Paint(targets) | Action::PaintOn(targets) => {
                editor.edit(Some(Stroke::Paint), profile, |draft| {
                    targets.iter().for_each(|&it| draft.apply(it, &self.brush, &self.roster));
                });
            }
            Action::CallOff if editor.stroke() == Some(Stroke::Paint) => editor.undo(profile),
            Action::CallOff => {}
            Action::Erase(target) => {
                editor.edit(None, profile, |it| it.apply(target, &Brush::Eraser, &self.roster));
            }
            Action::ToggleCard(ant) => editor.edit(None, profile, |it| it.toggle_card(&ant)),
            Action::Waves(action) => self.change_waves(action, profile),
            Action::Turn(dial, value) => {
                editor.edit(Some(dial.stroke()), profile, |it| it.turn(&dial, value));
            }
            Action::AllowDismissing(to) => editor.edit(None, profile, |it| it.allow_dismissing(to)),
            Action::Twist(twist) => editor.edit(None, profile, |it| it.twist(twist)),
            Action::Country(index) => {
                editor.edit(None, profile, |it| it.set_scenery(SCENERIES[index % SCENERIES.len()]));
            }
            Action::Inspect(index) => self.inspected = index,
            Action::Write(line, text) => {
                editor.edit(Some(Stroke::Write(line)), profile, |it| it.write(line, text));
            }
            Action::File(action) => return self.file(action, profile),
            Action::Return => editor.catch_up(profile),
        }
        self.list_files(profile);
        None
    }

    fn species_of(&self, side: Side) -> impl Iterator<Item = &Species> {
        self.roster.species().iter().filter(move |species| species.side() == side)
    }
}
