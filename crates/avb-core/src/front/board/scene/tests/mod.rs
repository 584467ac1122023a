mod imps;

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::double::{Double, SPITEFUL};
use crate::{Colony, Command, Dice, Roster, Stats};

/// Shoots the oldest bee at the end of each turn.
const ARCHER: Double = Double {
    on_turn_end: |colony| {
        let oldest = colony.board().bees().next().map(Body::id);
        oldest.into_iter().for_each(|bee| colony.strike(bee));
    },
    ..Double::new("archer", Stats::ant(9, 1, 1))
};

fn level() -> Level {
    let roster = Roster::new().with_bee(SPITEFUL).unwrap().with_ant(ARCHER).unwrap();
    let level = "food = 60\nants = ['harvester', 'thrower', 'nasty', 'skunk', 'archer']\n\
                 swarm = { spiteful = 1, killer = 1 }";
    Level::from_toml(level, &roster).unwrap()
}

/// Every command of some random games, with the boards on either side of it.
fn games(level: Level, mut check: impl FnMut(&Board, &[Beat], &Board)) {
    for seed in 0..30 {
        let (mut colony, mut dice) = (Colony::new(&level, seed), Dice::new(seed));
        while colony.board().outcome().is_none() && colony.board().turn() < 30 {
            let before = colony.board().clone();
            let legal: Vec<_> = before.legal_commands().collect();
            let random = legal[dice.below(legal.len() as u32) as usize];
            let events = colony.apply(if dice.below(3) == 0 { Command::End } else { random });
            check(&before, &Scene::of(&before).beats(&events.unwrap()), colony.board());
        }
    }
}

#[test]
fn the_beats_of_a_command_lead_from_one_board_to_the_next() {
    games(level(), |before, beats, after| {
        let (mut scene, goal) = (Scene::of(before), Scene::of(after));
        beats.iter().for_each(|beat| scene.apply(beat));
        assert_eq!(Scene { turn: goal.turn, over: goal.over, ..scene }, goal);
    });
}

#[test]
fn every_effect_of_an_outsiders_species_has_a_beat_that_leads_to_the_next_board() {
    let mut kinds = HashSet::new();
    games(imps::level(), |before, beats, after| {
        let (mut scene, goal) = (Scene::of(before), Scene::of(after));
        beats.iter().for_each(|beat| scene.apply(beat));
        kinds.extend(beats.iter().map(|beat| discriminant(&beat.change)));
        // The turns that a status has left run down with no event.
        let shown = |scene: &Scene| {
            let outline = |it: &Body| {
                let statuses: Vec<_> = it.statuses().map(|(status, _)| status).collect();
                (it.id(), it.place(), it.armor(), it.stored(), statuses)
            };
            let insects: Vec<_> = scene.insects().map(outline).collect();
            (insects, scene.food, scene.bees_in_hive, scene.bees_out, scene.queens.clone())
        };
        assert_eq!(shown(&scene), shown(&goal), "{beats:#?}");
    });
    assert_eq!(kinds.len(), 10);
}

#[test]
fn what_a_sting_sets_off_belongs_to_the_go_of_the_bee() {
    let mut last_stings = 0;
    games(level(), |board, beats, _| {
        for go in goes(beats) {
            assert!(go[0].by.is_alive() && go[0].by.id() == go[0].lead, "{go:?}");
            let is_bee = |body: &Body| board.level()[body.species()].side() == Side::Bee;
            let by_others = go.iter().filter(|it| is_bee(&it.by) && it.by.id() != it.lead);
            assert!(by_others.clone().all(|beat| !beat.by.is_alive()), "{go:?}");
            last_stings += by_others.filter(|it| matches!(it.change, Change::Hit { .. })).count();
        }
    });
    assert!(last_stings > 0);
}

#[test]
fn an_ant_that_shoots_unprovoked_has_a_go_of_its_own_after_the_bees() {
    let mut shots = 0;
    games(level(), |_, beats, _| {
        assert!(beats.is_sorted_by_key(|beat| beat.mover as u8), "{beats:#?}");
        let is_shot = |beat: &&Beat| {
            beat.by.is_alive()
                && beat.by.id() == beat.lead
                && beat.mover == Mover::Ants
                && matches!(beat.change, Change::Hit { range: Range::Afar, .. })
        };
        shots += beats.iter().filter(is_shot).count();
    });
    assert!(shots > 10, "{shots}");
}

#[test]
fn its_income_counts_flowers_and_gifts() {
    let keys = "map = '''*..\n*.@\n.~.'''\ngifts.lilies = 4\nwaves = [{ turn = 9, bees.bee = 1 }]
                food = 2\nstart = ['harvester a1 a3', 'thrower a2']";
    let level = Level::from_toml(keys, &Roster::new()).unwrap();
    let mut colony = Colony::new(&level, 0);
    colony.apply(Command::Place(level.ants()[1].id(), Place::new(2, 1))).unwrap();
    colony.apply(Command::End).unwrap();
    assert_eq!((Scene::of(colony.board()).income(), colony.board().food()), (7, 7));
    assert_eq!(crate::text::prose::food(colony.board()), "You have 7 food, and gather 7 a turn.");
}
