//! What a game, a run or the records hold, as the lines of the `.txt` samples.

use avb_core::campaign::{Daily, Expedition, Pack, Records, Week};
use avb_core::invaders::Mode;
use avb_core::{Board, Body, Level, Replay, Session, Species};

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(", ")
}

pub fn species(it: &Species) -> String {
    let stats = it.stats();
    let numbers = [stats.cost(), stats.armor(), stats.damage(), it.income(), it.recharge()];
    format!("{} {numbers:?} reach {}", it.key(), it.reach())
}

pub fn board(board: &Board) -> String {
    let insect = |it: &Body| {
        let statuses = joined(it.statuses().map(|(status, turns)| format!("{status:?} {turns}")));
        let key = board.level()[it.species()].key();
        format!("{key} {}:{}+{}{statuses}", it.place(), it.armor(), it.stored())
    };
    let queens = Vec::from_iter((0..board.rows()).filter(|&row| board.is_queen_alive(row)));
    let ground = String::from_iter(board.places().map(|place| board.ground(place).symbol()));
    let insects = joined(board.ants().chain(board.bees()).map(insect));
    let (turn, food, hive) = (board.turn(), board.food(), board.bees_in_hive());
    let outcome = board.outcome();
    format!("turn {turn} food {food} hive {hive} queens {queens:?} {outcome:?} {ground} {insects}")
}

pub fn level(level: &Level) -> String {
    let gifts = joined(level.gifts().iter().map(|gift| format!("{} {}", gift.key(), gift.power())));
    let (name, dusk, needed) = (level.name(), level.dusk(), level.queens_needed());
    let numbers = joined(level.species().iter().map(species));
    format!("{name}: dusk {dusk:?} needs {needed} gifts [{gifts}] {numbers}")
}

/// One line, with the moves that were undone and where they lead.
pub fn game(game: &Session) -> String {
    assert_eq!(game.diverged_at(), None, "{}", game.level().name());
    let (name, seed, moves) = (game.level().name(), game.seed(), Replay::new(game).len());
    let (assisted, retry, timer) = (game.is_assisted(), game.is_retry(), game.timer());
    let mut redone = game.clone();
    let undone = match std::iter::from_fn(|| redone.redo().ok()).count() {
        0 => String::new(),
        count => format!("; {count} undone, to {}", board(redone.board())),
    };
    format!(
        "{name}, seed {seed} assisted {assisted} retry {retry} timer {timer:?}, \
         {moves} moves to {}{undone}",
        board(game.board())
    )
}

pub fn run(run: &Expedition) -> Vec<String> {
    let (seed, rank, phase, score) = (run.seed(), run.rank(), run.phase(), run.score());
    let week = run.week().map(|week| week.to_string());
    let (won, length, assisted) = (run.battles_won(), run.length(), run.is_assisted());
    let mut lines = vec![format!(
        "run {seed} rank {rank} week {week:?} assisted {assisted} {phase:?}, \
         {won} of {length} won, score {score}, queens {:?}, {} handicaps",
        run.queens(),
        run.handicaps().len()
    )];
    lines.extend(run.hand().iter().map(|(it, ups)| format!("card {} +{ups}", species(it))));
    lines.extend(run.gifts().iter().map(|gift| format!("gift {} {}", gift.key(), gift.power())));
    lines.extend(run.battles().iter().map(|battle| format!("battle {}", game(battle))));
    lines.extend(run.battle().map(|battle| format!("fighting {}", level(battle.level()))));
    lines.extend(run.offers().iter().map(|offer| {
        let ant = offer.species.as_ref().map(species);
        let gift = offer.gift.map(|gift| (gift.key(), gift.power()));
        let site = offer.board.as_ref().map(|it| format!("{} {}", level(it.level()), board(it)));
        let swarm = joined(offer.swarm().iter().map(|(bee, n)| format!("{n} {}", bee.key())));
        format!("offer {ant:?} {gift:?} egg {} {site:?} [{swarm}]", offer.hatches)
    }));
    lines
}

pub fn records(records: &Records, own: &Pack) -> Vec<String> {
    let best = |it: avb_core::campaign::Record| (it.stars(), it.queens(), it.turns());
    let mut lines = Vec::new();
    for pack in [&Pack::campaign(), &Pack::original(), &Pack::puzzles(), own] {
        let progress = records.progress(pack);
        let cleared = pack.levels().iter().enumerate().filter(|it| progress.is_cleared(it.0));
        lines.extend(cleared.map(|(index, level)| {
            format!("cleared {} {:?}", level.slug(), progress.record(index).map(best))
        }));
    }
    for date in ["2026-12-23", "2026-12-24", "2026-12-25", "2026-12-26"] {
        let daily: Daily = date.parse().unwrap();
        let (record, streak) = (records.daily(daily).map(best), records.daily_streak(daily));
        let tried = records.new_daily_game(daily).is_retry();
        lines.push(format!("daily {date} {record:?} tried {tried} streak {streak}"));
    }
    lines.extend(records.best_expeditions().iter().map(|it| {
        let numbers = (it.score, it.seed, it.rank, it.battles_won, it.complete, it.queens);
        format!("best run {numbers:?} on {}", it.date)
    }));
    let week: Week = "2026-W51".parse().unwrap();
    lines.push(format!("week {week} {:?}", records.week_score(week)));
    lines.push(format!("rank {} is open", records.rank_open()));
    lines.push(format!("longest streak {}", records.longest_daily_streak()));
    lines.push(format!("invaders {}", records.best_score(Mode::Arcade)));
    lines
}
