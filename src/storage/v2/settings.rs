use crate::library::{Setting, SettingValue, Settings};
use crate::storage::json::{JsonResult, Value};

/// Reads version 2's settings. They have no times, and so count as the oldest.
pub(in crate::storage) fn read(record: Value) -> JsonResult<Settings> {
    let mut settings = Settings::default();
    for (key, value) in record.get("values")?.members()? {
        settings.put(Setting { key, changed: 0, value: read_value(value) });
    }
    Ok(settings.without_defaults())
}

pub(in crate::storage) fn read_value(value: Value) -> SettingValue {
    match (value.0.as_raw_str(), value.plain(), value.text()) {
        ("null", ..) => SettingValue::Cleared,
        (_, Ok(is_on), _) => SettingValue::Flag(is_on),
        (.., Ok(text)) => SettingValue::Text(text),
        (json, ..) => SettingValue::Unknown(json.to_owned()),
    }
}
