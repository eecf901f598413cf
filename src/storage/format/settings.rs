//! A setting that is absent has its default, and one that this page does not know is kept as it
//! is. So a new setting needs no new version.

use std::fmt;

use nojson::{DisplayJson, JsonFormatter};

use super::VERSION;
use crate::library::{Setting, SettingValue, Settings};
use crate::storage::json::{JsonResult, JsonText, Record, Value, object};

impl DisplayJson for SettingValue {
    fn fmt(&self, f: &mut JsonFormatter<'_, '_>) -> fmt::Result {
        match self {
            Self::Cleared => f.inner_mut().write_str("null"),
            Self::Flag(is_on) => f.value(is_on),
            Self::Text(text) => f.value(text),
            Self::Unknown(json) => f.inner_mut().write_str(json),
        }
    }
}

pub(super) fn write(settings: &Settings) -> JsonText {
    let by_key = |field: fn(&Setting) -> &dyn DisplayJson| {
        object(&Vec::from_iter(settings.all().iter().map(|it| (it.key.as_str(), field(it)))))
    };
    let (values, changed) = (by_key(|it| &it.value), by_key(|it| &it.changed));
    object(&[("version", &VERSION), ("values", &values), ("changed", &changed)])
}

/// A setting with no time, such as one that was added by hand, counts as the oldest.
pub(in crate::storage) fn read(record: &mut Record) -> JsonResult<Settings> {
    let (mut settings, mut times) =
        (Settings::default(), record.optional("changed", Value::record)?);
    for (key, value) in record.need("values")?.record()?.members {
        let changed = times.as_mut().and_then(|it| it.take(&key)).map_or(Ok(0), Value::plain)?;
        settings.put(Setting { key: key.into_owned(), changed, value: read_value(value) });
    }
    Ok(settings)
}

fn read_value(value: Value) -> SettingValue {
    match (value.0.as_raw_str(), value.plain(), value.parse_string()) {
        ("null", ..) => SettingValue::Cleared,
        (_, Ok(is_on), _) => SettingValue::Flag(is_on),
        (.., Ok(text)) => SettingValue::Text(text),
        (json, ..) => SettingValue::Unknown(json.to_owned()),
    }
}
