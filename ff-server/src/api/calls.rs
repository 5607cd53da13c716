//! Every call of the engine as JSON.
//!
//! Contracts go straight between bytes and their types: a `serde_json::Value` on the way would round
//! a payload's numbers and reorder its keys.

use crate::shared::json::{self, cause, refused_field};
use ff_core::{EngineError, Request, Response, Result, contracts::*, internal::refused_length};
use schemars::{Schema, SchemaGenerator};
use serde::{Serialize, de::DeserializeOwned};

/// The paths that calls have beside `/v1/NAME`.
const ALIASES: [(&str, &str); 2] = [("enqueue", "/v1/executions"), ("claim", "/v1/claims")];
/// The call whose own token is its authority.
pub(super) const OPEN_CALL: &str = "redeem_waitpoint";

/// One method of `Operations`.
pub(crate) struct Call {
    pub(crate) name: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) read_request: fn(&[u8]) -> Result<Request>,
    #[cfg(feature = "client")]
    pub(crate) read_response: fn(&[u8]) -> serde_json::Result<Response>,
    /// The schemas of its arguments and its outcome.
    pub(crate) schemas: fn(&mut SchemaGenerator) -> [Schema; 2],
}

impl Call {
    pub(super) fn paths(&self) -> impl Iterator<Item = String> {
        let aliases = ALIASES.iter().filter(|(name, _)| *name == self.name);
        [format!("/v1/{}", self.name)].into_iter().chain(aliases.map(|(_, path)| (*path).into()))
    }
}

macro_rules! table {
    ($($(#[doc = $doc:literal])* $method:ident $variant:ident($args:ty) -> $outcome:ty;)+) => {
        pub(crate) static CALLS: &[Call] = &[$(Call {
            name: stringify!($method),
            doc: concat!($($doc),*),
            read_request: |body| read_arguments(body).map(Request::$variant),
            #[cfg(feature = "client")]
            read_response: |body| serde_json::from_slice(body).map(Response::$variant),
            schemas: |schemas| [schemas.subschema_for::<$args>(), schemas.subschema_for::<$outcome>()],
        }),+];

        pub(crate) fn write_response(response: &Response) -> Result<Vec<u8>> {
            match response {
                $(Response::$variant(outcome) => write(outcome),)+
                _ => Err(unknown_call()),
            }
        }

        #[cfg(feature = "client")]
        pub(crate) fn write_request(request: &Request) -> Result<Vec<u8>> {
            match request {
                $(Request::$variant(args) => write(args),)+
                _ => Err(unknown_call()),
            }
        }
    };
}

ff_core::for_each_operation!(table);

pub(crate) fn unknown_call() -> EngineError {
    EngineError::state("ff-server does not know this call; build it with the same ff-core")
}

fn write(contract: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(contract)
        .map_err(|error| EngineError::state(format!("cannot write JSON: {error}")))
}

fn read_arguments<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    let body = object(body)?;
    json::read(body).map_err(|error| unreadable::<T>(body, &error))
}

/// No body is an empty object. Anything but an object is refused, since serde would read a list as
/// the fields in order.
pub(super) fn object(body: &[u8]) -> Result<&[u8]> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    match body.trim_ascii_start().first() {
        None => Ok(b"{}"),
        Some(b'{') => Ok(body),
        Some(_) => Err(EngineError::validation(
            "the body is not a JSON object; send the arguments as /openapi.json describes them",
        )),
    }
}

fn unreadable<T: DeserializeOwned>(body: &[u8], error: &serde_json::Error) -> EngineError {
    let message = error.to_string();
    let is_json = error.is_data() || json::is_lone_surrogate(&message);
    let field = is_json.then(|| refused_field::<T>(body));
    let what = match &field {
        Some(Some(field)) => format!("the body is refused at {field}"),
        Some(None) => "the body is refused".into(),
        None => "the body is not JSON".into(),
    };
    let refusal = EngineError::validation(format!("{what}: {}", cause(&message)));
    match refused_length(&message) {
        Some((length, limit)) => refusal.sized(&field.flatten().unwrap_or_default(), length, limit),
        None => refusal,
    }
}
