//! What a player is shown of things to come, and of one place.

use crate::text::counted;
use crate::{Board, Body, Ground, Level, Place, Side, Species, Target, Wave};

/// A place with more bees than this has the rest counted.
const MOST_BEES_NAMED: usize = 4;

/// So many bees of each species: the bosses, and then the rest in the level's order.
pub type Bees<'a> = Vec<(&'a Species, u32)>;

/// The food that `ants` bring in each turn, with what the level's gifts add to it.
pub fn income<'a>(level: &Level, ants: impl Iterator<Item = &'a Body>) -> u32 {
    let afloat: u32 = level.gifts().iter().map(|gift| gift.food_on_water()).sum();
    let of_ant = |ant: &Body| {
        let (species, ground) = (&level[ant.species()], level.rules().map.ground(ant.place()));
        let is_afloat = ground == Ground::Water && species.side() == Side::Ant;
        ground.income_of(species).saturating_add(if is_afloat { afloat } else { 0 })
    };
    ants.map(of_ant).fold(0, u32::saturating_add)
}

/// The bees that a script has still to launch in `turn` and later. Where the dice decide, there
/// are none, and [`Level::swarm`] gives the odds.
pub fn bees_to_come(level: &Level, turn: u32) -> Bees<'_> {
    tally(level, level.rules().swarm.waves_from(turn))
}

/// The announced wave: the turn whose end launches it, from `turn` on, and its bees.
pub fn next_wave(level: &Level, turn: u32) -> Option<(u32, Bees<'_>)> {
    let waves = level.rules().swarm.next_waves(turn);
    Some((waves.first()?.turn(), tally(level, waves)))
}

fn tally<'a>(level: &'a Level, waves: impl IntoIterator<Item = &'a Wave>) -> Bees<'a> {
    let mut counts = vec![0; level.species().len()];
    waves
        .into_iter()
        .flat_map(Wave::bees)
        .for_each(|&(species, count)| counts[species.index()] += count);
    let mut bees = Vec::from_iter(level.species().iter().zip(counts).filter(|it| it.1 > 0));
    // A list that is cut short must still show its bosses.
    bees.sort_by_key(|(bee, _)| !bee.is_boss());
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

/// All that `place` holds and is, as in "thrower ♥1/2, slowed for 1 turn; flowers".
pub fn describe(board: &Board, place: Place) -> String {
    let bees = board.bees().filter(|bee| bee.place() == place);
    let named = board.ant_at(place).into_iter().chain(bees.take(MOST_BEES_NAMED));
    let mut facts: Vec<_> = named.map(|insect| describe_insect(board, insect)).collect();
    let more = (board.count_bees_at(place) as usize).saturating_sub(MOST_BEES_NAMED);
    facts.extend((more > 0).then(|| format!("and {more} more")));
    let left = counted(board.bees_in_hive().into(), "bee");
    facts.extend(match board.ground(place) {
        Ground::Hive if board.hives().len() > 1 => Some(format!("a hive, with {left} left in all")),
        Ground::Hive => Some(format!("the hive, with {left} left")),
        _ if is_landing(board, place) => Some("an exit, where this turn's wave may land".into()),
        _ if board.is_exit(place) => Some("an exit of the hive".into()),
        Ground::Rock => Some("rock, which stops ants and bees alike".into()),
        Ground::Water => Some("water, which bees cross and few ants can stand in".into()),
        Ground::Flowers => Some("flowers, where an ant gathers more food".into()),
        Ground::Plain => facts.is_empty().then(|| "free".into()),
    });
    facts.join("; ")
}

/// As in "thrower ♥1/2, slowed for 1 turn".
pub fn describe_insect(board: &Board, insect: &Body) -> String {
    let species = &board.level()[insect.species()];
    let (name, full) = (species.name().to_lowercase(), species.stats().armor());
    let mut facts = vec![format!("{name} ♥{}/{full}", insect.armor())];
    facts.extend(
        insect.statuses().map(|(status, turns)| {
            format!("{} for {}", status.name(), counted(turns.into(), "turn"))
        }),
    );
    facts.extend((insect.stored() > 0).then(|| format!("holds {} food", insect.stored())));
    facts.extend(species.note(insect, board).map(str::to_owned));
    facts.extend(one_way(board, insect).map(|target| match target {
        Target::Place(place) => format!("aims at {place}"),
        Target::Queen(row) => format!("aims at queen {}", row + 1),
    }));
    let guard = (species.side() == Side::Ant).then(|| board.guard_of(insect)).flatten();
    facts.extend(guard.map(|guard| format!("guarded from {}", guard.place())));
    facts.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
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
        let next = |turn| next_wave(&level, turn).map(|(turn, bees)| (turn, keyed(bees)));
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
        let told = |place: &str| describe(colony.board(), place.parse().unwrap());
        assert_eq!(told("c1"), "bee ♥2/2, aims at b2");
        assert_eq!(told("c2"), "bee ♥2/2");
        assert_eq!(told("a3"), "thrower ♥2/2; flowers, where an ant gathers more food");
        assert_eq!(told("d2"), "an exit, where this turn's wave may land");
        assert_eq!(told("d3"), "an exit of the hive");
        assert_eq!(told("d4"), "a hive, with 8 bees left in all");
        assert_eq!(told("a1"), "free");
    }
}
