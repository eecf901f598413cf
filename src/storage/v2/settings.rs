use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use strum::VariantArray;

use super::{VERSION, parse};
use crate::library::{Settings, Switch};
use crate::rules::Mark;

const LANGUAGE: &str = "language";
const LINK_NAME: &str = "name-in-links";

/// A setting that is absent has its default, and one that this page does not know is kept as it
/// is. So a new setting needs no new version.
#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct StoredSettings {
    version: u64,
    values: BTreeMap<String, Box<RawValue>>,
}

impl StoredSettings {
    pub(in crate::storage) fn new(settings: &Settings, previous: Option<Self>) -> Self {
        let mut stored = previous.unwrap_or(Self { version: VERSION, values: BTreeMap::new() });
        for &switch in Switch::VARIANTS {
            stored.set(switch.into(), settings.is_on(switch));
        }
        for mark in Mark::BOTH {
            stored.set(name_key(mark), settings.name_as_typed(mark));
        }
        stored.set(LINK_NAME, settings.link_name());
        match &settings.language {
            Some(code) => stored.set(LANGUAGE, code),
            None => _ = stored.values.remove(LANGUAGE),
        }
        stored
    }

    pub(in crate::storage) fn to_settings(&self) -> Settings {
        let mut settings = Settings::default();
        for &switch in Switch::VARIANTS {
            if let Some(is_on) = self.get(switch.into()).and_then(parse) {
                settings.set(switch, is_on);
            }
        }
        for mark in Mark::BOTH {
            settings.rename(
                mark,
                &self.get(name_key(mark)).and_then(parse::<String>).unwrap_or_default(),
            );
        }
        settings.language = self.get(LANGUAGE).and_then(parse);
        settings.set_link_name(&self.get(LINK_NAME).and_then(parse::<String>).unwrap_or_default());
        settings
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(|value| value.get())
    }

    fn set(&mut self, key: &str, value: impl Serialize) {
        self.values.extend(to_raw_value(&value).map(|value| (key.to_owned(), value)));
    }
}

fn name_key(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "name-x",
        Mark::O => "name-o",
    }
}
