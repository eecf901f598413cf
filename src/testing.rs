//! Learn's files, for the unit tests.

use std::rc::Rc;

use noughts_messages::Languages;

use crate::learn::LearnContent;
use crate::words;

pub(crate) const PUZZLES: &str = include_str!("../assets/puzzles.txt");

/// The lessons and puzzles. As in the page, getting them also sets Learn's messages, in English.
pub(crate) fn learn_content() -> Rc<LearnContent> {
    thread_local!(static CONTENT: Rc<LearnContent> = {
        let english = Languages::read().unwrap().learn_file("en").unwrap();
        assert!(words::learn::set_words(&english, |day| day.to_string()));
        let lessons = include_str!("../assets/lessons.txt");
        let notes = include_str!("../assets/puzzle-notes.txt");
        LearnContent::read(lessons, PUZZLES, notes).unwrap().into()
    });
    CONTENT.with(Rc::clone)
}
