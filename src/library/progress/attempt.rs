//! How the player has fared at one thing in Learn.

use std::str::FromStr;
use std::{cmp, fmt};

use crate::learn::{Day, GoId, MistakeId, OwnMistake, PuzzleNumber, SetId};
use crate::library::Timestamp;

/// Something in Learn that has a result of its own. A puzzle has separate results as the daily
/// puzzle and in each go at a set.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Task {
    /// A whole lesson, by its name. It stays solved even if the lesson gains steps later.
    Lesson(String),
    /// A lesson's name, and one of its steps, from 1.
    Step(String, u8),
    Puzzle(PuzzleNumber),
    Day(Day),
    Mistake(MistakeId),
    InSet(SetId, GoId, PuzzleNumber),
    /// Who has made a go at a set, and when they last took it up.
    Pupil(SetId, GoId),
}

impl Task {
    /// Whether it stays solved on the board, with a result to share.
    pub(crate) fn keeps_solution(&self) -> bool {
        matches!(self, Self::Day(_) | Self::InSet(..))
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lesson(lesson) => write!(f, "lesson {lesson}"),
            Self::Step(lesson, step) => write!(f, "step {step} {lesson}"),
            Self::Puzzle(number) => write!(f, "puzzle {number}"),
            Self::Day(day) => write!(f, "day {day}"),
            Self::Mistake(id) => write!(f, "mistake {id}"),
            Self::InSet(set, 0, number) => write!(f, "set {set} {number}"),
            Self::InSet(set, go, number) => write!(f, "set {set} {number} {go}"),
            Self::Pupil(set, go) => write!(f, "pupil {set} {go}"),
        }
    }
}

impl FromStr for Task {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let parse = || {
            Some(match text.split(' ').collect::<Vec<_>>()[..] {
                ["lesson", lesson] => Self::Lesson(lesson.to_owned()),
                ["step", step, lesson] => Self::Step(lesson.to_owned(), step.parse().ok()?),
                ["puzzle", number] => Self::Puzzle(number.parse().ok()?),
                ["day", day] => Self::Day(day.parse().ok()?),
                ["mistake", id] => Self::Mistake(id.parse().ok()?),
                ["set", set, number, ref go @ ..] if go.len() < 2 => {
                    let go = go.first().map_or(Some(0), |it| it.parse().ok())?;
                    Self::InSet(set.parse().ok()?, go, number.parse().ok()?)
                }
                ["pupil", set, go] => Self::Pupil(set.parse().ok()?, go.parse().ok()?),
                _ => return None,
            })
        };
        parse().ok_or(())
    }
}

/// How a task has gone, up to when it was first solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TaskResult {
    pub(crate) misses: u8,
    pub(crate) had_hint: bool,
    pub(crate) is_solved: bool,
}

impl TaskResult {
    pub(crate) fn is_flawless(self) -> bool {
        self.misses == 0 && !self.had_hint
    }

    /// Whether the first try succeeded. `None` while that is open.
    pub(crate) fn first_try(self) -> Option<bool> {
        (self.is_solved || !self.is_flawless()).then_some(self.is_flawless())
    }

    /// Takes the solution with fewer misses and hints. If neither is solved, takes the most misses
    /// and any hint.
    fn merged(self, other: Self) -> Self {
        if self.is_solved || other.is_solved {
            cmp::min_by_key(self, other, |it| (!it.is_solved, it.misses, it.had_hint))
        } else {
            let (misses, had_hint) =
                (self.misses.max(other.misses), self.had_hint || other.had_hint);
            Self { misses, had_hint, ..self }
        }
    }
}

/// Where the player has left a task, so that a reload finds it there.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bookmark {
    pub(crate) touched: Timestamp,
    /// The moves since the start, as in a link.
    pub(crate) line: String,
    /// The wrong moves that are marked after those.
    pub(crate) tried: String,
}

/// A player's first try at a puzzle. Only first tries move a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FirstTry {
    pub(crate) at: Timestamp,
    pub(crate) puzzle: PuzzleNumber,
    /// It was solved with no miss and no hint.
    pub(crate) is_solved: bool,
}

/// All that is kept of one task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) task: Task,
    pub(crate) result: TaskResult,
    pub(crate) bookmark: Bookmark,
    /// Only a puzzle has one.
    pub(crate) first_try: Option<FirstTry>,
    /// Only a mistake has this: the time of its review, and the mistake itself.
    pub(crate) mistake: Option<(Timestamp, OwnMistake)>,
    /// Only a pupil has one, as it was typed. It may be empty.
    pub(crate) name: String,
}

impl Attempt {
    pub(crate) fn new(task: Task) -> Self {
        let (result, bookmark) = Default::default();
        Self { task, result, bookmark, first_try: None, mistake: None, name: String::new() }
    }

    /// Merges the results, and keeps the earlier first try and the later bookmark. A solved task's
    /// bookmark wins over an unsolved one's, since it may hold the solution.
    pub(in crate::library) fn merge(&mut self, other: &Self) {
        if (other.result.is_solved, &other.bookmark) > (self.result.is_solved, &self.bookmark) {
            self.bookmark = other.bookmark.clone();
        }
        self.result = self.result.merged(other.result);
        self.first_try = self.first_try.into_iter().chain(other.first_try).min();
        self.mistake = self.mistake.take().max(other.mistake.clone());
        self.name = other.name.as_str().max(&self.name).to_owned();
    }
}
