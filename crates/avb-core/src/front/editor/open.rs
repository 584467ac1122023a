//! A draft from a level, or from a position of a game.

use super::{Draft, Starter};
use crate::front::{Profile, outlook, title};
use crate::words::list;
use crate::{Board, Body, Goal, GoalSpec, GoalStanding, Level, Roster, StatsSpec};

impl Draft {
    /// `level`, with only those numbers that differ from the roster's.
    pub fn of_level(level: &Level, roster: &Roster) -> Self {
        let mut spec = level.to_spec();
        // A draft is a new level, with no claim to the saved games of the one that it began as.
        spec.formerly.clear();
        for (key, given) in &mut spec.stats {
            let usual = roster.find(key).map(|it| it.numbers().to_spec(it.side()));
            *given =
                given.zip(usual.unwrap_or_default(), |own, usual| own.filter(|_| own != usual));
        }
        spec.stats.retain(|_, stats| *stats != StatsSpec::default());
        Self::of_spec(spec).expect("a level's spec is sound")
    }

    /// A level whose first turn is the one that `board` is in. A level file can hold wounds, but no
    /// statuses, stores, memories or cards that are recharging, so there is a notice if it has any.
    pub fn of_board(board: &Board, profile: &mut Profile) -> Self {
        let lost = list(left_behind(board), "and");
        if !lost.is_empty() {
            profile.notify(format!("a level cannot hold {lost}, so those begin afresh"));
        }
        let (level, past) = (board.level(), board.turn() - 1);
        let mut draft = Self::of_level(level, &profile.roster);
        for place in board.places() {
            draft.ground[place.row()][place.col()] = outlook::ground(board, place);
        }
        draft.starters = Vec::from_iter(board.ants().chain(board.bees()).map(|insect| {
            let species = &level[insect.species()];
            let armor = (insect.armor() < species.stats().armor()).then_some(insect.armor() as u16);
            Starter { key: species.key().into(), place: insect.place(), armor }
        }));
        let spec = &mut draft.spec;
        spec.size = None;
        spec.name = format!("{} from turn {}", title(level), board.turn());
        spec.food = Some(board.food());
        spec.tips.clear();
        spec.powers.retain(|_| !board.is_power_used());
        spec.goal = spec.goal.take().and_then(|goal| rest_of(goal, board));
        let dead = (0..board.rows()).filter(|&row| !board.is_queen_alive(row));
        spec.dead_queens = dead.map(|row| row as u32 + 1).collect();
        spec.dusk = spec.dusk.map(|turn| turn.saturating_sub(past).max(1));
        spec.calm = spec.calm.and_then(|turns| turns.checked_sub(past)).filter(|&turns| turns > 0);
        if let Some(waves) = &mut spec.waves {
            waves.retain(|wave| wave.turn > past);
            waves.iter_mut().for_each(|wave| wave.turn -= past);
        } else if board.bees_in_hive() > 0 {
            spec.bees = Some(board.bees_in_hive());
        } else {
            (spec.bees, spec.wave, spec.swarm, spec.waves) = (None, None, None, Some(Vec::new()));
        }
        draft
    }
}

/// What is still to be done of `goal`, with its turns counted from this one.
fn rest_of(goal: GoalSpec, board: &Board) -> Option<GoalSpec> {
    let marked = board.ants().chain(board.bees()).find(|it| board.is_marked(it));
    let is_left = match board.level().goal()? {
        Goal::Kill { species, .. } => {
            marked.is_some() || outlook::species_to_come(board).iter().any(|it| it.id() == species)
        }
        Goal::Spare(species) => {
            marked.is_some() || board.level().ants().iter().any(|it| it.id() == species)
        }
        _ => true,
    };
    let sooner = |turn: u32| turn.saturating_sub(board.turn() - 1).max(1);
    (is_left && board.goal_standing()? == GoalStanding::Open).then(|| GoalSpec {
        keep: goal.keep.and(marked.map(|ant| ant.place().to_string())),
        by: goal.by.map(sooner),
        win_by: goal.win_by.map(sooner),
        ..goal
    })
}

/// What `board` has that a level file has no words for.
fn left_behind(board: &Board) -> impl Iterator<Item = &'static str> {
    let any = |has: fn(&Body) -> bool| board.ants().chain(board.bees()).any(has);
    let is_recharging = board.level().ants().iter().any(|ant| board.recharge_left(ant.id()) > 0);
    let has_waves_armor =
        |it: &Body| it.full_armor() != board.level()[it.species()].stats().armor();
    let kinds = [
        (any(|it| it.statuses().next().is_some()), "statuses"),
        (any(|it| it.stored() > 0), "food stores"),
        (any(|it| it.memory() != [0; 2]), "insects' phases"),
        (board.bees().any(has_waves_armor), "the armor that waves gave"),
        (is_recharging, "cards' waits"),
        (board.bars().next().is_some(), "leaves"),
        (board.wind() != 0, "the wind"),
    ];
    kinds.into_iter().filter_map(|(is_there, kind)| is_there.then_some(kind))
}
