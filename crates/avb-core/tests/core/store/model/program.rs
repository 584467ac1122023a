//! One running program, which tells the ledger all that its player does.

use std::cell::Cell;

use avb_core::campaign::Expedition;
use avb_core::front::editor::{Editor, Line};
use avb_core::front::pages::lobby::Lobby;
use avb_core::front::{Action, Camp, Game, Go, Profile, Route, Shelf, Way};
use avb_core::store::Store;
use avb_core::{Place, Roster};

use super::ledger::{Ledger, Owed, Past};
use crate::store::shaky::Shaky;

pub const LEVELS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    BeginGame(usize),
    BeginRun,
    /// The unfinished game or run at this index of the list.
    Open(usize),
    /// An ant in this row or, between battles, a choice.
    Place(usize),
    End,
    /// Plays a game to its end, or abandons a run.
    EndAll,
    Undo,
    Draft,
}

pub struct Program {
    pub profile: Profile,
    playing: Option<Route>,
    past: Past,
    editor: Option<Editor>,
}

/// Every game, run and draft has a number of its own.
fn fresh() -> u64 {
    thread_local!(static COUNT: Cell<u64> = const { Cell::new(0) });
    COUNT.replace(COUNT.get() + 1)
}

impl Program {
    pub fn start(storage: &Shaky) -> Self {
        let today = || "2026-12-25".parse().unwrap();
        let profile = Profile::new(Roster::new(), Store::new(storage.clone()), fresh, today);
        Self { profile, playing: None, past: Past::default(), editor: None }
    }

    pub fn act(&mut self, deed: Deed, ledger: &mut Ledger, owed: &mut Owed) {
        let profile = &mut self.profile;
        match (deed, &mut self.playing) {
            (Deed::BeginGame(index), _) => {
                let level = profile.packs().pop().unwrap().levels()[index].level();
                let game = profile.begin(&level).without_questions();
                (self.playing, self.past) = (Some(Route::play(game)), Past::default());
            }
            (Deed::BeginRun, _) => {
                let camp = Camp::new(Expedition::new(fresh(), 0, &profile.roster), profile);
                (self.playing, self.past) = (Some(camp.route()), Past::default());
                self.note(ledger, owed);
            }
            (Deed::Open(index), _) => {
                let entry = Shelf::Unfinished.list(index + 1, profile).pop();
                let Some(Go::Push(route)) = entry.map(|it| it.take(Way::Continue, profile)) else {
                    return;
                };
                self.past = ledger.past_of(&text_of(&route).0);
                self.playing = Some(match route {
                    Route::Play(game) => Route::play(game.without_questions()),
                    camp => camp,
                });
            }
            (Deed::Draft, _) => {
                let editor = self.editor.get_or_insert_with(|| Editor::new(profile));
                let stroke = ledger.stroke_after(&editor.draft().to_toml());
                editor.edit(None, profile, |it| it.write(Line::Description, format!("<{stroke}>")));
                owed.strokes.extend(editor.is_kept().then_some(stroke));
            }
            (Deed::EndAll, Some(route)) if run_of(route).is_some() => self.abandon(ledger, owed),
            (Deed::EndAll, Some(Route::Play(_))) => {
                while self.play(Action::EndTurn, "end", ledger, owed) {}
            }
            (Deed::Place(index), Some(Route::Camp(camp))) if !camp.run().is_over() => {
                let Ok(battle) = camp.pick(index, profile) else { return };
                self.playing =
                    battle.map(|it| Route::play(it.without_questions())).or(self.playing.take());
                self.past.make(&format!("pick {index}"));
                self.note(ledger, owed);
            }
            (Deed::Place(row), Some(Route::Play(game))) => {
                let ant = game.board().level().ants()[0].id();
                let action = Action::Place(ant, vec![Place::new(row, 1)]);
                self.play(action, &format!("ant {row}"), ledger, owed);
            }
            (Deed::End, _) => _ = self.play(Action::EndTurn, "end", ledger, owed),
            (Deed::Undo, _) => _ = self.play(Action::Undo, "undo", ledger, owed),
            _ => {}
        }
    }

    fn play(&mut self, action: Action, words: &str, ledger: &mut Ledger, owed: &mut Owed) -> bool {
        let Some(Route::Play(game)) = &mut self.playing else { return false };
        let is_played = game.act(action.clone(), &mut self.profile).is_ok();
        match action {
            _ if !is_played => return false,
            Action::Undo => self.past.undo(),
            _ => self.past.make(words),
        }
        let camp = game.camp().filter(|_| game.is_over());
        self.note(ledger, owed);
        self.playing = camp.map(Camp::route).or(self.playing.take());
        true
    }

    /// Abandons the latest run, by way of the lobby.
    fn abandon(&mut self, ledger: &mut Ledger, owed: &mut Owed) {
        let Some(latest) = Camp::unfinished(&mut self.profile, |_| true) else { return };
        let mut lobby = Lobby::new(&mut self.profile);
        lobby.pick(lobby.entries.len() - 1, &mut self.profile).unwrap();
        let camp = lobby.pick(1, &mut self.profile).unwrap().unwrap();
        self.past = ledger.past_of(&latest.run().to_json());
        self.past.make("abandon");
        self.playing = Some(camp.route());
        self.note(ledger, owed);
    }

    fn note(&self, ledger: &mut Ledger, owed: &mut Owed) {
        let (text, is_acknowledged) = text_of(self.playing.as_ref().unwrap());
        let copy = ledger.enter(&text, &self.past);
        owed.add_played(copy, is_acknowledged);
    }
}

fn run_of(route: &Route) -> Option<&Expedition> {
    match route {
        Route::Play(game) => game.expedition(),
        Route::Camp(camp) => Some(camp.run()),
        _ => None,
    }
}

/// Its file, and whether the player has been given no cause to doubt that it is safe.
fn text_of(route: &Route) -> (String, bool) {
    let of_game =
        |game: &Game| game.expedition().map_or(game.session().to_json(), Expedition::to_json);
    match route {
        Route::Play(game) => (of_game(game), !game.is_unsaved()),
        Route::Camp(camp) => (camp.run().to_json(), camp.is_saved()),
        _ => unreachable!("nothing else is played"),
    }
}
