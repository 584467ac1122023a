//! The bots' strength and manners. Their games are seeded, so these counts are exact.

use avb_core::bot::{
    self, Baseline, Bot, Greedy, Habit, Hint, Idle, Luck, Planning, Random, Review, Search, Tally,
    Thinking, simulate,
};
use avb_core::text::typed;
use avb_core::{Command, Dice, Level, Session};

use crate::random_play::outsider;
use crate::support::{game, level, play_turns, played_out, type_in};

fn greedy(level: &Level, games: u64) -> Tally {
    simulate(level, &mut Greedy::default(), 0..games, 300)
}

fn with_ants(level: &Level, keep: impl Fn(&str) -> bool) -> Level {
    let mut keys: toml::Table = level.to_toml().parse().unwrap();
    keys["ants"].as_array_mut().unwrap().retain(|key| keep(key.as_str().unwrap()));
    crate::support::level(&keys.to_string())
}

#[test]
fn baseline_and_idle_have_the_odds_that_the_rules_imply() {
    let tally = simulate(&Level::classic(), &mut Baseline::default(), 0..100_000, 1_000);
    assert!(
        (4_650..5_150).contains(&tally.won()) && (2_300..2_650).contains(&tally.starved()),
        "{tally:?}"
    );
    assert!((1_230_000..1_240_000).contains(&tally.turns()), "{tally:?}");
    assert!((150..350).contains(&simulate(&Level::classic(), &mut Idle, 0..20_000, 1_000).won()));
}

#[test]
fn baseline_places_one_ant_a_turn_in_its_order() {
    let (mut session, mut bot) =
        (Session::new(&level("food = 20\ncalm = 9"), 1), Baseline::default());
    let placed = [(); 5].map(|()| {
        let plan = bot.plan(session.board(), &mut Dice::new(0));
        play_turns(&mut session, &mut bot, 1);
        plan.iter().map(|&command| typed(command, session.level())).collect::<String>()
    });
    assert_eq!(
        placed,
        ["harvester a1", "harvester a2", "harvester a3", "thrower d1", "thrower d2"]
    );
}

#[test]
fn random_ends_the_turn_as_often_as_any_other_legal_command() {
    let (session, mut dice) = (Session::new(&level("food = 1"), 1), Dice::new(1));
    let share = 46_000 / session.board().legal_commands().count();
    let passes = (0..46_000).filter(|_| Random.plan(session.board(), &mut dice).is_empty()).count();
    assert!(passes.abs_diff(share) < 200, "{passes} against {share}");
}

#[test]
fn greedy_masters_classic_and_is_tested_by_standard() {
    let (classic, standard) = (greedy(&Level::classic(), 2_000), greedy(&Level::standard(), 2_000));
    assert!(classic.won() >= 1_980 && classic.perfect() >= 1_700, "{classic:?}");
    assert!((1_800..1_920).contains(&standard.won()) && standard.perfect() < 800, "{standard:?}");
}

#[test]
fn search_beats_greedy_on_the_same_seeds() {
    let lanes = level(
        r#"
        food = 13
        queens_needed = 2
        ants = ["harvester", "thrower", "nasty", "skunk"]
        map = "...#..\n.....@\n.#....\n...#.."
        waves = [
          { turn = 1, bees = { bee = 3 } },
          { turn = 2, bees = { killer = 1, bee = 3 } },
          { turn = 4, bees = { killer = 2, bee = 8 } },
        ]
        stats.harvester = { cost = 3, recharge = 1 }
        "#,
    );
    let (mut greedy, mut search) = (Greedy::default(), Search::with_rollouts(120));
    let queens = |bot: &mut dyn Bot, seed| simulate(&lanes, bot, [seed], 99).queens_saved();
    let gain = |seed| queens(&mut search, seed) as f64 - queens(&mut greedy, seed) as f64;
    let gains: Vec<_> = (0..120).map(gain).collect();
    let mean = gains.iter().sum::<f64>() / 120.0;
    let error =
        (gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / 119.0 / 120.0).sqrt();
    assert!(mean > 0.5 && mean > 2.0 * error, "{mean} ± {error}: {gains:?}");
}

