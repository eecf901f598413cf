//! A table of the positions with up to four marks, some of which take too long to prove while a
//! player waits.
//!
//! `openings.txt` has one character for each, in the order of [`POSITIONS`], which leaves out
//! rotations and reflections: `.` for a draw, `A` for a win in one move, `b` for a loss in two, and
//! so on. `scripts/mine` writes it.

use std::collections::BinaryHeap;
use std::sync::LazyLock;

use super::CELLS;
use super::prover::Attack;
use crate::rules::Square;
use crate::rules::bits;

const MOST_MARKS: u32 = 4;
const TABLE: &[u8] = include_bytes!("openings.txt");

/// The table's positions, sorted. Each is the mover's cells and then the other side's.
static POSITIONS: LazyLock<Vec<[u32; 2]>> = LazyLock::new(|| {
    let mut levels = vec![vec![[0, 0]]];
    for marks in 0..MOST_MARKS as usize {
        let children = |&[mover, other]: &[u32; 2]| {
            bits(!(mover | other) & ((1 << CELLS) - 1))
                .map(move |cell| canonical([other, mover | 1 << cell]))
        };
        let mut level = sorted(levels[marks].iter().flat_map(children).collect());
        level.dedup();
        levels.push(level);
    }
    sorted(levels.concat())
});

/// A heap sort, which is 12 kB less wasm than `sort_unstable`.
fn sorted(positions: Vec<[u32; 2]>) -> Vec<[u32; 2]> {
    BinaryHeap::from(positions).into_sorted_vec()
}

/// The moves that the side to move needs to win, or minus those that the other side needs, or 0 for
/// a draw. `None` if the table lacks the position.
pub(super) fn look_up(Attack { attacker, defender }: Attack) -> Option<i8> {
    if (attacker | defender).count_ones() > MOST_MARKS {
        return None;
    }
    Some(match *TABLE.get(POSITIONS.binary_search(&canonical([attacker, defender])).ok()?)? {
        win @ b'A'..=b'Z' => (win - b'A') as i8 + 1,
        loss @ b'a'..=b'z' => -((loss - b'a') as i8 + 1),
        _ => 0,
    })
}

/// One key that a position shares with its rotations and reflections.
fn canonical(sides: [u32; 2]) -> [u32; 2] {
    let image = |symmetry: u8| {
        sides.map(|held| {
            bits(held)
                .map(|cell| 1 << Square::from_index(cell, 5).transformed(symmetry, 5).index(5))
                .sum()
        })
    };
    (0..8).map(image).min().unwrap_or(sides)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::five::prove;

    #[test]
    #[ignore = "writes the table, and is run by scripts/mine"]
    fn write_opening_table() {
        let character =
            |&[attacker, defender]: &[u32; 2]| match prove(Attack { attacker, defender }) {
                0 => b'.',
                moves => (if moves > 0 { b'A' } else { b'a' }) + moves.unsigned_abs() - 1,
            };
        let table: Vec<_> = POSITIONS.iter().map(character).collect();
        std::fs::write("src/engine/five/openings.txt", table).unwrap();
    }

    #[test]
    fn the_table_is_whole_and_a_sample_of_it_is_what_the_prover_finds() {
        assert_eq!(TABLE.len(), POSITIONS.len());
        let is_early = |&&[mover, other]: &&[u32; 2]| (mover | other).count_ones() < 2;
        for &[attacker, defender] in
            POSITIONS.iter().step_by(40).chain(POSITIONS.iter().filter(is_early))
        {
            let attack = Attack { attacker, defender };
            assert_eq!(look_up(attack), Some(prove(attack)));
        }
    }
}
