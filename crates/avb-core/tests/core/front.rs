//! The game being played, its ending and its replay, as every front end gets them.

use std::time::Duration;

use avb_core::bot::Greedy;
use avb_core::campaign::{self, Daily, HandError, Pack, PackLevel};
use avb_core::front::{
    Action, Briefing, Choice, Game, Go, Helper, Highlight, Profile, Refused, Route, Seek, TakeUp,
    Update, Viewer,
};
use avb_core::store::Store;
use avb_core::{Level, Roster, Session};
use tempfile::TempDir;

use crate::double::FAULTY;
use crate::support::{game, level, played_out};

use crate::support::Opened;

const SECOND: Duration = Duration::from_secs(1);

fn christmas() -> Daily {
    "2026-12-25".parse().unwrap()
}

/// A profile in an empty folder, which lasts as long as the second value.
pub fn new_profile() -> (Opened, TempDir) {
    let folder = TempDir::new().unwrap();
    (Opened::new(Roster::new(), Store::at(folder.path()), || 7, christmas), folder)
}

pub fn act(game: &mut Game, profile: &mut Profile, actions: &[Action]) {
    for action in actions {
        game.act(action.clone(), profile).unwrap();
    }
}

pub fn latest_game(profile: &mut Profile) -> Game {
    profile.latest_game().unwrap().resume(profile, avb_core::Loading::finish).unwrap()
}

pub fn game_at(route: Route) -> Game {
    let Route::Play(game) = route else { panic!("{route:?} is no game") };
    *game
}

/// The game that `Play from here` leads to, with a yes to any question.
pub fn taken_up(viewer: &mut Viewer, profile: &mut Profile) -> Game {
    let mut go = viewer.play_from_here(TakeUp::Ask, profile);
    if viewer.question().is_some() {
        go = viewer.play_from_here(TakeUp::Confirm, profile);
    }
    let Go::Start(route) = go else { panic!("{go:?} starts no game") };
    game_at(route)
}

fn level_game(level: &Level, profile: &mut Profile) -> Game {
    let (pack, index) = campaign::find(level).unwrap();
    let Route::Play(game) = profile.open_level(&pack, index) else {
        panic!("no hand is chosen here")
    };
    *game
}

fn think(game: &mut Game, profile: &mut Profile) -> Result<(), Refused> {
    while game.helper().is_thinking() {
        game.advance(Duration::ZERO, true, profile)?;
    }
    Ok(())
}

fn timed_level() -> Level {
    campaign::levels().into_iter().find(|level| level.timer().is_some()).unwrap()
}

fn won(level: &Level) -> Session {
    let games = (0..).map(|seed| played_out(level, seed, &mut Greedy::default()));
    games.into_iter().find(|game| campaign::stars(game.board()) > 0).unwrap()
}

#[test]
fn every_unfinished_level_and_daily_hive_goes_on() {
    let (profile, _folder) = &mut new_profile();
    let levels = &campaign::levels()[..3];
    act(&mut game_at(profile.open_daily(christmas())), profile, &[Action::EndTurn]);
    for level in levels {
        act(&mut level_game(level, profile), profile, &[Action::EndTurn]);
    }
    for _ in 0..12 {
        act(&mut profile.begin(&Level::classic()), profile, &[Action::EndTurn]);
    }
    assert_eq!(game_at(profile.open_daily(christmas())).board().turn(), 2);
    for level in levels {
        assert_eq!(level_game(level, profile).board().turn(), 2, "{}", level.name());
        assert_eq!(profile.begin(level).board().turn(), 1);
    }
}

#[cfg(feature = "options")]
#[test]
fn the_daily_option_goes_on_with_todays_game() {
    #[derive(clap::Parser)]
    struct Args {
        #[command(flatten)]
        game: avb_core::front::options::GameOptions,
    }
    let (profile, _folder) = &mut new_profile();
    let options = <Args as clap::Parser>::parse_from(["avb", "--daily"]).game;
    act(&mut options.game(profile).unwrap(), profile, &[Action::EndTurn]);
    let game = options.game(profile).unwrap();
    assert_eq!((Daily::of(game.session()), game.board().turn()), (Some(christmas()), 2));
}

