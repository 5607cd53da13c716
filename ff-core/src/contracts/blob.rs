//! Payloads and results in JSON.
//!
//! Bytes are `payload` where they are a JSON value, `payload_text` where they are other UTF-8, and
//! `payload_base64` otherwise; `result` likewise. JSON with line breaks or outer blanks is embedded
//! without them, and `payload_text` then stands beside it with the exact bytes.

use base64::{Engine, prelude::BASE64_STANDARD};
use bytes::Bytes;
use serde::{Deserialize, Deserializer, Serializer, de::Error, ser::SerializeMap};
use serde_json::value::RawValue;

/// A field that holds bytes, or perhaps none.
pub(super) trait Field {
    fn bytes(&self) -> Option<&Bytes>;
    fn from_bytes(bytes: Option<Bytes>) -> Self;
}

impl Field for Bytes {
    fn bytes(&self) -> Option<&Bytes> {
        Some(self)
    }

    fn from_bytes(bytes: Option<Bytes>) -> Self {
        bytes.unwrap_or_default()
    }
}

impl Field for Option<Bytes> {
    fn bytes(&self) -> Option<&Bytes> {
        self.as_ref()
    }

    fn from_bytes(bytes: Option<Bytes>) -> Self {
        bytes
    }
}

pub(super) mod payload {
    pub(crate) fn serialize<S: serde::Serializer>(
        field: &impl super::Field,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        super::write(["payload", "payload_text", "payload_base64"], field.bytes(), to)
    }
}

pub(super) mod result {
    pub(crate) fn serialize<S: serde::Serializer>(
        field: &impl super::Field,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        super::write(["result", "result_text", "result_base64"], field.bytes(), to)
    }
}

pub(super) mod published {
    pub(crate) fn serialize<S: serde::Serializer>(
        field: &impl super::Field,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        super::write(["published", "published_text", "published_base64"], field.bytes(), to)
    }
}

/// The text as a JSON value on one line, if it is one.
fn embedded(text: &str) -> Option<Box<RawValue>> {
    let value: &RawValue = serde_json::from_str(text).ok()?;
    // A line break inside valid JSON is never inside a string.
    RawValue::from_string(value.get().split(['\n', '\r']).map(str::trim).collect()).ok()
}

fn write<S: Serializer>(
    [json, text, base64]: [&str; 3],
    bytes: Option<&Bytes>,
    to: S,
) -> Result<S::Ok, S::Error> {
    let mut map = to.serialize_map(None)?;
    match bytes.map(|bytes| (bytes, str::from_utf8(bytes))) {
        None => {}
        Some((bytes, Err(_))) => map.serialize_entry(base64, &BASE64_STANDARD.encode(bytes))?,
        Some((_, Ok(exact))) => {
            let value = embedded(exact);
            if let Some(value) = &value {
                map.serialize_entry(json, value)?;
            }
            if value.is_none_or(|value| value.get() != exact) {
                map.serialize_entry(text, exact)?;
            }
        }
    }
    map.end()
}

/// Reads a field that is present, so that `null` is a value.
pub(super) fn present<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<Box<RawValue>>, D::Error> {
    Deserialize::deserialize(from).map(Some)
}

pub(super) fn read<F: Field, E: Error>(
    name: &str,
    json: Option<Box<RawValue>>,
    text: Option<String>,
    base64: Option<String>,
) -> Result<F, E> {
    // Beside another form, `null` is a field that was left out.
    let json = json.filter(|json| json.get() != "null" || (text.is_none() && base64.is_none()));
    let bytes = match (json, text, base64) {
        (None, None, None) => None,
        (Some(json), None, None) => Some(String::from(Box::<str>::from(json)).into()),
        (None, Some(text), None) => Some(text.into()),
        (Some(json), Some(text), None) if same_value(&json, &text) => Some(text.into()),
        (None, None, Some(base64)) => match BASE64_STANDARD.decode(base64) {
            Ok(bytes) => Some(bytes.into()),
            Err(error) => return Err(E::custom(format!("{name}_base64 is not base64: {error}"))),
        },
        _ => {
            return Err(E::custom(format!(
                "give only one of {name}, {name}_text and {name}_base64"
            )));
        }
    };
    Ok(F::from_bytes(bytes))
}

fn same_value(json: &RawValue, text: &str) -> bool {
    let parse = |text| serde_json::from_str::<serde_json::Value>(text).ok();
    embedded(text).is_some_and(|value| value.get() == json.get())
        || parse(text).is_some_and(|value| Some(value) == parse(json.get()))
}
