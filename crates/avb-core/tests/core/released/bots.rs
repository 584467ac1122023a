//! Bots, hints and reviews: their API, and not their choices.

use std::hash::Hash;
use std::ops::AddAssign;

use avb_core::bot::{
    self, Baseline, Bot, Estimate, Greedy, Hint, Idle, Luck, Random, Review, Search, Seat, Tally,
    TurnReview,
};
use avb_core::{Board, Colony, Command, Dice, Level, Place, Refusal, Session};

#[test]
fn signatures_and_traits() {
    signatures! {
        bot::NAMES => &[&str];
        bot::named => fn(&str) -> Option<Box<dyn Bot + Send>>;
        (Idle, Random) => (Idle, Random);
        Search::with_rollouts => fn(u32) -> Search;
        Hint::new => fn(&Board) -> Hint;
        Hint::placements => fn(&Hint) -> &[Command];
        Hint::estimate => fn(&Hint) -> Estimate;
        Hint::odds => fn(&Hint) -> String;
        Hint::advice => fn(&Hint, &Level) -> String;
        Estimate::chance => fn(&Estimate) -> f64;
        Estimate::margin => fn(&Estimate) -> f64;
        Estimate::queens => fn(&Estimate) -> f64;
        Estimate::is_partial => fn(&Estimate) -> bool;
        Review::CAVEAT => &str;
        Review::new => fn(&Session) -> Review;
        Review::advance => fn(&mut Review) -> bool;
        Review::turn_count => fn(&Review) -> usize;
        Review::turns => fn(&Review) -> &[TurnReview];
        Review::costliest => fn(&Review) -> Vec<&TurnReview>;
        Review::resume => fn(&Review, u32) -> Session;
        TurnReview::comment => fn(&TurnReview, &Level) -> Vec<String>;
        Tally::won_with => fn(&Tally, usize) -> u64;
        [Tally::games, Tally::won, Tally::perfect, Tally::queens_lost] => [fn(&Tally) -> u64; 4];
        [Tally::starved, Tally::unfinished] => [fn(&Tally) -> u64; 2];
        [Tally::queens_saved, Tally::turns] => [fn(&Tally) -> u64; 2];
    }
    implement! {
        [Bot + Copy + Default] Idle, Random;
        [Bot + Clone + Default] Baseline, Greedy, Search;
        [Clone] Review;
        [Clone + PartialEq] Hint, TurnReview;
        [Copy + Default + PartialEq] Estimate;
        [Copy + Eq + Hash] Luck;
        [Copy + Eq + Default + AddAssign] Tally;
        [Sized] Seat<'static>;
    }
    for name in ["idle", "random", "baseline", "greedy", "search"] {
        assert!(bot::NAMES.contains(&name) && bot::named(name).is_some(), "{name}");
    }
}

/// Places the first ant in a row of column a that it rolls for.
struct Outsider;

impl Bot for Outsider {
    fn play(&mut self, seat: &mut Seat<'_>) {
        let ant = seat.board().level().ants()[0].id();
        let place = Place::new(seat.dice().below(5) as usize, 0);
        let placed: Result<(), Refusal> = seat.place(ant, place);
        assert!(placed.is_err() || seat.board().ant_at(place).is_some());
    }
}

#[test]
fn an_outsiders_bot_plans_and_is_simulated_on_the_same_games() {
    let (level, mut dice) = (Level::classic(), Dice::new(1));
    let mut colony = Colony::new(&level, 1);
    let plan: Vec<Command> = Outsider.plan(colony.board(), &mut dice);
    Outsider.play(&mut Seat::new(&mut colony, &mut dice));
    assert_eq!((plan.len(), colony.board().ants().count()), (1, 1));

    let tally = bot::simulate(&level, &mut Outsider as &mut dyn Bot, 0..20, 1_000);
    assert_eq!((tally.games(), tally.queens_lost(), tally.turns()), (20, 19, 223));
}

#[test]
fn each_advance_of_a_review_adds_a_turn_with_its_fields() {
    let mut session = Session::new(&Level::classic().with_bees(2).unwrap(), 1);
    session.apply(Command::End).unwrap();
    let mut review = Review::new(&session);
    review.advance();
    let TurnReview {
        turn, played, advised, before, after_placing, after_dice, mistake, luck, ..
    } = review.turns()[0].clone();
    let _: (Vec<Command>, [Estimate; 3], bool) =
        (advised, [before, after_placing, after_dice], mistake);
    match luck {
        None | Some(Luck::Good | Luck::Bad) => {}
    }
    assert_eq!((turn, played, review.advance()), (1u32, Vec::<Command>::new(), false));
}