#[test]
fn an_accepted_hint_is_one_undo() {
    let (profile, _folder) = &mut new_profile();
    let rich = "food = 14\nants = ['harvester', 'thrower']";
    let mut game = Game::new(game(&level(rich), 1, "end; end"));
    let before = game.board().clone();
    act(&mut game, profile, &[Action::Hint, Action::AcceptHint]);
    let kinds: std::collections::HashSet<_> =
        game.board().ants().map(|ant| ant.species()).collect();
    assert_eq!(kinds.len(), 2);
    act(&mut game, profile, &[Action::Undo]);
    assert_eq!(*game.board(), before);
}

#[test]
fn a_hint_marks_the_saved_game_once_it_is_shown() {
    let (profile, _folder) = &mut new_profile();
    let mut game = profile.begin(&Level::classic());
    act(&mut game, profile, &[Action::EndTurn, Action::Hint, Action::StopHelp]);
    assert!(!game.session().is_assisted());
    assert_eq!(game.act(Action::AcceptHint, profile).unwrap_err(), Refused::NoHint);
    act(&mut game, profile, &[Action::Hint]);
    think(&mut game, profile).unwrap();
    assert!(matches!(game.helper(), Helper::Hinting(_)));
    assert!(latest_game(profile).session().is_assisted());
}

#[test]
fn help_that_would_forfeit_stars_is_asked_about_once() {
    let (profile, _folder) = &mut new_profile();
    let first = &campaign::levels()[0];
    for help in [Action::Undo, Action::Hint, Action::LetBotPlay("greedy")] {
        let mut game = profile.begin(first);
        act(&mut game, profile, &[Action::EndTurn, Action::EndTurn, help.clone()]);
        assert!(game.question().is_some(), "{help:?}");
        act(&mut game, profile, &[Action::Decline, Action::Confirm]);
        think(&mut game, profile).unwrap();
        assert!(game.question().is_none() && !game.session().is_assisted());
        assert_eq!(game.board().turn(), 3);

        act(&mut game, profile, &[help, Action::Confirm]);
        think(&mut game, profile).unwrap();
        assert!(game.session().is_assisted());
        act(&mut game, profile, &[Action::Undo]);
        assert!(game.question().is_none());
    }
}

#[test]
fn nothing_is_asked_where_no_star_is_at_stake() {
    let (profile, _folder) = &mut new_profile();
    let first = &campaign::levels()[0];
    let placed = Game::new(game(first, 1, "harvester a1"));
    let free_play = Game::new(game(&Level::classic(), 1, "end"));
    let typed = Game::new(game(first, 1, "end")).without_questions();
    for mut game in [placed, free_play, typed] {
        act(&mut game, profile, &[Action::Undo]);
        assert!(!game.session().can_undo());
    }
}

#[test]
fn a_timed_game_waits_when_resumed_and_cannot_be_studied_for_free() {
    let (profile, _folder) = &mut new_profile();
    let timed = timed_level();
    let mut game = profile.begin(&timed).without_questions();
    game.advance(3600 * SECOND, true, profile).unwrap();
    assert_eq!(game.board().turn(), 2);

    let mut game = level_game(&timed, profile);
    game.advance(3600 * SECOND, true, profile).unwrap();
    assert!(game.is_paused());
    assert_eq!(game.countdown().map(|it| it.left()), timed.timer());
    act(&mut game, profile, &[Action::Resume]);
    game.advance(SECOND, true, profile).unwrap();
    assert_eq!(game.countdown().map(|it| it.left() + SECOND), timed.timer());

    assert!(!Viewer::allows(game.session()));
    let mut viewer = Viewer::new(game.session());
    viewer.seek(Seek::To(usize::MAX));
    assert!(taken_up(&mut viewer, profile).session().is_assisted());

    game.waive_timer(profile);
    assert!(latest_game(profile).session().is_assisted());
}

