//! What a player is shown of things to come.

use std::collections::BTreeSet;
use std::fmt;

use crate::order::{gather, sort_by_key};
use crate::text::{counted, percent, with_commas};
use crate::{Board, Body, Command, Ground, Level, Place, Power, Species, Target, Wave};

/// So many bees of each species: the bosses, and then the rest in the level's order.
pub type Bees<'a> = Vec<(&'a Species, u32)>;

/// The bees that a script has still to launch in `turn` and later. Where the dice decide, there
/// are none, and [`Level::swarm`] gives the odds.
pub fn bees_to_come(level: &Level, turn: u32) -> Bees<'_> {
    tally(level, level.rules().swarm.waves_from(turn))
}

/// So many bees of the announced wave, which are alike in all that it sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comers<'a> {
    /// Their species.
    pub bee: &'a Species,
    /// How many they are.
    pub count: u32,
    /// Their armor, if their wave sets it.
    pub armor: Option<u32>,
    /// Where they land, if their wave says.
    pub exit: Option<Place>,
}

/// As in "3 wasps with 5 armor at g1".
impl fmt::Display for Comers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let armor = self.armor.map(|armor| format!(" with {armor} armor")).unwrap_or_default();
        let exit = self.exit.map(|exit| format!(" at {exit}")).unwrap_or_default();
        write!(f, "{}{armor}{exit}", crate::text::some_of(self.bee, self.count.into()))
    }
}

/// The announced wave: the turn whose end launches it, from `turn` on, and its bees, bosses first.
pub fn next_wave(level: &Level, turn: u32) -> Option<(u32, Vec<Comers<'_>>)> {
    let waves = level.rules().swarm.next_waves(turn);
    let setting = |wave: &Wave| (wave.exit(), wave.armor());
    let mut comers = Vec::new();
    for (exit, armor) in gather::<_, BTreeSet<_>>(waves.iter().map(setting)) {
        let bees = tally(level, waves.iter().filter(|wave| setting(wave) == (exit, armor)));
        comers.extend(bees.into_iter().map(|(bee, count)| Comers { bee, count, armor, exit }));
    }
    sort_by_key(&mut comers, |it| !it.bee.is_boss());
    Some((waves.first()?.turn(), comers))
}

fn tally<'a>(level: &'a Level, waves: impl IntoIterator<Item = &'a Wave>) -> Bees<'a> {
    let mut counts = vec![0; level.species().len()];
    waves
        .into_iter()
        .flat_map(Wave::bees)
        .for_each(|&(species, count)| counts[species.index()] += count);
    let mut bees = Vec::from_iter(level.species().iter().zip(counts).filter(|it| it.1 > 0));
    // A list that is cut short must still show its bosses.
    sort_by_key(&mut bees, |(bee, _)| !bee.is_boss());
    bees
}

/// The bees that may still appear: those that the hives will send, and their young.
pub fn species_to_come(board: &Board) -> Vec<&Species> {
    let level = board.level();
    let sent: Vec<_> = match level.waves() {
        Some(_) => bees_to_come(level, board.turn()).iter().map(|it| it.0).collect(),
        None => level.swarm().map(|it| it.0).collect(),
    };
    let may_come = |bee: &&Species| {
        sent.iter().any(|it| it.id() == bee.id() || it.offspring().contains(&bee.key()))
    };
    level.bee_species().iter().filter(may_come).collect()
}

/// The scripted bees that may land on `exit` as this turn ends.
pub fn landing(board: &Board, exit: Place) -> Vec<&Species> {
    let due = board.next_waves().iter().filter(|wave| wave.turn() == board.turn());
    let here = due.filter(|wave| board.exits_for(wave).any(|place| place == exit));
    tally(board.level(), here).into_iter().map(|(bee, _)| bee).collect()
}

/// Whether any may.
pub fn is_landing(board: &Board, exit: Place) -> bool {
    !landing(board, exit).is_empty()
}

/// The bees of the announced wave that are sure to land on `exit`, after the turn whose end sends them.
pub fn announced(board: &Board, exit: Place) -> Option<(u32, Bees<'_>)> {
    let waves = board.next_waves().iter().filter(|wave| wave.exit() == Some(exit));
    Some((waves.clone().next()?.turn(), tally(board.level(), waves)))
}

/// The ground of `place`, under any leaf that bars it.
pub fn ground(board: &Board, place: Place) -> Ground {
    match board.barred_for(place) {
        0 => board.ground(place),
        _ => board.level().rules().map.ground(place),
    }
}

/// Whether `place` holds an ant that can be moved now.
pub fn can_move(board: &Board, place: Place) -> bool {
    board.level().stride() > 0 && board.moves_from(place).next().is_some()
}

/// The power that the queen of `row` can play now.
pub fn power(board: &Board, row: usize) -> Option<Power> {
    let mut powers = board.powers().filter(|_| board.outcome().is_none());
    powers.find(|it| it.0 == row).map(|(_, power)| power)
}

/// Its name, and what it does.
pub fn about(power: Power) -> String {
    format!("{}: {}", power.name(), power.description())
}

/// The places that `command` names, in order.
pub fn places_of(command: Command) -> impl Iterator<Item = Place> {
    let places = match command {
        Command::Place(_, place) | Command::Dismiss(place) => [Some(place), None],
        Command::Move(from, to) => [Some(from), Some(to)],
        Command::Power { place, to, .. } => [Some(place), to],
        Command::End => [None; 2],
    };
    places.into_iter().flatten()
}

