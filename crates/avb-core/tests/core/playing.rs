//! What a game, its ending, its replay and its review tell the player is what happens.

use std::time::Duration;

use avb_core::bot::Greedy;
use avb_core::campaign::{Daily, Pack};
use avb_core::front::pages::provenance::provenance;
use avb_core::front::pages::review::{Browse, Finding, ReviewPage};
use avb_core::front::scene::Scene;
use avb_core::front::{
    Action, Choice, Danger, Description, Forecast, Game, Go, Refused, Route, Seek, TakeUp, Viewer,
};
use avb_core::text::{FURTHER_RULES, HOW_TO_PLAY};
use avb_core::{Colony, Command, Event, InsectStatus, Level, Roster, Session, Target};

use crate::front::{act, latest_game, new_profile};
use crate::support::{game, level, play_turns, played_out};

const fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn timed() -> Game {
    let mut session = Session::new(&Level::classic(), 1);
    session.set_timer(Some(millis(10_000)));
    Game::new(session)
}

fn left_to_lose(mut session: Session) -> Session {
    while session.apply(Command::End).is_ok() {}
    session
}

#[test]
fn end_turn_that_comes_just_after_the_clock_ends_no_second_turn() {
    let (profile, _folder) = &mut new_profile();
    for (late, turn) in [(0, 2), (250, 2), (251, 3)] {
        let mut game = timed();
        game.advance(millis(10_000), true, profile).unwrap();
        game.advance(millis(late), true, profile).unwrap();
        let refused = game.act(Action::EndTurn, profile).err();
        assert_eq!(
            (game.board().turn(), refused),
            (turn, (turn == 2).then_some(Refused::TimeWasUp))
        );
        act(&mut game, profile, &[Action::EndTurn, Action::EndTurn]);
        assert_eq!(game.board().turn(), turn + 2);
    }
}

#[test]
fn a_reloaded_game_has_the_time_that_was_left_and_is_saved_once_a_second() {
    let (profile, _folder) = &mut new_profile();
    let left = |game: Game| (game.countdown().unwrap().left(), game.is_paused());
    let mut game = timed();
    for _ in 0..175 {
        game.advance(millis(20), true, profile).unwrap();
    }
    assert_eq!(left(latest_game(profile)), (millis(7_000), true));
    act(&mut game, profile, &[Action::Pause]);
    assert_eq!(left(latest_game(profile)), (millis(6_500), true));
    act(&mut game, profile, &[Action::EndTurn]);
    assert_eq!(left(latest_game(profile)), (millis(10_000), true));
    assert!(!game.session().to_json().contains("time_left_ms"));
}

#[test]
fn the_report_names_the_bees_that_killed_each_queen() {
    let (profile, _folder) = &mut new_profile();
    let mut game = Game::new(Session::new(&level("start = ['wasp a1 a4', 'digger a2']"), 1));
    act(&mut game, profile, &[Action::EndTurn]);
    let told = Vec::from_iter(game.report().iter().map(|news| &*news.text));
    assert!(told.contains(&"2 wasps killed queens 1 and 4"), "{told:?}");
    assert!(told.iter().any(|news| news.starts_with("A digger bee killed queen ")), "{told:?}");
}

#[test]
fn a_hornet_is_described_with_the_damage_that_it_then_deals() {
    let map = "map = '''\n.......\n......@\n.......'''\nstats.thrower.armor = 99\nwaves = []";
    let ants = "start = ['thrower a1 a2 a3 b1 b2 b3 c1 c2 c3', 'hornet e2']";
    let (mut colony, mut strong_stings) = (Colony::new(&level(&format!("{map}\n{ants}")), 1), 0);
    for _ in 0..9 {
        let Some(&hornet) = colony.board().bees().next() else { break };
        let at = Target::Place(hornet.place());
        let facts =
            Description::of(colony.board(), &Forecast::default(), at).entries.remove(0).facts;
        for event in colony.apply(Command::End).unwrap() {
            if let Event::Stung { damage, .. } = event {
                assert!(facts.ends_with(&format!("damage {damage}")), "{facts}, not {damage}");
                strong_stings += u32::from(hornet.is(InsectStatus::Strengthened));
            }
        }
    }
    assert!(strong_stings > 0);
}

#[test]
fn an_ant_whose_guard_will_take_its_sting_is_marked() {
    let colony = Colony::new(&level("start = ['thrower b3', 'turtle a3', 'wasp c3']"), 1);
    let forecast = Forecast::of(colony.board());
    let at = |place: &str| forecast.at(Target::Place(place.parse().unwrap()));
    assert_eq!((at("b3"), at("a3")), (Some((Danger::Guarded, 1.0)), Some((Danger::Wound, 1.0))));
}

#[test]
fn queens_that_were_dead_from_the_start_are_not_counted() {
    let colony = Colony::new(&level("dead_queens = [2]"), 1);
    assert_eq!(Scene::of(colony.board()).queens_at_stake(), [true; 4]);
}

#[test]
fn no_built_in_tip_or_rule_depends_on_which_way_the_board_lies() {
    let packs = Pack::built_in();
    let levels = packs.iter().flat_map(Pack::levels).map(|it| it.level());
    let tips = levels.chain(Roster::new().levels()).flat_map(|it| it.to_spec().tips.into_values());
    let rules = HOW_TO_PLAY.iter().chain(FURTHER_RULES).map(|rule| rule.1.to_owned());
    let turned = ["left of", "right of", "the left", "the right", "column left", "fly left"];
    let turned =
        [&turned[..], &["above", "below", " top ", "bottom", "row up", "or down"]].concat();
    let habits =
        Vec::from_iter(Roster::new().species().iter().map(|it| it.description().to_owned()));
    for line in tips.chain(rules).chain(habits) {
        assert!(!turned.iter().any(|words| line.contains(words)), "{line}");
    }
}