#[test]
fn a_bot_plays_to_the_end_unless_the_player_takes_over() {
    let (profile, _folder) = &mut new_profile();
    let mut game = Game::watched("greedy", Session::new(&Level::classic(), 1));
    for _ in 0..5 {
        assert!(matches!(game.advance(SECOND, false, profile), Ok(Update::Nothing)));
    }
    act(&mut game, profile, &[Action::EndTurn]);
    assert!(matches!(game.helper(), Helper::Idle));
    act(&mut game, profile, &[Action::LetBotPlay("greedy")]);
    while !matches!(game.helper(), Helper::Idle) {
        game.advance(SECOND, true, profile).unwrap();
    }
    assert!(game.is_over() && game.session().is_assisted());
}

#[test]
fn a_hook_that_panics_ends_the_hint_and_not_the_game() {
    let (profile, _folder) = &mut new_profile();
    let roster = Roster::new().with_bee(FAULTY).unwrap();
    let mut game = profile.begin(&Level::from_toml("swarm = { faulty = 1 }", &roster).unwrap());
    for help in [Action::Hint, Action::LetBotPlay("search")] {
        act(&mut game, profile, &[help]);
        assert_eq!(think(&mut game, profile), Err(Refused::Panicked("wings fell off".into())));
        assert!(matches!(game.helper(), Helper::Idle));
    }
}

#[test]
fn a_failing_autosave_is_told_once_and_tried_again() {
    let (profile, folder) = &mut new_profile();
    let obstacle = folder.path().join("unfinished");
    std::fs::write(&obstacle, "").unwrap();
    let mut game = profile.begin(&Level::classic());
    act(&mut game, profile, &[Action::EndTurn]);
    assert_eq!(profile.take_notices().len(), 1);
    act(&mut game, profile, &[Action::EndTurn]);
    assert!(game.is_unsaved() && profile.take_notices().is_empty());
    std::fs::remove_file(obstacle).unwrap();
    game.retry_save(profile);
    assert!(game.is_saved());
    assert_eq!(latest_game(profile).board().turn(), 3);
}

#[test]
fn the_campaign_is_complete_only_when_every_level_is_won() {
    let (profile, _folder) = &mut new_profile();
    let games: Vec<_> = campaign::levels().iter().map(won).collect();
    let remarks = |game: &Session, profile: &mut Opened| {
        Game::new(game.clone()).ending(profile).unwrap().remarks
    };
    assert!(remarks(games.last().unwrap(), profile).is_empty());
    profile.store.update_records(|it| games[1..].iter().for_each(|game| it.enter(game))).unwrap();
    assert_eq!(remarks(&games[0], profile), ["The campaign is complete."]);
}

#[test]
fn an_ending_offers_the_likeliest_choice_first() {
    let (profile, _folder) = &mut new_profile();
    let levels = campaign::levels();
    let victory = Game::new(won(&levels[0]));
    let choices = victory.ending(profile).unwrap().choices;
    assert_eq!(choices[..3], [Choice::Next(levels[1].clone()), Choice::NewSeed, Choice::Retry]);
    let again = Choice::NewSeed.take(&victory, profile);
    assert!(matches!(again, Go::Replace(Route::Play(game)) if game.session().seed() == 7));

    let mut daily = game_at(profile.open_daily(christmas()));
    while daily.act(Action::EndTurn, profile).is_ok() {}
    let ending = daily.ending(profile).unwrap();
    assert!(!ending.won && ending.share.is_some());
    assert_eq!(ending.choices[..2], [Choice::Retry, Choice::ChooseLevel]);
}

