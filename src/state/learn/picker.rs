//! Making a set: one puzzle at a time, or several of a game, an idea and a difficulty.

use fastrand::Rng;
use noughts::Variant;

use super::Event;
use crate::learn::{Book, Difficulty, LearnRoute, Puzzle, PuzzleNumber, PuzzleSet};
use crate::library::{Library, SettingChange};
use crate::state::context::Context;
use crate::state::{Navigation, Route};

/// The puzzles that fill one sheet of a worksheet.
pub(crate) const PUZZLES_PER_SHEET: usize = 6;
const RECENT_SETS: usize = 10;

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
    /// Takes the set that this text holds.
    Paste(String),
}

impl Picker {
    /// Makes `set` the draft, and puts any other among the recent sets. The lists stay as they were
    /// `left`, or else have the game of the set's last puzzle, or of the game in play.
    pub(super) fn open(
        set: PuzzleSet,
        left: Option<&Self>,
        book: &Book,
        library: &mut Library,
    ) -> Self {
        let draft = library.settings().set_draft();
        if draft != set {
            remember(&draft, library);
            library.change_setting(SettingChange::SetDraft(set.clone()));
        }
        let last = set.numbers().last().and_then(|&number| book.get(number));
        let variant = last.map_or(library.current().game.variant(), |it| it.spec.variant);
        let filter = PuzzleFilter { variant, idea: None, difficulty: None };
        match left {
            Some(left) => Self { set, ..left.clone() },
            None => Self { set, filter, listed: PUZZLES_PER_SHEET },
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
            PickerAction::AddSheet => self.add_sheet(book, cx.library_and_rng().1),
            PickerAction::Paste(text) => {
                return match LearnRoute::from_pasted_set(&text, book) {
                    Ok(route) => cx.go(Navigation::Replace, Route::learn(route)),
                    Err(error) => cx.announce(Event::BadRoute(error)),
                };
            }
        }
        cx.library.change_setting(SettingChange::SetDraft(self.set.clone()));
        cx.announce(Event::Picked);
    }

    /// Each new puzzle has an idea that the set has least of, and goes before any harder one.
    fn add_sheet(&mut self, book: &Book, rng: &mut Rng) {
        let matches = self.matches(book);
        for _ in 0..PUZZLES_PER_SHEET {
            let picked: Vec<_> = self.set.numbers().iter().filter_map(|&it| book.get(it)).collect();
            let left = matches.iter().filter(|it| !self.set.has(it.number));
            let alike = |new: &Puzzle| picked.iter().filter(|it| it.idea == new.idea).count();
            if let Some(new) = left.min_by_key(|it| (alike(it), rng.u32(..))) {
                let index = picked.iter().take_while(|it| it.rating <= new.rating).count();
                self.set.insert(index, new.number);
            }
        }
    }
}

/// Puts a set first among the recent ones.
pub(super) fn remember(set: &PuzzleSet, library: &mut Library) {
    if !set.numbers().is_empty() {
        let mut sets = library.settings().recent_sets();
        sets.retain(|it| it != set);
        sets.insert(0, set.clone());
        sets.truncate(RECENT_SETS);
        library.change_setting(SettingChange::RecentSets(sets));
    }
}
