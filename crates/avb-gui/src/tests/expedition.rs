//! An expedition, from setting out to its story.

use avb_core::campaign::{Access, Expedition, Offer, OfferKind, Phase, Prize, Waypoint};
use avb_core::front::Camp;
use avb_core::{Command, Dice, bot};

use super::*;
use KeyCode::{Down, Enter, Escape, F5, Space};

impl Player {
    fn run(&self) -> Expedition {
        let mut store = self.store();
        let left = store.unfinished_expeditions(&self.roster).next();
        left.or_else(|| store.finished_expeditions(&self.roster).next()).expect("a run").1
    }

    /// Clicks, and lets the next screen arrive.
    fn choose(&mut self, text: &str) {
        self.click(text);
        self.wait(1.0);
    }

    /// In the camp of `run`, as if it had been left there.
    pub(super) fn camping(run: &Expedition) -> Self {
        let player = Self::new("");
        Camp::new(
            run.clone(),
            &mut Profile::new(Roster::new(), player.store(), || 7, || TODAY.get()),
        );
        let mut player = player.restart("");
        player.choose("Expedition");
        let unfinished = player.sees("Go on with the mound at rank 0");
        player.choose(if unfinished {
            "Go on with the mound at rank 0"
        } else {
            "The last expedition"
        });
        player
    }
}

/// One of the core's sample runs.
fn sample(name: &str) -> Expedition {
    let runs = concat!(env!("CARGO_MANIFEST_DIR"), "/../avb-core/tests/released/d50867d/runs");
    avb_core::store::read_expedition(format!("{runs}/{name}.json"), &Roster::new()).unwrap()
}

/// The first camp that `is_wanted`, in runs that the bot plays by way of every market, taking every
/// new ant and else every trait.
pub(super) fn first_camp(is_wanted: impl Fn(&Expedition) -> bool) -> Expedition {
    let play = |seed| {
        let (mut run, mut bot) = (Expedition::new(seed, 0, &Roster::new()), bot::named("greedy")?);
        while !run.is_over() {
            if let Some(battle) = run.battle() {
                let plan = bot.plan(battle.board(), &mut Dice::new(seed));
                plan.into_iter().chain([Command::End]).for_each(|it| drop(run.apply(it)));
                continue;
            } else if is_wanted(&run) {
                return Some(run);
            }
            let to_market = run.map().concat().into_iter().find_map(|site| match site.access {
                Access::Open(index) if site.market => Some(index),
                _ => None,
            });
            let (offers, kinds) =
                (run.offers(), [OfferKind::NewAnt, OfferKind::Trait, OfferKind::Leave]);
            let liked =
                kinds.into_iter().find_map(|kind| offers.iter().position(|it| it.kind() == kind));
            run.pick(to_market.or(liked).unwrap_or(0)).unwrap();
        }
        None
    };
    (0..40).find_map(play).expect("some run comes to such a camp")
}

pub(super) fn is_shopping(run: &Expedition) -> bool {
    run.is_at_market() && run.phase() == Phase::Reward
}

#[test]
fn a_run_sets_out_goes_on_after_a_restart_and_ends_in_its_story() {
    let mut player = Player::new("");
    player.choose("Expedition");
    player.check_page();
    player.choose("The raft");
    player.expect("Beat a boss.");
    player.choose("Set out with the mound");
    player.press(&[Space, Escape]);
    assert_eq!(player.run().phase(), Phase::Route, "Space picks nothing");
    player.choose("Expedition");
    player.choose("Go on with the mound at rank 0");
    player.choose("Fight");
    player.press(&[F5]);

    let mut player = player.restart("");
    player.expect("Go on: battle 1 of 9");
    player.choose("Expedition");
    player.press(&[Enter]);
    player.expect("Turn 2");
    while !player.run().is_over() {
        player.press(&[if player.sees("End turn") && !player.sees("Onward") { F5 } else { Enter }]);
        player.wait(9.0);
        player.wait(1.0);
    }
    player.rest();
    player.choose("Onward");
    player.expect("The expedition is lost");
    player.click("Share");
    let [crate::ui::Errand::Share(share)] = &player.frame.requests.errands[..] else { panic!() };
    assert_eq!(Some(format!("{}\n{}", share.lines, share.command)), player.run().share());
    player.choose("Battles");
    player.choose("Review");
    player.choose("Back");
    player.choose("Set out again");
    player.expect("The last expedition");
}

#[test]
fn every_kind_of_camp_fits_with_a_full_hand_and_so_do_the_story_and_the_records() {
    let is_fierce = |run: &Expedition| {
        run.phase() == Phase::Reward && run.offers().len() > 4 && !run.is_at_market()
    };
    let is_late = |run: &Expedition| run.phase() == Phase::Route && run.battles_won() == 6;
    let is_full = |run: &Expedition| run.phase() == Phase::GiveUp;
    for is_wanted in [is_fierce, is_late, is_full, is_shopping] {
        let run = first_camp(is_wanted);
        let mut player = Player::camping(&run);
        player.expect(&run.offers()[0].title);
        player.check_page();
    }
    let mut player = Player::camping(&sample("won"));
    for label in ["Story", "Colony", "Battles"] {
        player.choose(label);
        player.check_page();
    }
    for label in ["Back", "Records"] {
        player.choose(label);
        player.check_fit_everywhere();
    }
    player.expect("Rank 0 · ");
    player.check_page();
    player.choose("Insects");
    player.check_page();
}

