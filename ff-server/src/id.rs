//! The id in a route's path.

use crate::refusal::Refusal;
use axum::{
    extract::{FromRequestParts, RawPathParams},
    http::{StatusCode, request::Parts},
};

/// The `{id}` of a route, whatever parameters the path that it is nested under has.
pub(crate) struct Id(pub(crate) String);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let params = RawPathParams::from_request_parts(parts, state).await.ok();
        let id = params.and_then(|params| params.iter().last().map(|(_, id)| Self(id.into())));
        id.ok_or_else(|| Refusal::new(StatusCode::BAD_REQUEST, "the path is not UTF-8; mend it"))
    }
}
