//! The document's title, by which tabs, bookmarks and the history's entries are told apart.

use gloo::utils::document;

#[derive(Default)]
pub(super) struct Title {
    /// The title from `index.html`, in the page's language.
    usual: String,
    /// The open screen's title, while it replaces the usual one.
    shown: Option<String>,
}

impl Title {
    /// Sets the title. `None` brings back the usual one.
    pub(super) fn show(&mut self, title: Option<String>) {
        if title.is_none() && self.shown.is_none() {
            return;
        }
        // `language.js` writes the usual title again whenever the language changes.
        let current = document().title();
        if self.shown.as_ref() != Some(&current) {
            self.usual = current;
        }
        document().set_title(title.as_ref().unwrap_or(&self.usual));
        self.shown = title;
    }
}
