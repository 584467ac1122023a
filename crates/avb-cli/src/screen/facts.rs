//! The numbers of a game, the wave that comes next and what a boss will do: as a column or as rows.

use std::time::Duration;

use avb_core::front::outlook::Comers;
use avb_core::front::palette::{DANGER, FOOD, HIVE, PAPER, QUEEN, SKY};
use avb_core::front::{outlook, title};
use avb_core::text::{counted, goal, percent, waking, with_commas};
use avb_core::{Board, Countdown, GoalStanding, Species};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{BoardView, Scene};
use super::paint::art::Figure;
use super::paint::theme::{self, ink, mix};
use super::paint::{Canvas, flow, gauge};

const NAME_WIDTH: u16 = 7;
/// The rows that the sidebar keeps for its title and six cards.
const ROWS_KEPT: u16 = 9;
const MOST_BOSSES: usize = 2;

/// How a species is named. The fullest that fits is used.
#[derive(Clone, Copy, PartialEq)]
enum Naming {
    Name,
    Key,
    Letter,
}

/// The namings of what is near, and of the whole swarm, which is the first to be cut short.
const NAMINGS: [[Naming; 2]; 5] = {
    use Naming::*;
    [[Name, Name], [Key, Key], [Name, Letter], [Key, Letter], [Letter, Letter]]
};

/// A heading, and pieces that a line may break between.
struct Fact(&'static str, Vec<Span<'static>>);

pub struct Facts<'a> {
    pub scene: &'a Scene,
    /// `None` while a turn is being shown.
    board: Option<&'a Board>,
    /// What goes with the level's name.
    pub note: Line<'static>,
    pub clock: Option<Countdown>,
}

impl<'a> Facts<'a> {
    pub fn new(view: &BoardView<'a>, note: Line<'static>) -> Self {
        Self { scene: view.scene, board: view.at_rest(), note, clock: None }
    }

