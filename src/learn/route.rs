//! The addresses within Learn: `learn`, `lesson=fork`, `puzzle=417` and `puzzle=daily`.

use std::fmt;

use super::{Day, Lesson, PuzzleNumber};
use crate::notation::{find_word, quote, starts_with_word};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LearnRoute {
    Menu,
    Lesson(Lesson),
    Puzzle(PuzzleNumber),
    Daily(Day),
    /// Whichever suits the player, in one game or in any.
    NextPuzzle(Option<Variant>),
}

/// Why something in Learn cannot be opened. A text is what the address had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LearnRouteError {
    NotANumber(String),
    NoSuchLesson(String),
    NoSuchPuzzle { number: PuzzleNumber, last: usize },
    CutOff,
    NotLoaded,
}

impl LearnRoute {
    /// Reads a fragment, less its `#`. `None` means that it is not about Learn at all.
    pub(crate) fn read(fragment: &str, today: Day) -> Option<Result<Self, LearnRouteError>> {
        if let Some(value) = find_word(fragment, "puzzle") {
            return Some(match value.as_deref() {
                None => Err(LearnRouteError::CutOff),
                Some("daily") => Ok(Self::Daily(today)),
                Some(text) => text
                    .parse()
                    .map(Self::Puzzle)
                    .map_err(|_| LearnRouteError::NotANumber(quote(text))),
            });
        }
        if let Some(value) = find_word(fragment, "lesson") {
            let parse = |text: String| {
                text.parse().map_err(|_| LearnRouteError::NoSuchLesson(quote(&text)))
            };
            return Some(value.ok_or(LearnRouteError::CutOff).and_then(parse).map(Self::Lesson));
        }
        starts_with_word(fragment, "learn").then_some(Ok(Self::Menu))
    }
}

impl fmt::Display for LearnRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Menu | Self::NextPuzzle(_) => f.write_str("learn"),
            Self::Lesson(lesson) => write!(f, "lesson={}", <&str>::from(lesson)),
            Self::Puzzle(number) => write!(f, "puzzle={number}"),
            Self::Daily(_) => f.write_str("puzzle=daily"),
        }
    }
}
