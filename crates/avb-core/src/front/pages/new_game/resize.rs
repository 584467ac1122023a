//! A level on a board of another size, as a player who chooses one expects it.

use crate::{Level, LevelError, Roster};

/// `level` with `size` rows and columns. A larger board gets as many bees for each row, and may lose
/// no more queens than before: bees seldom reach its far ones, so it would be won by waiting.
///
/// # Errors
/// The level cannot have that size.
pub fn resized(level: &Level, size: usize, roster: &Roster) -> Result<Level, LevelError> {
    let (plain, rows) = (level.with_size(size)?, level.rows());
    if size <= rows {
        return Ok(plain);
    }
    let mut spec = plain.to_spec();
    let scripted = spec.waves.iter_mut().flatten().flat_map(|wave| wave.bees.values_mut());
    for bees in spec.bees.iter_mut().chain(spec.wave.iter_mut().flatten()).chain(scripted) {
        *bees = (*bees * size as u32 + rows as u32 / 2) / rows as u32;
    }
    spec.queens_needed = Some((level.queens_needed() + size - rows) as u32);
    spec.build(roster)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Colony, Command, Outcome};

    fn wins_by_waiting(level: &Level) -> usize {
        let is_won = |&seed: &u64| {
            let mut colony = Colony::new(level, seed);
            while colony.apply_silently(Command::End).is_ok() {}
            colony.board().outcome() == Some(Outcome::Won)
        };
        (0..50).filter(is_won).count()
    }

    #[test]
    fn a_larger_board_gets_a_swarm_to_match_and_is_not_won_by_waiting() {
        let (level, roster) = (Level::standard(), Roster::new());
        let double = resized(&level, 10, &roster).unwrap();
        assert_eq!((double.bees(), double.wave(), double.queens_needed()), (100, 2..=10, 6));
        assert!(wins_by_waiting(&level.with_size(12).unwrap()) > 35);
        for size in [6, 8, 12, 26] {
            assert_eq!(wins_by_waiting(&resized(&level, size, &roster).unwrap()), 0, "{size}");
        }
        assert_eq!(resized(&level, 4, &roster), level.with_size(4));
    }
}
