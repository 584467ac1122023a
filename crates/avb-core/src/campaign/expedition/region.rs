//! Draws the regions of a run: their countries, their bosses, and the paths between their sites.

use super::deck::Prize;
use super::kit::Card;
use super::site::{Setting, Site};
use super::tuning::{Country, Tuning};
use super::{BATTLES_IN_A_REGION, ColonyKind, draw};
use crate::{Colony, Command, Dice, Outcome, Roster};

/// A first battle is drawn again, up to so many times, until doing nothing loses so many games of it.
const MOST_REDRAWS: usize = 30;
const IDLE_GAMES: u64 = 24;

/// What a site has beside its prize.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Perk {
    Nothing,
    Fierce,
    Market,
    RichGoal,
}

/// The sites of each battle of a region. A site of the first leads to two neighbours of the second,
/// and every one of those to both of the boss's.
const SITES: [&[Perk]; BATTLES_IN_A_REGION] = [
    &[Perk::Fierce, Perk::RichGoal, Perk::Nothing],
    &[Perk::Fierce, Perk::RichGoal, Perk::Market, Perk::Market],
    &[Perk::Nothing, Perk::Nothing],
];

/// Three regions, each in a country of its own and with a boss of its own.
pub(super) fn stages(
    colony: ColonyKind,
    rank: u8,
    strays: &[&Card],
    tuning: &Tuning,
    roster: &Roster,
    dice: &mut Dice,
) -> Vec<Vec<Site>> {
    let (mut stages, mut seen) = (Vec::new(), Vec::new());
    let regions = tuning.stages.len() / BATTLES_IN_A_REGION;
    for (region, boss) in (1..).zip(draw::some(tuning.bosses.keys(), regions, dice)) {
        let fits = |it: &&Country| it.regions.contains(&region) && !seen.contains(&&it.key);
        let country = draw::one(tuning.countries.iter().filter(fits), dice);
        let country = country.unwrap_or(&tuning.countries[0]);
        seen.push(&country.key);
        let [firsts, lasts] = &country.names;
        let names = firsts.iter().flat_map(|a| lasts.iter().map(move |b| format!("{a} {b}")));
        let mut names = draw::shuffled(names, dice);
        for step in 0..BATTLES_IN_A_REGION {
            let stage = stages.len();
            let setting = Setting { stage, colony, rank, country, boss, strays, tuning, roster };
            stages.push(sites(setting, step, &mut names, dice));
        }
    }
    stages
}

fn sites(setting: Setting, step: usize, names: &mut Vec<String>, dice: &mut Dice) -> Vec<Site> {
    let tuning = setting.tuning;
    let prizes = [Prize::Ant, Prize::Trait, Prize::Gift, Prize::Trait];
    let prizes = draw::shuffled(prizes.into_iter().take(SITES[step].len()), dice);
    // No two sites of one battle open alike, or have their waves alike.
    let openings = draw::shuffled(&tuning.openings, dice).into_iter();
    let courses = openings.zip(draw::shuffled(&tuning.patterns, dice));
    let perks = draw::shuffled(SITES[step], dice).into_iter().zip(prizes).zip(courses);
    let site = |(index, ((&perk, prize), (opening, pattern)))| {
        let mut site = setting.site(perk == Perk::Fierce, opening, pattern, dice);
        // A first swarm is so small that it may pass a queen by.
        for _ in 0..if setting.stage == 0 { MOST_REDRAWS } else { 0 } {
            if !may_win_itself(&site, setting) {
                break;
            }
            site = setting.site(site.fierce, opening, pattern, dice);
        }
        site.level.name = names.pop().unwrap_or_default();
        Site {
            next: if step == 0 { vec![index, index + 1] } else { Vec::new() },
            prize: site.boss.is_none().then_some(prize),
            market: perk == Perk::Market,
            nectar: if perk == Perk::RichGoal {
                tuning.rich_goal_nectar
            } else {
                tuning.goal_nectar
            },
            ..site
        }
    };
    perks.enumerate().map(site).collect()
}

/// Whether doing nothing wins any of some games at `site`, with other dice than its own.
fn may_win_itself(site: &Site, setting: Setting) -> bool {
    let mut spec = site.level.clone();
    let rule = setting.tuning.colony(setting.colony).rule(setting.roster);
    spec.gifts.extend(rule.map(|rule| (rule.key().to_owned(), rule.power())));
    let Ok(level) = spec.build(setting.roster) else { return false };
    (0..IDLE_GAMES).any(|seed| {
        let mut colony = Colony::new(&level, seed);
        while colony.apply_silently(Command::End).is_ok() {}
        colony.board().outcome() == Some(Outcome::Won)
    })
}
