//! Where the site's other files are. The page names them, since each release has its own folder.

use gloo::utils::document;

pub(crate) fn worker_script() -> String {
    named_by("data-worker")
}

pub(crate) fn puzzles() -> String {
    named_by("data-puzzles")
}

fn named_by(attribute: &str) -> String {
    let root = document().get_element_by_id("app");
    root.and_then(|root| root.get_attribute(attribute)).unwrap_or_default()
}