#[test]
fn habit_gathers_for_three_turns_and_then_blocks_each_bee_with_an_ant_to_match() {
    let lanes = level(
        r#"
        food = 8
        ants = ["harvester", "thrower", "schwarzenegger"]
        start = ["bee g1", "killer g3"]
        map = ".......@\n#######.\n........"
        waves = []
        stats.harvester = { cost = 1, income = 2, recharge = 1 }
        "#,
    );
    let mut session = Session::new(&lanes, 1);
    let placed = [(); 4].map(|()| {
        let plan = Habit.plan(session.board(), &mut Dice::new(0));
        play_turns(&mut session, &mut Habit, 1);
        plan.iter().map(|&command| typed(command, &lanes)).collect::<Vec<_>>().join(", ")
    });
    assert_eq!(
        placed,
        ["harvester a1", "harvester a3", "harvester b1", "thrower c1, schwarzenegger c3"]
    );
}

#[test]
fn no_single_fighter_does_as_well_as_the_mix() {
    let mix = greedy(&Level::standard(), 1_000).queens_saved();
    for fighter in ["thrower", "nasty", "skunk", "schwarzenegger"] {
        let alone = with_ants(&Level::standard(), |key| key == "harvester" || key == fighter);
        assert!(greedy(&alone, 1_000).queens_saved() + 150 < mix, "{fighter}");
    }
}

#[test]
fn each_extra_ant_is_missed_on_some_level() {
    for (ant, name) in
        [("nasty", "famine"), ("skunk", "the-flood"), ("schwarzenegger", "killer-swarm")]
    {
        let level = avb_core::Roster::new().level(name).unwrap();
        let without = with_ants(&level, |key| key != ant);
        assert!(
            greedy(&without, 500).queens_saved() + 100 < greedy(&level, 500).queens_saved(),
            "{ant}"
        );
    }
}

#[test]
fn greedy_makes_use_of_a_species_that_it_has_never_met() {
    let roster = outsider::roster().unwrap();
    let level =
        |ants| Level::from_toml(&format!("food = 6\nswarm.zigzag = 1\nants = {ants}"), &roster);
    let [with, without] = ["['harvester', 'snapper']", "['harvester']"]
        .map(|ants| greedy(&level(ants).unwrap(), 100));
    assert!(with.won() > 50 && with.queens_saved() > without.queens_saved() + 50, "{without:?}");
}

#[test]
fn every_bot_plays_any_level_reproducibly_and_tallies_add_up() {
    let odd = [
        "size = 3",
        "map = '''..#.~@\n.*..~.\n.....@'''\nwaves = [{ turn = 2, bees = { hornet = 1, wasp = 2 } }]\n\
         dismiss = true\nfood = 30\nants = ['wood', 'raft', 'honeypot', 'exploding', 'army']",
        "size = 26\nfood = 99",
        "ants = ['nasty']",
        "ants = ['harvester']\nstats.bee.damage = 0",
    ];
    for (level, &name) in
        odd.map(level).iter().flat_map(|level| bot::NAMES.iter().map(move |name| (level, name)))
    {
        let fresh = || match name {
            "search" => Box::new(Search::with_rollouts(4)),
            name => bot::named(name).unwrap(),
        };
        let mut sum = simulate(level, &mut *fresh(), 0..1, 8);
        sum += simulate(level, &mut *fresh(), 1..3, 8);
        assert_eq!((sum, sum.games()), (simulate(level, &mut *fresh(), 0..3, 8), 3), "{name}");
    }
}

#[test]
fn a_capped_game_is_unfinished_and_not_lost() {
    let tally = simulate(&Level::classic(), &mut Idle, 0..10, 3);
    assert_eq!((tally.unfinished(), tally.queens_lost(), tally.turns()), (10, 0, 30));
}

#[test]
fn a_hint_is_legal_and_the_same_whatever_the_dice_will_do() {
    let mut session = game(&Level::classic(), 1, "h a1 a2; end; h a3 a4; end");
    let hint = Hint::new(session.board());
    assert_eq!(hint, Hint::new(session.board().fork(99).board()));
    assert!(!hint.placements().is_empty() && hint.estimate().chance() > 0.9);
    assert!(hint.placements().iter().all(|&command| session.apply(command).is_ok()));
    let hopeless = game(&level("bees = 500\nwave = [50, 50]"), 1, "end; end; end; end");
    assert_eq!(Hint::new(hopeless.board()).estimate().chance(), 0.0);
}

