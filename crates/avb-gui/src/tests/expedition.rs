//! An expedition, from setting out to its story.

use avb_core::campaign::{Expedition, OfferKind, Phase};
use avb_core::front::Camp;
use avb_core::{Command, Dice, bot};

use super::*;
use KeyCode::{Enter, Escape, F5, Space};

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
    fn camping(run: &Expedition) -> Self {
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

/// The run at each of its choices and at its end, as the bot plays it, taking every new ant.
fn camps(mut run: Expedition) -> Vec<Expedition> {
    let (mut bot, mut camps) = (bot::named("greedy").unwrap(), Vec::new());
    while !run.is_over() {
        if let Some(battle) = run.battle() {
            let plan = bot.plan(battle.board(), &mut Dice::new(run.seed()));
            plan.into_iter().chain([Command::End]).for_each(|it| drop(run.apply(it)));
        } else {
            camps.push(run.clone());
            run.pick(
                run.offers().iter().position(|it| it.kind() == OfferKind::NewAnt).unwrap_or(0),
            )
            .unwrap();
        }
    }
    camps.into_iter().chain([run]).collect()
}

#[test]
fn a_run_sets_out_goes_on_after_a_restart_and_ends_in_its_story() {
    let mut player = Player::new("");
    player.choose("Expedition");
    player.check_page();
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
    // Its hand is full. Going back on its choice brings the rewards up again.
    let mut undecided = sample("give-up");
    undecided.pick(undecided.offers().len() - 1).unwrap();
    let camps = camps(undecided);
    for phase in [Phase::Route, Phase::Reward, Phase::GiveUp] {
        let run = camps.iter().rfind(|run| run.phase() == phase).unwrap();
        let mut player = Player::camping(run);
        player.expect(&run.offers()[1].title);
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