#[test]
fn a_site_is_chosen_on_the_map_by_a_click_or_an_arrow_and_only_fight_goes_there() {
    let run = first_camp(|run| run.phase() == Phase::Route && run.offers().len() == 3);
    let (offers, ahead) = (run.offers(), run.map()[1][0].clone());
    let mut player = Player::camping(&run);
    player.click(&offers[1].title);
    player.click(&offers[1].title);
    player.expect(&offers[1].goal);
    player.click(&ahead.name);
    player.expect(&format!("{}: {}", ahead.name, ahead.summary()));
    player.press(&[Down]);
    player.expect(&offers[2].detail);
    assert_eq!(player.run().phase(), Phase::Route);
    player.choose("Fight");
    assert_eq!(player.run().battle().unwrap().level().name(), offers[2].title);
}

#[test]
fn a_trait_is_bought_at_a_market_that_is_left_half_way_and_is_worn_in_battle() {
    let trait_of =
        |run: &Expedition| run.offers().into_iter().find(|it| it.kind() == OfferKind::Trait);
    let run = first_camp(|run| {
        is_shopping(run) && trait_of(run).is_some_and(|it| it.price + 1 >= run.nectar())
    });
    let (ware, mut player) = (trait_of(&run).unwrap(), Player::camping(&run));
    player.choose(&format!("Buy for {} nectar, {}", ware.price, ware.title));
    assert_eq!(player.run().nectar(), run.nectar() - ware.price);

    let mut player = player.restart("");
    player.choose("Continue");
    let dear = player.run().too_dear().remove(0);
    assert!(!player.widget(&format!("Needs {} nectar, {}", dear.price, dear.title)).is_enabled);
    player.choose("Leave");
    player.choose("Fight");
    let (gift, ant) = (ware.gift.unwrap(), ware.species.unwrap());
    assert!(!player.sprites(Sprite::of_gift(gift)).is_empty());
    assert!(player.widget(ant.name()).about.contains(&gift.description()));
}

#[test]
fn the_nectar_and_the_way_on_are_in_view_at_the_largest_text() {
    for (run, way_on) in [(first_camp(|_| true), "Fight"), (first_camp(is_shopping), "Leave")] {
        let mut player = Player::camping(&run);
        player.app.profile().settings.text_size = 200;
        for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
            player.resize(width, height);
            player.find(way_on);
            player.find(&run.nectar().to_string());
        }
    }
}

#[test]
fn a_run_is_abandoned_only_when_it_is_named_and_is_then_told_so() {
    let mut player = Player::camping(&Expedition::new(3, 0, &Roster::new()));
    for label in ["Back", "Expedition", "Abandon an expedition"] {
        player.choose(label);
    }
    player.check_page();
    player.press(&[Enter]);
    assert_eq!(player.run().phase(), Phase::Route, "a second Enter abandons nothing");
    player.choose("Abandon an expedition");
    player.choose("Abandon the mound at rank 0");
    player.expect("The expedition is abandoned");
    player.expect("was abandoned, with 0 of 9 battles won");
    player.check_page();
}

#[test]
fn continue_on_the_command_line_opens_what_the_title_would() {
    let mut player = Player::new("--seed 1");
    player.press(&[Space]);
    let mut player = player.restart("--link #expedition=3");
    player.rest();
    let mut player = player.restart("--continue");
    player.expect("Choose the next battle");
    player = player.restart("--seed 2");
    player.press(&[Space]);
    player.restart("--continue").expect("Turn 2");
}

#[test]
fn load_on_the_command_line_opens_an_expedition_too() {
    let player = Player::new("");
    let file = player.file(&Expedition::new(3, 0, &player.roster).to_json());
    player.restart(&format!("--load {file}")).expect("Choose the next battle");
}

#[test]
fn a_second_tap_or_enter_at_a_market_buys_nothing_else() {
    let is_bought_outright = |it: &&Offer| it.price > 0 && it.gift.is_some();
    let run = first_camp(|run| run.offers().iter().filter(is_bought_outright).count() > 1);
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
        for ware in run.offers().iter().filter(is_bought_outright) {
            let mut player = Player::camping(&run);
            player.resize(width, height);
            let at = player.reach(&format!("Buy for {} nectar, {}", ware.price, ware.title));
            for _ in 0..2 {
                player.click_at(at.unwrap());
                player.wait(1.0);
            }
            assert!(player.widget(&format!("Sold out, {}", ware.title)).rect.contains(at.unwrap()));
            player.press(&[Enter]);
            assert!(player.run().is_at_market());
            assert_eq!(player.run().nectar(), run.nectar() - ware.price);
        }
    }
}

#[test]
fn every_site_of_the_map_has_its_label_on_a_small_phone() {
    let run = Expedition::new(3, 0, &Roster::new());
    let mut player = Player::camping(&run);
    player.resize(360.0, 640.0);
    let label =
        |site: &Waypoint| site.prize.filter(|_| site.boss.is_none()).map_or("boss", Prize::label);
    let mut labels = Vec::from_iter(run.map().iter().flatten().map(label));
    let mut shown = player.texts();
    shown.retain(|text| labels.contains(text));
    shown.sort_unstable();
    labels.sort_unstable();
    assert_eq!(shown, labels);
}
