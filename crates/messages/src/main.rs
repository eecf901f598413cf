//! Trunk's hook: writes each language's two files into the site that is being built.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use noughts_messages::Languages;

fn main() -> Result<(), Box<dyn Error>> {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("TRUNK_STAGING_DIR is not set")?;
    let folder = PathBuf::from(site).join("app").join("locales");
    fs::create_dir_all(&folder)?;

    let languages = Languages::read()?;
    for code in languages.catalogues.keys() {
        fs::write(folder.join(format!("{code}.json")), languages.page_file(code)?)?;
        fs::write(folder.join(format!("{code}.learn.txt")), languages.learn_file(code)?)?;
    }
    Ok(())
}
