//! The check value of a game, by which a save knows that it replays as it was played.

use crate::Colony;

/// 64-bit FNV-1a.
pub(crate) struct Fnv(pub u64);

impl Fnv {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    /// Each as 8 little-endian bytes.
    fn numbers(&mut self, numbers: &[u32]) {
        numbers.iter().for_each(|&number| self.bytes(&u64::from(number).to_le_bytes()));
    }
}

impl Colony {
    /// Saves store it, so it must never change. What the first release lacked counts only when set.
    pub(crate) fn check_value(&self) -> u64 {
        let (board, c) = (&self.board, &self.board.counters);
        let mut hash = Fnv::EMPTY;
        hash.numbers(&[c.turn, c.food, c.hive.row() as u32, c.bees_in_hive, c.queens, c.next_id]);
        for dice in [&self.hive_dice, &self.flight_dice] {
            hash.bytes(&dice.position().to_le_bytes());
        }
        for body in board.ants().chain(board.bees()) {
            let (row, col) = (body.place.row() as u32, body.place.col() as u32);
            let [first, second] = body.memory;
            hash.bytes(self.level[body.species].key().as_bytes());
            hash.numbers(&[body.id.0, row, col, body.armor(), first, second]);
            if body.is_extended() {
                hash.bytes(&body.statuses);
                hash.numbers(&[body.stored]);
            }
            if body.full_armor() != self.level[body.species].stats().armor() {
                hash.numbers(&[body.full_armor()]);
            }
        }
        hash.numbers(&board.recharging);
        hash.0
    }
}
