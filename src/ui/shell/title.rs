//! The document's title, by which tabs, bookmarks and the history's entries are told apart.

use gloo::utils::document;

#[derive(Default)]
pub(super) struct Title {
    /// The page's own, while a screen's stands in its place.
    usual: Option<String>,
}

impl Title {
    /// `None` brings back the page's own.
    pub(super) fn show(&mut self, title: Option<String>) {
        if title.is_some() {
            self.usual.get_or_insert_with(|| document().title());
        }
        if let Some(title) = title.or_else(|| self.usual.take()) {
            document().set_title(&title);
        }
    }
}
