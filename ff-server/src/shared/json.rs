//! Reading JSON, and saying where and why it was refused.

use super::{frugal::Frugal, human::shortened};
use serde::de::DeserializeOwned;

pub use ff_core::internal::added_members;

/// Reads arguments, in bounded memory.
pub fn read<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(json).map(|Frugal(value)| value)
}

/// The field that a `T` refuses, such as `members[7].after`. Tracking the path is slow, so only JSON
/// that was refused is read again for it.
pub fn refused_field<T: DeserializeOwned>(json: &[u8]) -> Option<String> {
    let again = &mut serde_json::Deserializer::from_slice(json);
    let refusal = serde_path_to_error::deserialize::<_, Frugal<T>>(again).err()?;
    refusal.path().iter().next()?;
    Some(shortened(&refusal.path().to_string(), 200))
}

/// serde's `message` at a bounded length. A value of the wrong type is left out: it may be a payload in
/// the wrong place, and errors end up in logs.
pub fn cause(message: &str) -> String {
    let unquoted = || {
        let (found, expected) =
            message.strip_prefix("invalid type: ")?.rsplit_once(", expected ")?;
        let sort = found.split(['`', '"']).next()?.trim_end();
        Some(format!("invalid type: {sort}, expected {expected}"))
    };
    shortened(unquoted().as_deref().unwrap_or(message), 1000)
}
