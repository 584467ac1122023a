//! An expedition, from the menu to its story.

use avb_core::campaign::{Expedition, Phase};
use avb_core::front::Camp;
use avb_core::{Command, Dice, bot};

use super::{Player, ROSTER, Route};

/// Lets `greedy` fight and takes each first offer, until `stops` holds or the run is over.
fn played(seed: u64, stops: impl Fn(&Expedition) -> bool) -> Expedition {
    let (mut run, mut bot) = (Expedition::new(seed, 0, &ROSTER), bot::named("greedy").unwrap());
    while !stops(&run) && !run.is_over() {
        let Some(battle) = run.battle() else {
            run.pick(0).unwrap();
            continue;
        };
        for command in bot.plan(battle.board(), &mut Dice::new(0)).into_iter().chain([Command::End])
        {
            run.apply(command).unwrap();
        }
    }
    run
}

pub fn at_camp(run: Expedition) -> Player {
    let mut player = Player::at_the_menu();
    let camp = Camp::new(run, &mut player.app.profile);
    player.app.go(crate::screen::route::Go::Push(Route::from(camp.route())));
    player
}

pub fn after_a_win() -> Expedition {
    played(1, |run| run.phase() == Phase::Reward)
}

#[test]
fn a_run_goes_on_where_it_was_left_and_ends_with_its_story() {
    let mut player = Player::at_the_menu();
    player.app.profile.new_seed = || 1;
    player
        .click("Expedition")
        .sees("Set out with the mound")
        .keys("\n")
        .sees("Choose the next battle");
    let routes = Expedition::new(1, 0, &ROSTER).offers();
    for route in &routes {
        player.sees(&route.title).sees(&route.goal[..22]).sees("@@").keys("↓");
    }
    let swarm = |at: usize| routes[at].board.as_ref().unwrap().bees_in_hive();
    assert_ne!(swarm(0), swarm(1), "it tells the battles apart");
    player.keys("→\n").sees(&format!("Hive {}", swarm(1))).keys("e⎋⎋");
    assert!(player.app.parting.farewell.take().unwrap().ends_with("avb expedition --continue"));
    player.sees("battle 1 of 9").click("Continue").sees("Turn 2").sees("end turn");
    while player.text().contains("end turn") {
        player.keys("e").settle();
    }
    player
        .sees("Onward")
        .keys("\n")
        .sees("The expedition is lost")
        .sees("avb expedition --colony mound --seed 1 --rank 0");
    player
        .keys("w")
        .sees("lost")
        .keys("\n")
        .sees("The start of the game.")
        .keys("⎋v")
        .sees("Review of");
    player.keys("⎋⎋⎋").click("Records").sees("Insects met").sees("Harvester");
    assert!(player.app.parting.share.as_ref().is_some_and(|share| share.contains("Lost")));
}

pub fn at_a_market() -> Expedition {
    let is_poor = |run: &Expedition| run.is_at_market() && !run.too_dear().is_empty();
    (0..60).map(|seed| played(seed, is_poor)).find(is_poor).unwrap()
}

#[test]
fn a_market_shows_what_is_too_dear_and_does_not_sell_it() {
    let run = at_a_market();
    let (ware, nectar) = (run.too_dear().remove(0), format!("{} nectar, rank 0", run.nectar()));
    let mut player = at_camp(run);
    player.click(&ware.title).sees("The market").sees(&nectar);
    player
        .sees(&format!("Needs {} nectar", ware.price))
        .keys("⇥\n")
        .sees("Choose the next battle")
        .sees(&nectar);
}

#[test]
fn a_closed_colony_says_what_opens_it() {
    let mut player = Player::at_the_menu();
    player.click("Expedition").keys("⇥\n").sees("The farm").sees("To open it: Buy");
}

#[test]
fn a_gift_is_in_view_in_the_next_battle() {
    let has_gift = |run: &Expedition| {
        run.phase() == Phase::Reward && run.offers().iter().any(|offer| offer.gift.is_some())
    };
    let run = (0..20).map(|seed| played(seed, has_gift)).find(has_gift).unwrap();
    let gift = run.offers().iter().find_map(|offer| offer.gift).unwrap();
    let mut player = at_camp(run);
    player.sees("Choose a reward").click(gift.name());
    while !player.text().contains("end turn") {
        player.keys("\n");
    }
    player.sees(gift.name()).keys("k").sees(&gift.description()[..20]);
}
