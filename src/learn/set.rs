//! Puzzles that somebody has picked to be solved together, and the addresses of their pages.

use std::fmt;

use super::PuzzleNumber;
use crate::notation::fingerprint;

/// A hash of the puzzles' numbers, so that every device gives a set the same id.
pub(crate) type SetId = u32;

/// One pupil's go at a set, by the time at which it began. A result from a save of version 3 is go 0.
pub(crate) type GoId = u64;

/// Puzzle numbers in the order chosen, with no repeats.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleSet(Vec<PuzzleNumber>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SetPage {
    /// The first puzzle that is not solved, or else the result.
    Continue,
    /// One puzzle, by its place in the set, from 1.
    Puzzle(usize),
    Result,
    Picker,
    Worksheet,
    Answers,
}

impl PuzzleSet {
    /// The most puzzles in a set, which is as many answers as fit on one sheet.
    pub(crate) const LIMIT: usize = 50;

    /// Reads `3,5,9`, and passes over anything that is no number.
    pub(crate) fn read(text: &str) -> Self {
        let mut set = Self::default();
        text.split(',').flat_map(str::parse).for_each(|number| set.add(number));
        set
    }

    pub(crate) fn numbers(&self) -> &[PuzzleNumber] {
        &self.0
    }

    pub(crate) fn has(&self, number: PuzzleNumber) -> bool {
        self.0.contains(&number)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.len() == Self::LIMIT
    }

    pub(crate) fn add(&mut self, number: PuzzleNumber) {
        self.insert(self.0.len(), number);
    }

    /// Puts a puzzle at `index`, unless the set has it already or is full.
    pub(crate) fn insert(&mut self, index: usize, number: PuzzleNumber) {
        if !self.has(number) && !self.is_full() {
            self.0.insert(index, number);
        }
    }

    pub(crate) fn remove(&mut self, number: PuzzleNumber) {
        self.0.retain(|&it| it != number);
    }

    pub(crate) fn id(&self) -> SetId {
        fingerprint(&self.to_string())
    }
}

/// As in `3,5,9`.
impl fmt::Display for PuzzleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(PuzzleNumber::to_string).collect::<Vec<_>>().join(","))
    }
}
