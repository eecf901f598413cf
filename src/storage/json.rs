//! Reading and writing JSON, through nojson. serde's derived readers were a tenth of the download.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use nojson::{DisplayJson, JsonFormatter, JsonParseError, RawJsonValue};

/// Where in a text something is missing or wrong, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct JsonError(pub(super) usize);

impl From<JsonParseError> for JsonError {
    fn from(error: JsonParseError) -> Self {
        Self(error.position())
    }
}

pub(super) type JsonResult<T> = Result<T, JsonError>;

/// One value of a text that has been parsed.
#[derive(Clone, Copy)]
pub(super) struct Value<'a>(pub(super) RawJsonValue<'a, 'a>);

impl<'a> Value<'a> {
    pub(super) fn error(self) -> JsonError {
        JsonError(self.0.position())
    }

    pub(super) fn record(self) -> JsonResult<Record<'a>> {
        let mut members = Vec::with_capacity(8);
        for (key, value) in self.0.to_object()? {
            members.push((key.to_unquoted_string_str()?, Self(value)));
        }
        Ok(Record { whole: self, members })
    }

    pub(super) fn items(self) -> JsonResult<Vec<Self>> {
        Ok(self.0.to_array()?.map(Self).collect())
    }

    pub(super) fn each<T>(self, read: impl Fn(Self) -> JsonResult<T>) -> JsonResult<Vec<T>> {
        self.items()?.into_iter().map(read).collect()
    }

    /// An array of just this length.
    pub(super) fn tuple<const N: usize>(self) -> JsonResult<[Self; N]> {
        self.items()?.try_into().map_err(|_| self.error())
    }

    pub(super) fn or_null<T>(
        self,
        read: impl FnOnce(Self) -> JsonResult<T>,
    ) -> JsonResult<Option<T>> {
        if self.0.kind().is_null() { Ok(None) } else { read(self).map(Some) }
    }

    pub(super) fn text(self) -> JsonResult<Cow<'a, str>> {
        Ok(self.0.to_unquoted_string_str()?)
    }

    /// A string that spells an id, or one of an enum's values as links do.
    pub(super) fn parse_string<T: FromStr>(self) -> JsonResult<T> {
        self.text()?.parse().map_err(|_| self.error())
    }

    /// A whole number, or `true` or `false`.
    pub(super) fn plain<T: FromStr>(self) -> JsonResult<T> {
        self.0.as_raw_str().parse().map_err(|_| self.error())
    }
}

/// An object whose members are taken out as they are read, so that an unknown one is noticed.
pub(super) struct Record<'a> {
    pub(super) whole: Value<'a>,
    pub(super) members: Vec<(Cow<'a, str>, Value<'a>)>,
}

impl<'a> Record<'a> {
    /// A member, unless it is absent or `null`.
    pub(super) fn take(&mut self, key: &str) -> Option<Value<'a>> {
        let index = self.members.iter().position(|(name, _)| name == key)?;
        Some(self.members.swap_remove(index).1).filter(|value| !value.0.kind().is_null())
    }

    /// A member that must be there.
    pub(super) fn need(&mut self, key: &str) -> JsonResult<Value<'a>> {
        self.take(key).ok_or(self.whole.error())
    }

    pub(super) fn optional<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(Value<'a>) -> JsonResult<T>,
    ) -> JsonResult<Option<T>> {
        self.take(key).map(read).transpose()
    }

    /// A member as [`Value::parse_string`] reads it, or else `default`.
    pub(super) fn word_or<T: FromStr>(&mut self, key: &str, default: T) -> JsonResult<T> {
        self.take(key).map_or(Ok(default), Value::parse_string)
    }

    /// Fails if a member has not been read. A misspelt one would otherwise pass for a default.
    pub(super) fn finish(self) -> JsonResult<()> {
        self.members.first().map_or(Ok(()), |(_, value)| Err(value.error()))
    }
}

/// The text of a value, which can go into another as it is.
pub(super) struct JsonText(pub(super) String);

impl DisplayJson for JsonText {
    fn fmt(&self, f: &mut JsonFormatter<'_, '_>) -> fmt::Result {
        f.inner_mut().write_str(&self.0)
    }
}

pub(super) fn object(members: &[(&str, &dyn DisplayJson)]) -> JsonText {
    JsonText(nojson::object(|object| object.members(members.iter().copied())).to_string())
}

/// An object without its `null` members.
pub(super) fn sparse_object(members: &[(&str, &dyn DisplayJson)]) -> JsonText {
    let is_stored = |(_, value): &(_, &dyn DisplayJson)| nojson::Json(value).to_string() != "null";
    object(&Vec::from_iter(members.iter().copied().filter(is_stored)))
}

/// A value for [`sparse_object`], which leaves a default out.
pub(super) fn unless<T: PartialEq + Copy>(value: T, default: T) -> Option<T> {
    (value != default).then_some(value)
}

pub(super) fn tuple(items: &[&dyn DisplayJson]) -> JsonText {
    JsonText(nojson::Json(items).to_string())
}

/// An enum's stored spelling, which [`Value::parse_string`] reads.
pub(super) fn spelling(value: impl Into<&'static str>) -> &'static str {
    value.into()
}
