//! Learn's files and the app's own source, for the unit tests.

use std::fs;
use std::path::Path;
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

/// All the Rust in a folder, or in the file of that name.
pub(crate) fn source_under(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}
