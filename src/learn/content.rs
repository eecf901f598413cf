//! The lessons and puzzles that Learn downloads.

use noughts::Variant;

use super::lessons::read_lessons;
use super::{Book, Lesson};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LearnContent {
    pub(crate) lessons: Vec<Lesson>,
    pub(crate) book: Book,
}

impl LearnContent {
    /// Parses the three files. `None` unless all of them are whole.
    pub(crate) fn read(lessons: &str, puzzles: &str, notes: &str) -> Option<Self> {
        Some(Self { lessons: read_lessons(lessons)?, book: Book::read(puzzles, notes)? })
    }

    pub(crate) fn lesson(&self, name: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.name == name)
    }

    /// One game's lessons, in order.
    pub(crate) fn course(&self, variant: Variant) -> Vec<&Lesson> {
        self.lessons.iter().filter(|lesson| lesson.variant == variant).collect()
    }
}
