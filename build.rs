//! Numbers the messages in `assets/locales/`, and packs each language in that order.
//!
//! English is compiled into the page. The others, and Learn's part of every one, become the files
//! that it fetches, which `src/words/catalogue.rs` reads.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::time::UNIX_EPOCH;

#[path = "src/words/packing.rs"]
mod packing;

use packing::{Catalogue, MESSAGE_END};

const SOURCES: &str = "assets/locales";
/// Not under `OUT_DIR`, since Trunk's hook has no way to learn where that is.
const PACKED: &str = "target/locales";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCES}");
    println!("cargo::rerun-if-changed={PACKED}/en.json");

    let languages = read_languages()?;
    let english = languages.get("en").ok_or("en.json is missing")?;
    let keys: BTreeSet<_> =
        english.keys().filter_map(|key| Some(packing::split_key(key)?.0)).collect();
    let (learn_keys, keys): (Vec<_>, Vec<_>) =
        keys.into_iter().partition(|key| packing::is_for_learn(key));
    write_constants(
        &languages,
        &[&keys[..], &learn_keys].concat(),
        &packing::pack(english, &keys)?,
    )?;
    write_packed(&languages, &keys)?;
    write_learn_words(&languages, english, &learn_keys)
}

/// By code, such as `de`.
fn read_languages() -> Result<BTreeMap<String, Catalogue>, Box<dyn Error>> {
    let mut languages = BTreeMap::new();
    for entry in fs::read_dir(SOURCES)? {
        let path = entry?.path();
        let Some(code) = path.file_name().and_then(|it| it.to_str()?.strip_suffix(".json")) else {
            continue;
        };
        let text = fs::read_to_string(&path)?;
        let catalogue = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| format!("{}: {error}", path.display()))?;
        languages.insert(code.to_owned(), catalogue);
    }
    Ok(languages)
}

fn write_constants(
    languages: &BTreeMap<String, Catalogue>,
    keys: &[&str],
    english: &str,
) -> Result<(), Box<dyn Error>> {
    let names: Vec<_> = languages
        .iter()
        .map(|(code, it)| (code, it.get("language.name").unwrap_or(code)))
        .collect();
    let ends = english.match_indices(MESSAGE_END).map(|(index, _)| index + 1);
    let starts: Vec<_> = [0].into_iter().chain(ends).collect();
    let source = format!(
        "/// Each language's code, and its own name.
        pub(crate) const LANGUAGES: &[(&str, &str)] = &{names:?};
        /// In order, with Learn's last. Only the compiler and the tests read them.
        pub(super) const KEYS: &[&str] = &{keys:?};
        const ENGLISH: &str = {english:?};
        /// Where each message starts in `ENGLISH`, and then where that ends.
        const STARTS: &[u16] = &{starts:?};"
    );
    Ok(fs::write(Path::new(&std::env::var("OUT_DIR")?).join("messages.rs"), source)?)
}

fn write_packed(
    languages: &BTreeMap<String, Catalogue>,
    keys: &[&str],
) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(PACKED)?;
    for entry in fs::read_dir(PACKED)? {
        let path = entry?.path();
        let code = path.file_name().and_then(|name| name.to_str()?.split('.').next());
        if code.is_none_or(|code| !languages.contains_key(code)) {
            fs::remove_file(path)?;
        }
    }
    for (code, catalogue) in languages {
        let messages =
            packing::pack(catalogue, keys).map_err(|error| format!("{code}.json: {error}"))?;
        // The page's scripts read the rest by key, before there is any wasm.
        let mut file = catalogue.clone();
        file.retain(|key, _| packing::split_key(key).is_none());
        file.insert("messages".to_owned(), messages);
        if code == "en" {
            let codes: Vec<_> = languages.keys().map(String::as_str).collect();
            file.insert("languages".to_owned(), codes.join(" "));
        }

        let path = format!("{PACKED}/{code}.json");
        fs::write(&path, serde_json::to_string(&file)?)?;
        // Cargo is to run this again if the file has gone, but not because it is new.
        File::options().write(true).open(&path)?.set_modified(UNIX_EPOCH)?;
    }
    Ok(())
}

/// The page has no English of Learn's to fall back on, so each file has its gaps filled here.
fn write_learn_words(
    languages: &BTreeMap<String, Catalogue>,
    english: &Catalogue,
    keys: &[&str],
) -> Result<(), Box<dyn Error>> {
    for (code, catalogue) in languages {
        let mut whole = english.clone();
        whole.extend(catalogue.clone().into_iter().filter(|(_, text)| !text.is_empty()));
        fs::write(format!("{PACKED}/{code}.learn.txt"), packing::pack(&whole, keys)?)?;
    }
    Ok(())
}