#[test]
fn a_hint_admits_that_it_cannot_see_the_end_of_an_endless_siege() {
    // Each sting poisons thousands, which must count against the budget too.
    let siege = "size = 26\nfood = 1000000\nbees = 1000000\nwave = [1000, 1000]\nants = ['skunk']\n\
                 stats = { bee.armor = 1000, skunk.armor = 1000 }";
    let session = game(&level(siege), 1, "end; end");
    assert!(
        Hint::new(session.board()).advice(session.level()).contains("As far ahead as it can look")
    );
    assert!(!Hint::new(Session::new(&Level::classic(), 1).board()).estimate().is_partial());
}

fn reviewed(session: &Session) -> Review {
    let mut review = Review::new(session);
    while review.advance() {}
    review
}

#[test]
fn a_review_finds_a_planted_blunder_first() {
    for (seed, blunder) in [(1, 1), (3, 2), (3, 3)] {
        let mut session = Session::new(&Level::standard(), seed);
        play_turns(&mut session, &mut Greedy::default(), blunder - 1);
        // All the food goes on throwers that no bee will meet for turns.
        let thrower = session.level().find("thrower").unwrap().id();
        for row in 1..=5 {
            session.apply(Command::Place(thrower, format!("a{row}").parse().unwrap())).ok();
        }
        type_in(&mut session, "end");
        play_turns(&mut session, &mut Greedy::default(), 3);
        let review = reviewed(&session);
        let worst = review.costliest()[0];
        assert!(worst.turn == blunder && worst.advised != worst.played, "{worst:?}");
        assert_eq!(review.resume(blunder).board().turn(), blunder);
    }
}

#[test]
fn a_review_of_the_bots_own_games_blames_only_the_dice() {
    let games = (0..3).map(|seed| played_out(&Level::hard(), seed, &mut Search::default()));
    let turns: Vec<_> = games.flat_map(|game| reviewed(&game).turns().to_vec()).collect();
    assert!(turns.len() > 30 && turns.iter().filter(|turn| turn.mistake).count() <= 1);
    assert!(turns.iter().any(|turn| turn.luck == Some(Luck::Bad)));
    let follows =
        |pair: &[bot::TurnReview]| pair[1].turn == 1 || pair[0].after_dice == pair[1].before;
    assert!(turns.windows(2).all(follows));
}

/// The result of `step`, and how many calls it took.
fn stepped<T>(mut step: impl FnMut() -> Option<T>) -> (T, usize) {
    (1..).find_map(|steps| Some((step()?, steps))).unwrap()
}

#[test]
fn hints_plans_and_reviews_come_in_many_steps_and_the_same() {
    let session = game(&level("size = 26\nfood = 300\nbees = 2000\nwave = [50, 90]"), 1, "end");
    let (board, mut thinking) = (session.board(), Thinking::new(session.board()));
    thinking.advance();
    let (mut copy, (hint, steps)) = (thinking.clone(), stepped(|| thinking.advance()));
    assert!(steps > 50, "{steps}");
    assert_eq!(thinking.advance(), Some(hint.clone()));
    assert_eq!(stepped(|| copy.advance()).0, hint);

    for &name in bot::NAMES {
        let mut planning = Planning::new(name, board, 4).unwrap();
        let (plan, steps) = stepped(|| planning.advance());
        assert_eq!(plan, bot::named(name).unwrap().plan(board, &mut Dice::new(4)), "{name}");
        assert_eq!(steps > 50, name == "search");
    }

    let mut review = Review::new(&session);
    assert!(stepped(|| (!review.step()).then_some(())).1 > 50);
    assert_eq!(review.turns(), reviewed(&session).turns());
}

#[test]
fn a_plan_that_needed_no_search_stays_ready() {
    let easy = Session::new(&level("food = 99\nbees = 1"), 1);
    let mut planning = Planning::new("search", easy.board(), 1).unwrap();
    let (plan, _) = stepped(|| planning.advance());
    assert_eq!([planning.advance(), planning.advance()], [Some(plan.clone()), Some(plan)]);
}

#[test]
fn a_review_of_a_game_that_cannot_end_is_partial() {
    let endless = level("food = 200\nants = ['harvester']\nstats.bee.damage = 0");
    let review = reviewed(&game(&endless, 1, "h a1 a2 a3 a4 a5; end"));
    assert!(review.is_partial() && review.caveat() != Review::CAVEAT);
    assert_eq!(review.turns()[0].after_dice.odds(), "99% to last");
    assert_eq!(reviewed(&game(&Level::classic(), 1, "end")).caveat(), Review::CAVEAT);
}
