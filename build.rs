//! Numbers the messages, and writes English as constants for `src/words/catalogue.rs`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use noughts_messages::{FOLDER, Languages};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");

    let languages = Languages::read()?;
    let names: Vec<_> = (languages.catalogues.iter())
        .map(|(code, catalogue)| (code, catalogue.get("language.name").unwrap_or(code)))
        .collect();
    let (page_keys, learn_keys) = languages.keys();
    let first_of_learn = page_keys.len();
    let keys = [page_keys, learn_keys].concat();
    let english = languages.page_messages("en")?;

    let source = format!(
        "/// Each language's code, and its own name.
        pub(crate) const LANGUAGES: &[(&str, &str)] = &{names:?};
        /// Every message's key in order, with Learn's last. Only the compiler and tests read them.
        pub(super) const KEYS: &[&str] = &{keys:?};
        const ENGLISH: &str = {english:?};
        /// The messages from this number on are Learn's, which are downloaded with it.
        const FIRST_OF_LEARN: usize = {first_of_learn};"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), source)?)
}
