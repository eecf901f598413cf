//! Lists the languages in `assets/locales/`, so that adding one is adding a file.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let mut languages = Vec::new();
    for entry in fs::read_dir("assets/locales")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "json") {
            let catalogue: serde_json::Value = serde_json::from_str(&fs::read_to_string(&path)?)
                .map_err(|error| format!("{}: {error}", path.display()))?;
            let code = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            languages.push((
                code.clone(),
                catalogue["language.name"].as_str().map_or(code, String::from),
            ));
        }
    }
    languages.sort();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&{languages:?}"))?)
}
