use super::{Bot, Seat};
use crate::{Board, Level, Place, Species, SpeciesId};

const HARVESTERS: u32 = 3;

/// The benchmark's workload: at most one ant a turn.
///
/// With fewer than 3 harvesters, and bees still in the hive, a harvester in the topmost free place
/// of column 0. Failing that, a thrower in the first free place from the second-last column down to
/// column 1, top to bottom.
#[derive(Clone, Debug, Default)]
pub struct Baseline {
    level: Option<Level>,
    harvester: Option<SpeciesId>,
    thrower: Option<SpeciesId>,
}

impl Baseline {
    #[inline]
    fn choose(&self, board: &Board) -> Option<(SpeciesId, Place)> {
        let affordable = |&ant: &SpeciesId| board.level()[ant].stats().cost() <= board.food();
        let wanted =
            |&ant: &SpeciesId| board.count_ants(ant) < HARVESTERS && board.bees_in_hive() > 0;
        let topmost_free = |col| {
            (0..board.rows())
                .map(|row| Place::on_board(row, col))
                .find(|&place| board.is_free(place))
        };
        let harvester = self.harvester.filter(wanted).filter(affordable);
        harvester.and_then(|ant| Some((ant, topmost_free(0)?))).or_else(|| {
            let thrower = self.thrower.filter(affordable)?;
            Some((thrower, (1..board.cols() - 1).rev().find_map(topmost_free)?))
        })
    }
}

impl Bot for Baseline {
    fn play(&mut self, seat: &mut Seat) {
        let level = seat.board().level();
        if self.level.as_ref() != Some(level) {
            let find = |key| level.find(key).map(Species::id);
            (self.harvester, self.thrower) = (find("harvester"), find("thrower"));
            self.level = Some(level.clone());
        }
        if let Some((ant, place)) = self.choose(seat.board()) {
            seat.place(ant, place).ok();
        }
    }
}
