//! Reading and writing JSON, through nojson. serde's derived readers were a tenth of the download.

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

impl Value<'_> {
    pub(super) fn error(self) -> JsonError {
        JsonError(self.0.position())
    }

    /// An object's members, in order.
    pub(super) fn members(self) -> JsonResult<Vec<(String, Self)>> {
        self.0.to_object()?.map(|(key, value)| Ok((Self(key).text()?, Self(value)))).collect()
    }

    /// A member that must be there.
    pub(super) fn get(self, key: &str) -> JsonResult<Self> {
        self.0.to_member(key)?.optional().map(Self).ok_or(self.error())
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

    pub(super) fn text(self) -> JsonResult<String> {
        Ok(self.0.to_unquoted_string_str()?.into_owned())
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

pub(super) fn tuple(items: &[&dyn DisplayJson]) -> JsonText {
    JsonText(nojson::Json(items).to_string())
}

/// An enum's stored spelling, which [`Value::parse_string`] reads.
pub(super) fn spelling(value: impl Into<&'static str>) -> &'static str {
    value.into()
}
