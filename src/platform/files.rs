//! Where the site's other files are. The page names their folder, since each release has its own.

use gloo::utils::document;

pub(crate) fn address_of(file: &str) -> String {
    let root = document().get_element_by_id("app");
    root.and_then(|root| root.get_attribute("data-files")).unwrap_or_default() + file
}
