//! The bees as a fluid: how much of it reaches each place, and how much harm it does from there.

use super::duel::{Duel, Fighter, freshness};
use super::outlook::Launch;
use super::swarm::Swarm;
use super::{Outlook, Weights};
use crate::bot::study::{Aid, Fork, Route, Study, cell_at, cell_of};
use crate::{Board, Body, Place, Target};

/// A place, or after the last of those a queen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    /// The bees that are here.
    pub here: Swarm,
    /// Those that will be here when the turn has ended.
    pub prey: Swarm,
    /// How many aim here next turn.
    pub now: f32,
    /// How many will come soon, those included.
    pub soon: f32,
    /// One of them, on average.
    pub typical: Swarm,
    /// How many of the later waves will come.
    pub traffic: f32,
    /// The harm of each point of armor that gets past.
    pub danger: f32,
    /// The armor that ants elsewhere take off a bee that spends a turn here.
    pub fire: f32,
    /// The share of its goes that they make it miss.
    pub snare: f32,
    /// What its neighbours do for an ant here.
    pub aid: Aid,
    /// What a bee that comes here loses, in armor.
    pub welcome: f32,
    /// The share of one more bee that would get past.
    porosity: f32,
}

/// The part of a cell's bees that follows one route.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stream {
    /// The armor of those that are here and about to fly, and where to.
    pub leaving: (f32, Fork),
    /// Those that aim here, and those that have come as far as this in the flow.
    aiming: Swarm,
    pub arriving: Swarm,
    traffic: f32,
    /// The next wave, and the later ones, if they land here.
    pub launched: Swarm,
    launched_later: f32,
    /// The harm of a point of armor that is about to arrive.
    pub danger: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    pub cells: Vec<Cell>,
    /// Cell by cell, one for each route.
    pub streams: Vec<Stream>,
    /// The study's, as the ants on the board bend them.
    pub routes: Vec<Route>,
}

impl Field {
    /// Takes in where the bees are and where they will come from.
    pub fn survey(&mut self, board: &Board, study: &Study, weights: &Weights) {
        let (cells, routes) = ((board.cols() + 1) * board.rows(), study.routes.len());
        self.cells.clear();
        self.cells.resize(cells, Cell::default());
        self.streams.clear();
        self.streams.resize(cells * routes, Stream::default());
        self.lay_routes(board, study);
        for bee in board.bees() {
            let one =
                Swarm::one(&board.level()[bee.species()], [bee.armor(), bee.full_armor()], study);
            let (route, here) = (study.bee(bee.species()).route, cell_at(bee.place(), board));
            self.cells[here].here += one;
            let Some(ways) = board.ways(bee).filter(|ways| ways.count() > 0) else {
                self.streams[here * routes + route].launched += one * weights.waiting;
                self.cells[here].prey += one;
                continue;
            };
            if study.has_detours {
                let leaving = &mut self.streams[here * routes + route].leaving;
                *leaving = (leaving.0 + one.armor, Fork::of(ways, board));
            }
            let share = one * (1.0 / ways.count() as f32);
            for first in ways.iter() {
                let last =
                    if ways.is_dash() { board.course(bee, ways, first).last() } else { None };
                let target = last.unwrap_or(first);
                let cell = cell_of(target, board);
                let is_held = matches!(target, Target::Place(place) if board.is_blocked(place));
                self.cells[if is_held { here } else { cell }].prey += share;
                self.streams[cell * routes + route].aiming += share;
                self.cells[cell].now += share.count;
            }
        }
        Outlook::each_launch(board, weights, |Launch { bee, armor, exit, next, later }| {
            let route = study.bee(bee.id()).route;
            let stream = &mut self.streams[cell_at(exit, board) * routes + route];
            let one = Swarm::newcomer(bee, armor, study);
            stream.launched += one * (next * weights.next_wave);
            stream.launched_later += later * weights.long_run_share;
        });
    }

    fn lay_routes(&mut self, board: &Board, study: &Study) {
        if self.routes.is_empty() {
            self.routes.clone_from(&study.routes);
        }
        if !study.has_detours {
            return;
        }
        for (route, unbent) in self.routes.iter_mut().zip(&study.routes) {
            route.forks.copy_from_slice(&unbent.forks);
        }
        for ant in board.ants() {
            let detours = study.ant(ant.species()).detours.as_ref();
            let Some(detours) = detours.filter(|it| !it.bars) else { continue };
            for detour in &detours.from[cell_at(ant.place(), board)] {
                let fork = &mut self.routes[detour.route].forks[detour.cell];
                *fork = detours.bend(*fork, detour);
            }
        }
    }

    /// Sends the bees from right to left through the ants, and then their danger back.
    pub fn flow(&mut self, board: &Board, study: &Study, outlook: &Outlook, weights: &Weights) {
        if study.has_reach {
            self.spread_influence(board, study, outlook);
        }
        for stream in &mut self.streams {
            (stream.arriving, stream.traffic) = (stream.aiming, 0.0);
        }
        for col in (0..board.cols()).rev() {
            for row in 0..board.rows() {
                self.pass(Place::new(row, col), board, study, outlook, weights);
            }
        }
        self.weigh_queens(board, study, weights);
        for col in 0..board.cols() {
            for row in 0..board.rows() {
                self.weigh_danger(row * board.cols() + col, weights.boss, study);
            }
        }
    }

