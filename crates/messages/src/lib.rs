//! The app's languages, from the JSON that translators edit to the packed text that the page reads.
//!
//! The app's `build.rs` compiles English into the page, and `pack-languages` writes the files that
//! the page fetches. Both number the messages with [`Languages`], so they agree.

mod packing;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

use nojson::Json;

pub use packing::{Catalogue, MESSAGE_END, is_for_learn, pack, split_key, unpack};

/// The folder of the languages, from the project's root.
pub const FOLDER: &str = "assets/locales";

/// The game's own messages that the page's scripts show before the wasm runs.
pub const SHOWN_EARLY: [&str; 4] =
    ["app.title", "headline.turn.mark", "headline.turn.name", "game.classic.rule"];

pub struct Languages {
    /// Each language by its code, such as `de`. English is always there.
    pub catalogues: BTreeMap<String, Catalogue>,
}

impl Languages {
    /// Reads every file in [`FOLDER`].
    pub fn read() -> Result<Self, Box<dyn Error>> {
        let mut catalogues = BTreeMap::new();
        for entry in fs::read_dir(FOLDER)? {
            let path = entry?.path();
            if let Some(code) = path.file_name().and_then(|it| it.to_str()?.strip_suffix(".json")) {
                let catalogue = read_catalogue(&path)
                    .map_err(|error| format!("{}: {error}", path.display()))?;
                catalogues.insert(code.to_owned(), catalogue);
            }
        }
        if !catalogues.contains_key("en") {
            return Err("en.json is missing".into());
        }
        Ok(Self { catalogues })
    }

    /// The keys of the messages in the order of their numbers: the page's, and then Learn's.
    pub fn keys(&self) -> (Vec<&str>, Vec<&str>) {
        let keys: BTreeSet<_> =
            self.catalogues["en"].keys().filter_map(|key| Some(split_key(key)?.0)).collect();
        keys.into_iter().partition(|key| !is_for_learn(key))
    }

    /// A language's packed messages, without Learn's.
    pub fn page_messages(&self, code: &str) -> Result<String, String> {
        pack(&self.catalogues[code], &self.keys().0)
            .map_err(|error| format!("{code}.json: {error}"))
    }

    /// The JSON that `assets/language.js` fetches. It has the packed messages, and by key the few
    /// that are shown before the wasm runs.
    pub fn page_file(&self, code: &str) -> Result<String, String> {
        let mut file = self.catalogues[code].clone();
        file.retain(|key, _| split_key(key).is_none() || SHOWN_EARLY.contains(&key.as_str()));
        file.insert("messages".to_owned(), self.page_messages(code)?);
        if code == "en" {
            let codes: Vec<_> = self.catalogues.keys().map(String::as_str).collect();
            file.insert("languages".to_owned(), codes.join(" "));
        }
        Ok(Json(file).to_string())
    }

    /// Learn's packed messages. The page has no English for them, so that fills any gaps here.
    pub fn learn_file(&self, code: &str) -> Result<String, String> {
        let mut whole = self.catalogues["en"].clone();
        whole
            .extend(self.catalogues[code].clone().into_iter().filter(|(_, text)| !text.is_empty()));
        pack(&whole, &self.keys().1).map_err(|error| format!("{code}.json: {error}"))
    }
}

fn read_catalogue(path: &Path) -> Result<Catalogue, Box<dyn Error>> {
    let file = fs::read_to_string(path)?;
    let text = file.trim_start_matches('\u{feff}');
    match text.parse() {
        Ok(Json(catalogue)) => Ok(catalogue),
        Err(error) => {
            let line = 1 + text.bytes().take(error.position()).filter(|&it| it == b'\n').count();
            Err(format!("line {line}: {error}").into())
        }
    }
}
