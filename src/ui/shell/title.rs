//! The document's title, by which tabs, bookmarks and the history's entries are told apart.

use gloo::utils::document;

#[derive(Default)]
pub(super) struct Title {
    /// The page's own.
    usual: String,
    /// A screen's, while it stands in that one's place.
    shown: Option<String>,
}

impl Title {
    /// `None` brings back the page's own.
    pub(super) fn show(&mut self, title: Option<String>) {
        if title.is_none() && self.shown.is_none() {
            return;
        }
        // `language.js` writes the page's own again whenever the language changes.
        let current = document().title();
        if self.shown.as_ref() != Some(&current) {
            self.usual = current;
        }
        document().set_title(title.as_ref().unwrap_or(&self.usual));
        self.shown = title;
    }
}
