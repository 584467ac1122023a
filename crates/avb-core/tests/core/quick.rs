//! The report, the forecast, an ending's statistics, rebuilding and playing out.

use std::time::Duration;

use avb_core::front::{Action, Danger, Forecast, Game, Profile, Refused, Statistics, Tone};
use avb_core::{Level, Outcome, Roster, Session, Target};

use crate::front::{act, latest_game, new_profile};

/// Three lanes with rock between them, so that no bee has a choice.
fn lanes(keys: &str) -> Game {
    let map = "map = '''\n. . . . .\n# # # . @\n. . . . .\n'''";
    let text = format!("ants = ['harvester', 'thrower', 'nasty']\n{map}\n{keys}");
    Game::new(Session::new(&Level::from_toml(&text, &Roster::new()).unwrap(), 1))
}

fn at(name: &str) -> Target {
    Target::Place(name.parse().unwrap())
}

const RAID: &str = "food = 1\nwaves = [{ turn = 9, bees = { bee = 1 } }]
    start = ['harvester a1', 'bee b1', 'thrower b3', 'bee c3', 'bee a3']
    stats.bee.armor = 2";

#[test]
fn the_report_puts_the_worst_news_first_and_knows_its_places() {
    let (profile, _folder) = &mut new_profile();
    let mut game = lanes(RAID);
    act(&mut game, profile, &[Action::EndTurn]);
    let told: Vec<_> = game.report().iter().map(|it| (&*it.text, it.tone, it.targets[0])).collect();
    assert_eq!(
        told,
        [
            ("A bee killed queen 3", Tone::Grave, Target::Queen(2)),
            ("Lost a harvester", Tone::Bad, at("a1")),
            ("A thrower was stung", Tone::Bad, at("b3")),
            ("Killed a bee", Tone::Good, at("c3")),
        ]
    );
    let counts = Statistics::of(game.session()).unwrap();
    assert_eq!((counts.turns, counts.bees_killed, counts.ants_lost), (1, 1, 1));
    assert_eq!(counts.best_ant.map(|(ant, kills)| (ant.key(), kills)), Some(("thrower", 1)));
    assert_eq!(counts.cause.unwrap(), "A queen fell to a bee, in row 3, in turn 1.");
}

#[test]
fn an_ending_tells_the_cause_of_a_loss_and_what_more_stars_take() {
    let lesson = |keys: &str| {
        let level = crate::support::level(&format!("waves = []\n{keys}"));
        let (mut game, (profile, _folder)) =
            (Game::new(Session::new(&level, 1)), &mut new_profile());
        while !game.is_over() {
            act(&mut game, profile, &[Action::EndTurn]);
        }
        game.ending(profile).unwrap().lesson.unwrap()
    };
    assert_eq!(
        lesson("queens_needed = 4\nstart = ['wasp a2', 'digger b3']"),
        "The queens fell to a digger bee and a wasp. The first died in row 2, in turn 1."
    );
    assert_eq!(
        lesson("start = ['hornet a3']"),
        "The giant hornet reached the nest in turn 3, and killed every queen."
    );
    assert_eq!(
        lesson("queens_needed = 2\nstart = ['wasp a1 a2']"),
        "Keep 4 queens for two stars, and all 5 for three."
    );
}

#[test]
fn dusk_is_explained_five_turns_before_it_falls() {
    let level = crate::support::level("dusk = 8\ncalm = 20");
    let (mut game, (profile, _folder)) = (Game::new(Session::new(&level, 1)), &mut new_profile());
    let tips = [2, 3, 4].map(|_| {
        act(&mut game, profile, &[Action::EndTurn]);
        game.tip().is_some_and(|tip| tip.contains("at dusk, in turn 8"))
    });
    assert_eq!(tips, [false, true, false]);
}

