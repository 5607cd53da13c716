//! Reading JSON, and saying where and why it was refused.

use super::{frugal::Frugal, human::shortened};
use ff_core::Bytes;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};
use std::collections::BTreeMap;

pub use ff_core::internal::added_members;

/// Reads arguments, in bounded memory.
pub fn read<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    let strictly = |json: &[u8]| serde_json::from_slice(json).map(|Frugal(value)| value);
    strictly(json).or_else(|error| match is_lone_surrogate(&error.to_string()) {
        true => strictly(with_whole_prose(json, false).ok_or(error)?.get().as_bytes()),
        false => Err(error),
    })
}

/// Whether serde's `message` refuses half of a surrogate pair, such as `\ud83d`.
pub fn is_lone_surrogate(message: &str) -> bool {
    ["lone leading surrogate", "unexpected end of hex escape"]
        .iter()
        .any(|it| message.starts_with(it))
}

/// An object with U+FFFD for each lone surrogate in its text for people. Python makes those of a file's name that is not UTF-8,
/// and JavaScript of a string that it cuts, and a failure must not go unrecorded for that. Names and keys are never
/// mended, since two would become one.
fn with_whole_prose(object: &[u8], is_inner: bool) -> Option<Box<RawValue>> {
    let Frugal::<BTreeMap<String, Box<RawValue>>>(mut fields) =
        serde_json::from_slice(object).ok()?;
    for (name, value) in &mut fields {
        match (name.as_str(), value.get()) {
            ("error" | "message" | "reason", text) if text.starts_with('"') => {
                // As bytes, a lone surrogate is three that are no UTF-8, of which the first is 0xED.
                let bytes: Bytes = serde_json::from_str(text).ok()?;
                let pieces = bytes.utf8_chunks().flat_map(|chunk| {
                    [chunk.valid(), if chunk.invalid() == [0xED] { "\u{fffd}" } else { "" }]
                });
                *value = to_raw_value(&pieces.collect::<String>()).ok()?;
            }
            ("unreadable", inner) if !is_inner && inner.starts_with('{') => {
                *value = with_whole_prose(inner.as_bytes(), true)?;
            }
            _ => {}
        }
    }
    to_raw_value(&fields).ok()
}

/// The field that a `T` refuses, such as `members[7].after`. Tracking the path is slow, so only JSON
/// that was refused is read again for it.
pub fn refused_field<T: DeserializeOwned>(json: &[u8]) -> Option<String> {
    let refusal = |json: &[u8]| {
        let again = &mut serde_json::Deserializer::from_slice(json);
        serde_path_to_error::deserialize::<_, Frugal<T>>(again).err()
    };
    let refusal = match refusal(json)? {
        first if is_lone_surrogate(&first.inner().to_string()) => with_whole_prose(json, false)
            .map_or(Some(first), |whole| refusal(whole.get().as_bytes()))?,
        first => first,
    };
    refusal.path().iter().next()?;
    Some(shortened(&refusal.path().to_string(), 200))
}

/// serde's `message` at a bounded length. A value of the wrong type is left out: it may be a payload in
/// the wrong place, and errors end up in logs.
pub fn cause(message: &str) -> String {
    if is_lone_surrogate(message) {
        return "the text has a lone surrogate, which is no character; remove it, or send bytes as base64".into();
    }
    let unquoted = || {
        let (found, expected) =
            message.strip_prefix("invalid type: ")?.rsplit_once(", expected ")?;
        let sort = found.split(['`', '"']).next()?.trim_end();
        Some(format!("invalid type: {sort}, expected {expected}"))
    };
    shortened(unquoted().as_deref().unwrap_or(message), 1000)
}
