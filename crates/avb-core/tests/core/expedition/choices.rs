//! What there is to choose between battles: paths, traits, pacts and a market.

use std::collections::BTreeSet;

use avb_core::bot::Greedy;
use avb_core::campaign::{Access, Choosing, ColonyKind, Expedition, Offer, OfferKind, Phase};
use avb_core::chat::{Chat, Reply, Voice};
use avb_core::{Command, Gift, GiftKind, GoalStanding, Roster};
use serde_json::Value;

use super::{greedy_turn, play_until, run_that};

fn index_of(kind: OfferKind, run: &Expedition) -> Option<usize> {
    run.offers().iter().position(|offer| offer.kind() == kind)
}

fn pick(kind: OfferKind, run: &mut Expedition) {
    run.pick(index_of(kind, run).unwrap()).unwrap();
}

fn at_a_market() -> Expedition {
    run_that("Nectar", |run| run.is_at_market() && run.nectar() >= 7)
}

/// Shows `check` a few runs of each colony before each of their random picks.
fn before_each_pick(mut check: impl FnMut(&Expedition)) {
    for (seed, &colony) in (0..12).zip(ColonyKind::ALL.iter().cycle()) {
        let mut run = Expedition::of_colony(colony, seed, 0, &Roster::new());
        run.play_out_watched(&mut Greedy::default(), Choosing::AtRandom, |run, _| check(run));
    }
}

#[test]
fn taking_one_path_gives_up_another() {
    let mut run = Expedition::new(3, 0, &Roster::new());
    let access =
        |run: &Expedition, at: usize| Vec::from_iter(run.map()[at].iter().map(|it| it.access));
    assert_eq!(access(&run, 0), [0, 1, 2].map(Access::Open));
    assert_eq!(access(&run, 1), [Access::Ahead; 4]);
    assert!(run.map()[2].iter().all(|site| site.boss.is_some() && site.access == Access::Ahead));
    run.pick(2).unwrap();
    assert!(play_until(&mut run, "", |run| run.phase() == Phase::Route));
    assert_eq!(access(&run, 0), [Access::Missed, Access::Missed, Access::Taken]);
    assert_eq!(access(&run, 1), [Access::Missed, Access::Missed, Access::Open(0), Access::Open(1)]);
    let names = Vec::from_iter(run.map()[1][2..].iter().map(|site| site.name.clone()));
    assert_eq!(Vec::from_iter(run.offers().into_iter().map(|offer| offer.title)), names);
}

#[test]
fn the_sites_of_a_battle_open_differently_and_announce_their_exits_and_a_goal() {
    let mut goals = BTreeSet::new();
    for seed in 0..10 {
        let offers = Expedition::new(seed, 0, &Roster::new()).offers();
        let levels = Vec::from_iter(offers.iter().map(|it| it.board.as_ref().unwrap().level()));
        assert_eq!(BTreeSet::from_iter(levels.iter().map(|it| it.description())).len(), 3);
        assert!(levels.iter().flat_map(|it| it.waves().unwrap()).all(|it| it.exit().is_some()));
        goals.extend(offers.iter().map(|it| it.goal.split(' ').nth(3).unwrap().to_owned()));
    }
    assert_eq!(Vec::from_iter(goals), ["Keep", "Kill", "Lose", "Win"]);
}

#[test]
fn a_site_warns_of_shells_only_while_the_hand_has_no_good_blow() {
    let mut warnings = 0;
    before_each_pick(|run| {
        for offer in run.offers().iter().filter(|it| it.warning.starts_with("Carpenters")) {
            let level = offer.board.as_ref().unwrap().level();
            assert!(level.find("carpenter").is_some());
            assert!(level.ants().iter().all(|ant| ant.stats().damage() < 3));
            warnings += 1;
        }
    });
    assert!(warnings > 0);
}

#[test]
fn every_offer_can_be_picked_and_would_do_something() {
    let mut kinds = BTreeSet::new();
    before_each_pick(|run| {
        let (offers, hand) = (run.offers(), run.hand());
        assert!(offers.len() + run.too_dear().len() <= 7);
        for (index, offer) in offers.iter().enumerate().filter(|it| it.1.board.is_none()) {
            kinds.insert(offer.kind);
            assert!(offer.price <= run.nectar() && !offer.title.is_empty());
            run.clone().pick(index).unwrap();
            if let Offer { gift: Some(gift), species: Some(ant), .. } = offer {
                let (before, _) = hand.iter().find(|card| card.0.key() == ant.key()).unwrap();
                assert!(gift.suits(before) && ant.traits().len() <= Expedition::MAX_TRAITS);
            }
            let is_refund = offer.gift.is_some_and(|gift| gift.key() == "salvage");
            assert!(!(is_refund && run.colony() == ColonyKind::Raft));
        }
    });
    assert!(
        ["Trait", "Pact", "Gift", "New ant", "Nectar", "Deal"].iter().all(|it| kinds.contains(it))
    );
}

