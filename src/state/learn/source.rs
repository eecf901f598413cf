//! Where the exercise on Learn's board comes from.

use noughts::Square;
use noughts_coach::Exercise;

use crate::learn::{Day, GoId, LearnRoute, Lesson, MistakeId, Puzzle, PuzzleSet, SetPage};
use crate::library::Task;
use crate::state::Route;

#[derive(Clone, Debug)]
pub(crate) enum ExerciseSource {
    /// A lesson's step, counted from 1.
    Step {
        lesson: Lesson,
        step: u8,
    },
    Puzzle {
        puzzle: Puzzle,
        /// Next puzzle gives another with the same idea.
        keeps_idea: bool,
    },
    Daily {
        puzzle: Puzzle,
        day: Day,
    },
    /// A puzzle in a set, with its place there counted from 1.
    InSet {
        puzzle: Puzzle,
        set: PuzzleSet,
        go: GoId,
        place: usize,
        /// It is this device's first go at the set, and so also counts for the puzzle itself.
        is_first_go: bool,
    },
    /// One of the player's own mistakes. `played` is the move that was made in the game.
    Mistake {
        id: MistakeId,
        played: Square,
    },
}

impl ExerciseSource {
    pub(crate) fn route(&self) -> LearnRoute {
        match self {
            Self::Step { lesson, step } => LearnRoute::Step(lesson.name.clone(), *step),
            Self::Puzzle { puzzle, keeps_idea } => {
                LearnRoute::Puzzle(puzzle.number, keeps_idea.then(|| puzzle.idea.clone()))
            }
            Self::Daily { puzzle, day } => LearnRoute::Daily(*day, Some(puzzle.number)),
            Self::InSet { set, go, place, .. } => {
                LearnRoute::in_go(set, *go, SetPage::Puzzle(*place))
            }
            Self::Mistake { id, .. } => LearnRoute::Mistake(*id),
        }
    }

    /// The route to share. It gives away neither a move nor the idea.
    pub(super) fn shared_route(&self, Exercise { game, .. }: &Exercise) -> Route {
        match self {
            Self::Step { .. } | Self::Daily { .. } => Route::learn(self.route()),
            Self::Puzzle { puzzle, .. } => Route::learn(LearnRoute::Puzzle(puzzle.number, None)),
            Self::InSet { set, .. } => Route::learn(LearnRoute::set(set, SetPage::Continue)),
            Self::Mistake { .. } => Route::study_of(game, game.cursor()),
        }
    }

    /// What its result is kept under.
    pub(crate) fn task(&self) -> Task {
        match self {
            Self::Step { lesson, step } => Task::Step(lesson.name.clone(), *step),
            Self::Puzzle { puzzle, .. } => Task::Puzzle(puzzle.number),
            Self::Daily { day, .. } => Task::Day(*day),
            Self::InSet { puzzle, set, go, .. } => Task::InSet(set.id(), *go, puzzle.number),
            Self::Mistake { id, .. } => Task::Mistake(*id),
        }
    }

    pub(crate) fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Puzzle { puzzle, .. }
            | Self::Daily { puzzle, .. }
            | Self::InSet { puzzle, .. } => Some(puzzle),
            Self::Step { .. } | Self::Mistake { .. } => None,
        }
    }

    /// The puzzle, if what is done here counts for it and for the player's rating.
    pub(super) fn rated_puzzle(&self) -> Option<&Puzzle> {
        self.puzzle().filter(|_| !matches!(self, Self::InSet { is_first_go: false, .. }))
    }

    pub(crate) fn idea(&self) -> Option<&str> {
        match self {
            Self::Step { lesson, .. } => Some(&lesson.idea),
            _ => Some(&self.puzzle()?.idea),
        }
    }
}
