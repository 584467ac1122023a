//! The check value of a game, by which a save knows that it replays as it was played.

use crate::Colony;

/// 64-bit FNV-1a.
pub(crate) struct Fnv(pub u64);

impl Fnv {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);
    const PRIME: u64 = 0x100_0000_01b3;

    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(Self::PRIME);
        }
    }

    /// Each as 8 little-endian bytes.
    #[inline(always)]
    fn numbers(&mut self, numbers: &[u32]) {
        for &number in numbers {
            match number.to_le_bytes() {
                [a, 0, 0, 0] => self.padded([a]),
                [a, b, 0, 0] => self.padded([a, b]),
                bytes => self.padded(bytes),
            }
        }
    }

    /// `bytes`, and zeros up to 8. A zero only multiplies, so all of them can be taken at once,
    /// which spares a crowded game two thirds of its multiplications.
    #[inline(always)]
    fn padded<const N: usize>(&mut self, bytes: [u8; N]) {
        self.bytes(&bytes);
        self.0 = self.0.wrapping_mul(const { Self::PRIME.wrapping_pow(8 - N as u32) });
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
            if body.stored > 0 || body.statuses().next().is_some() {
                hash.bytes(&body.statuses);
                hash.numbers(&[body.stored]);
            }
            if body.full_armor() != self.level[body.species].stats().armor() {
                hash.numbers(&[body.full_armor()]);
            }
            if body.has_moved {
                hash.bytes(b"moved");
            }
        }
        hash.numbers(&board.recharging);
        for (place, turns) in board.bars() {
            hash.numbers(&[place.row() as u32, place.col() as u32, turns]);
        }
        let twists = [c.is_power_used.into(), c.is_goal_missed.into(), c.wind as u8];
        if twists != [0; 3] {
            hash.bytes(&twists);
        }
        hash.0
    }
}

#[test]
fn a_number_counts_as_its_eight_bytes() {
    for number in [0, 1, 0xff, 0x100, 0xffff, 0x1_0000, 0x100_0001, u32::MAX] {
        let (mut quick, mut plain) = (Fnv::EMPTY, Fnv::EMPTY);
        quick.numbers(&[number]);
        plain.bytes(&u64::from(number).to_le_bytes());
        assert_eq!(quick.0, plain.0, "{number}");
    }
}
