//! Whether one side can force four in a row, and how soon.
//!
//! Asking about one side at a time lets the search stop as soon as that side's lines can all be
//! blocked, which is long before the board is full.

use super::CELLS;
use super::lines::{Lines, weight};
use crate::engine::search::mix_hash;
use crate::rules::bits;

/// More marks than any side ever places.
pub(super) const UNLIMITED: u8 = 13;

/// The table's size: 6 MiB, at 12 bytes a slot.
const SLOTS: usize = 1 << 19;

/// One side's attempt to get four in a row. Each field has a bit for each cell, in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Attack {
    pub(super) attacker: u32,
    pub(super) defender: u32,
}

/// What is known of an attack with the attacker to move.
#[derive(Clone, Copy, Default)]
struct ProofEntry {
    attack: Attack,
    fails_within: u8,
    /// The fewest moves in which the attack is known to win, or 0 until a win is found.
    wins_within: u8,
}

pub(super) struct Prover {
    table: Box<[ProofEntry]>,
}

/// The moves worth trying, most promising first.
struct Moves {
    /// Each item has a move's merit in its high bits, and its cell in the low eight.
    packed: [u32; CELLS],
    count: usize,
}

impl Moves {
    fn new(attacks: &Lines, counters: &Lines, forced: u32) -> Self {
        let mut moves = Self { packed: [0; CELLS], count: 0 };
        if forced != 0 {
            (moves.packed[0], moves.count) = (forced.ilog2(), 1);
            return moves;
        }
        // For each cell, its merit and the cells that lie on all of its lines.
        let (mut merits, mut companions, mut live) = ([0; CELLS], [u32::MAX; CELLS], 0);
        for gaps in attacks.iter().chain(counters.iter()) {
            live |= gaps;
            for cell in bits(gaps) {
                merits[cell] += weight(gaps).pow(2);
                companions[cell] &= gaps;
            }
        }
        for cell in bits(live) {
            // A cell on all of this cell's lines is at least as good, so only one need be tried.
            if companions[cell] & live == 1 << cell {
                moves.packed[moves.count] = merits[cell] << 8 | cell as u32;
                moves.count += 1;
            } else {
                live ^= 1 << cell;
            }
        }
        moves.packed[..moves.count].sort_unstable();
        moves
    }

    fn iter(&self) -> impl Iterator<Item = u32> {
        self.packed[..self.count].iter().rev().map(|packed| 1 << (packed & 0xff))
    }
}

impl Prover {
    pub(super) fn new() -> Self {
        Self { table: vec![ProofEntry::default(); SLOTS].into() }
    }

    /// Whether the attacker, who is to move, can force a line with so many marks.
    pub(super) fn wins(&mut self, attack: Attack, moves: u8) -> bool {
        let Attack { attacker, defender } = attack;
        let moves =
            moves.min((CELLS as u32 - (attacker | defender).count_ones()).div_ceil(2) as u8);
        let slot = mix_hash(u64::from(attacker) << 32 | u64::from(defender)) as usize % SLOTS;
        let mut entry = Some(self.table[slot])
            .filter(|it| it.attack == attack)
            .unwrap_or(ProofEntry { attack, ..ProofEntry::default() });
        if moves <= entry.fails_within {
            return false;
        } else if (1..=moves).contains(&entry.wins_within) {
            return true;
        }

        let attacks = Lines::new(attacker, defender, moves);
        if attacks.threats() != 0 {
            return true;
        } else if attacks.can_all_be_blocked() {
            return false;
        }
        let counters = Lines::new(defender, attacker, moves - 1);
        let forced = counters.threats();
        let wins = forced.count_ones() < 2
            && Moves::new(&attacks, &counters, forced).iter().any(|cell| {
                self.wins_in_reply(Attack { attacker: attacker | cell, defender }, moves - 1)
            });
        *if wins { &mut entry.wins_within } else { &mut entry.fails_within } = moves;
        self.table[slot] = entry;
        wins
    }

    /// Whether the attacker can force a line with so many marks, when the defender moves first.
    pub(super) fn wins_in_reply(
        &mut self,
        Attack { attacker, defender }: Attack,
        moves: u8,
    ) -> bool {
        let moves = moves.min((CELLS as u32 - (attacker | defender).count_ones()) as u8 / 2);
        let (attacks, counters) =
            (Lines::new(attacker, defender, moves), Lines::new(defender, attacker, moves));
        if attacks.iter().next().is_none() || counters.threats() != 0 {
            return false;
        }
        let replies = Moves::new(&attacks, &counters, attacks.threats());
        // One of the first four replies often refutes the attack at a glance, where the very first
        // would need a long search.
        let settles = |cell| Lines::new(attacker, defender | cell, moves).can_all_be_blocked();
        !replies.iter().take(4).any(settles)
            && replies
                .iter()
                .all(|cell| self.wins(Attack { attacker, defender: defender | cell }, moves))
    }
}