/// The ways of `bee` that get an arrow: its only one, or all that an ant has left it.
pub fn ways(board: &Board, bee: &Body) -> Vec<Target> {
    match board.is_steered(bee) {
        true => board.aims(bee).collect(),
        false => one_way(board, bee).into_iter().collect(),
    }
}

/// Where `bee` goes next, if it has only one way to go.
pub fn one_way(board: &Board, bee: &Body) -> Option<Target> {
    let mut aims = board.aims(bee);
    aims.next().filter(|_| aims.next().is_none())
}

/// The places from `from` to `to` along a row or a column, in that order. Otherwise there are none.
pub fn line(from: Place, to: Place) -> Vec<Place> {
    let towards = |from: usize, to: usize, step| match to > from {
        true => to.min(from + step),
        false => to.max(from.saturating_sub(step)),
    };
    let place =
        |step| Place::new(towards(from.row(), to.row(), step), towards(from.col(), to.col(), step));
    let is_straight = from.row() == to.row() || from.col() == to.col();
    (0..=from.distance(to)).filter(|_| is_straight).map(place).collect()
}

/// `b3`, or `queen 2`.
pub fn name(target: Target) -> String {
    match target {
        Target::Place(place) => place.to_string(),
        Target::Queen(row) => format!("queen {}", row + 1),
    }
}

/// A sentence for each trait of `ant`.
pub fn traits(ant: &Species) -> Vec<String> {
    ant.traits().iter().map(|it| format!("{}: {}", it.name(), it.description())).collect()
}

/// What a card costs, and when it can be bought.
pub fn terms(ant: &Species, board: &Board) -> String {
    let turns = |turns: u32| counted(turns.into(), "turn");
    match (ant.stats().cost(), ant.recharge(), board.recharge_left(ant.id())) {
        (cost, 0, _) => format!("Costs {cost} food."),
        (cost, 1, 0) => format!("Costs {cost} food, and you can buy one a turn."),
        (cost, rest, 0) => {
            format!("Costs {cost} food, and then the card rests for {}.", turns(rest))
        }
        (.., wait) => format!("The card is ready in {}.", turns(wait)),
    }
}

/// Each bee that can still appear, with its number to come or its share, such as `×3` or `25%`.
/// One that only hatches from another has neither.
pub fn swarm(board: &Board) -> Vec<(&Species, String)> {
    let level = board.level();
    let to_come = bees_to_come(level, board.turn());
    let amount = |bee: &Species| match level.swarm().find(|(it, _)| it.id() == bee.id()) {
        None => String::new(),
        Some(_) if level.waves().is_some() => {
            let count = to_come.iter().find(|it| it.0.id() == bee.id()).map_or(0, |it| it.1);
            format!("×{}", with_commas(count.into()))
        }
        Some((_, share)) => percent(share),
    };
    species_to_come(board).into_iter().map(|bee| (bee, amount(bee))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::front::{Description, Forecast};
    use crate::{Colony, Roster};

    const LANES: &str = "
        start = ['bee c1', 'bee c2', 'thrower a3']
        waves = [
            { turn = 1, from = 'd1', bees = { bee = 2 } },
            { turn = 3, from = 'd1', bees = { bee = 1, killer = 1 } },
            { turn = 3, from = 'd4', bees = { bee = 4 } },
        ]
        map = '''
        . # . @
        . . . .
        * ~ . .
        . . . @
        '''";

    fn lanes() -> Level {
        Level::from_toml(LANES, &Roster::new()).unwrap()
    }

    #[test]
    fn the_waves_of_one_turn_are_announced_as_one() {
        let keyed =
            |bees: Bees| Vec::from_iter(bees.iter().map(|(bee, count)| (bee.key(), *count)));
        let level = lanes();
        let counted =
            |it: Vec<Comers>| Vec::from_iter(it.iter().map(|it| (it.bee.key(), it.count)));
        let next = |turn| next_wave(&level, turn).map(|(turn, bees)| (turn, counted(bees)));
        assert_eq!(next(1), Some((1, vec![("bee", 2)])));
        assert_eq!(next(2), Some((3, vec![("bee", 5), ("killer", 1)])));
        assert_eq!(next(4), None);
        assert_eq!(keyed(bees_to_come(&level, 1)), [("bee", 7), ("killer", 1)]);
        assert!(bees_to_come(&Level::classic(), 1).is_empty());
        let with_boss = crate::Roster::new().level("the-old-dame").unwrap();
        assert_eq!(keyed(bees_to_come(&with_boss, 1))[0], ("bumble", 1));
    }

    #[test]
    fn a_place_is_told_with_its_insects_and_its_ground() {
        let colony = Colony::new(&lanes(), 0);
        let told = |place: &str| {
            let target = Target::Place(place.parse().unwrap());
            Description::of(colony.board(), &Forecast::default(), target).to_string()
        };
        assert_eq!(told("c1"), "Bee: armor 2 of 2, damage 1. It aims at b2.");
        assert_eq!(told("c2"), "Bee: armor 2 of 2, damage 1.");
        assert_eq!(told("a3"), "Thrower: armor 2 of 2, damage 2. Flowers: 1 more food a turn.");
        assert_eq!(
            told("d2"),
            "An exit of the hive: 8 bees to come. May land here as this turn ends: Bee."
        );
        assert_eq!(told("d3"), "An exit of the hive: 8 bees to come.");
        assert_eq!(told("d4"), "The hive: 8 bees to come.");
        assert_eq!(told("a1"), "Free.");
    }
}