    /// For a sidebar, with a heading at the start of each line.
    pub fn in_column(&self, canvas: &Canvas, side: Rect) -> Vec<Line<'static>> {
        let room = side.width - NAME_WIDTH;
        let headed = |name: &'static str, lines: Vec<Line<'static>>| {
            let names = [name].into_iter().chain(std::iter::repeat(""));
            names.zip(lines).map(|(name, mut line)| {
                line.spans
                    .insert(0, Span::styled(format!("{name:0$}", NAME_WIDTH.into()), theme::SOFT));
                line
            })
        };
        let numbers = self.numbers(canvas, room).into_iter();
        let numbers: Vec<_> =
            numbers.flat_map(|Fact(name, spans)| headed(name, vec![spans.into()])).collect();
        let with = |naming| {
            let lines = self.forecast(naming).into_iter();
            let lines = lines.flat_map(|Fact(name, pieces)| headed(name, flow(pieces, " ", room)));
            numbers.iter().cloned().chain(lines).collect::<Vec<_>>()
        };
        let most = usize::from(side.height.saturating_sub(ROWS_KEPT).min(side.height * 3 / 5));
        let fits = |lines: &Vec<Line>| {
            lines.len() <= most && lines.iter().all(|line| line.width() <= side.width.into())
        };
        NAMINGS.into_iter().map(with).find(fits).unwrap_or_else(|| with([Naming::Letter; 2]))
    }

    /// For a bar above the board, the most needed first.
    pub fn in_rows(&self, canvas: &Canvas, bar: Rect) -> Vec<Line<'static>> {
        let scene = self.scene;
        let needed = self.needed().map(|needed| format!(" {needed}")).unwrap_or_default();
        let mut numbers: Vec<Line> = vec![
            Span::styled(format!("Turn {}", scene.shown_turn()), theme::TEXT.bold()).into(),
            Span::styled(format!("Food {}+{}", scene.food, scene.income()), ink(FOOD)).into(),
            Span::styled(
                format!("♛ {}/{}{needed}", self.queens(), scene.level.queens()),
                ink(QUEEN),
            )
            .into(),
            Span::styled(format!("Hive {}", scene.bees_in_hive), ink(HIVE)).into(),
        ];
        numbers.extend(
            self.clock.map(|clock| {
                Span::styled(seconds(clock.left()), ink(urgency(clock)).bold()).into()
            }),
        );
        // A note that is only faint can wait until there is room.
        let (urgent, idle) = match self.note.style == canvas.faint() {
            true => (None, Some(self.note.clone())),
            false => (Some(self.note.clone()), None),
        };
        numbers.extend(urgent);
        let with = |naming| {
            let facts = self.forecast(naming).into_iter().map(|Fact(name, pieces)| {
                let pieces = pieces.into_iter().flat_map(|piece| [Span::raw(" "), piece]);
                let pieces = pieces.skip(name.is_empty().into());
                Line::from_iter([Span::styled(name, theme::SOFT)].into_iter().chain(pieces))
            });
            numbers.iter().cloned().chain(facts).collect::<Vec<_>>()
        };
        let fits = |pieces: &Vec<Line<'static>>| {
            let lines = flow(pieces.clone(), "  ", bar.width);
            lines.len() <= bar.height.into()
                && lines.iter().all(|line| line.width() <= bar.width.into())
        };
        let mut pieces =
            NAMINGS.into_iter().map(with).find(fits).unwrap_or_else(|| with([Naming::Letter; 2]));
        let name = Line::styled(title(&scene.level).to_string(), theme::TITLE);
        let rows = flow(pieces.clone(), "  ", bar.width).len();
        // These are the first to go, and take no row of their own.
        for (extra, at) in [name].into_iter().chain(idle).zip(numbers.len()..) {
            pieces.insert(at, extra);
            if flow(pieces.clone(), "  ", bar.width).len() > rows {
                pieces.remove(at);
                break;
            }
        }
        flow(pieces, "  ", bar.width)
    }

    fn queens(&self) -> usize {
        self.scene.queens.iter().filter(|&&alive| alive).count()
    }

    fn needed(&self) -> Option<String> {
        let needed = self.scene.level.queens_needed();
        (needed > 1).then(|| format!("need {needed}"))
    }

    fn numbers(&self, canvas: &Canvas, room: u16) -> Vec<Fact> {
        let (scene, soft) = (self.scene, |text| Span::styled(text, theme::SOFT));
        let turn = Span::styled(scene.shown_turn().to_string(), theme::TEXT.bold());
        let food = Span::styled(with_commas(scene.food.into()), ink(FOOD).bold());
        let needed = self.needed().unwrap_or_default();
        let mut queens = match scene.level.queens() * 2 + needed.len() <= room.into() {
            true => scene.queens_at_stake().iter().map(crown).collect(),
            false => vec![Span::styled(
                format!("{} of {} ", self.queens(), scene.level.queens()),
                ink(QUEEN),
            )],
        };
        let is_close = self.queens() <= scene.level.queens_needed();
        queens.push(Span::styled(needed, if is_close { alarm() } else { theme::SOFT }));
        let meter = |share, rgb, widest: String, count: Span<'static>| {
            let width = room.saturating_sub(1 + widest.len() as u16);
            let bar = gauge(share, width, rgb, canvas.faint());
            bar.into_iter().chain([Span::raw(" "), count]).collect()
        };
        let (left, all) = (scene.bees_in_hive, scene.level.bees());
        let hive = match waking(&scene.level, scene.turn).filter(|_| scene.level.waves().is_none())
        {
            Some(waking) => vec![Span::styled(waking, ink(HIVE))],
            None => {
                let share = f64::from(left) / f64::from(all.max(1));
                meter(share, HIVE, with_commas(all.into()), Span::raw(with_commas(left.into())))
            }
        };
        let mut facts = vec![
            Fact("Turn", vec![turn, soft(format!("  {} out", counted(scene.bees_out, "bee")))]),
            Fact("Food", vec![food, soft(format!("  +{} a turn", scene.income()))]),
            Fact("Queens", queens),
        ];
        facts.extend(self.clock.map(|clock| {
            let left = Span::styled(seconds(clock.left()), ink(urgency(clock)).bold());
            Fact("Time", meter(share_left(clock), urgency(clock), seconds(clock.allowed()), left))
        }));
        facts.push(Fact("Hive", hive));
        facts
    }

    /// What the bosses will do, the next wave, all that is still in the hives, dusk and the gifts.
    fn forecast(&self, [naming, of_swarm]: [Naming; 2]) -> Vec<Fact> {
        let (level, turn) = (&self.scene.level, self.scene.turn);
        let counts = |bees: outlook::Bees, naming: Naming| {
            listed(bees.into_iter().map(|(bee, count)| (bee, naming.so_many(bee, count))), naming)
        };
        let mut facts = self.bosses(naming);
        facts.extend(self.wind_and_goal());
        if let Some((next, bees)) = outlook::next_wave(level, turn) {
            let when = match next == turn {
                true => Span::styled("now:", alarm()),
                false => Span::styled(format!("turn {next}:"), theme::TEXT),
            };
            let bees = listed(bees.into_iter().map(|it| (it.bee, naming.comers(it))), naming);
            facts.push(Fact("Wave", [vec![when], bees].concat()));
            facts.push(Fact("Swarm", counts(outlook::bees_to_come(level, turn), of_swarm)));
        } else if level.waves().is_none() && self.scene.bees_in_hive > 0 {
            let (least, most) = level.wave().into_inner();
            let size = if least == most { most.to_string() } else { format!("{least}-{most}") };
            let shares = level.swarm().map(|(bee, share)| match share < 1.0 {
                true => (bee, format!("{} {}", percent(share), naming.of(bee))),
                false => (bee, naming.of(bee)),
            });
            let size = Span::styled(format!("of {size}:"), theme::TEXT);
            facts.push(Fact("Waves", [vec![size], listed(shares, naming)].concat()));
        }
        facts.extend(level.dusk().map(|dusk| match dusk.saturating_sub(turn) {
            0 => Fact("Dusk", vec![Span::styled("now!", alarm())]),
            1..=2 => Fact("Dusk", vec![Span::styled(format!("turn {dusk}"), alarm())]),
            _ => Fact("Dusk", vec![Span::styled(format!("turn {dusk}"), theme::TEXT)]),
        }));
        let gifts = level.gifts().iter().map(|gift| Span::styled(gift.name(), ink(SKY)));
        facts.extend((gifts.len() > 0).then(|| match naming {
            Naming::Letter => Fact("Gifts", vec![Span::styled(gifts.len().to_string(), ink(SKY))]),
            _ => Fact("Gifts", with_commas_between(gifts.collect())),
        }));
        facts
    }

    fn wind_and_goal(&self) -> impl Iterator<Item = Fact> {
        let wind = self.board.map(Board::wind).filter(|&rows| rows != 0).map(|rows| {
            Fact("Wind", vec![Span::styled(if rows < 0 { "↑ up" } else { "↓ down" }, alarm())])
        });
        let goal =
            goal(&self.scene.level).map(|goal| match self.board.and_then(Board::goal_standing) {
                Some(GoalStanding::Missed) => vec![Span::styled("missed", theme::SOFT)],
                _ => {
                    goal.split(' ').map(|word| Span::styled(word.to_owned(), ink(QUEEN))).collect()
                }
            });
        wind.into_iter().chain(goal.map(|words| Fact("Goal", words)))
    }

    fn bosses(&self, naming: Naming) -> Vec<Fact> {
        let level = &self.scene.level;
        let bosses = self.scene.insects().filter(|body| level[body.species()].is_boss());
        let facts = |boss: &avb_core::Body| {
            let species = &level[boss.species()];
            let who = format!("{} ♥{}", naming.of(species), boss.armor());
            let next = self.board.and_then(|board| species.note(boss, board)).unwrap_or_default();
            let next = next.split_whitespace().map(|word| Span::styled(word, alarm()));
            [Fact("Boss", vec![Span::styled(who, accent(species))]), Fact("", next.collect())]
        };
        bosses.take(MOST_BOSSES).flat_map(facts).filter(|fact| !fact.1.is_empty()).collect()
    }
}

