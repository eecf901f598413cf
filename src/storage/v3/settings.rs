//! A setting that is absent has its default, and one that this page does not know is kept as it
//! is. So a new setting needs no new version.

use std::fmt;

use nojson::{DisplayJson, JsonFormatter};

use super::VERSION;
use crate::library::{Setting, SettingValue, Settings};
use crate::storage::json::{JsonResult, JsonText, Value, object};
use crate::storage::v2::settings::read_value;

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

pub(in crate::storage) fn write(settings: &Settings) -> JsonText {
    let by_key = |field: fn(&Setting) -> &dyn DisplayJson| {
        object(&Vec::from_iter(settings.all().iter().map(|it| (it.key.as_str(), field(it)))))
    };
    let (values, changed) = (by_key(|it| &it.value), by_key(|it| &it.changed));
    object(&[("version", &VERSION), ("values", &values), ("changed", &changed)])
}

pub(in crate::storage) fn read(record: Value) -> JsonResult<Settings> {
    let (mut settings, times) = (Settings::default(), record.get("changed")?);
    for (key, value) in record.get("values")?.members()? {
        let changed = times.get(&key)?.plain()?;
        settings.put(Setting { key, changed, value: read_value(value) });
    }
    Ok(settings)
}
