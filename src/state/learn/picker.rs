//! Making a set: one puzzle at a time, or several of a game, an idea and a difficulty.

use noughts::Variant;

use super::Event;
use crate::learn::{Book, Difficulty, Puzzle, PuzzleNumber, PuzzleSet};
use crate::library::Library;
use crate::state::context::Context;

/// The puzzles that fill one sheet of a worksheet.
pub(crate) const PUZZLES_PER_SHEET: usize = 6;

#[derive(Clone, Debug)]
pub(crate) struct Picker {
    pub(crate) set: PuzzleSet,
    pub(crate) filter: PuzzleFilter,
    /// How many of the puzzles that fit the filter are listed.
    pub(crate) listed: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleFilter {
    pub(crate) variant: Variant,
    pub(crate) idea: Option<String>,
    pub(crate) difficulty: Option<Difficulty>,
}

#[derive(Clone, Debug)]
pub(crate) enum PickerAction {
    Filter(PuzzleFilter),
    ListMore,
    /// Adds a puzzle to the set, or takes it out.
    Toggle(PuzzleNumber),
    /// Adds a sheet's worth of puzzles that fit the filter, drawn at random.
    AddSheet,
}

impl Picker {
    /// Starts with the game of the set's last puzzle, or else of the game in play.
    pub(super) fn new(set: PuzzleSet, book: &Book, library: &Library) -> Self {
        let last = set.numbers().last().and_then(|&number| book.get(number));
        let variant = last.map_or(library.current().game.variant(), |it| it.spec.variant);
        Self {
            set,
            filter: PuzzleFilter { variant, idea: None, difficulty: None },
            listed: PUZZLES_PER_SHEET,
        }
    }

    pub(crate) fn matches<'a>(&self, book: &'a Book) -> Vec<&'a Puzzle> {
        let PuzzleFilter { variant, idea, difficulty } = &self.filter;
        let fits = |it: &&Puzzle| {
            it.spec.variant == *variant
                && idea.as_ref().is_none_or(|idea| *idea == it.idea)
                && difficulty.is_none_or(|difficulty| difficulty == it.rating.difficulty())
        };
        book.puzzles().iter().filter(fits).collect()
    }

    pub(super) fn act(&mut self, action: PickerAction, book: &Book, cx: &mut Context) {
        cx.tab.link_offer = None;
        match action {
            PickerAction::Filter(filter) => {
                (self.filter, self.listed) = (filter, PUZZLES_PER_SHEET)
            }
            PickerAction::ListMore => self.listed += 2 * PUZZLES_PER_SHEET,
            PickerAction::Toggle(number) if self.set.has(number) => self.set.remove(number),
            PickerAction::Toggle(number) => self.set.add(number),
            PickerAction::AddSheet => {
                let mut left = self.matches(book);
                left.retain(|it| !self.set.has(it.number));
                let (_, rng) = cx.library_and_rng();
                for _ in 0..PUZZLES_PER_SHEET.min(left.len()) {
                    self.set.add(left.swap_remove(rng.usize(..left.len())).number);
                }
            }
        }
        cx.announce(Event::Picked);
    }
}
