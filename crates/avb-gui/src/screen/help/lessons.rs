//! The rules in six pictures. Each is a real position, so its arrows are the rules' own.

use avb_core::{Board, Colony, LevelSpec, Roster};

use crate::art::{Country, Sprite};
use crate::grid::{Cell, Grid};
use crate::paint::Vec2;
use crate::screen::parts::plan;
use crate::ui::Ui;
use crate::ui::view::*;

const OPEN: &str = "....\n...@\n....";

/// A heading, a sentence or two, a map, and who is on it.
const LESSONS: [(&str, &str, &str, &[&str]); 6] = [
    (
        "Guard the queens",
        "Bees fly from the hive to the nest. One that reaches a queen kills her.",
        OPEN,
        &["bee a2"],
    ),
    (
        "Gather food",
        "Ants cost food. Harvesters bring it in every turn, so start with them.",
        OPEN,
        &["harvester a1 b2 a3"],
    ),
    (
        "Read the bees",
        "Most fly ahead or to either side, at random. A percentage gives the odds.",
        OPEN,
        &["bee c2"],
    ),
    (
        "Stand in the way",
        "A bee stings the ant in its way. Once the ant falls, the rest fly on.",
        ".#..\n...@\n.#..",
        &["thrower b2", "bee c2"],
    ),
    (
        "Use the ground",
        "Rock stops everyone. Few ants stand on water. Flowers feed a harvester better.",
        ".*#.\n..~@\n#.~.",
        &["harvester b1"],
    ),
    (
        "Outlast the swarm",
        "You win when no bee is left. Save every queen for three stars.",
        OPEN,
        &[],
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Full,
    Small,
    Beside,
}

pub struct Lessons(Vec<Board>);

impl Lessons {
    pub fn new() -> Self {
        let roster = Roster::new();
        let board = |(_, _, map, start): (_, _, &str, &[&str])| {
            let mut spec = LevelSpec::default();
            spec.map = Some(map.into());
            spec.start = start.iter().map(|&insects| insects.into()).collect();
            Colony::new(&spec.build(&roster).expect("the lessons are tested"), 0).board().clone()
        };
        Self(LESSONS.map(board).into())
    }

    /// In whichever way lets all six be seen at once, if any does.
    pub fn view<'a, A: 'a>(&'a self) -> Node<'a, A> {
        let page = |way| {
            let lesson = |(&(name, about, ..), board): (&(_, _, _, _), &'a Board)| {
                let sketch = picture(move |ui, room| {
                    let grid = plan::paint(ui, room, board, Country::MEADOW);
                    act(ui, &grid, board);
                });
                let brief = column([words(Type::Subheading, name), words(Type::Fine, about)]);
                let brief = brief.gap(Gap::None);
                match way {
                    Way::Full => well([sketch.height(Span::Sketch), heading(name), aside(about)]),
                    Way::Small => well([sketch.height(Span::Chart).grow(), brief]),
                    Way::Beside => {
                        well([strip([sketch.width(Span::Sketch).height(Span::Tile), brief.grow()])])
                    }
                }
                .least(if way == Way::Beside { Span::Column } else { Span::Card })
            };
            buttons(LESSONS.iter().zip(&self.0).map(lesson)).gap(Gap::Small)
        };
        fitting([Way::Full, Way::Small, Way::Beside, Way::Full], page)
    }
}

/// Each insect does what it would do this turn, over and over. An empty board has been won.
fn act(ui: &mut Ui, grid: &Grid, board: &Board) {
    for bee in board.bees() {
        let ways: Vec<_> = board.aims(bee).collect();
        match board.ants().next() {
            None => plan::flight(ui, grid, &board.level()[bee.species()], bee.place(), &ways),
            Some(ant) => plan::clash(ui, grid, ant.place().centre().midpoint(bee.place().centre())),
        }
    }
    for ant in board.ants() {
        let food = board.income_at(&board.level()[ant.species()], ant.place());
        plan::harvest(ui, grid, ant.place(), food);
    }
    for nth in (0..3).filter(|_| board.ants().chain(board.bees()).next().is_none()) {
        let hop = 0.12 * (ui.time.idle * 3.0 - nth as f32).sin();
        ui.sprite(Sprite::STAR, grid.point(Vec2::new(0.5 + nth as f32, 1.5 + hop)), grid.unit());
    }
}