    /// Marks what the ants do beyond their own places.
    fn spread_influence(&mut self, board: &Board, study: &Study, outlook: &Outlook) {
        for cell in &mut self.cells {
            (cell.fire, cell.snare, cell.aid) = (0.0, 0.0, Aid::default());
        }
        for ant in board.ants() {
            let own = cell_at(ant.place(), board);
            let Some((aid, cover)) = &study.ant(ant.species()).aid else { continue };
            let aid = Aid { guard: aid.guard.min(ant.armor() as f32), ..*aid };
            for cell in cover.from(own).0.filter(|&cell| cell != own) {
                self.cells[cell].aid = self.cells[cell].aid + aid;
            }
        }
        for ant in board.ants() {
            let own = cell_at(ant.place(), board);
            let Some(volley) = &study.ant(ant.species()).fire else { continue };
            let wound = outlook.usual_bee.wound(volley.harm, self.cells[own].aid.damage);
            let targets: f32 =
                volley.cover.from(own).0.map(|cell| self.cells[cell].prey.count).sum();
            let attention = freshness(1.0 + targets, volley.capacity);
            for cell in volley.cover.from(own).0 {
                self.cells[cell].fire += wound * volley.rate * attention;
                self.cells[cell].snare += volley.harm.delay * volley.rate * attention;
            }
        }
    }

    #[inline]
    fn pass(&mut self, place: Place, board: &Board, study: &Study, outlook: &Outlook, w: &Weights) {
        let (index, routes) = (cell_at(place, board), study.routes.len());
        let (streams, cell) = (&self.streams[index * routes..][..routes], &mut self.cells[index]);
        // A trace of the usual bee everywhere gives each place a typical one.
        let swarm = streams.iter().fold(outlook.usual_bee * 1e-4, |sum, it| sum + it.arriving);
        (cell.soon, cell.typical) = (swarm.count, swarm * (1.0 / swarm.count));
        cell.traffic = streams.iter().map(|stream| stream.traffic).sum();

        let (mut passing, mut lasting) = (1.0, w.attrition);
        cell.welcome = cell.fire;
        cell.porosity = match board.ant_at(place) {
            Some(ant) => {
                let duel = Duel::new(cell.fighter(ant, study), &cell.typical, w);
                let fresh = freshness(cell.soon * duel.visits, duel.endurance);
                let stopped = (duel.visits * duel.answer / cell.typical.armor).min(1.0);
                cell.welcome += duel.answer * fresh;
                passing = 1.0 - stopped * fresh;
                lasting /= 1.0 + w.wear * stopped * duel.endurance.min(8.0);
                // One more bee comes last, and the slope of `stings × freshness` is this cube.
                w.through_ant * (1.0 - stopped * fresh * fresh * fresh)
            }
            None => w.through_gap,
        };
        if cell.fire > 0.0 {
            let fire = cell.fire * (1.0 + cell.snare.min(1.0));
            let survival = 1.0 / (1.0 + w.under_fire * fire / cell.typical.armor);
            (passing, cell.porosity) = (passing * survival, cell.porosity * survival);
        }
        for (number, route) in self.routes.iter().enumerate() {
            let stream = &self.streams[index * routes + number];
            if stream.arriving.count
                + stream.traffic
                + stream.launched.count
                + stream.launched_later
                == 0.0
            {
                continue;
            }
            let nearness = 1.0 - (1.0 - w.distance) / route.pace;
            let (targets, chance) = (route.forks[index].targets(), route.forks[index].chance);
            let leaving = (stream.arriving * (passing * nearness) + stream.launched) * chance;
            let later = (stream.traffic * lasting + stream.launched_later) * chance;
            for target in targets {
                let next = &mut self.streams[target * routes + number];
                next.arriving += leaving;
                next.traffic += later;
            }
        }
    }

    fn weigh_queens(&mut self, board: &Board, study: &Study, weights: &Weights) {
        let spare = board.queens_alive().saturating_sub(board.level().queens_needed());
        let queen = weights.queen * (1.0 + weights.last_queen / (spare + 1) as f32);
        let routes = study.routes.len();
        for row in 0..board.rows() {
            let index = board.rows() * board.cols() + row;
            let (streams, now) =
                (&mut self.streams[index * routes..][..routes], self.cells[index].now);
            let soon = streams.iter().map(|stream| stream.arriving.count).sum::<f32>() - now;
            // A queen who is doomed anyway is not worth much.
            let doom = weights.doom * (now + soon.max(0.0) * weights.doom_soon);
            let hope = if board.is_queen_alive(row) { 1.0 / (1.0 + doom) } else { 0.0 };
            streams.iter_mut().for_each(|it| it.danger = queen * hope);
        }
    }

    #[inline]
    fn weigh_danger(&mut self, index: usize, boss: f32, study: &Study) {
        let (routes, cell) = (study.routes.len(), &mut self.cells[index]);
        let (mut sum, mut total) = (0.0, 0.0);
        for (number, route) in self.routes.iter().enumerate() {
            let (targets, chance) = (route.forks[index].targets(), route.forks[index].chance);
            let ahead = targets.map(|target| self.streams[target * routes + number].danger);
            let danger = ahead.sum::<f32>() * chance;
            let stream = &mut self.streams[index * routes + number];
            stream.danger = danger * cell.porosity;
            let share = stream.arriving.count + 1e-3 * (1.0 + stream.traffic);
            (sum, total) = (sum + danger * share, total + share);
        }
        cell.danger = sum / total + boss * cell.typical.bosses;
    }
}

impl Cell {
    #[inline]
    pub fn fighter<'a>(&self, ant: &Body, study: &'a Study) -> Fighter<'a> {
        Fighter { ant: study.ant(ant.species()), armor: ant.armor(), aid: self.aid }
    }
}
