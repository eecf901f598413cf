//! Numbers the messages, and writes English as constants for `src/words/catalogue.rs`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use noughts_messages::{FOLDER, Languages, MESSAGE_END};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");

    let languages = Languages::read()?;
    let names: Vec<_> = (languages.catalogues.iter())
        .map(|(code, catalogue)| (code, catalogue.get("language.name").unwrap_or(code)))
        .collect();
    let (page_keys, learn_keys) = languages.keys();
    let keys = [page_keys, learn_keys].concat();
    let english = languages.page_messages("en")?;
    let ends = english.match_indices(MESSAGE_END).map(|(index, _)| index + 1);
    let starts: Vec<_> = [0].into_iter().chain(ends).collect();

    let source = format!(
        "/// Each language's code, and its own name.
        pub(crate) const LANGUAGES: &[(&str, &str)] = &{names:?};
        /// Every message's key in order, with Learn's last. Only the compiler and tests read them.
        pub(super) const KEYS: &[&str] = &{keys:?};
        const ENGLISH: &str = {english:?};
        /// Where each message starts in `ENGLISH`, and then where that ends.
        const STARTS: &[u16] = &{starts:?};"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), source)?)
}
