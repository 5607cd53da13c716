//! Makes a caller's name the actor of an act, whatever its body says.
//!
//! The acts are found by their schemas, so a new one needs no line here.

use super::calls::{self, CALLS, Call};
use ff_core::{EngineError, Request, Result};
use schemars::generate::SchemaSettings;
use serde_json::value::{RawValue, to_raw_value};
use std::{collections::BTreeMap, sync::LazyLock};

static ACTS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut schemas = SchemaSettings::default().into_generator();
    let has_actor = |call: &&Call| {
        let [arguments, _] = (call.schemas)(&mut schemas);
        let name = arguments.get("$ref").and_then(|to| to.as_str()?.rsplit('/').next());
        let defined = name.and_then(|name| schemas.definitions().get(name));
        defined.unwrap_or(arguments.as_value()).pointer("/properties/actor").is_some()
    };
    CALLS.iter().filter(has_actor).map(|call| call.name).collect()
});

/// Reads a call's arguments. If it is an act and the caller has a name, that is its actor.
pub(super) fn read_request(call: &Call, body: &[u8], caller: Option<&str>) -> Result<Request> {
    // As it was sent first, so that every caller gets the same refusals.
    let request = (call.read_request)(body)?;
    let Some(name) = caller.filter(|_| ACTS.contains(&call.name)) else { return Ok(request) };
    drop(request);
    let signed = sign(calls::object(body)?, name)
        .map_err(|_| EngineError::validation("the body is not a JSON object in UTF-8; mend it"))?;
    (call.read_request)(&signed)
}

/// The other fields stay raw, so that a result keeps every byte.
fn sign(body: &[u8], name: &str) -> serde_json::Result<Vec<u8>> {
    let mut fields: BTreeMap<String, &RawValue> = serde_json::from_slice(body)?;
    let name = to_raw_value(name)?;
    fields.insert("actor".into(), &name);
    serde_json::to_vec(&fields)
}