impl Naming {
    fn of(self, species: &Species) -> String {
        match self {
            Self::Name => species.name().to_lowercase(),
            Self::Key => species.key().to_owned(),
            Self::Letter => species.letter().to_string(),
        }
    }

    fn comers(self, Comers { bee, count, armor, exit }: Comers) -> String {
        let (gap, at) = if self == Self::Letter { ("", "@") } else { (" ", " at ") };
        let armor = armor.map(|armor| format!("{gap}♥{armor}")).unwrap_or_default();
        let exit = exit.map(|exit| format!("{at}{exit}")).unwrap_or_default();
        self.so_many(bee, count) + &armor + &exit
    }

    fn so_many(self, species: &Species, count: u32) -> String {
        match self {
            Self::Name | Self::Key => counted(count.into(), &self.of(species)),
            Self::Letter => format!("{count}{}", self.of(species)),
        }
    }
}

/// Each text in its species' colour, with commas between words.
fn listed<'s>(
    texts: impl Iterator<Item = (&'s Species, String)>,
    naming: Naming,
) -> Vec<Span<'static>> {
    let style = |bee: &Species| if bee.is_boss() { theme::chip(DANGER) } else { accent(bee) };
    let pieces = texts.map(|(bee, text)| Span::styled(text, style(bee))).collect();
    if naming == Naming::Letter { pieces } else { with_commas_between(pieces) }
}

fn with_commas_between(mut pieces: Vec<Span<'static>>) -> Vec<Span<'static>> {
    pieces.iter_mut().rev().skip(1).for_each(|piece| piece.content.to_mut().push(','));
    pieces
}

/// A queen, alive or dead, in a row of them.
pub fn crown(&alive: &bool) -> Span<'static> {
    if alive { Span::styled("♛ ", ink(QUEEN)) } else { Span::styled("✗ ", ink(DANGER)) }
}

/// An insect's armor, and its damage if it does any.
pub fn strength(insect: &Species) -> String {
    match (insect.stats().armor(), insect.stats().damage()) {
        (armor, 0) => format!("♥{armor}"),
        (armor, damage) => format!("♥{armor} hits {damage}"),
    }
}

/// For the name of `species`.
pub fn accent(species: &Species) -> Style {
    ink(mix(Figure::of(species).accent(), PAPER, 0.2))
}

/// For what must not be missed.
pub fn alarm() -> Style {
    ink(mix(DANGER, PAPER, 0.2)).bold()
}

fn seconds(time: Duration) -> String {
    format!("{} s", time.as_secs_f64().ceil())
}

fn share_left(clock: Countdown) -> f64 {
    clock.left().div_duration_f64(clock.allowed())
}

fn urgency(clock: Countdown) -> theme::Rgb {
    if share_left(clock) < 0.25 { DANGER } else { SKY }
}
