//! Random levels with the whole roster, each made about as hard as the greedy bot can bear.

use std::collections::BTreeMap;
use std::ops::Range;

use avb_core::bot::{Greedy, simulate};
use avb_core::{Dice, Level, LevelSpec, Roster, Side, Species, WaveSpec};

pub fn random(seeds: Range<u64>) -> Vec<Level> {
    let roster = Roster::new();
    let hardest = |seed| {
        let strengths = std::iter::successors(Some(0.3), |strength| Some(strength * 1.15));
        let mut levels =
            strengths.take(24).map_while(|it| spec(seed, it, &roster).build(&roster).ok());
        levels.find(|level| simulate(level, &mut Greedy::default(), 0..12, 60).won() < 7)
    };
    seeds.filter_map(hardest).collect()
}

fn spec(seed: u64, strength: f32, roster: &Roster) -> LevelSpec {
    let dice = &mut Dice::new(seed);
    let of = |side, boss| -> Vec<_> {
        roster.species().iter().filter(|it| (it.side(), it.is_boss()) == (side, boss)).collect()
    };
    let mut ants = vec!["harvester"];
    ants.extend((dice.below(3) > 0).then_some("thrower"));
    let (hand, all) = (4 + dice.below(3) as usize, of(Side::Ant, false));
    while ants.len() < hand {
        ants.extend(Some(pick(&all, dice).key()).filter(|key| !ants.contains(key)));
    }
    let mut bees = Vec::from_iter(roster.species().iter().filter(|it| it.key() == "bee"));
    bees.extend((0..3).map(|_| pick(&of(Side::Bee, false), dice)));
    let mut spec = LevelSpec::default();
    spec.name = format!("random {seed}");
    spec.ants = Some(ants.into_iter().map(String::from).collect());
    spec.food = Some(5 + dice.below(7));
    spec.dismiss = dice.below(5) > 0;
    // Harvesters that are dear, or come one a turn, keep food tight.
    let harvester = spec.stats.entry("harvester".into()).or_default();
    (harvester.cost, harvester.recharge) =
        (Some([2, 3, 3][dice.below(3) as usize]), Some(dice.below(4).min(1)));
    if dice.below(4) > 0 {
        spec.start = vec!["harvester a2 a4".into()];
    }
    if dice.below(12) == 0 {
        spec.swarm =
            Some(bees.iter().map(|bee| (bee.key().into(), 36 / bee.stats().armor())).collect());
        (spec.wave, spec.calm) = (Some([1, 1 + (4.0 * strength) as u32]), Some(1));
        return spec;
    }
    let (rows, cols) = (4 + dice.below(3), 7 + dice.below(3));
    let mut waves = waves(&bees, strength, dice);
    if dice.below(5) == 0 {
        let boss = pick(&of(Side::Bee, true), dice);
        waves.iter_mut().rev().nth(1).unwrap().bees.insert(boss.key().into(), 1);
    }
    spec.queens_needed = Some(1 + dice.below(rows - 1));
    (spec.map, spec.waves) = (Some(map(rows, cols, dice)), Some(waves));
    spec
}

fn pick<'a>(species: &[&'a Species], dice: &mut Dice) -> &'a Species {
    species[dice.below(species.len() as u32) as usize]
}

fn map(rows: u32, cols: u32, dice: &mut Dice) -> String {
    let hives = if dice.below(2) == 0 { [rows / 2; 2] } else { [dice.below(2), rows - 1] };
    let (rock, water) = (dice.below(3) * 6, dice.below(3) * 10);
    let mut symbol = |row, col| match dice.below(100) {
        _ if col == cols => '\n',
        _ if col == cols - 1 && hives.contains(&row) => '@',
        _ if col == cols - 1 => '.',
        roll if col > 0 && roll < rock => '#',
        roll if col > 1 && roll < rock + water => '~',
        95.. if col > 1 => '*',
        _ => '.',
    };
    (0..rows * (cols + 1)).map(|index| symbol(index / (cols + 1), index % (cols + 1))).collect()
}

/// Waves that grow, whose armor is in proportion to `strength`.
fn waves(bees: &[&Species], strength: f32, dice: &mut Dice) -> Vec<WaveSpec> {
    let (first, gap, last) = (1 + dice.below(2), 1 + dice.below(2), 8 + dice.below(6));
    let wave = |turn: u32| {
        let (mut own, mut wave) = (Dice::new(dice.next_seed()), BTreeMap::new());
        let mut armor = strength * gap as f32 * (turn as f32 * (1.0 + turn as f32 / 8.0));
        while armor > 0.0 {
            let bee = if turn == first { bees[0] } else { pick(bees, &mut own) };
            armor -= bee.stats().armor().max(2) as f32;
            *wave.entry(bee.key()).or_insert(0) += 1;
        }
        WaveSpec::new(turn, wave)
    };
    (first..=last).step_by(gap as usize).map(wave).collect()
}