/// The ending of a game of `level` whose last turn is played here and now, and wins.
fn win_now(level: &Level, profile: &mut Profile) -> avb_core::front::Ending {
    let mut session = won(level);
    session.undo().unwrap();
    let mut game = Game::new(session);
    act(&mut game, profile, &[Action::Redo]);
    game.ending(profile).unwrap()
}

#[test]
fn a_level_gives_its_ant_once_and_the_last_one_ends_the_story() {
    let ((profile, _folder), pack) = (&mut new_profile(), Pack::campaign());
    let gives = pack.levels().iter().find(|level| level.reward().is_some()).unwrap();
    let first = win_now(&gives.level(), profile);
    let first = first.celebration.unwrap();
    assert!(matches!(first.highlight(), Highlight::NewAnt(ant) if Some(ant) == gives.reward()));
    assert!(first.seen(profile).is_none());
    assert!(win_now(&gives.level(), profile).celebration.is_none());

    let last = win_now(&pack.levels().last().unwrap().level(), profile);
    let (last, count) = (last.celebration.unwrap(), pack.levels().len());
    let Highlight::Finale(finale) = last.highlight() else { panic!("no finale") };
    assert_eq!(finale.story, pack.ending());
    let tally = format!("0 of {} stars, and {} levels still to win", 3 * count, count - 2);
    assert_eq!(finale.tally, tally);
}

#[test]
fn a_chosen_hand_is_played_resumed_and_offered_again() {
    let ((profile, _folder), pack) = (&mut new_profile(), Pack::campaign());
    let last = pack.levels().len() - 1;
    assert!(matches!(profile.open_level(&pack, 0), Route::Play(_)));
    let Route::Briefing(mut briefing) = profile.open_level(&pack, last) else {
        panic!("no choice")
    };
    assert_eq!(briefing.game().unwrap().board(), briefing.board());

    let cards = 0..briefing.cards().len();
    let held = |it: &Briefing| Vec::from_iter(cards.clone().filter(|&card| it.is_chosen(card)));
    held(&briefing).into_iter().for_each(|card| briefing.toggle(card).unwrap());
    assert_eq!(briefing.game().unwrap_err(), HandError::Size(0));
    let taken = cards.clone().filter(|&card| briefing.toggle(card).is_ok()).count();
    assert_eq!(taken, cards.len().min(PackLevel::MAX_HAND));
    // The first card is the harvester, which is on the board at the start even when it is not held.
    (0..taken).filter(|&card| card != 1).for_each(|card| briefing.toggle(card).unwrap());

    act(&mut briefing.game().unwrap(), profile, &[Action::EndTurn]);
    let Route::Play(mut game) = profile.open_level(&pack, last) else { panic!("not resumed") };
    assert_eq!((game.board().turn(), game.board().level().ants().len()), (2, 1));
    while game.act(Action::EndTurn, profile).is_ok() {}
    assert!(game.ending(profile).unwrap().choices.contains(&Choice::ChangeCards));
    let again = Choice::ChangeCards.take(&game, profile);
    assert!(matches!(again, Go::Replace(Route::Briefing(again)) if held(&again) == [1]));
}

#[test]
fn the_viewer_plays_by_itself_and_seeks_both_ways() {
    let settings = avb_core::store::Settings::default();
    let mut viewer = Viewer::new(&game(&Level::classic(), 1, "h a1; end; h a2; end"));
    while let Some(wait) = viewer.wake_in(&settings) {
        assert!(matches!(viewer.advance(wait, &settings), Update::Played { .. }));
    }
    let moves = [Seek::PreviousTurn, Seek::Back, Seek::NextTurn, Seek::Forward, Seek::To(99)];
    let positions = moves.map(|seek| {
        viewer.seek(seek);
        assert!(!viewer.story().is_empty());
        viewer.replay().position()
    });
    assert_eq!(positions, [2, 1, 2, 3, 4]);
    viewer.seek(Seek::PlayOrStop);
    assert!(viewer.is_playing() && viewer.replay().position() == 0 && viewer.story().is_empty());
}
