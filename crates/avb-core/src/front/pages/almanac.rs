//! A species' page in the almanac. All of it is read from the rules, so an outsider's has one too.

use crate::text::counted;
use crate::{Board, Colony, Footing, LevelSpec, Place, Roster, Side, Species, Target};

/// Where a bee stands in the picture.
const BEE_AT: &str = "e3";
/// What may be put before a bee to show its habit: nothing, ants in its way, or one with food.
const TRIALS: [&[&str]; 3] = [&[], &["thrower d2 d3 d4"], &["harvester d2"]];

/// How the queens' powers are played.
pub const POWERS: &str = "In some levels each queen has a power, and you may play one of them in a \
                          battle, for free. Choose a living queen, and then a place.";
/// What a goal is, and the kinds that there are.
pub const GOALS: &str = "A goal is something to achieve beside the win: to keep an ant alive, lose \
                         none of a kind, kill the marked bees, win in time, or keep every bee out of \
                         a column. Missing it never loses the battle.";

/// What the almanac says and shows of one species.
#[derive(Clone, Debug)]
pub struct Page {
    /// Its numbers, and then what it declares about itself, each as a short sentence.
    pub facts: Vec<String>,
    /// Where it stands in the picture, which has [`ROWS`](Self::ROWS) and [`COLS`](Self::COLS).
    pub place: Place,
    /// The other places that it reaches from there.
    pub reach: Vec<Place>,
    /// Where a bee may fly or sting next, each equally likely.
    pub flight: Vec<Place>,
    /// The ants that bring its habit out.
    pub ants: Vec<(Species, Place)>,
}

impl Page {
    /// The picture's rows.
    pub const ROWS: usize = 5;
    /// The picture's columns.
    pub const COLS: usize = 7;
    /// The picture's ground. The last column, which holds the hive, is not shown.
    pub(super) const MAP: &str = "........\n........\n.......@\n........\n........";

    /// The page of `species`, with the numbers that its level or its roster gives it.
    pub fn of(species: &Species, roster: &Roster) -> Self {
        let mut page = Self {
            facts: facts(species),
            place: Place::new(Self::ROWS / 2, Self::COLS / 2),
            reach: Vec::new(),
            flight: Vec::new(),
            ants: Vec::new(),
        };
        if species.side() == Side::Bee {
            page.show_flight(species, roster);
        } else if species.area() == crate::Area::Row {
            page.place = Place::new(Self::ROWS / 2, 0);
        }
        if let Some(board) = set_up(&[], roster) {
            let reaches = |&place: &Place| board.in_reach(species, page.place, place);
            let others = board.places().filter(|&place| is_shown(place) && place != page.place);
            page.reach = others.filter(reaches).collect();
        }
        page
    }

    /// Takes the first trial in which it flies unlike a regular bee.
    fn show_flight(&mut self, species: &Species, roster: &Roster) {
        let trial = |key: &str, ants: &[&str]| {
            let board = set_up(&[ants, &[&format!("{key} {BEE_AT}")]].concat(), roster)?;
            let bee = *board.bees().next()?;
            Some((board.aims(&bee).collect::<Vec<_>>(), bee, board))
        };
        let aims = |key, ants| trial(key, ants).map(|(aims, ..)| aims);
        let telling =
            TRIALS.into_iter().find(|ants| aims(species.key(), ants) != aims("bee", ants));
        let Some((aims, bee, board)) = trial(species.key(), telling.unwrap_or_default()) else {
            return;
        };
        let shown = |target| match target {
            Target::Place(place) => place,
            Target::Queen(row) => Place::new(row, 0),
        };
        self.place = bee.place();
        self.flight = aims.into_iter().map(shown).collect();
        self.ants =
            board.ants().map(|ant| (board.level()[ant.species()].clone(), ant.place())).collect();
    }
}

/// Every species of the roster. Those that are `in_play` have the numbers of their game.
pub fn species(in_play: &[Species], roster: &Roster) -> Vec<Species> {
    let as_played = |usual: &Species| {
        in_play.iter().find(|it| it.key() == usual.key()).unwrap_or(usual).clone()
    };
    roster.species().iter().map(as_played).collect()
}

fn is_shown(place: Place) -> bool {
    place.col() < Page::COLS
}

fn set_up(start: &[&str], roster: &Roster) -> Option<Board> {
    let start = start.iter().map(|&insects| insects.to_owned()).collect();
    let spec = LevelSpec { map: Some(Page::MAP.into()), start, ..LevelSpec::default() };
    Some(Colony::new(&spec.build(roster).ok()?, 0).board().clone())
}

fn facts(species: &Species) -> Vec<String> {
    let (stats, is_ant) = (species.stats(), species.side() == Side::Ant);
    let cost = if is_ant { format!("Cost {}, armor", stats.cost()) } else { "Armor".into() };
    let (income, recharge) = (species.income(), species.recharge());
    let facts = [
        Some(match stats.damage() {
            0 => format!("{cost} {}.", stats.armor()),
            damage => format!("{cost} {}, damage {damage}.", stats.armor()),
        }),
        (income > 0).then(|| format!("Gathers {income} food a turn.")),
        (recharge > 0)
            .then(|| format!("Its card recharges in {}.", counted(recharge.into(), "turn"))),
        (is_ant && !species.blocks()).then(|| "Bees fly past it.".into()),
        (species.stride() > 0).then(|| {
            format!("Can be moved {} each turn.", counted(species.stride() as u64, "place"))
        }),
        match species.footing() {
            Footing::Land => None,
            Footing::Water => Some("May be placed on water.".into()),
            Footing::AmongBees => Some("May be placed among bees.".into()),
            Footing::Anywhere => Some("May be placed on water, and among bees.".into()),
            Footing::Upgrade(key) => Some(format!("Is placed on top of your {key}.")),
        },
        species.is_boss().then(|| {
            "A boss: nothing kills it outright, and at the nest it kills every queen.".into()
        }),
    ];
    facts.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Aim, Bee, Body, Insect, Stats};

    /// Leaps two columns, but only over an ant.
    struct Vaulter;

    impl Insect for Vaulter {
        fn key(&self) -> &'static str {
            "vaulter"
        }

        fn stats(&self) -> Stats {
            Stats::bee(3, 1)
        }
    }

    impl Bee for Vaulter {
        fn aim(&self, me: &Body, board: &Board) -> Aim {
            let ahead = Place::new(me.place().row(), me.place().col().saturating_sub(1));
            if board.is_blocked(ahead) { Aim::new(2, &[0]) } else { Aim::FORWARD }
        }
    }

    fn page(key: &str) -> Page {
        let roster = Roster::new().with_bee(Vaulter).unwrap();
        Page::of(roster.species().iter().find(|it| it.key() == key).unwrap(), &roster)
    }

    fn names(places: &[Place]) -> Vec<String> {
        places.iter().map(Place::to_string).collect()
    }

    #[test]
    fn a_page_shows_a_reach_or_a_flight() {
        assert_eq!(names(&page("medic").reach), ["c2", "d2", "e2", "c3", "e3", "c4", "d4", "e4"]);
        assert_eq!(page("skunk").reach.len(), 5 * 5 - 1);
        assert_eq!(names(&page("bee").flight), ["d2", "d3", "d4"]);
        assert!(page("bee").ants.is_empty() && page("thrower").reach.is_empty());
    }

    #[test]
    fn a_habit_that_needs_ants_is_shown_with_them() {
        let page = page("vaulter");
        assert_eq!((names(&page.flight), page.ants.len()), (vec!["c3".to_owned()], 3));
        assert_eq!(page.facts, ["Armor 3, damage 1."]);
    }
}