#[test]
fn no_puzzle_offers_another_hive() {
    let (profile, _folder) = &mut new_profile();
    for puzzle in Pack::puzzles().levels() {
        let ended = Game::new(left_to_lose(Session::new(&puzzle.level(), 1)));
        let choices = ended.ending(profile).unwrap().choices;
        assert!(choices.contains(&Choice::Retry) && !choices.contains(&Choice::NewSeed));
    }
}

#[test]
fn a_new_chapter_is_first_seen_on_the_map() {
    let (profile, _folder) = &mut new_profile();
    let pack = Pack::campaign();
    for index in pack.chapters()[0].levels() {
        let level = pack.levels()[index].level();
        let mut games = (0..).map(|seed| played_out(&level, seed, &mut Greedy::default()));
        let won = games.find(|it| avb_core::campaign::stars(it.board()) > 0).unwrap();
        let won = Game::studied(won, profile);
        let go = won.ending(profile).unwrap().choices[0].take(&won, profile);
        let ends_the_chapter = index + 1 == pack.chapters()[0].levels().end;
        assert_eq!(matches!(go, Go::Start(Route::Pack(_))), ends_the_chapter, "{index}");
    }
}

#[test]
fn playing_on_from_an_earlier_turn_asks_first_where_stars_are_at_stake() {
    let (profile, _folder) = &mut new_profile();
    let mut session = "2026-12-25".parse::<Daily>().unwrap().session();
    play_turns(&mut session, &mut Greedy::default(), 2);
    let mut undone = Game::new(session.clone());
    act(&mut undone, profile, &[Action::Undo]);

    let (mut viewer, mut review) = (Viewer::new(&session), ReviewPage::new(&session, profile));
    assert!(matches!(viewer.play_from_here(TakeUp::Ask, profile), Go::Stay));
    assert!(matches!(review.play_from_here(TakeUp::Ask, profile), Go::Stay));
    assert!(undone.question().is_some());
    assert_eq!([viewer.question(), review.question()], [undone.question(); 2]);
    assert!(matches!(viewer.play_from_here(TakeUp::Decline, profile), Go::Stay));
    assert!(viewer.question().is_none() && profile.latest_game().is_none());
    assert!(matches!(review.play_from_here(TakeUp::Confirm, profile), Go::Start(_)));
    assert!(latest_game(profile).session().is_assisted());

    viewer.seek(Seek::To(usize::MAX));
    assert!(
        matches!(viewer.play_from_here(TakeUp::Ask, profile), Go::Start(_)),
        "no turn is undone"
    );
    let mut free = Viewer::new(&game(&Level::classic(), 1, "end"));
    assert!(matches!(free.play_from_here(TakeUp::Ask, profile), Go::Start(_)));
}

#[test]
fn the_review_of_a_hand_that_hardly_ever_wins_says_so_and_names_one_that_does() {
    let (profile, _folder) = &mut new_profile();
    let pack = Pack::campaign();
    let dame = pack.levels().iter().find(|it| it.slug() == "the-old-dame").unwrap();
    let level = dame.with_hand(&["harvester", "thrower", "wood", "trapjaw"]).unwrap();
    let mut session = Session::new(&level, 1);
    play_turns(&mut session, &mut Greedy::default(), 3);
    let mut page = ReviewPage::new(&left_to_lose(session), profile);
    while page.advance() {}
    let Finding::Hopeless(why) = page.finding() else { panic!("{:?}", page.finding()) };
    assert!(why.starts_with("This hand hardly ever wins") && why.contains("fire ant"), "{why}");
}

#[test]
fn a_review_opens_on_its_costliest_turn_and_steps_round_the_others() {
    let (profile, _folder) = &mut new_profile();
    let mut page = ReviewPage::new(&left_to_lose(Session::new(&Level::classic(), 5)), profile);
    while page.advance() {}
    let Finding::Costly(turns) = page.finding() else { panic!("{:?}", page.finding()) };
    for &(index, turn) in turns.iter().chain(&turns[..1]) {
        assert_eq!((page.index(), page.board().turn()), (index, turn));
        page.browse(Browse::NextMistake);
    }
    page.browse(Browse::PreviousMistake);
    assert_eq!(page.index(), turns[0].0);
    page.browse(Browse::To(usize::MAX));
    page.browse(Browse::Forward);
    assert_eq!(page.index() + 1, page.review().turn_count());
}

#[test]
fn a_results_provenance_has_its_outcome_its_help_and_its_changed_numbers() {
    let mut session = left_to_lose(Session::new(&Level::hard().with_food(500).unwrap(), 3));
    session.mark_assisted();
    let [outcome, help, numbers] = provenance(&session, &Roster::new());
    assert!(outcome.starts_with("Outcome: You lost") && help.starts_with("Help: assisted"));
    let usual = Level::hard().food();
    assert_eq!(numbers, format!("Level: hard, seed 3, changed: food 500 (usually {usual})."));
    let [_, help, numbers] = provenance(&Session::new(&Level::hard(), 3), &Roster::new());
    assert_eq!([help, numbers], ["Help: none.", "Level: hard, seed 3, with its usual numbers."]);
}