#[test]
fn the_chance_beside_a_death_is_that_of_the_death_and_not_of_a_sting() {
    // The wasp is sure to sting, and the thrower dies unless both bees pass it by: 3 times in 4.
    let level = crate::support::level(
        "start = ['thrower b1', 'wasp c1', 'bee c1 c1']\nstats.wasp.damage = 1",
    );
    let forecast = Forecast::of(avb_core::Colony::new(&level, 1).board());
    let (danger, chance) = forecast.at(at("b1")).unwrap();
    assert!(danger == Danger::Death && (chance - 0.75).abs() < 0.15, "{chance}");
}

#[test]
fn the_forecast_tells_a_wound_from_a_death_and_from_a_visit_to_an_ant_that_is_never_stung() {
    let dangers = |keys| Vec::from_iter(Forecast::of(lanes(keys).board()).dangers());
    assert_eq!(
        dangers(RAID).iter().map(|it| (it.0, it.1)).collect::<std::collections::BTreeSet<_>>(),
        [
            (at("a1"), Danger::Death),
            (at("b3"), Danger::Wound),
            (Target::Queen(1), Danger::Death),
            (Target::Queen(2), Danger::Death)
        ]
        .into()
    );
    let open = "start = ['nasty b1', 'killer c1', 'bee b3']\nstats.nasty.damage = 1";
    assert_eq!(dangers(open), [(at("b1"), Danger::Visit, 1.0), (at("a3"), Danger::Breach, 1.0)]);
    assert_eq!(dangers("start = ['bee c1']"), [(at("b1"), Danger::Visit, 1.0)]);
}

#[test]
fn rebuilding_is_one_undo_and_no_help_and_outlasts_a_reload() {
    let (profile, _folder) = &mut new_profile();
    let mut game = lanes(RAID);
    assert_eq!(game.act(Action::Rebuild, profile).err(), Some(Refused::NothingToRebuild));
    act(&mut game, profile, &[Action::EndTurn]);
    assert_eq!(latest_game(profile).rebuilding(), game.rebuilding());
    act(&mut game, profile, &[Action::Rebuild]);
    assert!(game.board().ant_at("a1".parse().unwrap()).is_some() && game.rebuilding().is_empty());
    act(&mut game, profile, &[Action::Undo]);
    assert_eq!((game.rebuilding().len(), game.session().is_assisted()), (1, false));
}

fn run(game: &mut Game, profile: &mut Profile) {
    while game.is_playing_out() {
        game.advance(Duration::ZERO, true, profile).unwrap();
    }
}

#[test]
fn only_a_game_that_wins_itself_is_played_out_and_that_is_no_help() {
    let (profile, _folder) = &mut new_profile();
    let mut game = lanes(
        "food = 2\nstart = ['thrower a1']\nwaves = [{ turn = 3, bees = { bee = 1 } }]\nstats.bee.armor = 2",
    );
    assert_eq!(game.act(Action::PlayOut, profile).err(), Some(Refused::StillInDanger));
    let thrower = game.board().level().ants()[1].id();
    act(
        &mut game,
        profile,
        &[Action::Place(thrower, vec!["a3".parse().unwrap()]), Action::PlayOut],
    );
    run(&mut game, profile);
    assert_eq!((game.board().outcome(), game.board().queens_alive()), (Some(Outcome::Won), 3));
    assert!(!game.session().is_assisted());
}

#[test]
fn the_clock_waits_while_the_first_tip_is_read() {
    let (profile, _folder) = &mut new_profile();
    let timed = avb_core::campaign::levels().into_iter().find(|level| level.timer().is_some());
    let (mut game, hour) = (profile.begin(&timed.unwrap()), Duration::from_secs(3600));
    game.advance(hour, true, profile).unwrap();
    assert!(game.is_clock_waiting() && game.board().turn() == 1);
    act(&mut game, profile, &[Action::EndTurn]);
    game.advance(hour, true, profile).unwrap();
    assert_eq!(game.board().turn(), 3);
}
