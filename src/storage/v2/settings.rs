//! A setting that is absent has its default, and one that this page does not know is kept as it
//! is. So a new setting needs no new version.

use nojson::{DisplayJson, RawJson};
use strum::VariantArray;

use super::VERSION;
use crate::library::{Settings, Switch};
use crate::rules::Mark;
use crate::storage::json::{Read, Value, Written, object};

const LANGUAGE: &str = "language";
const LINK_NAME: &str = "name-in-links";

/// `previous` is the text that this one replaces.
pub(in crate::storage) fn write(settings: &Settings, previous: Option<&str>) -> Written {
    let switches =
        Vec::from_iter(Switch::VARIANTS.iter().map(|&it| (it.into(), settings.is_on(it))));
    let names = [
        (name_key(Mark::X), settings.name_as_typed(Mark::X)),
        (name_key(Mark::O), settings.name_as_typed(Mark::O)),
        (LINK_NAME, settings.link_name()),
    ];
    let mut values: Vec<(&str, &dyn DisplayJson)> = Vec::new();
    values.extend(switches.iter().map(|(key, is_on)| (*key, is_on as _)));
    values.extend(names.iter().map(|(key, name)| (*key, name as _)));
    values.extend(settings.language.iter().map(|code| (LANGUAGE, code as _)));

    let earlier = previous.and_then(values_in).unwrap_or_default();
    for (key, value) in &earlier {
        if key != LANGUAGE && values.iter().all(|(known, _)| known != key) {
            values.push((key, value));
        }
    }
    object(&[("version", &VERSION), ("values", &object(&values))])
}

pub(in crate::storage) fn read(record: Value) -> Read<Settings> {
    let mut settings = Settings::default();
    for (key, value) in record.get("values")?.members()? {
        let switch = Switch::VARIANTS.iter().find(|&switch| key == <&str>::from(switch));
        let mark = Mark::BOTH.into_iter().find(|&mark| key == name_key(mark));
        // A value of the wrong kind is passed over, like an unknown key.
        match (switch, value.plain(), mark, value.text()) {
            (Some(&switch), Ok(is_on), ..) => settings.set(switch, is_on),
            (.., Some(mark), Ok(name)) => settings.rename(mark, &name),
            (.., Ok(name)) if key == LINK_NAME => settings.set_link_name(&name),
            (.., Ok(code)) if key == LANGUAGE => settings.language = Some(code),
            _ => {}
        }
    }
    Ok(settings)
}

fn values_in(text: &str) -> Option<Vec<(String, Written)>> {
    let json = RawJson::parse(text).ok()?;
    let values = Value(json.value()).get("values").and_then(Value::members).ok()?;
    Some(values.into_iter().map(|(key, it)| (key, Written(it.0.as_raw_str().to_owned()))).collect())
}

fn name_key(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "name-x",
        Mark::O => "name-o",
    }
}
