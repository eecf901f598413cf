//! The book of puzzles. A puzzle's number is its line's, so lines are only ever added.

use noughts::Variant;
use noughts_coach::PuzzleSpec;

use super::{Day, Rating};

pub(crate) type PuzzleNumber = u16;

/// The daily puzzles come from so many lines, so that a longer book changes no day's puzzle.
const DAILY_LINES: usize = 1000;
const DAILY_GRADES: [u8; 2] = [2, 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) number: PuzzleNumber,
    pub(crate) spec: PuzzleSpec,
    /// The name of the puzzle's idea, which is also the key of that idea's messages.
    pub(crate) idea: String,
    pub(crate) rating: Rating,
    /// The only right move, and how the solution goes on against the best defence, as in a link.
    pub(crate) answer: String,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Book(Vec<Puzzle>);

impl Book {
    /// Each line of `notes` has the idea, the rating and the answer of that line of `specs`.
    /// `None` for anything but a whole book, such as a Wi-Fi network's login page.
    pub(crate) fn read(specs: &str, notes: &str) -> Option<Self> {
        let (mut puzzles, mut notes) = (Vec::new(), notes.lines());
        for (number, line) in (1..=PuzzleNumber::MAX).zip(specs.lines()) {
            let [idea, rating, answer] = notes.next()?.split(' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            let (spec, rating) = (PuzzleSpec::read(line)?, Rating(rating.parse().ok()?));
            puzzles.push(Puzzle {
                number,
                spec,
                idea: idea.to_owned(),
                rating,
                answer: answer.to_owned(),
            });
        }
        (!puzzles.is_empty() && notes.next().is_none()).then_some(Self(puzzles))
    }

    pub(crate) fn puzzles(&self) -> &[Puzzle] {
        &self.0
    }

    pub(crate) fn get(&self, number: PuzzleNumber) -> Option<&Puzzle> {
        self.0.get(usize::from(number).checked_sub(1)?)
    }

    pub(crate) fn of_idea(&self, variant: Variant, idea: &str) -> impl Iterator<Item = &Puzzle> {
        self.0.iter().filter(move |it| it.spec.variant == variant && it.idea == idea)
    }

    pub(crate) fn daily(&self, Day(day): Day) -> Option<&Puzzle> {
        let mut pool =
            self.0.iter().take(DAILY_LINES).filter(|it| DAILY_GRADES.contains(&it.spec.grade));
        pool.nth((day as usize).checked_rem(pool.clone().count())?)
    }
}
