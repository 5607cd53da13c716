//! Values as JSON: written only if they will read back, and refused without being quoted.

use super::finite::Finite;
use crate::worker::check_decoded;
use bytes::Bytes;
use ff_core::{EngineError, Result};
use serde::{Serialize, de::DeserializeOwned};

pub(crate) fn to_json(what: &str, value: &impl Serialize) -> Result<Bytes> {
    let failed = |error: serde_json::Error| {
        EngineError::validation(format!("the {what} cannot be written as JSON: {error}"))
            .with_source(error)
    };
    let json = serde_json::to_string(value).map_err(failed)?;
    // That is what serde_json makes of a float which is not finite.
    if json.contains("null") {
        value.serialize(Finite).map_err(failed)?;
    }
    Ok(json.into())
}

/// No bytes at all read as `null`.
pub(crate) fn from_json<T: DeserializeOwned>(what: &str, bytes: &[u8]) -> Result<T> {
    check_decoded(what, bytes)?;
    serde_json::from_slice(if bytes.is_empty() { b"null" } else { bytes }).map_err(|error| {
        let (name, message) = (std::any::type_name::<T>(), error.to_string());
        let place = format!(" at line {} column {}", error.line(), error.column());
        let (cause, place) =
            message.strip_suffix(&place).map_or((&*message, ""), |it| (it, &place));
        let cause = if error.is_data() { without_value(cause) } else { cause.into() };
        EngineError::validation(format!("the {what} does not decode as {name}: {cause}{place}"))
    })
}

/// What serde says of wrong data, as far as that comes from the type. Errors end up in logs.
fn without_value(cause: &str) -> String {
    const ABOUT_TYPE: [&str; 4] =
        ["missing field", "duplicate field", "invalid length", "data did not match"];
    const ABOUT_VALUE: [&str; 4] =
        ["invalid type", "invalid value", "unknown variant", "unknown field"];
    let starts = |starts: [&str; 4]| starts.iter().any(|start| cause.starts_with(start));
    if starts(ABOUT_TYPE) {
        return cause.into();
    } else if !starts(ABOUT_VALUE) {
        return "a value is refused".into();
    }
    let (found, expected) = cause.rsplit_once(", expected ").unwrap_or((cause, "nothing"));
    let sort = found.split(['`', '"']).next().unwrap_or_default().trim_end();
    format!("{sort}, expected {expected}")
}
