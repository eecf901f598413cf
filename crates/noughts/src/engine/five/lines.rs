//! The lines that a side still has, and the proofs that blocking spoils them all.

use super::CELLS;
use crate::rules::FOUR_IN_A_ROW;
use crate::rules::bits;

const MOST_PAIRS: usize = CELLS / 2;

/// The empty cells of each line that one side can still fill.
pub(super) struct Lines {
    gaps: [u32; FOUR_IN_A_ROW.len()],
    count: usize,
}

impl Lines {
    /// The lines that the side with the cells `held` can fill with at most `moves` more marks.
    pub(super) fn new(held: u32, blocked: u32, moves: u8) -> Self {
        let mut lines = Self { gaps: [0; FOUR_IN_A_ROW.len()], count: 0 };
        for line in FOUR_IN_A_ROW {
            let gaps = line & !held;
            lines.gaps[lines.count] = gaps;
            lines.count += usize::from((line & blocked == 0) & (gaps.count_ones() <= moves.into()));
        }
        lines
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = u32> + Clone {
        self.gaps[..self.count].iter().copied()
    }

    /// The cells that complete a line.
    pub(super) fn threats(&self) -> u32 {
        self.iter().filter(|gaps| gaps.is_power_of_two()).fold(0, |all, gaps| all | gaps)
    }

    /// Whether blocking alone is sure to spoil them all, even if the attacker moves first. By Erdős
    /// and Selfridge's theorem it is if the chances of filling them at random add up to under a
    /// half.
    pub(super) fn can_all_be_blocked(&self) -> bool {
        self.iter().map(weight).sum::<u32>() < weight(1) || self.can_be_paired()
    }

    /// Whether there are pairs of cells, no two overlapping, with one pair in every line. Answering
    /// each cell with its partner then blocks them all.
    fn can_be_paired(&self) -> bool {
        let mut matching =
            Matching { groups: [0; MOST_PAIRS], owners: [0; CELLS], free: u32::MAX, tried: 0 };
        let mut count = 0;
        for gaps in self.iter() {
            // Two lines of one row can share a pair.
            match matching.groups[..count].iter().position(|group| has_two(group & gaps)) {
                Some(index) => matching.groups[index] &= gaps,
                None if count == MOST_PAIRS => return false,
                None => (matching.groups[count], count) = (gaps, count + 1),
            }
        }
        let cells = matching.groups.iter().fold(0, |all, group| all | group).count_ones() as usize;
        cells >= 2 * count
            && (0..2 * count).all(|claim| {
                matching.tried = 0;
                matching.claim(claim / 2)
            })
    }
}

fn has_two(cells: u32) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// A matching of cells to the groups of cells that each need two.
struct Matching {
    groups: [u32; MOST_PAIRS],
    owners: [u8; CELLS],
    free: u32,
    tried: u32,
}

impl Matching {
    /// Finds one more cell for `group`, if need be by moving another group to a different one.
    fn claim(&mut self, group: usize) -> bool {
        let cells = self.groups[group];
        let found = bits(cells & self.free).next().or_else(|| {
            let untried = cells & !self.tried;
            self.tried |= untried;
            bits(untried).find(|&cell| {
                usize::from(self.owners[cell]) != group && self.claim(self.owners[cell].into())
            })
        });
        if let Some(cell) = found {
            self.free &= !(1 << cell);
            self.owners[cell] = group as u8;
        }
        found.is_some()
    }
}

/// In sixteenths, the chance that a line with these gaps is filled by tossing a coin for each.
pub(super) fn weight(gaps: u32) -> u32 {
    16 >> gaps.count_ones()
}