#[test]
fn lily_pads_take_the_raft_and_floating_out_of_the_offers() {
    let has_lilies = |run: &Expedition| run.gifts().iter().any(|gift| gift.key() == "lilies");
    let mut run = run_that("Gift", has_lilies);
    run.play_out_watched(&mut Greedy::default(), Choosing::AtRandom, |run, _| {
        for offer in run.offers().iter().filter(|_| run.phase() == Phase::Reward) {
            assert!(offer.title != "Raft ant" && !offer.title.starts_with("Floating"));
        }
    });
}

#[test]
fn a_trait_goes_into_battle_on_its_card_and_a_pact_on_all() {
    let mut run = run_that("", |run| index_of(OfferKind::Trait, run).is_some());
    let offer = run.offers().swap_remove(index_of(OfferKind::Trait, &run).unwrap());
    pick(OfferKind::Trait, &mut run);
    assert!(play_until(&mut run, "Nectar", |run| run.phase() == Phase::Battle));
    let card = run.battle().unwrap().level().find(offer.species.unwrap().key()).unwrap();
    assert!(card.traits().contains(&offer.gift.unwrap()));

    let is_pact = |gift: &Gift| gift.kind() == GiftKind::Pact;
    let run = run_that("Pact", |run| run.battle().is_some() && run.gifts().iter().any(is_pact));
    let level = run.battle().unwrap().level();
    assert!(level.gifts().iter().any(is_pact));
    assert_eq!(Vec::from_iter(run.hand().into_iter().map(|card| card.0)), level.ants());
}

#[test]
fn a_goal_and_spare_food_pay_nectar() {
    let run = run_that("", |run| run.battles().len() == 1 && run.earnings(0).goal > 0);
    let (paid, at_first) = (run.earnings(0), Expedition::new(0, 0, &Roster::new()).nectar());
    assert_eq!(run.battles()[0].board().goal_standing(), Some(GoalStanding::Met));
    assert_eq!(run.nectar(), at_first + paid.goal + paid.spare_food);

    let missed =
        |run: &Expedition| run.battles()[0].board().goal_standing() == Some(GoalStanding::Missed);
    assert_eq!(run_that("", |run| run.battles_won() == 1 && missed(run)).earnings(0).goal, 0);
}

#[test]
fn food_that_comes_in_after_the_last_wave_pays_nothing() {
    let mut hoarded = 0;
    for seed in 0..8 {
        let mut run = Expedition::new(seed, 0, &Roster::new());
        run.pick(0).unwrap();
        let last_wave = run.battle().unwrap().level().waves().unwrap().last().unwrap().turn();
        let mut held = 0;
        while let Some(turn) = run.battle().map(|battle| battle.board().turn()) {
            let is_stalling = turn > last_wave;
            let commands = greedy_turn(&run, &mut Greedy::default());
            for command in commands.into_iter().filter(|&it| it == Command::End || !is_stalling) {
                if command == Command::End && turn == last_wave {
                    held = run.battle().unwrap().board().food();
                }
                run.apply(command).unwrap();
            }
        }
        assert!(run.earnings(0).spare_food <= held / 2);
        hoarded +=
            usize::from(run.battles_won() == 1 && run.battles()[0].board().food() > held + 4);
    }
    assert!(hoarded > 0);
}

#[test]
fn a_market_sells_deals_again_buys_one_card_and_is_left() {
    let mut run = at_a_market();
    let (nectar, wares) = (run.nectar(), run.offers());
    assert_eq!(run.phase(), Phase::Reward, "a program that knows no market still picks");
    pick(OfferKind::Deal, &mut run);
    assert!(run.nectar() == nectar - 1 && run.offers() != wares);

    let ware = run.offers().swap_remove(index_of(OfferKind::Trait, &run).unwrap());
    pick(OfferKind::Trait, &mut run);
    assert_eq!(run.nectar(), nectar - 1 - ware.price);
    assert!(run.hand().iter().any(|(ant, _)| ant.traits().contains(&ware.gift.unwrap())));

    let (cards, nectar) = (run.hand().len(), run.nectar());
    pick(OfferKind::Sell, &mut run);
    let mut run = Expedition::from_json(&run.to_json(), &Roster::new()).unwrap();
    let paid = run.offers()[1].nectar;
    run.pick(1).unwrap();
    assert!(paid > 0 && (run.hand().len(), run.nectar()) == (cards - 1, nectar + paid));
    pick(OfferKind::Deal, &mut run);
    assert_eq!(index_of(OfferKind::Sell, &run), None);
    pick(OfferKind::Leave, &mut run);
    assert!(run.phase() == Phase::Route && !run.is_at_market());
}

#[test]
fn a_program_that_always_picks_the_first_or_the_last_gets_through_a_market() {
    for wants_the_first in [true, false] {
        let mut chat = Chat::of_run(at_a_market(), Voice::Json);
        let mut said = chat.opening();
        for picks in 0.. {
            let run = &serde_json::from_str::<Value>(&said).unwrap()["expedition"];
            if run["phase"] == "route" {
                break;
            }
            assert!(picks < 40 && run["market"] == true);
            let number = if wants_the_first { 1 } else { run["choices"].as_array().unwrap().len() };
            let Reply::Done(reply) = chat.reply(&format!("pick {number}")) else {
                panic!("{said}")
            };
            said = reply;
        }
    }
}
